//! What a file in a pack may be called.

use std::collections::HashMap;

use minoforge_rules::{Fault, printable};

use super::fault;
use crate::files::FileKind;

/// The most bytes in a path.
const LENGTH: usize = 200;

/// Refuses any path that could lead out of a folder, or mean two things, on some system.
pub(super) fn check<'a>(paths: impl IntoIterator<Item = &'a str>) -> Result<(), Fault> {
    // Each file and folder, by its path in lower case: as it was spelt, and whether it is a file.
    let mut seen = HashMap::new();
    for path in paths {
        if let Some(why) = flaw(path) {
            return Err(refused(path, why));
        }
        let folders = path.match_indices('/').map(|(end, _)| (&path[..end], false));
        for entry in folders.chain([(path, true)]) {
            let other = *seen.entry(entry.0.to_lowercase()).or_insert(entry);
            if other != entry {
                let why = format!("it clashes with `{}`, by case or as a folder", other.0);
                return Err(refused(path, &why));
            }
        }
    }
    Ok(())
}

pub(super) fn refused(path: &str, why: &str) -> Fault {
    let path = &path[..path.floor_char_boundary(LENGTH)];
    fault(
        printable(&format!("a pack cannot hold `{path}`: {why}")),
        "a pack's files need plain names inside it; its author can rename this one and pack the game again",
    )
}

fn flaw(path: &str) -> Option<&'static str> {
    let any = |is: fn(&str) -> bool| path.split('/').any(is);
    let flaws = [
        (path.starts_with('/'), "that is an absolute path, which leads outside the pack"),
        (any(|part| part == ".."), "`..` leads outside the pack"),
        (path.contains(':'), "a drive letter or other colon may lead outside the pack"),
        (path.contains('\\'), "a backslash may lead outside the pack"),
        (path.len() > LENGTH, "the path is past the limit of 200 bytes"),
        (any(|part| FileKind::of(part) == Some(FileKind::Pack)), "that is another pack"),
        (any(|part| !is_portable(part)), "some systems have no such name"),
    ];
    flaws.into_iter().find(|flaw| flaw.0).map(|flaw| flaw.1)
}

fn is_forbidden(letter: char) -> bool {
    letter.is_control() || "<>:\"/\\|?*".contains(letter)
}

/// Windows takes these for devices, with any ending and in any folder.
pub(crate) fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let number = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["con", "conin$", "conout$", "prn", "aux", "nul"].contains(&stem.as_str())
        || number.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
}

fn is_portable(name: &str) -> bool {
    !name.is_empty() && !name.ends_with(['.', ' ']) && !name.contains(is_forbidden) && !is_device(name)
}

/// The nearest name, without an ending, that every system can have and none hides.
pub(super) fn portable(name: &str) -> String {
    let name = name[..name.floor_char_boundary(60)].replace(is_forbidden, "-");
    match name.trim_matches(['.', ' ']) {
        "" => "game".to_owned(),
        name if is_device(name)
            || FileKind::of(name).is_some()
            || FileKind::of(format!("{name}.toml")) == Some(FileKind::Test) =>
        {
            name.replace('.', "-") + "-1"
        }
        name => name.to_owned(),
    }
}
