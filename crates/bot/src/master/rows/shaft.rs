//! Building for one long combo, where that pays best: a stack beside a shaft that is as wide as a piece has cells, so that
//! each piece put into it clears a line.

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_engine::Spin;
use minoforge_reach::lanes::Column;
use minoforge_rules::{PieceId, Ruleset};
use serde::{Deserialize, Serialize};

use super::ROWS;
use super::tariff::{Lock, Tariff};
use super::taste::UNIT;

/// The rows that are left free above the stack.
const HEADROOM: i32 = 3;
/// How many times the other clears' pay by the line a whole combo's must be, since some break.
const LEAD: f32 = 1.25;

/// As in [`super::taste::Taste`].
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShaftTaste {
    /// Times a whole combo's pay by the line: for a row that is full beside the shaft, and for the piece that will clear it.
    ready: f32,
    piece: f32,
    /// Times what the rest of a combo that has begun would pay.
    run: f32,
    /// Each cell in the shaft more or fewer than would leave one gap in a row. That many fit the most pieces.
    residue: f32,
    /// A row that has any of those cells, and an empty place under one.
    residue_row: f32,
    residue_gap: f32,
}

/// The columns at the right wall that are kept open.
pub(super) struct Shaft {
    pub width: usize,
    /// The most rows that are worth building.
    rows: usize,
    /// By the length of a combo of single lines, what it has paid, in units.
    paid: Vec<f32>,
    taste: ShaftTaste,
}

impl Shaft {
    /// `None` if these rules pay better for something else, or have no room for one.
    pub fn of(rules: &Ruleset, tariff: &mut Tariff, taste: ShaftTaste) -> Option<Self> {
        let dealt = rules.piece_ids().filter(|piece| rules.dealing().weights[piece.index()] > 0);
        let mut sizes = dealt.map(|piece| rules.state(piece, 0).shape.cells().count());
        let width = sizes.next().filter(|&first| sizes.all(|size| size == first))?;
        let rows =
            (rules.grid.height - rules.top_out.margin - HEADROOM).clamp(1, ROWS - 2 * HEADROOM) as usize;
        let single = |combo| {
            let (combo, streak) = Lock::runs(combo, 0);
            Lock { combo, streak, ..Lock::usual(PieceId(0), 1, Spin::None) }
        };
        let mut paid = vec![0.0];
        for combo in 0..2 * rows {
            paid.push(paid[combo] + tariff.worth(single(combo as u32)));
        }
        let has_room = rules.grid.width as usize > 2 * width && rules.is_naive();
        let pays = paid[rows] > LEAD * rows as f32 * tariff.usual_rate.max(paid[1]);
        (has_room && pays).then_some(Self { width, rows, paid, taste })
    }

    /// What each lane's shaft and ready rows are worth, after so many clears in a row.
    #[inline(always)]
    pub fn worth<S: Simd>(&self, simd: S, columns: &[S::u32s], combos: S::u32s) -> S::u32s {
        let (none, (stack, shaft)) = (u32::all(simd, 0), columns.split_at(columns.len() - self.width));
        let (mut full, mut holed) = (u32::all(simd, u64::MAX), none);
        for &column in stack {
            (full, holed) = (full & column, holed | (none - column) & !column);
        }
        let (mut cells, mut used, mut gaps) = (none, none, none);
        for &column in shaft {
            (cells, used) = (cells + (column & !holed).count_ones(), used | column & !holed);
            gaps += ((none - column) & !column).count_ones();
        }
        let (ShaftTaste { ready, piece, run, residue, residue_row, residue_gap }, rate) =
            (self.taste, self.paid[self.rows] / self.rows as f32);
        let scaled = |worth: f32| u32::all(simd, (UNIT * worth) as i32 as u64);
        let (rows, best) =
            (full.count_ones().min(u32::all(simd, self.rows as u64)), u32::all(simd, self.width as u64 - 1));
        let mut saved = rows * scaled(ready * rate);
        if u32::any(simd, combos) {
            let rest = |lane: usize| {
                let (done, left) = ((combos[lane] as usize).min(self.rows), rows[lane] as usize);
                let pay = run * (self.paid[done + left] - self.paid[done]) + piece * rate * left as f32;
                if done > 0 { (UNIT * pay) as u32 } else { 0 }
            };
            saved = saved.max(S::u32s::from_fn(simd, rest));
        }
        saved
            + (cells.max(best) - cells.min(best)) * scaled(residue)
            + used.count_ones() * scaled(residue_row)
            + gaps * scaled(residue_gap)
    }
}
