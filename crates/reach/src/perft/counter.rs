//! Counting with one board a lane.
//!
//! Columns say only which places are filled. Where a clear needs more than that, such as which cells hang together, a
//! board also has a *trail*: the spot and the row of each piece so far. From those the engine's own board is made
//! again, for the few lanes that clear.

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_engine::columns::{height, row_bit, rows_from};
use minoforge_engine::{Board, Placement};
use minoforge_rules::{PieceId, Ruleset};

use super::Count;
use super::pool::{Mask, Ply, Pool, Pooled};
use crate::flood::sized;
use crate::lanes::{Column, lanes_in};
use crate::table::ShapeRun;

/// Where a spot's number lies in a 64-row word, so that the narrowest word keeps it.
const SPOT_SHIFT: u32 = 48;
/// The most spots that a trail tells apart.
pub(super) const SPOTS: usize = 1 << (64 - SPOT_SHIFT);

pub(super) fn in_lanes<S: Simd>(simd: S, count: Count<'_>, root: &Board, queue: &[PieceId]) -> u64 {
    let (rules, width) = (&**count.generator.rules(), root.columns().len());
    let ply = |depth: usize| {
        // The last piece is never locked.
        let trail = if rules.is_naive() || depth + 1 == queue.len() { 0 } else { 2 * depth };
        Ply::<S>::new(count.generator.table(queue[depth]), &queue[depth..], count.by_spin, width + trail)
    };
    let mut plies: Vec<_> = (0..queue.len()).map(ply).collect();
    let mut counter = Counter { simd, count, rules, root, queue, width, nodes: 0 };
    counter.admit(&mut plies, root.columns(), 0);
    for depth in 0..plies.len() {
        counter.drain::<u16>(&mut plies[depth..], 1);
        counter.drain::<u32>(&mut plies[depth..], 1);
        counter.drain::<u64>(&mut plies[depth..], 1);
    }
    counter.nodes
}

struct Counter<'a, S: Simd> {
    simd: S,
    count: Count<'a>,
    rules: &'a Ruleset,
    root: &'a Board,
    queue: &'a [PieceId],
    width: usize,
    nodes: u64,
}

/// A register's worth of boards whose children are being made.
struct Brood<'a, S: Simd, W: Column> {
    parent: &'a [W::Lanes<S>],
    child: &'a mut [W::Lanes<S>],
    /// By lane, the engine's board, once a child has needed it.
    boards: Vec<Option<Board>>,
}

