//! A ruleset's texts at one moment, from which its rules can be made under any options, on any thread.

use std::sync::Arc;

use minoforge_rules::{Draft, Faults, Source, edit};
use minoforge_session::Rulebook;

use crate::{Launch, Library};

#[derive(Clone)]
pub(crate) struct Recipe {
    pub source: Arc<Source>,
    pub library: Library,
    pub launch: Launch,
}

impl Recipe {
    pub fn with_text(self, text: String) -> Self {
        let source = Source { name: self.source.name.clone(), path: self.source.path.clone(), text };
        Self { source: source.into(), ..self }
    }

    /// The settings as they are in a stage that says nothing. None if the text is not TOML.
    pub fn unstaged(&self) -> Option<Draft> {
        // No list can show this name, so no user's stage has it.
        let (name, mut launch) = ("\0", self.launch.clone());
        let text = edit::set(&self.source.text, &["stages", name], &toml::Table::new().into()).ok()?;
        launch.pick_stage(Some(name));
        Some(Draft::new(&self.clone().with_text(text).source, &self.library, &launch.overrides))
    }

    /// The merged settings under these options, and the rules or their faults. A pick that the ruleset does not
    /// offer is ignored, since an edit may have taken the option or its choice away.
    pub fn under(&self, picks: &[(String, String)]) -> (Draft, Result<Arc<Rulebook>, Faults>) {
        let mut launch = self.launch.clone();
        launch.overrides.options = picks.to_vec();
        let mut draft = Draft::new(&self.source, &self.library, &launch.overrides);
        draft.option_faults = Faults::default();
        let bound = self.library.bind(&draft, &launch);
        (draft, bound)
    }
}
