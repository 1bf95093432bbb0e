//! Judging placements of one piece on one board, one placement a SIMD lane.

mod outside;
mod shape;

use std::ops::Range;

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_engine::columns::{height, row_bit};
use minoforge_engine::{Board, Placement};
use minoforge_reach::MoveTable;
use minoforge_reach::lanes::{Column, lanes_in};
use minoforge_rules::Ruleset;

use self::outside::{Outside, Sums};
use self::shape::{Shape, climbs};
use crate::shortlist::{Shortlist, Verdict};
use crate::strategy::Weights;

/// The most lanes in a register.
const LANES: usize = 32;
/// From this width, judging in windows saves more than summing up the board costs.
const WIDE: usize = 24;

/// Where a piece may go.
#[derive(Clone, Copy)]
pub(crate) enum Places<'a> {
    /// Straight down, in every spot.
    Drops,
    /// For each spot, these rows of a 64-row column.
    Rows(&'a [u64]),
}

/// A board to place a piece on.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    /// The 64 rows from `base` up.
    pub columns: &'a [u64],
    pub base: i32,
    /// The rows above `base` in which a piece is safe.
    pub limit: i32,
    /// The whole board, where the collapse is not the naive one, so that only the game's own lock can clear it.
    pub board: Option<(&'a Board, &'a Ruleset)>,
}

/// A register's worth of spots that lie near each other.
struct Batch<S: Simd, W: Column> {
    /// By lane.
    spots: Vec<usize>,
    /// The columns that they cover, and one more on each side.
    window: Range<usize>,
    /// By column: each lane's cells at row 0, and its lowest cell's row or else a row above any stack.
    cells: Vec<W::Lanes<S>>,
    bottoms: Vec<W::Lanes<S>>,
    heights: W::Lanes<S>,
}

/// One piece's spots, laid out in lanes.
pub(crate) struct Judge<S: Simd, W: Column> {
    batches: Vec<Batch<S, W>>,
    spots: Vec<Placement>,
    is_wide: bool,
    sums: Sums<W>,
    board: Vec<W::Lanes<S>>,
    wells: Vec<W::Lanes<S>>,
}

/// One batch's pieces, each at a row, in the lanes that are `live`.
#[derive(Clone, Copy)]
struct Trial<L> {
    batch: usize,
    y: L,
    live: u64,
}

/// The worth of a losing move: below every other.
const LOSING: i32 = -(1 << 28);

impl<S: Simd, W: Column> Batch<S, W> {
    fn new(simd: S, rules: &Ruleset, all: &[Placement], spots: &[usize]) -> Self {
        let width = rules.grid.width as usize;
        let (mut cells, mut bottoms) = (vec![W::all(simd, 0); width], vec![W::all(simd, 64); width]);
        let (mut heights, mut left, mut right) = (W::all(simd, 1), width, 0);
        for (lane, at) in spots.iter().map(|&spot| all[spot]).enumerate() {
            heights[lane] = W::of(at.shape(rules).height() as u64);
            for cell in at.cells(rules) {
                let (x, own) = (cell.x as usize, cells[cell.x as usize][lane].widen() | row_bit(cell.y));
                (cells[x][lane], bottoms[x][lane]) = (W::narrow(own), W::of(own.leading_zeros().into()));
                (left, right) = (left.min(x), right.max(x));
            }
        }
        let window = left.saturating_sub(1)..width.min(right + 2);
        Self { spots: spots.to_vec(), window, cells, bottoms, heights }
    }
}

impl<S: Simd, W: Column> Judge<S, W> {
    const LEN: usize = W::Lanes::<S>::LEN;

    pub fn new(simd: S, rules: &Ruleset, table: &MoveTable) -> Self {
        let spots = table.spots().to_vec();
        let mut order: Vec<_> = (0..spots.len()).collect();
        order.sort_by_key(|&spot| spots[spot].x);
        let batches = order.chunks(Self::LEN).map(|own| Batch::new(simd, rules, &spots, own)).collect();
        let blank = vec![W::all(simd, 0); rules.grid.width as usize];
        Self {
            batches,
            spots,
            is_wide: blank.len() >= WIDE,
            sums: Sums::default(),
            wells: blank.clone(),
            board: blank,
        }
    }

    /// Judges each place on a board that leaves the word's top row empty whatever is placed.
    #[inline(never)]
    pub fn judge(
        &mut self,
        simd: S,
        ground: Ground<'_>,
        places: Places<'_>,
        weights: &Weights,
        shortlist: &mut Shortlist,
    ) {
        simd.vectorize(
            #[inline(always)]
            || self.judge_inline(simd, ground, places, weights, shortlist),
        );
    }

