//! Cells in a game's style, gathered into one mesh, and the glyphs on them.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{Color32, FontId, Galley, Mesh, Painter, Rect, Shape, Vec2, vec2};
use minoforge_rules::settings::{CellStyle, Join};
use minoforge_rules::{Ruleset, Shade, Tile};

use super::joins::{Around, neighbours};
use super::round::{self, Body};
use super::stamps::Stamp;
use super::{Ink, square};
use crate::theme;

/// The side, in pixels, below which a cell has no room for a style, a pattern or a glyph.
pub(super) const DETAILED: f32 = 7.0;
/// The side below which it has none for a face or a shine.
const EXPRESSIVE: f32 = 13.0;

/// Cells waiting to be painted. Those that are added one after another flow together, as the look says.
pub struct Tiles {
    mesh: Mesh,
    style: CellStyle,
    join: Join,
    faces: bool,
    bevel: i32,
    pictures: Vec<Tile>,
    /// The colour of a line around the cells.
    rim: Option<Color32>,
    /// Points a physical pixel.
    pixel: f32,
    /// The last flat tile, which an equal one beside it can lengthen.
    last: Option<(Rect, Color32)>,
    /// Cells whose neighbours are not yet known.
    waiting: Vec<(Rect, Ink, Presence)>,
    /// Each with the square that it fills.
    glyphs: Vec<(char, Rect, Color32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    /// With this opacity.
    Solid(f32),
    Ghost,
}

impl Tiles {
    pub fn new(painter: &Painter, rules: &Ruleset) -> Self {
        let look = &rules.look;
        let is_pixel = look.cells == CellStyle::Pixel;
        Self {
            mesh: Mesh::default(),
            style: look.cells,
            join: if is_pixel { Join::Never } else { look.join },
            faces: look.faces && !is_pixel,
            bevel: look.bevel,
            pictures: if is_pixel { look.tiles.clone() } else { Vec::new() },
            rim: None,
            pixel: 1.0 / painter.pixels_per_point(),
            last: None,
            waiting: Vec::new(),
            glyphs: Vec::new(),
        }
    }

    /// For locked cells, around which the look may draw a line.
    pub fn of_stack(painter: &Painter, rules: &Ruleset) -> Self {
        Self { rim: rules.look.outline.map(theme::color), ..Self::new(painter, rules) }
    }

    pub fn flat(&mut self, rect: Rect, color: Color32) {
        self.settle();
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
        if rect.width() >= DETAILED * self.pixel - 1e-3 {
            return self.add(rect, ink, Presence::Solid(opacity));
        }
        // A darker shade is all that can tell it from the plain cells of its colour.
        let is_special = ink.is_round || ink.glyph.is_some();
        let is_as_it_is = !is_special && opacity >= 1.0;
        self.flat(
            rect,
            if is_as_it_is {
                ink.color
            } else {
                ink.shifted(-60 * i32::from(is_special)).gamma_multiply(opacity)
            },
        );
    }

    /// Where a cell would land.
    pub fn ghost(&mut self, rect: Rect, ink: Ink) {
        self.add(rect, ink, Presence::Ghost);
    }

    fn add(&mut self, rect: Rect, ink: Ink, presence: Presence) {
        if self.join == Join::Never && self.rim.is_none() {
            return self.draw(rect, ink, presence, Around::default());
        }
        if self
            .waiting
            .last()
            .is_some_and(|last| (last.2 == Presence::Ghost) != (presence == Presence::Ghost))
        {
            self.settle();
        }
        self.waiting.push((rect, ink, presence));
    }

    /// Draws the cells that wait, now that their neighbours are known.
    #[inline]
    fn settle(&mut self) {
        if !self.waiting.is_empty() {
            self.draw_waiting();
        }
    }

    fn draw_waiting(&mut self) {
        let cells = std::mem::take(&mut self.waiting);
        let bond = |ink: Ink| if self.join == Join::Never { 0 } else { ink.bond };
        let joined = neighbours(cells.iter().map(|&(rect, ink, _)| (rect, bond(ink))));
        for (&(rect, ink, presence), around) in cells.iter().zip(joined) {
            self.draw(rect, ink, presence, around);
        }
        let Some(rim) = self.rim else { return };
        for (&(rect, _, presence), around) in
            cells.iter().zip(neighbours(cells.iter().map(|cell| (cell.0, 1))))
        {
            if let Presence::Solid(opacity) = presence {
                let width = self.share(rect, 16.0);
                square::border(&mut self.mesh, rect, around, width, rim.gamma_multiply(opacity));
            }
        }
    }

    /// One of so many parts of a cell's side, in whole pixels and at least one.
    fn share(&self, rect: Rect, parts: f32) -> f32 {
        (rect.width() / self.pixel / parts).round().max(1.0) * self.pixel
    }

