//! Spreading sets of positions through a piece's moves, one board a lane.

use fearless_simd::Simd;
use minoforge_engine::columns::rows_from;

use crate::fits::Boards;
use crate::lanes::Column;
use crate::slide::{slide, slide_chunk, stride};
use crate::spins::Rests;
use crate::table::{CHUNK, MoveTable, State};
use crate::turns::{SLOTS, StateTurn, Sweep};

/// Working space for floods; reusing it saves allocation.
pub struct Flood<S: Simd, W: Column> {
    /// In each shape's plane, the rows where it fits; then the gates.
    pub(crate) fits: Vec<W::Lanes<S>>,
    /// In each state's plane, the rows reached. After the first round, their moves have all been made.
    pub(crate) reached: Vec<W::Lanes<S>>,
    /// In each state's plane, the rows that a turn leads to.
    pub(crate) turned: Vec<W::Lanes<S>>,
    /// How much further on in `turned` are those that a kick leads to which upgrades a spin; 0 if none is told apart.
    pub(crate) upgraded: usize,
    is_first_round: bool,
    /// One state's plane as it slides.
    slid: Vec<W::Lanes<S>>,
    /// By spot.
    rests: Vec<W::Lanes<S>>,
    pub(crate) spins: Vec<Rests<W::Lanes<S>>>,
}

/// How far a flood goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// Until it has every resting place that it can reach.
    Rests,
    /// Until it has made every move.
    Moves,
}

impl<S: Simd, W: Column> Default for Flood<S, W> {
    fn default() -> Self {
        Self {
            fits: Vec::new(),
            reached: Vec::new(),
            turned: Vec::new(),
            upgraded: 0,
            is_first_round: true,
            slid: Vec::new(),
            rests: Vec::new(),
            spins: Vec::new(),
        }
    }
}

impl<S: Simd, W: Column> Flood<S, W> {
    /// For each of [`MoveTable::spots`], the rows where the piece can rest on each lane's board. No stack is taller
    /// than `top`, which is at most [`MoveTable::highest_stack`]. `None` if the piece can climb out of the word.
    #[inline(always)]
    pub fn run(
        &mut self,
        simd: S,
        table: &MoveTable,
        columns: &[W::Lanes<S>],
        top: i32,
    ) -> Option<&[W::Lanes<S>]> {
        let boards = Boards::new(simd, table, columns, top);
        self.begin(boards, false);
        if self.go_on(boards, Extent::Rests)? == Extent::Moves {
            self.collect_rests(boards);
        }
        Some(&self.rests[..table.spots().len()])
    }

    /// Puts the piece wherever it drops to from the sky, or else where it enters.
    #[inline(always)]
    pub(crate) fn begin(&mut self, boards: Boards<'_, S, W>, tells_upgrades: bool) {
        let Boards { simd, table, .. } = boards;
        let (none, length) = (W::all(simd, 0), table.planes_length(table.states.len()));
        boards.find_fits(sized(&mut self.fits, table.fits_length(), none));
        (self.upgraded, self.is_first_round) = (if tells_upgrades { length } else { 0 }, true);
        sized(&mut self.turned, length + self.upgraded + SLOTS, none).fill(none);
        let reached = sized(&mut self.reached, length, none);
        reached.fill(none);
        if boards.is_open {
            for state in &table.states {
                let plane = &mut reached[state.plane..][..state.spots.len()];
                for (reached, &fits) in plane.iter_mut().zip(&self.fits[state.fits..]) {
                    *reached = fits & !(fits + W::all(simd, 1));
                }
            }
        } else {
            let (first, x) = (&table.states[0], table.spawn.x as usize);
            reached[first.plane + x] = boards.entry(self.fits[first.fits + x]);
        }
    }

    /// Spreads at least as far as `extent`, and returns how far that was; `None` if the piece can climb out of the word.
    /// It is long, so its callers share one copy.
    #[inline(never)]
    pub(crate) fn go_on(&mut self, boards: Boards<'_, S, W>, extent: Extent) -> Option<Extent> {
        boards.simd.vectorize(
            #[inline(always)]
            || self.go_on_inline(boards, extent),
        )
    }

