//! Boards that wait for a piece until they fill a register.

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_rules::PieceId;

use crate::flood::sized;
use crate::lanes::Column;
use crate::{Flood, MoveTable};

pub(super) type Mask<S, W> = <<W as Column>::Lanes<S> as SimdBase<S>>::Mask;

/// The boards that wait for one piece of the queue, in the narrowest word that serves each.
pub(super) struct Ply<'a, S: Simd> {
    pub table: &'a MoveTable,
    /// This piece and those after it.
    pub queue: &'a [PieceId],
    pub by_spin: bool,
    /// How many words each board has: its columns, and perhaps a trail.
    pub words: usize,
    pools: (Pool<S, u16>, Pool<S, u32>, Pool<S, u64>),
}

pub(super) struct Pool<S: Simd, W: Column> {
    /// Word by word, with room for two registers' worth of boards in each. Empty until the first board comes.
    waiting: Vec<W>,
    pub boards: usize,
    /// The words of the boards that were last taken, and of one child of each.
    pub parent: Vec<W::Lanes<S>>,
    pub child: Vec<W::Lanes<S>>,
    pub flood: Flood<S, W>,
}

pub(super) trait Pooled: Column {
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
    pub fn new(table: &'a MoveTable, queue: &'a [PieceId], by_spin: bool, words: usize) -> Self {
        Self { table, queue, by_spin, words, pools: (Pool::new(), Pool::new(), Pool::new()) }
    }

    #[inline(always)]
    pub fn highest_stack<W: Column>(&self) -> i32 {
        match (self.table.is_exact(), self.by_spin) {
            (false, _) => -1,
            (true, false) => self.table.highest_stack::<W>(),
            (true, true) => self.table.highest_stack_for_spins::<W>(),
        }
    }
}

impl<S: Simd, W: Column> Pool<S, W> {
    pub const LANES: usize = W::Lanes::<S>::LEN;

    fn new() -> Self {
        Self {
            waiting: Vec::new(),
            boards: 0,
            parent: Vec::new(),
            child: Vec::new(),
            flood: Flood::default(),
        }
    }

    /// Adds one board. Less than a register's worth may be waiting.
    #[inline(always)]
    pub fn push(&mut self, words: &[u64]) {
        let waiting = sized(&mut self.waiting, words.len() * 2 * Self::LANES, W::default());
        for (waiting, &word) in waiting.chunks_exact_mut(2 * Self::LANES).zip(words) {
            waiting[self.boards] = W::narrow(word);
        }
        self.boards += 1;
    }

    /// The same for the boards in some lanes.
    #[inline(always)]
    pub fn push_lanes(&mut self, words: &[W::Lanes<S>], lanes: Mask<S, W>) {
        let waiting = sized(&mut self.waiting, words.len() * 2 * Self::LANES, W::default());
        for (waiting, word) in waiting.chunks_exact_mut(2 * Self::LANES).zip(words) {
            word.compress(lanes).store_slice(&mut waiting[self.boards..][..Self::LANES]);
        }
        self.boards += lanes.to_bitmask().count_ones() as usize;
    }

    /// Moves up to a register's worth of boards, of which there must be some, to `parent`. Returns their lanes.
    #[inline(always)]
    pub fn take(&mut self, simd: S) -> Mask<S, W> {
        let boards = self.boards.min(Self::LANES);
        let used = Mask::<S, W>::from_bitmask(simd, u64::MAX >> (64 - boards));
        self.boards -= boards;
        self.parent.clear();
        for waiting in self.waiting.chunks_exact_mut(2 * Self::LANES) {
            self.parent
                .push(used.select(W::Lanes::from_slice(simd, &waiting[..Self::LANES]), W::all(simd, 0)));
            waiting.copy_within(Self::LANES.., 0);
        }
        used
    }
}
