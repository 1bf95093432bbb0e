//! What is picked, and what the picker keeps in the settings.

use serde::{Deserialize, Serialize};

/// More are kept than are listed, since the games of some may be deleted.
const RECENT_KEPT: usize = 20;

/// What is picked in the picker.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    pub ruleset: String,
    /// None for the game's usual way.
    pub mode: Option<Way>,
    /// The attack part for a match, where the game has none of its own. None for the one that suits it best.
    pub attack: Option<String>,
    pub options: Vec<(String, String)>,
    pub mods: Vec<String>,
}

/// How a game is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    Sprint,
    Dig,
    Ultra,
    Marathon,
    Versus,
    /// A later release's mode is read as this too.
    #[serde(other)]
    AsItIs,
}

/// The player's marks on the list. A game that is gone stays here unseen, in case it is restored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shortlist {
    pub(super) favourites: Vec<String>,
    /// Newest first.
    pub(super) recent: Vec<Choice>,
    /// The groups that are folded.
    pub(super) folded: Vec<String>,
}

impl Shortlist {
    pub(super) fn note_started(&mut self, mut choice: Choice) {
        choice.options.sort();
        self.recent.retain(|other| *other != choice);
        self.recent.insert(0, choice);
        self.recent.truncate(RECENT_KEPT);
    }

    /// Each place that names a game.
    pub(super) fn rulesets_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.favourites.iter_mut().chain(self.recent.iter_mut().map(|choice| &mut choice.ruleset))
    }
}

/// Takes a name out of a list, or puts it at the end.
pub(super) fn toggle(names: &mut Vec<String>, name: &str) {
    if names.extract_if(.., |other| other == name).count() == 0 {
        names.push(name.to_owned());
    }
}