    #[inline(always)]
    fn go_on_inline(&mut self, boards: Boards<'_, S, W>, extent: Extent) -> Option<Extent> {
        let Boards { simd, table, .. } = boards;
        let may_stop = table.straight || (boards.is_open && extent == Extent::Rests);
        if may_stop && (!self.collect_rests(boards) || table.straight) {
            return Some(Extent::Rests);
        }
        if self.is_first_round {
            boards.find_gates(&mut self.fits, sized(&mut self.slid, table.span, W::all(simd, 0)));
        }
        // The states take turns, until all in a row have had nothing new.
        let (mut next, mut idle) = (0, 0);
        while idle < table.states.len() {
            idle = if self.spread(boards, &table.states[next]) { 0 } else { idle + 1 };
            next = if next + 1 < table.states.len() { next + 1 } else { 0 };
            // What one round leaves unreached is mostly out of reach, so asking again would not pay.
            if next == 0
                && std::mem::take(&mut self.is_first_round)
                && may_stop
                && !self.collect_rests(boards)
            {
                return Some(Extent::Rests);
            }
        }
        let mut anywhere = W::all(simd, 0);
        for &reached in if boards.is_open { &[] } else { &self.reached[..table.planes_length(idle)] } {
            anywhere |= reached;
        }
        (!W::any(simd, anywhere & W::splat(simd, rows_from(W::ROWS - table.rise)))).then_some(Extent::Moves)
    }

    /// Lists by spot the resting places reached. Returns whether any other is left to find.
    #[inline(always)]
    fn collect_rests(&mut self, Boards { simd, table, .. }: Boards<'_, S, W>) -> bool {
        let mut missing = W::all(simd, 0);
        let all = sized(&mut self.rests, table.spots().len(), missing);
        for shape in &table.shapes {
            let rests = &mut all[shape.spots.clone()];
            let fits = &self.fits[shape.fits..][..rests.len()];
            let first = &self.reached[shape.planes[0]..][..rests.len()];
            for (x, rests) in rests.iter_mut().enumerate() {
                let (resting, mut reached) = (fits[x] & !(fits[x] >> 1), first[x]);
                for &twin in &shape.planes[1..] {
                    reached |= self.reached[twin + x];
                }
                missing |= resting & !reached;
                *rests = resting & reached;
            }
        }
        W::any(simd, missing)
    }

    /// Makes each shift, fall and turn from what is new in one state. Returns whether anything was.
    #[inline(always)]
    fn spread(&mut self, Boards { simd, table, .. }: Boards<'_, S, W>, state: &State) -> bool {
        // A plane of one chunk never leaves the registers, so that case is compiled apart.
        if table.span == CHUNK && table.step == 1 {
            let mut slid = [W::all(simd, 0); CHUNK];
            if !self.gather(simd, state, &mut slid) {
                return false;
            }
            slid = slide_chunk::<S, W>(simd, slid, chunk(&self.fits, state.fits), [W::all(simd, 0); 2]);
            self.turn_chunk(simd, state, 0, &slid);
            return true;
        }
        let mut room = std::mem::take(&mut self.slid);
        let slid = sized(&mut room, table.span, W::all(simd, 0));
        let has_news = self.gather(simd, state, slid);
        if has_news {
            let fits = &self.fits[state.fits..][..table.span];
            match table.step {
                1 => slide::<S, W>(simd, slid, fits),
                step => stride::<S, W>(simd, slid, fits, step),
            }
            for (index, slid) in slid.as_chunks::<CHUNK>().0.iter().enumerate() {
                let mut news = W::all(simd, 0);
                for (&slid, &reached) in slid.iter().zip(chunk(&self.reached, state.plane + index * CHUNK)) {
                    news |= slid ^ reached;
                }
                if self.is_first_round || W::any(simd, news) {
                    self.turn_chunk(simd, state, index * CHUNK, slid);
                }
            }
        }
        self.slid = room;
        has_news
    }

