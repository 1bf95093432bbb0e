//! Counting the ways to place a queue of pieces: the measure by which move generators are compared.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, dispatch};
use minoforge_engine::columns::{height, row_bit, rows_from, rows_in};
use minoforge_engine::{Board, Cell, Placement};
use minoforge_rules::PieceId;

use crate::lanes::Column;
use crate::{Flood, Generator, MoveTable};

/// The number of ways to place the whole queue. Equal sets of cells count once, lines clear, a blocked spawn
/// has no placements, and nothing is merged or cached. Mods, hold, a palette and lock-outs play no part.
pub fn perft(generator: &Generator, board: &Board, queue: &[PieceId]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    if generator.rules().is_naive() && board.stack().len() <= 64 {
        return dispatch!(generator.level(), simd => in_lanes(simd, generator, board.columns(), queue));
    }
    one_by_one(generator, board, piece, rest)
}

/// One level by the engine's own board, for what a word a column cannot hold.
fn one_by_one(generator: &Generator, board: &Board, piece: PieceId, rest: &[PieceId]) -> u64 {
    let (rules, placements) = (generator.rules(), generator.placements(board, piece));
    if rest.is_empty() {
        return placements.len() as u64;
    }
    let count = |at: Placement| {
        let mut child = board.clone();
        child.lock(at, rules);
        perft(generator, &child, rest)
    };
    // The last piece does not care how cells are joined, so boards that clear nothing can share lanes.
    let by_rows = rules.clears_whole_rows() && !rules.grid.collapse_at_lock;
    let (mut boards, mut nodes) = (Vec::new(), 0);
    for at in placements {
        let start = boards.len();
        boards.extend(board.columns());
        for cell in at.cells(rules).filter(|cell| board.contains(cell.x, cell.y)) {
            boards[start + cell.x as usize] |= row_bit(cell.y);
        }
        let clears = boards[start..].iter().fold(u64::MAX, |full, column| full & column) != 0;
        if clears || !by_rows || rest.len() > 1 || board.stack().len() > 32 {
            boards.truncate(start);
            nodes += count(at);
        }
    }
    nodes
        + if boards.is_empty() {
            0
        } else {
            dispatch!(generator.level(), simd => in_lanes(simd, generator, &boards, rest))
        }
}

/// `boards` is one board's columns after another's.
fn in_lanes<S: Simd>(simd: S, generator: &Generator, boards: &[u64], queue: &[PieceId]) -> u64 {
    let width = generator.rules().grid.width as usize;
    let mut plies: Vec<_> = (0..queue.len())
        .map(|depth| Ply::<S>::new(generator.table(queue[depth]), &queue[depth..], width))
        .collect();
    let mut counter = Counter { simd, generator, nodes: 0 };
    for board in boards.chunks(width) {
        counter.admit(&mut plies, board, 0);
    }
    for depth in 0..plies.len() {
        counter.drain::<u16>(&mut plies[depth..], 1);
        counter.drain::<u32>(&mut plies[depth..], 1);
        counter.drain::<u64>(&mut plies[depth..], 1);
    }
    counter.nodes
}

/// The boards that wait for one piece of the queue, in the narrowest word that serves each.
struct Ply<'a, S: Simd> {
    table: &'a MoveTable,
    queue: &'a [PieceId],
    pools: (Pool<S, u16>, Pool<S, u32>, Pool<S, u64>),
}

struct Pool<S: Simd, W: Column> {
    /// Column by column, with room for two registers' worth of boards in each.
    waiting: Vec<W>,
    boards: usize,
    columns: Vec<W::Lanes<S>>,
    child: Vec<W::Lanes<S>>,
    flood: Flood<S, W>,
}

trait Pooled: Column {
    fn pool<'p, S: Simd>(ply: &'p mut Ply<'_, S>) -> &'p mut Pool<S, Self>;
}

macro_rules! pooled {
    ($($word:ty: $index:tt),*) => {$(
        impl Pooled for $word {
            #[inline(always)]
            fn pool<'p, S: Simd>(ply: &'p mut Ply<'_, S>) -> &'p mut Pool<S, Self> {
                &mut ply.pools.$index
            }
        }
    )*};
}
pooled!(u16: 0, u32: 1, u64: 2);

impl<'a, S: Simd> Ply<'a, S> {
    fn new(table: &'a MoveTable, queue: &'a [PieceId], width: usize) -> Self {
        Self { table, queue, pools: (Pool::new(width), Pool::new(width), Pool::new(width)) }
    }

    #[inline(always)]
    fn highest_stack<W: Column>(&self) -> i32 {
        if self.table.is_exact() { self.table.highest_stack::<W>() } else { -1 }
    }
}

impl<S: Simd, W: Column> Pool<S, W> {
    const LANES: usize = W::Lanes::<S>::LEN;

    fn new(width: usize) -> Self {
        Self {
            waiting: vec![W::default(); width * 2 * Self::LANES],
            boards: 0,
            columns: Vec::new(),
            child: Vec::new(),
            flood: Flood::default(),
        }
    }
}

struct Counter<'a, S: Simd> {
    simd: S,
    generator: &'a Generator,
    nodes: u64,
}

