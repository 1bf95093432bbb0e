//! Probes on each side of where a level or a grade begins.

use minoforge_engine::Setup;
use minoforge_rules::Ruleset;
use minoforge_rules::settings::LevelsBy;

use super::matches::heap;
use super::{Probe, at_level, probe, single};

pub(super) fn all(rules: &Ruleset) -> Vec<Probe> {
    let (levels, mut probes) = (&rules.levels, Vec::new());
    let single = single(rules);
    let listed = levels.thresholds.as_ref().map_or(0, |curve| curve.formulas().len() as i32).clamp(3, 100);
    let reached = (rules.start_level()..).take(listed as usize).chain([rules.last_level() - 1]);
    for (level, threshold) in
        reached.filter_map(|level| Some((level, rules.threshold(level, rules.start_level())?)))
    {
        for (amount, title) in [
            (threshold, format!("level {} begins", level + 1)),
            (threshold - 1, format!("level {level} still holds")),
        ] {
            probes.extend(reaching(rules, amount, &title));
        }
    }
    let highest = rules.scoring.max.unwrap_or(1 << 40);
    let pieces = if levels.by == LevelsBy::Pieces { 1 << 20 } else { 0 };
    probes.push(probe(
        "level",
        "the level at a very high score",
        Setup { score: highest, lines: 2000, pieces, ..single.clone() },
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

/// A game that has just made this much of the progress that levels go by.
fn reaching(rules: &Ruleset, amount: i64, title: &str) -> Option<Probe> {
    let (plain, before) = (Setup::default(), (amount - 1).max(0));
    let (when, setup, inputs) = match rules.levels.by {
        LevelsBy::Score => (format!("at {amount} points"), Setup { score: amount, ..plain }, ""),
        LevelsBy::Lines => (format!("at line {amount}"), Setup { lines: amount, ..plain }, ""),
        LevelsBy::Time => (format!("on frame {amount}"), Setup { frame: before, ..plain }, "wait:1"),
        LevelsBy::Pieces => (format!("after {amount} pieces"), Setup { pieces: before, ..plain }, "place"),
        // No setup gives a count of cells, and a heap need not clear whole.
        LevelsBy::Cells => {
            return Some(probe(
                "level",
                format!("the level after a heap of {amount} cells"),
                heap(rules, amount)?,
                "place",
            ));
        }
        LevelsBy::Counter => return None,
    };
    (amount > 0 || inputs.is_empty()).then(|| probe("level", format!("{title} {when}"), setup, inputs))
}
