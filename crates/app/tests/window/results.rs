//! The results of a game, and the table of the best.

use eframe::egui::epaint::ClippedShape;
use eframe::egui::{Key, Shape, vec2};
use minoforge_library::ReplayFile;
use minoforge_session::Player;

use crate::{BARS, GUIDELINE, Window};

impl Window {
    /// With the editor closed. Each drop pays 10, and a turn loses the game.
    fn for_results() -> Self {
        let mut window = Self::with_mod(BARS, "on_turn = function(game) game:lose() end");
        window.tap(Key::F2);
        window
    }

    fn end_after(&mut self, drops: usize) {
        self.tap(Key::R);
        for _ in 0..drops {
            self.tap(Key::Space);
        }
        self.tap(Key::X);
        self.await_review();
    }

    fn await_review(&mut self) {
        self.until(|window| window.shows("Keys a piece"));
    }

    #[track_caller]
    fn assert_shows(&self, texts: &[&str]) {
        for text in texts {
            assert!(self.shows(text), "no `{text}`");
        }
    }
}

#[test]
fn results_count_clears_and_keys_and_plot_the_game() {
    let mut window = Window::for_results();
    window.end_after(4);
    window.assert_shows(&["Game over", "Score = 40", "A new best!", "Single: 4", "Perfect clears: 4"]);
    window.assert_shows(&["Longest combo: 3", "Keys a piece: 1.25", "Score / Seconds played"]);
    window.click("Stack height");
    window.assert_shows(&["Stack height in rows / Seconds played"]);
    window.frames(120);
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn figures_follow_an_undo_and_the_game_keeps_its_one_place() {
    let mut window =
        Window::with_mod(GUIDELINE, "on_lock = function(game) if game.pieces == 2 then game:lose() end end");
    window.tap(Key::R);
    for key in [Key::Space, Key::ArrowLeft, Key::ArrowRight, Key::Space] {
        window.frames(30);
        window.tap(key);
    }
    window.await_review();
    window.assert_shows(&["Finesse faults: 2", "Pieces without a fault: 50%", "Keys a piece: 2.00"]);
    window.click("Undo the last piece");
    window.tap(Key::Space);
    window.await_review();
    window.assert_shows(&["Finesse faults: 0", "Keys a piece: 1.00", "sets no record", "Watch no. 1"]);
    assert!(!window.shows("Watch no. 2"));
}

#[test]
fn finesse_is_not_measured_where_a_mod_decides_moves() {
    let mut window =
        Window::with_mod(BARS, "on_try_move = function() end, on_turn = function(game) game:lose() end");
    window.end_after(1);
    window.assert_shows(&["Finesse faults: not measured", "A mod decides how pieces move"]);
}

#[test]
fn the_replay_is_watched_and_closed_back_to_the_results() {
    // With the editor open, whose tests would take a viewer of their own away.
    let mut window = Window::with_mod(BARS, "on_turn = function(game) game:lose() end");
    window.end_after(3);
    window.click("Watch the replay");
    assert!(!window.shows("Keys a piece") && window.game().outcome().is_none());
    window.until(|window| window.game().outcome().is_some());
    window.assert_shows(&["Take over here"]);
    window.tap(Key::Escape);
    window.assert_shows(&["Score = 30", "Single: 3"]);

    window.clicks(&["Watch the replay", "Take over here"]);
    window.tap(Key::Enter);
    window.tap(Key::Space);
    window.tap(Key::X);
    window.await_review();
    window.assert_shows(&["sets no record", &format!("Single: {}", window.game().lines())]);
    assert!(!window.shows("Watch no. 2"));
}

#[test]
fn the_best_games_are_listed_with_the_replays_that_are_still_there() {
    let mut window = Window::for_results();
    window.end_after(3);
    let first = window.replay();
    window = window.reopen("mine");
    window.end_after(1);
    window.end_after(2);
    window.assert_shows(&["No. 2 among your ten best", "1. 30, 2", "2. 20, 2", "3. 10, 2"]);
    window.click("Watch no. 1");
    window.until(|window| window.game().outcome().is_some());
    assert_eq!(window.game().score(), 30);
    window.click("‹ Back");

    std::fs::write(&first, "damaged").unwrap();
    window.click("Watch no. 1");
    window.click("Dismiss");
    std::fs::remove_file(first).unwrap();
    window.frames(2);
    assert!(window.shows("1. 30, 2") && !window.shows("Watch no. 1") && window.shows("Watch no. 2"));
}

#[test]
fn in_a_small_window_the_results_and_the_field_take_turns() {
    let mut window = Window::for_results();
    window.harness.set_size(vec2(640.0, 420.0));
    window.end_after(1);
    for button in ["Play again", "Watch the replay", "Undo the last piece", "Show the field"] {
        let corner = window.rect(button).max;
        assert!(corner.x <= 640.0 && corner.y <= 420.0, "{button}");
    }
    window.click("Show the field");
    assert!(window.shows("Speed: ") && !window.shows("Keys a piece"));
    window.clicks(&["Show the results", "Play again"]);
    assert_eq!((window.game().pieces(), window.game().outcome()), (0, None));
}

#[test]
fn a_matching_game_counts_its_chains() {
    let mut window = Window::with_mod(
        "extends = 'puyo-tsu'\ndrop.hard = 'lock'\ngrid.board = '''\n.g....\n.g....\ngr....\ngr....\n'''",
        "on_letters = function() return 'rr' end, on_lock = function(game) game:lose() end",
    );
    window.tap(Key::R);
    window.frames(30);
    window.tap(Key::Space);
    window.await_review();
    window.assert_shows(&["2 chain: 1", "Perfect clears: 1"]);
}

impl Window {
    /// Changes the file of [`Self::for_results`], and waits for the editor to have it.
    fn add_to_rules(&mut self, more: &str) {
        self.write("rulesets/mine.toml", &format!("{}{more}\n", self.text()));
        self.until_noticed(|window| window.text().contains(more));
        self.frames(2);
    }
}

#[test]
fn an_edit_costs_the_record_only_if_it_changes_the_play() {
    for (edit, counts) in [
        ("[look]\nbackdrop = 'none'\ntempo = 99", true),
        ("[attack]\nlines = [3]", true),
        ("[look]\nghost = false", false),
    ] {
        let mut window = Window::for_results();
        window.tap(Key::Space);
        window.add_to_rules(edit);
        window.tap(Key::X);
        window.await_review();
        assert_eq!((window.shows("A new best!"), window.shows("sets no record")), (counts, !counts));
    }
}

#[test]
fn a_new_colour_does_not_restart_a_puzzle() {
    let mut window = Window::editing(&format!("{GUIDELINE}queue.pieces = 'T T T'\n"));
    window.tap(Key::Space);
    window.add_to_rules("pieces.T.color = '#f040a0'");
    assert!(window.rules().is_finite() && window.game().pieces() == 1);
    window.add_to_rules("look.ghost = false");
    assert_eq!(window.game().pieces(), 0);
}

#[test]
fn an_edit_after_the_end_leaves_the_results_and_waits_for_an_undo() {
    let mut window = Window::for_results();
    window.end_after(3);
    window.end_after(2);
    window.add_to_rules("[goal]\nlines = 40");
    window.assert_shows(&["Score = 20", "No. 2 among your ten best", "1. 30, 2"]);
    window.click("Undo the last piece");
    assert!(window.rules().goal.lines.is_some());
}

#[test]
fn a_game_taken_over_from_the_results_is_still_a_person_s() {
    let mut window = Window::for_results();
    window.end_after(2);
    window.clicks(&["Watch the replay", "Take over here"]);
    for key in [Key::Enter, Key::Space, Key::X] {
        window.tap(key);
    }
    let files = window.path("replays").read_dir().unwrap();
    let players: Vec<_> =
        files.map(|file| ReplayFile::read(&file.unwrap().path()).unwrap().replay.player()).collect();
    assert_eq!(players, [Player::Person; 2]);
}

#[test]
fn an_abandoned_game_in_which_the_lowest_wins_has_no_result() {
    let mut window =
        Window::with_mod(BARS, "on_lock = function(game) game:rank_by('Turns', 1, 'lowest') end");
    window.tap(Key::Space);
    window.tap(Key::R);
    let records: serde_json::Value = serde_json::from_str(&window.read("records.json")).unwrap();
    let record = records["data"].as_object().unwrap().values().next().unwrap();
    assert!(["score", "top", "ranks"].iter().all(|key| record[key].is_null()), "{record}");
}

#[test]
fn a_number_at_the_end_of_the_graph_is_whole() {
    let mut window = Window::for_results();
    window.harness.set_size(vec2(1280.0, 720.0));
    window.tap(Key::Space);
    window.until(|window| window.game().frame() >= 573);
    window.tap(Key::X);
    window.await_review();
    window.frames(3);
    let graph = window.rect("Score / Seconds played");
    let is_last = |clipped: &&ClippedShape| {
        matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == "10"
            && text.pos.distance(graph.right_bottom()) < 40.0)
    };
    let number = window.harness.output().shapes.iter().find(is_last).unwrap();
    assert!(number.clip_rect.contains_rect(number.shape.visual_bounding_rect()));
}
