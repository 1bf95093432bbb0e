//! What counts as doing well under some rules, and how it is read from games.

use minoforge_rules::settings::CellTrait;
use minoforge_session::Rulebook;
use serde::Serialize;

use crate::{Distribution, Ending, GameReport};

/// What a game asks of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// To last: it cannot be won.
    Endless,
    /// To reach a goal, and soon.
    Race,
    /// To clear what is on the field, with few pieces.
    Puzzle,
    /// To score before the time, or the pieces, run out.
    Timed,
}

impl Challenge {
    /// What these rules ask.
    pub fn of(rulebook: &Rulebook) -> Self {
        let (rules, goal) = (&rulebook.rules, &rulebook.rules.goal);
        if goal.garbage
            || goal.perfect_clear
            || goal.clear.is_some()
            || rules.cell_kinds().any(CellTrait::Goal)
        {
            Self::Puzzle
        } else if goal.time.is_some() || goal.pieces.is_some() {
            Self::Timed
        } else if rulebook.can_be_won() {
            Self::Race
        } else {
            Self::Endless
        }
    }

    /// What tells how hard it is, the weightiest first.
    pub fn measures(self) -> &'static [Measure] {
        match self {
            Self::Endless => &[Measure::Survival],
            Self::Race => &[Measure::Finishing, Measure::Survival, Measure::Time],
            Self::Puzzle => &[Measure::Finishing, Measure::Survival, Measure::Pieces, Measure::Time],
            Self::Timed => &[Measure::Finishing, Measure::Survival, Measure::Score],
        }
    }
}

/// One figure of a game that a verdict can rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// The pieces that it lasted.
    Survival,
    /// Whether it was won, as 1 or 0.
    Finishing,
    /// The seconds that a win took.
    Time,
    /// The pieces that a win took.
    Pieces,
    /// Its points.
    Score,
    /// Its lines, or matches.
    Lines,
    /// Its attack.
    Attack,
}

impl Measure {
    /// Nothing if the game does not tell.
    fn read(self, game: &GameReport) -> Option<f64> {
        let is_won = game.ending == Ending::Won;
        match self {
            Self::Survival => Some(game.pieces as f64),
            _ if is_broken_off(game) => None,
            Self::Finishing => Some(is_won.into()),
            Self::Time => is_won.then_some(game.duration),
            Self::Pieces => is_won.then_some(game.pieces as f64),
            Self::Score => Some(game.score as f64),
            Self::Lines => Some(game.lines as f64),
            Self::Attack => Some(game.attack as f64),
        }
    }

    /// Its spread over those of these games that tell it.
    pub fn spread(self, games: &[GameReport]) -> Distribution {
        Distribution::of(games.iter().filter_map(|game| self.read(game)))
    }

    /// Its value in two games on one seed, if both tell it.
    pub(super) fn pair(self, games: [&GameReport; 2]) -> Option<[f64; 2]> {
        let values = [self.read(games[0])?, self.read(games[1])?];
        if self != Self::Survival {
            return Some(values);
        }
        // A game that was not lost might have gone on for any length, so neither counts beyond its end.
        let unlost = games.into_iter().filter(|game| game.ending != Ending::Lost);
        let horizon = unlost.map(|game| game.pieces as f64).fold(f64::INFINITY, f64::min);
        Some(values.map(|pieces| pieces.min(horizon)))
    }

    /// Whether it is about losing or winning at all, which outweighs how well a game went.
    pub(super) fn is_decisive(self) -> bool {
        matches!(self, Self::Survival | Self::Finishing)
    }

    pub(super) fn is_better_low(self) -> bool {
        matches!(self, Self::Time | Self::Pieces)
    }
}

/// Whether it ended by the bot's failing, and not by the rules or the limit.
pub(super) fn is_broken_off(game: &GameReport) -> bool {
    matches!(game.ending, Ending::Stalled | Ending::Forfeited)
}
