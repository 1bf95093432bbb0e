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
    /// No, which is far quicker.
    Shape,
    /// Yes. No board is taller than this.
    Reach(i32),
}

/// Working space for judging.
pub(super) struct Appraiser<S: Simd> {
    flood: Flood<S, u32>,
    fills: Vec<S::u32s>,
    /// The board with a slot filled; and with the best one.
    trial: Vec<S::u32s>,
    best: Vec<S::u32s>,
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
        let of_form =
            |form| (0..=Form::rows(form)).map(|lines| [0, 1].map(|sort| worth(form, lines, sort))).collect();
        Self { table, forms, worths: forms.iter().map(of_form).collect() }
    }
}

impl Form {
    fn rows(&self) -> usize {
        self.height as usize
    }
}

impl<S: Simd> Appraiser<S> {
    pub fn new(simd: S, width: usize) -> Self {
        let blank = vec![u32::all(simd, 0); width];
        Self { flood: Flood::default(), fills: blank.clone(), trial: blank.clone(), best: blank }
    }

    /// Each lane's board's worth, from [`ZERO`]. A slot's overhang is no fault, so a board that has one is judged as it
    /// would be after the spin, if that is better.
    #[inline(always)]
    pub fn appraise(
        &mut self,
        simd: S,
        (judge, spinners): (&Judge, &[Slotted<'_>]),
        (columns, lift): (&[S::u32s], S::u32s),
        proof: Proof,
    ) -> S::u32s {
        let (none, zero) = (u32::all(simd, 0), u32::all(simd, ZERO.into()));
        let mut value = zero + judge.shape(simd, columns, &mut self.fills);
        let mut worth = none;
        for spinner in spinners {
            let slots: &[Rests<S::u32s>] = match proof {
                Proof::Shape => self.flood.slots(simd, spinner.table, columns),
                Proof::Reach(top) if top > spinner.table.highest_stack::<u32>() => &[],
                Proof::Reach(top) => self.flood.spins(simd, spinner.table, columns, top).unwrap_or_default(),
            };
            for (form, worths) in spinner.forms.iter().zip(&spinner.worths) {
                for (x, slot) in slots.get(form.spots.clone()).unwrap_or_default().iter().enumerate() {
                    if !u32::any(simd, slot.full | slot.mini) {
                        continue;
                    }
                    let is_full = slot.full.simd_ne(none);
                    let row = u32::highest(simd, is_full.select(slot.full, slot.mini));
                    self.trial.copy_from_slice(columns);
                    form.lay::<S>(&mut self.trial, x, row);
                    let (lines, mut own) = (u32::full_rows(simd, &self.trial).count_ones(), none);
                    for (count, &[mini, full]) in (0..).zip(worths) {
                        let either = is_full.select(u32::all(simd, full.into()), u32::all(simd, mini.into()));
                        own = lines.simd_eq(u32::all(simd, count)).select(either, own);
                    }
                    let is_better = own.simd_gt(worth) & row.simd_ne(none);
                    worth = is_better.select(own, worth);
                    for (best, &column) in self.best.iter_mut().zip(&self.trial) {
                        *best = is_better.select(column, *best);
                    }
                }
            }
        }
        if u32::any(simd, worth) {
            let has_slot = worth.simd_ne(none);
            let full = has_slot.select(u32::full_rows(simd, &self.best), none);
            u32::remove_rows(simd, &mut self.best, full);
            let after = zero + worth + judge.shape(simd, &self.best, &mut self.fills);
            value = has_slot.select(value.max(after), value);
        }
        value + judge.danger(simd, columns, lift)
    }
}
