//! Meshes that are slow to work out, kept to be copied.

use std::cell::RefCell;
use std::collections::HashMap;

use eframe::egui::{Color32, Mesh, Rect, vec2};

use super::round::{self, Body};

/// The most that are kept: a few megabytes.
const KEPT: usize = 512;

/// All that decides a round cell's mesh, but for its place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stamp {
    pub body: Body,
    pub colors: [Color32; 2],
    pub shine: Option<Color32>,
    /// Its sort, and the white and black of its eyes.
    pub face: Option<(Option<u16>, [Color32; 2])>,
}

thread_local! {
    /// Each at the origin, under the bits of its side and of a pixel's.
    static MESHES: RefCell<HashMap<(Stamp, [u32; 2]), Mesh>> = RefCell::default();
}

impl Stamp {
    pub fn paint(self, mesh: &mut Mesh, rect: Rect, pixel: f32) {
        // Rounded, since the sides of a field's cells differ in their last bits.
        let side = (rect.width() * 16.0).round() / 16.0;
        MESHES.with_borrow_mut(|meshes| {
            if meshes.len() >= KEPT {
                meshes.clear();
            }
            let key = (self, [side, pixel].map(f32::to_bits));
            let stamp = meshes.entry(key).or_insert_with(|| self.mesh(side, pixel));
            let (first, indices) = (mesh.vertices.len(), mesh.indices.len());
            mesh.vertices.extend_from_slice(&stamp.vertices);
            mesh.indices.extend_from_slice(&stamp.indices);
            for vertex in &mut mesh.vertices[first..] {
                vertex.pos.x += rect.min.x;
                vertex.pos.y += rect.min.y;
            }
            for index in &mut mesh.indices[indices..] {
                *index += first as u32;
            }
        });
    }

    fn mesh(self, side: f32, pixel: f32) -> Mesh {
        let (mut mesh, rect) = (Mesh::default(), Rect::from_x_y_ranges(0.0..=side, 0.0..=side));
        self.body.paint(&mut mesh, rect, pixel, self.colors);
        if let Some(color) = self.shine {
            let shine = Rect::from_center_size(rect.lerp_inside(vec2(0.36, 0.22)), side * vec2(0.26, 0.15));
            round::disc(&mut mesh, shine, pixel, color);
        }
        if let Some((sort, colors)) = self.face {
            round::face(&mut mesh, rect, pixel, sort, colors);
        }
        mesh
    }
}
