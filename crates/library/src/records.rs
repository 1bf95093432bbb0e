//! Best results, kept for each exact set of rules and mods.

use std::collections::BTreeMap;

use minoforge_engine::{Outcome, Position};
use minoforge_rules::{Draft, Node};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::Rulebook;

/// Every record, by [`Rulebook::fingerprint`].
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
}

impl Rulebook {
    /// A digest of how it plays. Settings at their defaults are left out, so that a new setting orphans no record.
    pub fn fingerprint(&self) -> String {
        let mods: Vec<_> = self
            .mods
            .iter()
            .map(|one| one.script.files().map(|file| &file.1.text).collect::<Vec<_>>())
            .collect();
        let mut settings = self.play_settings();
        let pieces = settings.remove("pieces");
        let mut all = json!({ "pieces": pieces, "settings": without_defaults(settings, Draft::defaults()), "mods": mods });
        all.sort_all_objects();
        Sha256::digest(all.to_string())[..16].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

fn without_defaults(mut table: toml::Table, defaults: &Node) -> toml::Table {
    for (key, default) in defaults.entries() {
        match table.remove(key) {
            Some(value) if value == default.to_toml() => {}
            Some(toml::Value::Table(inner)) => {
                _ = table.insert(key.clone(), without_defaults(inner, default).into())
            }
            // A default that has been switched off.
            other => _ = table.insert(key.clone(), other.unwrap_or(false.into())),
        }
    }
    table
}
