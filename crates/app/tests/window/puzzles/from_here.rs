//! Making a puzzle from a game, a match or a replay.

use eframe::egui::Key;
use minoforge_session::Seat;

use super::PACK;
use crate::{GUIDELINE, Window};

impl Window {
    fn position(&self) -> (String, String, Option<minoforge_engine::Dealt>) {
        (self.board(), self.pieces(), self.game().held().cloned())
    }

    fn assert_poses(&self, position: &(String, String, Option<minoforge_engine::Dealt>)) {
        assert_eq!(self.position(), *position);
        assert!(self.shows("puzzle board") && self.rules().is_finite() && self.game().pieces() == 0);
    }
}

#[test]
fn a_game_becomes_a_stage_beside_the_unsaved_edits_and_is_kept_as_a_replay() {
    let mut window = Window::editing(GUIDELINE);
    window.type_in("grid.width", "8");
    for key in [Key::Space, Key::C, Key::Space] {
        window.tap(key);
    }
    let position = window.position();
    window.clicks(&["Game", "Make a puzzle from here"]);
    window.assert_poses(&position);
    assert!(position.2.is_some() && window.rules().grid.width == 8 && window.replay().exists());
    window.click("Undo");
    assert!(!window.rules().is_finite() && window.rules().grid.width == 8);
}

#[test]
fn a_random_field_stays_as_it_was_dealt() {
    let mut window = Window::open("dr-mario");
    let position = window.position();
    window.clicks(&["Game", "Make a puzzle from here"]);
    window.assert_poses(&position);
    assert_eq!((window.game().goals_left(), window.rules().goal.lines), (4, None));
}

#[test]
fn a_stage_hands_on_what_is_left_of_its_goal() {
    let mut window = Window::editing(&PACK.replace("goal.lines = 1", "goal.lines = 3"));
    window.tap(Key::Space);
    window.clicks(&["Game", "Make a puzzle from here"]);
    assert_eq!((window.pieces().as_str(), window.rules().goal.lines), ("O O", Some(2)));
    window.await_text("Solvable in 2 pieces");
}

#[test]
fn a_mod_that_deals_positions_is_switched_off_in_the_stage() {
    let mut window = Window::open("perfect-clear");
    window.tap(Key::C);
    let position = window.position();
    window.clicks(&["Game", "Make a puzzle from here"]);
    window.assert_poses(&position);
    assert!(window.rules().goal.perfect_clear && window.game().plugins().is_empty());
}

#[test]
fn a_replay_gives_the_moment_that_it_shows() {
    let mut window = Window::open("guideline");
    for _ in 0..3 {
        window.tap(Key::Space);
    }
    window.click("‹ Rulesets");
    let path = window.replay();
    let mut window = window.reopen(path.to_str().unwrap());
    window.clicks(&["Piece ››", "‹‹ Piece", "Piece ››"]);
    let position = window.position();
    assert!((1..3).contains(&window.game().pieces()));
    window.click("Make a puzzle from here");
    window.assert_poses(&position);
}

#[test]
fn either_side_of_a_match_gives_its_own_board() {
    let mut window = Window::open("duel");
    window.click("right keyboard");
    window.tap(Key::Enter);
    window.until(|window| window.harness.state().round().unwrap().tick() > 0);
    window.tap(Key::ArrowUp);
    let board = window.harness.state().round().unwrap().game(Seat::Right).board().picture().to_string();
    assert_ne!(board, window.board());
    window.clicks(&["Game", "Make a puzzle from the right side"]);
    assert!(
        window.board() == board && window.shows("puzzle board") && window.harness.state().round().is_none()
    );
}

#[test]
fn a_game_with_other_rules_asks_about_unsaved_work_first() {
    let mut window = Window::with_tests(&(crate::testing::test("wider", 0) + "set.grid.width = 5\n"));
    window.click("Rules tab");
    window.type_in("grid.height", "12");
    window.click("Tests tab");
    window.until(|window| window.shows("open wider") && !window.shows("Running the tests"));
    window.clicks(&["open wider", "Make a puzzle from here", "Save changes"]);
    assert!(window.read("rulesets/mine.toml").contains("height = 12"));
    assert!(window.shows("puzzle board") && window.rules().grid.width == 5);
}
