//! What ends in the background takes no click or drag from the user.

use eframe::egui::{Event, Key, Pos2, vec2};

use crate::testing::test;
use crate::{BARS, Window, button_event};

impl Window {
    fn hold_at(&mut self, at: Pos2) {
        self.frame([Event::PointerMoved(at)]);
        self.frame([button_event(at, true)]);
    }

    fn let_go_at(&mut self, at: Pos2) {
        self.frame([Event::PointerMoved(at)]);
        self.frame([button_event(at, false)]);
        self.frames(8);
    }

    /// Every job ends between the press and the release.
    #[track_caller]
    fn click_as_jobs_end(&mut self, label: &str) {
        let place = self.rect(label);
        self.hold_at(place.center());
        self.machine.finish_jobs();
        self.frames(3);
        assert_eq!(self.rect(label), place, "`{label}` has moved");
        self.let_go_at(place.center());
    }

    /// At the end of a replay of three lines, which is still being checked.
    fn checking_a_replay() -> Self {
        let mut window = Self::editing(BARS);
        for _ in 0..3 {
            window.tap(Key::Space);
        }
        window.click("‹ Rulesets");
        let replay = window.replay();
        let mut window = window.reopen(replay.to_str().unwrap());
        window.frames(60);
        assert!(window.shows("Checking that it plays") && window.game().lines() == 3);
        window
    }
}

#[test]
fn a_click_in_the_viewer_outlasts_the_check() {
    let mut window = Window::checking_a_replay();
    window.click_as_jobs_end("Take over here");
    assert!(window.shows("Ready"));
}

#[test]
fn so_does_a_drag_of_its_slider() {
    let mut window = Window::checking_a_replay();
    let slider = window.rect("position");
    window.hold_at(slider.right_center() - vec2(4.0, 0.0));
    window.until(|window| !window.shows("Checking that it plays"));
    window.frames(3);
    window.frame([Event::PointerMoved(slider.left_center())]);
    window.let_go_at(slider.left_center());
    assert_eq!(window.game().frame(), 0);
}

#[test]
fn a_preview_that_fails_leaves_the_play_button_alone() {
    let mut window = Window::with_mod(BARS, "on_clear = function() error('no clears') end").reopen("");
    window.frame([Event::Text("mine".into())]);
    window.frames(3);
    window.click_as_jobs_end("Play");
    assert_eq!(window.rules().grid.width, 4);
}

#[test]
fn the_test_that_was_pressed_is_opened_though_new_results_reorder_the_list() {
    let mut window = Window::with_tests(&(test("ten", 10) + &test("eleven", 11)));
    window.until(|window| window.shows("1 passed, 1 failed"));
    window.click("Curves tab");
    window.type_in("scoring.lines", "11");
    window.click("Tests tab");
    window.click_as_jobs_end("open eleven");
    assert!(window.shows("eleven, frame") && !window.shows("Running the tests"));
}

#[test]
fn a_failing_test_moves_no_tab() {
    let mut window = Window::with_tests(&test("a line", 999));
    window.click("Rules tab");
    window.click_as_jobs_end("Balance tab");
    assert!(window.shows("Playing…"));
}

#[test]
fn a_verdict_waits_for_a_click_in_the_balance_tab() {
    let mut window = Window::editing(&format!("{BARS}[goal]\nlines = 2\n"));
    window.open_balance();
    window.until_played();
    window.click("Source tab");
    window.type_in("source", &format!("{BARS}[goal]\nlines = 4\n"));
    window.click("Balance tab");
    window.click_as_jobs_end("By pieces");
    assert!(window.shows("Harder") && window.shows("Games not lost, % / Pieces placed"));
}

#[test]
fn a_click_in_the_editor_outlasts_a_fault_from_another_program() {
    let mut window = Window::editing(BARS);
    window.click("Mods tab");
    let at = window.rect("Switch a mod on").center();
    window.hold_at(at);
    window.write("rulesets/mine.toml", &BARS.replace("lines", "linez"));
    // Coming back to the window reads the files at a known frame, before the press is too long for a click.
    window.frame([Event::WindowFocused(true)]);
    window.frames(20);
    assert!(window.shows("linez"));
    window.let_go_at(at);
    assert!(window.shows("bombs"));
}
