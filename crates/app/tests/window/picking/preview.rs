//! The bot's game beside the details.

use eframe::egui::Event;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::{BARS, Window};

impl Window {
    fn previewed_pieces(&self) -> u32 {
        let label = self
            .harness
            .query_by_label_contains("Preview, after")
            .and_then(|node| node.accesskit_node().label());
        label.map_or(0, |label| label.split(' ').nth(2).unwrap().parse().unwrap())
    }

    fn watch(&mut self, frames: usize) {
        for _ in 0..frames {
            self.machine.finish_jobs();
            self.frames(1);
        }
    }

    fn preview_moves(&mut self) -> bool {
        self.watch(30);
        let before = self.previewed_pieces();
        self.watch(120);
        let moves = self.previewed_pieces() != before;
        assert!(moves || !self.harness.ctx.has_requested_repaint(), "it is still, and yet repaints");
        moves
    }
}

#[test]
fn the_preview_plays_unrecorded_until_the_user_is_idle_or_elsewhere() {
    let mut window = Window::open("").searching("guideline");
    assert!(window.preview_moves());
    window.watch(15 * 60);
    assert!(window.preview_moves());
    assert!(!window.preview_moves());
    window.frame([Event::PointerMoved([500.0, 10.0].into())]);
    assert!(window.preview_moves());
    window.harness.input_mut().focused = false;
    assert!(!window.preview_moves());
    assert!(!window.path("replays").exists() && !window.path("records.json").exists());
    assert!(!window.harness.state().plays_music());
}

#[test]
fn the_preview_is_a_still_picture_under_reduced_motion() {
    let window = Window::open("");
    window
        .write("settings.json", r#"{"version": 1, "data": {"language": "english", "reduced_motion": true}}"#);
    let mut window = window.reopen("");
    assert!(!window.preview_moves() && window.previewed_pieces() > 0);
}

#[test]
fn the_preview_plays_the_chosen_mode_to_its_goal_and_starts_again() {
    let mut window = Window::picking_own(BARS, "return {}");
    window.click("mode Sprint");
    window.until(|window| window.has_button("−10"));
    window.clicks(&["−10", "−10", "−10"]);
    window.until(|window| window.previewed_pieces() == 10);
    window.watch(60);
    assert_eq!(window.previewed_pieces(), 10);
    window.until(|window| window.previewed_pieces() < 10);
}

#[test]
fn a_fault_late_in_the_bots_game_is_shown_and_ends_the_preview() {
    let lua = "return { on_lock = function(game) if game.pieces > 9 then error('too many') end end }";
    let mut window = Window::picking_own(BARS, lua);
    window.watch(3);
    assert!(!window.shows("too many"));
    window.until(|window| window.shows("too many"));
    assert!(!window.preview_moves());
}

#[test]
fn the_window_never_plays_a_frame_that_was_slow() {
    let lua = "return { on_frame = function(game)\n\
               local sum = 0\n\
               for turn = 1, game.pieces >= 6 and 900000 or 0 do sum += turn % 7 + turn % 11 end\n\
               game.state.sum = sum end }";
    let mut window = Window::picking_own(BARS, lua);
    window.watch(5);
    let before = window.previewed_pieces();
    // Each frame of the game now comes from a job of its own, so with none it stands still.
    window.frames(200);
    assert!((6..=before + 1).contains(&window.previewed_pieces()));
    window.until(|window| window.previewed_pieces() > before + 1);
}
