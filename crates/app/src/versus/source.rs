//! Where each side of a match gets its rules.

use std::sync::Arc;

use minoforge_library::{Document, Launch, Library};
use minoforge_rules::Faults;
use minoforge_session::Rulebook;

use super::lineup::RightRules;

#[derive(Clone)]
pub(super) enum RulesSource {
    Document,
    /// The document with these options.
    Options(Vec<(String, String)>),
    /// Rules that edits do not reach.
    Apart(Arc<Rulebook>, Launch),
}

impl RulesSource {
    pub fn of(choice: &RightRules, library: &Library) -> Result<Self, Faults> {
        Ok(match choice {
            RightRules::Same => Self::Document,
            RightRules::Options(picks) => Self::Options(picks.clone()),
            RightRules::Other(ruleset, picks) => {
                let launch = with_options(Launch::of(ruleset), picks);
                Self::Apart(library.load(&launch)?, launch)
            }
        })
    }

    pub fn rulebook(&self, document: &Document) -> Result<Arc<Rulebook>, Faults> {
        match self {
            Self::Document => Ok(document.rulebook.clone()),
            Self::Options(picks) => document.under_options(picks).1,
            Self::Apart(rulebook, _) => Ok(rulebook.clone()),
        }
    }

    /// What a replay says that it was launched from.
    pub fn launch(&self, document: &Document) -> Launch {
        match self {
            Self::Document => document.launch(),
            Self::Options(picks) => with_options(document.launch(), picks),
            Self::Apart(_, launch) => launch.clone(),
        }
    }
}

pub(super) fn with_options(mut launch: Launch, picks: &[(String, String)]) -> Launch {
    launch.overrides.options = picks.to_vec();
    launch
}
