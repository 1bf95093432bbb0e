//! Saying what a bot did wrong.

use minoforge_rules::printable;

/// The most characters of a bot's own text that a message quotes.
const QUOTED: usize = 160;

/// What a bot did wrong, as the rest of a sentence that begins with its name.
#[derive(Clone, Debug)]
pub(super) struct Lapse(pub String);

impl Lapse {
    pub fn new(what: &str) -> Self {
        Self(what.to_owned())
    }
}

/// A stranger's text, short and safe to print.
pub(super) fn excerpt(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text),
    }
}
