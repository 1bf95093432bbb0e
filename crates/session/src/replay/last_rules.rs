//! The rules that a replay's end is to be read by, without playing it.

use std::sync::Arc;

use minoforge_rules::{Edition, Faults};

use super::Replay;
use super::format::{StoredMod, bind, restore};
use crate::Rulebook;

/// A replay's rules after its last edit, not yet compiled. Many replays have equal ones, and comparing is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct LastRules {
    settings: toml::Table,
    mods: Vec<StoredMod>,
    edition: Edition,
}

impl LastRules {
    /// Checks the settings and compiles the mods.
    ///
    /// # Errors
    ///
    /// Their faults, which only a damaged replay has.
    pub fn rulebook(&self) -> Result<Arc<Rulebook>, Faults> {
        bind(self.settings.clone(), restore(&self.mods, self.edition)?, self.edition)
    }
}

impl Replay {
    /// The rules and mods that it ended under.
    ///
    /// # Errors
    ///
    /// If an edit is damaged.
    pub fn last_rules(&self) -> Result<LastRules, Faults> {
        let (mut settings, mut mods, mut edition) = (self.rules.clone(), &self.mods, self.edition);
        for change in &self.changes {
            change.edit(&mut settings)?;
            (mods, edition) = (change.mods.as_ref().unwrap_or(mods), change.edition.unwrap_or(edition));
        }
        Ok(LastRules { settings, mods: mods.clone(), edition })
    }
}
