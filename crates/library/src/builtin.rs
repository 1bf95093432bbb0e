//! The rulesets and mods inside the program.

use std::sync::{Arc, LazyLock};

use include_dir::Dir;
use minoforge_rules::Source;

use crate::files::FileKind;

/// A built-in ruleset or part, such as `guideline` or `parts/sprint`.
pub fn ruleset(name: &str) -> Option<Arc<Source>> {
    let name = Some(name.to_lowercase()).filter(|name| name != "cargo")?;
    Some(Source::new(&name, text(&minoforge_rulesets::FILES, &format!("{name}.toml"))?))
}

/// A built-in Lua file, such as `zen.lua`.
pub fn script(file: &str) -> Option<Arc<Source>> {
    FileKind::Mod.strip(file)?;
    Some(Source::new(file, text(&minoforge_scripts::FILES, file)?))
}

/// The first release's text of a built-in Lua file that has changed since.
pub(crate) fn first_release_of(file: &str) -> Option<String> {
    text(&minoforge_scripts::FILES, &format!("released/{file}"))
}

/// Whether a file is one of the first release's built-ins, whose bare names have always meant them.
pub(crate) fn is_reserved(file: &str) -> bool {
    let names =
        minoforge_rulesets::FILES.get_file("reserved-names.txt").and_then(|list| list.contents_utf8());
    names.expect("the file is embedded").lines().any(|reserved| reserved == file)
}

/// The type annotations of the Lua API, and of the part of Luau's library that mods have.
pub fn annotations() -> String {
    let library = authoring_file("types/luau.lua");
    minoforge_lua::api().annotations() + library.strip_prefix("---@meta").unwrap_or(&library)
}

/// The `.luarc.json` that sets the Lua language server up for mods.
pub fn language_server_settings() -> String {
    authoring_file(".luarc.json")
}

/// What the built-in rulesets and mods say in another language, as a Fluent file.
/// It is empty for a language that they lack.
pub fn translations(language: &str) -> &'static str {
    minoforge_rulesets::FILES
        .get_file(format!("translations/{language}.ftl"))
        .and_then(|file| file.contents_utf8())
        .unwrap_or_default()
}

/// The text that a new mod starts from.
pub fn mod_template() -> &'static str {
    static TEMPLATE: LazyLock<String> = LazyLock::new(|| authoring_file("templates/mod.lua"));
    &TEMPLATE
}

/// One of the short examples that a new mod can start from, such as `garbage`.
pub fn mod_example(name: &str) -> Option<String> {
    text(&minoforge_scripts::FILES, &format!("templates/{name}.lua"))
}

fn authoring_file(path: &str) -> String {
    text(&minoforge_scripts::FILES, path).expect("the file is embedded")
}

/// With `\n` line ends, whichever the checkout that was built had.
fn text(folder: &Dir<'_>, path: &str) -> Option<String> {
    Some(folder.get_file(path)?.contents_utf8()?.replace("\r\n", "\n"))
}

/// The names of the built-in games.
pub fn games() -> Vec<String> {
    names(&minoforge_rulesets::FILES, FileKind::Ruleset, false)
}

/// The names of the built-in parts.
pub fn parts() -> Vec<String> {
    minoforge_rulesets::FILES
        .get_dir("parts")
        .map(|parts| names(parts, FileKind::Ruleset, true))
        .unwrap_or_default()
}

/// The names of the built-in mods.
pub fn mods() -> Vec<String> {
    names(&minoforge_scripts::FILES, FileKind::Mod, false)
}

fn names(folder: &Dir<'_>, kind: FileKind, deep: bool) -> Vec<String> {
    let own = folder.files().filter_map(|file| Some(kind.strip(file.path().to_str()?)?.replace('\\', "/")));
    let inner = folder.dirs().filter(|_| deep).flat_map(|inner| names(inner, kind, true));
    let mut names: Vec<_> = own.filter(|name| name != "Cargo").chain(inner).collect();
    names.sort();
    names
}

#[cfg(test)]
mod tests {
    use include_dir::{DirEntry, File};

    use super::*;

    #[test]
    fn a_checkout_with_crlf_gives_the_same_texts() {
        let entries = [DirEntry::File(File::new("a.lua", b"-- A.\r\nreturn {}\r\n"))];
        assert_eq!(text(&Dir::new("", &entries), "a.lua").unwrap(), "-- A.\nreturn {}\n");
    }
}
