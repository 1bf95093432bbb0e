//! Rules to compare a ruleset with: its parent, another ruleset, or itself with one setting changed.

use std::sync::Arc;

use minoforge_rules::{Fault, Faults, Node, Source, edit};
use minoforge_session::Rulebook;

use crate::document::Recipe;
use crate::{Launch, Library};

/// The most values of a sweep.
const VALUES: usize = 100;

impl Launch {
    /// A launch for each of the values that `key` is to take, with that value as text. Commas part the values, except
    /// inside those of a TOML list.
    ///
    /// # Errors
    ///
    /// If there is none or there are too many, or the key or a value is malformed.
    pub fn sweep(&self, key: &str, values: &str) -> Result<Vec<(String, Self)>, Fault> {
        let values: Vec<String> = match format!("[{values}]").parse() {
            Ok(toml::Value::Array(values)) => values.iter().map(edit::spell).collect(),
            _ => values.split(',').map(|value| value.trim().to_owned()).collect(),
        };
        if values.is_empty() {
            return Err(Fault::new(
                "a sweep needs at least one value",
                "write some, with commas between them",
            ));
        }
        if values.len() > VALUES {
            let message = format!("a sweep of {} values is past the limit of {VALUES}", values.len());
            return Err(Fault::new(message, "use fewer"));
        }
        let variant = |value: String| {
            let mut launch = self.clone();
            launch.set(key, &value).map(|()| (value, launch))
        };
        values.into_iter().map(variant).collect()
    }
}

impl Library {
    /// The fault of [`Self::load_parent`] when there is no such thing.
    pub const NO_PARENT: &str = "This ruleset extends nothing, so it has no parent.";

    /// What a ruleset would be if it said nothing but `extends`, under those of these options that it then has.
    ///
    /// # Errors
    ///
    /// Its faults, or [`Self::NO_PARENT`].
    pub fn load_parent(&self, child: &Source, options: &[(String, String)]) -> Result<Arc<Rulebook>, Faults> {
        let mut faults = Faults::default();
        let source = |text| Arc::new(Source { name: child.name.clone(), path: child.path.clone(), text });
        let own = Node::parse(&source(child.text.clone()), &mut faults);
        let extends = faults.or(own.get("extends"))?.filter(|names| !names.items().is_empty());
        let extends = extends.ok_or_else(|| Fault::new(Self::NO_PARENT, ""))?;
        self.load_source(&source(format!("extends = {}", edit::spell(&extends.to_toml()))), options)
    }

    /// A ruleset under those of these options that it has.
    ///
    /// # Errors
    ///
    /// Every fault of the ruleset and its mods.
    pub fn load_alike(&self, ruleset: &str, options: &[(String, String)]) -> Result<Arc<Rulebook>, Faults> {
        self.load_source(&self.source(&Launch::of(ruleset))?, options)
    }

    fn load_source(
        &self,
        source: &Arc<Source>,
        options: &[(String, String)],
    ) -> Result<Arc<Rulebook>, Faults> {
        Recipe { source: source.clone(), library: self.clone(), launch: Launch::default() }.under(options).1
    }
}
