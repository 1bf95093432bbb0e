//! Every replay, those that are shown, and those that are selected.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use minoforge_library::ListedReplay;

use super::query::Query;
use super::row::Row;
use super::selection::{Pick, Selection};

/// A *line* is a place among the rows that are shown.
#[derive(Clone, Default)]
pub struct List {
    pub query: Query,
    pub selection: Selection,
    pub is_listed: bool,
    /// Newest first.
    rows: Vec<Row>,
    places: HashMap<Arc<Path>, usize>,
    /// Places in `rows`.
    shown: Vec<usize>,
    /// What `shown` was made by.
    arranged: Query,
    /// Whether the rows have changed since, in a way that may move them.
    is_outdated: bool,
    games: BTreeSet<String>,
    unread: usize,
    has_best: bool,
    /// Files that have been restored, to be selected once they are listed.
    restored: Vec<Arc<Path>>,
}

impl List {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn unread(&self) -> usize {
        self.unread
    }

    pub fn has_best(&self) -> bool {
        self.has_best
    }

    /// The titles of the games that have been read.
    pub fn games(&self) -> &BTreeSet<String> {
        &self.games
    }

    pub fn files(&self) -> Vec<ListedReplay> {
        self.rows.iter().map(|row| row.file.clone()).collect()
    }

    pub fn shown(&self) -> &[usize] {
        &self.shown
    }

    pub fn row(&self, line: usize) -> Option<&Row> {
        self.rows.get(*self.shown.get(line)?)
    }

    fn shown_rows(&self) -> impl Iterator<Item = &Row> {
        self.shown.iter().map(|&at| &self.rows[at])
    }

    pub fn selected(&self) -> impl Iterator<Item = &Row> {
        self.shown_rows().filter(|row| self.selection.has(&row.file.path))
    }

    fn line_of(&self, path: Option<&Path>) -> Option<usize> {
        let place = self.places.get(path?)?;
        self.shown.iter().position(|at| at == place)
    }

    pub fn cursor(&self) -> Option<usize> {
        self.line_of(self.selection.cursor.as_deref())
    }

    /// Takes a new listing, newest first. Returns whether that moved the cursor.
    pub fn replace(&mut self, mut rows: Vec<Row>) -> bool {
        // A damaged file is tried again at each listing, and stays damaged meanwhile.
        for row in rows.iter_mut().filter(|row| row.file.summary.is_none()) {
            if let Some(old) = self.places.get(&row.file.path).and_then(|&at| self.rows.get(at)) {
                row.learn(old.file.clone());
            }
        }
        self.places = rows.iter().enumerate().map(|(at, row)| (row.file.path.clone(), at)).collect();
        let titles: BTreeSet<_> =
            rows.iter().filter_map(Row::summary).map(|summary| &summary.title).collect();
        self.games = titles.into_iter().cloned().collect();
        self.unread = rows.iter().filter(|row| row.file.summary.is_none()).count();
        self.has_best = rows.iter().any(|row| row.is_best);
        (self.rows, self.is_listed) = (rows, true);
        let has_restored = !self.restored.is_empty();
        if has_restored {
            self.selection = Selection::of(std::mem::take(&mut self.restored));
        }
        self.is_outdated = true;
        self.arrange();
        has_restored
    }

    pub fn learn(&mut self, files: Vec<ListedReplay>) {
        for file in files {
            let Some(row) = self.places.get(&file.path).map(|&at| &mut self.rows[at]) else { continue };
            let was_unread = row.file.summary.is_none();
            if row.learn(file) {
                self.unread -= usize::from(was_unread);
                self.is_outdated |= self.query.needs_summaries();
                self.games.extend(row.summary().map(|summary| summary.title.clone()));
            }
        }
    }

    /// Drops these rows, and selects the one that comes to stand where the first of them did.
    pub fn remove(&mut self, gone: &HashSet<Arc<Path>>) {
        let Some(line) = self.shown_rows().position(|row| gone.contains(&row.file.path)) else { return };
        self.replace(self.rows.iter().filter(|row| !gone.contains(&row.file.path)).cloned().collect());
        self.pick(line.min(self.shown.len().saturating_sub(1)), Pick::Only);
    }

    pub fn expect_restored(&mut self, paths: Vec<Arc<Path>>) {
        self.restored = paths;
    }

    /// Sorts and filters, if anything has changed. Returns whether the query has.
    pub fn arrange(&mut self) -> bool {
        let is_new = self.query != self.arranged;
        if is_new || self.is_outdated {
            self.shown = self.query.arrange(&self.rows);
            (self.arranged, self.is_outdated) = (self.query.clone(), false);
            self.selection.keep_among(self.shown.iter().map(|&at| &self.rows[at].file.path));
        }
        is_new
    }

    pub fn pick(&mut self, line: usize, pick: Pick) {
        let Some(path) = self.row(line).map(|row| row.file.path.clone()) else { return };
        match (pick, self.line_of(self.selection.anchor.as_deref())) {
            (Pick::Toggle, _) => self.selection.toggle(&path),
            (Pick::Stretch, Some(anchor)) => {
                let rows = (anchor.min(line)..=anchor.max(line)).filter_map(|line| self.row(line));
                let mut stretch = Selection::of(rows.map(|row| row.file.path.clone()));
                (stretch.cursor, stretch.anchor) = (Some(path), self.selection.anchor.take());
                self.selection = stretch;
            }
            _ => self.selection = Selection::of([path]),
        }
    }

    pub fn select_all(&mut self) {
        self.selection = Selection::of(self.shown_rows().map(|row| row.file.path.clone()));
    }
}
