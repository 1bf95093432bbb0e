//! What a game's rules reward.

use minoforge_engine::{Game, Position};
use minoforge_rules::Ruleset;
use minoforge_rules::settings::CellTrait;

/// What a bot plays for, besides staying alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// Attack, where the rules have any.
    Attack,
    /// Clearing the goal cells, or the garbage.
    Dig,
    /// Reaching a count of lines soon, where levels never rise.
    Race,
    /// Points, in every other game.
    Score,
}

impl Aim {
    /// What this game rewards now. Rules that have both attack and goal cells are played for the cells.
    pub fn of(game: &Game) -> Self {
        let rules = game.rules();
        if rules.goal.garbage || (rules.cell_kinds().any(CellTrait::Goal) && game.goals_left() > 0) {
            Self::Dig
        } else if game.attacks() {
            Self::Attack
        } else if rules.goal.lines.is_some() && rules.last_level() == rules.start_level() {
            Self::Race
        } else {
            Self::Score
        }
    }

    /// How much of it a game has earned so far. Only differences mean anything.
    pub fn earned(self, game: &Position) -> i64 {
        match self {
            Self::Attack => game.attack(),
            Self::Dig if game.rules().goal.garbage => -i64::from(game.garbage_left()),
            Self::Dig => -i64::from(game.goals_left()),
            Self::Race => game.lines(),
            Self::Score => game.score(),
        }
    }

    /// Whether a win is better the sooner it comes. Where a goal only sets the length of a game for points, it is not.
    pub(super) fn seeks_win(self, rules: &Ruleset) -> bool {
        let goal = &rules.goal;
        let has_length =
            goal.lines.is_some() || goal.time.is_some() || goal.level.is_some() || goal.pieces.is_some();
        self != Self::Score || !has_length
    }
}

/// Whether anyone has attacked this game yet.
pub(super) fn is_opposed(game: &Position) -> bool {
    game.garbage_landed() + game.incoming() > 0 || game.attack() > game.sent() + game.saved_attack()
}
