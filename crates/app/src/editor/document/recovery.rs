//! Unsaved work, kept on disk so that it outlives a crash.

use std::collections::BTreeMap;
use std::fs::{self, File};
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
    written_at: f64,
    /// A state that is not worth keeping or asking about, although it has no file.
    pub untouched: Option<State>,
}

fn lock(file: &Path) -> Option<File> {
    fs::create_dir_all(files::folder_of(file)).ok()?;
    File::options()
        .create(true)
        .append(true)
        .open(file.with_extension("lock"))
        .ok()
        .filter(|lock| lock.try_lock().is_ok())
}

fn remove(file: &Path) {
    // A file that stays is only offered again.
    let _ = (fs::remove_file(file), fs::remove_file(file.with_extension("lock")));
}

impl Recovery {
    pub fn abandoned(services: &mut Services) -> Vec<Self> {
        let all =
            services.folder("recovery").read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let open = |file: PathBuf| {
            Some(Self {
                lock: lock(&file)?,
                work: Store(file.clone())
                    .read::<Option<Work>>(&mut |fault| _ = services.attempt::<()>(Err(fault)))?,
                file,
            })
        };
        all.filter(|file| file.extension().is_some_and(|ending| ending == "json")).filter_map(open).collect()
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
            written_at: f64::MIN,
            untouched: None,
        }
    }

    pub fn note_change(&mut self) {
        self.changed = true;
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

    pub fn keep_recovery(&mut self, ctx: &Context) -> Result<(), Fault> {
        if self.keeper.changed && !self.is_dirty() {
            self.keeper.changed = false;
            self.keeper.lock.take().into_iter().for_each(|_| remove(&self.keeper.file));
        }
        if !self.keeper.changed {
            return Ok(());
        }
        if ctx.time() < self.keeper.written_at + INTERVAL {
            ctx.request_repaint_after_secs(INTERVAL as f32);
            return Ok(());
        }
        let (path, builtin, options) = (self.path.clone(), self.builtin.clone(), self.options().to_vec());
        let work = Work { path, builtin, options, state: self.state.clone(), on_disk: self.on_disk.clone() };
        let keeper = &mut self.keeper;
        (keeper.changed, keeper.written_at, keeper.lock) =
            (false, ctx.time(), keeper.lock.take().or_else(|| lock(&keeper.file)));
        Store(keeper.file.clone()).update(&mut drop, |kept: &mut Option<Work>| *kept = Some(work))
    }

    /// The user has saved the work or let it go.
    pub fn close(self) {
        self.keeper.lock.into_iter().for_each(|_| remove(&self.keeper.file));
    }
}
