//! Saving the document, and following what other programs do to its files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::Context;
use minoforge_library::{Rulebook, files};
use minoforge_rules::{Fault, limits};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::{Document, extending, plain};

/// How long after a file changes it is read, since a program may save in several steps.
const SETTLE: f64 = 0.05;

pub(super) struct Watch {
    /// With none, the system has no watchers to spare, and files are read when the window gains focus.
    watcher: Option<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
    folders_stale: bool,
    stirred: Arc<AtomicBool>,
    read_at: Option<f64>,
}

impl Watch {
    fn new(ctx: &Context) -> Self {
        let stirred = Arc::new(AtomicBool::new(false));
        let (flag, ctx) = (stirred.clone(), ctx.clone());
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_source =
                |path: &PathBuf| path.extension().is_some_and(|ending| ending == "toml" || ending == "lua");
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_source)) {
                flag.store(true, Ordering::Relaxed);
                ctx.request_repaint();
            }
        });
        Self { watcher: watcher.ok(), folders: BTreeSet::new(), folders_stale: true, stirred, read_at: None }
    }

    pub fn note_change(&mut self) {
        self.folders_stale = true;
    }
}

fn read(path: &Path) -> Option<String> {
    files::read_text(path, limits::RULESET_BYTES).ok()
}

impl Document {
    pub fn has_file(&self) -> bool {
        self.on_disk.contains_key(&self.path)
    }

    /// Whether the ruleset itself has anything that only a file can keep.
    pub fn needs_file(&self) -> bool {
        self.builtin.as_ref().is_none_or(|name| self.text() != extending(name)) || !self.is_dirty()
    }

    pub fn is_in(&self, folder: &Path) -> bool {
        self.path.starts_with(files::canonical(folder))
    }

    fn dirty_files(&self) -> impl Iterator<Item = (&PathBuf, &String)> {
        let untouched = |path: &PathBuf, text: &String| {
            *path == self.path && self.builtin.as_ref().is_some_and(|name| *text == extending(name))
        };
        self.state
            .texts
            .iter()
            .filter(move |(path, text)| self.on_disk.get(*path) != Some(text) && !untouched(path, text))
    }

    pub fn is_dirty(&self) -> bool {
        self.keeper.untouched.as_ref() != Some(&self.state) && self.dirty_files().next().is_some()
    }

    /// A file that has changed on disk since it was last read, and here too.
    pub fn conflict(&self) -> Option<PathBuf> {
        let clashes = |(path, text): &(&PathBuf, &String)| {
            read(path).is_some_and(|disk| disk != **text && self.on_disk.get(*path) != Some(&disk))
        };
        self.dirty_files().find(clashes).map(|file| file.0.clone())
    }

    /// Decides the conflict. Taking theirs can be undone.
    pub fn settle_conflict(&mut self, keep_mine: bool) {
        let Some((path, theirs)) = self.conflict().and_then(|path| Some((path.clone(), read(&path)?))) else {
            return;
        };
        self.on_disk.insert(path.clone(), theirs.clone());
        if !keep_mine {
            self.change("theirs", |state| _ = state.texts.insert(path, theirs));
        }
    }

    pub fn path_for(&self, name: &str) -> PathBuf {
        self.path.with_file_name(plain(name).to_lowercase() + ".toml")
    }

    /// Names a ruleset that has no file yet, and makes one for it.
    pub fn rename(&mut self, name: &str) {
        let (new, old) = (self.path_for(name), self.path.clone());
        for state in self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.state]) {
            state.texts.remove(&old).into_iter().for_each(|text| _ = state.texts.insert(new.clone(), text));
        }
        (self.path, self.builtin) = (new, None);
        self.set(&["name"], name.trim());
        self.rebuild();
    }

    /// Writes every changed file. The caller has settled any [`Self::conflict`].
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
            self.on_disk.insert(path, text);
        }
        self.rebuild();
        Ok(())
    }

    /// The rules as they are saved, or as the built-in has them.
    pub fn saved_rulebook(&self) -> Option<Arc<Rulebook>> {
        minoforge_library::Library { home: self.library.home.clone(), ..Default::default() }
            .load(&self.launch())
            .ok()
    }

    /// Reloads when another program has changed the ruleset, a parent or a mod.
    pub fn follow_files(&mut self, ctx: &Context) {
        let watch = self.watch.get_or_insert_with(|| Watch::new(ctx));
        if std::mem::take(&mut watch.folders_stale) {
            let mods = self.rulebook.mods.iter().flat_map(|one| one.script.files()).map(|file| file.1);
            let faulty = self.faults.0.iter().filter_map(|fault| Some(&fault.origin.as_ref()?.source));
            let paths = self
                .draft
                .parents
                .iter()
                .chain(mods)
                .chain(faulty)
                .filter_map(|source| source.path.as_ref())
                .chain([&self.path]);
            for folder in paths.map(|path| files::folder_of(path)) {
                if !watch.folders.contains(folder)
                    && watch
                        .watcher
                        .as_mut()
                        .is_some_and(|watcher| watcher.watch(folder, RecursiveMode::NonRecursive).is_ok())
                {
                    watch.folders.insert(folder.to_owned());
                }
            }
        }
        let refocused = ctx.input(|input| input.events.contains(&eframe::egui::Event::WindowFocused(true)));
        if watch.stirred.swap(false, Ordering::Relaxed) || refocused {
            watch.read_at = Some(ctx.time() + SETTLE);
        }
        if watch.read_at.take_if(|time| *time <= ctx.time()).is_some() {
            self.reload();
        } else if watch.read_at.is_some() {
            ctx.request_repaint_after_secs(SETTLE as f32);
        }
    }

    fn reload(&mut self) {
        for (path, known) in self.on_disk.clone() {
            let Some(disk) = read(&path).filter(|disk| *disk != known) else { continue };
            if self.text_of(&path).is_none_or(|text| text == known || text == disk) {
                self.on_disk.insert(path.clone(), disk.clone());
                self.end_gesture();
                self.change("disk", |state| _ = state.texts.insert(path, disk));
            }
        }
        self.rebuild();
    }
}
