//! The rulesets and mods inside the program.

use std::sync::Arc;

use include_dir::Dir;
use minoforge_rules::Source;

/// A built-in ruleset or part, such as `guideline` or `parts/sprint`.
pub fn ruleset(name: &str) -> Option<Arc<Source>> {
    let name = name.to_lowercase();
    Some(Source::new(&name, minoforge_rulesets::FILES.get_file(format!("{name}.toml"))?.contents_utf8()?))
        .filter(|source| source.name != "cargo")
}

/// A built-in Lua file, such as `zen.lua`.
pub fn script(file: &str) -> Option<Arc<Source>> {
    Some(Source::new(
        file,
        minoforge_scripts::FILES.get_file(file).filter(|_| file.ends_with(".lua"))?.contents_utf8()?,
    ))
}

/// The type annotations of the Lua API.
pub fn annotations() -> &'static str {
    minoforge_scripts::FILES
        .get_file("types/minoforge.lua")
        .and_then(|file| file.contents_utf8())
        .unwrap_or_default()
}

/// What the built-in rulesets and mods say in another language, as a TOML table by English text.
pub fn translations(language: &str) -> &'static str {
    minoforge_rulesets::FILES
        .get_file(format!("translations/{language}.toml"))
        .and_then(|file| file.contents_utf8())
        .unwrap_or_default()
}

/// The text that a new mod starts from.
pub fn mod_template() -> &'static str {
    minoforge_scripts::FILES
        .get_file("templates/mod.lua")
        .and_then(|file| file.contents_utf8())
        .unwrap_or_default()
}

/// The names of the built-in games.
pub fn games() -> Vec<String> {
    names(&minoforge_rulesets::FILES, ".toml", false)
}

/// The names of the built-in parts.
pub fn parts() -> Vec<String> {
    minoforge_rulesets::FILES.get_dir("parts").map(|parts| names(parts, ".toml", true)).unwrap_or_default()
}

/// The names of the built-in mods.
pub fn mods() -> Vec<String> {
    names(&minoforge_scripts::FILES, ".lua", false)
}

fn names(folder: &Dir<'_>, ending: &str, deep: bool) -> Vec<String> {
    let own = folder
        .files()
        .filter_map(|file| Some(file.path().to_str()?.strip_suffix(ending)?.replace('\\', "/")));
    let inner = folder.dirs().filter(|_| deep).flat_map(|inner| names(inner, ending, true));
    let mut names: Vec<_> = own.filter(|name| name != "Cargo").chain(inner).collect();
    names.sort();
    names
}
