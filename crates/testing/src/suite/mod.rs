//! Test files: finding them, running them, and reporting on them.

mod bless;
mod case;
mod claim;
mod command;
mod comparison;
mod expect;
mod file;
mod find;
mod rejection;
mod revise;
mod tally;
mod write;

use std::collections::HashMap;
use std::sync::Arc;

pub use bless::{Rewrite, bless};
pub use case::{Case, Check, Failure, Miss};
pub(crate) use command::run_command;
pub use comparison::{Comparison, Scene, When};
pub use expect::States;
pub use find::Skipped;
use minoforge_library::Library;
use minoforge_rules::Faults;
use minoforge_session::Rulebook;
use rayon::prelude::*;
pub(crate) use write::{expected_value, test_table};
pub use write::{launch_lines, test_text};

/// Tests, and whatever was wrong with the files that hold them.
#[derive(Clone, Debug, Default)]
pub struct Suite {
    /// The tests, in the order of their files.
    pub cases: Vec<Case>,
    /// Faults in test files. Each one fails the suite.
    pub faults: Faults,
    /// Test files that were found but not run.
    pub skipped: Vec<Skipped>,
}

impl Suite {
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
