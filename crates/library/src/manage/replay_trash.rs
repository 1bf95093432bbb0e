//! Deleted replays, kept in the data folder until they are restored or erased.

use std::fs;
use std::path::{Path, PathBuf};

use minoforge_rules::Fault;

use super::steps::{Step, take_all};
use super::{exists, free};
use crate::{Library, files};

const FOLDER: &str = "deleted/replays";
/// After its own ending, so that nothing lists it or runs it as a test.
const ENDING: &str = "deleted";

/// A replay that can be brought back.
#[derive(Clone, Debug)]
pub struct DeletedReplay {
    was: PathBuf,
    kept: PathBuf,
}

impl DeletedReplay {
    /// Whether it has been neither restored nor erased, by this window or another.
    pub fn is_kept(&self) -> bool {
        exists(&self.kept)
    }

    /// Puts it back, and returns its file. If its name has been taken, it gets a number.
    ///
    /// # Errors
    ///
    /// If it cannot be moved.
    pub fn restore(&self) -> Result<PathBuf, Fault> {
        relocate(&self.kept, &self.was)
    }

    /// Removes it for good.
    ///
    /// # Errors
    ///
    /// If the system refuses.
    pub fn erase(&self) -> Result<(), Fault> {
        fs::remove_file(&self.kept).map_err(|error| files::unwritable(&self.kept, &error))
    }
}

fn relocate(from: &Path, near: &Path) -> Result<PathBuf, Fault> {
    let to = free(near, |_| false);
    take_all(&[Step::Move { from: from.to_owned(), to: to.clone() }]).map(|()| to)
}

impl Library {
    /// Sets a replay aside, never over another.
    ///
    /// # Errors
    ///
    /// If it cannot be moved.
    pub fn delete_replay(&self, path: &Path) -> Result<DeletedReplay, Fault> {
        let mut name = path.file_name().unwrap_or_default().to_owned();
        name.push(format!(".{ENDING}"));
        Ok(DeletedReplay { kept: relocate(path, &self.folder(FOLDER).join(name))?, was: path.to_owned() })
    }

    /// All that have been set aside. These are restored to the folder of replays.
    ///
    /// # Errors
    ///
    /// If their folder cannot be read.
    pub fn deleted_replays(&self) -> Result<Vec<DeletedReplay>, Fault> {
        let deleted = |kept: PathBuf| {
            let name = kept.file_stem().filter(|_| kept.extension() == Some(ENDING.as_ref()))?;
            Some(DeletedReplay { was: self.folder("replays").join(name), kept })
        };
        Ok(files::list(&self.folder(FOLDER))?.into_iter().filter_map(deleted).collect())
    }
}
