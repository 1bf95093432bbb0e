//! Reading what the last frame painted.

use eframe::egui::{Color32, Pos2, Shape};

use crate::Window;

impl Window {
    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// The corners that have this colour, each with its shape's place in the order of painting.
    pub fn corners(&self, color: Color32) -> Vec<(usize, Pos2)> {
        let mut corners = Vec::new();
        for (order, shape) in self.shapes().enumerate() {
            if let Shape::Mesh(mesh) = shape {
                let own = mesh.vertices.iter().filter(|vertex| vertex.color == color);
                corners.extend(own.map(|vertex| (order, vertex.pos)));
            }
        }
        corners
    }

    /// Whether a cell of this colour is drawn.
    pub fn paints(&self, color: Color32) -> bool {
        !self.corners(color).is_empty()
    }

    /// How many square cells of this colour are drawn.
    pub fn cells_of(&self, color: Color32) -> usize {
        self.corners(color).len() / 4
    }

    /// How often exactly this text is painted.
    pub fn writes(&self, text: &str) -> usize {
        self.shapes()
            .filter(|shape| matches!(shape, Shape::Text(shape) if shape.galley.text() == text))
            .count()
    }

    /// How many straight lines of about this colour are drawn.
    pub fn strokes(&self, is_it: impl Fn(Color32) -> bool) -> usize {
        self.shapes()
            .filter(|shape| matches!(shape, Shape::LineSegment { stroke, .. } if is_it(stroke.color)))
            .count()
    }
}
