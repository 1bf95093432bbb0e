//! The streak that a hard drop leaves.

use std::collections::BTreeMap;

use eframe::egui::{Color32, Mesh, Painter};
use minoforge_engine::{Cell, Position};
use minoforge_rules::Point;

use super::{FLASH, ink, progress};
use crate::draw::{FieldView, Palette};

/// The most that show at once.
const TRAILS: usize = 3;

#[derive(Default)]
pub(super) struct Trails(Vec<Trail>);

struct Trail {
    /// The piece's highest cell in each of its columns.
    tops: BTreeMap<i32, (i32, Cell)>,
    rows: f32,
    /// The opacity at its foot.
    strength: f32,
    start: f64,
}

impl Trails {
    /// For a piece that has fallen this many rows.
    pub fn add(&mut self, piece: &[(Point, Cell)], rows: i32, game: &Position, now: f64) {
        let mut tops = BTreeMap::new();
        for &(at, cell) in piece {
            if tops.get(&at.x).is_none_or(|&(y, _)| y < at.y) {
                tops.insert(at.x, (at.y, cell));
            }
        }
        let share = (rows as f32 / game.rules().grid.height as f32).min(1.0);
        self.0.drain(..self.0.len().saturating_sub(TRAILS - 1));
        self.0.push(Trail { tops, rows: rows as f32, strength: 0.25 + 0.3 * share, start: now });
    }

    pub fn paint(&self, painter: &Painter, view: &FieldView, palette: Palette<'_>) {
        let mut mesh = Mesh::default();
        for trail in &self.0 {
            let Some(done) = progress(trail.start, painter.ctx().time(), FLASH) else { continue };
            let left = 1.0 - done;
            for (&x, &(y, cell)) in &trail.tops {
                let foot = view.at(x, y);
                let sides = foot.x_range().shrink(view.cell * 0.4 * done);
                let top = (foot.top() - trail.rows * view.cell * left).max(view.rect.top()).min(foot.top());
                let color = ink(palette, cell).lit(0.2).color.gamma_multiply(trail.strength * left);
                let first = mesh.vertices.len() as u32;
                for (y, color) in [(foot.top(), color), (top, Color32::TRANSPARENT)] {
                    mesh.colored_vertex((sides.min, y).into(), color);
                    mesh.colored_vertex((sides.max, y).into(), color);
                }
                mesh.add_triangle(first, first + 1, first + 2);
                mesh.add_triangle(first + 1, first + 2, first + 3);
            }
        }
        if !mesh.is_empty() {
            painter.add(mesh);
            painter.ctx().request_repaint();
        }
    }
}
