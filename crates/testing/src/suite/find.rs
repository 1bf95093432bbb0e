//! Finding test files. Each one is read, or named with the reason why not.

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};

use minoforge_library::Library;
use minoforge_library::files::{self, FileKind};
use minoforge_rules::{Fault, Faults, Node, Source, limits, printable};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::{Case, Suite};

/// Where a project keeps its tests.
const FOLDER: &str = "tests";

/// A test file, or a place that may hold one, that was not run.
#[derive(Clone, Debug)]
pub struct Skipped {
    /// Where it is.
    pub path: PathBuf,
    /// Why it was not run.
    pub reason: String,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&format!("{}: {}", self.path.display(), self.reason)))
    }
}

/// How a file was come upon.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// The user gave its path.
    Named,
    /// In a folder of tests.
    Inside,
    /// Beside `tests`, where a replay is only a recording, and TOML is often another program's.
    Beside,
    /// Hidden, or under `target`.
    Hidden,
}

/// What comes of a search that finds no tests.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IfEmpty {
    Fault,
    Pass,
}

/// The files under some folders. A folder that several links lead to is walked once.
#[derive(Default)]
struct Search {
    visited: HashSet<PathBuf>,
    files: Vec<(PathBuf, Place)>,
    hidden: Vec<PathBuf>,
    unreadable: Suite,
}

impl Suite {
    /// Reads the test files and replays at or under these paths. Other TOML files in a folder are passed over.
    pub fn find(paths: &[PathBuf], library: &Library) -> Self {
        let searches = paths.iter().map(|path| (path.as_path(), Search::of(&[(path, Place::Inside)])));
        Self::gather(searches, IfEmpty::Fault, library)
    }

    /// Like [`Self::find`], for a folder that nobody asked for, and that so need not hold tests.
    pub fn find_if_any(folder: &Path, library: &Library) -> Self {
        Self::gather([(folder, Search::of(&[(folder, Place::Inside)]))], IfEmpty::Pass, library)
    }

    /// Reads the tests of the current folder. If it has a `tests` folder, only the replays in that are tests.
    pub fn find_here(library: &Library) -> Self {
        let (here, tests) = (Path::new("."), Path::new(FOLDER));
        if !tests.is_dir() {
            return Self::find(&[here.to_owned()], library);
        }
        Self::gather(
            [(here, Search::of(&[(tests, Place::Inside), (here, Place::Beside)]))],
            IfEmpty::Fault,
            library,
        )
    }

    fn gather<'a>(
        searches: impl IntoIterator<Item = (&'a Path, Search)>,
        if_empty: IfEmpty,
        library: &Library,
    ) -> Self {
        let (mut suite, mut read) = (Self::default(), HashSet::new());
        for (root, search) in searches {
            let files: Vec<_> =
                search.files.par_iter().map(|(path, place)| Self::read(path, *place, library)).collect();
            if if_empty == IfEmpty::Fault && !files.iter().chain([&search.unreadable]).any(Self::has_verdicts)
            {
                let fix =
                    "a test file has a `ruleset` and a [[test]] table; `minoforge new test NAME` writes one";
                suite.faults.push(Fault::new(format!("there are no tests in {}", root.display()), fix));
            }
            suite.append(search.unreadable);
            for (file, (path, _)) in files.into_iter().zip(&search.files) {
                if (file.has_verdicts() || !file.skipped.is_empty())
                    && !read.contains(&files::canonical(path))
                {
                    read.extend(file.has_verdicts().then(|| files::canonical(path)));
                    suite.append(file);
                }
            }
        }
        suite.skipped.retain(|skipped| !read.contains(&files::canonical(&skipped.path)));
        suite
    }

    fn has_verdicts(&self) -> bool {
        !self.cases.is_empty() || !self.faults.0.is_empty()
    }

    /// Adds all that another search found.
    pub fn append(&mut self, other: Self) {
        self.cases.extend(other.cases);
        self.faults.append(other.faults);
        self.skipped.extend(other.skipped);
    }

    fn faulty(fault: Fault) -> Self {
        Self { faults: fault.into(), ..Self::default() }
    }

    fn skipping(path: &Path, reason: impl Into<String>) -> Self {
        Self { skipped: vec![Skipped { path: path.to_owned(), reason: reason.into() }], ..Self::default() }
    }