    #[inline(always)]
    fn judge_inline(
        &mut self,
        simd: S,
        ground: Ground<'_>,
        places: Places<'_>,
        weights: &Weights,
        shortlist: &mut Shortlist,
    ) {
        let none = W::all(simd, 0);
        let in_windows = self.is_wide && weights.climbs == 0;
        if in_windows {
            self.sums.survey(simd, ground.columns, weights);
        }
        for index in 0..self.batches.len() {
            let batch = &self.batches[index];
            let mut live = u64::MAX >> (64 - batch.spots.len());
            let (mut y, mut rows) = (none, none);
            match places {
                Places::Drops => {
                    let window = batch.window.clone();
                    for (&column, &bottoms) in
                        ground.columns[window.clone()].iter().zip(&batch.bottoms[window])
                    {
                        y = y.max(W::all(simd, height(column) as u64).saturating_sub(bottoms));
                    }
                }
                Places::Rows(all) => {
                    for (lane, &spot) in rows.as_mut_slice().iter_mut().zip(&batch.spots) {
                        *lane = W::narrow(all[spot]);
                    }
                }
            }
            loop {
                if let Places::Rows(_) = places {
                    let row = W::highest(simd, rows);
                    rows ^= row;
                    live = row.simd_ne(none).to_bitmask();
                    y = (!(row | (row - W::all(simd, 1)))).count_ones();
                }
                if live == 0 {
                    break;
                }
                let (rewards, values) =
                    self.score(simd, Trial { batch: index, y, live }, ground, in_windows, weights);
                shortlist.offer(&values[..Self::LEN], live, |lane| Verdict {
                    spot: self.batches[index].spots[lane],
                    y: y[lane].into() as i32,
                    reward: rewards[lane],
                    value: values[lane],
                });
                live = 0;
            }
        }
    }

    /// Puts the pieces on the board within a window, and their own cells in `wells`. Returns the rows that it has full.
    #[inline(always)]
    fn lay(
        &mut self,
        simd: S,
        trial: Trial<W::Lanes<S>>,
        columns: &[u64],
        window: Range<usize>,
    ) -> W::Lanes<S> {
        let (board, piece) = (&mut self.board[window.clone()], &mut self.wells[window.clone()]);
        let (cells, columns) = (&self.batches[trial.batch].cells[window.clone()], &columns[window]);
        let mut full = W::all(simd, u64::MAX);
        for x in 0..columns.len() {
            piece[x] = cells[x] >> trial.y;
            board[x] = piece[x] | W::splat(simd, columns[x]);
            full &= board[x];
        }
        full
    }

