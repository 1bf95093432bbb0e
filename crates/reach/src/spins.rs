//! Telling a flood's resting places apart by spin, one board a lane.

use fearless_simd::Simd;
use minoforge_engine::columns::rows_in;
use minoforge_engine::{Move, Placement, Spin};
use minoforge_rules::settings::SpinRule;
use minoforge_rules::{Point, Ruleset};

use crate::Flood;
use crate::fits::{Boards, Probe};
use crate::flood::{Extent, sized};
use crate::lanes::Column;
use crate::table::{MoveTable, State};

/// One spot's resting rows, by the spin that a lock there can have. A row may be in several.
#[derive(Clone, Copy, Debug)]
pub struct Rests<L> {
    /// With none.
    pub plain: L,
    /// With a mini spin.
    pub mini: L,
    /// With a full one.
    pub full: L,
}

impl<L: Copy> Rests<L> {
    /// The rows for each of [`Spin::ALL`].
    #[inline(always)]
    pub(crate) fn by_spin(&self) -> [L; 3] {
        [self.plain, self.mini, self.full]
    }
}

/// [`Placement::spin`] for one state.
pub(crate) enum SpinTest {
    Stuck { is_mini: bool },
    Corners { corners: [Corner; 4], stuck_minis: bool },
}

#[derive(Clone, Copy)]
pub(crate) struct Corner {
    /// From the piece's own corner.
    at: Point,
    /// Whether the spin is a mini if it is open.
    is_front: bool,
}

/// The resting rows at which a turn into one state and column is a spin.
#[derive(Clone, Copy)]
struct Tight<L> {
    full: L,
    /// A mini, unless the kick upgrades it.
    open_front: L,
    mini: L,
}

impl SpinTest {
    pub fn of(rules: &Ruleset, at: Placement) -> Option<Self> {
        let (pivot, scale) = (at.pivot(rules), rules.grid.piece_scale);
        let front = rules.state(at.piece, at.state).front.filter(|_| rules.spins.minis);
        let corner = |(dx, dy): (i32, i32)| Corner {
            at: pivot + Point::new(dx * scale, dy * scale),
            is_front: front.is_some_and(|Point { x, y }| dx * x + dy * y > 0),
        };
        match rules.piece(at.piece).spin {
            SpinRule::Immobile => Some(Self::Stuck { is_mini: false }),
            SpinRule::ImmobileMini => Some(Self::Stuck { is_mini: true }),
            SpinRule::Corners => Some(Self::Corners {
                corners: [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(corner),
                stuck_minis: rules.spins.stuck_minis,
            }),
            _ => None,
        }
    }

    /// The test as it is made on these boards.
    #[inline(always)]
    fn gauge<S: Simd, W: Column>(&self, boards: Boards<'_, S, W>) -> Gauge<W::Lanes<S>> {
        let all_if = |is_so: bool| W::all(boards.simd, if is_so { u64::MAX } else { 0 });
        match *self {
            Self::Stuck { is_mini } => Gauge { corners: None, stuck_minis: all_if(is_mini) },
            Self::Corners { corners, stuck_minis } => {
                let mut probes = [(boards.probe(Point::ZERO), all_if(false)); 4];
                for (probe, corner) in probes.iter_mut().zip(corners) {
                    *probe = (boards.probe(corner.at), all_if(corner.is_front));
                }
                Gauge { corners: Some(probes), stuck_minis: all_if(stuck_minis) }
            }
        }
    }
}

/// A [`SpinTest`] in lanes, with each switch as all rows or none.
struct Gauge<L> {
    corners: Option<[(Probe<L>, L); 4]>,
    stuck_minis: L,
}

/// `fits` has column `x` between its two neighbours.
#[inline(always)]
fn tight<S: Simd, W: Column>(
    boards: Boards<'_, S, W>,
    gauge: &Gauge<W::Lanes<S>>,
    x: usize,
    fits: &[W::Lanes<S>],
) -> Tight<W::Lanes<S>> {
    let (none, resting) = (W::all(boards.simd, 0), fits[1] & !(fits[1] >> 1));
    let stuck = resting & !(fits[0] | fits[1] << 1 | fits[2]);
    let Some(corners) = &gauge.corners else {
        return Tight { full: stuck & !gauge.stuck_minis, open_front: none, mini: stuck & gauge.stuck_minis };
    };
    let (mut one_open, mut two_open, mut front_open) = (none, none, none);
    for (probe, is_front) in corners {
        let free = !boards.blocked(probe, x);
        two_open |= one_open & free;
        one_open |= free;
        front_open |= free & *is_front;
    }
    Tight {
        full: resting & !two_open & !front_open,
        open_front: resting & !two_open & front_open,
        mini: stuck & two_open & gauge.stuck_minis,
    }
}

impl<S: Simd, W: Column> Flood<S, W> {
    /// Like [`Self::run`], with each spot's rows told apart by spin. It also gives `None` where `top` is the highest
    /// that the word serves, and a spin on top of the stack could start from a row that the flood leaves out.
    #[inline(always)]
    pub fn spins(
        &mut self,
        simd: S,
        table: &MoveTable,
        columns: &[W::Lanes<S>],
        top: i32,
    ) -> Option<&[Rests<W::Lanes<S>>]> {
        if top > table.highest_stack_for_spins::<W>() {
            return None;
        }
        let boards = Boards::new(simd, table, columns, top);
        self.begin(boards, table.can_spin());
        // Some place nearly always has its corners filled, but few hold a piece stuck.
        let by_corners =
            table.states.iter().any(|state| matches!(state.spin, Some(SpinTest::Corners { .. })));
        let mut extent = if by_corners { Extent::Moves } else { Extent::Rests };
        loop {
            extent = self.go_on(boards, extent)?;
            let mut spins = std::mem::take(&mut self.spins);
            let all = blank::<S, W>(simd, &mut spins, table.spots().len());
            let mut is_tight = false;
            for state in &table.states {
                is_tight |= self.sort_by_spin(boards, state, &mut all[state.spots.clone()]);
            }
            self.spins = spins;
            if !is_tight || extent == Extent::Moves {
                return Some(&self.spins[..table.spots().len()]);
            }
            extent = Extent::Moves;
        }
    }

