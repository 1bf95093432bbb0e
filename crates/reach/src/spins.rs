//! Telling a flood's resting places apart by spin, one board a lane.

use fearless_simd::Simd;
use minoforge_engine::Placement;
use minoforge_engine::columns::{row_bit, rows_from};
use minoforge_rules::settings::{KickCondition, SpinRule};
use minoforge_rules::{Point, Ruleset};

use crate::Flood;
use crate::flood::{condition, refill};
use crate::lanes::Column;
use crate::table::{MoveTable, Node};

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

/// [`Placement::spin`] for one node.
pub(crate) enum SpinTest {
    Stuck { is_mini: bool },
    Corners { corners: [Corner; 4], stuck_minis: bool },
}

#[derive(Clone, Copy)]
pub(crate) struct Corner {
    /// `None` in a wall.
    column: Option<usize>,
    dy: i32,
    /// Whether the spin is a mini if it is open.
    is_front: bool,
}

/// The rows at which a turn into one node is a spin.
#[derive(Clone, Copy)]
struct Tight<L> {
    full: L,
    /// A mini, unless the kick upgrades it.
    open_front: L,
    mini: L,
}

/// Working space, by node and by spot.
pub(crate) struct SpinSpace<S: Simd, W: Column> {
    tight: Vec<Option<Tight<W::Lanes<S>>>>,
    rests: Vec<Rests<W::Lanes<S>>>,
}

impl<S: Simd, W: Column> Default for SpinSpace<S, W> {
    fn default() -> Self {
        Self { tight: Vec::new(), rests: Vec::new() }
    }
}

