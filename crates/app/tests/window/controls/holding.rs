//! Keys that stay down while the screen changes under them.

use eframe::egui::{Key, Modifiers};
use minoforge_app::PadButton::{East, South};

use crate::{GUIDELINE, Window, key_event};

impl Window {
    /// The press and then the system's repeats, which the window is not told apart.
    fn keep_down(&mut self, key: Key) {
        for _ in 0..5 {
            self.frame([key_event(key, true, Modifiers::NONE)]);
            self.frames(2);
        }
    }

    fn let_go(&mut self, key: Key) {
        self.frame([key_event(key, false, Modifiers::NONE)]);
    }

    fn counting_down(ruleset: &str) -> Self {
        let window = Self::open("");
        window.write("settings.json", r#"{"version": 1, "data": {"language": "en", "countdown": true}}"#);
        window.reopen(ruleset)
    }
}

#[test]
fn a_held_enter_or_letter_answers_one_screen() {
    let mut window = Window::counting_down("");
    window.keep_down(Key::Enter);
    assert!(window.shows("Ready"));
    window.let_go(Key::Enter);
    window.keep_down(Key::Enter);
    assert!(!window.shows("Ready") && window.game().frame() == 0);

    let mut window = Window::open("");
    window.keep_down(Key::B);
    window.tap(Key::Escape);
    window.tap(Key::Enter);
    window.keep_down(Key::B);
    assert!(window.shows("Ready"));
}

#[test]
fn a_held_escape_leaves_one_screen() {
    let mut window = Window::topped_out();
    window.click("Watch the replay");
    window.keep_down(Key::Escape);
    assert!(window.shows("Keys a piece"));
    window.let_go(Key::Escape);
    window.tap(Key::Escape);
    assert!(window.shows("New game"));
}

#[test]
fn a_held_enter_still_repeats_in_a_text() {
    let mut window = Window::editing(GUIDELINE);
    window.clicks(&["Source tab", "source"]);
    window.keep_down(Key::Enter);
    assert_eq!(window.text().matches('\n').count(), 1 + 5);
}

#[test]
fn a_direction_that_goes_down_in_a_pause_counts_and_a_tap_or_a_drop_does_not() {
    for mut window in [Window::open("guideline"), Window::counting_down("guideline")] {
        window.tap(Key::P);
        window.tap(Key::ArrowRight);
        window.keep_down(Key::Space);
        window.keep_down(Key::ArrowLeft);
        window.tap(Key::P);
        window.until(|window| window.game().frame() > 40);
        assert_eq!((window.piece_column(), window.game().pieces()), (0, 0));
    }
}

#[test]
fn a_restart_without_a_countdown_keeps_a_held_direction() {
    let mut window = Window::open("guideline");
    window.keep_down(Key::ArrowLeft);
    window.tap(Key::R);
    window.frames(40);
    assert_eq!(window.piece_column(), 0);
}

#[test]
fn a_pad_s_accept_button_skips_the_countdown_and_turns_nothing() {
    let mut window = Window::counting_down("guideline");
    window.plug(0, super::usual_pad("Usual"));
    window.push(&[East]);
    assert_eq!(window.game().frame(), 0);
    window.push(&[South]);
    assert!(window.is_running() && window.game().piece().unwrap().state == 0);
}
