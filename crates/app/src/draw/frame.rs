//! The empty field: its colour, grid lines and frame.

use eframe::egui::{Color32, Mesh, Painter, Rect, StrokeKind, Vec2, vec2};
use minoforge_rules::settings::{Border, GridLines, Look};

use super::cells::DETAILED;
use super::{FieldView, square};
use crate::theme;

/// The most points that a frame reaches outside the field.
const THICKEST: f32 = 6.0;

impl FieldView {
    /// A plain field, for diagrams.
    pub fn background(&self, painter: &Painter, color: Color32) {
        painter.rect_filled(self.rect, 0.0, color);
        self.frame(painter, Border::Thin, theme::LINE);
        self.grid_lines(painter, GridLines::Full, color);
    }

    /// The field as a game's look has it.
    pub fn ground(&self, painter: &Painter, look: &Look) {
        let color = theme::color(look.background);
        self.frame(painter, look.frame, theme::color(look.frame_color));
        painter.rect_filled(self.rect, 0.0, color);
        self.grid_lines(painter, look.grid, color);
    }

    fn frame(&self, painter: &Painter, border: Border, color: Color32) {
        let pixel = 1.0 / painter.pixels_per_point();
        // A frame is three strips wide.
        let strip =
            ((self.rect.size().max_elem() / 60.0).min(THICKEST) / 3.0 / pixel).round().max(1.0) * pixel;
        let out = |strips: f32| self.rect.expand(strips * strip);
        let [light, dark] = [Color32::WHITE, Color32::BLACK].map(|to| color.lerp_to_gamma(to, 0.5));
        let strips = match border {
            Border::None => return,
            Border::Thin => {
                painter.rect_stroke(self.rect, 2.0, (2.0, color), StrokeKind::Outside);
                return;
            }
            Border::Rounded => {
                painter.rect_filled(out(3.0), 4.0 * strip, color);
                painter.rect_filled(out(1.0), strip, dark);
                return;
            }
            Border::Twin => [[color; 2], [Color32::BLACK; 2], [light; 2]],
            Border::Raised => [[dark, light], [color; 2], [light, dark]],
        };
        let mut mesh = Mesh::default();
        for (index, colors) in strips.into_iter().enumerate() {
            square::edges(&mut mesh, out(index as f32 + 1.0), out(index as f32), colors);
        }
        painter.add(mesh);
    }

    fn grid_lines(&self, painter: &Painter, lines: GridLines, ground: Color32) {
        let ((width, height), pixel) = (self.size, 1.0 / painter.pixels_per_point());
        if self.cell < DETAILED * pixel {
            return;
        }
        let tint = |strength: u8| {
            if ground.intensity() > 0.5 {
                Color32::from_black_alpha(2 * strength)
            } else {
                Color32::from_white_alpha(strength)
            }
        };
        let mut mesh = Mesh::default();
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        match lines {
            GridLines::None => return,
            GridLines::Full | GridLines::Upright => {
                for x in 1..width {
                    let top = self.at(x, height - 1).min;
                    mesh.add_colored_rect(Rect::from_min_size(top, vec2(pixel, self.rect.height())), tint(9));
                }
                for y in (1..height).filter(|_| lines == GridLines::Full) {
                    let left = self.at(0, y).left_bottom();
                    mesh.add_colored_rect(Rect::from_min_size(left, vec2(self.rect.width(), pixel)), tint(9));
                }
            }
            GridLines::Dots => {
                for (x, y) in places.filter(|&(x, y)| x > 0 && y > 0) {
                    let dot = Rect::from_center_size(self.at(x, y).left_bottom(), Vec2::splat(2.0 * pixel));
                    mesh.add_colored_rect(dot, tint(36));
                }
            }
            GridLines::Chequered => {
                for (x, y) in places.filter(|(x, y)| (x + y) % 2 == 0) {
                    mesh.add_colored_rect(self.at(x, y), tint(6));
                }
            }
        }
        painter.add(mesh);
    }
}
