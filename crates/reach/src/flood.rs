//! Spreading sets of positions through a piece's moves, one board a lane.

use fearless_simd::Simd;
use minoforge_engine::columns::{row_bit, rows_from};
use minoforge_rules::settings::KickCondition;

use crate::lanes::Column;
use crate::spins::SpinSpace;
use crate::table::{MoveTable, Node, NodeTurn};

/// Working space for floods; reusing it saves allocation.
pub struct Flood<S: Simd, W: Column> {
    /// By spot: the rows where the shape fits.
    pub(crate) fits: Vec<W::Lanes<S>>,
    /// By node: the rows reached, and those of them whose moves have been made.
    pub(crate) reached: Vec<W::Lanes<S>>,
    spread: Vec<W::Lanes<S>>,
    pub(crate) rests: Vec<W::Lanes<S>>,
    /// One state's rows just after its slide.
    slid: Vec<W::Lanes<S>>,
    pub(crate) spins: SpinSpace<S, W>,
}

impl<S: Simd, W: Column> Default for Flood<S, W> {
    fn default() -> Self {
        Self {
            fits: Vec::new(),
            reached: Vec::new(),
            spread: Vec::new(),
            rests: Vec::new(),
            slid: Vec::new(),
            spins: SpinSpace::default(),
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
        let (none, open) = (W::all(simd, 0), top <= table.open_sky);
        self.find_fits(simd, table, columns, open);
        self.reached.clear();
        if open {
            for node in &table.nodes {
                let fits = self.fits[node.spot];
                self.reached.push(fits & !(fits + W::all(simd, 1)));
            }
        } else {
            refill(&mut self.reached, table.nodes.len(), none);
            let fits = self.fits[table.nodes[table.spawn.0].spot];
            let spawn = W::splat(simd, row_bit(table.spawn.1)) & fits;
            let below = if table.falls_at_spawn { spawn << 1 & fits } else { none };
            self.reached[table.spawn.0] = below | (spawn & !(below >> 1));
        }
        refill(&mut self.spread, table.nodes.len(), none);
        while self.collect_rests(simd, table) && !table.straight {
            // The innermost loop is compiled apart for each case, which keeps its branches few.
            let found = match (table.conditional || table.hops, open) {
                (true, _) => self.spread::<true, true>(simd, table, columns, open),
                (false, true) => self.spread::<false, false>(simd, table, columns, open),
                (false, false) => self.spread::<false, true>(simd, table, columns, open),
            };
            if !found {
                break;
            }
        }
        if self.escapes(simd, table, open) { None } else { Some(&self.rests) }
    }

    /// Goes on from [`Self::run`] until every position is found, resting or not. Returns their rows by node.
    #[inline(always)]
    pub(crate) fn exhaust(
        &mut self,
        simd: S,
        table: &MoveTable,
        columns: &[W::Lanes<S>],
        top: i32,
    ) -> Option<&[W::Lanes<S>]> {
        let open = top <= table.open_sky;
        while self.spread::<true, true>(simd, table, columns, open) {}
        if self.escapes(simd, table, open) { None } else { Some(&self.reached) }
    }

    #[inline(always)]
    fn escapes(&self, simd: S, table: &MoveTable, open: bool) -> bool {
        let mut anywhere = W::all(simd, 0);
        for &reached in if open { &[] } else { &self.reached[..] } {
            anywhere |= reached;
        }
        W::any(simd, anywhere & W::splat(simd, rows_from(W::ROWS - table.rise)))
    }

    #[inline(always)]
    pub(crate) fn find_fits(&mut self, simd: S, table: &MoveTable, columns: &[W::Lanes<S>], open: bool) {
        self.fits.clear();
        for shape in &table.shapes {
            let too_high =
                table.ceiling.filter(|_| !open).map_or(0, |ceiling| rows_from(ceiling - shape.height + 1));
            for x in 0..shape.spots.len() {
                let mut blocked = W::splat(simd, too_high);
                for &(dx, dy) in &shape.cells {
                    blocked |= columns[x + dx] << dy;
                }
                self.fits.push(!blocked);
            }
        }
    }

    /// Lists by spot the resting places reached. Returns whether any other is left to find.
    #[inline(always)]
    fn collect_rests(&mut self, simd: S, table: &MoveTable) -> bool {
        let none = W::all(simd, 0);
        refill(&mut self.rests, self.fits.len(), none);
        for (node, &reached) in table.nodes.iter().zip(&self.reached) {
            self.rests[node.spot] |= reached;
        }
        let mut missing = none;
        for (rests, &fits) in self.rests.iter_mut().zip(&self.fits) {
            let resting = fits & !(fits >> 1);
            missing |= resting & !*rests;
            *rests &= resting;
        }
        W::any(simd, missing)
    }

    /// Shifts, falls and turns each state once. Returns whether that found anything.
    #[inline(always)]
    fn spread<const UNUSUAL: bool, const THIN: bool>(
        &mut self,
        simd: S,
        table: &MoveTable,
        columns: &[W::Lanes<S>],
        open: bool,
    ) -> bool {
        let (fits, reached, spread) = (&self.fits[..], &mut self.reached[..], &mut self.spread[..]);
        let mut found = false;
        for state in &table.states {
            let own = &fits[table.nodes[state.start].spot..][..state.len()];
            if !slide::<S, W>(simd, &mut reached[state.clone()], &spread[state.clone()], own, table.step) {
                continue;
            }
            found = true;
            if UNUSUAL && table.hops {
                self.slid.clear();
                self.slid.extend_from_slice(&reached[state.clone()]);
            }
            for index in state.clone() {
                // What a turn within the state adds meanwhile has yet to slide.
                let slid =
                    if UNUSUAL && table.hops { self.slid[index - state.start] } else { reached[index] };
                let (node, fresh) = (&table.nodes[index], slid & !spread[index]);
                if !W::any(simd, fresh) {
                    continue;
                }
                spread[index] = slid;
                for turn in &node.turns {
                    // Each kick serves the sources that it can, and the rest go on to the next.
                    let mut waiting = fresh;
                    for test in &table.tests[turn.tests.clone()] {
                        let mut sources = waiting;
                        if UNUSUAL && test.when != KickCondition::Always {
                            sources &= condition::<S, W>(
                                simd,
                                test.when,
                                (table, node, turn),
                                [fits, columns],
                                open,
                            );
                        }
                        let (target, reached) = (fits[test.spot as usize], &mut reached[test.node as usize]);
                        let served;
                        if test.down == 0 {
                            served = sources & !(!target << test.up);
                            *reached |= served >> test.up;
                        } else {
                            served = sources & target >> test.down;
                            *reached |= served << test.down;
                        }
                        waiting ^= served;
                        // Asking pays only on tall stacks, where floods take many thin rounds.
                        if THIN && !W::any(simd, waiting) {
                            break;
                        }
                    }
                }
            }
        }
        found
    }
}

/// `Vec::resize` is not inlined, and so would lose the instruction set.
#[inline(always)]
pub(crate) fn refill<T: Copy>(list: &mut Vec<T>, length: usize, value: T) {
    list.clear();
    for _ in 0..length {
        list.push(value);
    }
}

/// Takes one state as far as shifts and falls go. Returns whether it has rows that are not yet `spread`.
#[inline(always)]
fn slide<S: Simd, W: Column>(
    simd: S,
    reached: &mut [W::Lanes<S>],
    spread: &[W::Lanes<S>],
    fits: &[W::Lanes<S>],
    step: usize,
) -> bool {
    let none = W::all(simd, 0);
    let mut changed = none;
    for (&reached, &spread) in reached.iter().zip(spread) {
        changed |= reached & !spread;
    }
    let fresh = W::any(simd, changed);
    while W::any(simd, changed) {
        changed = none;
        for first in 0..step.min(fits.len()) {
            let (mut x, mut beside) = (first, none);
            while x < fits.len() {
                beside = fall::<S, W>(reached[x] | beside & fits[x], fits[x]);
                reached[x] = beside;
                x += step;
            }
            x -= step;
            while x >= step {
                x -= step;
                let (before, right) = (reached[x], beside);
                beside = fall::<S, W>(before | right & fits[x], fits[x]);
                reached[x] = beside;
                // Only a fall can open a way back to the right.
                changed |= beside & fits[x + step] & !right;
            }
        }
    }
    fresh
}

/// The carry runs down each stretch of free rows.
#[inline(always)]
fn fall<S: Simd, W: Column>(rows: W::Lanes<S>, fits: W::Lanes<S>) -> W::Lanes<S> {
    rows | ((fits + rows) ^ fits) & fits
}

/// The rows of a node at which a kick's condition holds.
#[inline(always)]
pub(crate) fn condition<S: Simd, W: Column>(
    simd: S,
    when: KickCondition,
    (table, node, turn): (&MoveTable, &Node, &NodeTurn),
    [fits, columns]: [&[W::Lanes<S>]; 2],
    open: bool,
) -> W::Lanes<S> {
    let (none, every) = (W::all(simd, 0), W::all(simd, u64::MAX));
    match when {
        KickCondition::Always | KickCondition::Wall | KickCondition::Visible => every,
        KickCondition::Grounded => !(fits[node.spot] >> 1),
        KickCondition::Touching => {
            let beside =
                table.shapes.iter().any(|run| run.spots.start < node.spot && node.spot + 1 < run.spots.end);
            if beside { !(fits[node.spot - 1] & fits[node.spot + 1]) } else { every }
        }
        KickCondition::FirstOffCentre | KickCondition::AnyOffCentre => {
            let (mut holds, mut undecided) = (none, every);
            for &(column, dy, off_centre) in &turn.plain_cells {
                let roof = table.ceiling.filter(|_| !open).map_or(0, |ceiling| rows_from(ceiling - dy));
                let blocked = match column {
                    Some(x) => {
                        (columns[x] << dy.max(0) as u32) >> (-dy).max(0) as u32
                            | W::splat(simd, roof | !rows_from(-dy))
                    }
                    None => every,
                };
                holds |= if off_centre { blocked & undecided } else { none };
                undecided &= if when == KickCondition::FirstOffCentre { !blocked } else { every };
            }
            if when == KickCondition::FirstOffCentre { holds | undecided } else { holds }
        }
    }
}
