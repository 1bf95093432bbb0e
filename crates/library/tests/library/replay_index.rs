//! Listing replays, caching their summaries, and deleting them.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use minoforge_engine::{Action, Setup};
use minoforge_library::{Ending, Library, ReplayFile, ReplayReader};
use minoforge_session::{Entry, Player, Replay, Rulebook, Session};
use tempfile::TempDir;

fn placed(pieces: usize) -> Session {
    let mut session = Session::new(Rulebook::from_toml("").unwrap().into(), Setup::default()).unwrap();
    for _ in 0..pieces {
        session.apply(Entry::Act(Action::Place)).unwrap();
    }
    session
}

fn record(library: &Library, name: &str, pieces: usize) -> PathBuf {
    let path = library.folder("replays").join(format!("{name}.replay"));
    ReplayFile::write(&Replay::of(&placed(pieces)), &path).unwrap();
    path
}

fn library() -> (TempDir, Library) {
    let home = TempDir::new().unwrap();
    let library = Library::at(home.path());
    (home, library)
}

/// How many files had to be opened, and the pieces of each sound one.
fn listed(library: &Library) -> (usize, Vec<i64>) {
    let (mut index, mut opened) = (library.replay_index(&[]), 0);
    let count = |read: Vec<_>| {
        opened += read.len();
        ControlFlow::Continue(())
    };
    index.fill(&ReplayReader::default(), count).unwrap();
    let sound = index.replays.into_iter().filter_map(|listed| listed.summary.unwrap().ok());
    (opened, sound.map(|summary| summary.sides[0].pieces).collect())
}

#[test]
fn only_new_and_changed_files_are_opened_again() {
    let (_home, library) = library();
    let gone = record(&library, "a", 1);
    record(&library, "b", 2);
    assert_eq!([listed(&library), listed(&library)], [(2, vec![1, 2]), (0, vec![1, 2])]);
    record(&library, "b", 4);
    record(&library, "c", 3);
    fs::remove_file(gone).unwrap();
    assert_eq!([listed(&library), listed(&library)], [(2, vec![4, 3]), (0, vec![4, 3])]);
    assert!(!fs::read_to_string(library.folder("cache/replays.json")).unwrap().contains("a.replay"));
}

#[test]
fn a_damaged_cache_or_one_of_another_version_is_rebuilt() {
    let (_home, library) = library();
    record(&library, "a", 1);
    listed(&library);
    let cache = library.folder("cache/replays.json");
    let sound = fs::read_to_string(&cache).unwrap();
    for text in [&sound[..40], &sound.replace("\"version\":1", "\"version\":2"), "[]"] {
        fs::write(&cache, text).unwrap();
        assert_eq!([listed(&library), listed(&library)], [(1, vec![1]), (0, vec![1])]);
    }
}

#[test]
fn a_reading_that_is_stopped_keeps_its_work_and_two_at_once_agree() {
    let (_home, library) = library();
    let first = record(&library, "a", 1);
    for number in 1..40 {
        fs::copy(&first, first.with_file_name(format!("{number}.replay"))).unwrap();
    }
    library.replay_index(&[]).fill(&ReplayReader::default(), |_| ControlFlow::Break(())).unwrap();
    assert_eq!(listed(&library).0, 8);
    fs::remove_dir_all(library.folder("cache")).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(listed(&library).1, [1; 40]));
        }
    });
    assert_eq!(listed(&library).0, 0);
}

#[test]
fn a_cache_that_cannot_be_written_is_reported_after_all_are_read() {
    let (_home, library) = library();
    record(&library, "a", 1);
    fs::write(library.folder("cache"), "").unwrap();
    let mut index = library.replay_index(&[]);
    let fault = index.fill(&ReplayReader::default(), |_| ControlFlow::Continue(())).unwrap_err();
    assert!(fault.message.contains("replays.json") && matches!(index.replays[0].summary, Some(Ok(_))));
}

#[test]
fn the_final_field_is_read_by_the_rules_after_the_last_edit() {
    let (_home, library) = library();
    let mut session = placed(1);
    session.apply(Entry::Rules(Rulebook::from_toml("grid.width = 14").unwrap().into())).unwrap();
    session.apply(Entry::Act(Action::Place)).unwrap();
    let path = library.folder("wide.replay");
    ReplayFile::write(&Replay::of(&session), &path).unwrap();
    let glance = ReplayReader::default().read(&path).unwrap();
    assert_eq!(glance.fields[0].board.width(), 14);
    assert_eq!(glance.fields[0].board.picture().lines(), session.game().board().picture().lines());
    assert_eq!(glance.summary.ending, Ending::Unfinished);
}

#[test]
fn older_replays_are_listed_and_nobody_is_guessed_to_have_played_them() {
    let (tests, reader) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../session/tests"), ReplayReader::default());
    let folders =
        ["version-1", "version-2", "match-version-1"].map(|name| tests.join(name).read_dir().unwrap());
    let read = |entry: std::io::Result<fs::DirEntry>| reader.read(&entry.unwrap().path()).unwrap().summary;
    let sides: Vec<_> = folders.into_iter().flatten().flat_map(|entry| read(entry).sides.clone()).collect();
    assert!(sides.len() > 40 && sides.iter().all(|side| side.player == Player::Unknown));
}

#[test]
fn who_played_outlasts_a_file_and_a_take_over() {
    let taken_over = |replay: Replay| {
        let session = Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap().verify().unwrap();
        Replay::of(&session).played_by(Player::Person).player()
    };
    for player in [Player::Person, Player::Script, Player::Bot] {
        assert_eq!(taken_over(Replay::of(&placed(1)).played_by(player)), player);
    }
    assert_eq!(taken_over(Replay::of(&placed(1))), Player::Unknown);
    assert_eq!(serde_json::from_str::<Player>("\"from-a-later-release\"").unwrap(), Player::Unknown);
}

#[test]
fn deleting_and_restoring_never_overwrite() {
    let (_home, library) = library();
    let first = library.delete_replay(&record(&library, "a", 1)).unwrap();
    library.delete_replay(&record(&library, "a", 2)).unwrap();
    record(&library, "a", 3);
    assert!(library.deleted(&mut |fault| panic!("{fault}")).is_empty());
    assert!(first.restore().unwrap().ends_with("replays/a-2.replay") && !first.is_kept());
    let [second] = &library.deleted_replays().unwrap()[..] else { panic!("one is left") };
    second.restore().unwrap();
    assert_eq!(listed(&library).1, [2, 1, 3]);

    library.delete_replay(&library.folder("replays/a.replay")).unwrap().erase().unwrap();
    assert!(library.deleted_replays().unwrap().is_empty() && listed(&library).1 == [2, 1]);
}
