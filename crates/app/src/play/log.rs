//! Why each lock paid and attacked as it did, and what mods have printed.

use std::collections::VecDeque;

use minoforge_engine::{Event, Game};

use super::Explanation;
use super::attacks::Attacks;

/// How many locks, attacks and lines of the console are kept.
pub(super) const KEPT: usize = 200;

#[derive(Default)]
pub struct Log {
    pub locks: VecDeque<Explanation>,
    pub attacks: Attacks,
    pub console: VecDeque<String>,
    /// How many lines have left the console.
    pub dropped_lines: usize,
    /// The score after the last lock.
    score: i64,
}

impl Log {
    pub(super) fn new(game: &Game) -> Self {
        let mut log = Self::default();
        log.begin_round(game, 0);
        log
    }

    /// Goes on with another game. The attacks and the console of those before it are kept.
    pub fn begin_round(&mut self, game: &Game, round: usize) {
        // A chain that is under way has shown its points so far, but its lock has yet to pay them.
        let advance = Explanation::of_running_chain(game).map_or(0, |lock| lock.points);
        (self.locks, self.score) = (VecDeque::new(), game.score() - advance);
        self.attacks.go_on_from(game, round);
        self.watch_console(game.events());
    }

    pub fn watch(&mut self, game: &Game) {
        self.watch_console(game.events());
        self.attacks.watch(game);
        if game.events().contains(&Event::Scored) {
            // What garbage clears as it falls is no part of a lock.
            self.score += windfalls(game.events().iter().take_while(|event| **event != Event::Scored));
            let later = windfalls(game.events().iter().skip_while(|event| **event != Event::Scored));
            self.locks.push_back(Explanation::of_last_lock(game, game.score() - later - self.score));
            self.locks.drain(..self.locks.len().saturating_sub(KEPT));
            self.score = game.score();
        } else {
            self.score += windfalls(game.events().iter());
        }
    }

    pub fn watch_console(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Printed(line) = event {
                self.console.push_back(line.clone());
            }
        }
        self.dropped_lines += self.console.drain(..self.console.len().saturating_sub(KEPT)).len();
    }

    /// Forgets the locks that have been undone.
    pub fn go_back_to(&mut self, game: &Game, round: usize) {
        self.locks.retain(|lock| lock.number <= game.pieces());
        self.attacks.go_on_from(game, round);
        self.score = game.score();
    }

    pub fn note_edit(&mut self) {
        for attack in &mut self.attacks.all {
            attack.is_outdated = true;
        }
        for lock in &mut self.locks {
            lock.is_outdated = true;
        }
    }
}

fn windfalls<'a>(events: impl Iterator<Item = &'a Event>) -> i64 {
    events.map(|event| if let Event::Windfall(points) = event { *points } else { 0 }).sum()
}
