//! Playing on a field alone, judging it, and counting the work.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use minoforge_engine::{Field, Packing, Placement, Position, Ready, Resolved, Resolver, Spark};

use super::skyline::Skyline;
use super::tariff::Tariff;
use super::taste::Taste;
use crate::master::{Aim, Effort, Sight};

/// The most cells that a chain may still need.
const FUSE: u32 = 2;
/// With less ambition than this, no chains are sought.
const LEAST_AMBITION: f32 = 0.05;
/// With the cells for this many matches, a chain is long enough, and is worth only this share until it is set off. On a
/// large field it would otherwise be saved for longer than most games last.
const HOARD: u32 = 22;
const SATED_PROMISE: f32 = 0.6;
/// In nodes, for a field of one vector: a drop, judging a field, trying a cell on it, and a step of a chain.
const DROP_COST: f32 = 2.0;
const JUDGE_COST: f32 = 5.0;
const TRY_COST: f32 = 1.0;
const STEP_COST: f32 = 2.5;
/// Roughly, seeking chains after each move of a piece, over the square of the field's width.
const SEEKING_COST: f32 = 25.0;
/// The most nodes that a glance spends on each piece of its plans, if it can help it.
pub(super) const GLANCE: f32 = 8000.0;
/// How many times as much they cost for each word of a larger field.
const WORD_COST: f32 = 1.5;

/// What a field is worth, whatever led to it.
#[derive(Clone, Debug)]
pub(super) struct Verdict {
    pub worth: f32,
    /// In units: what its matches that a mod holds back will pay, and what its best chain may.
    pub ripe: f32,
    pub promise: f32,
    /// The columns that the next piece can get to.
    pub reach: Range<i32>,
    pub is_lost: bool,
}

pub(super) struct Judge<'a, K: Packing> {
    pub resolver: &'a mut Resolver<K>,
    pub tariff: &'a mut Tariff,
    pub taste: Taste,
    /// The nodes that its work has counted as.
    pub spent: f32,
    level: Level,
    skyline: Skyline,
    /// How far it builds chains, from 0 to 1.
    ambition: f32,
    least_match: u32,
    /// The factor on each cost.
    bulk: f32,
    heights: Vec<i32>,
}

/// Newer instructions pay for their copies of the code only where a field is one vector.
macro_rules! fastest {
    ($judge:ident, $work:expr) => {
        if const { K::IS_ONE_WORD } { dispatch!($judge.level, _simd => $work) } else { $work }
    };
}

impl<'a, K: Packing> Judge<'a, K> {
    pub fn new(
        game: &Position,
        (resolver, tariff): (&'a mut Resolver<K>, &'a mut Tariff),
        mut taste: Taste,
        sight: &Sight,
        level: Level,
    ) -> Self {
        let (rules, least_match) = (game.rules(), super::least_match(game.rules()));
        let (greed, grid) = (sight.greed.clamp(0.0, 1.0), &rules.grid);
        let words = (grid.rows() as u32).div_ceil((128 / grid.width as u32).max(1));
        let bulk = if K::IS_ONE_WORD { 1.0 } else { WORD_COST * words.max(2) as f32 };
        // On a large field, even the first moves would use up the nodes if each were searched for chains.
        let nodes = if let Effort::Nodes(nodes) = sight.effort { nodes as f32 } else { GLANCE };
        let can_build = bulk * SEEKING_COST * grid.width.pow(2) as f32 <= nodes;
        let ambition = if can_build { greed * tariff.premium } else { 0.0 };
        let is_sated = game.board().count() as u32 > HOARD * least_match;
        taste.cell += taste.idle_cell * if is_sated { 1.0 } else { 1.0 - ambition };
        if is_sated || tariff.peaks {
            taste.promise = taste.promise.min(SATED_PROMISE);
        }
        taste.pay *= greed;
        if tariff.aim == Aim::Dig && rules.goal.garbage {
            taste.junk += taste.goal / grid.width as f32;
        }
        Self {
            resolver,
            tariff,
            taste,
            spent: 0.0,
            level,
            skyline: Skyline::new(rules, sight.pace.as_ref()),
            ambition,
            least_match,
            bulk,
            heights: vec![0; grid.width as usize],
        }
    }

    /// Locks a piece at a place that is free.
    pub fn lock(&mut self, field: &mut Field<K>, piece: &Ready<K>, at: Placement) -> Resolved {
        self.resolver.place(field, piece, at);
        self.settle(field)
    }

