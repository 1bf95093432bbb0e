//! Pads, key names and the player's handling.

mod binding;
mod handling;
mod holding;
mod layouts;
mod menus;
mod playing;
mod screens;

use egui_kittest::kittest::NodeT;
use minoforge_app::{PadAxis, PadButton, PadEvent, PadKind};
use tempfile::TempDir;

use crate::Window;

fn usual_pad(name: &str) -> PadKind {
    PadKind { name: name.to_owned(), vendor: 1, product: 2, is_mapped: true }
}

impl Window {
    /// With a usual pad as number 0, and these further settings.
    fn with_pad(ruleset: &str, settings: &str) -> Self {
        let home = TempDir::new().unwrap();
        let data = format!(r#"{{{settings} "language": "english", "countdown": false}}"#);
        std::fs::write(home.path().join("settings.json"), format!(r#"{{"version": 1, "data": {data}}}"#))
            .unwrap();
        let mut window = Self::at(home, ruleset);
        window.plug(0, usual_pad("Usual"));
        window
    }

    /// These events within one frame.
    fn pad_events(&mut self, pad: usize, events: impl IntoIterator<Item = PadEvent>) {
        for event in events {
            self.harness.state().pad_sender().send((pad, event)).unwrap();
        }
        self.frames(4);
    }

    fn plug(&mut self, pad: usize, kind: PadKind) {
        self.pad_events(pad, [PadEvent::Connected(kind)]);
    }

    fn push_on(&mut self, pad: usize, button: PadButton) {
        self.pad_events(pad, [true, false].map(|down| PadEvent::Button(button, down)));
    }

    fn push(&mut self, buttons: &[PadButton]) {
        for &button in buttons {
            self.push_on(0, button);
        }
    }

    fn stick(&mut self, x: f32, y: f32) {
        self.pad_events(0, [PadEvent::Axis(PadAxis::LeftStickY, y), PadEvent::Axis(PadAxis::LeftStickX, x)]);
    }

    /// The label of the widget that has the focus.
    fn focus_label(&self) -> String {
        use egui_kittest::kittest::Queryable;
        let focused = self.harness.query_all_by(|node| node.is_focused()).next();
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// Pushes the button until this widget has the focus.
    #[track_caller]
    fn steer_to(&mut self, button: PadButton, label: &str) {
        let mut passed = Vec::new();
        while self.focus_label() != label {
            passed.push(self.focus_label());
            assert!(passed.len() < 200, "no `{label}` among {passed:?}");
            self.push(&[button]);
        }
    }

    fn piece_column(&self) -> i32 {
        self.game().piece().unwrap().x
    }

    fn is_running(&mut self) -> bool {
        let frame = self.game().frame();
        self.frames(5);
        self.game().frame() > frame
    }
}
