//! A bot that chooses placements.

use std::sync::Arc;

use fearless_simd::dispatch;
use minoforge_engine::{Action, Done, Game, Move, Placement, Position, Walk};
use minoforge_reach::Generator;
use minoforge_rules::Ruleset;
use minoforge_rules::settings::ClearBy;

use crate::Strategy;
use crate::matcher::matcher;
use crate::planner::{Planner, Plans, Scope};

/// Times that one piece is planned before it is simply dropped: a mod may defeat every plan.
pub(crate) const PLANS: u32 = 12;

/// Chooses placements from the position alone. It knows nothing of mods, and thinks afresh at each piece.
pub struct Bot {
    strategy: Strategy,
    generator: Arc<Generator>,
    planner: Box<dyn Plans>,
    /// Where colours are matched, it plans instead. It is made when it first meets such a game.
    matcher: Option<Box<dyn Plans>>,
    /// See [`crate::Manner::opening`].
    opening: Option<f64>,
}

impl Bot {
    /// A bot for these rules. If a game's rules change, it follows.
    pub fn new(strategy: Strategy, rules: Arc<Ruleset>) -> Self {
        Self::with(strategy, Generator::of(rules).into())
    }

    /// A bot that shares a generator's tables.
    pub fn with(strategy: Strategy, generator: Arc<Generator>) -> Self {
        let planner = dispatch!(generator.level(), simd => Box::new(Planner::new(simd, strategy, generator.clone())) as Box<dyn Plans>);
        Self { strategy, generator, planner, matcher: None, opening: None }
    }

    pub(crate) fn opening(self, opening: Option<f64>) -> Self {
        Self { opening, ..self }
    }

    /// Those of these places that the first piece may take, if it is not free to take any.
    #[inline]
    fn openings(&self, game: &Position, places: Option<&[Placement]>) -> Option<Vec<Placement>> {
        let across = self.opening.filter(|_| game.pieces() == 0)?;
        let column = (across * f64::from(game.board().width())) as i32;
        let covers = |at: &&Placement| at.cells(game.rules()).any(|cell| cell.x == column);
        Some(places?.iter().filter(covers).copied().collect::<Vec<_>>()).filter(|places| !places.is_empty())
    }

    /// The best place for the piece in play: among `only`, or else among all that it can reach. It plans no spins.
    #[inline]
    pub fn choose(&mut self, game: &Position, only: Option<&[Placement]>) -> Option<Move> {
        self.choose_in(game, Scope { only, ..Scope::default() })
    }

    #[inline]
    pub(crate) fn choose_in(&mut self, game: &Position, scope: Scope<'_>) -> Option<Move> {
        game.piece()?;
        let needs_no_walk = self.has_just_entered(game) || scope.only.is_some();
        let walked: Option<Vec<_>> = if needs_no_walk {
            None
        } else {
            Some(Walk::of(game, None)?.landings().map(|landing| landing.0).collect())
        };
        let only = scope.only.or(walked.as_deref());
        let openings = self.openings(game, only);
        let planner = if game.rules().clear.by == ClearBy::Rows {
            &mut self.planner
        } else {
            self.matcher.get_or_insert_with(|| matcher(self.strategy, game, self.generator.level()))
        };
        planner.choose(game, Scope { only: openings.as_deref().or(only), ..scope })
    }

    /// Whether the generator serves: rows clear, and the piece is where it takes it to be. Follows a change of rules first.
    #[inline]
    fn has_just_entered(&mut self, game: &Position) -> bool {
        let rules = game.rules();
        if !Arc::ptr_eq(rules, self.generator.rules()) {
            *self = Self::with(self.strategy, Generator::new(rules.clone(), self.generator.level()).into())
                .opening(self.opening);
        }
        game.piece().filter(|_| rules.clear.by == ClearBy::Rows).is_some_and(|at| {
            let table = self.generator.table(at.piece);
            at == table.usual_entry() || Some(at) == table.entry(rules, game.board())
        })
    }

    /// The moves, by the ruleset alone, that take the piece in play above its best place. `None` if it would hold.
    pub fn moves(&mut self, game: &Position) -> Option<Vec<Action>> {
        let found = Walk::of(game, None)?;
        let places: Vec<_> = found.landings().map(|landing| landing.0).collect();
        let choice = self.choose(game, Some(&places)).filter(|choice| !choice.hold)?;
        let (_, step) = found.landings().find(|landing| serves(game, choice.at, landing.0))?;
        Some(found.path(step).into_iter().map(|step| step.0).collect())
    }

    /// Locks one piece in the best place, or holds it, with no frames. The moves on the way are skipped unless a
    /// plugin has a say in them.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula.
    #[inline]
    pub fn place(&mut self, game: &mut Game) -> Done {
        if game.is_steered() || !self.has_just_entered(game) {
            return self.place_by_moves(game);
        }
        match self.planner.choose(game, Scope::default()) {
            Some(Move { hold: true, .. }) => game.act(Action::Hold),
            Some(Move { at, .. }) => game.play_unchecked(self.generator.move_to(game, at)),
            None => game.act(Action::Place),
        }
    }

    /// Makes each move in the game itself, and plans again around any that does not go as the ruleset says.
    fn place_by_moves(&mut self, game: &mut Game) -> Done {
        let mut refused: Vec<(Action, Placement)> = Vec::new();
        for _ in 0..PLANS {
            let Some(found) = Walk::of(game, None) else { break };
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
            let Some(&(_, step)) = open.iter().find(|landing| serves(game, choice.at, landing.0)) else {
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

/// Whether locking at `place` does what was planned for `chosen`. Rows take no notice of letters.
pub(crate) fn serves(game: &Position, chosen: Placement, place: Placement) -> bool {
    match game.rules().clear.by {
        ClearBy::Rows => chosen.covers_same(place, game.rules()),
        _ => chosen.is_alike(place, game.rules(), game.letters()),
    }
}

pub(crate) fn same_column(a: Placement, b: Placement) -> bool {
    Placement { y: b.y, ..a } == b
}
