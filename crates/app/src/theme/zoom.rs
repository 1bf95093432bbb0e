//! How large everything is drawn: by the window's size, and by the user's wish.

use eframe::egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
use eframe::egui::{Button, Context, Ui, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::named;
use crate::language::t;

/// The window that screens are laid out for, and the smallest that they work in.
const USUAL: Vec2 = vec2(1280.0, 720.0);
const SMALLEST: Vec2 = vec2(640.0, 420.0);
/// The percentages that the user steps through.
const STEPS: [u16; 11] = [50, 67, 75, 90, 100, 110, 125, 150, 175, 200, 250];

/// The user's own factor, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zoom(u16);

impl Default for Zoom {
    fn default() -> Self {
        Self(100)
    }
}

/// The window's size at a zoom of 1. In whole pixels it is the same at every zoom, so that none can lead to another.
fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.pixels_per_point()).round()
        / ctx.native_pixels_per_point().unwrap_or(1.0)
}

impl Zoom {
    /// The whole factor for a window of this size.
    fn factor(self, window: Vec2) -> f32 {
        // In steps, so that dragging the window's corner does not draw the fonts anew for each pixel.
        let times = |size: Vec2, steps: f32| (((window / size).min_elem() * steps).floor() / steps).max(1.0);
        let own = f32::from(self.0.clamp(STEPS[0], STEPS[STEPS.len() - 1])) / 100.0;
        (times(USUAL, 8.0).min(4.0) * own).min(times(SMALLEST, 16.0))
    }

    /// There is none if it would not show in this window.
    fn larger(self, window: Vec2) -> Option<Self> {
        STEPS.into_iter().map(Self).find(|step| step.factor(window) > self.factor(window))
    }

    fn smaller(self, window: Vec2) -> Option<Self> {
        STEPS.into_iter().map(Self).rfind(|step| step.factor(window) < self.factor(window))
    }

    /// Its row in the settings dialog.
    pub fn setting(&mut self, ui: &mut Ui) {
        let window = window_size(ui.ctx());
        let steps = [("−", "zoom out", self.smaller(window)), ("+", "zoom in", self.larger(window))];
        ui.horizontal(|ui| {
            ui.label(t("Size of text and panels"));
            for (sign, name, step) in steps {
                let response = named(ui.add_enabled(step.is_some(), Button::new(sign)), name);
                *self = step.filter(|_| response.clicked()).unwrap_or(*self);
            }
            ui.label(format!("{}%", self.0));
        });
    }
}

/// Screens grow with a larger window. Ctrl with plus, minus or 0 changes the user's factor on top of that.
pub fn grow_with_window(ctx: &Context, zoom: &mut Zoom) {
    let (window, pressed) = (window_size(ctx), |keys| ctx.input_mut(|input| input.consume_shortcut(&keys)));
    if pressed(ZOOM_RESET) {
        *zoom = Zoom::default();
    } else if pressed(ZOOM_IN) || pressed(ZOOM_IN_SECONDARY) {
        *zoom = zoom.larger(window).unwrap_or(*zoom);
    } else if pressed(ZOOM_OUT) {
        *zoom = zoom.smaller(window).unwrap_or(*zoom);
    }
    ctx.set_zoom_factor(zoom.factor(window));
}
