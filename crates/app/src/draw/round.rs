//! The shapes of round cells, and faces. Their rims fade over a pixel, since nothing smooths a mesh's edges.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use eframe::egui::{Color32, Mesh, Rect, Vec2, vec2};

use super::joins::Around;

const CORNERS: usize = 24;
static CIRCLE: LazyLock<[Vec2; CORNERS]> =
    LazyLock::new(|| std::array::from_fn(|corner| Vec2::angled(TAU * corner as f32 / CORNERS as f32)));

/// An ellipse that fills `rect`.
pub(super) fn disc(mesh: &mut Mesh, rect: Rect, pixel: f32, color: Color32) {
    let (first, radius) = (mesh.vertices.len() as u32, rect.size() / 2.0);
    let stride = [4.0, 10.0].iter().filter(|&&pixels| radius.x < pixels * pixel).count() + 1;
    let corners = (CORNERS / stride) as u32;
    for (corner, &way) in (0..).zip(CIRCLE.iter().step_by(stride)) {
        mesh.colored_vertex(rect.center() + way * (radius - Vec2::splat(pixel)).max(Vec2::ZERO), color);
        mesh.colored_vertex(rect.center() + way * radius, Color32::TRANSPARENT);
        let (inner, next) = (first + 2 * corner, first + 2 * ((corner + 1) % corners));
        mesh.add_triangle(first, inner, next);
        mesh.add_triangle(inner, inner + 1, next);
        mesh.add_triangle(inner + 1, next + 1, next);
    }
}

/// The outline of a round cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Body {
    /// It meets its neighbours through a narrow neck.
    Drop(Around),
    /// It meets them at its full width.
    Capsule(Around),
    Burr,
}

/// A lone cell's radius, where 1 is the side of its place.
const R: f32 = 0.93;
// Quarters of an outline, from the level axis to the upright one.
const ARC: &[[f32; 2]] =
    &[[R, 0.0], [0.9, 0.26], [0.81, 0.49], [0.67, 0.67], [0.49, 0.81], [0.26, 0.9], [0.0, R]];
const NECK: &[[f32; 2]] =
    &[[1.0, 0.0], [1.0, 0.54], [0.84, 0.57], [0.67, 0.68], [0.49, 0.81], [0.26, 0.9], [0.0, R]];
const NECKS: &[[f32; 2]] =
    &[[1.0, 0.0], [1.0, 0.54], [0.82, 0.58], [0.68, 0.68], [0.58, 0.82], [0.54, 1.0], [0.0, 1.0]];
const TUBE: &[[f32; 2]] = &[[1.0, 0.0], [1.0, R], [0.0, R]];
const ELBOW: &[[f32; 2]] = &[[1.0, 0.0], [1.0, R], [R, R], [R, 1.0], [0.0, 1.0]];
const SOLID: &[[f32; 2]] = &[[1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
const SPIKES: &[[f32; 2]] =
    &[[0.98, 0.0], [0.75, 0.2], [0.85, 0.49], [0.55, 0.55], [0.49, 0.85], [0.2, 0.75], [0.0, 0.98]];

impl Body {
    /// The quarter toward a corner, and whether its axes are swapped.
    fn quarter(self, x: i32, y: i32) -> (&'static [[f32; 2]], bool) {
        let (around, one, both) = match self {
            Self::Drop(around) => (around, NECK, NECKS),
            Self::Capsule(around) => (around, TUBE, ELBOW),
            Self::Burr => return (SPIKES, false),
        };
        match (around.has(x, 0), around.has(0, y)) {
            (true, true) => (if around.has(x, y) { SOLID } else { both }, false),
            (false, false) => (ARC, false),
            (_, is_upright) => (one, is_upright),
        }
    }

    /// Fills it with one colour, which turns to another at the rim.
    pub fn paint(self, mesh: &mut Mesh, rect: Rect, pixel: f32, [fill, rim]: [Color32; 2]) {
        let (middle, radius) = (mesh.vertices.len() as u32, rect.width() / 2.0);
        mesh.colored_vertex(rect.center(), fill);
        for (x, y) in [(-1, -1), (1, -1), (1, 1), (-1, 1)] {
            let (points, is_swapped) = self.quarter(x, y);
            for (index, &[u, v]) in points.iter().enumerate() {
                let first = mesh.vertices.len() as u32;
                for (scale, color) in [(0.8, fill), (1.0, rim), (1.0 + pixel / radius, Color32::TRANSPARENT)]
                {
                    // A point on the side of the place stays there, to meet the neighbour's.
                    let [u, v] = [u, v].map(|along| if along < 1.0 { along * scale } else { along });
                    let way = if is_swapped { vec2(v, u) } else { vec2(u, v) };
                    mesh.colored_vertex(rect.center() + way * vec2(x as f32, y as f32) * radius, color);
                }
                if index > 0 {
                    mesh.add_triangle(middle, first - 3, first);
                    for ring in first..first + 2 {
                        mesh.add_triangle(ring - 3, ring, ring + 1);
                        mesh.add_triangle(ring - 3, ring - 2, ring + 1);
                    }
                }
            }
        }
    }
}

/// An expression, in shares of a cell's side.
struct Mood {
    eye: Vec2,
    gaze: Vec2,
    mouth: Vec2,
}

const MOODS: [Mood; 5] = [
    Mood { eye: vec2(0.3, 0.34), gaze: vec2(0.0, 0.03), mouth: vec2(0.2, 0.12) },
    Mood { eye: vec2(0.29, 0.4), gaze: vec2(0.04, -0.06), mouth: Vec2::ZERO },
    Mood { eye: vec2(0.32, 0.22), gaze: vec2(-0.05, 0.01), mouth: vec2(0.24, 0.07) },
    Mood { eye: vec2(0.33, 0.33), gaze: vec2(0.0, 0.0), mouth: vec2(0.12, 0.15) },
    Mood { eye: vec2(0.27, 0.28), gaze: vec2(0.04, 0.04), mouth: vec2(0.12, 0.07) },
];

/// The face of the `sort`th colour. A cell of no sort has only two dots.
pub(super) fn face(mesh: &mut Mesh, rect: Rect, pixel: f32, sort: Option<u16>, [white, black]: [Color32; 2]) {
    let mut spot = |at: Vec2, size: Vec2, color| {
        disc(
            mesh,
            Rect::from_center_size(rect.center() + at * rect.width(), size * rect.width()),
            pixel,
            color,
        );
    };
    let mood = sort.map(|sort| &MOODS[usize::from(sort) % MOODS.len()]);
    for eye in [vec2(-0.15, -0.03), vec2(0.15, -0.03)] {
        if let Some(mood) = mood {
            spot(eye, mood.eye, white);
        }
        spot(eye + mood.map_or(Vec2::ZERO, |mood| mood.gaze), vec2(0.16, 0.19), black);
    }
    if let Some(mood) = mood.filter(|mood| mood.mouth != Vec2::ZERO) {
        spot(vec2(0.0, 0.24), mood.mouth, black);
    }
}
