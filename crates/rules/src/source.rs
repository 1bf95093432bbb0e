//! Texts, and places in them.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

/// The text of a ruleset, test or mod.
#[derive(Clone, PartialEq, Eq)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    /// Its file, unless it is built in or was never saved.
    pub path: Option<PathBuf>,
    /// Its contents.
    pub text: String,
}

/// Without its text, which would bury every fault that points into it.
impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("name", &self.name).field("path", &self.path).finish_non_exhaustive()
    }
}

impl Source {
    /// A text that has no file.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), path: None, text: text.into() })
    }

    /// Whether both were read from one place.
    pub fn is(&self, other: &Self) -> bool {
        self.path == other.path && (self.path.is_some() || self.name == other.name)
    }
}

/// Where something was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The text.
    pub source: Arc<Source>,
    /// The bytes within it.
    pub span: Range<usize>,
}

impl Origin {
    /// The whole of a line, counted from 1, without its indent.
    pub fn of_line(source: &Arc<Source>, line: usize) -> Self {
        let start: usize = source.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let text = source.text[start..].lines().next().unwrap_or_default();
        let start = start + text.len() - text.trim_start().len();
        Self { source: source.clone(), span: start..start + text.trim().len() }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.source.text.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count() + 1
    }

    /// What was written.
    pub fn text(&self) -> &str {
        self.source.text.get(self.span.clone()).unwrap_or_default()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", printable(&self.source.name), self.line())
    }
}

/// Escapes control characters, so that users' text stays text in a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() && letter != '\t' {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}
