//! What `expect.error` may match.

use std::ops::Range;

use minoforge_library::files::FileKind;
use minoforge_rules::{Fault, FaultKind, Faults};

/// How a suggestion begins.
const FIXES: [&str; 3] = ["; did you mean", "; use one of", "; see the reference"];

/// Whether these are the faults that a test asks for. Only their messages count: the quoted source may be the
/// expectation itself, and the fix lists words that are not at fault.
pub(super) fn says(faults: &Faults, wanted: &str) -> bool {
    let is_missing = |fault: &&Fault| fault.kind == FaultKind::NotFound;
    // What is not there was not tested, so only a test that asks for just that can pass.
    match faults.0.iter().find(is_missing) {
        Some(missing) => {
            let words_of_it = missing.message.split('`').next().unwrap_or_default();
            let asks = words_of_it.split_once("is ").is_some_and(|(_, what)| wanted.contains(what.trim()));
            asks && missing.message.contains(wanted)
        }
        None => faults.0.iter().any(|fault| has_words(fault, wanted)),
    }
}

/// Whether the message has the text, with some of it outside the names of files.
fn has_words(fault: &Fault, wanted: &str) -> bool {
    let names = file_names(fault);
    // A mod's error carries its fix in its message, since the mod can catch it.
    let fix = FIXES.iter().filter_map(|start| fault.message.find(start)).min();
    fault.message[..fix.unwrap_or(fault.message.len())].match_indices(wanted).any(|(start, _)| {
        wanted.char_indices().any(|(offset, letter)| {
            letter.is_alphanumeric() && !names.iter().any(|name| name.contains(&(start + offset)))
        })
    })
}

fn file_names(fault: &Fault) -> Vec<Range<usize>> {
    let (mut names, mut start) = (Vec::new(), 0);
    for word in fault.message.split_inclusive([' ', '`', '\n', '"']) {
        let is_file =
            |part: &str| FileKind::of(part.trim_end_matches(|last: char| !last.is_alphanumeric())).is_some();
        if word.split(':').any(is_file) {
            names.push(start..start + word.len());
        }
        start += word.len();
    }
    // A name with spaces in it is known only from the fault's own place.
    if let Some(origin) = &fault.origin {
        let path = origin.source.name.as_str();
        for name in [Some(path), path.rsplit(['/', '\\']).next()]
            .into_iter()
            .flatten()
            .filter(|name| name.contains(' '))
        {
            names.extend(fault.message.match_indices(name).map(|(start, _)| start..start + name.len()));
        }
    }
    names
}
