//! What the built-in parts and mods are called.
//!
//! A `name` inside a part would pass to every game that extends it, so the names are messages of
//! `rulesets/translations`. One that has no English there is called after its file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use minoforge_library::builtin;
use minoforge_session::Mod;

use super::{capitalised, english, spoken_plain};
use crate::theme::file_name;

/// The English of every name, by id.
pub fn in_english() -> &'static BTreeMap<String, String> {
    static NAMES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
        let files = builtin::parts()
            .into_iter()
            .chain(builtin::mods().into_iter().map(|name| format!("mods/{name}")));
        let named = |file: String| {
            let id = id_of(&file);
            let name = english().plain(&id).map_or_else(|| capitalised(file_name(&file)), str::to_owned);
            (id, name)
        };
        files.map(named).collect()
    });
    &NAMES
}

fn id_of(file: &str) -> String {
    format!("name-{}", file.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-"))
}

fn name(file: &str) -> Option<&'static str> {
    let id = id_of(file);
    let english = in_english().get(&id)?;
    Some(spoken_plain(&id).unwrap_or(english))
}

fn bare(name: &str) -> &str {
    name.strip_prefix("builtin:").unwrap_or(name)
}

/// The name of a part such as `parts/sprint`. A user's own is called after its file.
pub fn part_name(part: &str) -> String {
    name(bare(part)).unwrap_or(file_name(part)).to_owned()
}

/// The name of a mod, as a ruleset lists it. A user's own is called after its file.
pub fn mod_label(listed: &str) -> &str {
    let built_in = Some(bare(listed)).filter(|name| !name.contains(['.', '/', '\\']));
    built_in.and_then(|file| name(&format!("mods/{file}"))).unwrap_or(file_name(listed))
}

/// The name of a mod in a game.
pub fn name_of_mod(one: &Mod) -> String {
    let is_built_in = one.program.files().all(|(_, source)| source.path.is_none());
    if is_built_in { mod_label(&one.name()).to_owned() } else { one.name() }
}
