//! Judging placements of one piece on one board, one placement a SIMD lane.

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_engine::columns::{height, row_bit};
use minoforge_engine::{Board, Placement};
use minoforge_reach::MoveTable;
use minoforge_reach::lanes::Column;
use minoforge_rules::Ruleset;

use crate::shortlist::{Shortlist, Verdict};
use crate::strategy::Weights;

/// The most lanes in a register.
const LANES: usize = 32;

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

/// A register's worth of spots.
struct Batch<S: Simd, W: Column> {
    /// By column: each lane's cells at row 0, and its lowest cell's row or else a row above any stack.
    cells: Vec<W::Lanes<S>>,
    bottoms: Vec<W::Lanes<S>>,
    heights: W::Lanes<S>,
}

/// One piece's spots, laid out in lanes.
pub(crate) struct Judge<S: Simd, W: Column> {
    batches: Vec<Batch<S, W>>,
    spots: Vec<Placement>,
    board: Vec<W::Lanes<S>>,
    wells: Vec<W::Lanes<S>>,
}

/// The worth of a losing move: below every other.
const LOSING: i32 = -(1 << 28);

impl<S: Simd, W: Column> Judge<S, W> {
    const LEN: usize = W::Lanes::<S>::LEN;

    pub fn new(simd: S, rules: &Ruleset, table: &MoveTable) -> Self {
        let batch = |spots: &[Placement]| {
            let cells = |x, lane: usize| {
                spots.get(lane).map_or(0, |spot| {
                    spot.cells(rules).filter(|cell| cell.x == x).map(|cell| row_bit(cell.y)).sum::<u64>()
                })
            };
            let columns = |word: &dyn Fn(u64) -> W| {
                (0..rules.grid.width).map(|x| W::Lanes::from_fn(simd, |lane| word(cells(x, lane)))).collect()
            };
            Batch {
                cells: columns(&W::narrow),
                bottoms: columns(&|cells| W::of(cells.leading_zeros().into())),
                heights: W::Lanes::from_fn(simd, |lane| {
                    W::of(spots.get(lane).map_or(1, |spot| spot.shape(rules).height()) as u64)
                }),
            }
        };
        let blank = vec![W::all(simd, 0); rules.grid.width as usize];
        Self {
            batches: table.spots().chunks(Self::LEN).map(batch).collect(),
            spots: table.spots().to_vec(),
            wells: blank.clone(),
            board: blank,
        }
    }

