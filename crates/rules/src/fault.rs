//! What is wrong with a file, where, and how to mend it.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::{Mend, Origin, printable};

/// Faults printed in full; the rest are counted.
const SHOWN: usize = 100;

/// What sort of thing is wrong, for a program to match on.
///
/// ```
/// use minoforge_rules::{FaultKind, Ruleset};
///
/// let faults = Ruleset::from_toml("grid.width = 0").unwrap_err();
/// assert_eq!((faults.0[0].kind, faults.0[0].setting.join(".").as_str()), (FaultKind::Setting, "grid.width"));
/// assert_eq!(Ruleset::from_toml("grid.width =").unwrap_err().0[0].kind, FaultKind::Toml);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// A text is not TOML.
    Toml,
    /// A setting is unknown, wrong, or at odds with another.
    Setting,
    /// No ruleset or mod has that name.
    NotFound,
    /// A file cannot be read or written.
    File,
    /// A board, a start or a script cannot be read.
    Notation,
    /// A game's setup does not suit its rules.
    Setup,
    /// A formula has no value in the game that is being played.
    Formula,
    /// A Lua mod does not compile, or has failed.
    Mod,
    /// A replay is damaged, too large, or from a later release.
    Replay,
    /// Anything else.
    #[default]
    Other,
}

/// One problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What sort it is.
    pub kind: FaultKind,
    /// What is wrong.
    pub message: String,
    /// How to mend it; may be empty.
    pub fix: String,
    /// The keys that lead to the setting at fault, if one is.
    pub setting: Vec<String>,
    /// Where it was written.
    pub origin: Option<Origin>,
    /// The fix in a form that [a program can make](Self::repairs), if it has one.
    pub mend: Option<Box<Mend>>,
}

impl Fault {
    /// A fault with no place yet.
    pub fn new(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self {
            kind: FaultKind::Other,
            message: message.into(),
            fix: fix.into(),
            setting: Vec::new(),
            origin: None,
            mend: None,
        }
    }

    /// A fault whose fix is to write one of the `known` words for this one.
    pub fn misspelt<S: AsRef<str>>(
        message: impl Into<String>,
        word: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let known: Vec<S> = known.into_iter().collect();
        let mend = nearest(word, &known).map(|right| Mend::Word { wrong: word.to_owned(), right });
        Self::new(message, suggest(word, &known)).mended_by(mend)
    }

    /// Gives it a fix that a program can make, or none.
    #[must_use]
    pub fn mended_by(self, mend: impl Into<Option<Mend>>) -> Self {
        Self { mend: mend.into().map(Box::new), ..self }
    }

    /// The fault of a word that is none of the `known` ones.
    pub fn unknown_word(word: &str, known: &[&str]) -> Self {
        Self::new(format!("there is no word `{word}`"), suggest(word, known)).of_kind(FaultKind::Notation)
    }

    /// Gives it a kind, unless it has one.
    #[must_use]
    pub fn of_kind(mut self, kind: FaultKind) -> Self {
        if self.kind == FaultKind::Other {
            self.kind = kind;
        }
        self
    }

    /// Gives it a place, unless it has one.
    #[must_use]
    pub fn at(mut self, origin: &Origin) -> Self {
        self.origin.get_or_insert_with(|| origin.clone());
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut group = Group::with_title(Level::ERROR.primary_title(printable(&self.message)));
        if let Some(Origin { source, span }) = &self.origin {
            // The first line is enough, and a whole table would bury the message.
            let start = source.text.floor_char_boundary(span.start);
            let line = source.text[start..].lines().next().unwrap_or_default();
            let end = source.text.floor_char_boundary(span.end.clamp(start, start + line.len()));
            let snippet = Snippet::source(&source.text).path(printable(&source.name));
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(start..end)));
        }
        if !self.fix.is_empty() {
            group = group.element(Level::HELP.message(printable(&self.fix)));
        }
        let rendered = Renderer::plain().render(&[group]);
        // With no source to quote, the renderer still draws its margin.
        let lines = rendered.lines().filter(|line| self.origin.is_some() || line.trim() != "|");
        f.write_str(&lines.map(printable).collect::<Vec<_>>().join("\n"))
    }
}

/// Every problem found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// Adds a fault, unless it is already listed.
    pub fn push(&mut self, fault: Fault) {
        let place = |fault: &Fault| fault.origin.as_ref().map(|at| (at.source.name.clone(), at.span.clone()));
        let same = |other: &Fault| other.message == fault.message && place(other) == place(&fault);
        if !self.0.iter().take(SHOWN).any(same) {
            self.0.push(fault);
        }
    }

    /// Adds another list.
    pub fn append(&mut self, other: Self) {
        for fault in other.0 {
            self.push(fault);
        }
    }

    /// Gives a kind to each that has none.
    #[must_use]
    pub fn of_kind(self, kind: FaultKind) -> Self {
        Self(self.0.into_iter().map(|fault| fault.of_kind(kind)).collect())
    }

    /// `value` if there are no faults.
    ///
    /// # Errors
    ///
    /// The faults, in reading order.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self.sorted()) }
    }

    pub(crate) fn sorted(mut self) -> Self {
        self.0.sort_by_cached_key(|fault| {
            fault.origin.as_ref().map(|at| (at.source.name.clone(), at.span.start))
        });
        self
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<_> = self.0.iter().take(SHOWN).map(Fault::to_string).collect();
        f.write_str(&shown.join("\n\n"))?;
        if self.0.len() > SHOWN {
            write!(f, "\n\nand {} more faults", self.0.len() - SHOWN)?;
        }
        Ok(())
    }
}

impl std::error::Error for Faults {}

/// The known word that an unknown one is most likely meant to be, if any is like it.
pub fn nearest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> Option<String> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let rated =
        |known: S| (strsim::normalized_damerau_levenshtein(&word, &known.as_ref().to_lowercase()), known);
    let best = known.into_iter().map(rated).reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    (best.0 >= 0.6).then(|| best.1.as_ref().to_owned())
}

/// A fix for an unknown word: the nearest known one, or else a list of them.
pub fn suggest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    const LISTED: usize = 40;
    let known: Vec<String> = known.into_iter().map(|known| known.as_ref().to_owned()).collect();
    match nearest(word, &known) {
        Some(best) => format!("did you mean `{best}`?"),
        None if known.is_empty() => "remove it".to_owned(),
        None if known.len() > LISTED => format!("use one of: {}, ...", known[..LISTED].join(", ")),
        None => format!("use one of: {}", known.join(", ")),
    }
}

impl std::error::Error for Fault {}