impl SpinTest {
    pub fn of(rules: &Ruleset, at: Placement) -> Option<Self> {
        let (pivot, scale) = (at.pivot(rules), rules.grid.piece_scale);
        let front = rules.state(at.piece, at.state).front.filter(|_| rules.spins.minis);
        let corner = |(dx, dy): (i32, i32)| Corner {
            column: Some(pivot.x + dx * scale)
                .filter(|x| (0..rules.grid.width).contains(x))
                .map(|x| x as usize),
            dy: pivot.y + dy * scale,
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
}

impl<S: Simd, W: Column> Flood<S, W> {
    /// Like [`Self::run`], with each spot's rows told apart by spin.
    #[inline(always)]
    pub fn spins(
        &mut self,
        simd: S,
        table: &MoveTable,
        columns: &[W::Lanes<S>],
        top: i32,
    ) -> Option<&[Rests<W::Lanes<S>>]> {
        let (none, open) = (W::all(simd, 0), top <= table.open_sky);
        self.run(simd, table, columns, top)?;
        self.spins.rests.clear();
        for &plain in &self.rests {
            self.spins.rests.push(Rests { plain, mini: none, full: none });
        }
        if !table.can_spin() {
            return Some(&self.spins.rests);
        }
        self.spins.tight.clear();
        let mut any = false;
        for node in &table.nodes {
            let tight = tight::<S, W>(simd, table, node, [&self.fits, columns], self.rests[node.spot], open);
            any |= tight.is_some();
            self.spins.tight.push(tight);
        }
        if any {
            self.exhaust(simd, table, columns, top)?;
            self.find_plain(simd, table, open);
            self.find_turns(simd, table, columns, open);
        }
        Some(&self.spins.rests)
    }

    /// For each spot, the resting rows at which a turn would be a spin, whether or not any way leads there. It is far
    /// quicker than [`Self::spins`]. The word must have room for the piece above the stack.
    #[inline(always)]
    pub fn slots(&mut self, simd: S, table: &MoveTable, columns: &[W::Lanes<S>]) -> &[Rests<W::Lanes<S>>] {
        let none = W::all(simd, 0);
        self.find_fits(simd, table, columns, true);
        refill(&mut self.spins.rests, self.fits.len(), Rests { plain: none, mini: none, full: none });
        for node in &table.nodes {
            let resting = self.fits[node.spot] & !(self.fits[node.spot] >> 1);
            if let Some(tight) = tight::<S, W>(simd, table, node, [&self.fits, columns], resting, true) {
                let rests = &mut self.spins.rests[node.spot];
                (rests.full, rests.mini) =
                    (rests.full | tight.full, rests.mini | tight.open_front | tight.mini);
            }
        }
        &self.spins.rests
    }

    /// A tight place is plain too if a fall or a shift leads into it, or the piece enters there.
    #[inline(always)]
    fn find_plain(&mut self, simd: S, table: &MoveTable, open: bool) {
        let none = W::all(simd, 0);
        for rests in &mut self.spins.rests {
            rests.plain = none;
        }
        for (index, (node, tight)) in table.nodes.iter().zip(&self.spins.tight).enumerate() {
            let mut plain = self.reached[index];
            if let Some(tight) = tight {
                let mut slid = plain << 1;
                for &beside in node.neighbours.iter().flatten() {
                    slid |= self.reached[beside];
                }
                if !open && index == table.spawn.0 {
                    let entry = row_bit(table.spawn.1);
                    slid |= W::splat(simd, entry | entry << u32::from(table.falls_at_spawn));
                }
                plain &= slid | !(tight.full | tight.open_front | tight.mini);
            }
            self.spins.rests[node.spot].plain |= plain & self.rests[node.spot];
        }
    }

    /// Makes again each turn that can end in a tight place.
    #[inline(always)]
    fn find_turns(&mut self, simd: S, table: &MoveTable, columns: &[W::Lanes<S>], open: bool) {
        let SpinSpace { tight, rests } = &mut self.spins;
        for (node, &reached) in table.nodes.iter().zip(&self.reached) {
            for turn in &node.turns {
                let tests = &table.tests[turn.tests.clone()];
                let Some(last) = tests.iter().rposition(|test| tight[test.node as usize].is_some()) else {
                    continue;
                };
                let mut waiting = reached;
                for test in &tests[..=last] {
                    let mut sources = waiting;
                    if test.when != KickCondition::Always {
                        sources &= condition::<S, W>(
                            simd,
                            test.when,
                            (table, node, turn),
                            [&self.fits, columns],
                            open,
                        );
                    }
                    let served = sources & !(!self.fits[test.spot as usize] << test.up) >> test.down;
                    waiting ^= served;
                    if let Some(tight) = &tight[test.node as usize] {
                        let (arrived, rests) =
                            (served >> test.up << test.down, &mut rests[test.spot as usize]);
                        let (full, mini) = match test.upgrades {
                            true => (tight.full | tight.open_front, tight.mini),
                            false => (tight.full, tight.mini | tight.open_front),
                        };
                        (rests.full, rests.mini) = (rests.full | arrived & full, rests.mini | arrived & mini);
                    }
                }
            }
        }
    }
}

/// Those of these resting rows at which a turn into the node is a spin; `None` if no lane has any.
#[inline(always)]
fn tight<S: Simd, W: Column>(
    simd: S,
    table: &MoveTable,
    node: &Node,
    [fits, columns]: [&[W::Lanes<S>]; 2],
    resting: W::Lanes<S>,
    open: bool,
) -> Option<Tight<W::Lanes<S>>> {
    let (none, every) = (W::all(simd, 0), W::all(simd, u64::MAX));
    let mut tight = Tight { full: none, open_front: none, mini: none };
    match node.spin.as_ref()? {
        SpinTest::Stuck { is_mini: true } => tight.mini = resting & stuck::<S, W>(table, node, fits),
        SpinTest::Stuck { is_mini: false } => tight.full = resting & stuck::<S, W>(table, node, fits),
        SpinTest::Corners { corners, stuck_minis } => {
            let (mut one_open, mut two_open, mut front_open) = (none, none, none);
            for &Corner { column, dy, is_front } in corners {
                let Some(x) = column else { continue };
                let roof = table.ceiling.filter(|_| !open).map_or(0, |ceiling| rows_from(ceiling - dy));
                let filled = match dy {
                    0.. if dy < W::ROWS => columns[x] << dy as u32,
                    0.. => none,
                    _ if -dy < W::ROWS => columns[x] >> -dy as u32,
                    _ => every,
                };
                let free = !(filled | W::splat(simd, roof | !rows_from(-dy)));
                two_open |= one_open & free;
                one_open |= free;
                front_open |= if is_front { free } else { none };
            }
            tight.full = resting & !two_open & !front_open;
            tight.open_front = resting & !two_open & front_open;
            if *stuck_minis {
                tight.mini = resting & two_open & stuck::<S, W>(table, node, fits);
            }
        }
    }
    W::any(simd, tight.full | tight.open_front | tight.mini).then_some(tight)
}

/// The rows at which the piece can go neither left, right nor up.
#[inline(always)]
fn stuck<S: Simd, W: Column>(table: &MoveTable, node: &Node, fits: &[W::Lanes<S>]) -> W::Lanes<S> {
    let mut free = fits[node.spot] << 1;
    if node.at.x > 0 {
        free |= fits[node.spot - 1];
    }
    if table.spots().get(node.spot + 1).is_some_and(|beside| beside.x > 0) {
        free |= fits[node.spot + 1];
    }
    !free
}
