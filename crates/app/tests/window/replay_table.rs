//! The table of replays: sorting, filtering, marks and deletion.

use eframe::egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use minoforge_engine::{Action, Setup};
use minoforge_library::{Recorded, ReplayFile};
use minoforge_session::{Entry, Player, Replay, Rulebook, Session};

use crate::{BARS, Window};

/// Game `number` is from that minute, and pays 10 a piece.
fn record(window: &Window, number: usize, title: &str, pieces: usize, player: Option<Player>) {
    let rules = format!("name = '{title}'\ngoal.lines = 3\n{BARS}");
    let mut session = Session::new(Rulebook::from_toml(&rules).unwrap().into(), Setup::default()).unwrap();
    session.player = player;
    for _ in 0..pieces {
        session.apply(Entry::Act(Action::Place)).unwrap();
    }
    let path = window.path(&format!("replays/2026-05-01_10-{number:02}-00-000.replay"));
    ReplayFile::write(&Replay::of(&session), &path).unwrap();
}

fn count(window: &Window, folder: &str) -> usize {
    window.path(folder).read_dir().map_or(0, Iterator::count)
}

fn browsing(mut window: Window) -> Window {
    window.click("Replays");
    window.read_replays();
    window
}

/// Newest first: Gamma, Beta, Alpha.
fn three() -> Window {
    let window = Window::open("");
    record(&window, 1, "Alpha", 2, Some(Player::Person));
    record(&window, 2, "Beta", 3, Some(Player::Bot));
    record(&window, 3, "Gamma", 1, None);
    browsing(window)
}

impl Window {
    fn read_replays(&mut self) {
        for _ in 0..3 {
            self.machine.finish_jobs();
            self.frames(2);
        }
    }

    /// What each row that is laid out says, from the top.
    fn table_rows(&self) -> Vec<String> {
        let mut rows: Vec<_> = self.harness.query_all_by_label_contains(" | ").collect();
        rows.sort_by(|a, b| a.rect().top().total_cmp(&b.rect().top()));
        rows.iter().map(|row| row.accesskit_node().label().unwrap()).collect()
    }

    fn table_games(&self) -> Vec<String> {
        self.table_rows().iter().map(|row| row.split(" | ").nth(1).unwrap().to_owned()).collect()
    }

    /// A menu's entry comes after any other widget of its name.
    fn filter_by(&mut self, menu: &str, choice: &str) {
        self.clicks(&[menu, choice]);
    }
}

