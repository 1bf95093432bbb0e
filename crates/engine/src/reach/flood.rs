//! Spreading sets of positions through a piece's moves, one board a lane.

use fearless_simd::Simd;
use minoforge_rules::settings::KickCondition;

use super::lanes::{Word, row_bit, rows_from};
use super::moves::{Moves, Node, NodeTurn};

/// Working space for floods; reusing it saves allocation.
pub struct Flood<S: Simd, W: Word> {
    /// By spot: the rows where the shape fits.
    fits: Vec<W::Lanes<S>>,
    /// By node: the rows reached, and those of them whose moves have been made.
    reached: Vec<W::Lanes<S>>,
    spread: Vec<W::Lanes<S>>,
    rests: Vec<W::Lanes<S>>,
}

impl<S: Simd, W: Word> Default for Flood<S, W> {
    fn default() -> Self {
        Self { fits: Vec::new(), reached: Vec::new(), spread: Vec::new(), rests: Vec::new() }
    }
}

impl<S: Simd, W: Word> Flood<S, W> {
    /// For each of [`Moves::spots`], the rows where the piece can rest on each lane's board. No stack is taller
    /// than `top`, which is at most [`Moves::highest_stack`]. `None` if the piece can climb out of the word.
    #[inline(always)]
    pub fn run(
        &mut self,
        simd: S,
        moves: &Moves,
        columns: &[W::Lanes<S>],
        top: i32,
    ) -> Option<&[W::Lanes<S>]> {
        let (none, open) = (W::all(simd, 0), top <= moves.open_sky);
        self.find_fits(simd, moves, columns, open);
        self.reached.clear();
        if open {
            for node in &moves.nodes {
                let fits = self.fits[node.spot];
                self.reached.push(fits & !(fits + W::all(simd, 1)));
            }
        } else {
            self.reached.resize(moves.nodes.len(), none);
            let fits = self.fits[moves.nodes[moves.spawn.0].spot];
            let spawn = W::splat(simd, row_bit(moves.spawn.1)) & fits;
            let below = if moves.falls_at_spawn { spawn << 1 & fits } else { none };
            self.reached[moves.spawn.0] = below | (spawn & !(below >> 1));
        }
        self.spread.clear();
        self.spread.resize(moves.nodes.len(), none);
        while self.collect_rests(simd, moves) && !moves.straight {
            // The innermost loop is compiled apart for each case, which keeps its branches few.
            let found = match (moves.conditional, open) {
                (true, _) => self.spread::<true, true>(simd, moves, columns, open),
                (false, true) => self.spread::<false, false>(simd, moves, columns, open),
                (false, false) => self.spread::<false, true>(simd, moves, columns, open),
            };
            if !found {
                break;
            }
        }

        let mut anywhere = none;
        for &reached in if open { &[] } else { &self.reached[..] } {
            anywhere |= reached;
        }
        let escapes = W::any(simd, anywhere & W::splat(simd, rows_from(W::ROWS - moves.rise)));
        if escapes { None } else { Some(&self.rests) }
    }

    #[inline(always)]
    fn find_fits(&mut self, simd: S, moves: &Moves, columns: &[W::Lanes<S>], open: bool) {
        self.fits.clear();
        for shape in &moves.shapes {
            let too_high =
                moves.ceiling.filter(|_| !open).map_or(0, |ceiling| rows_from(ceiling - shape.height + 1));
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
    fn collect_rests(&mut self, simd: S, moves: &Moves) -> bool {
        let none = W::all(simd, 0);
        self.rests.clear();
        self.rests.resize(self.fits.len(), none);
        for (node, &reached) in moves.nodes.iter().zip(&self.reached) {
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
    fn spread<const CONDITIONAL: bool, const THIN: bool>(
        &mut self,
        simd: S,
        moves: &Moves,
        columns: &[W::Lanes<S>],
        open: bool,
    ) -> bool {
        let (fits, reached, spread) = (&self.fits[..], &mut self.reached[..], &mut self.spread[..]);
        let mut found = false;
        for state in &moves.states {
            let own = &fits[moves.nodes[state.start].spot..][..state.len()];
            if !slide::<S, W>(simd, &mut reached[state.clone()], &spread[state.clone()], own, moves.step) {
                continue;
            }
            found = true;
            for index in state.clone() {
                let (node, fresh) = (&moves.nodes[index], reached[index] & !spread[index]);
                if !W::any(simd, fresh) {
                    continue;
                }
                spread[index] = reached[index];
                for turn in &node.turns {
                    // Each kick serves the sources that it can, and the rest go on to the next.
                    let mut waiting = fresh;
                    for test in &moves.tests[turn.tests.clone()] {
                        let mut sources = waiting;
                        if CONDITIONAL && test.when != KickCondition::Always {
                            sources &= condition::<S, W>(
                                simd,
                                test.when,
                                (moves, node, turn),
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

/// Takes one state as far as shifts and falls go. Returns whether it has rows that are not yet `spread`.
#[inline(always)]
fn slide<S: Simd, W: Word>(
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
fn fall<S: Simd, W: Word>(rows: W::Lanes<S>, fits: W::Lanes<S>) -> W::Lanes<S> {
    rows | ((fits + rows) ^ fits) & fits
}

/// The rows of a node at which a kick's condition holds.
#[inline(always)]
fn condition<S: Simd, W: Word>(
    simd: S,
    when: KickCondition,
    (moves, node, turn): (&Moves, &Node, &NodeTurn),
    [fits, columns]: [&[W::Lanes<S>]; 2],
    open: bool,
) -> W::Lanes<S> {
    let (none, every) = (W::all(simd, 0), W::all(simd, u64::MAX));
    match when {
        KickCondition::Always | KickCondition::Wall => every,
        KickCondition::Grounded => !(fits[node.spot] >> 1),
        KickCondition::Touching => {
            let beside =
                moves.shapes.iter().any(|run| run.spots.start < node.spot && node.spot + 1 < run.spots.end);
            if beside { !(fits[node.spot - 1] & fits[node.spot + 1]) } else { every }
        }
        KickCondition::FirstOffCentre | KickCondition::AnyOffCentre => {
            let (mut holds, mut undecided) = (none, every);
            for &(column, dy, off_centre) in &turn.plain_cells {
                let roof = moves.ceiling.filter(|_| !open).map_or(0, |ceiling| rows_from(ceiling - dy));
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
