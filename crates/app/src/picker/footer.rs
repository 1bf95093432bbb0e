//! A row of buttons at the foot of a panel, which the Tab key comes to after what is above it.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder};

/// It wraps, so its height is known only from the last time that it was drawn.
#[derive(Default)]
pub(super) struct Footer {
    height: f32,
}

impl Footer {
    /// The rest of `ui` above it, and its own room.
    pub fn split(&self, ui: &mut Ui) -> (Ui, Rect) {
        let room = ui.available_rect_before_wrap();
        let own = room.with_min_y(room.bottom() - self.height);
        let above = room.with_max_y((own.top() - 8.0).max(room.top()));
        (ui.new_child(UiBuilder::new().id_salt("above the footer").max_rect(above)), own)
    }

    pub fn show<R>(&mut self, ui: &mut Ui, room: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let place = UiBuilder::new().id_salt("footer").max_rect(room);
        let mut ui = ui.new_child(place.layout(Layout::top_down(Align::Min)));
        let row = ui.horizontal_wrapped(contents);
        let height = row.response.rect.height();
        if (std::mem::replace(&mut self.height, height) - height).abs() > 0.5 {
            ui.ctx().request_discard("a footer's height has changed");
        }
        row.inner
    }
}
