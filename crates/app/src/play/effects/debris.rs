//! What flies from a clear. Each bit's place is a formula of the time, so any frame can be drawn by itself.

use std::f32::consts::TAU;

use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Vec2, vec2};
use minoforge_engine::{Cell, Position, Random};
use minoforge_rules::Point;

use super::{ink, progress};
use crate::draw::{FieldView, Palette, Tiles};
use crate::theme;

/// The seconds that the longest-lived shard flies for.
pub(super) const LONGEST: f64 = 0.9;
/// The most cleared cells that are drawn as they go.
pub(super) const CELLS: usize = 600;
/// The most shards in the air, and the most from one clear.
const SHARDS: usize = 480;
const BURST: usize = 240;
const RING: f64 = 0.4;
/// In cells a second, each second.
const GRAVITY: f32 = 30.0;
/// The least points that shards take a cell to be, so that they show on the largest field.
const SMALLEST_CELL: f32 = 12.0;

#[derive(Default)]
pub(super) struct Debris {
    pops: Vec<Pop>,
    shards: Vec<Shard>,
    ring: Option<Ring>,
}

/// A cleared cell, which lights up and shrinks away.
struct Pop {
    at: Point,
    cell: Cell,
    start: f64,
    length: f64,
}

/// Measured in cells, upward from the field's bottom left corner.
struct Shard {
    from: Vec2,
    speed: Vec2,
    size: f32,
    /// In radians over its life.
    tumble: f32,
    cell: Cell,
    start: f64,
    length: f64,
}

struct Ring {
    centre: Vec2,
    /// In cells.
    reach: f32,
    color: Color32,
    start: f64,
}

/// Luck that is the same whenever this moment of the game is shown.
struct Dice(Random);

impl Dice {
    fn of(game: &Position) -> Self {
        Self(Random::new((game.frame() + game.lines()) as u64, "debris"))
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.below(1 << 16) as f32 / 65536.0
    }
}

/// At most this many of the items, evenly spread.
pub(super) fn sample<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> {
    spread(items, most.min(items.len()))
}

/// Exactly this many of the items, evenly spread, with repeats if there are fewer. None if there are none.
fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    (0..count).filter_map(move |index| items.get(index * items.len() / count))
}

fn middle(at: Point) -> Vec2 {
    vec2(at.x as f32 + 0.5, at.y as f32 + 0.5)
}

fn centre(cells: &[(Point, Cell)]) -> Vec2 {
    cells.iter().fold(Vec2::ZERO, |sum, cell| sum + middle(cell.0)) / cells.len().max(1) as f32
}

impl Debris {
    /// The cells go one after another, away from column `from`, within a clear delay of `seconds` if it is long enough.
    pub fn pop(&mut self, cells: &[(Point, Cell)], from: i32, seconds: f64, now: f64) {
        let whole = seconds.clamp(0.18, 0.45);
        let furthest = cells.iter().map(|cell| cell.0.x.abs_diff(from)).fold(1, u32::max);
        let pops = sample(cells, CELLS).map(|&(at, cell)| {
            let wait = 0.35 * whole * f64::from(at.x.abs_diff(from)) / f64::from(furthest);
            Pop { at, cell, start: now + wait, length: 0.65 * whole }
        });
        self.pops = pops.collect();
    }

    /// With a force from 0 to 1.
    pub fn burst(&mut self, cells: &[(Point, Cell)], force: f32, game: &Position, now: f64) {
        let count = (cells.len() as f32 * (1.2 + 2.0 * force)).max(12.0 + 40.0 * force) as usize;
        let (mut dice, centre, pace) = (Dice::of(game), centre(cells), 3.0 + 7.0 * force);
        let shards = spread(cells, count.min(BURST)).map(|&(at, cell)| {
            let way = Vec2::angled(dice.between(0.0, TAU)) + (middle(at) - centre).normalized() * 0.3;
            Shard {
                from: middle(at) + vec2(dice.between(-0.4, 0.4), dice.between(-0.4, 0.4)),
                speed: (way * dice.between(0.2, 0.8) + vec2(0.0, 1.0)) * pace,
                size: dice.between(0.2, 0.34 + 0.16 * force),
                tumble: dice.between(-8.0, 8.0),
                cell,
                start: now,
                length: f64::from(dice.between(0.7, 1.0) * (0.4 + 0.4 * force)),
            }
        });
        self.throw(shards, now);
    }