#[test]
fn rows_have_their_numbers_players_and_fields_and_sort_by_a_heading() {
    let mut window = three();
    assert_eq!(
        window.table_rows(),
        [
            "2026-05-01 10:03 | Gamma | Unfinished | 10 | 1 | – | – | Unknown",
            "2026-05-01 10:02 | Beta | Won | 30 | 3 | – | – | ⚙ Bot",
            "2026-05-01 10:01 | Alpha | Unfinished | 20 | 2 | – | – | A person",
        ]
    );
    assert_eq!(window.harness.query_all_by_label("final field").count(), 3);
    for (heading, order) in [
        ("Score", ["Beta", "Alpha", "Gamma"]),
        ("Score", ["Gamma", "Alpha", "Beta"]),
        ("Game", ["Alpha", "Beta", "Gamma"]),
        ("Result", ["Beta", "Gamma", "Alpha"]),
        ("Date", ["Gamma", "Beta", "Alpha"]),
    ] {
        window.click(heading);
        assert_eq!(window.table_games(), order, "{heading}");
    }
    window.frames(60);
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn it_is_filtered_by_typing_and_by_its_menus() {
    let mut window = three();
    window.frame([Event::Text("unfin AL".to_owned())]);
    window.frames(2);
    assert!(window.table_games() == ["Alpha"] && window.shows("1 of 3 replays"));
    window.tap(Key::Escape);
    window.filter_by("player filter", "Bots only");
    assert_eq!(window.table_games(), ["Beta"]);
    window.filter_by("result filter", "Unfinished");
    assert!(window.shows("No replay fits"));
    window.click("Show them all");
    window.filter_by("game filter", "Gamma");
    assert_eq!(window.table_games(), ["Gamma"]);
}

#[test]
fn several_are_deleted_from_the_keyboard_brought_back_and_erased() {
    let mut window = three();
    window.tap(Key::ArrowDown);
    window.chord(Modifiers::SHIFT, Key::ArrowDown);
    window.tap(Key::Delete);
    assert!(window.table_games() == ["Alpha"] && window.shows("Deleted 2 replays."));
    window.tap(Key::Delete);
    assert!(window.shows("No replays yet") && count(&window, "deleted/replays") == 3);
    window.click("Undo");
    window.chord(Modifiers::COMMAND, Key::Z);
    window.read_replays();
    assert!(window.table_games() == ["Gamma", "Beta", "Alpha"] && window.shows("2 selected"));

    window.click("Delete");
    let mut window = browsing(window.reopen(""));
    window.clicks(&["Erase…", "Cancel", "Restore all"]);
    window.read_replays();
    assert_eq!(window.table_games().len(), 3);
    window.clicks(&["Delete", "Erase…", "Erase for good"]);
    assert_eq!(["replays", "deleted/replays"].map(|folder| count(&window, folder)), [1, 0]);
}

#[test]
fn what_a_filter_hides_is_not_deleted() {
    let mut window = three();
    window.click("select all");
    window.filter_by("result filter", "Unfinished");
    window.clicks(&["select 2026-05-01_10-03-00-000.replay", "Delete", "clear the filters"]);
    assert_eq!(window.table_games(), ["Gamma", "Beta"]);
}

#[test]
fn a_damaged_file_gives_its_cause_and_can_be_deleted() {
    let window = Window::open("");
    window.write("replays/torn.replay", "not gzip at all");
    let mut window = browsing(window);
    assert!(window.shows("Damaged  torn.replay this is not a replay") && !window.shows("Watch"));
    window.clicks(&["select torn.replay", "Delete"]);
    assert_eq!(window.read("deleted/replays/torn.replay.deleted"), "not gzip at all");
}

#[test]
fn damaged_files_are_deleted_one_after_another_under_their_filter() {
    let mut window = three();
    for name in ["a", "b"] {
        window.write(&format!("replays/{name}.replay"), "");
    }
    window.frame([Event::WindowFocused(true)]);
    window.read_replays();
    window.filter_by("result filter", "Damaged");
    window.tap(Key::ArrowDown);
    window.click("Show in folder");
    assert!(window.machine.folders.borrow()[0].ends_with("replays"));
    for _ in 0..2 {
        window.tap(Key::Delete);
        window.read_replays();
    }
    assert_eq!(["replays", "deleted/replays"].map(|folder| count(&window, folder)), [3, 2]);
}

#[test]
fn only_rows_in_view_are_laid_out_and_coming_back_keeps_the_place() {
    let window = Window::open("");
    for number in 0..60 {
        record(&window, number, &format!("{}{number:02}", ["Even", "Odd"][number % 2]), 1, None);
    }
    let mut window = browsing(window);
    window.click("Game");
    window.frame([Event::Text("odd".to_owned())]);
    window.tap(Key::ArrowDown);
    window.tap(Key::End);
    let rows = window.table_games();
    assert!(rows.len() < 20 && rows.last().unwrap() == "Odd59", "{rows:?}");
    window.tap(Key::Enter);
    assert_eq!(window.rules().name, "Odd59");
    window.tap(Key::Escape);
    assert_eq!(window.table_games(), rows);
    window.read_replays();
    assert!(window.table_games() == rows && window.shows("30 of 60 replays"));
    window.click("‹ Rulesets");
    assert_eq!(browsing(window).table_games()[..2], ["Odd59", "Even58"]);
}

#[test]
fn a_game_in_which_the_bot_had_a_hand_is_marked_even_after_a_take_over() {
    let players = |window: &Window| {
        let mut paths: Vec<_> =
            window.path("replays").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
        paths.sort();
        paths.iter().map(|path| ReplayFile::read(path).unwrap().replay.player()).collect::<Vec<_>>()
    };
    let mut window = Window::open("guideline");
    window.tap(Key::Space);
    window.tap(Key::Space);
    window.tap(Key::R);
    window.tap(Key::B);
    window.until(|window| window.game().pieces() > 0);
    window.tap(Key::B);
    window.tap(Key::Space);
    window.click("‹ Rulesets");
    assert_eq!(players(&window), [Player::Person, Player::Bot]);

    let mut window = browsing(window);
    window.tap(Key::Enter);
    window.tap(Key::End);
    window.click("Take over here");
    window.tap(Key::Enter);
    window.tap(Key::Space);
    window.click("‹ Rulesets");
    assert_eq!(players(&window), [Player::Person, Player::Bot, Player::Bot]);
}

#[test]
fn a_match_says_which_side_was_a_bot_and_its_controls_fit_in_one_row() {
    let mut window = Window::open("duel");
    window.tap(Key::Enter);
    window.until(|window| window.harness.state().round().unwrap().tick() > 0);
    window.tap(Key::Space);
    eframe::App::on_exit(window.harness.state_mut(), None);
    assert!(matches!(Recorded::read(&window.replay()), Ok(Recorded::Match(_))));
    let mut window = browsing(window.reopen(""));
    assert!(window.shows("You against Casual bot A person – ⚙ Bot"), "{:?}", window.table_rows());
    window.click("Watch");
    window.read_replays();
    let [first, last] = ["‹‹ Piece", "Picture or GIF…"].map(|label| window.rect(label));
    assert_eq!(first.y_range(), last.y_range());
}

#[test]
fn keys_take_a_viewer_to_its_ends_and_change_its_speed() {
    let mut window = three();
    window.tap(Key::ArrowDown);
    window.tap(Key::ArrowDown);
    window.tap(Key::Enter);
    window.tap(Key::End);
    assert_eq!(window.game().lines(), 3);
    window.tap(Key::Home);
    assert_eq!(window.game().lines(), 0);
    for _ in 0..4 {
        window.tap(Key::Minus);
    }
    window.tap(Key::Space);
    window.frames(30);
    assert_eq!(window.game().lines(), 0);
    for _ in 0..8 {
        window.tap(Key::Equals);
    }
    assert_eq!(window.game().lines(), 3);
}

#[test]
fn many_files_are_moved_over_several_frames_and_that_can_be_stopped_and_undone() {
    let window = Window::open("");
    for number in 0..900 {
        window.write(&format!("replays/{number}.replay"), "");
    }
    let mut window = browsing(window);
    let counts = |window: &Window| ["replays", "deleted/replays"].map(|folder| count(window, folder));
    let stroke = |key| [true, false].map(|pressed| crate::key_event(key, pressed, Modifiers::NONE));
    window.tap(Key::ArrowDown);
    window.chord(Modifiers::COMMAND, Key::A);
    window.frame(stroke(Key::Delete));
    assert_eq!(counts(&window), [700, 200]);
    window.frames(1);
    window.tap(Key::Escape);
    window.read_replays();
    let [left, deleted] = counts(&window);
    assert!(left > 0 && window.shows(&format!("Deleted {deleted} replays.")), "{left} {deleted}");

    window.click("Undo");
    window.read_replays();
    assert_eq!(counts(&window), [900, 0]);
    window.chord(Modifiers::COMMAND, Key::A);
    window.tap(Key::Delete);
    window.read_replays();
    assert!(counts(&window) == [0, 900] && window.shows("Deleted 900 replays."));

    window.frame([true, false].map(|pressed| crate::key_event(Key::Z, pressed, Modifiers::COMMAND)));
    window.frames(1);
    window.tap(Key::Escape);
    window.read_replays();
    let [restored, deleted] = counts(&window);
    assert!(restored > 0 && window.shows(&format!("Deleted {deleted} replays.")), "{restored} {deleted}");
    window.clicks(&["Erase…", "Erase for good"]);
    assert_eq!(counts(&window), [restored, 0]);
}
