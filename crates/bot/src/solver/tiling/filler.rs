//! Filling a well, for up to 128 queues at once.
//!
//! A piece is placed only where the pieces that are left could still cover the other gaps, in some order and by any
//! means. That leaves so few places that the move generator is seldom needed, and then only for those under an overhang.

use minoforge_engine::Placement;
use minoforge_engine::columns::row_bit;
use minoforge_reach::{Generator, Prober};
use minoforge_rules::PieceId;
use rustc_hash::FxHashMap;

use super::supply::{Stock, Supply, Tail};
use super::well::{Bits, Gaps, Well};
use crate::solver::watch::{Halt, Pulse};

/// A bit for each way in which a tail goes on.
pub(super) type Queues = u128;

/// A well with room for more pieces than this is deep: its smoothest few moves are tried first, in ever wider passes,
/// since proving a bad move bad takes far longer than finding a good one.
const SHALLOW: usize = 6;
/// The moves that each pass tries there.
const BREADTHS: [usize; 4] = [2, 5, 12, usize::MAX];
/// Gaps with room for more pieces than this are taken to have a cover: nearly all do, and it is slow to find none.
const COVERED: usize = 8;
/// So are gaps whose cover is still not settled after this many shapes have been tried. The clock and the memory are
/// looked at that often too.
const EFFORT: usize = 50_000;
/// The shapes that take as long to try as a node does to search.
const NODE: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Hold {
    Off,
    /// Holding is then the same as if the first piece had been held all along.
    Empty,
    Has(PieceId),
}

/// A point in the search.
#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    pub gaps: Gaps<B>,
    pub hold: Hold,
    pub tail: Tail,
}

#[derive(Clone, Copy)]
struct Child<B> {
    gaps: Gaps<B>,
    spot: u32,
    y: u8,
}

/// A piece to play now, and what then is held and comes.
type Play = (PieceId, Hold, Tail);

#[derive(Clone, Copy, Default)]
struct Known {
    won: Queues,
    /// Those that were not, in a pass of this breadth.
    lost: Queues,
    breadth: usize,
}

pub(super) struct Filler<'a, B> {
    well: &'a Well<B>,
    generator: &'a Generator,
    prober: Prober<'a>,
    pub supply: Supply,
    breadth: usize,
    bytes: usize,
    /// The shapes tried since the last look at the clock, and the count at which the present cover is given up.
    effort: usize,
    patience: usize,
    known: FxHashMap<(B, Tail, Hold), Known>,
    covers: FxHashMap<(B, Stock), bool>,
    /// Where the children by one piece are in `listed`.
    broods: FxHashMap<(B, Stock, PieceId), (u32, u32)>,
    listed: Vec<Child<B>>,
    /// The children of each node on the way here, which must outlast any forgetting.
    pending: Vec<Child<B>>,
    columns: Vec<u64>,
}

pub(super) fn all(ways: u32) -> Queues {
    Queues::MAX >> (Queues::BITS - ways)
}

impl<'a, B: Bits> Filler<'a, B> {
    pub fn new(well: &'a Well<B>, generator: &'a Generator, bytes: usize) -> Self {
        Self {
            well,
            generator,
            prober: Prober::new(generator),
            supply: Supply::new(generator.rules().pieces().len()),
            breadth: usize::MAX,
            bytes,
            effort: EFFORT,
            patience: 0,
            known: FxHashMap::default(),
            covers: FxHashMap::default(),
            broods: FxHashMap::default(),
            listed: Vec::new(),
            pending: Vec::new(),
            columns: Vec::new(),
        }
    }

    /// Starts afresh if its supply has grown large. Tails from before are then of no use.
    pub fn make_room(&mut self) {
        if self.supply.bytes() > self.bytes / 2 {
            *self = Self::new(self.well, self.generator, self.bytes);
        }
    }

    fn is_deep(&self, gaps: B) -> bool {
        gaps.count() > SHALLOW.saturating_mul(self.well.sizes.0)
    }

