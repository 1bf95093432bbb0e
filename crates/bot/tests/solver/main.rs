//! The solver, against a plain search and against puzzles whose answers are known.

#![expect(clippy::unwrap_used, reason = "tests fail by panicking")]

mod honesty;
mod patterns;
mod plain;
mod properties;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minoforge_bot::solver::{Finding, Objective, Puzzle, Solution, Watch};
use minoforge_engine::Setup;
use minoforge_fixtures::played;
use minoforge_session::Rulebook;

fn unlimited() -> Watch<'static> {
    static NEVER: AtomicBool = AtomicBool::new(false);
    // Only so that a test that has gone wrong ends.
    Watch::new(&NEVER, Some(Duration::from_secs(300)))
}

/// Any solution has been played as a script, and has won.
fn solve(rulebook: &Arc<Rulebook>) -> Finding {
    let finding =
        Puzzle::new(rulebook.clone(), Setup::default(), Objective::Win).solve(&unlimited()).unwrap();
    if let Finding::Solved(solution) = &finding {
        let inputs = solution.script().to_string();
        assert_eq!(played(rulebook.clone(), Setup::default(), &inputs).game().status(), "won", "{inputs}");
    }
    finding
}

fn solution(rulebook: &Arc<Rulebook>) -> Solution {
    match solve(rulebook) {
        Finding::Solved(solution) => solution,
        other => panic!("{other:?}"),
    }
}
