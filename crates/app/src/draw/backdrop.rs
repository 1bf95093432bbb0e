//! What is behind the field. It is still, and has few colours, so that it costs a GIF little.

use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::{Color32, Id, Mesh, Painter, Pos2, Rect, Shape, Vec2, pos2, vec2};
use minoforge_rules::settings::Backdrop;

use super::joins::neighbours;
use super::{Palette, round, square};
use crate::theme;

/// Fills `rect` with the backdrop of the palette's game and level.
pub fn backdrop(painter: &Painter, rect: Rect, palette: Palette<'_>) {
    if !rect.is_finite() || rect.size().min_elem() < 1.0 {
        return;
    }
    let colors = palette.rules.look.backdrop_palette(palette.levels_up());
    let ground = colors.first().map_or(theme::BACKDROP, |&color| theme::color(color));
    let accent =
        colors.get(1).map_or(ground.lerp_to_gamma(Color32::WHITE, 0.2), |&color| theme::color(color));
    let pixel = 1.0 / painter.pixels_per_point();
    let wall = Wall { pattern: palette.rules.look.backdrop, rect, ground, accent, pixel };
    let (id, ctx) = (Id::unique("backdrop"), painter.ctx());
    let kept = ctx.data(|data| data.get_temp::<(Wall, Arc<Mesh>)>(id)).filter(|kept| kept.0 == wall);
    let (_, mesh) = kept.unwrap_or_else(|| {
        let made = (wall, Arc::new(wall.mesh()));
        ctx.data_mut(|data| data.insert_temp(id, made.clone()));
        made
    });
    painter.with_clip_rect(rect).add(Shape::Mesh(mesh));
}

/// All that decides a backdrop.
#[derive(Clone, Copy, PartialEq)]
struct Wall {
    pattern: Backdrop,
    rect: Rect,
    ground: Color32,
    accent: Color32,
    pixel: f32,
}

