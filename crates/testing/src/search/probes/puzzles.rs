//! Probes of what puzzles are made of: a queue that runs out, goals that one lock meets, and a solution.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minoforge_bot::solver::{Finding, Objective, Puzzle, Watch};
use minoforge_engine::{Loss, Outcome, Setup};
use minoforge_rules::Ruleset;
use minoforge_session::{Rulebook, Scenario};

use super::{Probe, dealing_only, probe};
use crate::search::breakdown::{Breakdown, Played};
use crate::search::observe::play;

/// The most of a ruleset's own pieces that are played to see them run out.
const LONGEST: usize = 40;
/// A puzzle that takes the solver longer goes without the probe of its solution.
const PATIENCE: Duration = Duration::from_secs(10);

/// Where the queue runs out, a way to win with it; or with no goal, a way to a perfect clear.
pub(in crate::search) fn solved(rulebook: &Rulebook) -> Played<Option<Probe>> {
    if !rulebook.rules.is_finite() {
        return Ok(None);
    }
    let puzzle = Puzzle::new(rulebook.clone().into(), Setup::default(), Objective::of(rulebook));
    let finding = puzzle.solve(&Watch::new(&AtomicBool::new(false), Some(PATIENCE)));
    Ok(match finding.map_err(|fault| Breakdown::new(fault, &Scenario::default()))? {
        Finding::Solved(solution) => Some(Probe {
            topic: "solution".to_owned(),
            name: "the puzzle is solved".to_owned(),
            scenario: Scenario { script: solution.script(), ..Scenario::default() },
        }),
        Finding::Unsolvable | Finding::Unknown(_) => None,
    })
}

/// Each side of the end of the queue, with and without hold.
pub(super) fn running_out(rules: &Ruleset) -> Vec<Probe> {
    let Some(own) = &rules.queue.pieces else { return Vec::new() };
    let names = rules.pieces().iter().map(|piece| piece.name.as_str()).cycle();
    let two = dealing_only(rules, &names.take(2).collect::<Vec<_>>().join(" "));
    let aside = format!("left*{} place", rules.grid.width / 2);
    let mut probes = Vec::from(
        [
            ("the queue runs out", format!("{aside} place")),
            ("hold is pressed with nothing to come", format!("{aside} hold")),
            ("hold is pressed before the last piece", format!("hold {aside}")),
        ]
        .map(|(name, inputs)| probe("running out", name, two.clone(), &inputs)),
    );
    let count = own.len() + usize::from(rules.queue.hold && rules.queue.held.is_some());
    if (1..=LONGEST).contains(&count) {
        for (name, count) in
            [("all its pieces are played", count), ("all but the last piece are played", count - 1)]
        {
            let sides = ["left", "right"].map(|side| format!("{side}*{} place ", rules.grid.width / 2));
            let inputs: String = sides.iter().map(String::as_str).cycle().take(count).collect();
            probes.push(probe("running out", name, Setup::default(), &inputs));
        }
    }
    probes
}

/// Where a goal is a sort of clear, those among the probes of clears that are next to each other, and of which one wins.
pub(super) fn goals<'a>(rulebook: &Rulebook, clears: impl Iterator<Item = &'a Probe>) -> Played<Vec<Probe>> {
    let (goal, mut outcomes) = (&rulebook.rules.goal, Vec::new());
    for clear in clears.filter(|_| goal.perfect_clear || goal.clear.is_some()) {
        let end = play(rulebook, &clear.scenario)?;
        // A probe that tops out has not made the clear that it is named for.
        let end = end.filter(|game| {
            game.outcome().and_then(Outcome::loss).is_none_or(|loss| loss == Loss::OutOfPieces)
        });
        outcomes.extend(end.map(|game| (clear, game.outcome() == Some(Outcome::Won))));
    }
    let retitled = |&(clear, wins): &(&Probe, bool)| Probe {
        topic: "goal".to_owned(),
        name: format!("the goal is {}: {}", if wins { "reached" } else { "missed" }, clear.name),
        scenario: clear.scenario.clone(),
    };
    Ok(outcomes.windows(2).filter(|pair| pair[0].1 != pair[1].1).flatten().map(retitled).collect())
}