    fn body(&self, ink: Ink, around: Around) -> Body {
        match self.join {
            // Between spikes there is no room for both a pattern and a glyph.
            _ if ink.is_round && (ink.pattern == 0 || ink.glyph.is_none()) => Body::Burr,
            Join::Pieces => Body::Capsule(around),
            _ => Body::Drop(around),
        }
    }

    fn draw(&mut self, rect: Rect, ink: Ink, presence: Presence, around: Around) {
        match presence {
            Presence::Solid(opacity) => self.draw_solid(rect, ink, opacity, around),
            Presence::Ghost if self.style == CellStyle::Pixel => self.draw_solid(rect, ink, 0.33, around),
            Presence::Ghost => self.draw_ghost(rect, ink, around),
        }
    }

    fn draw_solid(&mut self, rect: Rect, ink: Ink, opacity: f32, around: Around) {
        let (bevel, pixel, body) = (self.bevel, self.pixel, self.body(ink, around));
        let shade = |by: i32| ink.shifted(by).gamma_multiply(opacity);
        let tone = |shade: Shade| ink.shaded(shade, bevel).gamma_multiply(opacity);
        let (edge, thin) = (self.share(rect, 8.0), self.share(rect, 24.0));
        // A pattern or a glyph has a meaning, so art makes way for it.
        let is_bare = ink.pattern == 0 && ink.glyph.is_none();
        let is_roomy = rect.width() >= EXPRESSIVE * pixel;
        let picture = ink
            .sort
            .map_or(self.pictures.len().wrapping_sub(1), usize::from)
            .checked_rem(self.pictures.len());
        let picture = picture
            .map(|index| &self.pictures[index])
            .filter(|tile| is_bare && rect.width() / pixel + 0.5 >= tile.size().0.max(tile.size().1) as f32);
        let mut face =
            (self.faces && is_roomy && is_bare).then(|| (ink.sort, [Shade::White, Shade::Black].map(tone)));
        let mesh = &mut self.mesh;
        match (self.style, picture) {
            (CellStyle::Round, _) => {
                let shine = (is_roomy && is_bare).then(|| ink.lit(0.6).color.gamma_multiply(opacity));
                Stamp { body, colors: [0, -2 * bevel].map(shade), shine, face: face.take() }
                    .paint(mesh, rect, pixel);
            }
            _ if ink.is_round => round::disc(mesh, rect, pixel, shade(0)),
            (_, Some(tile)) => square::pixels(mesh, rect, tile, pixel, tone),
            (CellStyle::Flat | CellStyle::Pixel, None) => square::slab(mesh, rect, around, thin, shade(0)),
            (CellStyle::Glossy, None) => {
                let (face, edges) = (around.inset(rect, 2.0 * thin), [shade(2 * bevel), shade(-2 * bevel)]);
                square::edges(mesh, rect, face, edges);
                // Bands would cut a shape of several rows into stripes.
                let [top, bottom] = [-1, 1].map(|y| if around.has(0, y) { 0 } else { bevel });
                square::bands(mesh, face, [top, top / 2, 0, -bottom * 2 / 3].map(shade));
                square::nooks(mesh, rect, around, 2.0 * thin, edges);
            }
            (CellStyle::Bevelled, None) => {
                let (face, edges) = (around.inset(rect, edge), [shade(bevel), shade(-bevel)]);
                square::edges(mesh, rect, face, edges);
                mesh.add_colored_rect(face, shade(0));
                square::nooks(mesh, rect, around, edge, edges);
            }
        }
        if !is_bare {
            let is_dark = ink.color.intensity() < 0.25;
            self.decorate(rect.shrink(edge), ink, [110, 170].map(|by| shade(if is_dark { by } else { -by })));
        } else if let Some((sort, colors)) = face {
            round::face(mesh, rect, pixel, sort, colors);
        }
    }

    fn draw_ghost(&mut self, rect: Rect, ink: Ink, around: Around) {
        let [fill, line, marks] = [0.14, 0.6, 0.45].map(|opacity| ink.color.gamma_multiply(opacity));
        let (is_detailed, width) = (rect.width() / self.pixel >= DETAILED, self.share(rect, 12.0));
        if self.style == CellStyle::Round && is_detailed {
            self.body(ink, around).paint(&mut self.mesh, rect, self.pixel, [fill, line]);
        } else {
            self.mesh.add_colored_rect(rect, fill);
            square::border(&mut self.mesh, rect, around, width, line);
        }
        if is_detailed {
            self.decorate(rect.shrink(rect.width() / 8.0), ink, [marks; 2]);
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
        self.settle();
        let width = self.share(rect, 12.0);
        square::border(&mut self.mesh, rect, Around::default(), width, color);
    }

    pub fn paint(mut self, painter: &Painter) {
        self.settle();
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
