//! Keys and pads on the results, the replays and the picker's modes.

use eframe::egui::Key;
use minoforge_app::PadButton::{
    DPadDown, DPadRight, DPadUp, East, LeftTrigger, RightTrigger, South, Start, West,
};

use crate::Window;

impl Window {
    /// At the results of a game of `guideline`.
    pub(super) fn topped_out() -> Self {
        let mut window = Self::with_pad("guideline", "");
        while window.game().outcome().is_none() {
            window.tap(Key::Space);
        }
        window.until(|window| window.shows("Keys a piece"));
        window.frames(40);
        window
    }
}

#[test]
fn enter_presses_the_focused_button_of_the_results_and_no_other() {
    let mut window = Window::topped_out();
    let pieces = window.game().pieces();
    for button in ["Watch the replay", "Watch no. 1"] {
        window.tab_to(button);
        window.tap(Key::Enter);
        assert!(window.shows("Take over here"), "{button}");
        window.tab_to("‹ Back");
        window.tap(Key::Enter);
        assert!(window.shows("Keys a piece") && window.game().pieces() == pieces);
    }
    window.tap(Key::Enter);
    assert_eq!(window.game().pieces(), 0);
}

#[test]
fn enter_presses_the_focused_button_of_a_match_s_cards() {
    let mut window = Window::with_pad("duel", "");
    window.tap(Key::Enter);
    window.tap(Key::P);
    window.tab_to("Set up another match");
    window.tap(Key::Enter);
    window.tab_to("Play alone");
    window.tap(Key::Enter);
    assert!(window.harness.state().round().is_none() && window.shows("Ready"));
}

#[test]
fn a_pad_watches_the_replay_from_the_results_and_start_plays_again() {
    let mut window = Window::topped_out();
    window.steer_to(DPadRight, "Watch the replay");
    window.push(&[South]);
    assert!(window.shows("Take over here") && window.is_running());
    window.push(&[South]);
    assert!(!window.is_running());
    window.steer_to(RightTrigger, "‹ Back");
    window.push(&[Start]);
    assert!(window.shows("Take over here") && window.is_running());
    window.push(&[East]);
    assert_eq!(window.focus_label(), "Play again");
    window.steer_to(RightTrigger, "Watch no. 1");
    window.push(&[Start]);
    assert!(window.game().pieces() == 0 && window.is_running());
}

#[test]
fn a_mode_is_chosen_and_played_by_pad_and_by_keys() {
    let mut window = Window::with_pad("", "");
    window.steer_to(LeftTrigger, "mode Sprint");
    window.push(&[South, Start]);
    assert!(window.rules().name.ends_with("Sprint"));

    let mut window = Window::with_pad("", "");
    window.tab_to("mode Ultra");
    window.tap(Key::Enter);
    window.tap(Key::Escape);
    window.tap(Key::Enter);
    assert!(window.rules().name.ends_with("Ultra"));
}

#[test]
fn a_pad_works_the_table_of_replays() {
    let mut window = Window::with_pad("guideline", "");
    window.push(&[DPadUp, DPadUp]);
    window.tap(Key::R);
    window.push(&[DPadUp, Start, West]);
    window.steer_to(LeftTrigger, "Replays");
    window.push(&[South]);
    window.until(|window| window.shows("A person"));
    window.push(&[DPadDown, DPadDown, South]);
    window.tap(Key::End);
    assert_eq!(window.game().pieces(), 2);
    window.push(&[East]);
    window.until(|window| window.shows("A person"));
    // Start is for the chosen row, wherever the focus has gone.
    window.push(&[DPadUp, RightTrigger, Start]);
    window.tap(Key::End);
    assert_eq!(window.game().pieces(), 1);
    window.push(&[East, East]);
    assert!(window.shows("New game"));
}
