//! The pieces that are still to come, numbered so that a search can remember by them.

use minoforge_rules::PieceId;
use rustc_hash::FxHashMap;

use crate::solver::pattern::{Cursor, Pattern};

/// The most of each piece that can still be played.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stock(u32);

/// All the ways in which queues go on from one place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Tail(u32);

/// A piece that can come next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Branch {
    pub piece: PieceId,
    pub tail: Tail,
}

struct Fork {
    branches: Vec<Branch>,
    /// How many ways there are, which is the same for each branch.
    ways: u32,
    stock: Stock,
}

struct Counts {
    each: Vec<u16>,
    /// Each piece that it has, and the stock without one of it; once they are asked for.
    draws: Option<Vec<(PieceId, Stock)>>,
    /// By piece, the stock with one more.
    more: Vec<Option<Stock>>,
}

#[derive(Default)]
pub(super) struct Supply {
    forks: Vec<Fork>,
    tails: FxHashMap<Vec<Branch>, Tail>,
    of_cursors: FxHashMap<Cursor, Tail>,
    counts: Vec<Counts>,
    stocks: FxHashMap<Vec<u16>, Stock>,
    kinds: usize,
}

impl Supply {
    /// Where the queue has run out.
    pub const END: Tail = Tail(0);

    pub fn new(kinds: usize) -> Self {
        let mut supply = Self { kinds, ..Self::default() };
        supply.fork(Vec::new());
        supply
    }

    pub fn bytes(&self) -> usize {
        200 * self.forks.len() + (200 + 24 * self.kinds) * self.counts.len()
    }

    /// These pieces, and then a tail.
    pub fn after(&mut self, pieces: &[PieceId], tail: Tail) -> Tail {
        pieces.iter().rev().fold(tail, |tail, &piece| self.fork(vec![Branch { piece, tail }]))
    }

    /// The next so many pieces of a pattern. One supply must always be asked to go as far as the same place.
    pub fn of_pattern(&mut self, pattern: &Pattern, cursor: Cursor, pieces: usize) -> Tail {
        if pieces == 0 {
            return Self::END;
        }
        if let Some(&tail) = self.of_cursors.get(&cursor) {
            return tail;
        }
        let branch = |(dealt, next): (&minoforge_engine::Dealt, _)| Branch {
            piece: dealt.piece,
            tail: self.of_pattern(pattern, next, pieces - 1),
        };
        let branches = pattern.branches(cursor).map(branch).collect();
        let tail = self.fork(branches);
        self.of_cursors.insert(cursor, tail);
        tail
    }

    fn fork(&mut self, branches: Vec<Branch>) -> Tail {
        if let Some(&tail) = self.tails.get(&branches) {
            return tail;
        }
        let mut most = vec![0; self.kinds];
        for branch in &branches {
            let later = &self.counts[self.stock(branch.tail).0 as usize].each;
            for (kind, most) in most.iter_mut().enumerate() {
                *most = (later[kind] + u16::from(kind == branch.piece.index())).max(*most);
            }
        }
        let ways = branches.iter().map(|branch| self.ways(branch.tail)).sum::<u32>().max(1);
        let (tail, stock) = (Tail(self.forks.len() as u32), self.number(most));
        self.tails.insert(branches.clone(), tail);
        self.forks.push(Fork { branches, ways, stock });
        tail
    }

    fn number(&mut self, each: Vec<u16>) -> Stock {
        *self.stocks.entry(each).or_insert_with_key(|each| {
            self.counts.push(Counts { each: each.clone(), draws: None, more: vec![None; self.kinds] });
            Stock(self.counts.len() as u32 - 1)
        })
    }

    #[inline]
    pub fn branch(&self, tail: Tail, index: usize) -> Option<Branch> {
        self.forks[tail.0 as usize].branches.get(index).copied()
    }

    #[inline]
    pub fn ways(&self, tail: Tail) -> u32 {
        self.forks[tail.0 as usize].ways
    }

    #[inline]
    pub fn stock(&self, tail: Tail) -> Stock {
        self.forks[tail.0 as usize].stock
    }

    #[inline]
    pub fn with(&mut self, stock: Stock, piece: PieceId) -> Stock {
        self.counts[stock.0 as usize].more[piece.index()].unwrap_or_else(|| {
            let mut each = self.counts[stock.0 as usize].each.clone();
            each[piece.index()] += 1;
            let more = self.number(each);
            *self.counts[stock.0 as usize].more[piece.index()].insert(more)
        })
    }

    /// One of the different pieces of a stock, and what it leaves.
    #[inline]
    pub fn draw(&mut self, stock: Stock, index: usize) -> Option<(PieceId, Stock)> {
        if self.counts[stock.0 as usize].draws.is_none() {
            self.list_draws(stock);
        }
        self.counts[stock.0 as usize].draws.as_ref()?.get(index).copied()
    }

    #[cold]
    fn list_draws(&mut self, stock: Stock) {
        let each = self.counts[stock.0 as usize].each.clone();
        let draw = |kind: usize| {
            let mut fewer = each.clone();
            fewer[kind] = fewer[kind].checked_sub(1)?;
            Some((PieceId(kind as u8), self.number(fewer)))
        };
        let draws = (0..each.len()).filter_map(draw).collect();
        self.counts[stock.0 as usize].draws = Some(draws);
    }
}
