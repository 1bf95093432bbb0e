//! Test files: finding them, running them, and reporting on them.

mod bless;
mod case;
mod expect;
mod file;
mod write;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use bless::bless;
pub use case::{Case, Check, Failure};
use minoforge_library::{Library, Rulebook};
use minoforge_rules::{Fault, Faults};
use rayon::prelude::*;
use walkdir::WalkDir;
pub use write::{Scenario, test_text};

use crate::replay;

/// Tests, and whatever was wrong with the files that hold them.
#[derive(Clone, Debug, Default)]
pub struct Suite {
    /// The tests, in the order of their files.
    pub cases: Vec<Case>,
    /// Faults in test files. Each one fails the suite.
    pub faults: Faults,
}

impl Suite {
    /// Reads the test files and replays at or under these paths. Other TOML files in a folder are passed over.
    pub fn find(paths: &[PathBuf], library: &Library) -> Self {
        let mut suite = Self::default();
        for path in paths {
            let wanted = |entry: &walkdir::DirEntry| {
                let name = entry.file_name().to_string_lossy();
                entry.depth() == 0 || !(name.starts_with('.') || name == "target")
            };
            let read = |entry: Result<walkdir::DirEntry, walkdir::Error>| match entry {
                Ok(entry) => Self::read(entry.path(), entry.depth() == 0, library),
                Err(error) => {
                    Self { faults: Fault::new(error.to_string(), "check the path").into(), ..Self::default() }
                }
            };
            let entries: Vec<_> =
                WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(wanted).collect();
            let before = suite.cases.len() + suite.faults.0.len();
            for file in entries.into_par_iter().map(read).collect::<Vec<_>>() {
                suite.cases.extend(file.cases);
                suite.faults.append(file.faults);
            }
            if suite.cases.len() + suite.faults.0.len() == before {
                let fix =
                    "a test file has a `ruleset` and a [[test]] table; `minoforge new test NAME` writes one";
                suite.faults.push(Fault::new(format!("there are no tests in {}", path.display()), fix));
            }
        }
        suite
    }

    fn read(path: &Path, named: bool, library: &Library) -> Self {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let read = match ending.as_str() {
            _ if path.is_dir() => Ok(Self::default()),
            replay::ENDING => {
                Case::of_replay(path, library).map(|case| Self { cases: vec![case], ..Self::default() })
            }
            _ if ending == "toml" || named => library
                .read(path, path, minoforge_rules::limits::RULESET_BYTES)
                .map(|source| Self::parse(&source)),
            _ => Ok(Self::default()),
        };
        read.unwrap_or_else(|fault| Self { faults: fault.into(), ..Self::default() })
    }

    /// Loads the rules of every test, each distinct set once.
    pub fn rulebooks(&self, library: &Library) -> Vec<Result<Arc<Rulebook>, Faults>> {
        let keys: Vec<_> = self.cases.iter().map(Case::launch_key).collect();
        let distinct: HashMap<_, _> = keys.iter().zip(&self.cases).rev().collect();
        let loaded: HashMap<_, _> =
            distinct.into_par_iter().map(|(key, case)| (key, library.load(&case.launch))).collect();
        keys.iter().map(|key| loaded[key].clone()).collect()
    }

    /// Runs every test, on all cores.
    pub fn run(&self, library: &Library) -> Vec<Result<(), Failure>> {
        self.cases
            .par_iter()
            .zip(self.rulebooks(library))
            .map(|(case, rulebook)| case.judge(rulebook))
            .collect()
    }
}