/// A number from 0 to 1 that looks random, and is always the same for the same place and purpose.
fn chance((x, y): (i32, i32), purpose: u32) -> f32 {
    let mut bits =
        (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77) ^ purpose << 20;
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_add(1).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

impl Wall {
    fn mesh(&self) -> Mesh {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(self.rect, self.ground);
        match self.pattern {
            Backdrop::Drift => self.drift(&mut mesh),
            Backdrop::Blocks => self.blocks(&mut mesh),
            Backdrop::Bricks => self.bricks(&mut mesh),
            Backdrop::Rays => self.rays(&mut mesh),
            Backdrop::Bubbles => self.bubbles(&mut mesh),
            Backdrop::Chequered => self.chequers(&mut mesh),
            Backdrop::Stars => self.stars(&mut mesh),
            Backdrop::None => {}
        }
        mesh
    }

    /// This share of the way from the ground's colour to the pattern's.
    fn tone(&self, share: f32) -> Color32 {
        self.ground.lerp_to_gamma(self.accent, share)
    }

    /// Squares that cover it, about this many to its height, counted from the middle.
    fn places(&self, rows: f32) -> impl Iterator<Item = ((i32, i32), Rect)> + Clone + use<> {
        let length = self.rect.height().max(self.rect.width() / 3.0);
        let side = (length / rows / self.pixel).round().max(4.0) * self.pixel;
        let middle = (self.rect.center() / self.pixel).round() * self.pixel;
        let [across, down] = [self.rect.width(), self.rect.height()].map(|all| (all / side / 2.0) as i32 + 2);
        let place = move |x: i32, y: i32| {
            ((x, y), Rect::from_min_size(middle + vec2(x as f32, y as f32) * side, Vec2::splat(side)))
        };
        (-down..down).flat_map(move |y| (-across..across).map(move |x| place(x, y)))
    }

    /// Rings of light that reach to the corners, cut into spokes. `share` gives the tone of a ring and a spoke.
    fn rings(&self, mesh: &mut Mesh, middle: Pos2, rings: u8, share: impl Fn(f32, u8) -> f32) {
        const SPOKES: u8 = 72;
        let reach = (self.rect.size() / 2.0 + (middle - self.rect.center()).abs()).length() * 1.01;
        let at = |ring: u8, spoke: u8| {
            let way = Vec2::angled(TAU * f32::from(spoke % SPOKES) / f32::from(SPOKES));
            middle + way * reach * f32::from(ring) / f32::from(rings)
        };
        for (ring, spoke) in (0..rings).flat_map(|ring| (0..SPOKES).map(move |spoke| (ring, spoke))) {
            let corners =
                [at(ring, spoke), at(ring + 1, spoke), at(ring + 1, spoke + 1), at(ring, spoke + 1)];
            square::polygon(
                mesh,
                &corners,
                self.tone(share(1.0 - f32::from(ring) / f32::from(rings), spoke)),
            );
        }
    }

    fn drift(&self, mesh: &mut Mesh) {
        self.rings(mesh, self.rect.center_bottom(), 12, |light, _| 0.5 * light * light);
        for (place, room) in self.places(5.0).filter(|(place, _)| chance(*place, 0) < 0.62) {
            let middle = room.lerp_inside(vec2(chance(place, 1), chance(place, 2)) * 0.4 + Vec2::splat(0.3));
            let (radius, turn) = (room.width() * (0.08 + 0.3 * chance(place, 3).powi(2)), chance(place, 4));
            let corners = [0.0, 1.0, 2.0, 3.0]
                .map(|corner| middle + Vec2::angled((corner + turn) * TAU / 4.0) * radius);
            square::polygon(mesh, &corners, self.accent.gamma_multiply(0.16));
        }
    }

    /// Each square takes the piece of the one above it or to its left, while that has room, or starts another.
    fn blocks(&self, mesh: &mut Mesh) {
        let places: Vec<_> = self.places(20.0).collect();
        let width = places.iter().take_while(|place| place.0.1 == places[0].0.1).count();
        let (mut pieces, mut sizes) = (Vec::<usize>::new(), Vec::<u8>::new());
        for (index, &(place, _)) in places.iter().enumerate() {
            let left = (index % width > 0 && chance(place, 0) < 0.7).then(|| index - 1);
            let beside = [index.checked_sub(width), left].into_iter().flatten();
            let piece =
                beside.map(|other| pieces[other]).find(|&piece| sizes[piece] < 4).unwrap_or(sizes.len());
            sizes.resize(sizes.len().max(piece + 1), 0);
            sizes[piece] += 1;
            pieces.push(piece);
        }
        let bonds = places.iter().zip(&pieces).map(|(place, &piece)| (place.1, piece as u32 + 1));
        let shades = [self.accent.lerp_to_gamma(Color32::WHITE, 0.14), self.ground];
        mesh.add_colored_rect(self.rect, self.tone(0.8));
        for (&(_, rect), around) in places.iter().zip(neighbours(bonds)) {
            let edge = (rect.width() / self.pixel / 12.0).ceil() * self.pixel;
            square::edges(mesh, rect, around.inset(rect, edge), shades);
            square::nooks(mesh, rect, around, edge, shades);
        }
    }

    fn bricks(&self, mesh: &mut Mesh) {
        for (place, room) in self.places(22.0).filter(|((x, y), _)| (x + y) % 2 == 0) {
            let joint = (room.width() / self.pixel / 10.0).ceil() * self.pixel;
            let brick = Rect::from_min_size(room.min, room.size() * vec2(2.0, 1.0) - Vec2::splat(joint));
            mesh.add_colored_rect(brick, self.tone(0.5 + 0.14 * (3.0 * chance(place, 0)).floor()));
            mesh.add_colored_rect(brick.with_max_y(brick.top() + joint), self.accent);
        }
    }

    fn rays(&self, mesh: &mut Mesh) {
        self.rings(mesh, self.rect.center(), 8, |light, spoke| {
            light * if spoke / 2 % 2 == 0 { 0.9 } else { 0.55 }
        });
    }

    fn bubbles(&self, mesh: &mut Mesh) {
        const STEPS: u8 = 64;
        let Self { rect, pixel, .. } = *self;
        for (level, waves, share) in [(0.42, 1.1, 0.14), (0.62, 1.7, 0.3), (0.82, 2.4, 0.5)] {
            let crest = |step: u8| {
                let along = f32::from(step) / f32::from(STEPS);
                rect.lerp_inside(vec2(along, level + 0.05 * ((along + level) * waves * TAU).sin()))
            };
            for (from, to) in (0..STEPS).map(|step| (crest(step), crest(step + 1))) {
                let corners = [from, to, pos2(to.x, rect.bottom()), pos2(from.x, rect.bottom())];
                square::polygon(mesh, &corners, self.tone(share));
            }
        }
        for (place, room) in self.places(6.0).filter(|(place, _)| chance(*place, 0) < 0.5) {
            let middle = room.lerp_inside(vec2(chance(place, 1), chance(place, 2)) * 0.4 + Vec2::splat(0.3));
            let size = room.size() * (0.15 + 0.45 * chance(place, 3));
            round::disc(mesh, Rect::from_center_size(middle, size), pixel, Color32::from_white_alpha(12));
            let shine = Rect::from_center_size(middle - size * 0.22, size * 0.2);
            round::disc(mesh, shine, pixel, Color32::from_white_alpha(30));
        }
    }

    fn chequers(&self, mesh: &mut Mesh) {
        for (_, room) in self.places(18.0).filter(|((x, y), _)| (x + y) % 2 == 0) {
            mesh.add_colored_rect(room, self.tone(0.7));
        }
    }

    fn stars(&self, mesh: &mut Mesh) {
        self.rings(mesh, self.rect.center_bottom(), 12, |light, _| 0.7 * light * light);
        for (place, room) in self.places(12.0).filter(|(place, _)| chance(*place, 0) < 0.6) {
            let size = (3.0 * chance(place, 3).powi(3)).floor();
            let middle = room.lerp_inside(vec2(chance(place, 1), chance(place, 2)));
            let star =
                Rect::from_center_size(middle, Vec2::splat(room.width() * (size + 2.0) / 40.0 + self.pixel));
            round::disc(
                mesh,
                star,
                self.pixel,
                self.accent.lerp_to_gamma(Color32::WHITE, 0.25 + 0.25 * size),
            );
        }
    }
}
