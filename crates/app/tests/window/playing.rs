//! Picking a game, its keys, and what is kept of it.

use eframe::egui::{Event, Key, Modifiers};

use crate::{BARS, Window, key_event};

impl Window {
    fn column(&self) -> i32 {
        self.game().piece().unwrap().x
    }
}

#[test]
fn the_picker_works_by_keyboard_and_remembers_the_choice() {
    let mut window = Window::open("");
    window.frame([Event::Text("pentomino".into())]);
    window.frames(2);
    window.tap(Key::Enter);
    assert_eq!(window.rules().pieces().len(), 18);
    let mut window = window.reopen("");
    window.tap(Key::Enter);
    assert_eq!(window.rules().pieces().len(), 18);
}

#[test]
fn taps_within_one_frame_all_act_in_order() {
    let mut window = Window::open("guideline");
    let taps = [Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft, Key::Space, Key::ArrowRight];
    window.frame(
        taps.into_iter().flat_map(|key| [true, false].map(|down| key_event(key, down, Modifiers::NONE))),
    );
    window.frames(12);
    let mut slowly = Window::open("guideline");
    for key in taps {
        slowly.tap(key);
    }
    assert_eq!(window.game().pieces(), 1);
    assert_eq!((window.board(), window.column()), (slowly.board(), slowly.column()));
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_keys() {
    let mut window = Window::open("guideline");
    window.frame([Event::WindowFocused(false), Event::WindowFocused(true)]);
    window.frame([key_event(Key::ArrowLeft, true, Modifiers::NONE)]);
    assert!(!window.shows("Paused"));
    window.frame([Event::WindowFocused(false)]);
    let (frame, column) = (window.game().frame(), window.column());
    window.frames(30);
    assert_eq!(window.game().frame(), frame);
    window.frame([Event::WindowFocused(true)]);
    window.tap(Key::P);
    window.frames(30);
    assert!(window.game().frame() > frame);
    assert_eq!(window.column(), column);
}

#[test]
fn nothing_repaints_while_paused() {
    let mut window = Window::editing(BARS);
    assert!(window.harness.ctx.has_requested_repaint());
    window.tap(Key::P);
    window.frames(120);
    window.until(|window| !window.harness.ctx.has_requested_repaint());
}

#[test]
fn a_record_is_kept_unless_a_piece_was_undone() {
    for (undo, kept) in [(false, true), (true, false)] {
        let mut window = Window::editing(&format!("{BARS}[goal]\nlines = 2\n"));
        window.tap(Key::Space);
        if undo {
            window.tap(Key::Backspace);
            assert_eq!(window.game().lines(), 0);
            window.tap(Key::Space);
        }
        window.tap(Key::Space);
        assert!(window.game().outcome().is_some());
        assert_eq!(window.path("records.json").exists(), kept);
        assert_eq!(window.path("replays").read_dir().unwrap().count(), 1);
    }
}

#[test]
fn the_bot_is_switched_on_mid_game() {
    let mut window = Window::open("guideline");
    window.tap(Key::B);
    window.until(|window| window.game().pieces() >= 2);
    assert!(window.game().frame() < 600, "gravity alone takes longer");
}

#[test]
fn a_key_is_rebound_and_the_binding_is_kept() {
    let mut window = Window::open("");
    window.clicks(&["Settings", "keyboard tab", "bind hard"]);
    window.tap(Key::ControlLeft);
    window.click("Done");
    let mut window = window.reopen("guideline");
    window.tap(Key::ControlLeft);
    assert_eq!(window.game().pieces(), 1);
}

#[test]
fn a_replay_is_stepped_and_taken_over() {
    let mut window = Window::editing(BARS);
    for _ in 0..3 {
        window.tap(Key::Space);
    }
    window.clicks(&["‹ Rulesets", "Replays"]);
    window.until(|window| window.shows("Watch"));
    window.click("Watch");
    window.frames(60);
    assert_eq!(window.game().lines(), 3);
    window.until(|window| !window.shows("Checking that it plays"));
    window.clicks(&["‹‹ Piece"; 3]);
    assert_eq!(window.game().lines(), 1);
    window.click("Take over here");
    window.tap(Key::Enter);
    assert_eq!((window.pay(), window.game().lines()), (10, 2));
}
