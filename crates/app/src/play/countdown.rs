//! The 3, 2, 1 before a game or a round.

use std::f32::consts::TAU;

use eframe::egui::emath::TSTransform;
use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Color32, FontId, Painter, Rect, Sense, Shape, Ui, Vec2};
use minoforge_engine::{Button, Buttons, Keypad};

use crate::audio::{Audio, Sound};
use crate::language::t;
use crate::theme;

const FIGURES: u32 = 3;
/// The seconds for which "Go" shows. The game is already running.
const GO: f64 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Countdown {
    /// The beats for which each figure shows.
    figure: u32,
    left: u32,
}

impl Countdown {
    pub const BEATS_A_SECOND: f64 = 60.0;
    pub const FULL: Self = Self::of(45);
    /// For a player whose hands are on the keys already.
    pub const QUICK: Self = Self::of(21);

    const fn of(figure: u32) -> Self {
        Self { figure, left: FIGURES * figure }
    }

    /// The countdown a beat later; none once play begins.
    pub fn beat(self, audio: &Audio) -> Option<Self> {
        if self.left.is_multiple_of(self.figure) {
            audio.play(if self.left == 0 { Sound::Go } else { Sound::Count });
        }
        Some(Self { left: self.left.checked_sub(1)?, ..self })
    }

    /// Whether a button can be held through it. A drop would be a surprise.
    pub fn carries(button: Button) -> bool {
        matches!(button, Button::Left | Button::Right)
    }

    /// The keypad for the first frame: directions that are held are pressed on it, and taps are forgotten.
    pub fn first_keypad(held: Buttons) -> Keypad {
        let mut keypad = Keypad::default();
        for button in held.iter().filter(|&button| Self::carries(button)) {
            keypad.set(button, true);
        }
        keypad
    }

    /// The figure, in a ring that runs out with it.
    pub fn show(self, ui: &Ui, field: Rect, motion: bool) {
        let figure = self.left.div_ceil(self.figure).max(1);
        let beats = figure * self.figure - self.left;
        let (done, entered) = match motion {
            true => (beats as f32 / self.figure as f32, cubic_out((beats as f32 / 10.0).min(1.0))),
            false => (0.0, 1.0),
        };
        let (painter, text) = (ui.painter(), figure.to_string());
        let disc = badge(painter, field, &text, theme::TEXT, (1.4 - 0.4 * entered, 1.0));
        let radius = disc.width() / 2.0;
        let along = |step: u8| TAU * (0.75 - (1.0 - done) * f32::from(step) / 64.0);
        let ring = (0..=64).map(|step| disc.center() + Vec2::angled(along(step)) * radius);
        painter.add(Shape::line(ring.collect(), (radius / 12.0, theme::ACCENT)));
        let id = ui.scope_id().with(("countdown", field.left() as i32));
        theme::named(ui.interact(disc, id, Sense::hover()), &text);
    }
}

/// What follows the last figure, `age` seconds after it.
pub(super) fn paint_go(painter: &Painter, field: Rect, age: f64, motion: bool) {
    if age < GO {
        let done = if motion { (age / GO) as f32 } else { 0.0 };
        badge(painter, field, t("Go!"), theme::ACCENT, (1.0 + 0.3 * cubic_out(done), 1.0 - done * done));
        painter.ctx().request_repaint_after_secs(if motion { 0.0 } else { (GO - age) as f32 });
    }
}

/// A word on a dark disc in the middle of the field. Returns the disc's square.
fn badge(painter: &Painter, field: Rect, text: &str, color: Color32, (scale, opacity): (f32, f32)) -> Rect {
    let radius = (field.size().min_elem() * 0.24).clamp(26.0, 70.0);
    painter.circle_filled(field.center(), radius, theme::PANEL.gamma_multiply(0.9 * opacity));
    let size = radius * if text.chars().count() > 1 { 0.7 } else { 1.2 };
    let galley =
        painter.layout_no_wrap(text.to_owned(), FontId::proportional(size.floor()), Color32::PLACEHOLDER);
    // The shape is scaled and not the font, whose atlas would fill with sizes.
    let corner = (-galley.mesh_bounds.center().to_vec2()).to_pos2();
    let mut word = Shape::galley(corner, galley, color.gamma_multiply(opacity));
    word.transform(TSTransform::new(field.center().to_vec2(), scale));
    painter.add(word);
    Rect::from_center_size(field.center(), Vec2::splat(2.0 * radius))
}
