//! A player's way through a ruleset's stages.

use std::sync::{Arc, OnceLock};

use minoforge_rules::{Draft, Fault, Faults};
use minoforge_session::Rulebook;

use super::{Records, record_key};
use crate::document::Recipe;
use crate::{Launch, Library};

/// A ruleset's stages, under one choice of its other options. Each has its own rules, and so its own record.
pub struct Stages {
    recipe: Recipe,
    names: Vec<String>,
    /// Each is found when it is first wanted, since that takes the stage's rules. A faulty stage has none.
    keys: Vec<OnceLock<Option<String>>>,
}

impl Stages {
    /// Those of the ruleset that `launch` names.
    ///
    /// # Errors
    ///
    /// If it cannot be found or read.
    pub fn of(launch: &Launch, library: &Library) -> Result<Self, Fault> {
        let recipe =
            Recipe { source: library.source(launch)?, library: library.clone(), launch: launch.clone() };
        Ok(Self::new(recipe, &library.draft(launch)?))
    }

    pub(crate) fn new(recipe: Recipe, draft: &Draft) -> Self {
        let names: Vec<_> = draft.stages.iter().map(|stage| stage.name.clone()).collect();
        Self { recipe, keys: vec![OnceLock::new(); names.len()], names }
    }

    /// Their names, in order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// What the ruleset says of itself, which a stage's own description hides.
    pub fn description(&self) -> Option<String> {
        Some(self.recipe.unstaged()?.root.get("description")?.text()?.to_owned())
    }

    /// The rules of the stage with this name.
    ///
    /// # Errors
    ///
    /// Their faults.
    pub fn rulebook(&self, name: &str) -> Result<Arc<Rulebook>, Faults> {
        let mut launch = self.recipe.launch.clone();
        launch.pick_stage(Some(name));
        self.recipe.under(&launch.overrides.options).1
    }

    /// Whether the stage at this place has been solved as it now is.
    pub fn is_solved(&self, place: usize, records: &Records) -> bool {
        let find = || self.rulebook(&self.names[place]).ok().map(|rulebook| record_key(&rulebook));
        let key = || self.keys[place].get_or_init(find).as_ref();
        records.values().any(|record| record.solved)
            && key().and_then(|key| records.get(key)).is_some_and(|record| record.solved)
    }

    /// The name of the first that has not been solved.
    pub fn first_unsolved(&self, records: &Records) -> Option<&str> {
        (0..self.names.len()).find(|&place| !self.is_solved(place, records)).map(|place| &*self.names[place])
    }
}
