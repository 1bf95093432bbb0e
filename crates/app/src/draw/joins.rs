//! Finding which cells touch, from where they are drawn.
//!
//! Going by the screen means that rows which hang apart during a clear, and cells that shrink, come loose by themselves.

use eframe::egui::Rect;

/// The most places that are compared: twice the largest field.
const PLACES: i64 = 1 << 17;

/// Some of the eight places around a cell. Steps go right and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Around(u16);

impl Around {
    fn bit(x: i32, y: i32) -> u16 {
        1 << (3 * y + x + 4)
    }

    pub fn has(self, x: i32, y: i32) -> bool {
        self.0 & Self::bit(x, y) != 0
    }

    /// `rect` without a margin on each side that has no neighbour.
    pub fn inset(self, rect: Rect, margin: f32) -> Rect {
        let by = |x, y| if self.has(x, y) { 0.0 } else { margin };
        Rect::from_x_y_ranges(
            rect.left() + by(-1, 0)..=rect.right() - by(1, 0),
            rect.top() + by(0, -1)..=rect.bottom() - by(0, 1),
        )
    }

    /// The corners at which the shape turns inward.
    pub fn nooks(self) -> impl Iterator<Item = (i32, i32)> {
        let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)].into_iter();
        corners.filter(move |&(x, y)| self.has(x, 0) && self.has(0, y) && !self.has(x, y))
    }
}

/// For each square, the neighbours that have its bond. A bond of 0 holds nothing, and neither does a square that is
/// off the grid of the first.
pub(super) fn neighbours(squares: impl Iterator<Item = (Rect, u32)>) -> Vec<Around> {
    let mut first = None;
    let places: Vec<_> = squares
        .map(|(rect, bond)| {
            let first: Rect = *first.get_or_insert(rect);
            let steps = (rect.min - first.min) / first.width();
            let is_on_grid =
                (steps - steps.round()).abs().max_elem() < 0.02 && (rect.width() - first.width()).abs() < 0.1;
            let near = steps.abs().max_elem() < PLACES as f32;
            (bond != 0 && is_on_grid && near).then_some((
                steps.x.round() as i64,
                steps.y.round() as i64,
                bond,
            ))
        })
        .collect();
    let ([left, top], [right, bottom]) =
        places.iter().flatten().fold(([0; 2], [0; 2]), |(low, high), &(x, y, _)| {
            ([x.min(low[0]), y.min(low[1])], [x.max(high[0]), y.max(high[1])])
        });
    let (width, height) = (right - left + 3, bottom - top + 3);
    if width * height > PLACES {
        return vec![Around::default(); places.len()];
    }
    let index = |x: i64, y: i64| ((y - top + 1) * width + x - left + 1) as usize;
    let mut bonds = vec![0; (width * height) as usize];
    for &(x, y, bond) in places.iter().flatten() {
        bonds[index(x, y)] = bond;
    }
    let around = |(x, y, bond): (i64, i64, u32)| {
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |across| (across, down)));
        let bound =
            steps.filter(|&(across, down)| bonds[index(x + i64::from(across), y + i64::from(down))] == bond);
        Around(bound.map(|(across, down)| Around::bit(across, down)).sum())
    };
    places.into_iter().map(|place| place.map(around).unwrap_or_default()).collect()
}
