//! Checking that a ruleset's puzzles can be solved.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minoforge_bot::solver::{Finding, Objective, Puzzle, Watch};
use minoforge_engine::Setup;
use minoforge_library::{Launch, Library};
use minoforge_rules::{Fault, Faults, Stage};

use crate::commands::solve::why;

/// Searches each stage, or the one that is picked; without stages, the game itself if its pieces run out. Gives a note
/// for each that is left in doubt, and the faults.
pub(super) fn prove(launch: &Launch, library: &Library, limit: Duration) -> Result<(Faults, Faults), Faults> {
    let draft = library.draft(launch)?;
    let is_picked = launch.picks_stage();
    let stages = draft
        .stages
        .iter()
        .filter(|stage| !is_picked || draft.stage().is_some_and(|(_, it)| it.name == stage.name));
    let mut puzzles: Vec<_> = stages
        .map(|stage| {
            (
                format!("the stage `{}`", stage.name),
                launch.with_option(Stage::OPTION, &stage.name),
                &stage.origin,
            )
        })
        .collect();
    if let Some(queue) =
        draft.root.at(&["queue", "pieces"]).filter(|queue| !queue.is_false() && draft.stages.is_empty())
    {
        puzzles.push(("this puzzle".to_owned(), launch.clone(), &queue.origin));
    }
    let (mut notes, mut faults) = (Faults::default(), Faults::default());
    for (name, launch, origin) in puzzles {
        let rulebook = library.load(&launch)?;
        if !rulebook.can_be_won() {
            if !draft.stages.is_empty() {
                let fix = "give it one, such as `goal.perfect_clear = true`";
                faults
                    .push(Fault::new(format!("{name} has no goal, so it can never be won"), fix).at(origin));
            }
            continue;
        }
        let luck = if Puzzle::begins_by_chance(&rulebook) {
            " with seed 0, though other seeds deal otherwise"
        } else {
            ""
        };
        let puzzle = Puzzle::new(rulebook, Setup::default(), Objective::Win);
        let mut note = |message: String| notes.push(Fault::new(message, "").at(origin));
        match puzzle.solve(&Watch::new(&AtomicBool::new(false), Some(limit))) {
            Ok(Finding::Solved(solution)) if solution.outruns_gravity => {
                note(format!("{name} was solved only by moves that a player could not make in time."));
            }
            Ok(Finding::Solved(_)) => {}
            Ok(Finding::Unknown(doubt)) => {
                note(format!("whether {name} can be solved is unknown: {}.", why(doubt)))
            }
            Ok(Finding::Unsolvable) => {
                let fix = "change its board, pieces or goal; or undo the change to the rules that broke it";
                faults.push(Fault::new(format!("{name} has no solution{luck}"), fix).at(origin));
            }
            Err(fault) => {
                faults.push(Fault { message: format!("{} (in solving {name})", fault.message), ..fault })
            }
        }
    }
    Ok((notes, faults))
}
