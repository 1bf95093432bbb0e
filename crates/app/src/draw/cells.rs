//! Bevelled cells, gathered into one mesh, and the glyphs on them.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::{Color32, FontId, Galley, Mesh, Painter, Rect, Shape, Vec2, pos2, vec2};
use minoforge_rules::Ruleset;

use super::Ink;

/// The side, in pixels, below which a cell has no room for a bevel, a pattern or a glyph.
const DETAILED: f32 = 7.0;
/// The corners of a round cell.
const CORNERS: u32 = 24;

/// Cells waiting to be painted.
pub struct Tiles {
    mesh: Mesh,
    bevel: i32,
    /// Points a physical pixel.
    pixel: f32,
    /// The last flat tile, which an equal one beside it can lengthen.
    last: Option<(Rect, Color32)>,
    /// Each with the square that it fills.
    glyphs: Vec<(char, Rect, Color32)>,
}

impl Tiles {
    pub fn new(painter: &Painter, rules: &Ruleset) -> Self {
        Self {
            mesh: Mesh::default(),
            bevel: rules.look.bevel,
            pixel: 1.0 / painter.pixels_per_point(),
            last: None,
            glyphs: Vec::new(),
        }
    }

    pub fn flat(&mut self, rect: Rect, color: Color32) {
        match &mut self.last {
            Some((last, same)) if *same == color && last.right_top() == rect.min => last.max = rect.max,
            last => {
                if let Some((rect, color)) = last.replace((rect, color)) {
                    self.mesh.add_colored_rect(rect, color);
                }
            }
        }
    }

    pub fn cell(&mut self, rect: Rect, ink: Ink, opacity: f32) {
        let shade = |by: i32| {
            let [r, g, b, _] =
                ink.color.to_array().map(|channel| (i32::from(channel) + by).clamp(0, 255) as u8);
            Color32::from_rgb(r, g, b).gamma_multiply(opacity)
        };
        let pixels = rect.width() / self.pixel;
        if pixels < DETAILED {
            // A darker shade is all that can tell it from the plain cells of its colour.
            let is_special = ink.is_round || ink.glyph.is_some();
            let is_as_it_is = !is_special && opacity >= 1.0;
            return self.flat(rect, if is_as_it_is { ink.color } else { shade(-60 * i32::from(is_special)) });
        }
        let face = rect.shrink((pixels / 8.0).round() * self.pixel);
        if ink.is_round {
            self.disc(rect, shade(0));
        } else {
            self.edges(rect, face, [shade(self.bevel), shade(-self.bevel)]);
            self.mesh.add_colored_rect(face, shade(0));
        }
        let is_dark = ink.color.intensity() < 0.25;
        self.decorate(face, ink, [110, 170].map(|by| shade(if is_dark { by } else { -by })));
    }

    /// Where a cell would land.
    pub fn ghost(&mut self, rect: Rect, ink: Ink) {
        self.mesh.add_colored_rect(rect, ink.color.gamma_multiply(0.14));
        self.outline(rect, ink.color.gamma_multiply(0.6));
        if rect.width() / self.pixel >= DETAILED {
            self.decorate(rect.shrink(rect.width() / 8.0), ink, [ink.color.gamma_multiply(0.45); 2]);
        }
    }

    fn edges(&mut self, rect: Rect, face: Rect, [light, dark]: [Color32; 2]) {
        for (color, corner, inner) in [(light, rect.min, face.min), (dark, rect.max, face.max)] {
            let first = self.mesh.vertices.len() as u32;
            for at in
                [rect.left_bottom(), face.left_bottom(), corner, inner, rect.right_top(), face.right_top()]
            {
                self.mesh.colored_vertex(at, color);
            }
            for index in first..first + 4 {
                self.mesh.add_triangle(index, index + 1, index + 2);
            }
        }
    }

