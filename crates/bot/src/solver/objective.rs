//! What a solution must bring about.

use minoforge_engine::{Outcome, Placement, Position};
use minoforge_session::Rulebook;

/// What is to be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Win the game.
    Win,
    /// Empty the field. Where the pieces run out, only those that are left may be used, whatever a mod would add.
    PerfectClear {
        /// In exactly so many lines, with no cell locking above the rows that are still to clear. Where cells can
        /// fall into those, they may lock anywhere.
        lines: Option<u32>,
    },
}

impl Objective {
    /// The most lines of a perfect clear.
    pub const LINES: u32 = 64;

    /// To win; or, in a game that cannot be won, to empty the field.
    pub fn of(rulebook: &Rulebook) -> Self {
        if rulebook.can_be_won() { Self::Win } else { Self::PerfectClear { lines: None } }
    }

    /// The `goal.clear` with which a game is won just as it is emptied in so many lines.
    pub fn test_for(lines: u32) -> String {
        format!("perfect and total_lines + n == {lines}")
    }
}

/// An objective, counted from where the search begins.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub objective: Objective,
    /// The pieces locked and the lines cleared by then.
    pieces: i64,
    lines: i64,
    /// The pieces that may be used.
    allowance: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Reached,
    Missed,
    Open,
}

impl Target {
    pub fn new(objective: Objective, start: &Position) -> Self {
        let allowance = start.pieces_left().filter(|_| objective != Objective::Win);
        Self { objective, pieces: start.pieces(), lines: start.lines(), allowance }
    }

    /// The lines that are still to clear, if that is fixed.
    pub fn lines_left(&self, game: &Position) -> Option<i64> {
        let Objective::PerfectClear { lines: Some(lines) } = self.objective else { return None };
        Some(self.lines + i64::from(lines) - game.lines())
    }

    /// Whether the piece in play may lock there.
    pub fn admits(&self, game: &Position, at: Placement) -> bool {
        self.lines_left(game)
            .filter(|_| game.rules().is_naive())
            .is_none_or(|left| i64::from(at.y + at.shape(game.rules()).height()) <= left)
    }

    pub fn standing(&self, game: &Position) -> Standing {
        let used = game.pieces() - self.pieces;
        let is_reached = match self.objective {
            Objective::Win => game.outcome() == Some(Outcome::Won),
            Objective::PerfectClear { .. } => {
                used > 0 && game.last_clear().perfect && self.lines_left(game).is_none_or(|left| left == 0)
            }
        };
        if is_reached {
            Standing::Reached
        } else if game.outcome().is_some()
            || self.allowance.is_some_and(|allowance| used >= allowance as i64)
            || self.lines_left(game).is_some_and(|left| left <= 0)
        {
            Standing::Missed
        } else {
            Standing::Open
        }
    }
}
