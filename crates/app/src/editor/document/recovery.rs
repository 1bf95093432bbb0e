//! Unsaved work, kept on disk so that it outlives a crash.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use eframe::egui::Context;
use minoforge_library::{Launch, Store, files};
use minoforge_rules::Fault;
use serde::{Deserialize, Serialize};

use super::{Document, State};
use crate::services::Services;

/// The most seconds of editing that a crash can lose.
const INTERVAL: f64 = 0.5;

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
    written_at: f64,
    /// A state that is not worth keeping or asking about, although it has no file.
    pub untouched: Option<State>,
}

/// Takes the file's lock, unless a living window has it.
fn lock(file: &Path) -> Result<Option<File>, Fault> {
    let path = file.with_extension("lock");
    let take = || {
        fs::create_dir_all(files::folder_of(file))?;
        // Windows does not lock a file that is open only for appending.
        let lock = File::options().create(true).truncate(false).read(true).write(true).open(&path)?;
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
    pub fn abandoned(services: &mut Services) -> Vec<Self> {
        let folder = services.folder("recovery");
        let listed =
            match folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
                listed => listed.map_err(|error| {
                    Fault::new(
                        format!("cannot look for unsaved work in {}: {error}", folder.display()),
                        "check the folder",
                    )
                }),
            };
        let all: Vec<PathBuf> = services.attempt(listed).unwrap_or_default();
        let open = |file: PathBuf| {
            Some(Self {
                lock: services.attempt(lock(&file))??,
                work: Store(file.clone()).read::<Option<Work>>(&mut |fault| services.tell(fault))?,
                file,
            })
        };
        all.into_iter().filter(|file| files::has_ending(file, ".json")).filter_map(open).collect()
    }

    pub fn name(&self) -> String {
        self.work
            .builtin
            .clone()
            .unwrap_or_else(|| self.work.path.file_name().unwrap_or_default().to_string_lossy().into_owned())
    }

    pub fn discard(self) {
        remove(&self.file);
    }
}

impl Keeper {
    pub fn new(services: &Services) -> Self {
        let name = format!("{}-{}.json", jiff::Timestamp::now().as_nanosecond(), std::process::id());
        Self {
            file: services.folder("recovery").join(name),
            lock: None,
            changed: false,
            is_written: true,
            written_at: f64::MIN,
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
    pub fn recover(Recovery { file, lock, work }: Recovery, services: &Services) -> Result<Self, Fault> {
        let mut launch = Launch::default();
        launch.overrides.options = work.options;
        let mut document = Self::new(work.path, work.builtin, launch, work.state, work.on_disk, services)?;
        (document.keeper.file, document.keeper.lock) = (file, Some(lock));
        Ok(document)
    }

    /// Writes the unsaved work, unless that was done a moment ago.
    pub fn keep_recovery(&mut self, ctx: &Context) -> Result<(), Fault> {
        if !self.keeper.changed {
            return Ok(());
        }
        if self.is_dirty() && ctx.time() < self.keeper.written_at + INTERVAL {
            ctx.request_repaint_after_secs(INTERVAL as f32);
            return Ok(());
        }
        self.keeper.written_at = ctx.time();
        self.write_recovery()
    }

    /// Writes the unsaved work now, or removes what is no longer unsaved.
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
