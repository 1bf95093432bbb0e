//! The rows that are selected, by their files, so that it outlasts sorting and listing again.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Selection {
    paths: HashSet<Arc<Path>>,
    /// The row that the arrows move from, and Enter opens.
    pub cursor: Option<Arc<Path>>,
    /// The other end of a stretch that is selected with Shift.
    pub anchor: Option<Arc<Path>>,
}

/// What choosing a row does to the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Only,
    Toggle,
    Stretch,
}

impl Selection {
    pub fn of(paths: impl IntoIterator<Item = Arc<Path>>) -> Self {
        let mut paths = paths.into_iter().peekable();
        let first = paths.peek().cloned();
        Self { paths: paths.collect(), cursor: first.clone(), anchor: first }
    }

    pub fn count(&self) -> usize {
        self.paths.len()
    }

    pub fn has(&self, path: &Path) -> bool {
        self.paths.contains(path)
    }

    pub fn toggle(&mut self, path: &Arc<Path>) {
        if !self.paths.remove(path) {
            self.paths.insert(path.clone());
        }
        (self.cursor, self.anchor) = (Some(path.clone()), Some(path.clone()));
    }

    /// Lets go of all others, so that nothing hidden is ever deleted.
    pub fn keep_among<'a>(&mut self, shown: impl Iterator<Item = &'a Arc<Path>>) {
        if !self.paths.is_empty() {
            self.paths = shown.filter(|path| self.has(path)).cloned().collect();
        }
    }
}
