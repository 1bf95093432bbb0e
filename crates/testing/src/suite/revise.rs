//! Changing one test in the text of its file, and no other words.

use std::ops::Range;
use std::sync::Arc;

use minoforge_rules::{Fault, Faults, Node, Source, edit};

use super::{Case, Suite};

/// Where a test stands in its file.
#[derive(Clone, Debug, Default)]
pub(super) struct Place {
    /// The keys that lead to it.
    path: Vec<String>,
    /// Its whole lines, or its braces.
    extent: Range<usize>,
    /// How many tests the file has, counting faulty ones.
    among: usize,
}

impl Place {
    pub fn new(test: &Node, path: Vec<String>, among: usize) -> Self {
        let (text, mut extent) = (&test.origin.source.text, test.origin.span.clone());
        if !test.origin.text().starts_with('{') {
            extent = test.extent();
            extent.start = text[..extent.start].rfind('\n').map_or(0, |end| end + 1);
            extent.end = text[extent.end..].find('\n').map_or(text.len(), |rest| extent.end + rest);
        }
        Self { path, extent, among }
    }
}

/// These give the new text of the test's file. A replay has no text, so they are not for one.
impl Case {
    /// The test as it is written.
    pub fn text(&self) -> &str {
        &self.origin.source.text[self.place.extent.clone()]
    }

    /// Where [`Self::text`] begins in the file.
    pub fn offset(&self) -> usize {
        self.place.extent.start
    }

    /// The file with this name for the test.
    ///
    /// # Errors
    ///
    /// If the file is not TOML.
    pub fn renamed(&self, name: &str) -> Result<String, Fault> {
        let path = [&self.place.path[..], &["name".to_owned()]].concat();
        edit::set(&self.origin.source.text, &path, &name.into())
    }

    /// The file without the test, but with its comments; `None` if it has no other, and so would be faulty.
    ///
    /// # Errors
    ///
    /// If the file is not TOML.
    pub fn removed(&self) -> Result<Option<String>, Fault> {
        (self.place.among > 1).then(|| edit::remove(&self.origin.source.text, &self.place.path)).transpose()
    }

    /// The file with `text` in place of the test's.
    ///
    /// # Errors
    ///
    /// The faults that this would add to the file, or that the text is no test.
    pub fn rewritten(&self, text: &str) -> Result<String, Faults> {
        let mut new = self.origin.source.text.clone();
        new.replace_range(self.place.extent.clone(), text.trim_end());
        checked(&self.origin.source, new, 0)
    }

    /// Another version of its file, with the test put back at the end.
    ///
    /// # Errors
    ///
    /// The faults that this would add to it.
    pub fn appended_to(&self, file: &str) -> Result<String, Faults> {
        let old = Arc::new(Source { text: file.to_owned(), ..Source::clone(&self.origin.source) });
        checked(&old, format!("{}\n\n{}\n", file.trim_end(), self.text()), 1)
    }
}

/// The new text, if it has no new fault and at least this many more tests.
fn checked(old: &Arc<Source>, text: String, more: usize) -> Result<String, Faults> {
    let new = Arc::new(Source { text, ..Source::clone(old) });
    let (before, mut after) = (Suite::parse(old), Suite::parse(&new));
    for known in &before.faults.0 {
        let words = |fault: &Fault| fault.origin.as_ref().map(|origin| origin.text().to_owned());
        let is_same = |fault: &Fault| fault.message == known.message && words(fault) == words(known);
        if let Some(index) = after.faults.0.iter().position(is_same) {
            after.faults.0.remove(index);
        }
    }
    if after.faults.0.is_empty() && after.cases.len() < before.cases.len() + more {
        after.faults.push(Fault::new("this text is not a test", "begin it with `[[test]]`"));
    }
    after.faults.or(new.text.clone())
}
