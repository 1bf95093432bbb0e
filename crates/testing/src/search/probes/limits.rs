//! Probes on each side of a threshold: levels, grades, goals and top-outs; and of dealing.

use minoforge_engine::{Placement, Setup};
use minoforge_rules::Point;
use minoforge_rules::settings::LevelsBy;
use minoforge_session::Rulebook;

use super::clears::clearing;
use super::{Probe, at_level, board, dealing, probe, starting, states};
use crate::search::breakdown::Played;
use crate::search::observe::play;

/// Longer than this, a wait or a run of pieces is too slow to try for every mutant.
const FRAMES: i64 = 60_000;
const PIECES: i64 = 200;
const IDLE_FRAMES: i64 = 12_000;

pub(super) fn all(rulebook: &Rulebook, seed: u64) -> Played<Vec<Probe>> {
    let mut probes = [levels(rulebook), goals(rulebook), top_outs(rulebook)?].concat();
    let rules = &rulebook.rules;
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
    let spread = format!("left*{0} place right*{0} place place ", rules.grid.width / 2).repeat(4);
    for seed in (0..100).map(|step| seed * 100 + step) {
        probes.push(probe("deal", format!("how seed {seed} begins"), Setup { seed, ..Setup::default() }, ""));
        probes.push(probe(
            "deal",
            format!("what seed {seed} deals"),
            Setup { seed, ..Setup::default() },
            &spread,
        ));
    }
    if !rulebook.mods.is_empty() {
        // A mod may keep a clock or a count of its own.
        probes.push(probe("mod", "a game left alone", Setup::default(), &format!("wait:{IDLE_FRAMES}")));
        probes.push(probe("mod", "a game played to the top", Setup::default(), &spread.repeat(8)));
    }
    Ok(probes)
}

fn levels(rulebook: &Rulebook) -> Vec<Probe> {
    let rules = &rulebook.rules;
    let (levels, mut probes) = (&rules.levels, Vec::new());
    let single = clearing(rules, 1, false).unwrap_or_default();
    let listed = levels.thresholds.as_ref().map_or(0, |curve| curve.formulas().len() as i32).clamp(3, 100);
    let reached = (rules.start_level()..).take(listed as usize).chain([rules.last_level() - 1]);
    for (level, threshold) in
        reached.filter_map(|level| Some((level, rules.threshold(level, rules.start_level())?)))
    {
        for (amount, title) in [
            (threshold, format!("level {} begins", level + 1)),
            (threshold - 1, format!("level {level} still holds")),
        ] {
            probes.push(match levels.by {
                LevelsBy::Score => probe(
                    "level",
                    format!("{title} at {amount} points"),
                    Setup { score: amount, ..Setup::default() },
                    "",
                ),
                LevelsBy::Lines => probe(
                    "level",
                    format!("{title} at line {amount}"),
                    Setup { lines: amount, ..Setup::default() },
                    "",
                ),
                LevelsBy::Time if amount > FRAMES => probe(
                    "level",
                    format!("the level on frame {FRAMES}"),
                    Setup::default(),
                    &format!("wait:{FRAMES}"),
                ),
                LevelsBy::Pieces | LevelsBy::Counter if amount > PIECES => probe(
                    "level",
                    format!("the level after {PIECES} pieces"),
                    Setup::default(),
                    &format!("place*{PIECES}"),
                ),
                LevelsBy::Time => probe(
                    "level",
                    format!("{title} on frame {amount}"),
                    Setup::default(),
                    &format!("wait:{}", amount.max(0)),
                ),
                _ => probe(
                    "level",
                    format!("{title} after {amount} pieces"),
                    Setup::default(),
                    &format!("place*{}", amount.max(0)),
                ),
            });
        }
    }
    let highest = rules.scoring.max.unwrap_or(1 << 40);
    probes.push(probe(
        "level",
        "the level at a very high score",
        Setup { score: highest, lines: 2000, ..single.clone() },
        "place",
    ));
    for level in [9, 10, 14, 15, 16, 19, 25]
        .into_iter()
        .filter(|level| levels.by == LevelsBy::Lines && (levels.first..rules.last_level()).contains(level))
    {
        let threshold = rules.threshold(level, level).unwrap_or(0);
        for lines in [threshold - 1, threshold - 2, threshold + 9].into_iter().filter(|&lines| lines >= 0) {
            let setup = Setup { lines, level: Some(level), ..single.clone() };
            probes.push(probe(
                "level",
                format!("line {} of a game begun at level {level}", lines + 1),
                setup,
                "place",
            ));
        }
    }
    for level in levels
        .stops
        .iter()
        .flat_map(|&stop| [stop - 1, stop])
        .chain([rules.last_level() - 1])
        .filter(|_| levels.by == LevelsBy::Counter)
    {
        probes.push(probe(
            "level",
            format!("a piece at level {level}"),
            at_level(rules, level, &Setup::default()).0,
            "place",
        ));
        probes.push(probe(
            "level",
            format!("a clear at level {level}"),
            at_level(rules, level, &single).0,
            "place",
        ));
    }
    for score in levels.grades.values().flat_map(|&score| [score, score - 1]) {
        probes.push(probe(
            "grade",
            format!("the grade at {score} points"),
            Setup { score, ..Setup::default() },
            "",
        ));
    }
    probes
}

fn goals(rulebook: &Rulebook) -> Vec<Probe> {
    let (rules, mut probes) = (&rulebook.rules, Vec::new());
    let (goal, single) = (&rules.goal, clearing(rules, 1, false).unwrap_or_default());
    let frames = goal
        .time
        .as_ref()
        .and_then(|time| time.value(&|fact| rules.fact(fact, 0, 0)))
        .map(|frames| frames.ceil())
        .filter(|frames| (1..=FRAMES).contains(frames));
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
        if let Some(pieces) = goal.pieces.filter(|&pieces| pieces <= PIECES) {
            add("pieces", Setup::default(), &format!("place*{}", pieces - short));
        }
        if let Some(level) = goal.level {
            add("level", Setup { level: Some(level - short as i32), ..Setup::default() }, "place");
        }
        if let Some(frames) = frames {
            add("time", Setup::default(), &format!("wait:{}", frames - short));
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