    /// The rows whose moves have been made, of those that are reached.
    #[inline(always)]
    fn done(&self, simd: S) -> W::Lanes<S> {
        W::all(simd, if self.is_first_round { 0 } else { u64::MAX })
    }

    /// Fills `rows` with all that a state has reached or been turned into. Returns whether any has moves to make.
    #[inline(always)]
    fn gather(&self, simd: S, state: &State, rows: &mut [W::Lanes<S>]) -> bool {
        let reached = &self.reached[state.plane..][..rows.len()];
        let plain = &self.turned[state.plane..][..rows.len()];
        let upgraded = &self.turned[state.plane + self.upgraded..][..rows.len()];
        let (done, mut news) = (self.done(simd), [W::all(simd, 0); 2]);
        for (x, rows) in rows.iter_mut().enumerate() {
            *rows = reached[x] | plain[x] | upgraded[x];
            news[x % 2] |= *rows & !(reached[x] & done);
        }
        W::any(simd, news[0] | news[1])
    }

    /// Notes that the chunk from column `first` has reached `slid`, and makes each turn from what is new in that.
    #[inline(always)]
    fn turn_chunk(&mut self, simd: S, state: &State, first: usize, slid: &[W::Lanes<S>; CHUNK]) {
        let (done, mut fresh) = (self.done(simd), *slid);
        for (fresh, reached) in fresh.iter_mut().zip(&mut self.reached[state.plane + first..][..CHUNK]) {
            *fresh &= !(std::mem::replace(reached, *fresh) & done);
        }
        for turn in &state.turns {
            self.turn(simd, turn, first, fresh);
        }
    }

    /// Each kick serves the sources that it can, and the rest go on to the next.
    #[inline(always)]
    fn turn(&mut self, simd: S, turn: &StateTurn, first: usize, mut waiting: [W::Lanes<S>; CHUNK]) {
        for waiting in &mut waiting {
            *waiting >>= turn.rise;
        }
        let fits = &self.fits[first..];
        for volley in &turn.volleys {
            let mut arrived = [W::all(simd, 0); CHUNK + SLOTS - 1];
            let mut sweeps = &turn.sweeps[volley.sweeps.clone()];
            // Registers cannot be indexed, so each slot has code of its own.
            while !sweeps.is_empty() {
                kick::<S, W, 0>(&mut sweeps, fits, &mut waiting, &mut arrived);
                kick::<S, W, 1>(&mut sweeps, fits, &mut waiting, &mut arrived);
                kick::<S, W, 2>(&mut sweeps, fits, &mut waiting, &mut arrived);
                kick::<S, W, 3>(&mut sweeps, fits, &mut waiting, &mut arrived);
            }
            let target = volley.target + first + if volley.upgrades { self.upgraded } else { 0 };
            for (turned, &arrived) in self.turned[target..][..arrived.len()].iter_mut().zip(&arrived) {
                *turned |= arrived;
            }
        }
    }
}

/// Takes sweeps off the front of the list and makes them, for as long as they lead to this slot.
#[inline(always)]
fn kick<S: Simd, W: Column, const SLOT: usize>(
    sweeps: &mut &[Sweep],
    fits: &[W::Lanes<S>],
    waiting: &mut [W::Lanes<S>; CHUNK],
    arrived: &mut [W::Lanes<S>; CHUNK + SLOTS - 1],
) {
    while let [sweep, later @ ..] = sweeps
        && sweep.slot == SLOT
    {
        *sweeps = later;
        let fits = chunk(fits, sweep.fits);
        for x in 0..CHUNK {
            arrived[x + SLOT] |= waiting[x] << sweep.down & fits[x];
            waiting[x] &= !(fits[x] >> sweep.down);
        }
    }
}

#[inline(always)]
fn chunk<T>(planes: &[T], start: usize) -> &[T; CHUNK] {
    &planes[start..start + CHUNK].as_chunks().0[0]
}

/// The first `length` items, of which those that were there before keep their values.
#[inline(always)]
pub(crate) fn sized<T: Copy>(list: &mut Vec<T>, length: usize, value: T) -> &mut [T] {
    if list.len() < length {
        list.resize(length, value);
    }
    &mut list[..length]
}
