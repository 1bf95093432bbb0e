//! Choosing a placement where colours are matched: a beam of real locks and chains through the previews.

use fearless_simd::{Level, dispatch};
use minoforge_engine::{Field, Move, Packing, Position, Ready, Resolved, Resolver};
use minoforge_rules::Ruleset;
use minoforge_rules::settings::{CellTrait, ClearBy};

use crate::Strategy;
use crate::fields::{Ceiling, Packer, drops};
use crate::planner::{Plans, Scope};

/// Pieces in a plan, and plans kept at each depth.
const DEPTH: usize = 3;
const BEAM: usize = 8;
/// What a plan that loses, or wins, is worth.
const END: i64 = 1 << 40;

/// A planner for this game's grid.
pub(crate) fn matcher(strategy: Strategy, game: &Position, level: Level) -> Box<dyn Plans> {
    struct Maker<'a>(&'a Ruleset, usize, Level);
    impl Packer for Maker<'_> {
        type Made = Box<dyn Plans>;

        fn make<K: Packing>(self, resolver: Resolver<K>, is_vast: bool) -> Self::Made {
            let Self(rules, depth, level) = self;
            // A grid so large has room to spare, and too many places to look ahead through.
            let depth = if is_vast { 1 } else { depth };
            Box::new(Matcher { resolver, taste: Taste::of(rules), ceiling: Ceiling::of(rules), depth, level })
        }
    }
    Maker(game.rules(), if strategy == Strategy::Lookahead { DEPTH } else { 1 }, level).packed(game)
}

/// What each thing on a field is worth.
struct Taste {
    cell: i64,
    /// Side by side, one on the other, and diagonal.
    pairs: [i64; 3],
    triple: i64,
    change: i64,
    hole: i64,
    goal: i64,
    change_over_goal: i64,
    cell_over_goal: i64,
    paired_goal: i64,
    /// For each column, times the square of its height.
    height: i64,
    /// The same for the rows of it that are near where pieces enter.
    danger: i64,
    /// For each row between two neighbouring columns' heights.
    bump: i64,
    /// Times the square of a chain's steps.
    chain: i64,
}

impl Taste {
    fn of(rules: &Ruleset) -> Self {
        let usual = Self {
            cell: -40,
            pairs: [50, 50, 0],
            triple: 0,
            change: 0,
            hole: -60,
            goal: -600,
            change_over_goal: -100,
            cell_over_goal: 0,
            paired_goal: 30,
            height: -2,
            danger: -100,
            bump: -8,
            chain: 20,
        };
        match rules.clear.by {
            // These were found by a cross-entropy search, for the fewest pieces to clear a dense field of goals.
            ClearBy::Lines if rules.cell_kinds().any(CellTrait::Goal) => Self {
                cell: -34,
                pairs: [42, 117, 0],
                triple: 33,
                change: -148,
                hole: 26,
                goal: -393,
                change_over_goal: -188,
                cell_over_goal: 34,
                paired_goal: 45,
                height: 0,
                danger: -33,
                bump: 3,
                chain: 18,
            },
            ClearBy::Lines => Self { pairs: [25, 50, 0], triple: 30, change: -20, ..usual },
            ClearBy::Diagonals => Self { cell: -60, pairs: [15, 20, 15], ..usual },
            ClearBy::Squares => Self { cell: -80, pairs: [35, 35, 5], bump: -15, ..usual },
            ClearBy::Groups | ClearBy::Rows => usual,
        }
    }
}

struct Matcher<K: Packing> {
    resolver: Resolver<K>,
    taste: Taste,
    ceiling: Ceiling,
    depth: usize,
    level: Level,
}

/// A plan so far.
#[derive(Clone)]
struct Plan<K: Packing> {
    field: Field<K>,
    first: Move,
    /// How many pieces of the queue, which starts with the one in play, it has used.
    used: usize,
    /// For its clears, and for those and its field together.
    reward: i64,
    worth: i64,
}

