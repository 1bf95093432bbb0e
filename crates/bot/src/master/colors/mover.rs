//! Making one move of a plan: on a field alone, and then, if it is kept and the ruleset cannot tell, on the real game.

use std::ops::Range;

use minoforge_engine::{Field, Game, Move, Packing, Position, Ready, Resolved};
use rustc_hash::FxHashMap;

use super::judge::{Judge, Verdict};
use super::plan::{Ledger, Plan, Worth};
use crate::master::trial::Trial;
use crate::master::{Effort, Sight};

/// A plan, and where it has led.
pub(super) struct Node<K: Packing> {
    pub plan: Plan,
    pub field: Field<K>,
    /// The columns that its next piece can get to.
    pub reach: Range<i32>,
    pub worth: Worth,
    /// The real game, if its next move is to be tried there.
    pub trial: Option<Box<Trial>>,
}

/// A move from a node.
pub(super) struct Step<'a, K: Packing> {
    pub from: &'a Node<K>,
    /// The plan once it has taken up its piece.
    pub taken: Plan,
    pub piece: &'a Ready<K>,
    pub way: Move,
    /// Whether `way` is only a state and a column to drop from.
    pub is_drop: bool,
}

/// What the ruleset makes of a step. Most are not kept, so it has no field.
pub(super) struct Child<'a, K: Packing> {
    pub step: Step<'a, K>,
    pub plan: Plan,
    pub worth: Worth,
    pub digest: u64,
    steps: u32,
    reach: Range<i32>,
}

pub(super) struct Mover<'a, K: Packing> {
    pub judge: Judge<'a, K>,
    /// The nodes that one trial counts as.
    pub trial_cost: f32,
    game: &'a Game,
    ledger: Ledger,
    is_modded: bool,
    /// Whether moves after the first are ever tried.
    is_thorough: bool,
    /// By digest, the fields of the depth in hand.
    verdicts: FxHashMap<u64, Verdict>,
}

impl<'a, K: Packing> Mover<'a, K> {
    pub fn new(game: &'a Game, sight: &Sight, judge: Judge<'a, K>) -> Self {
        Self {
            judge,
            trial_cost: Trial::cost(game) as f32,
            game,
            ledger: Ledger::new(game, sight),
            is_modded: Trial::is_modded(game),
            is_thorough: matches!(sight.effort, Effort::Nodes(_)),
            verdicts: FxHashMap::default(),
        }
    }

    /// The game as it stands.
    pub fn root(&self) -> Node<K> {
        Node {
            plan: Plan::start(self.game),
            field: self.judge.resolver.field(self.game.board()),
            reach: 0..self.game.board().width(),
            worth: Worth::default(),
            trial: self.is_unforeseen(self.game).then(|| Trial::of(self.game).into()),
        }
    }

    fn is_unforeseen(&self, game: &Position) -> bool {
        !self.judge.tariff.lingers && (self.is_modded || game.incoming() > 0)
    }

    /// Forgets the fields of a depth, which the next will seldom meet.
    pub fn forget(&mut self) {
        self.verdicts.clear();
    }

    #[inline]
    fn play(&mut self, step: &Step<'_, K>) -> (Field<K>, Resolved) {
        let mut field = step.from.field.clone();
        let chain = match step.is_drop {
            true => self.judge.drop(&mut field, step.piece, step.way.at),
            false => self.judge.lock(&mut field, step.piece, step.way.at),
        };
        (field, chain)
    }

    pub fn foresee<'b>(&mut self, step: Step<'b, K>) -> Child<'b, K> {
        let (field, chain) = self.play(&step);
        let wins = chain.goals > 0 && field.goals() == 0;
        let mut plan = self.ledger.lock(&mut self.judge, step.taken, &chain, wins);
        let lift = self.ledger.lift(&plan);
        let digest = field.digest() ^ lift as u64;
        let verdict = self.verdicts.entry(digest).or_insert_with(|| self.judge.judge(&field, lift));
        let worth = plan.arrive(verdict, &self.ledger, self.judge.taste.pay);
        Child { step, plan, worth, digest, steps: chain.steps, reach: verdict.reach.clone() }
    }

    /// Whether a trial of it would show what mods pay for a chain of a new length.
    pub fn is_novel(&self, child: &Child<'_, K>) -> bool {
        self.is_modded && !self.judge.tariff.knows(child.steps)
    }

    /// A child's node: by the real game, if its parent has one. `None` if a plugin forbids the move.
    pub fn grow(&mut self, child: &Child<'_, K>) -> Option<Node<K>> {
        let (step, (field, chain)) = (&child.step, self.play(&child.step));
        let foreseen =
            Node { plan: child.plan, field, reach: child.reach.clone(), worth: child.worth, trial: None };
        let Some(before) = step.from.trial.as_ref().filter(|before| before.position().piece().is_some())
        else {
            return Some(foreseen);
        };
        let (board, mut way) = (before.position().board(), step.way);
        if step.is_drop {
            way.at.y = board.landing(way.at.shape(self.game.rules()), way.at.x, board.height());
        }
        self.judge.spent += self.trial_cost;
        match before.play(way, step.is_drop) {
            Ok(after) => after.map(|after| self.observe(step.taken, &chain, before.position(), &after)),
            // The move keeps the worth that the ruleset gives it.
            Err(_) => Some(foreseen),
        }
    }

    fn observe(&mut self, taken: Plan, chain: &Resolved, before: &Position, after: &Game) -> Node<K> {
        let aim = self.judge.tariff.aim;
        let mut plan = self.ledger.observe(&self.judge, taken, chain, [before, after]);
        if self.is_modded && chain.steps > 0 {
            let paid = if has_lost(after) { 0 } else { aim.earned(after) - aim.earned(before) };
            self.judge.tariff.learn(chain, paid as f32);
        }
        let field = self.judge.resolver.field(after.board());
        let verdict = self.judge.judge(&field, self.ledger.lift(&plan));
        let worth = plan.arrive(&verdict, &self.ledger, self.judge.taste.pay);
        let goes_on = self.is_thorough && self.is_unforeseen(after);
        Node { plan, field, reach: verdict.reach, worth, trial: goes_on.then(|| Trial::keep(after).into()) }
    }

    /// A mod that holds matches back pays later, so a trial can tell only whether a move is punished. Under such a mod,
    /// this puts first the best move that is not.
    pub fn vet(&self, ranked: &mut [Move]) {
        if !self.judge.tariff.lingers {
            return;
        }
        let (before, aim) = (Trial::of(self.game), self.judge.tariff.aim);
        let is_punished = |after: &Position| has_lost(after) || aim.earned(after) < aim.earned(self.game);
        let passes = |&way: &Move| !matches!(before.play(way, false), Ok(Some(after)) if is_punished(&after));
        if let Some(place) = ranked.iter().position(passes) {
            ranked[..=place].rotate_right(1);
        }
    }
}

fn has_lost(game: &Position) -> bool {
    game.outcome().is_some_and(|outcome| outcome.loss().is_some())
}

impl<K: Packing> Node<K> {
    /// A copy whose moves will not be tried.
    pub fn untried(&self) -> Self {
        Self { field: self.field.clone(), reach: self.reach.clone(), trial: None, ..*self }
    }
}
