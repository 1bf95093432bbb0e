//! Probes of how a game begins and ends: the deal, the first field, goals and top-outs.

use std::sync::Arc;

use minoforge_engine::{Game, Placement, Setup};
use minoforge_rules::{Fact, Picture, Point, Ruleset, limits};
use minoforge_session::Rulebook;

use super::scene::Scene;
use super::{Probe, board, dealing, fills, placing, probe, single, spread, starting, states};
use crate::search::breakdown::Played;
use crate::search::observe::play;

pub(super) fn all(rulebook: &Rulebook, seed: u64) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let mut probes =
        [goals(rulebook), top_outs(rulebook)?, losing_places(rules), first_fields(rules)].concat();
    let first = &rules.pieces()[0].name;
    for (title, inputs) in [
        ("hold takes the next piece", "hold"),
        ("hold works once a piece", "hold hold"),
        ("hold swaps", "hold place hold"),
    ] {
        probes.push(probe("hold", title, dealing(rules, first), inputs));
    }
    probes.push(probe("grid", "the first piece stops at the right wall", dealing(rules, first), "right*130"));
    probes.push(probe("grid", "the first piece shifts and locks", dealing(rules, first), "left place"));
    for seed in (0..100).map(|step| seed * 100 + step) {
        let setup = Setup { seed, ..Setup::default() };
        probes.push(probe("deal", format!("how seed {seed} begins"), setup.clone(), ""));
        probes.push(probe("deal", format!("what seed {seed} deals"), setup, &spread(rules)));
    }
    Ok(probes)
}

/// The random field of each level that a game might begin on. An option may offer levels that play never rises to.
fn first_fields(rules: &Arc<Ruleset>) -> Vec<Probe> {
    let (fill, first) = (&rules.fill, rules.levels.first);
    let varies =
        [&fill.count, &fill.rows].map(|curve| curve.reads(Fact::Level) || curve.reads(Fact::StartLevel));
    let steps = [&fill.count, &fill.rows].into_iter().flat_map(|curve| curve.starts(first)).take(100);
    let levels = (first..first + if varies.contains(&true) { 32 } else { 0 }).chain(steps);
    let mut levels: Vec<_> =
        levels.filter(|&level| level <= rules.levels.max.unwrap_or(limits::LEVEL)).collect();
    levels.sort_unstable();
    levels.dedup();
    let at = |level| Setup { level: Some(level), ..Setup::default() };
    // A field that cannot be filled is no failure of rules that never reach its level.
    levels.retain(|&level| {
        fills(rules, level)
            && (level <= rules.last_level() || Game::new(rules.clone(), &at(level), Vec::new()).is_ok())
    });
    levels
        .into_iter()
        .map(|level| probe("fill", format!("the field of level {level}"), at(level), ""))
        .collect()
}

/// A tower up to each place that loses the game, and up to those next to it.
fn losing_places(rules: &Ruleset) -> Vec<Probe> {
    let near = |at: &Point| [(0, 0), (0, -1), (0, 1), (-1, 0), (1, 0)].map(|(x, y)| *at + Point { x, y });
    let tower = |at: Point| {
        let scene = Scene::default().and(at, Picture::GREY).propped();
        placing(rules, "losing place", format!("a tower up to ({}, {})", at.x, at.y), &scene)
    };
    rules.top_out.cells.iter().take(64).flat_map(near).filter(|at| at.y >= 0).filter_map(tower).collect()
}

fn goals(rulebook: &Rulebook) -> Vec<Probe> {
    let (rules, mut probes) = (&rulebook.rules, Vec::new());
    let (goal, single) = (&rules.goal, single(rules));
    let frames = goal
        .time
        .as_ref()
        .and_then(|time| time.value(&|fact| rules.fact(fact, 0, 0)))
        .map(|frames| frames.ceil())
        .filter(|frames| *frames > 1);
    for (short, title) in [(0, "reaching the goal"), (1, "one short of the goal")] {
        let mut add = |what: &str, setup, inputs: &str| {
            probes.push(probe("goal", format!("{title} of {what}"), setup, inputs))
        };
        if let Some(lines) = goal.lines {
            add("lines", Setup { lines: lines - 1 - short, ..single.clone() }, "place");
        }
        if let Some(score) = goal.score {
            add("points", Setup { score: score - short, ..Setup::default() }, "place");
        }
        if let Some(pieces) = goal.pieces {
            add("pieces", Setup { pieces: pieces - 1 - short, ..Setup::default() }, "place");
        }
        if let Some(level) = goal.level {
            add("level", Setup { level: Some(level - short as i32), ..Setup::default() }, "place");
        }
        if let Some(frames) = frames {
            add("time", Setup { frame: frames - 1 - short, ..Setup::default() }, "wait:1");
        }
    }
    probes
}

fn top_outs(rulebook: &Rulebook) -> Played<Vec<Probe>> {
    let (rules, mut probes) = (&rulebook.rules, Vec::new());
    let first = &rules.pieces()[0].name;
    let piled = |count: i64| {
        probe(
            "top-out",
            format!("{count} of {first} piled in the middle"),
            dealing(rules, &vec![first.as_str(); count as usize + 1].join(" ")),
            &format!("place*{count}"),
        )
    };
    if let Some(count) =
        play(rulebook, &piled(i64::from(rules.grid.rows()) + 2).scenario)?.map(|game| game.pieces())
    {
        probes.extend((count - 1..=count + 1).filter(|count| (1..=45).contains(count)).map(piled));
    }
    let Some(tall) =
        states(rules).into_iter().max_by_key(|at| (at.shape(rules).height(), -at.shape(rules).width()))
    else {
        return Ok(probes);
    };
    let (height, shape) = (rules.grid.height, tall.shape(rules));
    let near = |row: i32| [row - 1, row, row + 1];
    let line = height - rules.top_out.margin;
    let rows: std::collections::BTreeSet<_> =
        [line - shape.height(), line, rules.grid.rows() - shape.height()]
            .into_iter()
            .flat_map(near)
            .collect();
    for y in rows.into_iter().filter(|&y| y > 0) {
        let ledge = board(rules, y, |x, row| row == y - 1 && x < shape.width());
        probes.push(probe(
            "top-out",
            format!("a piece locks from row {y} up"),
            starting(rules, Placement { y, ..tall }, ledge),
            "place",
        ));
    }
    let spawn = Placement::spawn(rules, Default::default());
    let blocked = Setup {
        board: board(rules, spawn.y + 1, |x, y| spawn.cells(rules).next() == Some(Point { x, y })),
        ..dealing(rules, first)
    };
    probes.push(probe("top-out", "a piece enters on top of a cell", blocked, ""));
    Ok(probes)
}
