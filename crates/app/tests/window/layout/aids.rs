//! The list of keys and the on-screen buttons fold away, and come back.

use eframe::egui::Key;

use super::FIELD;
use crate::{GUIDELINE, Window};

fn playing() -> Window {
    Window::editing(&format!("{GUIDELINE}{FIELD}")).reopen("mine")
}

impl Window {
    /// Whether the buttons and the list are there.
    fn aids(&self) -> [bool; 2] {
        [self.shows("press hard"), self.shows("Hard drop: Space")]
    }
}

#[test]
fn they_fold_at_the_first_move_by_key_and_the_field_grows_only_with_the_next_game() {
    let mut window = playing();
    let before = window.field_rects();
    window.click("press left");
    for key in [Key::P, Key::X, Key::P, Key::Q] {
        window.tap(key);
    }
    assert_eq!(window.aids(), [true; 2], "no key has played yet");
    window.tap(Key::ArrowLeft);
    assert_eq!((window.aids(), window.field_rects()), ([false; 2], before.clone()));
    window.tap(Key::R);
    assert!(window.field_rects()[0].height() > before[0].height());
    assert_eq!(window.reopen("mine").aids(), [false; 2]);
}

#[test]
fn once_brought_back_they_stay_until_they_are_sent_away() {
    for control in ["Show keys", "Bring the keys and buttons back"] {
        let mut window = playing();
        window.tap(Key::ArrowLeft);
        window.click(control);
        let mut window = window.reopen("mine");
        window.tap(Key::ArrowLeft);
        assert_eq!(window.aids(), [true; 2], "{control}");
        window.click("Hide keys");
        assert_eq!(window.aids(), [false; 2]);
    }
}

#[test]
fn settings_has_a_switch_for_each() {
    let mut window = playing();
    window.tap(Key::ArrowLeft);
    for (switch, aids) in [("The list of keys", [false, true]), ("On-screen buttons", [true, true])] {
        window.clicks(&["Game", "Settings"]);
        window.press(switch);
        window.click("Done");
        assert_eq!(window.aids(), aids);
    }
}

#[test]
fn an_old_files_choice_of_buttons_holds() {
    for choice in [true, false] {
        let window = playing();
        let data = format!(r#"{{"language": "english", "screen_buttons": {choice}}}"#);
        window.write("settings.json", &format!(r#"{{"version": 1, "data": {data}}}"#));
        let mut window = window.reopen("mine");
        assert_eq!(window.aids(), [choice, true]);
        window.tap(Key::ArrowLeft);
        assert_eq!(window.aids(), [choice, false]);
    }
}

#[test]
fn a_mods_own_key_stays_listed() {
    let mut window = Window::with_mod(GUIDELINE, "buttons = { zap = { label = 'Zap', key = 'V' } }");
    window.tap(Key::ArrowLeft);
    assert!(window.aids() == [false; 2] && window.shows("Zap: V"));
}