    /// Drops a piece in this state and column.
    #[inline]
    pub fn drop(&mut self, field: &mut Field<K>, piece: &Ready<K>, at: Placement) -> Resolved {
        self.resolver.land(field, piece, at.state, at.x);
        self.settle(field)
    }

    #[inline]
    fn settle(&mut self, field: &mut Field<K>) -> Resolved {
        self.spent += self.bulk * DROP_COST;
        if self.tariff.lingers { Resolved::default() } else { self.resolve(field) }
    }

    /// A formula's failure does not count against a move, so that the real game meets it.
    #[inline(never)]
    fn resolve(&mut self, field: &mut Field<K>) -> Resolved {
        let resolved = fastest!(self, self.resolver.resolve(field)).unwrap_or_default();
        self.spent += self.bulk * STEP_COST * resolved.steps as f32;
        resolved
    }

    /// Judges a field on which `lift` rows of garbage are yet to land.
    #[inline(never)]
    pub fn judge(&mut self, field: &Field<K>, lift: i32) -> Verdict {
        fastest!(self, self.weigh(field, lift))
    }

    #[inline(always)]
    fn weigh(&mut self, field: &Field<K>, lift: i32) -> Verdict {
        self.spent += self.bulk * JUDGE_COST;
        self.measure(field);
        let reach = self.skyline.reach(&self.heights);
        let is_lost =
            self.skyline.is_lost(&self.heights) || self.skyline.ceiling.is_touched(self.resolver, field);
        let danger = self.skyline.danger(&self.taste, &self.heights, &reach, lift);
        // Matches that a mod holds back will go, but are in the way until then.
        let (mut swept, mut ripe) = (self.tariff.lingers.then(|| field.clone()), 0.0);
        if let Some(swept) = &mut swept {
            let chain = self.resolve(swept);
            let pay = self.tariff.pay(&chain);
            ripe = self.tariff.units(pay);
            self.measure(swept);
        }
        let worth = danger
            + self.skyline.shape(&self.taste, &self.heights)
            + self.cells(swept.as_ref().unwrap_or(field));
        let builds = self.ambition * self.taste.promise > LEAST_AMBITION && !is_lost;
        let promise = if builds { self.promise(field, reach.clone()) } else { 0.0 };
        Verdict { worth, ripe, promise, reach, is_lost }
    }

    #[inline(always)]
    fn measure(&mut self, field: &Field<K>) {
        for (x, height) in (0..).zip(&mut self.heights) {
            *height = self.resolver.height(field, x);
        }
    }

    #[inline(always)]
    fn cells(&self, field: &Field<K>) -> f32 {
        let (taste, survey) = (&self.taste, self.resolver.survey(field));
        let counted = [
            (taste.cell, survey.cells),
            (taste.junk, survey.unmatchable),
            (taste.across, survey.pairs[0]),
            (taste.upright, survey.pairs[1]),
            (taste.diagonal, survey.pairs[2]),
            (taste.triple, survey.triples),
            (taste.bend, survey.bends),
            (taste.change, survey.changes),
            (taste.hole, survey.holes),
            (taste.goal, field.goals()),
            (taste.change_over_goal, survey.changes_over_goals),
            (taste.cell_over_goal, survey.cells_over_goals),
            (taste.paired_goal, survey.paired_goals),
        ];
        let mut worth = 0.0;
        for (each, count) in counted {
            worth += each * count as f32;
        }
        worth
    }

    /// What the best chain that a few more cells would set off may pay, in units.
    #[inline(always)]
    fn promise(&mut self, field: &Field<K>, reach: Range<i32>) -> f32 {
        let (taste, tariff, least) = (&self.taste, &mut *self.tariff, self.least_match);
        let (mut best, mut tries, mut steps) = (0.0_f32, 0, 0);
        self.resolver.sparks(
            field,
            reach,
            FUSE,
            #[inline(always)]
            |Spark { at, cells, resolved, .. }| {
                (tries, steps) = (tries + cells, steps + resolved.steps);
                if resolved.steps > 0 {
                    let (pay, excess) =
                        (tariff.pay(&resolved), resolved.cells.saturating_sub(least * resolved.steps));
                    let root = tariff.units(pay).max(0.0).sqrt();
                    let lie = taste.need * cells as f32
                        + taste.fuse_height * at.y as f32
                        + taste.excess * excess as f32;
                    // A chain that pays nothing is worth nothing, however well it lies.
                    best = best.max(root + lie.min(root));
                }
            },
        );
        self.spent += self.bulk * (TRY_COST * tries as f32 + STEP_COST * steps as f32);
        let root = taste.promise * best;
        root * root
    }
}
