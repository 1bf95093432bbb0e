//! Hearing when other programs change files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::{Context, Event};
use minoforge_library::files::{self, FileKind};
use minoforge_rules::Fault;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::language::{say, t};

/// How long after a file changes it is read, since a program may save in several steps.
const SETTLE: f64 = 0.05;

/// Every path that has mattered. None is forgotten, since one that is gone may come back.
#[derive(Clone, Default)]
struct Wanted {
    files: BTreeSet<PathBuf>,
    /// Folders that matter to any depth.
    trees: BTreeSet<PathBuf>,
}

impl Wanted {
    fn is_in_a_tree(&self, path: &Path) -> bool {
        self.trees.iter().any(|tree| path.starts_with(tree))
    }

    fn cares_for(&self, changed: &Path) -> bool {
        let kind = FileKind::of(changed);
        matches!(kind, Some(FileKind::Ruleset | FileKind::Test | FileKind::Mod))
            || self.files.iter().chain(&self.trees).any(|wanted| wanted.starts_with(changed))
            // A folder may come or go with tests in it, of which nothing is heard.
            || (self.is_in_a_tree(changed) && (kind == Some(FileKind::Replay) || !changed.is_file()))
    }
}

pub(super) struct Watch {
    watcher: notify::Result<RecommendedWatcher>,
    wanted: Arc<Mutex<Wanted>>,
    watched: BTreeSet<PathBuf>,
    stirred: Arc<AtomicBool>,
    read_at: Option<f64>,
    /// Whether the user has been told that something cannot be watched.
    has_failed: bool,
}

impl Watch {
    pub fn new(ctx: &Context) -> Self {
        let (stirred, wanted) = (Arc::<AtomicBool>::default(), Arc::<Mutex<Wanted>>::default());
        let (flag, known, ctx) = (stirred.clone(), wanted.clone(), ctx.clone());
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let known = known.lock().unwrap_or_else(PoisonError::into_inner);
            // After an error, anything may have been missed.
            if event.map_or(true, |event| {
                event.need_rescan()
                    || (!event.kind.is_access() && event.paths.iter().any(|path| known.cares_for(path)))
            }) {
                flag.store(true, Ordering::Relaxed);
                ctx.request_repaint();
            }
        });
        Self { watcher, wanted, watched: BTreeSet::new(), stirred, read_at: None, has_failed: false }
    }

    /// Watches these files too, and all that is under these folders. One that is not there is awaited in the
    /// nearest folder that is.
    pub fn add(
        &mut self,
        files: impl Iterator<Item = PathBuf>,
        trees: impl Iterator<Item = PathBuf>,
    ) -> Result<(), Fault> {
        let wanted = {
            let mut wanted = self.wanted.lock().unwrap_or_else(PoisonError::into_inner);
            wanted.files.extend(files.map(|path| files::canonical(&path)));
            wanted.trees.extend(trees.map(|path| files::canonical(&path)));
            wanted.clone()
        };
        let paths = wanted.trees.iter().chain(&wanted.files);
        let mut failure = None;
        for folder in paths.filter_map(|path| path.ancestors().find(|folder| folder.is_dir())) {
            let mode = if wanted.is_in_a_tree(folder) {
                RecursiveMode::Recursive
            } else {
                RecursiveMode::NonRecursive
            };
            failure = failure.or(self.watch(folder, mode).err());
        }
        match failure {
            Some(why) if !std::mem::replace(&mut self.has_failed, true) => Err(Fault::new(
                why,
                t("changes by other programs are read only when this window gains the focus"),
            )),
            _ => Ok(()),
        }
    }

    fn watch(&mut self, folder: &Path, mode: RecursiveMode) -> Result<(), String> {
        let unwatchable = |error: &notify::Error| {
            say!("cannot-watch", path = folder.display().to_string(), why = error.to_string())
        };
        if !self.watched.contains(folder) {
            let watcher = self.watcher.as_mut().map_err(|error| unwatchable(error))?;
            match watcher.watch(folder, mode) {
                Ok(()) => _ = self.watched.insert(folder.to_owned()),
                // It has gone since it was looked for, so look again.
                Err(_) if !folder.is_dir() => self.stirred.store(true, Ordering::Relaxed),
                Err(error) => return Err(unwatchable(&error)),
            }
        }
        Ok(())
    }

    /// Whether it is time to read the files again. If so, [`Self::add`] must be called first.
    pub fn is_due(&mut self, ctx: &Context) -> bool {
        let refocused = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
        if self.stirred.swap(false, Ordering::Relaxed) || refocused {
            self.read_at = Some(ctx.time() + SETTLE);
        }
        let is_due = self.read_at.take_if(|time| *time <= ctx.time()).is_some();
        if self.read_at.is_some() {
            ctx.request_repaint_after_secs(SETTLE as f32);
        }
        if let (true, Ok(watcher)) = (is_due, &mut self.watcher) {
            // A folder that was made again is another one under the old name. Its watch may have gone with it.
            for folder in std::mem::take(&mut self.watched) {
                let _ = watcher.unwatch(&folder);
            }
        }
        is_due
    }
}