    /// Its rim fades over a pixel, since nothing smooths a mesh's edges.
    fn disc(&mut self, rect: Rect, color: Color32) {
        let (first, radius) = (self.mesh.vertices.len() as u32, rect.width() / 2.0);
        let corners = if radius < 8.0 * self.pixel { CORNERS / 3 } else { CORNERS };
        for corner in 0..corners {
            let way = Vec2::angled(TAU * corner as f32 / corners as f32);
            self.mesh.colored_vertex(rect.center() + way * (radius - self.pixel), color);
            self.mesh.colored_vertex(rect.center() + way * radius, Color32::TRANSPARENT);
            let (inner, next) = (first + 2 * corner, first + 2 * ((corner + 1) % corners));
            self.mesh.add_triangle(first, inner, next);
            self.mesh.add_triangle(inner, inner + 1, next);
            self.mesh.add_triangle(inner + 1, next + 1, next);
        }
    }

    /// A cell with both a pattern and a glyph has them in opposite corners.
    fn decorate(&mut self, face: Rect, ink: Ink, [for_pattern, for_glyph]: [Color32; 2]) {
        let part = |from: f32, to: f32| {
            Rect::from_min_max(face.lerp_inside(Vec2::splat(from)), face.lerp_inside(Vec2::splat(to)))
        };
        let marks = if ink.glyph.is_some() { part(0.55, 0.95) } else { part(0.125, 0.875) };
        let side = marks.width() / 3.0;
        for bit in (0..9).filter(|bit| ink.pattern >> bit & 1 == 1) {
            let corner = marks.min + vec2((bit % 3) as f32, (bit / 3) as f32) * side;
            self.mesh.add_colored_rect(Rect::from_min_size(corner, vec2(side, side)), for_pattern);
        }
        if let Some(glyph) = ink.glyph {
            let room = if ink.pattern == 0 { part(0.04, 0.96) } else { part(0.02, 0.64) };
            self.glyphs.push((glyph, room, for_glyph));
        }
    }

    pub fn outline(&mut self, rect: Rect, color: Color32) {
        let inner = rect.shrink((rect.width() / self.pixel / 12.0).round().max(1.0) * self.pixel);
        let sides = [
            (rect.min, pos2(rect.max.x, inner.min.y)),
            (pos2(rect.min.x, inner.max.y), rect.max),
            (pos2(rect.min.x, inner.min.y), inner.left_bottom()),
            (inner.right_top(), pos2(rect.max.x, inner.max.y)),
        ];
        for (min, max) in sides {
            self.mesh.add_colored_rect(Rect::from_min_max(min, max), color);
        }
    }

    pub fn paint(mut self, painter: &Painter) {
        if let Some((rect, color)) = self.last {
            self.mesh.add_colored_rect(rect, color);
        }
        painter.add(self.mesh);
        let mut galleys = HashMap::new();
        let shapes: Vec<_> = (self.glyphs.into_iter())
            .map(|(glyph, room, color)| {
                // Whole pixels, so that a shrinking cell does not fill the font's atlas with sizes.
                let pixels = (room.width() / self.pixel).round() as u32;
                let galley = galleys
                    .entry((glyph, pixels))
                    .or_insert_with(|| fitted(painter, glyph, pixels as f32 * self.pixel));
                Shape::galley(room.center() - galley.mesh_bounds.center().to_vec2(), galley.clone(), color)
            })
            .collect();
        painter.extend(shapes);
    }
}

/// A glyph whose ink is about `side` across. Small ones, such as a dot, stay small.
fn fitted(painter: &Painter, glyph: char, side: f32) -> Arc<Galley> {
    let layout = |size: f32| {
        let font = FontId::proportional(size.round().clamp(4.0, 200.0));
        painter.layout_no_wrap(glyph.into(), font, Color32::PLACEHOLDER)
    };
    let ink = layout(side).mesh_bounds.size().max_elem().max(1.0);
    layout(side * (side / ink).min(1.5))
}
