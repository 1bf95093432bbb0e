//! The targets. One whose parser is private to its crate compiles that parser's files into itself.

pub mod code_editor;
mod edits;
mod imports;
pub mod language;
mod mods;
mod notations;
mod packs;
mod protocol;
mod replays;
mod rulesets;
mod tests;

pub fn named(name: &str) -> Option<fn(&[u8])> {
    Some(match name {
        "edits" => edits::run,
        "imports" => imports::run,
        "mods" => mods::run,
        "notations" => notations::run,
        "packs" => packs::run,
        "protocol" => protocol::run,
        "replays" => replays::run,
        "rulesets" => rulesets::run,
        "tests" => tests::run,
        _ => return None,
    })
}