impl<K: Packing> Plans for Matcher<K> {
    fn choose(&mut self, game: &Position, scope: Scope<'_>) -> Option<Move> {
        let (rules, in_play) = (game.rules(), game.piece()?);
        let start = Plan {
            field: self.resolver.field(game.board()),
            first: Move::to(in_play),
            used: 0,
            reward: 0,
            worth: 0,
        };
        let coming: Vec<_> = game.coming().take(scope.previews(game).min(self.depth)).collect();
        let coming: Vec<_> = coming.into_iter().map(|dealt| self.resolver.ready(dealt)).collect();
        // Matches that a mod holds back will go, but are in the way until then.
        let (lingers, mut plans) = (!game.board().matches(rules).is_empty(), Vec::new());
        for places in scope.only.unwrap_or_default().chunk_by(|a, b| a.piece == b.piece) {
            let piece = self
                .resolver
                .ready(&minoforge_engine::Dealt { piece: places[0].piece, letters: game.letters().clone() });
            for &at in places {
                let mut plan = Plan { first: Move::to(at), ..start.clone() };
                self.resolver.place(&mut plan.field, &piece, at);
                if lingers {
                    plan.reward += self.judge_heights(rules, &plan.field);
                }
                let resolved = self.resolver.resolve(&mut plan.field).ok();
                self.keep(rules, plan, resolved, &mut plans);
            }
        }
        if self.depth > 1 && game.can_hold() {
            let held = game.held().map(|dealt| (self.resolver.ready(dealt), 0));
            if let Some((piece, used)) = held.or(coming.first().map(|next| (next.clone(), 1))) {
                self.drop_everywhere(
                    rules,
                    &Plan { first: start.first.with_hold(true), used, ..start },
                    &piece,
                    &mut plans,
                );
            }
        }
        for _ in 1..self.depth {
            // Plans are compared only after as many pieces each.
            if plans.iter().any(|plan| plan.used > coming.len() || plan.worth > END / 2) {
                break;
            }
            let mut longer = Vec::new();
            for plan in plans.iter().filter(|plan| plan.worth > -END / 2) {
                self.drop_everywhere(rules, plan, &coming[plan.used - 1], &mut longer);
            }
            if longer.is_empty() {
                break;
            }
            plans = longer;
        }
        plans.first().map(|plan| plan.first)
    }
}

impl<K: Packing> Matcher<K> {
    /// For a piece that is yet to come, straight drops are guess enough.
    fn drop_everywhere(
        &mut self,
        rules: &Ruleset,
        from: &Plan<K>,
        piece: &Ready<K>,
        plans: &mut Vec<Plan<K>>,
    ) {
        // Newer instructions pay for their copies of the code only where a field is one vector.
        if const { K::IS_ONE_WORD } {
            dispatch!(self.level, _simd => self.try_drops(rules, from, piece, plans));
        } else {
            self.try_drops(rules, from, piece, plans);
        }
    }

    #[inline(always)]
    fn try_drops(&mut self, rules: &Ruleset, from: &Plan<K>, piece: &Ready<K>, plans: &mut Vec<Plan<K>>) {
        for at in drops(rules, piece.piece()) {
            let mut plan = from.clone();
            let resolved = self.resolver.drop(&mut plan.field, piece, at.state, at.x).ok();
            self.keep(rules, plan, resolved, plans);
        }
    }

    /// Judges a plan that has just locked a piece, and puts it in its place among the best. `resolved` is `None` for a
    /// lock that would stop the game.
    #[inline(always)]
    fn keep(&self, rules: &Ruleset, mut plan: Plan<K>, resolved: Option<Resolved>, best: &mut Vec<Plan<K>>) {
        let Resolved { steps, goals, .. } = resolved.unwrap_or_default();
        plan.used += 1;
        // What is cleared now is sure, and what is cleared later is not.
        plan.reward += self.taste.chain * i64::from(steps).pow(2)
            - self.taste.goal * i64::from(goals) / (8 * plan.used as i64);
        plan.worth = match resolved {
            Some(_) if goals > 0 && plan.field.goals() == 0 => END,
            Some(_) => plan.reward + self.judge(rules, &plan.field),
            None => -2 * END,
        };
        let place = best.partition_point(|other| other.worth >= plan.worth);
        if place < BEAM {
            best.truncate(BEAM - 1);
            best.insert(place, plan);
        }
    }

    #[inline(always)]
    fn judge(&self, rules: &Ruleset, field: &Field<K>) -> i64 {
        let (taste, survey) = (&self.taste, self.resolver.survey(field));
        let counted = [
            (taste.cell, survey.cells),
            (taste.triple, survey.triples),
            (taste.change, survey.changes),
            (taste.hole, survey.holes),
            (taste.goal, field.goals()),
            (taste.change_over_goal, survey.changes_over_goals),
            (taste.cell_over_goal, survey.cells_over_goals),
            (taste.paired_goal, survey.paired_goals),
        ];
        let counted = counted.into_iter().chain(taste.pairs.into_iter().zip(survey.pairs));
        counted.map(|(each, count)| each * i64::from(count)).sum::<i64>() + self.judge_heights(rules, field)
    }

    #[inline(always)]
    fn judge_heights(&self, rules: &Ruleset, field: &Field<K>) -> i64 {
        let (taste, mut worth, mut before) = (&self.taste, 0, None);
        for x in 0..rules.grid.width {
            let height = self.resolver.height(field, x);
            let near = i64::from((height + 4 - self.ceiling.limit).max(0));
            worth += taste.height * i64::from(height).pow(2)
                + taste.danger * near.pow(2) * if self.ceiling.entry.contains(&x) { 3 } else { 1 };
            worth += taste.bump
                * i64::from(before.replace(height).map_or(0, |before: i32| (height - before).abs()));
            if height > self.ceiling.limit || self.ceiling.blocks_entry(x, height) {
                worth -= END;
            }
        }
        worth - if self.ceiling.is_touched(&self.resolver, field) { END } else { 0 }
    }
}