impl<S: Simd> Counter<'_, S> {
    /// Queues one board for the first ply, in a word of more than `above` rows.
    fn admit(&mut self, plies: &mut [Ply<'_, S>], words: &[u64], above: i32) {
        let top = height(words[..self.width].iter().fold(0, |all, column| all | column));
        if !(self.join::<u16>(plies, words, top, above)
            || self.join::<u32>(plies, words, top, above)
            || self.join::<u64>(plies, words, top, above))
        {
            self.nodes += self.count.one_by_one(&self.board_of(&plies[0], words), plies[0].queue);
        }
    }

    /// The engine's board, for one that waits in this ply.
    fn board_of(&self, ply: &Ply<'_, S>, words: &[u64]) -> Board {
        if !self.rules.is_naive() && ply.queue.len() > 1 {
            return self.replay(words[self.width..].iter().copied());
        }
        Board::of_columns(&words[..self.width], &self.rules.grid)
    }

    /// The board that a trail leads to.
    fn replay(&self, mut trail: impl Iterator<Item = u64>) -> Board {
        let (mut board, mut depth) = (self.root.clone(), 0);
        while let Some((spot, row)) = trail.next().zip(trail.next()) {
            board.lock(self.placement(depth, (spot >> SPOT_SHIFT) as usize, row), self.rules);
            depth += 1;
        }
        board
    }

    fn placement(&self, depth: usize, spot: usize, row: u64) -> Placement {
        self.count.generator.table(self.queue[depth]).spots()[spot].moved(0, height(row) - 1)
    }

    #[inline(always)]
    fn join<W: Pooled>(&mut self, plies: &mut [Ply<'_, S>], words: &[u64], top: i32, above: i32) -> bool {
        let suits = W::ROWS > above && top <= plies[0].highest_stack::<W>();
        if suits {
            W::pool(&mut plies[0]).push(words);
            self.drain::<W>(plies, Pool::<S, W>::LANES);
        }
        suits
    }

    /// Expands a register's worth of the first ply's boards, if it has at least `least`.
    #[inline(always)]
    fn drain<W: Pooled>(&mut self, plies: &mut [Ply<'_, S>], least: usize) {
        if W::pool(&mut plies[0]).boards >= least {
            self.expand::<W>(plies);
        }
    }

    #[inline(never)]
    fn expand<W: Pooled>(&mut self, plies: &mut [Ply<'_, S>]) {
        self.simd.vectorize(
            #[inline(always)]
            || self.expand_inline::<W>(plies),
        );
    }

    #[inline(always)]
    fn expand_inline<W: Pooled>(&mut self, plies: &mut [Ply<'_, S>]) {
        let Some((ply, deeper)) = plies.split_first_mut() else { return };
        let (simd, table, none) = (self.simd, ply.table, W::all(self.simd, 0));
        let by_spin = ply.by_spin && table.can_spin();
        let pool = W::pool(ply);
        let used = pool.take(simd);
        let columns = &pool.parent[..self.width];
        let top =
            height(filled::<S, W>(simd, columns).as_slice().iter().fold(0, |all, lane| all | lane.widen()));
        let (plain, spins) = match by_spin {
            true => (None, pool.flood.spins(simd, table, columns, top)),
            false => (pool.flood.run(simd, table, columns, top), None),
        };
        if plain.is_none() && spins.is_none() {
            let parent = pool.parent.clone();
            return self.admit_lanes::<W>(plies, &parent, used.to_bitmask(), W::ROWS);
        }
        let (plain, spins) = (plain.unwrap_or_default(), spins.unwrap_or_default());
        if deeper.is_empty() {
            // A lane's count must fit the narrowest word.
            for chunk in plain.chunks(1024) {
                let mut counts = none;
                for &rests in chunk {
                    counts += rests.count_ones();
                }
                self.add::<W>(used.select(counts, none));
            }
            for chunk in spins.chunks(1024) {
                let mut counts = none;
                for rests in chunk {
                    counts += rests.plain.count_ones() + rests.mini.count_ones() + rests.full.count_ones();
                }
                self.add::<W>(used.select(counts, none));
            }
            return;
        }
        let child = sized(&mut pool.child, deeper[0].words, none);
        let mut brood = Brood::<S, W> { parent: &pool.parent, child, boards: Vec::new() };
        for shape in &table.shapes {
            for spot in shape.spots.clone() {
                let sorts = if by_spin { &spins[spot].by_spin()[..] } else { &plain[spot..=spot] };
                for &rests in sorts {
                    let mut rests = used.select(rests, none);
                    while W::any(simd, rests) {
                        let row = W::highest(simd, rests);
                        rests ^= row;
                        self.lock(&mut brood, self.queue.len() - deeper.len() - 1, (shape, spot), row);
                        self.pass_on::<W>(deeper, brood.child, row.simd_ne(none));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn add<W: Column>(&mut self, counts: W::Lanes<S>) {
        self.nodes += counts.as_slice().iter().map(|&count| count.into()).sum::<u64>();
    }

    /// Makes the child of each lane that has a `row` for the piece at this depth.
    #[inline(always)]
    fn lock<W: Column>(
        &self,
        brood: &mut Brood<'_, S, W>,
        depth: usize,
        (shape, spot): (&ShapeRun, usize),
        row: W::Lanes<S>,
    ) {
        let (simd, none, rules) = (self.simd, W::all(self.simd, 0), self.rules);
        for (child, &parent) in brood.child.iter_mut().zip(brood.parent) {
            *child = parent;
        }
        let (columns, trail) = brood.child.split_at_mut(self.width);
        let kept = W::splat(simd, !rows_from(rules.grid.rows()));
        for &(dx, dy) in &shape.cells {
            columns[spot - shape.spots.start + dx] |= row >> dy & kept;
        }
        let full = W::full_rows(simd, columns);
        if rules.is_naive() {
            return W::remove_rows(simd, columns, full);
        }
        if let [.., last_spot, last_row] = trail {
            (*last_spot, *last_row) = (W::splat(simd, (spot as u64) << SPOT_SHIFT), row);
        }
        let only_at_full_rows = rules.clears_whole_rows() && !rules.grid.collapse_at_lock;
        let moving = row.simd_ne(none) & if only_at_full_rows { full } else { row }.simd_ne(none);
        if moving.any_true() {
            self.lock_by_engine(brood, depth, spot, row, moving.to_bitmask());
        }
    }

    /// Gives these lanes' children the columns that the engine's own lock leaves.
    #[inline(never)]
    fn lock_by_engine<W: Column>(
        &self,
        brood: &mut Brood<'_, S, W>,
        depth: usize,
        spot: usize,
        row: W::Lanes<S>,
        lanes: u64,
    ) {
        brood.boards.resize(Pool::<S, W>::LANES, None);
        for lane in lanes_in(lanes) {
            let trail = brood.parent[self.width..].iter().map(|word| word[lane].widen());
            let mut board = brood.boards[lane].get_or_insert_with(|| self.replay(trail)).clone();
            board.lock(self.placement(depth, spot, row[lane].widen()), self.rules);
            for (lanes, &column) in brood.child.iter_mut().zip(board.columns()) {
                lanes[lane] = W::narrow(column);
            }
        }
    }

    /// Queues the boards in the `live` lanes.
    #[inline(always)]
    fn pass_on<W: Pooled>(&mut self, plies: &mut [Ply<'_, S>], words: &[W::Lanes<S>], live: Mask<S, W>) {
        let (simd, none, table) = (self.simd, W::all(self.simd, 0), plies[0].table);
        // A board whose spawn is blocked has no placements, and would only idle a lane.
        let mut in_the_way = none;
        for &(dx, dy) in if table.is_exact() { &table.shapes[0].cells[..] } else { &[] } {
            in_the_way |= words[table.spawn.x as usize + dx] << dy;
        }
        let live = live & (in_the_way & W::splat(simd, row_bit(table.spawn.y))).simd_eq(none);
        let limit = plies[0].highest_stack::<W>();
        let mut leaving = live;
        if limit >= 0 {
            let too_high = filled::<S, W>(simd, &words[..self.width]) & W::splat(simd, rows_from(limit));
            leaving = live & too_high.simd_ne(none);
            W::pool(&mut plies[0]).push_lanes(words, live & !leaving);
            self.drain::<W>(plies, Pool::<S, W>::LANES);
        }
        if leaving.any_true() {
            self.admit_lanes::<W>(plies, words, leaving.to_bitmask(), 0);
        }
    }

    /// [`Self::admit`] for the board in each of these lanes.
    #[inline(never)]
    fn admit_lanes<W: Column>(
        &mut self,
        plies: &mut [Ply<'_, S>],
        words: &[W::Lanes<S>],
        lanes: u64,
        above: i32,
    ) {
        let mut board = Vec::with_capacity(words.len());
        for lane in lanes_in(lanes) {
            board.clear();
            board.extend(words.iter().map(|word| word[lane].widen()));
            self.admit(plies, &board, above);
        }
    }
}

/// The rows that have a cell.
#[inline(always)]
fn filled<S: Simd, W: Column>(simd: S, columns: &[W::Lanes<S>]) -> W::Lanes<S> {
    let mut all = W::all(simd, 0);
    for &column in columns {
        all |= column;
    }
    all
}
