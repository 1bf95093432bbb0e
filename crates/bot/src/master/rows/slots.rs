//! Judging a board together with the best spin that it has a slot for, under any piece's own shapes and kicks.

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_reach::lanes::Column;
use minoforge_reach::{Flood, MoveTable, Rests};

use super::judge::{Judge, ZERO};
use super::plan::Ledger;
use super::shapes::Form;
use super::taste::UNIT;

/// A piece whose spins are worth building for.
pub(super) struct Slotted<'a> {
    table: &'a MoveTable,
    forms: &'a [Form],
    /// For each form and each count of lines, what a slot for a mini and for a full spin is worth.
    worths: Vec<Vec<[u32; 2]>>,
}

/// Whether a slot must be within reach to count.
#[derive(Clone, Copy)]
pub(super) enum Proof {
    /// No, which is far quicker. It must only not lie well below the surface all round it.
    Shape,
    /// Yes. No board is taller than this.
    Reach(i32),
}

type Site = (usize, usize, usize);

/// Working space for judging.
pub(super) struct Appraiser<S: Simd> {
    flood: Flood<S, u32>,
    fills: Vec<S::u32s>,
    /// By column, the rows that are full to its left; and those that are full from it to the right wall.
    full_before: Vec<S::u32s>,
    full_from: Vec<S::u32s>,
    /// Each slot that was the best so far in some lane: its spinner, form and column, and its row and worth there.
    leaders: Vec<(Site, S::u32s, S::u32s)>,
    /// The board once the best slot is filled.
    after: Vec<S::u32s>,
}

impl<'a> Slotted<'a> {
    pub fn new(table: &'a MoveTable, forms: &'a [Form], gains: &[[f32; 2]], ledger: &Ledger<'_>) -> Self {
        let taste = &ledger.taste;
        let worth = |form: &Form, lines: usize, sort: usize| {
            let gain = |lines: usize| gains.get(lines).map_or(0.0, |gain| gain[sort]);
            let short = form.height as usize - lines;
            let hope =
                gain(form.height as usize) * [taste.slot, taste.half_slot, taste.bare_slot][short.min(2)];
            (UNIT * ledger.greed * hope.max(if lines > 0 { gain(lines) * taste.slot } else { 0.0 })).max(0.0)
                as u32
        };
        let of_form = |form: &Form| {
            (0..=form.height as usize).map(|lines| [0, 1].map(|sort| worth(form, lines, sort))).collect()
        };
        Self { table, forms, worths: forms.iter().map(of_form).collect() }
    }
}

impl<S: Simd> Appraiser<S> {
    pub fn new(simd: S, width: usize) -> Self {
        let blank = vec![u32::all(simd, 0); width];
        let full = vec![u32::all(simd, u64::MAX); width + 1];
        Self {
            flood: Flood::default(),
            fills: blank.clone(),
            full_before: full.clone(),
            full_from: full,
            leaders: Vec::new(),
            after: blank,
        }
    }

    /// Each lane's board's worth, from [`ZERO`]. A slot's overhang is no fault, so a board that has one is judged as it
    /// would be after the spin, if that is better. `None` if a flood gives up.
    #[inline(always)]
    pub fn appraise(
        &mut self,
        simd: S,
        (judge, spinners): (&Judge, &[Slotted<'_>]),
        (columns, stance): (&[S::u32s], S::u32s),
        proof: Proof,
    ) -> Option<S::u32s> {
        let (none, zero) = (u32::all(simd, 0), u32::all(simd, ZERO.into()));
        let mut value = zero + judge.shape(simd, columns, &mut self.fills);
        if spinners.is_empty() {
            return Some(value + judge.prospects(simd, columns, stance));
        }
        let width = columns.len();
        for x in 0..width {
            self.full_before[x + 1] = self.full_before[x] & columns[x];
            self.full_from[width - 1 - x] = self.full_from[width - x] & columns[width - 1 - x];
        }
        let mut worth = none;
        self.leaders.clear();
        for (index, spinner) in spinners.iter().enumerate() {
            let slots: &[Rests<S::u32s>] = match proof {
                Proof::Shape => self.flood.slots(simd, spinner.table, columns),
                Proof::Reach(top) if top > spinner.table.highest_stack_for_spins::<u32>() => &[],
                Proof::Reach(top) => self.flood.spins(simd, spinner.table, columns, top)?,
            };
            for (shape, (form, worths)) in spinner.forms.iter().zip(&spinner.worths).enumerate() {
                for (x, slot) in slots.get(form.spots.clone()).unwrap_or_default().iter().enumerate() {
                    if !u32::any(simd, slot.full | slot.mini) {
                        continue;
                    }
                    let mut buried = u32::all(simd, u64::MAX);
                    for &fill in &self.fills[x.saturating_sub(1)..width.min(x + form.columns.len() + 1)] {
                        buried &= fill;
                    }
                    let open = if let Proof::Shape = proof { !(buried << form.height) } else { !none };
                    let is_full = (slot.full & open).simd_ne(none);
                    let row = u32::highest(simd, is_full.select(slot.full, slot.mini) & open);
                    let beside = self.full_before[x] & self.full_from[x + form.columns.len()];
                    let (lines, mut own) = ((beside & form.fills(simd, columns, x, row)).count_ones(), none);
                    for (count, &[mini, full]) in (0..).zip(worths) {
                        let either = is_full.select(u32::all(simd, full.into()), u32::all(simd, mini.into()));
                        own = lines.simd_eq(u32::all(simd, count)).select(either, own);
                    }
                    let row = own.simd_gt(worth).select(row, none);
                    if u32::any(simd, row) {
                        worth = row.simd_ne(none).select(own, worth);
                        self.leaders.push(((index, shape, x), row, own));
                    }
                }
            }
        }
        if !self.leaders.is_empty() {
            for (after, &column) in self.after.iter_mut().zip(columns) {
                *after = column;
            }
            for &((spinner, shape, x), row, own) in &self.leaders {
                spinners[spinner].forms[shape].lay::<S>(
                    &mut self.after,
                    x,
                    own.simd_eq(worth).select(row, none),
                );
            }
            let has_slot = worth.simd_ne(none);
            let full = has_slot.select(u32::full_rows(simd, &self.after), none);
            u32::remove_rows(simd, &mut self.after, full);
            let after = zero + worth + judge.shape(simd, &self.after, &mut self.fills);
            value = has_slot.select(value.max(after), value);
        }
        Some(value + judge.prospects(simd, columns, stance))
    }
}
