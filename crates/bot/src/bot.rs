//! A bot that chooses placements.

use std::sync::Arc;

use fearless_simd::dispatch;
use minoforge_engine::reach::{Generator, instruction_set, walk};
use minoforge_engine::{Action, Done, Game, Placement, Position};
use minoforge_rules::Ruleset;

use crate::Strategy;
use crate::planner::{Planner, Plans};

/// Where a bot wants a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Whether to put the piece in play aside first, so that `at` is for the other.
    pub hold: bool,
    /// The resting place.
    pub at: Placement,
}

/// Chooses placements from the position alone. It knows nothing of mods, and thinks afresh at each piece.
pub struct Bot {
    strategy: Strategy,
    generator: Arc<Generator>,
    planner: Box<dyn Plans>,
}

impl Bot {
    /// A bot for these rules. If a game's rules change, it follows.
    pub fn new(strategy: Strategy, rules: Arc<Ruleset>) -> Self {
        Self::with(strategy, Generator::new(rules, instruction_set()).into())
    }

    /// A bot that shares a generator's tables.
    pub fn with(strategy: Strategy, generator: Arc<Generator>) -> Self {
        let planner = dispatch!(generator.level(), simd => Box::new(Planner::new(simd, strategy, generator.clone())) as Box<dyn Plans>);
        Self { strategy, generator, planner }
    }

    /// The best place for the piece in play: among `only`, or else among all that it can reach.
    #[inline]
    pub fn choose(&mut self, game: &Position, only: Option<&[Placement]>) -> Option<Choice> {
        if !Arc::ptr_eq(game.rules(), self.generator.rules()) {
            *self = Self::with(
                self.strategy,
                Generator::new(game.rules().clone(), self.generator.level()).into(),
            );
        }
        let (rules, at) = (game.rules(), game.piece()?);
        let spawn = Placement::spawn(rules, at.piece);
        if only.is_some() || (Placement { y: spawn.y, ..at } == spawn && at.y <= spawn.y) {
            return self.planner.choose(game, only);
        }
        let reachable: Vec<_> = walk(rules, game.board(), at, game.rises_left(), None)
            .landings()
            .map(|landing| landing.0)
            .collect();
        self.planner.choose(game, Some(&reachable))
    }

    /// Locks one piece in the best place, with no frames and no moves.
    #[inline]
    pub fn place(&mut self, game: &mut Game) -> Done {
        match self.choose(game, None) {
            Some(Choice { hold: true, .. }) => game.act(Action::Hold),
            Some(Choice { at, .. }) => game.place_at(at),
            None => game.act(Action::Place),
        }
    }
}
