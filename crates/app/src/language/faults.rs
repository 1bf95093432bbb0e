//! Faults in the window's language.
//!
//! The crates below the window, and their parsers, speak only English. So each `fault-` message of English is also
//! a pattern, and a text that fits one is said again with the same arguments.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::entry::Piece;
use super::{VOICE, english, message};

pub const PREFIX: &str = "fault-";
/// The patterns of what stands inside a sentence, such as "a list".
const PHRASE: &str = "fault-phrase-";
/// How far faults within faults are followed.
const DEEPEST: usize = 6;
const REMEMBERED: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Sentence,
    Phrase,
}

impl Sort {
    /// What an argument holds, if it is more of our words. Any other is the user's, and stays as it is.
    fn of_argument(name: &str) -> Option<Self> {
        match name {
            "why" | "fix" => Some(Self::Sentence),
            "what" | "found" | "when" => Some(Self::Phrase),
            _ => None,
        }
    }
}

struct Pattern {
    id: &'static str,
    sort: Sort,
    pieces: Vec<Piece>,
}

static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let entries = english().entries.values().filter(|entry| entry.id.starts_with(PREFIX));
    let patterns = entries.filter_map(|entry| {
        let sort = if entry.id.starts_with(PHRASE) { Sort::Phrase } else { Sort::Sentence };
        Some(Pattern { id: &entry.id, sort, pieces: entry.pieces()? })
    });
    patterns.collect()
});

impl Pattern {
    /// Each argument's name and text, if the text fits. Each takes as little as it can.
    fn fit<'a>(&'a self, mut text: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
        let (mut pieces, mut arguments) = (&self.pieces[..], Vec::new());
        loop {
            (pieces, text) = match pieces {
                [] => return text.is_empty().then_some(arguments),
                [Piece::Words(words), rest @ ..] => (rest, text.strip_prefix(words.as_str())?),
                [Piece::Argument(name), rest @ ..] => {
                    let length = match rest {
                        [Piece::Words(last)] => text.strip_suffix(last.as_str())?.len(),
                        [Piece::Words(next), ..] => text.find(next.as_str())?,
                        _ => text.len(),
                    };
                    arguments.push((name.as_str(), &text[..length]));
                    (rest, &text[length..])
                }
            };
        }
    }
}

/// A text as one pattern, and its arguments as others.
pub struct Reading<'a> {
    pub id: &'static str,
    pub arguments: Vec<(&'a str, &'a str, Option<Self>)>,
    /// How many of the text's bytes the patterns account for.
    known: usize,
}

impl<'a> Reading<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        Self::best(text, Sort::Sentence, DEEPEST)
    }

    fn best(text: &'a str, sort: Sort, depth: usize) -> Option<Self> {
        // What is in quotes is a user's value.
        if depth == 0 || text.starts_with('"') {
            return None;
        }
        let read = |pattern: &'static Pattern| {
            let (mut arguments, mut known) = (Vec::new(), text.len());
            for (name, part) in pattern.fit(text)? {
                let inner = Sort::of_argument(name).and_then(|sort| Self::best(part, sort, depth - 1));
                known -= part.len() - inner.as_ref().map_or(0, |inner| inner.known);
                arguments.push((name, part, inner));
            }
            // Punctuation alone, as in `key: why`, does not make a text ours.
            (known > 2).then_some(Self { id: pattern.id, arguments, known })
        };
        PATTERNS
            .iter()
            .filter(|pattern| pattern.sort == sort)
            .filter_map(read)
            .max_by_key(|reading| reading.known)
    }

    fn said(&self) -> String {
        let arguments = self.arguments.iter();
        let said = arguments.map(|(name, part, inner)| {
            (*name, inner.as_ref().map_or_else(|| (*part).to_owned(), Self::said))
        });
        message(self.id, &said.collect())
    }
}

/// A fault's message or fix in the window's language, as far as its words are known.
pub fn fault_text(text: &str) -> String {
    thread_local! {
        /// By the address of the language's words, and the text: faults are drawn again on every frame.
        static SAID: RefCell<HashMap<(usize, String), String>> = RefCell::default();
    }
    let Some(spoken) = VOICE.get().spoken else { return text.to_owned() };
    SAID.with_borrow_mut(|said| {
        if said.len() > REMEMBERED {
            said.clear();
        }
        let say = || {
            let whole = spoken.translate(text).map(str::to_owned);
            whole.or_else(|| Some(Reading::of(text)?.said())).unwrap_or_else(|| text.to_owned())
        };
        said.entry((std::ptr::from_ref(spoken).addr(), text.to_owned())).or_insert_with(say).clone()
    })
}
