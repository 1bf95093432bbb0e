//! However the window goes, its work stays.

use eframe::App as _;
use eframe::egui::{Key, RawInput, ViewportCommand, ViewportEvent, ViewportId, ViewportInfo};

use crate::{BARS, Window};

impl Window {
    /// With a line cleared, and then an edit to the name that no frame has had time to keep.
    fn with_work() -> Self {
        let mut window = Self::editing(BARS);
        window.tap(Key::Space);
        window.type_in("search settings", "name");
        window.type_in("name", "First");
        window.type_in("name", "Second");
        window
    }

    /// What eframe does in place of a frame while the window is covered. Returns the window's commands.
    fn covered(&mut self, events: Vec<ViewportEvent>) -> Vec<ViewportCommand> {
        let info = ViewportInfo { occluded: Some(true), events, ..ViewportInfo::default() };
        let input =
            RawInput { viewports: [(ViewportId::ROOT, info)].into_iter().collect(), ..RawInput::default() };
        let ctx = self.harness.ctx.clone();
        let mut output = ctx
            .run_logic(&input, |ctx| self.harness.state_mut().logic(ctx, &mut eframe::Frame::_new_kittest()));
        output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default()
    }

    #[track_caller]
    fn assert_kept(self) {
        assert!(self.replay().exists() && self.read("records.json").contains("\"score\": 10"));
        let mut window = self.reopen("");
        window.click("Restore");
        assert_eq!(window.rules().name, "Second");
    }
}

#[test]
fn closing_a_covered_window_keeps_the_edits_the_replay_and_the_record() {
    let mut window = Window::with_work();
    assert!(!window.covered(vec![ViewportEvent::Close]).contains(&ViewportCommand::CancelClose));
    window.assert_kept();
}

/// For Cmd+Q on macOS, eframe calls only `on_exit`. The process then ends, so nothing is dropped and no job finishes.
#[test]
fn so_does_quitting_without_a_question() {
    let mut window = Window::with_work();
    window.harness.state_mut().on_exit(None);
    let mut recovery = window.path("recovery").read_dir().unwrap();
    assert!(recovery.any(|file| std::fs::read_to_string(file.unwrap().path()).unwrap().contains("Second")));
    window.assert_kept();
}

#[test]
fn a_covered_window_whose_edits_cannot_be_kept_stays_and_asks() {
    let mut window = Window::editing(BARS);
    window.write("recovery", "a file in the folder's place");
    window.type_in("grid.width", "6");
    assert!(window.covered(vec![ViewportEvent::Close]).contains(&ViewportCommand::CancelClose));
    window.frames(3);
    assert!(window.shows("Save your changes?"));
}

#[test]
fn a_window_in_view_asks_before_it_closes() {
    let mut window = Window::with_work();
    window
        .harness
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    window.frames(4);
    window.click("Save changes");
    assert!(window.replay().exists() && window.read("rulesets/mine.toml").contains("Second"));
}

#[test]
fn a_covered_window_pauses_its_game_and_its_music() {
    let mut window = Window::open("guideline");
    assert!(window.harness.state().plays_music());
    window.covered(Vec::new());
    assert!(!window.harness.state().plays_music());
    let frame = window.game().frame();
    window.frames(30);
    assert!(window.game().frame() == frame && window.shows("Paused"));
}
