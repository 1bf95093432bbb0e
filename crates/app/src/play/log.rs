//! Why each lock paid what it did, and what mods have printed.

use std::collections::VecDeque;

use minoforge_engine::{Event, Game};

use super::Explanation;

/// How many locks, and how many lines of the console, are kept.
const KEPT: usize = 200;

#[derive(Default)]
pub struct Log {
    pub locks: VecDeque<Explanation>,
    pub console: VecDeque<String>,
    /// How many lines have left the console.
    pub dropped_lines: usize,
    /// The score after the last lock.
    score: i64,
}

impl Log {
    pub(super) fn new(game: &Game) -> Self {
        // A chain that is under way has shown its points so far, but its lock has yet to pay them.
        let advance = Explanation::of_running_chain(game).map_or(0, |lock| lock.points);
        let mut log = Self { score: game.score() - advance, ..Self::default() };
        log.watch_console(game.events());
        log
    }

    pub(super) fn watch(&mut self, game: &Game) {
        self.watch_console(game.events());
        if game.events().contains(&Event::Scored) {
            self.locks.push_back(Explanation::of_last_lock(game, game.score() - self.score));
            self.locks.drain(..self.locks.len().saturating_sub(KEPT));
            self.score = game.score();
        }
    }

    pub(super) fn watch_console(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Printed(line) = event {
                self.console.push_back(line.clone());
            }
        }
        self.dropped_lines += self.console.drain(..self.console.len().saturating_sub(KEPT)).len();
    }

    /// Forgets the locks that have been undone.
    pub(super) fn go_back_to(&mut self, game: &Game) {
        self.locks.retain(|lock| lock.number <= game.pieces());
        self.score = game.score();
    }

    pub(super) fn note_edit(&mut self) {
        for lock in &mut self.locks {
            lock.is_outdated = true;
        }
    }
}
