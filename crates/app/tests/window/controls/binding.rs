//! Rebinding a pad, and setting up one that nobody knows.

use eframe::egui::Key;
use minoforge_app::PadButton::{DPadDown, DPadRight, DPadUp, East, North, Raw, South};
use minoforge_app::{PadAxis, PadEvent, PadKind};

use super::usual_pad;
use crate::Window;

fn odd_pad() -> PadKind {
    PadKind { is_mapped: false, ..usual_pad("Odd") }
}

fn swing(window: &mut Window, axis: PadAxis, values: &[f32]) {
    window.pad_events(1, values.iter().map(|&by| PadEvent::Axis(axis, by)));
}

#[test]
fn a_button_is_rebound_by_pad_alone_for_its_kind_only() {
    let mut window = Window::with_pad("", "");
    window.push(&[North, DPadRight, DPadRight, South]);
    window.steer_to(DPadDown, "bind pad hard");
    window.push(&[South, East]);
    assert_eq!(window.focus_label(), "bind pad hard");
    window.push(&[East]);

    let mut window = window.reopen("guideline");
    window.plug(0, usual_pad("Other"));
    window.plug(1, usual_pad("Usual"));
    window.push_on(0, East);
    assert_eq!((window.game().pieces(), window.game().piece().unwrap().state), (0, 1));
    window.push_on(1, East);
    assert_eq!((window.game().pieces(), window.game().piece().unwrap().state), (1, 0));
}

#[test]
fn a_lean_is_bound_removed_and_put_back() {
    let mut window = Window::with_pad("guideline", "");
    window.clicks(&["Game", "Settings", "gamepad tab", "bind pad undo_piece"]);
    let lean = [1.0, 0.0].map(|by| PadEvent::Axis(PadAxis::RightStickX, by));
    window.pad_events(0, lean.clone());
    window.clicks(&["D-pad ↑", "Done"]);
    window.push(&[DPadUp]);
    assert_eq!(window.game().pieces(), 0);
    window.tap(Key::Space);
    window.pad_events(0, lean);
    assert_eq!(window.game().pieces(), 0);
    window.clicks(&["Game", "Settings", "gamepad tab", "Use the usual buttons", "Done"]);
    window.push(&[DPadUp]);
    assert_eq!(window.game().pieces(), 1);
}

#[test]
fn a_pad_is_never_taken_for_a_key() {
    let mut window = Window::with_pad("", "");
    window.clicks(&["Settings", "keyboard tab", "bind hard"]);
    window.push(&[East]);
    window.tap(Key::Q);
    assert!(window.shows("keyboard tab") && !window.read("settings.json").contains("keys"));
}

#[test]
fn an_unknown_pad_is_set_up_from_its_notice() {
    let mut window = Window::with_pad("guideline", "");
    window.plug(1, odd_pad());
    assert!(window.shows("Odd are not known"));
    window.push_on(1, Raw(288));
    assert!(window.shows("step 1 of 16"));
    let hat = |window: &mut Window| {
        for (axis, by) in [(18, -1.0), (18, 1.0), (19, 1.0), (19, -1.0)] {
            swing(window, PadAxis::Raw(axis), &[by, 0.0]);
        }
    };
    hat(&mut window);
    for code in [288, 289, 290] {
        window.push_on(1, Raw(code));
    }
    // A trigger rests at one end, which is no press.
    swing(&mut window, PadAxis::Raw(2), &[-0.95, -0.7, 0.0, 1.0, 0.0, -1.0]);
    assert!(window.shows("step 9 of 16"));
    window.push_on(1, Raw(288));
    hat(&mut window);
    for code in [288, 289, 289] {
        window.push_on(1, Raw(code));
    }
    assert!(window.shows("Axis 2+") && window.shows("Button 290"));
    window.push_on(1, Raw(289));
    assert!(!window.shows("gamepad tab") && !window.is_running());

    let mut window = window.reopen("guideline");
    window.plug(1, odd_pad());
    assert!(!window.shows("are not known"));
    let column = window.piece_column();
    swing(&mut window, PadAxis::Raw(18), &[-1.0, 0.0]);
    window.push_on(1, Raw(288));
    assert_eq!(window.game().piece().unwrap().state, 1);
    window.push_on(1, Raw(289));
    assert_eq!(window.piece_column(), column - 1);
    swing(&mut window, PadAxis::Raw(2), &[1.0, -1.0]);
    swing(&mut window, PadAxis::Raw(19), &[-1.0, 0.0]);
    assert!(window.game().hold().is_some() && window.game().pieces() == 1);
}

#[test]
fn an_ignored_pad_is_not_asked_about_again_and_its_hat_still_plays() {
    let mut window = Window::with_pad("guideline", "");
    window.plug(1, odd_pad());
    window.click("Ignore this pad");
    let mut window = window.reopen("guideline");
    window.plug(1, odd_pad());
    window.push_on(1, Raw(288));
    assert!(!window.shows("are not known") && !window.shows("step 1"));
    swing(&mut window, PadAxis::DPadY, &[1.0, 0.0]);
    assert_eq!(window.game().pieces(), 1);
}

#[test]
fn unplugging_ends_the_set_up() {
    let mut window = Window::with_pad("", "");
    window.plug(1, odd_pad());
    window.click("Set up this pad");
    window.pad_events(1, [PadEvent::Disconnected]);
    assert!(!window.shows("step 1") && window.shows("Usual"));
}

#[test]
fn a_name_that_means_nothing_spoils_no_other() {
    let pads = r#""pads": {"kinds": {"Usual (0001:0002)": {"hard": ["Axis+", "Buttonx", "é", "North"], "flip": []}}},"#;
    let mut window = Window::with_pad("guideline", pads);
    window.push(&[DPadUp, North]);
    assert_eq!(window.game().pieces(), 1);
}
