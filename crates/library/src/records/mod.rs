//! Best results, kept for each exact set of rules and mods.

mod key;

use std::collections::BTreeMap;

use minoforge_engine::{Outcome, Position};
use minoforge_session::Rulebook;
use serde::{Deserialize, Serialize};

/// Every record, by its [`record_key`].
pub type Records = BTreeMap<String, Record>;

/// The best results under one rulebook.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The ruleset's name, for whoever reads the file.
    pub name: String,
    /// The highest score.
    pub score: Option<i64>,
    /// The fewest frames to a win, unless the goal is a time.
    pub frames: Option<i64>,
}

impl Record {
    /// Counts a game. Returns whether it set a record.
    pub fn count(&mut self, game: &Position) -> bool {
        let before = (self.score, self.frames);
        self.name.clone_from(&game.rules().name);
        self.score = self.score.max(Some(game.score()).filter(|&score| score > 0));
        if game.outcome() == Some(Outcome::Won) && game.rules().goal.time.is_none() {
            self.frames = Some(self.frames.unwrap_or(i64::MAX).min(game.frame()));
        }
        before != (self.score, self.frames)
    }

    /// Takes the best of both.
    pub fn absorb(&mut self, other: &Self) {
        if self.name.is_empty() {
            self.name.clone_from(&other.name);
        }
        self.score = self.score.max(other.score);
        self.frames = self.frames.into_iter().chain(other.frames).min();
    }
}

/// A digest of how a rulebook plays, under which its records are kept.
pub fn record_key(rulebook: &Rulebook) -> String {
    key::current(rulebook)
}

/// Copies the results that the first release kept for these rules, under its keys, to today's key. Returns whether
/// that changed anything.
pub fn adopt_records(rulebook: &Rulebook, records: &mut Records) -> bool {
    let mut changed = false;
    for key in key::released(rulebook) {
        if let Some(old) = records.get(&key).cloned() {
            let record = records.entry(record_key(rulebook)).or_default();
            let before = record.clone();
            record.absorb(&old);
            changed |= *record != before;
        }
    }
    changed
}