    /// The breadth of each pass, of which the last leaves nothing out.
    pub fn breadths(&self, gaps: Gaps<B>) -> &'static [usize] {
        if self.is_deep(gaps.bits) { &BREADTHS } else { &BREADTHS[BREADTHS.len() - 1..] }
    }

    /// Which of the `wanted` queues fill the well, in a pass of this breadth.
    pub fn fills(
        &mut self,
        node: Node<B>,
        wanted: Queues,
        breadth: usize,
        pulse: Pulse<'_>,
    ) -> Result<Queues, Halt> {
        self.breadth = breadth;
        self.pending.clear();
        self.wins(node, wanted, pulse)
    }

    /// Each move of a node whose tail is one queue, and where it leads. `may_hold` is false if hold has been used.
    pub fn moves(&mut self, node: Node<B>, may_hold: bool) -> Vec<(Placement, Node<B>)> {
        let branch = self.supply.branch(node.tail, 0);
        if let (Hold::Empty, Some(branch)) = (node.hold, branch) {
            return self.moves(Node { hold: Hold::Has(branch.piece), tail: branch.tail, ..node }, true);
        }
        let plays = plays(node.hold, branch.map(|branch| (branch.piece, branch.tail)));
        let mut moves = Vec::new();
        for play @ (piece, hold, tail) in plays.into_iter().take(if may_hold { 2 } else { 1 }).flatten() {
            let children = self.brood(node.gaps, play);
            let spots = self.generator.table(piece).spots();
            moves.extend(self.listed[children].iter().map(|child| {
                (spots[child.spot as usize].moved(0, child.y.into()), Node { gaps: child.gaps, hold, tail })
            }));
        }
        moves.sort_by_key(|(_, node)| self.well.roughness(node.gaps));
        moves
    }

    fn wins(&mut self, node: Node<B>, wanted: Queues, pulse: Pulse<'_>) -> Result<Queues, Halt> {
        let Node { gaps, hold, tail } = node;
        if gaps.bits == B::NONE {
            return Ok(wanted);
        }
        let breadth = if self.is_deep(gaps.bits) { self.breadth } else { usize::MAX };
        let mut known = self.known.get(&(gaps.bits, tail, hold)).copied().unwrap_or_default();
        if known.breadth < breadth {
            known.lost = 0;
        }
        let open = wanted & !(known.won | known.lost);
        if open == 0 {
            return Ok(wanted & known.won);
        }
        self.effort += NODE;
        if self.effort >= EFFORT {
            self.effort = 0;
            pulse.check()?;
            self.forget_if_full();
        }
        let (mut won, mut offset) = (0, 0);
        for index in 0.. {
            let branch = self.supply.branch(tail, index);
            if branch.is_none() && index > 0 {
                break;
            }
            let ways = branch.map_or(1, |branch| self.supply.ways(branch.tail));
            let asked = open >> offset & all(ways);
            won |= match (hold, branch) {
                _ if asked == 0 => 0,
                (Hold::Empty, Some(branch)) => {
                    self.wins(Node { gaps, hold: Hold::Has(branch.piece), tail: branch.tail }, asked, pulse)?
                }
                _ => self.wins_by(
                    gaps,
                    plays(hold, branch.map(|it| (it.piece, it.tail))),
                    asked,
                    breadth,
                    pulse,
                )?,
            } << offset;
            offset += ways;
        }
        known = Known { won: known.won | won, lost: known.lost | open & !won, breadth };
        self.known.insert((gaps.bits, tail, hold), known);
        Ok(wanted & known.won)
    }

    #[inline]
    fn wins_by(
        &mut self,
        gaps: Gaps<B>,
        plays: [Option<Play>; 2],
        asked: Queues,
        breadth: usize,
        pulse: Pulse<'_>,
    ) -> Result<Queues, Halt> {
        let mut left = asked;
        for play @ (_, hold, tail) in plays.into_iter().flatten() {
            let (children, first) = (self.brood(gaps, play), self.pending.len());
            self.pending.extend(self.listed[children].iter().take(breadth));
            for index in first..self.pending.len() {
                left &= !self.wins(Node { gaps: self.pending[index].gaps, hold, tail }, left, pulse)?;
                if left == 0 {
                    break;
                }
            }
            self.pending.truncate(first);
            if left == 0 {
                break;
            }
        }
        Ok(asked & !left)
    }

    /// Where in `listed` the children are, the smoothest first.
    #[inline]
    fn brood(&mut self, gaps: Gaps<B>, (piece, hold, tail): Play) -> std::ops::Range<usize> {
        let stock = match hold {
            Hold::Has(held) => self.supply.with(self.supply.stock(tail), held),
            Hold::Off | Hold::Empty => self.supply.stock(tail),
        };
        let (first, end) = self.broods.get(&(gaps.bits, stock, piece)).copied().unwrap_or_else(|| {
            let first = self.listed.len();
            self.list_children(gaps, piece, stock);
            let well = self.well;
            self.listed[first..].sort_unstable_by_key(|child| well.roughness(child.gaps));
            let range = (first as u32, self.listed.len() as u32);
            self.broods.insert((gaps.bits, stock, piece), range);
            range
        });
        first as usize..end as usize
    }

    fn list_children(&mut self, gaps: Gaps<B>, piece: PieceId, stock: Stock) {
        let (well, table, rows) = (self.well, self.generator.table(piece), i32::from(gaps.rows));
        let open = if table.is_free_above(rows) { well.open(gaps) } else { B::NONE };
        let first = self.listed.len();
        let mut asks = false;
        for form in &well.forms[piece.index()] {
            let mut rests = well.rests(form, gaps.bits);
            while rests != B::NONE {
                let corner = rests.first();
                rests = rests ^ B::FIRST << corner;
                let cells = form.cells << corner;
                let child = well.cleared(Gaps { bits: gaps.bits ^ cells, ..gaps });
                self.patience = self.effort + EFFORT;
                if self.has_cover(child.bits, stock) {
                    asks |= cells & !open != B::NONE;
                    let (x, y) = well.place(corner);
                    self.listed.push(Child { gaps: child, spot: (form.spot + x) as u32, y: y as u8 });
                }
            }
        }
        if asks {
            self.columns.clear();
            self.columns.extend(well.columns(gaps));
            let rests = self.prober.rests(piece, &self.columns);
            let is_out_of_reach =
                |child: &mut Child<B>| rests[child.spot as usize] & row_bit(child.y.into()) == 0;
            self.listed.extract_if(first.., is_out_of_reach).for_each(drop);
        }
    }

    /// Whether pieces of the stock can cover the gaps exactly.
    fn has_cover(&mut self, gaps: B, stock: Stock) -> bool {
        let (well, count) = (self.well, gaps.count());
        let (least, most) = well.sizes;
        if count == 0 {
            return true;
        } else if !well.has_covers() || count > COVERED * least || self.effort > self.patience {
            return least < most || count.is_multiple_of(least);
        }
        // A few pieces are tried sooner than they are looked up.
        let is_remembered = count > 2 * least;
        if is_remembered && let Some(&known) = self.covers.get(&(gaps, stock)) {
            return known;
        }
        let (first, mut found, mut index) = (well.place(gaps.first()), false, 0);
        while !found && let Some((piece, fewer)) = self.supply.draw(stock, index) {
            self.effort += well.covers(piece, first.1).len();
            found = well.covered(piece, gaps, first).any(|rest| self.has_cover(rest, fewer));
            index += 1;
        }
        if is_remembered {
            self.covers.insert((gaps, stock), found);
        }
        found
    }

    /// A table that doubles is there twice for a moment, and is never full.
    fn forget_if_full(&mut self) {
        let bytes = self.known.len() * size_of::<((B, Tail, Hold), Known)>()
            + (self.covers.len() + self.broods.len()) * size_of::<((B, Stock, PieceId), (u32, u32))>()
            + self.listed.len() * size_of::<Child<B>>();
        if 2 * bytes > self.bytes {
            (self.known, self.covers, self.broods, self.listed) = Default::default();
        }
    }
}

/// Playing the piece that comes, and playing the held one instead.
#[inline]
fn plays(hold: Hold, next: Option<(PieceId, Tail)>) -> [Option<Play>; 2] {
    match (hold, next) {
        (Hold::Has(held), None) => [Some((held, Hold::Off, Supply::END)), None],
        (Hold::Has(held), Some((piece, tail))) => {
            [Some((piece, hold, tail)), (held != piece).then_some((held, Hold::Has(piece), tail))]
        }
        (_, next) => [next.map(|(piece, tail)| (piece, hold, tail)), None],
    }
}
