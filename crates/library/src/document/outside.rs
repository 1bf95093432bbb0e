//! Following what other programs do to the document's files.

use std::path::{Path, PathBuf};

use minoforge_rules::{Fault, limits};

use super::Document;
use super::disk::read;
use crate::merge::{Merged, Versions};
use crate::{Clash, Whose, files};

/// What has come of a file's changing both here and on disk, since the document was last saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outside {
    /// The document has both sets of changes.
    Merged,
    /// There is a [`Document::conflict`].
    Clashing,
}

/// A file in which the same things have been changed both here and on disk.
#[derive(Clone, Debug)]
pub struct Conflict {
    /// The file.
    pub path: PathBuf,
    /// Those things. All other changes merge.
    pub clashes: Vec<Clash>,
    /// What was on disk when they were found.
    theirs: String,
}

impl Document {
    /// As of the last [`Self::reload`].
    pub fn outside(&self) -> Option<Outside> {
        self.outside
    }

    fn merged(&self, path: &Path, theirs: &str, picks: &[Whose]) -> Result<Merged, Fault> {
        // A file that someone else has made under the same name has nothing in common with ours.
        let was = self.on_disk.get(path);
        let (mine, is_toml) = (self.text_of(path).unwrap_or(theirs), path == self.path && was.is_some());
        Versions { was: was.map_or("", String::as_str), mine, theirs }.merge(is_toml, picks)
    }

    /// The first file whose changes on disk [`Self::reload`] has not been able to merge.
    pub fn conflict(&self) -> Option<Conflict> {
        self.dirty_files().find_map(|(path, text)| {
            let theirs = read(path).filter(|disk| disk != text && self.on_disk.get(path) != Some(disk))?;
            let clashes = self.merged(path, &theirs, &[]).map(|merged| merged.clashes).unwrap_or_default();
            Some(Conflict { path: path.clone(), clashes, theirs })
        })
    }

    /// Merges the file, taking one version of each clash. That can be undone.
    ///
    /// # Errors
    ///
    /// If those versions cannot be written as one text.
    pub fn settle(&mut self, conflict: &Conflict, picks: &[Whose]) -> Result<(), Fault> {
        let merged = self.merged(&conflict.path, &conflict.theirs, picks)?;
        // Otherwise the file has changed again and been merged, and the picks are for clashes that are gone.
        if merged.clashes == conflict.clashes {
            self.take_up(conflict.path.clone(), conflict.theirs.clone(), merged.text);
            self.outside = Some(Outside::Merged);
        }
        self.reload();
        Ok(())
    }

    fn take_up(&mut self, path: PathBuf, disk: String, text: String) {
        self.on_disk.insert(path.clone(), disk);
        self.end_gesture();
        self.change("disk", |state| _ = state.texts.insert(path, text));
    }

    /// Takes up what other programs have done to its files, and merges that with what has been done here. A file in
    /// which the two clash is left as it is, as a [`Self::conflict`].
    pub fn reload(&mut self) {
        self.outside.take_if(|outside| *outside == Outside::Clashing);
        for (path, known) in self.on_disk.clone() {
            let disk = match files::read_text(&path, limits::RULESET_BYTES) {
                Ok(disk) => disk,
                Err(fault) => {
                    // The text here is now the only copy, so it counts as unsaved. That says enough of a deleted file.
                    if self.unreadable.insert(path.clone()) && path.exists() {
                        self.troubles.push(fault);
                    }
                    continue;
                }
            };
            self.unreadable.remove(&path);
            if disk == known {
                continue;
            }
            if self.text_of(&path).is_none_or(|text| text == known || text == disk) {
                self.take_up(path, disk.clone(), disk);
                continue;
            }
            let merged = self.merged(&path, &disk, &[]).ok().filter(|merged| merged.clashes.is_empty());
            self.outside =
                self.outside.max(Some(if merged.is_some() { Outside::Merged } else { Outside::Clashing }));
            if let Some(merged) = merged {
                self.take_up(path, disk, merged.text);
            }
        }
        self.rebuild();
    }
}
