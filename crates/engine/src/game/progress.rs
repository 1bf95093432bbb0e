//! Levels, garbage, winning and losing.

use minoforge_rules::Number;
use minoforge_rules::settings::{Lands, LevelsBy};

use super::Game;
use crate::position::Chain;
use crate::{Clear, Event, Hook, Loss, Outcome};

impl Game {
    /// What the clock alone brings about.
    #[inline]
    pub(super) fn pass_time(&mut self) {
        if self.speeds.timed {
            self.run_clocks();
        }
    }

    fn run_clocks(&mut self) {
        if let Some(every) = self.speeds.garbage_every {
            self.now.state.garbage.timer += 1;
            if self.state.garbage.timer >= every && self.outcome().is_none() {
                self.now.state.garbage.timer = 0;
                self.now.push_garbage(None);
            }
        }
        self.land_if(Lands::AtOnce);
        if self.speeds.hastens {
            let state = &self.state;
            let speed = self.rules.speed_level(state.level, state.start_level, state.pieces, state.frame);
            if speed != Ok(self.speeds.level) {
                self.now.find_speeds();
            }
        }
        let due = |time: Option<i64>| {
            time.is_some_and(|time| self.state.frame >= time) && !self.state.progress_waits
        };
        let (level_due, goal_due) = (
            self.rules.levels.by == LevelsBy::Time && due(self.speeds.threshold),
            due(self.speeds.time_goal),
        );
        if level_due {
            self.reach_level(self.level_at(self.state.frame));
        }
        if level_due || goal_due {
            self.check_goals(None, false);
        }
    }

    /// Counts an entering piece, where the level is a counter.
    #[inline]
    pub(super) fn count_entry(&mut self) {
        let levels = &self.rules.levels;
        if levels.by == LevelsBy::Counter && self.state.pieces > 0 {
            let stop = levels.stops.iter().copied().filter(|&stop| stop >= self.state.level).min();
            self.reach_level((self.state.level + levels.per_piece).min(stop.unwrap_or(i32::MAX)));
        }
    }

    #[inline]
    pub(super) fn reach_level(&mut self, level: i32) {
        let level = self.ask(Hook::Level, level, |plugin, now, &level| plugin.on_level(now, level));
        if level != self.state.level {
            self.now.set_level(level);
        }
        self.announce_level();
    }

    #[inline]
    pub(super) fn announce_level(&mut self) {
        let (level, previous) = (self.state.level, self.state.announced_level);
        if level == previous {
            return;
        }
        self.now.state.announced_level = level;
        self.now.output.events.push(Event::Level(level));
        if let Some(board) = self.level_board().cloned() {
            self.now.set_board(&board);
        }
        self.ask_piece_delays();
        self.tell(Hook::LevelChange, |plugin, now| plugin.on_level_change(now, level, previous));
    }

    pub(super) fn refill_garbage(&mut self) {
        let Some(total) = self.rules.garbage.total else { return };
        for _ in 0..(self.rules.garbage.rows - self.garbage_rows()).min(total - self.state.garbage.dealt) {
            self.now.push_garbage(None);
        }
    }

    /// Whether a lock that has yet to be counted passes the test of `goal.clear`.
    #[inline]
    pub(super) fn passes_test(&mut self, Chain { active, clear, .. }: &Chain) -> bool {
        let Some(test) = &self.rules.goal.clear else { return false };
        let value = test.amount(&|fact| self.fact(fact, active, clear));
        self.now.or_stop(value) != Number::ZERO
    }

    pub(super) fn check_goals(&mut self, clear: Option<&Clear>, passes_test: bool) {
        let goal = &self.rules.goal;
        let targets = [
            (goal.lines, self.state.lines),
            (goal.score, self.state.score),
            (goal.pieces, self.state.pieces),
            (goal.level.map(i64::from), self.state.level.into()),
            (self.speeds.time_goal, self.state.frame),
        ];
        let reached =
            targets.iter().any(|(target, progress)| target.is_some_and(|target| *progress >= target))
                || passes_test
                || (goal.perfect_clear && clear.is_some_and(|clear| clear.perfect))
                || (goal.garbage && clear.is_some_and(|clear| clear.lines > 0) && self.garbage_left() == 0)
                || (clear.is_some_and(|clear| clear.tally.goals > 0) && self.goals_left() == 0);
        if self.outcome().is_none()
            && self.ask(Hook::Win, reached, |plugin, now, &won| plugin.on_win(now, won))
        {
            self.now.end(Outcome::Won);
        }
    }

    #[inline]
    pub(super) fn check_spill(&mut self) {
        if self.state.garbage.spilled {
            self.now.state.garbage.spilled = false;
            self.lose(Loss::Garbage);
        }
    }

    pub(super) fn lose(&mut self, reason: Loss) {
        if self.outcome().is_none()
            && self.ask(Hook::Lose, true, |plugin, now, &lost| plugin.on_lose(now, reason, lost))
        {
            self.now.end(Outcome::Lost(reason));
        }
    }
}
