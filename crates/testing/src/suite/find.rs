//! Finding test files. Each one is read, or named with the reason why not.

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};

use minoforge_library::Library;
use minoforge_library::files::{self, FileKind};
use minoforge_library::test_files::{Place, TestFiles};
use minoforge_rules::{Fault, Faults, Node, Source, limits, printable};
use rayon::prelude::*;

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

impl Skipped {
    const HIDDEN: &str = "it is hidden or under `target`; give its path to run it";
    const MISNAMED: &str = "its name does not end in `.toml` or `.replay`; rename it to run it";
    /// The reasons with fixed words that [`Suite::find_near`] gives, for translating.
    pub const REASONS: [&str; 2] = [Self::HIDDEN, Self::MISNAMED];
}

/// What comes of a search that finds no tests.
#[derive(Clone, Copy, PartialEq, Eq)]
enum IfEmpty {
    Fault,
    Pass,
}

impl Suite {
    /// Reads the test files and replays at or under these paths. Other TOML files in a folder are passed over.
    pub fn find(paths: &[PathBuf], library: &Library) -> Self {
        let searches = paths.iter().map(|path| (path.as_path(), TestFiles::under(&[(path, Place::Inside)])));
        Self::gather(searches, IfEmpty::Fault, library)
    }

    /// Reads the tests in a ruleset's folder and under its test folders, whichever game they are of. There may be none.
    pub fn find_near(ruleset: &Path, library: &Library) -> Self {
        Self::gather([(ruleset, TestFiles::near(ruleset))], IfEmpty::Pass, library)
    }

    /// Reads the tests of the current folder. If it has a `tests` folder, only the replays in that are tests.
    pub fn find_here(library: &Library) -> Self {
        let (here, tests) = (Path::new("."), Path::new(FOLDER));
        if !tests.is_dir() {
            return Self::find(&[here.to_owned()], library);
        }
        Self::gather(
            [(here, TestFiles::under(&[(tests, Place::Inside), (here, Place::Beside)]))],
            IfEmpty::Fault,
            library,
        )
    }

    fn gather<'a>(
        searches: impl IntoIterator<Item = (&'a Path, TestFiles)>,
        if_empty: IfEmpty,
        library: &Library,
    ) -> Self {
        let (mut suite, mut read) = (Self::default(), HashSet::new());
        for (root, search) in searches {
            let files: Vec<_> =
                search.files.par_iter().map(|(path, place)| Self::read(path, *place, library)).collect();
            if if_empty == IfEmpty::Fault && search.faults.is_empty() && !files.iter().any(Self::has_verdicts)
            {
                let fix =
                    "a test file has a `ruleset` and a [[test]] table; `minoforge new test NAME` writes one";
                suite.faults.push(Fault::new(format!("there are no tests in {}", root.display()), fix));
            }
            suite.faults.append(Faults(search.faults));
            for (path, cause) in search.unreadable {
                suite.append(Self::skipping(&path, format!("it cannot be read: {cause}")));
            }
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

    fn append(&mut self, other: Self) {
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
        let source = || library.read(path, path, limits::RULESET_BYTES);
        let holds_tests = || source().is_ok_and(|source| holds_tests(&source));
        match (FileKind::of(path), place) {
            (Some(FileKind::Replay | FileKind::Test), Place::Hidden) => Self::skipping(path, Skipped::HIDDEN),
            (Some(FileKind::Ruleset), Place::Hidden) if holds_tests() => {
                Self::skipping(path, Skipped::HIDDEN)
            }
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
            (None, _) if is_misnamed(path, holds_tests) => Self::skipping(path, Skipped::MISNAMED),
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
