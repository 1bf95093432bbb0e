//! What the columns that a piece leaves alone add to a board's features.
//!
//! A piece that clears nothing changes only its own columns and the wells beside them. So a wide board is summed up
//! once, and each placement is judged in a narrow window.

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_reach::lanes::Column;

use super::shape::Shape;
use crate::strategy::Weights;

/// Some columns of a board, taken together.
#[derive(Clone, Copy)]
pub(super) struct Outside {
    /// The [`Shape::worth`] of those in the field, and that of the cells in those that are kept.
    pub worth: i32,
    /// Rows of a 64-row column: those in which one has a hole, and those that all have filled.
    pub holed_rows: u64,
    pub full_rows: u64,
}

impl Outside {
    pub const NOTHING: Self = Self { worth: 0, holed_rows: 0, full_rows: u64::MAX };

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self {
            worth: self.worth + other.worth,
            holed_rows: self.holed_rows | other.holed_rows,
            full_rows: self.full_rows & other.full_rows,
        }
    }
}

/// One board's running sums.
#[derive(Default)]
pub(super) struct Sums<W> {
    /// The field's columns between walls; and for each, and the right wall, its worth and its holes.
    walled: Vec<W>,
    worths: Vec<i32>,
    holes: Vec<W>,
    /// For each column of the field: all before it; and all from it on, with the wall and the kept columns.
    before: Vec<Outside>,
    onward: Vec<Outside>,
}

impl<W: Column> Sums<W> {
    #[inline(always)]
    pub fn survey<S: Simd>(&mut self, simd: S, columns: &[u64], weights: &Weights) {
        let (field, kept) = columns.split_at(columns.len() - weights.kept_columns);
        let (lanes, wall) = (W::Lanes::<S>::LEN, W::of(u64::MAX));
        let length = (field.len() + 1).next_multiple_of(lanes);
        self.walled.clear();
        self.walled.resize(length + 2, wall);
        for (walled, &column) in self.walled[1..].iter_mut().zip(field) {
            *walled = W::narrow(column);
        }
        self.worths.resize(length, 0);
        self.holes.resize(length, W::default());
        // Here each lane is one column.
        for x in (0..length).step_by(lanes) {
            let from = |x: usize| &self.walled[x..][..lanes];
            let sides = [W::Lanes::from_slice(simd, from(x)), W::Lanes::from_slice(simd, from(x + 2))];
            let own = [W::Lanes::from_slice(simd, from(x + 1))];
            let shape = Shape::<S, W>::of(simd, &own, sides, &mut [W::all(simd, 0)], weights);
            for (lane, worth) in self.worths[x..][..lanes].iter_mut().enumerate() {
                *worth = shape.worth(lane, weights);
            }
            shape.holed_rows.store_slice(&mut self.holes[x..][..lanes]);
        }

        let (worths, holes) = (&self.worths[..field.len()], &self.holes[..field.len()]);
        let one = |x: usize| Outside { worth: worths[x], holed_rows: holes[x].widen(), full_rows: field[x] };
        let mut onward = Outside { worth: self.worths[field.len()], ..Outside::NOTHING };
        for &column in kept {
            let worth = weights.kept_cells * column.count_ones() as i32;
            onward = onward.and(Outside { worth, holed_rows: 0, full_rows: column });
        }
        let mut before = Outside::NOTHING;
        self.before.resize(field.len() + 1, before);
        self.onward.resize(field.len(), onward);
        for (x, sum) in self.before[1..].iter_mut().enumerate() {
            before = before.and(one(x));
            *sum = before;
        }
        for (x, sum) in self.onward.iter_mut().enumerate().rev() {
            onward = onward.and(one(x));
            *sum = onward;
        }
    }

    /// All but a window that starts in the field. One that reaches the field's end must go on to the board's.
    #[inline(always)]
    pub fn outside(&self, window: &Range<usize>) -> Outside {
        self.before[window.start].and(self.onward.get(window.end).copied().unwrap_or(Outside::NOTHING))
    }
}
