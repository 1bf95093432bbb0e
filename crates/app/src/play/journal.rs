//! What was done in a game, apart from the game, so that it can go to another thread.

use std::sync::Arc;

use minoforge_engine::Setup;
use minoforge_library::{Entry, Rulebook, Session};
use minoforge_rules::Fault;

pub struct Journal {
    rulebook: Arc<Rulebook>,
    setup: Setup,
    /// Each entry, and how many times in a row.
    runs: Vec<(Entry, usize)>,
}

impl Journal {
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup) -> Self {
        Self { rulebook, setup, runs: Vec::new() }
    }

    pub fn of(session: &Session) -> Self {
        let mut journal = Self::new(session.first_rulebook().clone(), session.setup().clone());
        for entry in session.entries() {
            journal.push(entry.clone());
        }
        journal
    }

    pub fn push(&mut self, entry: Entry) {
        match (self.runs.last_mut(), &entry) {
            (Some((Entry::Frame(last), times)), Entry::Frame(input)) if last == input => *times += 1,
            (Some((Entry::Act(last), times)), Entry::Act(action)) if last == action => *times += 1,
            _ => self.runs.push((entry, 1)),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.runs.iter().flat_map(|(entry, times)| std::iter::repeat_n(entry, *times))
    }

    pub fn length(&self) -> u64 {
        self.runs.iter().map(|run| run.1 as u64).sum()
    }

    /// The game before its first entry.
    pub fn start(&self) -> Result<Session, Fault> {
        Session::new(self.rulebook.clone(), self.setup.clone()).map_err(|error| error.into_fault())
    }
}
