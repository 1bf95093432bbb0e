//! Saving the document.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Fault, Faults, limits};
use minoforge_session::Rulebook;

use super::Document;
use crate::{Library, files};

pub(super) fn read(path: &Path) -> Option<String> {
    files::read_text(path, limits::RULESET_BYTES).ok()
}

impl Document {
    /// The fault of [`Self::saved_rulebook`] when there is no such thing.
    pub const NEVER_SAVED: &str = "These rules have never been saved.";

    /// Whether the ruleset has been read from a file, or saved to one.
    pub fn has_file(&self) -> bool {
        self.on_disk.contains_key(&self.path)
    }

    /// Whether the ruleset itself has anything that only a file can keep.
    pub fn needs_file(&self) -> bool {
        !self.is_untouched() || !self.is_dirty()
    }

    /// Whether its file is in this folder, or below it.
    pub fn is_in(&self, folder: &Path) -> bool {
        self.path.starts_with(files::canonical(folder))
    }

    pub(super) fn dirty_files(&self) -> impl Iterator<Item = (&PathBuf, &String)> {
        let untouched = |path: &PathBuf| *path == self.path && self.is_untouched();
        self.state.texts.iter().filter(move |(path, text)| {
            (self.on_disk.get(*path) != Some(text) || self.unreadable.contains(*path)) && !untouched(path)
        })
    }

    /// The mods whose text is held here.
    pub fn edited_mods(&self) -> impl Iterator<Item = &PathBuf> {
        self.state.texts.keys().filter(|path| **path != self.path)
    }

    /// Whether it has changes that are not saved.
    pub fn is_dirty(&self) -> bool {
        self.keeper.untouched.as_ref() != Some(&self.state) && self.dirty_files().next().is_some()
    }

    /// Writes every changed file. The caller has [reloaded](Self::reload), and settled any [`Self::conflict`].
    ///
    /// # Errors
    ///
    /// If a file cannot be written. Those before it are saved.
    pub fn save(&mut self) -> Result<(), Fault> {
        for (path, text) in
            self.dirty_files().map(|(path, text)| (path.clone(), text.clone())).collect::<Vec<_>>()
        {
            // A file that cannot be read is no conflict that the user could have been asked about.
            let written = if read(&path).is_some() {
                files::write_text(&path, &text)
            } else {
                files::create(&path, text.as_bytes())
            };
            written.map_err(|error| files::unwritable(&path, &error))?;
            self.unreadable.remove(&path);
            self.on_disk.insert(path, text);
        }
        self.remove_renamed_mods();
        self.outside = None;
        self.rebuild();
        Ok(())
    }

    /// The rules as they are saved, or as the built-in has them.
    ///
    /// # Errors
    ///
    /// Their faults, or [`Self::NEVER_SAVED`].
    pub fn saved_rulebook(&self) -> Result<Arc<Rulebook>, Faults> {
        if !self.has_file() && self.builtin.is_none() {
            return Err(Fault::new(Self::NEVER_SAVED, "").into());
        }
        Library { home: self.library.home.clone(), ..Library::default() }.load(&self.launch())
    }

    /// Every file and folder that the rules come from, unless nothing has been rebuilt since this was last called.
    pub fn new_sources(&mut self) -> Option<Vec<PathBuf>> {
        std::mem::take(&mut self.has_new_sources).then(|| {
            let mods = self.rulebook.mods.iter().flat_map(|one| one.program.files()).map(|file| file.1);
            let faulty = self.faults.0.iter().filter_map(|fault| Some(&fault.origin.as_ref()?.source));
            let sources = self.draft.parents.iter().chain(mods).chain(faulty);
            let shelves =
                self.library.home.iter().flat_map(|home| ["rulesets", "mods"].map(|name| home.join(name)));
            sources
                .filter_map(|source| source.path.clone())
                .chain([self.path.clone()])
                .chain(shelves)
                .collect()
        })
    }
}
