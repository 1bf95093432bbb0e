//! A bot that chooses placements.

use std::sync::Arc;

use fearless_simd::dispatch;
use minoforge_engine::reach::{Generator, instruction_set, walk};
use minoforge_engine::{Action, Done, Game, Hook, Placement, Position};
use minoforge_rules::Ruleset;

use crate::Strategy;
use crate::planner::{Planner, Plans};

/// The hooks that a piece would dodge if it were put straight in its place.
const MOVE_HOOKS: [Hook; 5] = [Hook::Spawn, Hook::TryMove, Hook::TryTurn, Hook::Move, Hook::Turn];
/// Times that one piece is planned before it is simply dropped: a mod may defeat every plan.
pub(crate) const PLANS: u32 = 12;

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

    /// The moves, by the ruleset alone, that take the piece in play above its best place. `None` if it would hold.
    pub fn moves(&mut self, game: &Position) -> Option<Vec<Action>> {
        let found = walk(game.rules(), game.board(), game.piece()?, game.rises_left(), None);
        let places: Vec<_> = found.landings().map(|landing| landing.0).collect();
        let choice = self.choose(game, Some(&places)).filter(|choice| !choice.hold)?;
        let (_, step) = found.landings().find(|landing| choice.is_at(landing.0, game.rules()))?;
        Some(found.path(step).into_iter().map(|step| step.0).collect())
    }

    /// Locks one piece in the best place, or holds it, with no frames. The moves on the way are skipped unless a
    /// plugin has a say in them.
    #[inline]
    pub fn place(&mut self, game: &mut Game) -> Done {
        if game.plugins().iter().any(|plugin| MOVE_HOOKS.iter().any(|&hook| plugin.hooks().has(hook))) {
            return self.place_by_moves(game);
        }
        match self.choose(game, None) {
            Some(Choice { hold: true, .. }) => game.act(Action::Hold),
            Some(Choice { at, .. }) => game.place_at(at),
            None => game.act(Action::Place),
        }
    }

    /// Makes each move in the game itself, and plans again around any that does not go as the ruleset says.
    fn place_by_moves(&mut self, game: &mut Game) -> Done {
        let mut refused: Vec<(Action, Placement)> = Vec::new();
        for _ in 0..PLANS {
            let Some(start) = game.piece() else { break };
            let found = walk(game.rules(), game.board(), start, game.rises_left(), None);
            let was_refused = |step: &(Action, Placement)| {
                refused.iter().any(|&(action, to)| action == step.0 && same_column(to, step.1))
            };
            let open: Vec<_> = found
                .landings()
                .filter(|landing| refused.is_empty() || !found.path(landing.1).iter().any(was_refused))
                .collect();
            let places: Vec<_> = open.iter().map(|landing| landing.0).collect();
            let Some(choice) = self.choose(game, Some(&places)) else { break };
            if choice.hold {
                return game.act(Action::Hold);
            }
            let Some(&(_, step)) = open.iter().find(|landing| choice.is_at(landing.0, game.rules())) else {
                break;
            };
            let mut surprise = None;
            for (action, to) in found.path(step) {
                game.act(action)?;
                if game.piece() != Some(to) {
                    surprise = Some((action, to));
                    break;
                }
            }
            let Some(surprise) = surprise else { break };
            refused.push(surprise);
        }
        game.act(Action::Place)
    }
}

impl Choice {
    /// Whether a piece at `place` has the chosen cells.
    pub(crate) fn is_at(&self, place: Placement, rules: &Ruleset) -> bool {
        place.cells(rules).eq(self.at.cells(rules))
    }
}

pub(crate) fn same_column(a: Placement, b: Placement) -> bool {
    Placement { y: b.y, ..a } == b
}
