//! What a player, a command line or a test asks to play.

use std::path::PathBuf;
use std::sync::Arc;

use minoforge_rules::{Fault, Faults, Node, Origin, Overrides, Source, Stage, edit};

/// A ruleset's name and what is laid over it.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// A built-in name, the name of a file in the data folder, or a path; and then any [mode](crate::Mode::of).
    pub ruleset: String,
    /// The file that names it, if one does; paths start from there, and otherwise from the current folder.
    pub named_at: Option<Origin>,
    /// Options, settings and further mods.
    pub overrides: Overrides,
}

impl Launch {
    /// The ruleset as it stands.
    pub fn of(ruleset: impl Into<String>) -> Self {
        Self { ruleset: ruleset.into(), ..Self::default() }
    }

    /// The same, with this choice for one of its options.
    #[must_use]
    pub fn with_option(&self, name: &str, choice: &str) -> Self {
        let mut launch = self.clone();
        launch.overrides.options.push((name.to_owned(), choice.to_owned()));
        launch
    }

    /// Whether it says which stage to play.
    pub fn picks_stage(&self) -> bool {
        self.overrides.options.iter().any(|pick| pick.0 == Stage::OPTION)
    }

    /// Picks this stage, or none, in place of any other.
    pub fn pick_stage(&mut self, name: Option<&str>) {
        self.overrides.options.retain(|pick| pick.0 != Stage::OPTION);
        self.overrides.options.extend(name.map(|name| (Stage::OPTION.to_owned(), name.to_owned())));
    }

    /// Adds a mod after the ruleset's own.
    pub fn add_mods(&mut self, names: &[String]) {
        if !names.is_empty() {
            self.add_text("--mod", format!("mods = {}", edit::spell(&names.to_vec().into())));
        }
    }

    /// Lays `KEY = VALUE` over the ruleset. A value that is not TOML is text whose quotes the shell took.
    ///
    /// # Errors
    ///
    /// If the key or the value is malformed. Whether there is such a setting is checked on loading.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let is_toml =
            value.trim().parse::<toml::Value>().is_ok() || value.trim().starts_with(['[', '{', '"', '\'']);
        let value = if is_toml { value.to_owned() } else { edit::spell(&value.into()) };
        self.add_text("--set", format!("{} = {}", key.trim(), value.trim()))
            .0
            .into_iter()
            .next()
            .map_or(Ok(()), Err)
    }

    fn add_text(&mut self, name: &str, text: String) -> Faults {
        let mut faults = Faults::default();
        self.overrides.layers.push(Node::parse(&typed(name, text), &mut faults));
        faults
    }

    pub(crate) fn namer(&self) -> Arc<Source> {
        self.named_at.as_ref().map_or_else(|| typed("", String::new()), |origin| origin.source.clone())
    }
}

/// Text from the command line, whose paths start at the current folder.
fn typed(name: &str, text: String) -> Arc<Source> {
    Arc::new(Source { name: name.to_owned(), path: Some(PathBuf::from(name)), text })
}
