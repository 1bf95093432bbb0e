//! The picked game's rules, under its mode, options and mods.

use std::sync::Arc;

use minoforge_library::{Launch, Library, Records, Stages, record_key};
use minoforge_rules::{Draft, Faults, LaunchOption};
use minoforge_session::Rulebook;

use crate::stages::besides_stage;

#[derive(Clone)]
pub(super) struct Loaded {
    pub options: Vec<LaunchOption>,
    /// If it has any: its stages, and the name of the one to play.
    pub stages: Option<(Arc<Stages>, String)>,
    /// The names of the mods that the ruleset itself has.
    pub own_mods: Vec<String>,
    /// The rules, and the key of their records.
    pub rules: Result<(Arc<Rulebook>, String), Faults>,
}

impl Loaded {
    /// From what has been loaded already, so that no mod is run.
    pub fn of(draft: Option<&Draft>, rules: Result<Arc<Rulebook>, Faults>) -> Self {
        Self {
            options: draft.map(|draft| besides_stage(draft).to_vec()).unwrap_or_default(),
            stages: None,
            own_mods: draft.iter().flat_map(|draft| &draft.mods).map(|one| one.0.clone()).collect(),
            rules: rules.map(|rulebook| (rulebook.clone(), record_key(&rulebook))),
        }
    }

    /// This runs the top level of each mod. `mods` are added to the launch.
    pub fn load(mut launch: Launch, mods: &[String], library: &Library, records: &Records) -> Self {
        let with_mods = |launch: &Launch| {
            let mut launch = launch.clone();
            launch.add_mods(mods);
            launch
        };
        let stages =
            Stages::of(&with_mods(&launch), library).ok().filter(|stages| !stages.names().is_empty());
        if let Some(stages) = stages.as_ref().filter(|_| !launch.picks_stage()) {
            launch.pick_stage(stages.first_unsolved(records));
        }
        let draft = library.draft(&launch).ok();
        let stage = draft.as_ref().and_then(|draft| Some(draft.stage()?.1.name.clone()));
        Self {
            stages: stages.map(Arc::new).zip(stage),
            ..Self::of(draft.as_ref(), library.load(&with_mods(&launch)))
        }
    }
}
