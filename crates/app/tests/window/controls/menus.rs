//! A pad where no game is running.

use eframe::egui::{Key, vec2};
use minoforge_app::PadButton::{
    DPadDown, DPadLeft, DPadRight, DPadUp, East, LeftTrigger, North, RightTrigger, South, Start, West,
};

use crate::Window;

fn is_in_game(window: &Window) -> bool {
    window.harness.state().game().is_some()
}

#[test]
fn from_the_picker_into_a_game_and_back() {
    let mut names = Vec::new();
    for way in [&[][..], &[DPadDown]] {
        let mut window = Window::with_pad("", "");
        window.push(way);
        window.push(&[South]);
        names.push(window.rules().name.clone());
        assert_eq!(window.focus_label(), "Start");
        window.push(&[South]);
        assert!(window.is_running());
        window.push(&[Start]);
        assert_eq!(window.focus_label(), "Resume");
        window.push(&[East]);
        assert!(window.is_running());
        window.push(&[Start, West]);
        assert!(!is_in_game(&window));
    }
    assert_ne!(names[0], names[1]);
}

#[test]
fn the_bar_and_its_menus_are_reached_from_a_pause() {
    let mut window = Window::with_pad("guideline", "");
    window.push(&[DPadUp, Start, DPadUp]);
    window.steer_to(LeftTrigger, "Game");
    window.push(&[South]);
    window.steer_to(DPadDown, "Undo a piece");
    window.push(&[South]);
    assert_eq!(window.game().pieces(), 0);
    window.steer_to(RightTrigger, "‹ Rulesets");
    window.push(&[South]);
    assert!(!is_in_game(&window));
}

#[test]
fn the_last_presses_of_a_game_do_not_answer_its_results() {
    let mut window = Window::with_pad("guideline", "");
    while window.game().outcome().is_none() {
        window.push(&[DPadUp]);
    }
    window.push(&[South, East]);
    assert!(window.game().outcome().is_some());
    window.frames(60);
    assert_eq!(window.focus_label(), "Play again");
    window.push(&[South]);
    assert!(window.game().outcome().is_none() && window.is_running());
}

#[test]
fn enter_on_the_keyboard_resumes_a_pad_s_pause_once() {
    let mut window = Window::with_pad("guideline", "");
    window.push(&[Start]);
    window.tap(Key::Enter);
    assert!(window.is_running());
}

#[test]
fn a_match_is_set_up_and_started() {
    let mut window = Window::with_pad("duel", "");
    window.steer_to(LeftTrigger, "right keyboard");
    window.push(&[South]);
    assert!(window.read("settings.json").matches(r#""kind": "keyboard""#).count() == 2);
    window.push(&[Start]);
    window.until(|window| window.harness.state().round().unwrap().tick() > 0);
}

#[test]
fn start_works_from_a_text_box_of_the_card() {
    let mut window = Window::with_pad("duel", "");
    for _ in 0..20 {
        if !window.harness.ctx.text_edit_focused() {
            window.push(&[LeftTrigger]);
        }
    }
    assert!(window.harness.ctx.text_edit_focused());
    window.push(&[Start]);
    window.until(|window| window.harness.state().round().unwrap().tick() > 0);
}

#[test]
fn settings_are_changed_and_no_box_traps_the_pad() {
    let mut window = Window::with_pad("", "");
    window.push(&[North]);
    assert_eq!(window.focus_label(), "general tab");
    window.steer_to(DPadDown, "Music");
    window.push(&[DPadLeft]);
    assert!(window.read("settings.json").contains(r#""music_volume": 39"#));
    window.steer_to(DPadDown, "Count down before a game");
    window.push(&[South]);
    assert!(window.read("settings.json").contains(r#""countdown": true"#));
    window.steer_to(RightTrigger, "watched bot");
    window.steer_to(DPadDown, "Choose a folder");
    window.push(&[East]);
    assert!(!window.shows("general tab") && !is_in_game(&window));
}

#[test]
fn a_held_direction_repeats_and_scrolls_and_then_the_window_rests() {
    let mut window = Window::with_pad("", "");
    window.harness.set_size(vec2(640.0, 420.0));
    window.push(&[North, DPadRight, South]);
    window.steer_to(DPadDown, "bind left");
    window.stick(0.0, -1.0);
    window.frames(10);
    assert_eq!(window.focus_label(), "bind right");
    window.frames(22);
    window.stick(0.0, 0.0);
    assert_eq!(window.focus_label(), "bind flip");
    window.steer_to(DPadDown, "bind hold");
    assert!(window.rect("bind hold").bottom() < window.rect("Done").top());

    let mut window = Window::with_pad("guideline", "");
    window.push(&[Start, DPadUp]);
    window.frames(60);
    assert!(!window.harness.ctx.has_requested_repaint());
}

#[test]
fn a_replay_is_played_stepped_and_left() {
    let mut window = Window::with_pad("guideline", "");
    window.push(&[DPadUp, DPadUp]);
    window.frames(120);
    window.push(&[Start, West]);
    let replay = window.replay();
    let mut window = window.reopen(replay.to_str().unwrap());
    window.plug(0, super::usual_pad("Usual"));
    let played = window.is_running();
    for (button, plays) in [(South, !played), (Start, played)] {
        window.push(&[button]);
        assert_eq!(window.is_running(), plays);
    }
    window.push(&[DPadRight]);
    let frame = window.game().frame();
    window.push(&[DPadLeft]);
    assert_eq!(window.game().frame(), frame - 1);
    window.push(&[East]);
    assert!(!is_in_game(&window));
}

#[test]
fn a_long_text_scrolls() {
    let mut window = Window::with_pad("guideline", "");
    window.harness.set_size(vec2(640.0, 420.0));
    window.tap(Key::F1);
    let top = window.rect("Winning").top();
    window.push(&[DPadDown]);
    window.frames(30);
    assert!(window.rect("Winning").top() < top - 50.0);
}
