//! The player's choice for a tap the other way.

use eframe::egui::{Key, Modifiers};

use crate::{Window, key_event};

/// The columns that a charged Left moves in the frames just after a tap of Right.
fn moved_after_a_tap(choice: &str) -> i32 {
    let mut window = Window::editing("extends = 'guideline'\ngrid.width = 40\n");
    window.clicks(&["Game", "Settings", "handling tab", choice, "Done"]);
    window.frame([key_event(Key::ArrowLeft, true, Modifiers::NONE)]);
    window.frames(16);
    window.tap(Key::ArrowRight);
    let column = window.piece_column();
    window.frames(4);
    column - window.piece_column()
}

#[test]
fn the_choice_reaches_the_game() {
    assert_eq!(["Keeps the DAS charge", "Cancels the DAS charge"].map(moved_after_a_tap), [2, 0]);
}

#[test]
fn a_game_that_refuses_handling_is_named_as_such() {
    for (ruleset, refuses) in [("nes", true), ("guideline", false)] {
        let mut window = Window::open(ruleset);
        window.clicks(&["Game", "Settings", "handling tab"]);
        assert_eq!(window.shows("This game keeps its own handling."), refuses);
    }
}
