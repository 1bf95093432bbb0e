//! What formulas can read about a lock.

use minoforge_rules::settings::LevelsBy;
use minoforge_rules::{Fact, Fault, Number};

use super::{Active, Position};
use crate::{AttackTerms, Clear, Spin, Terms};

impl Position {
    /// One fact about a lock that has not yet been counted.
    pub(crate) fn fact(&self, fact: Fact, active: &Active, clear: &Clear) -> Number {
        let soft = || active.soft.unwrap_or_default();
        match fact {
            Fact::Level => clear.level.into(),
            // Counting the lock works this out again, and stops the game if it fails.
            Fact::NewLevel => self.level_earned(active, clear).unwrap_or(self.state.level).into(),
            Fact::Gravity => self.speeds.frames_per_row,
            Fact::LockDelay => self.speeds.lock_delay.into(),
            Fact::Lines => clear.lines.into(),
            Fact::Row => clear.piece.pivot(&self.rules).y.into(),
            Fact::TotalLines => self.state.lines.into(),
            Fact::Combo => clear.combo.into(),
            Fact::ComboLines => self.state.streaks.lines.saturating_add(clear.lines).into(),
            Fact::BackToBack => clear.back_to_back.into(),
            Fact::Spin => (clear.spin != Spin::None).into(),
            Fact::Mini => (clear.spin == Spin::Mini).into(),
            Fact::Perfect => clear.perfect.into(),
            Fact::Chain => clear.chain.into(),
            Fact::Cells => clear.tally.cells.into(),
            Fact::Colors => clear.tally.colors.into(),
            Fact::Matched => clear.tally.matched,
            Fact::Goals => clear.tally.goals.into(),
            Fact::EarlierGoals => clear.tally.earlier_goals.into(),
            Fact::Pieces => self.state.pieces.into(),
            Fact::SoftFrames => active.soft_frames.into(),
            Fact::SoftRows => soft().rows.into(),
            Fact::SoftSteps => soft().steps.into(),
            Fact::DropRows => active.longest_drop.into(),
            Fact::Age => (self.state.frame - active.entered_frame).into(),
            Fact::Time => self.state.frame.into(),
            Fact::Points => clear.points.max(0).into(),
            Fact::Garbage => clear.tally.garbage.into(),
            Fact::AfterPerfect => self.state.exchange.after_perfect.into(),
            _ => self.rules.fact(fact, self.state.level, self.state.start_level),
        }
    }

    /// What the ruleset would pay if the next lock made this clear, or this step of a chain, at today's level. The
    /// piece is taken to lock on the lowest row as it enters, undropped, and each earlier clear of a combo to be of one line.
    ///
    /// # Errors
    ///
    /// The fault of a formula that has no value for it.
    pub fn quote(&self, clear: &Clear) -> Result<Terms, Box<Fault>> {
        Terms::of(&self.rules, &self.supposing(*clear))
    }

    /// Likewise, the attack that the ruleset would make of a whole lock, which pays `clear.points`.
    ///
    /// # Errors
    ///
    /// As for [`Self::quote`].
    pub fn quote_attack(&self, clear: &Clear) -> Result<AttackTerms, Box<Fault>> {
        AttackTerms::of(&self.rules, &self.supposing(*clear))
    }

    fn supposing(&self, clear: Clear) -> impl Fn(Fact) -> Number {
        let active = Active { entered_frame: self.state.frame, ..Active::default() };
        let clear = Clear { level: self.state.level, ..clear };
        move |fact| match fact {
            Fact::Row => Number::ZERO,
            Fact::ComboLines => clear.lines.saturating_add(clear.combo).into(),
            _ => self.fact(fact, &active, &clear),
        }
    }

    /// The level once this lock's piece and lines, but not its points, are counted.
    pub(crate) fn level_earned(&self, active: &Active, clear: &Clear) -> Result<i32, Box<Fault>> {
        let levels = &self.rules.levels;
        Ok(match levels.by {
            LevelsBy::Lines => self.level_at(self.state.lines + i64::from(clear.lines)),
            LevelsBy::Cells => self.level_at(self.state.cells + i64::from(clear.tally.cells)),
            LevelsBy::Pieces => self.level_at(self.state.pieces + 1),
            LevelsBy::Counter if clear.lines > 0 => {
                let facts =
                    |fact| self.fact(if fact == Fact::NewLevel { Fact::Level } else { fact }, active, clear);
                let gain = levels.per_clear.at(clear.lines as i32, 1, &facts)?.floor();
                (i64::from(self.state.level) + gain).min(self.rules.last_level().into()) as i32
            }
            LevelsBy::Score | LevelsBy::Time | LevelsBy::Counter => self.state.level,
        })
    }

    /// The lines, cells, points, pieces or frames that levels go by.
    pub fn progress(&self) -> i64 {
        match self.rules.levels.by {
            LevelsBy::Lines => self.state.lines,
            LevelsBy::Cells => self.state.cells,
            LevelsBy::Score => self.state.score,
            LevelsBy::Pieces => self.state.pieces,
            LevelsBy::Time => self.state.frame,
            LevelsBy::Counter => self.state.level.into(),
        }
    }

    /// The level that this much progress earns. Levels never go down.
    #[inline]
    pub(crate) fn level_at(&self, progress: i64) -> i32 {
        let (mut level, mut threshold) = (self.state.level, self.speeds.threshold);
        while threshold.is_some_and(|threshold| progress >= threshold) {
            level += 1;
            threshold = self.rules.threshold(level, self.state.start_level);
        }
        level
    }
}
