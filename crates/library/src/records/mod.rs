//! Best results, kept for each exact set of rules and mods.

mod best;
mod key;
mod stages;

use std::collections::BTreeMap;

pub use best::{Best, Measure, Played, is_race};
use minoforge_engine::{Outcome, Position};
use minoforge_session::Rulebook;
use serde::{Deserialize, Serialize};
pub use stages::Stages;

/// Every record, by its [`record_key`].
pub type Records = BTreeMap<String, Record>;

/// The best results under one rulebook.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The ruleset's name, for whoever reads the file.
    pub name: String,
    /// The highest score.
    pub score: Option<i64>,
    /// The fewest frames to a win, unless the goal is a time.
    pub frames: Option<i64>,
    /// The best of each value that mods rank games by, in the order in which they were first set.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ranks: Vec<Ranked>,
    /// Whether these rules are a puzzle that the player has won, with or without help.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub solved: bool,
    /// The best games by each measure. [`Self::table`] gives those to show.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub top: Vec<Best>,
}

/// A game's result by a measure of a mod's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ranked {
    /// The measure's name.
    pub label: String,
    /// The value that is compared.
    pub value: f64,
    /// Whether a lower one is better.
    pub lowest_wins: bool,
    /// The row of the results that had this label, which is shown in place of the value.
    pub shown: Option<String>,
}

impl Ranked {
    /// What a mod ranks this game by, if one does.
    pub fn of(game: &Position) -> Option<Self> {
        let rank = game.output().rank.as_ref()?;
        let row = game.output().results.iter().find(|row| row.0 == rank.label);
        Some(Self {
            label: rank.label.clone(),
            value: rank.value.to_f64(),
            lowest_wins: rank.lowest_wins,
            shown: row.map(|row| row.1.clone()),
        })
    }

    fn beats(&self, other: &Self) -> bool {
        if self.lowest_wins { self.value < other.value } else { self.value > other.value }
    }
}

fn counted_score(game: &Position) -> Option<i64> {
    Some(game.score()).filter(|&score| score > 0)
}

fn counted_time(game: &Position) -> Option<i64> {
    (game.outcome() == Some(Outcome::Won) && game.rules().goal.time.is_none()).then(|| game.frame())
}

/// Where the lowest wins, only a finished game has a result. Or else giving up at once would be the best game.
fn is_void(game: &Position) -> bool {
    game.outcome().is_none() && game.output().rank.as_ref().is_some_and(|rank| rank.lowest_wins)
}

impl Record {
    /// Counts a game. Returns whether it set a record; once a mod ranks these games, only its measure can.
    pub fn count(&mut self, game: &Position) -> bool {
        let before = (self.score, self.frames);
        self.name.clone_from(&game.rules().name);
        if is_void(game) {
            return false;
        }
        self.score = self.score.max(counted_score(game));
        self.frames = self.frames.into_iter().chain(counted_time(game)).min();
        match Ranked::of(game) {
            Some(ranked) => self.rank(ranked),
            None => self.ranks.is_empty() && before != (self.score, self.frames),
        }
    }

    /// Returns whether it is the best so far under its label.
    fn rank(&mut self, ranked: Ranked) -> bool {
        match self.ranks.iter_mut().find(|best| best.label == ranked.label) {
            Some(best) if !ranked.beats(best) => return false,
            Some(best) => *best = ranked,
            None => self.ranks.push(ranked),
        }
        true
    }

    /// Takes the best of both.
    pub fn absorb(&mut self, other: &Self) {
        if self.name.is_empty() {
            self.name.clone_from(&other.name);
        }
        self.merge_tables(other);
        self.solved |= other.solved;
        self.score = self.score.max(other.score);
        self.frames = self.frames.into_iter().chain(other.frames).min();
        for ranked in &other.ranks {
            self.rank(ranked.clone());
        }
    }
}

/// A digest of how a rulebook plays, under which its records are kept.
pub fn record_key(rulebook: &Rulebook) -> String {
    key::current(rulebook)
}

/// Whether a game that moves from one to the other is still one game, for its record. Any change to a mod's text
/// restarts that mod, and so counts.
pub fn plays_alike(one: &Rulebook, other: &Rulebook) -> bool {
    one.mods == other.mods && key::current(one) == key::current(other)
}

/// The same for a side of a match, where the rules of attack count too.
pub fn plays_alike_in_matches(one: &Rulebook, other: &Rulebook) -> bool {
    one.mods == other.mods && key::in_matches(one) == key::in_matches(other)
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
