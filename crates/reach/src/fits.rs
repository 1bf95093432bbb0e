//! Where a piece's shapes fit, and where its kicks' conditions hold: all that a flood reads of its boards.

use fearless_simd::Simd;
use minoforge_engine::columns::{row_bit, rows_from};
use minoforge_rules::Point;
use minoforge_rules::settings::KickCondition;

use crate::lanes::Column;
use crate::table::MoveTable;
use crate::turns::StateTurn;

/// The boards of one flood.
#[derive(Clone, Copy)]
pub(crate) struct Boards<'a, S: Simd, W: Column> {
    pub simd: S,
    pub table: &'a MoveTable,
    pub columns: &'a [W::Lanes<S>],
    /// Whether the piece is free to go anywhere above the stacks, so that the flood can start from the sky.
    pub is_open: bool,
}

/// A place at a fixed step from a piece's corner.
#[derive(Clone, Copy)]
pub(crate) struct Probe<L> {
    dx: isize,
    up: u32,
    down: u32,
    /// The piece's rows at which the place is in the floor or the ceiling.
    outside: L,
}

impl<'a, S: Simd, W: Column> Boards<'a, S, W> {
    #[inline(always)]
    pub fn new(simd: S, table: &'a MoveTable, columns: &'a [W::Lanes<S>], top: i32) -> Self {
        Self { simd, table, columns, is_open: table.is_free_above(top) }
    }

    #[inline(always)]
    pub fn probe(&self, Point { x, y }: Point) -> Probe<W::Lanes<S>> {
        let outside = self.table.ceiling.map_or(0, |ceiling| rows_from(ceiling - y)) | !rows_from(-y);
        // A word's top row is empty, so a longer shift would give the same.
        let (up, down) = (y.clamp(0, W::ROWS - 1) as u32, (-y).clamp(0, W::ROWS - 1) as u32);
        Probe { dx: x as isize, up, down, outside: W::splat(self.simd, outside) }
    }

    /// The rows of a piece in column `x` at which the probe meets a cell, a wall, the floor or the ceiling.
    #[inline(always)]
    pub fn blocked(&self, probe: &Probe<W::Lanes<S>>, x: usize) -> W::Lanes<S> {
        match self.columns.get(x.wrapping_add_signed(probe.dx)) {
            Some(&column) => column << probe.up >> probe.down | probe.outside,
            None => W::all(self.simd, u64::MAX),
        }
    }

    /// The row at which the piece has entered, given those at which it fits in that state and column.
    #[inline(always)]
    pub fn entry(&self, fits: W::Lanes<S>) -> W::Lanes<S> {
        let spawn = W::splat(self.simd, row_bit(self.table.spawn.y)) & fits;
        let below = if self.table.falls_at_spawn { spawn << 1 & fits } else { W::all(self.simd, 0) };
        below | (spawn & !(below >> 1))
    }

    /// Fills each shape's plane with the rows where it fits, and empties the margins.
    #[inline(always)]
    pub fn find_fits(&self, fits: &mut [W::Lanes<S>]) {
        fits[..self.table.planes_length(self.table.shapes.len())].fill(W::all(self.simd, 0));
        // An open flood starts from the word's top row, even where that is above the ceiling.
        let ceiling = self.table.ceiling.filter(|_| !self.is_open);
        for shape in self.table.shapes.iter().filter(|shape| !shape.spots.is_empty()) {
            let plane = &mut fits[shape.fits..][..shape.spots.len()];
            let low =
                W::splat(self.simd, !ceiling.map_or(0, |ceiling| rows_from(ceiling - shape.height + 1)));
            for (index, &[a, b, c, d]) in shape.fours.iter().enumerate() {
                let from = |dx: usize| &self.columns[dx..][..shape.spots.len()];
                let columns = [from(a.0), from(b.0), from(c.0), from(d.0)];
                for (x, fits) in plane.iter_mut().enumerate() {
                    let blocked = columns[0][x] << a.1
                        | columns[1][x] << b.1
                        | columns[2][x] << c.1
                        | columns[3][x] << d.1;
                    *fits = if index == 0 { low } else { *fits } & !blocked;
                }
            }
        }
    }

    /// Fills each gate's plane, once the shapes' are filled. `holds` is a plane of working space.
    #[inline(always)]
    pub fn find_gates(&self, fits: &mut [W::Lanes<S>], holds: &mut [W::Lanes<S>]) {
        let mut last = None;
        for gate in &self.table.gates {
            let state = &self.table.states[gate.state];
            let (turn, sweep) = (&state.turns[gate.turn], &state.turns[gate.turn].sweeps[gate.sweep]);
            // Kicks in a row mostly have the same condition.
            let condition = Some((gate.state, gate.turn, sweep.when));
            if std::mem::replace(&mut last, condition) != condition {
                self.find_condition(
                    sweep.when,
                    turn,
                    &fits[state.fits - 1..],
                    &mut holds[..state.spots.len()],
                );
            }
            let (up, down) = (sweep.by.y.max(0) as u32, (-sweep.by.y).max(0) as u32);
            let target = self.table.states[sweep.to].fits.wrapping_add_signed(sweep.by.x as isize);
            for x in 0..self.table.span {
                fits[sweep.fits + x] = match sweep.columns.contains(&x) {
                    true => fits[target + x] & holds[x] >> up << down,
                    false => W::all(self.simd, 0),
                };
            }
        }
    }

    /// Gives each column of `holds` the rows at which a kick's condition does. `fits` starts a column further left.
    #[inline(always)]
    fn find_condition(
        &self,
        when: KickCondition,
        turn: &StateTurn,
        fits: &[W::Lanes<S>],
        holds: &mut [W::Lanes<S>],
    ) {
        for (x, holds) in holds.iter_mut().enumerate() {
            *holds = match when {
                KickCondition::Grounded => !(fits[x + 1] >> 1),
                KickCondition::Touching => !(fits[x] & fits[x + 2]),
                KickCondition::AnyOffCentre => W::all(self.simd, 0),
                KickCondition::FirstOffCentre
                | KickCondition::Always
                | KickCondition::Wall
                | KickCondition::Visible => W::all(self.simd, u64::MAX),
            };
        }
        // The first cell that is blocked has the last word.
        for &(cell, off_centre) in turn.plain_cells.iter().rev() {
            if when == KickCondition::FirstOffCentre || (when == KickCondition::AnyOffCentre && off_centre) {
                let probe = self.probe(cell + Point::new(0, turn.plain[0].y));
                for (holds, plain) in holds.iter_mut().zip(&turn.plain) {
                    let blocked = self.blocked(&probe, plain.x as usize);
                    *holds = if off_centre { *holds | blocked } else { *holds & !blocked };
                }
            }
        }
    }
}
