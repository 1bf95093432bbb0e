//! How the play screen is composed, at any size.

mod aids;
mod budget;
mod cards;
mod goals;
mod sizes;

use eframe::egui::epaint::{RectShape, TextShape};
use eframe::egui::{Color32, Key, Rect, Shape, vec2};

use crate::Window;

/// A field of a colour that nothing else has.
const FIELD: &str = "look.background = '#010305'\n";

impl Window {
    /// Gives the window this many pixels, as a display does: in points, by the zoom of the moment.
    fn resize_to(&mut self, width: f32, height: f32) {
        for _ in 0..6 {
            let zoom = self.harness.ctx.zoom_factor();
            self.harness.set_size(vec2(width, height) / zoom);
            self.frames(1);
        }
    }

    fn painted_rects(&self) -> impl Iterator<Item = &RectShape> {
        let shapes = self.harness.output().shapes.iter();
        shapes.filter_map(|clipped| if let Shape::Rect(rect) = &clipped.shape { Some(rect) } else { None })
    }

    fn painted_texts(&self) -> impl Iterator<Item = &TextShape> {
        let shapes = self.harness.output().shapes.iter();
        shapes.filter_map(|clipped| if let Shape::Text(text) = &clipped.shape { Some(text) } else { None })
    }

    fn rects_filled(&self, color: Color32) -> Vec<Rect> {
        self.painted_rects().filter(|shape| shape.fill == color).map(|shape| shape.rect).collect()
    }

    /// Those of rules with [`FIELD`].
    fn field_rects(&self) -> Vec<Rect> {
        let fields = self.rects_filled(Color32::from_rgb(1, 3, 5));
        assert!(!fields.is_empty());
        fields
    }

    fn plate_rects(&self) -> Vec<Rect> {
        self.rects_filled(Color32::from_rgba_unmultiplied(8, 10, 17, 222))
    }

    /// Takes a match from its set-up card into play, between two people.
    fn start_two_people(&mut self) {
        self.click("right keyboard");
        self.tap(Key::Enter);
        self.until(|window| window.game().frame() > 0);
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.shrink(0.6).intersects(other.shrink(0.6))
}
