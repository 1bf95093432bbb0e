//! A data folder of the second release opens whole. Never write its files again: users hold files like them.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use minoforge_library::{Document, Launch, Library, Records, Recovery, ReplayReader, Store};
use minoforge_session::{Interruption, Player, Recording, Replay, Seat};
use serde_json::{Value, json};
use tempfile::TempDir;
use walkdir::WalkDir;

/// A copy, in which `HOME` has become its own path, and each file has the time that the cache gives.
fn copied() -> (TempDir, Library) {
    let (home, stored) =
        (TempDir::new().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/second-release"));
    let library = Library::at(minoforge_library::files::canonical(home.path()));
    let own_path = json!(library.folder("")).to_string();
    for entry in
        WalkDir::new(&stored).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file())
    {
        let path = home.path().join(entry.path().strip_prefix(&stored).unwrap());
        let bytes = match String::from_utf8(fs::read(entry.path()).unwrap()) {
            Ok(text) => text.replace("\"HOME/", own_path.trim_end_matches('"')).into_bytes(),
            Err(packed) => packed.into_bytes(),
        };
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(1_799_100_000)).unwrap();
    }
    (home, library)
}

#[test]
fn records_keep_their_ranks_ticks_and_tables() {
    let (_home, library) = copied();
    let path = library.folder("records.json");
    let stored: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let records: Records = Store(path).read(&mut |fault| panic!("{fault}"));
    assert_eq!(json!(records), stored["data"]);
    assert_eq!(
        records.values().flat_map(|record| record.replays()).collect::<Vec<_>>(),
        ["taken-over.replay"]
    );
}

#[test]
fn records_that_an_editor_has_saved_are_read_and_a_slip_in_them_has_its_line() {
    let (_home, library) = copied();
    let store = Store(library.folder("records.json"));
    let (text, sound) = (fs::read_to_string(&store.0).unwrap(), store.read::<Records>(&mut |_| {}));
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), marked.into_bytes()] {
        fs::write(&store.0, bytes).unwrap();
        assert_eq!(store.read::<Records>(&mut |fault| panic!("{fault}")), sound);
    }
    for slip in ["\"12400\"", "12 400"] {
        fs::write(&store.0, text.replace("12400", slip)).unwrap();
        let mut told = Vec::new();
        store.read::<Records>(&mut |fault| told.push(fault.message));
        assert!(told[0].ends_with("records.json:6 is damaged"), "{told:?}");
    }
}

#[test]
fn a_deleted_game_and_a_deleted_replay_are_restored() {
    let (_home, library) = copied();
    let [game] = &library.deleted(&mut |fault| panic!("{fault}"))[..] else { panic!("one is kept") };
    library.restore(game).unwrap();
    let rulebook = library.load(&Launch::of("gone")).unwrap();
    assert_eq!((game.name(), &*rulebook.rules.name, rulebook.mods.len()), ("Gone", "Gone", 1));
    assert!(library.folder("rulesets/gone.test.toml").is_file());

    let [replay] = &library.deleted_replays().unwrap()[..] else { panic!("one is kept") };
    let replay = Replay::from_bytes(&fs::read(replay.restore().unwrap()).unwrap()).unwrap();
    // Its script places two pieces, and waits while a third falls.
    assert_eq!((replay.player(), replay.verify().unwrap().game().pieces()), (Player::Script, 3));
}

#[test]
fn unsaved_work_finishes_the_renaming_of_a_mod() {
    let (_home, library) = copied();
    let recovery = Recovery::abandoned(&library, &mut |fault| panic!("{fault}")).remove(0);
    Document::recover(recovery, &library).unwrap().save().unwrap();
    assert_eq!(library.load(&Launch::of("mine")).unwrap().mods[0].name(), "new");
    assert!(!library.folder("rulesets/old.lua").exists());
}

#[test]
fn replays_keep_their_players_and_interruptions() {
    let (_home, library) = copied();
    let read =
        |name| Recording::from_bytes(&fs::read(library.folder(&format!("replays/{name}.replay"))).unwrap());
    for (name, player, status) in [("stage", Player::Bot, "won"), ("taken-over", Player::Person, "playing")] {
        let Ok(Recording::Game(replay)) = read(name) else { panic!("{name} is of a game") };
        assert_eq!((replay.player(), replay.verify().unwrap().game().status()), (player, status));
    }
    let interruptions = ["stopped", "forfeit", "both-forfeit"].map(|name| {
        let Ok(Recording::Match(replay)) = read(name) else { panic!("{name} is of a match") };
        replay.rounds()[0].verify().unwrap();
        replay.rounds()[0].interruption.clone().unwrap()
    });
    assert!(matches!(
        interruptions,
        [
            Interruption::Stopped,
            Interruption::Forfeit { seat: Seat::Right, .. },
            Interruption::BothForfeit(_)
        ]
    ));
}

#[test]
fn the_cache_of_replays_says_what_their_files_do() {
    let (_home, library) = copied();
    let (index, reader) = (library.replay_index(&[]), ReplayReader::default());
    assert_eq!(index.replays.len(), 5);
    for listed in index.replays {
        assert_eq!(listed.summary, Some(Ok(reader.read(&listed.path).unwrap().summary)));
    }
}