    /// Each lane's reward and value.
    #[inline(always)]
    fn score(
        &mut self,
        simd: S,
        trial: Trial<W::Lanes<S>>,
        ground: Ground<'_>,
        in_windows: bool,
        weights: &Weights,
    ) -> ([i32; LANES], [i32; LANES]) {
        let (Trial { y, live, .. }, none, wall) = (trial, W::all(simd, 0), W::all(simd, u64::MAX));
        let (width, field) = (self.board.len(), self.board.len() - weights.kept_columns);
        let (mut window, mut outside, mut full) = (0..width, Outside::NOTHING, none);
        if in_windows {
            let Range { start, end } = self.batches[trial.batch].window;
            window = start.min(field - 1)..if end < field { end } else { width };
            outside = self.sums.outside(&window);
            full = self.lay(simd, trial, ground.columns, window.clone()) & W::splat(simd, outside.full_rows);
            full = <W::Lanes<S> as SimdBase<S>>::Mask::from_bitmask(simd, live).select(full, none);
        }
        // A clear changes every column.
        if !in_windows || W::any(simd, full) {
            (window, outside) = (0..width, Outside::NOTHING);
            full = self.lay(simd, trial, ground.columns, 0..width);
        }
        let batch = &self.batches[trial.batch];
        let (mut lines, mut eroded) = (none, none);
        if W::any(simd, full) {
            lines = full.count_ones();
            for &piece in &self.wells {
                eroded += (piece & full).count_ones();
            }
            eroded *= lines;
            W::remove_rows(simd, &mut self.board, full);
            if let Some((board, rules)) = ground.board {
                for lane in lanes_in(live & full.simd_ne(none).to_bitmask()) {
                    let at = self.spots[batch.spots[lane]].moved(0, y[lane].into() as i32 + ground.base);
                    let mut after = board.clone();
                    lines[lane] = W::of(after.lock(at, rules).into());
                    let cropped = (ground.base > 0).then(|| after.columns_from(ground.base));
                    for (lanes, &column) in
                        self.board.iter_mut().zip(cropped.as_deref().unwrap_or(after.columns()))
                    {
                        lanes[lane] = W::narrow(column);
                    }
                }
            }
        }
        let (own, mut kept) = (window.start..window.end.min(field), none);
        for &column in &self.board[own.end..window.end] {
            kept += column.count_ones();
        }
        let left = if own.start > 0 { W::splat(simd, ground.columns[own.start - 1]) } else { wall };
        let right = if own.end < field { W::splat(simd, ground.columns[own.end]) } else { wall };
        let mut shape = Shape::<S, W>::of(
            simd,
            &self.board[own.clone()],
            [left, right],
            &mut self.wells[own.clone()],
            weights,
        );
        if own.end == field {
            shape.row_transitions += (!self.board[field - 1]).count_ones();
        }
        // Each empty row has two transitions, which a taller word must not add.
        let constant = outside.worth - weights.row_transitions * 2 * W::ROWS;

        let (mut rewards, mut values) = ([0; LANES], [0; LANES]);
        let (tops, landing) = (y + batch.heights, y + y + batch.heights);
        for lane in 0..Self::LEN {
            let read = |lanes: &W::Lanes<S>| lanes[lane].into() as i32;
            rewards[lane] = weights.landing_height * read(&landing)
                + weights.eroded_cells * read(&eroded)
                + if read(&tops) > ground.limit { LOSING } else { 0 };
            values[lane] = shape.worth(lane, weights) + constant + rewards[lane];
        }
        if weights.hole_depth != 0 {
            let climbs =
                if weights.climbs == 0 { none } else { climbs::<S, W>(simd, &self.board, weights.summit) };
            let holed_rows = (shape.holed_rows | W::splat(simd, outside.holed_rows)).count_ones();
            for lane in 0..Self::LEN {
                let read = |lanes: &W::Lanes<S>| lanes[lane].into() as i32;
                values[lane] += weights.rows_with_holes * read(&holed_rows)
                    + weights.kept_cells * read(&kept)
                    + weights.climbs * read(&climbs);
            }
        }
        for lane in lanes_in(if weights.kept_columns == 0 { 0 } else { lines.simd_ne(none).to_bitmask() }) {
            let reward = weights.clears[(lines[lane].into() as usize).min(weights.clears.len() - 1)];
            (rewards[lane], values[lane]) = (rewards[lane] + reward, values[lane] + reward);
        }
        (rewards, values)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use minoforge_engine::Setup;
    use minoforge_engine::columns::rows_from;
    use minoforge_fixtures::{RulesText, for_all, with_board};
    use minoforge_reach::{Generator, instruction_sets};
    use minoforge_rules::PieceId;
    use proptest::prelude::{Strategy as _, any};
    use proptest::sample::select;

    use super::*;
    use crate::Strategy;

    /// The spot, row, reward and value of every place, best first.
    fn verdicts<S: Simd, W: Column>(
        simd: S,
        (rules, table): (&Ruleset, &MoveTable),
        (columns, places): (&[u64], Places<'_>),
        weights: &Weights,
        is_wide: bool,
    ) -> Vec<(usize, i32, i32, i32)> {
        let (mut judge, mut all) =
            (Judge::<S, W> { is_wide, ..Judge::new(simd, rules, table) }, Shortlist::default());
        all.restart(usize::MAX);
        judge.judge(simd, Ground { columns, base: 0, limit: 9, board: None }, places, weights, &mut all);
        all.entries().iter().map(|(one, _)| (one.spot, one.y, one.reward, one.value)).collect()
    }

    #[test]
    fn a_place_is_worth_the_same_in_a_window_as_on_the_whole_board() {
        let rules = (8..50).prop_map(|width| RulesText::of(format!("grid.width = {width}")));
        let case = (with_board(rules, 50), 0..7_u8, select(&Strategy::ALL[..]), 0..3_usize, any::<usize>());
        let kept = for_all(60, case, |((rules, board), piece, strategy, kept_columns, gap)| {
            let game = rules.0.start(&Setup { board: Some(board.0), ..Setup::default() }).unwrap();
            let (rules, mut weights) = (game.rules(), strategy.weights(&game));
            if strategy == Strategy::Lookahead {
                weights.kept_columns = kept_columns;
            }
            // An open shaft in a row that is otherwise full, so that some places clear.
            let mut columns: Vec<_> =
                game.board().columns().iter().map(|column| column | row_bit(0)).collect();
            columns[gap % rules.grid.width as usize] = 0;
            let generator = Generator::of(rules.clone());
            let table = generator.table(PieceId(piece));
            let rows = vec![!rows_from(2); table.spots().len()];
            for (_, level) in instruction_sets() {
                for places in [Places::Drops, Places::Rows(&rows)] {
                    let [whole, short, tall] = dispatch!(level, simd => [
                        verdicts::<_, u16>(simd, (rules, table), (&columns, places), &weights, false),
                        verdicts::<_, u16>(simd, (rules, table), (&columns, places), &weights, true),
                        verdicts::<_, u64>(simd, (rules, table), (&columns, places), &weights, true),
                    ]);
                    assert!(whole.len() >= table.spots().len() && short == whole && tall == whole);
                }
            }
            weights.kept_columns > 0
        });
        assert!(kept.contains(&true), "no case kept a well");
    }
}