    /// Like [`Self::spins`] on the first lane's board, but keeps apart states that have the same shape.
    #[inline(always)]
    pub(crate) fn moves(
        &mut self,
        simd: S,
        table: &MoveTable,
        columns: &[W::Lanes<S>],
        top: i32,
    ) -> Option<Vec<Move>> {
        let (boards, mut moves, mut spins) = (Boards::new(simd, table, columns, top), Vec::new(), Vec::new());
        self.begin(boards, table.can_spin());
        self.go_on(boards, Extent::Moves)?;
        for state in &table.states {
            let own = blank::<S, W>(simd, &mut spins, state.spots.len());
            self.sort_by_spin(boards, state, own);
            for (x, rests) in (0..).zip(own) {
                for (spin, rows) in Spin::ALL.into_iter().zip(rests.by_spin()) {
                    moves.extend(
                        rows_in(rows[0].widen()).map(|y| Move::to(state.at.moved(x, y)).with_spin(spin)),
                    );
                }
            }
        }
        Some(moves)
    }

    /// For each spot, the resting rows at which a turn would be a spin, whether or not any way leads there. It is far
    /// quicker than [`Self::spins`]. A mini that some kick would upgrade is listed as a mini. The word must have
    /// room for the piece above the stack.
    #[inline(always)]
    pub fn slots(&mut self, simd: S, table: &MoveTable, columns: &[W::Lanes<S>]) -> &[Rests<W::Lanes<S>>] {
        let boards = Boards::<S, W> { simd, table, columns, is_open: false };
        boards.find_fits(sized(&mut self.fits, table.fits_length(), W::all(simd, 0)));
        let all = blank::<S, W>(simd, &mut self.spins, table.spots().len());
        for state in &table.states {
            let Some(test) = &state.spin else { continue };
            let (gauge, around) = (test.gauge(boards), self.fits[state.fits - 1..].windows(3));
            for (x, (rests, fits)) in all[state.spots.clone()].iter_mut().zip(around).enumerate() {
                let Tight { full, open_front, mini } = tight(boards, &gauge, x, fits);
                (rests.full, rests.mini) = (rests.full | full, rests.mini | open_front | mini);
            }
        }
        all
    }

    /// Adds what one state has reached so far to its spots. Returns whether it has a tight place, so that further
    /// moves could matter.
    #[inline(always)]
    fn sort_by_spin(
        &self,
        boards: Boards<'_, S, W>,
        state: &State,
        spots: &mut [Rests<W::Lanes<S>>],
    ) -> bool {
        let (Boards { simd, table, .. }, count) = (boards, spots.len());
        let (reached, around) =
            (&self.reached[state.plane..][..count], &self.fits[state.fits - 1..][..count + 2]);
        let Some(test) = state.spin.as_ref().filter(|_| table.can_spin()) else {
            for (x, rests) in spots.iter_mut().enumerate() {
                rests.plain |= reached[x] & !(around[x + 1] >> 1);
            }
            return false;
        };
        let left = &self.reached[state.plane - table.step..][..count];
        let right = &self.reached[state.plane + table.step..][..count];
        let turned = &self.turned[state.plane..][..count];
        let upgraded = &self.turned[state.plane + self.upgraded..][..count];
        let (gauge, mut any) = (test.gauge(boards), W::all(simd, 0));
        for (x, rests) in spots.iter_mut().enumerate() {
            let Tight { full, open_front, mini } = tight(boards, &gauge, x, &around[x..x + 3]);
            // A tight place is plain too if a fall or a shift leads into it.
            let (is_tight, slid) = (full | open_front | mini, reached[x] << 1 | left[x] | right[x]);
            any |= is_tight;
            rests.plain |= reached[x] & !(around[x + 1] >> 1) & (slid | !is_tight);
            rests.full |= turned[x] & full | upgraded[x] & (full | open_front);
            rests.mini |= turned[x] & (mini | open_front) | upgraded[x] & mini;
        }
        // So is one where the piece enters.
        if !boards.is_open && state.plane == table.states[0].plane {
            let x = table.spawn.x as usize;
            spots[x].plain |= boards.entry(around[x + 1]) & !(around[x + 1] >> 1);
        }
        W::any(simd, any)
    }
}

/// No rows, for each of so many spots.
#[inline(always)]
fn blank<S: Simd, W: Column>(
    simd: S,
    room: &mut Vec<Rests<W::Lanes<S>>>,
    spots: usize,
) -> &mut [Rests<W::Lanes<S>>] {
    let none = W::all(simd, 0);
    let blank = Rests { plain: none, mini: none, full: none };
    let all = sized(room, spots, blank);
    all.fill(blank);
    all
}
