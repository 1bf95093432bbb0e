//! What the window costs.

#[path = "../../../benches/rig/mod.rs"]
mod rig;

use eframe::egui::Key;

use self::rig::Rig;
use crate::{BARS, Window};

impl Window {
    /// Once what is fading has faded, no frame asks for another, now or later.
    #[track_caller]
    fn assert_rests(&mut self, words: &str) {
        for _ in 0..300 {
            self.machine.finish_jobs();
            self.frames(1);
        }
        assert!(self.shows(words));
        for _ in 0..30 {
            self.frames(1);
            assert!(!self.harness.ctx.has_requested_repaint(), "{:?}", self.harness.ctx.repaint_causes());
        }
    }
}

#[test]
fn a_paused_game_and_a_finished_one_ask_for_no_repaint() {
    for has_editor in [true, false] {
        let mut window = Window::editing(&format!("{BARS}[goal]\nlines = 2\n"));
        if !has_editor {
            window.tap(Key::F2);
        }
        window.tap(Key::Space);
        assert!(window.harness.ctx.has_requested_repaint());
        window.tap(Key::P);
        window.assert_rests("Paused");
        window.tap(Key::P);
        window.tap(Key::Space);
        window.assert_rests("You won!");
    }
}

#[test]
fn the_ready_card_and_the_set_up_card_ask_for_no_repaint() {
    let mut window = Window::open("sprint");
    window.clicks(&["Game", "Set up a match"]);
    window.assert_rests("Rounds to win");
    window.click("Play alone");
    window.assert_rests("Ready");
}

#[test]
fn the_benchmarks_match_has_clears_on_both_sides() {
    let mut rig = Rig::versus("duel").unwrap();
    let has_cleared = |_| rig.paced_frame() > 0.0 && rig.lines().iter().all(|&lines| lines > 0);
    assert!((0..7200).any(has_cleared));
}
