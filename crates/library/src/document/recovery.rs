//! Unsaved work, kept on disk so that it outlives a crash.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use minoforge_rules::Fault;
use serde::{Deserialize, Serialize};

use super::{Document, State};
use crate::{Launch, Library, Store, files};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Work {
    path: PathBuf,
    builtin: Option<String>,
    options: Vec<(String, String)>,
    state: State,
    on_disk: BTreeMap<PathBuf, String>,
}

/// Work that no living window has. Holding it holds its lock.
pub struct Recovery {
    file: PathBuf,
    lock: File,
    work: Work,
}

pub(super) struct Keeper {
    file: PathBuf,
    /// Held from the first write, to show other windows that this one lives.
    lock: Option<File>,
    changed: bool,
    /// Whether the last attempt to write went well.
    is_written: bool,
    /// A state that is not worth keeping or asking about, although it has no file.
    pub untouched: Option<State>,
}

/// Takes the file's lock, unless a living window has it.
fn lock(file: &Path) -> Result<Option<File>, Fault> {
    let path = file.with_extension("lock");
    let take = || {
        fs::create_dir_all(files::folder_of(file))?;
        let lock = files::open_to_lock(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    };
    take().map_err(|error| files::unwritable(&path, &error))
}

fn remove(file: &Path) {
    // A file that stays is only offered again.
    let _ = (fs::remove_file(file), fs::remove_file(file.with_extension("lock")));
}

impl Recovery {
    /// All such work in the data folder. `tell` hears of any that cannot be read.
    pub fn abandoned(library: &Library, tell: &mut dyn FnMut(Fault)) -> Vec<Self> {
        let all = files::list(&library.folder("recovery")).map_err(&mut *tell).unwrap_or_default();
        let open = |file: PathBuf| {
            Some(Self {
                lock: lock(&file).map_err(&mut *tell).ok()??,
                work: Store(file.clone()).read::<Option<Work>>(tell)?,
                file,
            })
        };
        all.into_iter().filter(|file| files::has_ending(file, ".json")).filter_map(open).collect()
    }

    /// The name of its ruleset.
    pub fn name(&self) -> String {
        self.work
            .builtin
            .clone()
            .unwrap_or_else(|| self.work.path.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }

    /// Deletes it.
    pub fn discard(self) {
        remove(&self.file);
    }
}

impl Keeper {
    pub fn new(library: &Library) -> Self {
        let name = format!(
            "{}-{}.json",
            std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos(),
            std::process::id()
        );
        Self {
            file: library.folder("recovery").join(name),
            lock: None,
            changed: false,
            is_written: true,
            untouched: None,
        }
    }

    pub fn note_change(&mut self) {
        self.changed = true;
    }

    fn let_go(&mut self) {
        if let Some(_held) = self.lock.take() {
            remove(&self.file);
        }
    }
}

impl Document {
    /// Goes on with abandoned work.
    ///
    /// # Errors
    ///
    /// As for [`Self::unsaved`].
    pub fn recover(Recovery { file, lock, work }: Recovery, library: &Library) -> Result<Self, Fault> {
        let mut launch = Launch::default();
        launch.overrides.options = work.options;
        let mut document = Self::new(work.path, work.builtin, launch, work.state, work.on_disk, library)?;
        (document.keeper.file, document.keeper.lock) = (file, Some(lock));
        Ok(document)
    }

    /// Whether it has changed since [`Self::write_recovery`].
    pub fn recovery_is_stale(&self) -> bool {
        self.keeper.changed
    }

    /// Writes the unsaved work now, or removes what is no longer unsaved.
    ///
    /// # Errors
    ///
    /// If the data folder cannot be written.
    pub fn write_recovery(&mut self) -> Result<(), Fault> {
        if !std::mem::take(&mut self.keeper.changed) && self.keeper.is_written {
            return Ok(());
        }
        self.keeper.is_written = false;
        if self.is_dirty() {
            let (path, builtin, options) = (self.path.clone(), self.builtin.clone(), self.options().to_vec());
            let work =
                Work { path, builtin, options, state: self.state.clone(), on_disk: self.on_disk.clone() };
            if self.keeper.lock.is_none() {
                self.keeper.lock = lock(&self.keeper.file)?;
            }
            let keep = |kept: &mut Option<Work>| *kept = Some(work);
            Store(self.keeper.file.clone()).update(&mut |fault| self.troubles.push(fault), keep)?;
        } else {
            self.keeper.let_go();
        }
        self.keeper.is_written = true;
        Ok(())
    }

    /// The user has saved the work or let it go.
    pub fn close(mut self) {
        self.keeper.let_go();
    }
}