impl<S: Simd> Counter<'_, S> {
    /// Queues one board for the first ply, in a word of more than `above` rows.
    fn admit(&mut self, plies: &mut [Ply<'_, S>], columns: &[u64], above: i32) {
        let top = height(columns.iter().fold(0, |all, column| all | column));
        if self.join::<u16>(plies, columns, top, above)
            || self.join::<u32>(plies, columns, top, above)
            || self.join::<u64>(plies, columns, top, above)
        {
            return;
        }
        let mut board = Board::new(&self.generator.rules().grid);
        for (x, &column) in (0..).zip(columns) {
            for y in rows_in(column) {
                board.set(x, y, Some(Cell::GREY));
            }
        }
        self.nodes += one_by_one(self.generator, &board, plies[0].queue[0], &plies[0].queue[1..]);
    }

    #[inline(always)]
    fn join<W: Pooled>(&mut self, plies: &mut [Ply<'_, S>], columns: &[u64], top: i32, above: i32) -> bool {
        let suits = W::ROWS > above && top <= plies[0].highest_stack::<W>();
        if suits {
            let pool = W::pool(&mut plies[0]);
            for (waiting, &column) in pool.waiting.chunks_exact_mut(2 * Pool::<S, W>::LANES).zip(columns) {
                waiting[pool.boards] = W::narrow(column);
            }
            pool.boards += 1;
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
        let (simd, lanes) = (self.simd, Pool::<S, W>::LANES);
        let Some((ply, deeper)) = plies.split_first_mut() else { return };
        let (table, none) = (ply.table, W::all(simd, 0));
        let pool = W::pool(ply);
        let boards = pool.boards.min(lanes);
        let used = <W::Lanes<S> as SimdBase<S>>::Mask::from_bitmask(simd, u64::MAX >> (64 - boards));
        let mut all = none;
        pool.boards -= boards;
        pool.columns.clear();
        for waiting in pool.waiting.chunks_exact_mut(2 * lanes) {
            let column = used.select(W::Lanes::from_slice(simd, &waiting[..lanes]), none);
            waiting.copy_within(lanes.., 0);
            pool.columns.push(column);
            all |= column;
        }
        let top = height(all.as_slice().iter().fold(0, |all, lane| all | lane.widen()));

        let Some(rests) = pool.flood.run(simd, table, &pool.columns, top) else {
            let boards: Vec<Vec<u64>> = (0..boards)
                .map(|lane| pool.columns.iter().map(|column| column[lane].widen()).collect())
                .collect();
            for board in &boards {
                self.admit(plies, board, W::ROWS);
            }
            return;
        };
        if deeper.is_empty() {
            for chunk in rests.chunks(1024) {
                let mut counts = none;
                for &rests in chunk {
                    counts += rests.count_ones();
                }
                self.nodes +=
                    used.select(counts, none).as_slice().iter().map(|&count| count.into()).sum::<u64>();
            }
            return;
        }
        let kept = W::splat(simd, !rows_from(self.generator.rules().grid.rows()));
        for shape in &table.shapes {
            for (x, &rests) in rests[shape.spots.clone()].iter().enumerate() {
                let mut rests = used.select(rests, none);
                while W::any(simd, rests) {
                    let row = W::highest(simd, rests);
                    rests ^= row;
                    pool.child.clone_from(&pool.columns);
                    for &(dx, dy) in &shape.cells {
                        pool.child[x + dx] |= row >> dy & kept;
                    }
                    let full = W::full_rows(simd, &pool.child);
                    W::remove_rows(simd, &mut pool.child, full);
                    self.pass_on::<W>(deeper, &pool.child, row);
                }
            }
        }
    }

    /// Queues the boards in the lanes where `live` is not zero.
    #[inline(always)]
    fn pass_on<W: Pooled>(&mut self, plies: &mut [Ply<'_, S>], columns: &[W::Lanes<S>], live: W::Lanes<S>) {
        let (simd, lanes, none) = (self.simd, Pool::<S, W>::LANES, W::all(self.simd, 0));
        let mut all = none;
        for &column in columns {
            all |= column;
        }
        let fitting = |limit: i32| {
            if limit < 0 {
                none.simd_ne(none)
            } else {
                (all & W::splat(simd, rows_from(limit))).simd_eq(none)
            }
        };
        // A board whose spawn is blocked has no placements, and would only idle a lane.
        let (table, mut in_the_way) = (plies[0].table, none);
        for &(dx, dy) in if table.is_exact() { &table.shapes[0].cells[..] } else { &[] } {
            in_the_way |= columns[table.spawn.0 + dx] << dy;
        }
        let live = live.simd_ne(none) & (in_the_way & W::splat(simd, row_bit(table.spawn.1))).simd_eq(none);
        let stays = live & fitting(plies[0].highest_stack::<W>());
        let pool = W::pool(&mut plies[0]);
        for (waiting, column) in pool.waiting.chunks_exact_mut(2 * lanes).zip(columns) {
            column.compress(stays).store_slice(&mut waiting[pool.boards..][..lanes]);
        }
        pool.boards += stays.to_bitmask().count_ones() as usize;
        self.drain::<W>(plies, lanes);

        let mut leaving = (live & !stays).to_bitmask();
        while leaving != 0 {
            let (lane, mut board) = (leaving.trailing_zeros() as usize, [0; 128]);
            leaving &= leaving - 1;
            for (wide, column) in board.iter_mut().zip(columns) {
                *wide = column[lane].widen();
            }
            self.admit(plies, &board[..columns.len()], 0);
        }
    }
}
