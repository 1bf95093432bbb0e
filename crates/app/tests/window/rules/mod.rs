//! The Rules tab: its labels and views, options, repairs, and the text that it writes.

mod options;
mod page;
mod points;
mod repairs;

use eframe::egui::Event;

use crate::Window;

impl Window {
    /// Whether this very text is on the screen, even if it is only painted.
    fn reads(&self, text: &str) -> bool {
        self.writes(text) > 0
    }

    /// Rests the pointer on a widget until its tooltip is up.
    fn point_at(&mut self, label: &str) {
        self.frame([Event::PointerMoved(self.rect(label).center())]);
        self.frames(60);
    }
}
