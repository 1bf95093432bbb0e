//! The results of a game, and the table of the best.

use eframe::egui::{Key, vec2};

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
