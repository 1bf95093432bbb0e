//! A mod that is slow but legal slows the game, and not the window.

use std::time::Duration;

use eframe::egui::Key;

use crate::{BARS, Window};

const IDLE: &str = "on_frame = function() end";

/// Most of a call's budget, on every frame. A session spaces its keyframes by the time that this really takes.
const SLOW: &str = "on_frame = function() local n = 0 for i = 1, 900000 do n += i % 7 end end";

impl Window {
    /// From now on, about a dozen of the game's frames fit in a drawn one.
    fn slow_down(&self) {
        self.machine.frame_cost.set(Duration::from_millis(2));
    }

    /// Plays until going through the game again would take ten drawn frames.
    fn play_slowly(&mut self) {
        self.slow_down();
        self.frames(130);
    }
}

#[test]
fn a_drawn_frame_plays_only_the_frames_that_fit() {
    let mut window = Window::with_mod(&format!("{BARS}[timing]\ntick_rate = 1000\n"), IDLE);
    let twelve_drawn_frames = |window: &mut Window| {
        let before = window.game().frame();
        window.frames(12);
        (window.game().frame() - before, window.shows("running slowly"))
    };
    assert_eq!(twelve_drawn_frames(&mut window), (200, false));
    window.slow_down();
    assert_eq!(twelve_drawn_frames(&mut window), (12 * 13, true));
}

#[test]
fn undo_and_a_failure_go_back_without_playing_the_game_again() {
    let failing = format!("{SLOW}, on_clear = function(game) assert(game.lines < 3, 'third line') end");
    let mut window = Window::with_mod(BARS, &failing);
    window.play_slowly();
    for _ in 0..3 {
        window.tap(Key::Space);
    }
    assert!(window.shows("third line") && !window.shows("Going back"));
    assert_eq!((window.game().lines(), window.game().score()), (2, 20));
    window.tap(Key::Backspace);
    assert!(!window.shows("Going back"));
    assert_eq!(window.game().lines(), 1);
}

#[test]
fn a_game_closed_after_a_failure_has_a_true_replay() {
    let mut window =
        Window::with_mod(BARS, &format!("{SLOW}, on_clear = function(game) assert(game.lines < 2) end"));
    window.play_slowly();
    window.tap(Key::Space);
    window.tap(Key::Space);
    eframe::App::on_exit(window.harness.state_mut(), None);
    let replay = minoforge_library::ReplayFile::read(&window.replay()).unwrap().replay;
    assert_eq!(replay.verify().unwrap().game().lines(), 1);
}

#[test]
fn a_replay_opens_at_once_and_seeks_in_slices() {
    let mut window = Window::with_mod(BARS, IDLE);
    window.play_slowly();
    window.tap(Key::Space);
    window.click("‹ Rulesets");
    let replay = window.replay();
    let mut window = window.reopen(replay.to_str().unwrap());
    assert!(window.shows("Checking that it plays"));
    window.slow_down();
    window.tap(Key::ArrowDown);
    assert!(window.shows("Getting there") && window.game().lines() == 0);
    window.until(|window| !window.shows("Getting there") && !window.shows("Checking"));
    assert_eq!(window.game().lines(), 1);
}

#[test]
fn a_test_is_saved_while_the_window_draws() {
    let mut window = Window::with_mod(BARS, IDLE);
    window.play_slowly();
    window.tap(Key::Space);
    window.tap(Key::P);
    window.click("Tests tab");
    window.press("Save the last pieces as a test");
    assert!(window.shows("Saving the test"));
    window.until(|window| window.shows("1 passed, 0 failed"));
}

#[test]
fn the_mods_tab_shows_what_each_hook_costs() {
    let mut window = Window::with_mod(BARS, "on_lock = function() end");
    window.tap(Key::Space);
    window.tap(Key::Space);
    window.click("Mods tab");
    assert_eq!(window.rect("on_lock").center().y.round(), window.rect("2").center().y.round());
}