    fn read(path: &Path, place: Place, library: &Library) -> Self {
        const HIDDEN: &str = "it is hidden or under `target`; give its path to run it";
        let source = || library.read(path, path, limits::RULESET_BYTES);
        let holds_tests = || source().is_ok_and(|source| holds_tests(&source));
        match (FileKind::of(path), place) {
            (Some(FileKind::Replay | FileKind::Test), Place::Hidden) => Self::skipping(path, HIDDEN),
            (Some(FileKind::Ruleset), Place::Hidden) if holds_tests() => Self::skipping(path, HIDDEN),
            (Some(FileKind::Replay), Place::Beside) => {
                Self::skipping(path, format!("it is a replay outside `{FOLDER}`; give its path to run it"))
            }
            (Some(FileKind::Replay), _) => Case::of_recording(path, library)
                .map_or_else(Self::faulty, |cases| Self { cases, ..Self::default() }),
            (Some(FileKind::Ruleset), Place::Beside) => match source() {
                Ok(source) if self::holds_tests(&source) => Self::parse(&source),
                Ok(_) => Self::default(),
                Err(fault) => Self::skipping(path, fault.message),
            },
            (Some(FileKind::Test), _) | (Some(FileKind::Ruleset), Place::Inside) | (_, Place::Named) => {
                source().map_or_else(Self::faulty, |source| Self::parse(&source))
            }
            (None, _) if is_misnamed(path, holds_tests) => {
                Self::skipping(path, "its name does not end in `.toml` or `.replay`; rename it to run it")
            }
            _ => Self::default(),
        }
    }
}

/// Whether a text that could be any program's has Minoforge tests in it.
fn holds_tests(source: &std::sync::Arc<Source>) -> bool {
    let has_tests = |file: Node| {
        let is_ours =
            |test: &Node| ["ruleset", "inputs", "expect", "shows"].iter().any(|key| test.get(key).is_some());
        let is_tests = |key: &String| ["test", "tests"].contains(&key.to_lowercase().as_str());
        let tests = file.entries().filter(|entry| is_tests(entry.0)).map(|entry| entry.1);
        tests.flat_map(Node::items).any(|test| file.get("ruleset").is_some() || is_ours(test))
    };
    let (text, mut faults) = (&source.text, Faults::default());
    let looks_like_ours = text.to_lowercase().contains("[[test") && text.contains("ruleset");
    (text.contains("test") || looks_like_ours)
        && (has_tests(Node::parse(source, &mut faults)) || (looks_like_ours && !faults.0.is_empty()))
}

/// Whether a file is a test under another ending, such as an editor's `.txt`.
fn is_misnamed(path: &Path, holds_tests: impl Fn() -> bool) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let inner = FileKind::of(Path::new(&name).with_extension(""));
    matches!(inner, Some(FileKind::Test | FileKind::Replay))
        || (["test", "toml", ".txt"].iter().any(|hint| name.contains(hint))
            && ![".md", ".rs"].iter().any(|prose| files::has_ending(&name, prose))
            && holds_tests())
}

impl Search {
    fn of(roots: &[(&Path, Place)]) -> Self {
        // Each root is walked in its own turn, even where a link leads to it sooner.
        let mut search =
            Self { visited: roots.iter().map(|root| files::canonical(root.0)).collect(), ..Self::default() };
        for &(root, place) in roots {
            search.visited.remove(&files::canonical(root));
            search.walk(root, place);
        }
        // Last, so that a hidden folder which a link also leads to is run.
        for root in std::mem::take(&mut search.hidden) {
            search.walk(&root, Place::Hidden);
        }
        search
    }

    fn walk(&mut self, root: &Path, place: Place) {
        // Only a pack that is named is run. One in a folder mostly repeats the tests that lie beside it.
        if files::is_pack(root) {
            return match files::in_pack(root) {
                Ok(paths) => self.files.extend(
                    paths
                        .into_iter()
                        .filter(|path| FileKind::of(path).is_some())
                        .map(|path| (path, Place::Inside)),
                ),
                Err(fault) => self.unreadable.append(Suite::faulty(fault)),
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
        self.unreadable.append(if was_asked_for {
            Suite::faulty(Fault::new(format!("cannot read {}: {cause}", path.display()), "check the path"))
        } else {
            Suite::skipping(path, format!("it cannot be read: {cause}"))
        });
    }
}