    /// For a perfect clear: a fountain of its cells' colours over the empty field.
    pub fn celebrate(&mut self, cells: &[(Point, Cell)], game: &Position, now: f64) {
        let (mut dice, grid) = (Dice::of(game), &game.rules().grid);
        let field = vec2(grid.width as f32, grid.height as f32);
        let leap = (2.0 * GRAVITY * field.y.min(20.0) * 0.8).sqrt();
        let shards = spread(cells, BURST / 3).map(|&(_, cell)| Shard {
            from: vec2(dice.between(0.0, field.x), 0.0),
            speed: vec2(dice.between(-2.0, 2.0), dice.between(0.5, 1.0) * leap),
            size: dice.between(0.3, 0.5),
            tumble: dice.between(-12.0, 12.0),
            cell,
            start: now,
            length: LONGEST,
        });
        self.throw(shards, now);
        self.ring =
            Some(Ring { centre: field / 2.0, reach: field.length() / 2.0, color: theme::GOOD, start: now });
    }

    /// A ring that spreads from a piece, unless this step has made one already.
    pub fn ring(&mut self, piece: &[(Point, Cell)], reach: f32, color: Color32, now: f64) {
        if self.ring.as_ref().is_none_or(|ring| ring.start != now) {
            self.ring = Some(Ring { centre: centre(piece), reach, color, start: now });
        }
    }

    fn throw(&mut self, shards: impl Iterator<Item = Shard>, now: f64) {
        self.shards.retain(|shard| now - shard.start < shard.length);
        self.shards.extend(shards);
        self.shards.drain(..self.shards.len().saturating_sub(SHARDS));
    }

    pub fn paint(&self, painter: &Painter, view: &FieldView, palette: Palette<'_>) {
        let painted = [
            self.paint_pops(painter, view, palette),
            self.paint_ring(painter, view).is_some(),
            self.paint_shards(painter, view, palette),
        ];
        if painted.contains(&true) {
            painter.ctx().request_repaint();
        }
    }

    fn paint_pops(&self, painter: &Painter, view: &FieldView, palette: Palette<'_>) -> bool {
        let (now, mut tiles) = (painter.ctx().time(), None);
        for pop in &self.pops {
            let Some(done) = progress(pop.start, now, pop.length) else { continue };
            let rect = view.at(pop.at.x, pop.at.y).shrink(view.cell / 2.0 * done * done);
            let ink = ink(palette, pop.cell).lit(0.3 + 0.3 * done);
            tiles.get_or_insert_with(|| Tiles::new(painter, palette.rules)).cell(rect, ink, 1.0);
        }
        let Some(tiles) = tiles else { return false };
        tiles.paint(painter);
        true
    }

    fn paint_ring(&self, painter: &Painter, view: &FieldView) -> Option<()> {
        let ring = self.ring.as_ref()?;
        let done = progress(ring.start, painter.ctx().time(), RING)?;
        let stroke =
            (view.cell.max(SMALLEST_CELL) * 0.25 * (1.0 - done), ring.color.gamma_multiply(1.0 - done));
        let radius = view.cell * (1.0 + (ring.reach - 1.0) * cubic_out(done));
        painter.with_clip_rect(view.rect).circle_stroke(on_screen(view, ring.centre), radius, stroke);
        Some(())
    }

    fn paint_shards(&self, painter: &Painter, view: &FieldView, palette: Palette<'_>) -> bool {
        let (now, mut mesh, unit) = (painter.ctx().time(), Mesh::default(), view.cell.max(SMALLEST_CELL));
        for shard in &self.shards {
            let Some(done) = progress(shard.start, now, shard.length) else { continue };
            let age = done * shard.length as f32;
            let flown = shard.speed * age - vec2(0.0, GRAVITY / 2.0 * age * age);
            let at = on_screen(view, shard.from) + vec2(flown.x, -flown.y) * unit;
            // They shrink and do not fade, and so keep to the colours that a GIF's palette has.
            let grown = (0.3 + age * 10.0).min(1.0 - done * done);
            let arm = Vec2::angled(shard.tumble * done) * shard.size * unit * 0.7 * grown;
            let (first, color) = (mesh.vertices.len() as u32, ink(palette, shard.cell).color);
            for corner in [arm, arm.rot90(), -arm, -arm.rot90()] {
                mesh.colored_vertex(at + corner, color);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first, first + 2, first + 3);
        }
        let has_any = !mesh.is_empty();
        if has_any {
            painter.add(mesh);
        }
        has_any
    }
}

fn on_screen(view: &FieldView, place: Vec2) -> Pos2 {
    view.rect.left_bottom() + vec2(place.x, -place.y) * view.cell
}
