//! What `solve` prints.

use std::io;
use std::time::Duration;

use minoforge_bot::solver::{Census, Doubt, Finding, Pattern};
use minoforge_rules::{Ruleset, printable};
use serde_json::json;

use crate::Out;
use crate::commands::phrases::counted;

/// The unsolvable queues that `--json` lists. The text lists them all.
const LISTED: usize = 100_000;

pub fn why(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Stopped => "the search was interrupted",
        Doubt::OutOfTime => "the search ran out of time; --seconds gives it more",
        Doubt::TimeMatters => {
            "no moves that take no time win, but in this game waiting, dropping or holding a button down might"
        }
        Doubt::TooManyWays => "the game has too many ways to go for all to be kept in memory",
    }
}

pub(super) fn finding(
    finding: &Finding,
    fumen: Option<String>,
    time: Duration,
    is_json: bool,
    out: Out<'_>,
) -> io::Result<()> {
    let seconds = time.as_secs_f64();
    if is_json {
        let mut all = match finding {
            Finding::Solved(solution) => json!({
                "queues": 1,
                "solvable": 1,
                "inputs": solution.script().to_string(),
                "pieces": solution.steps.len(),
                "shortest": solution.is_shortest,
                "outruns_gravity": solution.outruns_gravity,
            }),
            Finding::Unsolvable => json!({ "queues": 1, "solvable": 0 }),
            &Finding::Unknown(doubt) => {
                json!({ "queues": 1, "solvable": null, "unknown": 1, "why": <&str>::from(doubt) })
            }
        };
        all["seconds"] = seconds.into();
        if let Some(fumen) = fumen {
            all["fumen"] = fumen.into();
        }
        return writeln!(out, "{all}");
    }
    let solution = match finding {
        Finding::Solved(solution) => solution,
        Finding::Unsolvable => return writeln!(out, "No solution."),
        &Finding::Unknown(doubt) => return writeln!(out, "Unknown: {}.", why(doubt)),
    };
    let least = if solution.is_shortest { "" } else { ", or perhaps fewer" };
    writeln!(out, "Solvable in {}{least}.", counted(solution.steps.len(), "piece"))?;
    if solution.outruns_gravity {
        writeln!(
            out,
            "These moves take no time. A player could not make them all, and no way that one could was found."
        )?;
    }
    writeln!(out, "{}", solution.script())?;
    fumen.map_or(Ok(()), |fumen| writeln!(out, "{fumen}"))
}

pub(super) fn census(
    census: &Census,
    pattern: &Pattern,
    rules: &Ruleset,
    time: Duration,
    is_json: bool,
    out: Out<'_>,
) -> io::Result<()> {
    let (queues, solvable, unknown) = (pattern.queues(), census.solvable(), census.unknown());
    let unsolvable = census.unsolvable().map(|number| pattern.queue(number, rules).to_string());
    let failures = queues - solvable - unknown.map_or(0, |unknown| unknown.0);
    if is_json {
        let mut all = json!({
            "queues": queues,
            "solvable": unknown.is_none().then_some(solvable),
            "seconds": time.as_secs_f64(),
            "unsolvable": unsolvable.take(LISTED).collect::<Vec<_>>(),
        });
        if failures > LISTED as u64 {
            all["unsolvable_omitted"] = (failures - LISTED as u64).into();
        }
        if let Some((count, doubt)) = unknown {
            (all["solved"], all["unknown"], all["why"]) =
                (solvable.into(), count.into(), <&str>::from(doubt).into());
        }
        return writeln!(out, "{all}");
    }
    // The count comes last, where a long list does not push it off the screen.
    if failures > 0 {
        writeln!(out, "No solution for:")?;
    }
    for queue in unsolvable {
        if crate::commands::batch::is_stopped() {
            writeln!(out, "  and more")?;
            break;
        }
        writeln!(out, "  {}", printable(&queue))?;
    }
    match unknown {
        // Rounded down, so that a failure never shows as 100%.
        None => writeln!(
            out,
            "{solvable} of {queues} queues are solvable ({:.2}%).",
            (10_000 * solvable / queues) as f64 / 100.0
        ),
        Some((count, doubt)) => writeln!(
            out,
            "Of {queues} queues, {solvable} are solvable, {failures} are not, and {count} are unknown: {}.",
            why(doubt)
        ),
    }
}
