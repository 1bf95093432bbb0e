//! The features of a run of columns, one board a lane.

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_engine::columns::row_bit;
use minoforge_reach::lanes::Column;

use crate::strategy::Weights;

pub(super) struct Shape<S: Simd, W: Column> {
    /// Those on the left of each column.
    pub row_transitions: W::Lanes<S>,
    column_transitions: W::Lanes<S>,
    holes: W::Lanes<S>,
    wells: W::Lanes<S>,
    /// This and the next are found only if hole depth has a weight.
    hole_depth: W::Lanes<S>,
    /// The rows that have a hole.
    pub holed_rows: W::Lanes<S>,
}

impl<S: Simd, W: Column> Shape<S, W> {
    /// The columns lie between `left` and `right`. `room` is as long as they are.
    #[inline(always)]
    pub fn of(
        simd: S,
        columns: &[W::Lanes<S>],
        [mut left, right]: [W::Lanes<S>; 2],
        room: &mut [W::Lanes<S>],
        weights: &Weights,
    ) -> Self {
        let (none, floor) = (W::all(simd, 0), W::splat(simd, row_bit(0)));
        let [mut across, mut down, mut holes, mut wells, mut hole_depth, mut holed_rows] = [none; 6];
        let mut any_well = none;
        for (x, (&column, well)) in columns.iter().zip(&mut *room).enumerate() {
            across += (left ^ column).count_ones();
            down += (column ^ (column >> 1 | floor)).count_ones();
            let mut gaps = (none - column) & !column;
            holes += gaps.count_ones();
            *well = !column & left & columns.get(x + 1).copied().unwrap_or(right);
            any_well |= *well;
            if weights.hole_depth != 0 {
                holed_rows |= gaps;
                for step in 0..W::ROWS.ilog2() {
                    gaps |= gaps >> (1 << step);
                }
                hole_depth += (column & gaps).count_ones();
            }
            left = column;
        }
        // Each well cell counts once, and again for each empty row that it can sink through.
        while W::any(simd, any_well) {
            any_well = none;
            for (&column, well) in columns.iter().zip(&mut *room) {
                wells += well.count_ones();
                *well = *well << 1 & !column;
                any_well |= *well;
            }
        }
        Self { row_transitions: across, column_transitions: down, holes, wells, hole_depth, holed_rows }
    }

    /// What one lane's features are worth, of those that add up column by column.
    #[inline(always)]
    pub fn worth(&self, lane: usize, weights: &Weights) -> i32 {
        let read = |lanes: &W::Lanes<S>| lanes[lane].into() as i32;
        weights.row_transitions * read(&self.row_transitions)
            + weights.column_transitions * read(&self.column_transitions)
            + weights.holes * read(&self.holes)
            + weights.wells * read(&self.wells)
            + weights.hole_depth * read(&self.hole_depth)
    }
}

/// The rows that a piece would have to climb, on its way along the stack from this column to both walls.
#[inline(always)]
pub(super) fn climbs<S: Simd, W: Column>(simd: S, board: &[W::Lanes<S>], summit: usize) -> W::Lanes<S> {
    let none = W::all(simd, 0);
    let mut climbs = none;
    for (x, pair) in board.windows(2).enumerate() {
        let (left, right) = (pair[0] | (none - pair[0]), pair[1] | (none - pair[1]));
        climbs += (if x < summit { left & !right } else { right & !left }).count_ones();
    }
    climbs
}