    /// Judges each place on a board that leaves the word's top row empty whatever is placed.
    #[inline(always)]
    pub fn judge(
        &mut self,
        simd: S,
        ground: Ground<'_>,
        places: Places<'_>,
        weights: &Weights,
        shortlist: &mut Shortlist,
    ) {
        let none = W::all(simd, 0);
        for index in 0..self.batches.len() {
            let (first, batch) = (index * Self::LEN, &self.batches[index]);
            let mut live = u64::MAX >> (64 - Self::LEN.min(self.spots.len() - first));
            let (mut y, mut rows) = (none, none);
            match places {
                Places::Drops => {
                    for (&column, &bottoms) in ground.columns.iter().zip(&batch.bottoms) {
                        y = y.max(W::all(simd, height(column) as u64).saturating_sub(bottoms));
                    }
                }
                Places::Rows(all) => {
                    for (lane, &rows) in rows.as_mut_slice().iter_mut().zip(&all[first..]) {
                        *lane = W::narrow(rows);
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
                let (rewards, values) = self.score(simd, index, ground, (y, live), weights);
                shortlist.offer(&values[..Self::LEN], live, |lane| Verdict {
                    spot: first + lane,
                    y: y[lane].into() as i32,
                    reward: rewards[lane],
                    value: values[lane],
                });
                live = 0;
            }
        }
    }

    #[inline(always)]
    fn score(
        &mut self,
        simd: S,
        index: usize,
        ground: Ground<'_>,
        (y, live): (W::Lanes<S>, u64),
        weights: &Weights,
    ) -> ([i32; LANES], [i32; LANES]) {
        let (batch, none) = (&self.batches[index], W::all(simd, 0));
        // `wells` holds the piece's own cells until the lines have cleared.
        for (((board, piece), &cells), &column) in
            self.board.iter_mut().zip(&mut self.wells).zip(&batch.cells).zip(ground.columns)
        {
            *piece = cells >> y;
            *board = *piece | W::splat(simd, column);
        }
        let full = W::full_rows(simd, &self.board);
        let (mut lines, mut eroded) = (none, none);
        if W::any(simd, full) {
            lines = full.count_ones();
            for &piece in &self.wells {
                eroded += (piece & full).count_ones();
            }
            eroded *= lines;
            W::remove_rows(simd, &mut self.board, full);
            if let Some((board, rules)) = ground.board {
                for lane in (0..Self::LEN).filter(|&lane| live >> lane & 1 == 1 && full[lane].into() != 0) {
                    let at =
                        self.spots[index * Self::LEN + lane].moved(0, y[lane].into() as i32 + ground.base);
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
        let field = self.board.len() - weights.kept_columns;
        let mut kept = none;
        for &column in &self.board[field..] {
            kept += column.count_ones();
        }
        let shape = shape::<S, W>(simd, &self.board[..field], &mut self.wells[..field], weights);

        let (mut rewards, mut values) = ([0; LANES], [0; LANES]);
        let (tops, landing) = (y + batch.heights, y + y + batch.heights);
        for lane in 0..Self::LEN {
            let read = |lanes: &W::Lanes<S>| lanes[lane].into() as i32;
            rewards[lane] = weights.landing_height * read(&landing)
                + weights.eroded_cells * read(&eroded)
                + if read(&tops) > ground.limit { LOSING } else { 0 };
            // Each empty row has two transitions, which a taller word must not add.
            values[lane] = weights.row_transitions * (read(&shape[0]) - 2 * W::ROWS)
                + weights.column_transitions * read(&shape[1])
                + weights.holes * read(&shape[2])
                + weights.wells * read(&shape[3])
                + rewards[lane];
        }
        if weights.hole_depth != 0 {
            let climbs =
                if weights.climbs == 0 { none } else { climbs::<S, W>(simd, &self.board, weights.summit) };
            for lane in 0..Self::LEN {
                let read = |lanes: &W::Lanes<S>| lanes[lane].into() as i32;
                values[lane] += weights.hole_depth * read(&shape[4])
                    + weights.rows_with_holes * read(&shape[5])
                    + weights.kept_cells * read(&kept)
                    + weights.climbs * read(&climbs);
            }
        }
        let mut clearing = if weights.kept_columns == 0 { 0 } else { lines.simd_ne(none).to_bitmask() };
        while clearing != 0 {
            let lane = clearing.trailing_zeros() as usize;
            clearing &= clearing - 1;
            let reward = weights.clears[(lines[lane].into() as usize).min(weights.clears.len() - 1)];
            (rewards[lane], values[lane]) = (rewards[lane] + reward, values[lane] + reward);
        }
        (rewards, values)
    }
}

/// Row transitions, column transitions, holes, wells, hole depth, and rows with a hole.
#[inline(always)]
fn shape<S: Simd, W: Column>(
    simd: S,
    board: &[W::Lanes<S>],
    wells: &mut [W::Lanes<S>],
    weights: &Weights,
) -> [W::Lanes<S>; 6] {
    let (none, wall, floor) = (W::all(simd, 0), W::all(simd, u64::MAX), W::splat(simd, row_bit(0)));
    let [mut across, mut down, mut holes, mut well_sum, mut depth, mut holed_rows] = [none; 6];
    let (mut left, mut any_well) = (wall, none);
    for (x, (&column, well)) in board.iter().zip(&mut *wells).enumerate() {
        across += (left ^ column).count_ones();
        down += (column ^ (column >> 1 | floor)).count_ones();
        let mut gaps = (none - column) & !column;
        holes += gaps.count_ones();
        *well = !column & left & board.get(x + 1).copied().unwrap_or(wall);
        any_well |= *well;
        if weights.hole_depth != 0 {
            holed_rows |= gaps;
            for step in 0..W::ROWS.ilog2() {
                gaps |= gaps >> (1 << step);
            }
            depth += (column & gaps).count_ones();
        }
        left = column;
    }
    // Each well cell counts once, and again for each empty row that it can sink through.
    while W::any(simd, any_well) {
        any_well = none;
        for (&column, well) in board.iter().zip(&mut *wells) {
            well_sum += well.count_ones();
            *well = *well << 1 & !column;
            any_well |= *well;
        }
    }
    [across + (!left).count_ones(), down, holes, well_sum, depth, holed_rows.count_ones()]
}

/// The rows that a piece would have to climb, on its way along the stack from this column to both walls.
#[inline(always)]
fn climbs<S: Simd, W: Column>(simd: S, board: &[W::Lanes<S>], summit: usize) -> W::Lanes<S> {
    let none = W::all(simd, 0);
    let mut climbs = none;
    for (x, pair) in board.windows(2).enumerate() {
        let (left, right) = (pair[0] | (none - pair[0]), pair[1] | (none - pair[1]));
        climbs += (if x < summit { left & !right } else { right & !left }).count_ones();
    }
    climbs
}
