//! Walking folders for the files that may hold tests. The `test` command, the window and packs all find them so.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use minoforge_rules::Fault;
use walkdir::WalkDir;

use crate::files::{self, FileKind};

/// How a file was come upon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The user gave its path.
    Named,
    /// In a folder of tests.
    Inside,
    /// Beside `tests`, where a replay is only a recording, and TOML is often another program's.
    Beside,
    /// Hidden, or under `target`.
    Hidden,
}

/// The files under some folders. A folder that several links lead to is walked once.
#[derive(Debug, Default)]
pub struct TestFiles {
    /// Every file, whatever its name.
    pub files: Vec<(PathBuf, Place)>,
    /// What should have held tests, and could not be read.
    pub faults: Vec<Fault>,
    /// What else could not be read, and why.
    pub unreadable: Vec<(PathBuf, String)>,
    visited: HashSet<PathBuf>,
    hidden: Vec<PathBuf>,
}

/// Whether the folders in a folder are walked too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Shallow,
    Deep,
}

impl TestFiles {
    /// Those at or under these paths.
    pub fn under(roots: &[(&Path, Place)]) -> Self {
        Self::default().and_under(roots)
    }

    /// Those in a ruleset's folder and under its [test folders](files::test_folders); in a pack, all its files.
    pub fn near(ruleset: &Path) -> Self {
        if let Some(pack) = files::pack_of(ruleset) {
            return Self::under(&[(pack, Place::Inside)]);
        }
        let mut found = Self::default();
        found.walk(files::folder_of(ruleset), Place::Inside, Depth::Shallow);
        let folders: Vec<_> = files::test_folders(ruleset).filter(|folder| folder.is_dir()).collect();
        found.and_under(&folders.iter().map(|folder| (&**folder, Place::Inside)).collect::<Vec<_>>())
    }

    fn and_under(mut self, roots: &[(&Path, Place)]) -> Self {
        // Each root is walked in its own turn, even where a link leads to it sooner.
        self.visited.extend(roots.iter().map(|root| files::canonical(root.0)));
        for &(root, place) in roots {
            self.visited.remove(&files::canonical(root));
            self.walk(root, place, Depth::Deep);
        }
        // Last, so that a hidden folder which a link also leads to is run.
        for root in std::mem::take(&mut self.hidden) {
            self.walk(&root, Place::Hidden, Depth::Deep);
        }
        self
    }

    fn walk(&mut self, root: &Path, place: Place, depth: Depth) {
        // Only a pack that is named is run. One in a folder mostly repeats the tests that lie beside it.
        if files::is_pack(root) {
            return match files::in_pack(root) {
                Ok(paths) => self.files.extend(
                    paths
                        .into_iter()
                        .filter(|path| FileKind::of(path).is_some())
                        .map(|path| (path, Place::Inside)),
                ),
                Err(fault) => self.faults.push(fault),
            };
        }
        if files::pack_of(root).is_some() {
            return self.files.push((root.to_owned(), Place::Named));
        }
        let mut entries =
            WalkDir::new(root).follow_links(place != Place::Hidden).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.note_unreadable(&error, root, place);
                    continue;
                }
            };
            let (name, is_folder) = (entry.file_name().to_string_lossy(), entry.file_type().is_dir());
            if is_folder && depth == Depth::Shallow {
                if entry.depth() > 0 {
                    entries.skip_current_dir();
                }
                continue;
            }
            let hides =
                place != Place::Hidden && entry.depth() > 0 && (name.starts_with('.') || name == "target");
            if hides && name != ".git" {
                self.hidden.push(entry.path().to_owned());
            }
            if is_folder && (hides || !self.visited.insert(files::canonical(entry.path()))) {
                entries.skip_current_dir();
            } else if !is_folder && !hides {
                let named = entry.depth() == 0 && place == Place::Inside;
                self.files.push((entry.into_path(), if named { Place::Named } else { place }));
            }
        }
    }

    fn note_unreadable(&mut self, error: &walkdir::Error, root: &Path, place: Place) {
        // A link to a folder above it leads to nothing new.
        let Some(cause) = error.io_error() else { return };
        let path = error.path().unwrap_or(root);
        // A broken link is a fault only under a test's name. Editors leave hidden ones as locks.
        let is_hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        let is_stray_link =
            cause.kind() == std::io::ErrorKind::NotFound && (is_hidden || FileKind::of(path).is_none());
        let was_asked_for = place == Place::Inside && (error.depth() == 0 || !is_stray_link);
        if was_asked_for {
            self.faults
                .push(Fault::new(format!("cannot read {}: {cause}", path.display()), "check the path"));
        } else {
            self.unreadable.push((path.to_owned(), cause.to_string()));
        }
    }
}
