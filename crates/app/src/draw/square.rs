//! The shapes of square cells.

use eframe::egui::{Color32, Mesh, Pos2, Rect, pos2};
use minoforge_rules::{Shade, Tile};

use super::joins::Around;

/// The band between two rectangles: light at the top and left, and dark at the others.
pub(super) fn edges(mesh: &mut Mesh, rect: Rect, face: Rect, [light, dark]: [Color32; 2]) {
    for (color, corner, inner) in [(light, rect.min, face.min), (dark, rect.max, face.max)] {
        let first = mesh.vertices.len() as u32;
        for at in [rect.left_bottom(), face.left_bottom(), corner, inner, rect.right_top(), face.right_top()]
        {
            mesh.colored_vertex(at, color);
        }
        for index in first..first + 4 {
            mesh.add_triangle(index, index + 1, index + 2);
        }
    }
}

/// Carries the edges of two neighbours round the corners where they meet inside this cell.
pub(super) fn nooks(mesh: &mut Mesh, rect: Rect, around: Around, width: f32, [light, dark]: [Color32; 2]) {
    let inner = rect.shrink(width);
    for (x, y) in around.nooks() {
        let corner = |of: Rect| {
            pos2(if x < 0 { of.left() } else { of.right() }, if y < 0 { of.top() } else { of.bottom() })
        };
        let (outer, inner) = (corner(rect), corner(inner));
        for (third, way) in [(pos2(inner.x, outer.y), x), (pos2(outer.x, inner.y), y)] {
            polygon(mesh, &[outer, inner, third], if way < 0 { light } else { dark });
        }
    }
}

/// A square of one colour, with a gap toward whatever it does not join.
pub(super) fn slab(mesh: &mut Mesh, rect: Rect, around: Around, gap: f32, color: Color32) {
    let (whole, core) = (around.inset(rect, gap), rect.shrink(gap));
    if around.nooks().next().is_none() {
        return mesh.add_colored_rect(whole, color);
    }
    mesh.add_colored_rect(Rect::from_x_y_ranges(whole.x_range(), core.y_range()), color);
    for (y, rows) in [(-1, rect.top()..=core.top()), (1, core.bottom()..=rect.bottom())] {
        let to = |x: i32| if around.has(x, y) { whole } else { core };
        if around.has(0, y) {
            mesh.add_colored_rect(Rect::from_x_y_ranges(to(-1).left()..=to(1).right(), rows), color);
        }
    }
}

/// A convex shape.
pub(super) fn polygon(mesh: &mut Mesh, corners: &[Pos2], color: Color32) {
    let first = mesh.vertices.len() as u32;
    for &at in corners {
        mesh.colored_vertex(at, color);
    }
    for index in first + 2..first + corners.len() as u32 {
        mesh.add_triangle(first, index - 1, index);
    }
}

/// A line inside each side of `rect` that has no neighbour.
pub(super) fn border(mesh: &mut Mesh, rect: Rect, around: Around, width: f32, color: Color32) {
    let inner = around.inset(rect, width);
    let sides = [
        (rect.min, pos2(rect.max.x, inner.min.y)),
        (pos2(rect.min.x, inner.max.y), rect.max),
        (pos2(rect.min.x, inner.min.y), inner.left_bottom()),
        (inner.right_top(), pos2(rect.max.x, inner.max.y)),
    ];
    for side in sides.map(|(min, max)| Rect::from_min_max(min, max)).into_iter().filter(Rect::is_positive) {
        mesh.add_colored_rect(side, color);
    }
    nooks(mesh, rect, around, width, [color; 2]);
}

/// A face in level bands, from the top down.
pub(super) fn bands(mesh: &mut Mesh, face: Rect, colors: [Color32; 4]) {
    const ENDS: [f32; 5] = [0.0, 0.2, 0.45, 0.78, 1.0];
    for (ends, color) in ENDS.windows(2).zip(colors) {
        let y = |share: f32| face.top() + face.height() * share;
        mesh.add_colored_rect(face.with_min_y(y(ends[0])).with_max_y(y(ends[1])), color);
    }
}

/// A tile stretched over `rect`, with each of its pixels on whole ones of the screen.
pub(super) fn pixels(mesh: &mut Mesh, rect: Rect, tile: &Tile, pixel: f32, color: impl Fn(Shade) -> Color32) {
    let ((width, height), side) = (tile.size(), rect.width() / pixel);
    let along = |step: i32, steps: i32| (side * step as f32 / steps as f32 + 0.5) as i32 as f32 * pixel;
    let at = |x: i32, y: i32| pos2(rect.left() + along(x, width), rect.bottom() - along(y, height));
    let colors = Shade::ALL.map(|(_, shade)| color(shade));
    for patch in tile.patches() {
        let area = Rect::from_min_max(at(patch.x.start, patch.y.end), at(patch.x.end, patch.y.start));
        mesh.add_colored_rect(area, colors[patch.shade as usize]);
    }
}
