//! Probes of clears and their points.

use std::collections::BTreeSet;

use minoforge_engine::{Placement, Random, Setup, Spin};
use minoforge_rules::settings::{ClearBy, SpinRule};
use minoforge_rules::{Point, Ruleset, Turn};
use minoforge_session::{Rulebook, Scenario};

use super::turns::centred;
use super::{Probe, at_level, board, dealing, levels_of, matches, probe, starting, states};
use crate::search::breakdown::Played;
use crate::search::observe::play;

pub(super) fn all(rulebook: &Rulebook, seed: u64) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let mut plain = if rules.clear.by == ClearBy::Rows { rows(rulebook)? } else { matches::all(rulebook)? };
    plain.extend(spins(rulebook, seed)?);
    let mut probes = plain.clone();
    for level in levels_of(rules, [&rules.scoring.multiplier]).into_iter().skip(1).take(12) {
        probes.extend(
            plain.iter().filter(|probe| level == rules.levels.first + 1 || probe.topic == "clear").map(
                |plain| {
                    let (setup, suffix) = at_level(rules, level, &plain.scenario.setup);
                    probe(
                        &plain.topic,
                        format!("{}{suffix}", plain.name),
                        setup,
                        &plain.scenario.script.to_string(),
                    )
                },
            ),
        );
    }
    Ok(probes)
}

fn rows(rulebook: &Rulebook) -> Played<Vec<Probe>> {
    let (rules, mut probes) = (&rulebook.rules, Vec::new());
    for lines in 1..=rules.most_lines() {
        for (topic, perfect) in [("clear", false), ("perfect clear", true)] {
            let setup = clearing(rules, lines, perfect);
            probes.extend(setup.map(|setup| probe(topic, format!("a {lines}-line {topic}"), setup, "place")));
        }
    }
    probes.extend(runs(rulebook)?);
    probes.extend(
        [(1, true), (12, false)].into_iter().filter_map(|(most, perfect)| broken_run(rules, most, perfect)),
    );
    Ok(probes)
}

/// A game in which `place` clears this many lines, and leaves the field empty if `perfect`.
pub(super) fn clearing(rules: &Ruleset, lines: i32, perfect: bool) -> Option<Setup> {
    let suits = |at: &Placement| {
        let shape = at.shape(rules);
        shape.width() <= rules.grid.width
            && if perfect { shape.height() == lines } else { shape.height() >= lines }
    };
    let at = states(rules)
        .into_iter()
        .filter(suits)
        .min_by_key(|at| (at.shape(rules).height(), -at.shape(rules).width()))?;
    let spare = (!perfect).then_some((rules.grid.width - 1, lines));
    let filled = |x, y| !at.shape(rules).has(x, y) && (y < lines || spare == Some((x, y)));
    Some(starting(rules, at, board(rules, lines + 1, filled)))
}

/// Clears one after another, by dropping a rectangular piece into a well.
fn runs(rulebook: &Rulebook) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let mut heights = BTreeSet::new();
    let mut probes = Vec::new();
    for (name, turns) in
        rules.pieces().iter().flat_map(|piece| ["", "down*2 cw"].map(|turns| (&piece.name, turns)))
    {
        let Some(at) = play(rulebook, &probe("", "", dealing(rules, name), turns).scenario)?
            .and_then(|game| game.piece())
        else {
            continue;
        };
        let shape = at.shape(rules);
        if shape.cells().count() as i32 != shape.width() * shape.height() || !heights.insert(shape.height()) {
            continue;
        }
        // As many as leave the piece room to enter and turn, for what only a long run pays.
        let most = Some(((at.y - 3) / shape.height()).min(40)).filter(|&most| most > 3);
        for (clears, perfect) in [(2, false), (3, false), (2, true)].into_iter().chain(most.zip(Some(false)))
        {
            let rows = shape.height() * clears;
            let filled =
                |x, y| !(at.x..at.x + shape.width()).contains(&x) && (y < rows || (!perfect && x == 0));
            let setup = Setup {
                board: board(rules, rows + 1, filled),
                ..dealing(rules, &vec![name.as_str(); clears as usize].join(" "))
            };
            let title = format!(
                "{}-line clears, {clears} in a row{}",
                shape.height(),
                if perfect { ", the last perfect" } else { "" }
            );
            probes.push(probe("combo", title, setup, &format!("{turns} place ").repeat(clears as usize)));
        }
    }
    Ok(probes)
}

/// Large clears in a row, as many as the field has room for up to `most`, and then a small one.
fn broken_run(rules: &Ruleset, most: i32, perfect: bool) -> Option<Probe> {
    let is_block = |at: &Placement| {
        let shape = at.shape(rules);
        shape.cells().count() as i32 == shape.width() * shape.height() && shape.width() < rules.grid.width
    };
    let blocks: Vec<_> = states(rules).into_iter().filter(is_block).collect();
    let height = |at: &&Placement| at.shape(rules).height();
    let (tall, flat) = (blocks.iter().max_by_key(height)?, blocks.iter().min_by_key(height)?);
    if height(&tall) == height(&flat) {
        return None;
    }
    let entry = Placement::spawn(rules, tall.piece);
    let (clears, x) =
        ((entry.y / height(&tall)).min(most), entry.x.min(rules.grid.width - flat.shape(rules).width()));
    let (run, rows) = (clears * height(&tall), clears * height(&tall) + height(&flat));
    let is_open = |at: &Placement, column| (x..x + at.shape(rules).width()).contains(&column);
    let filled = |column, y| {
        if y == rows { column == 0 && !perfect } else { !is_open(if y < run { tall } else { flat }, column) }
    };
    let name = |at: &Placement| format!("{} ", rules.piece(at.piece).name);
    let setup = Setup {
        board: board(rules, rows + 1, filled),
        ..dealing(rules, &(name(tall).repeat(clears as usize) + &name(flat)))
    };
    let inputs = format!("drop:{},{x}*{clears} drop:{},{x}", tall.state, flat.state);
    let last = if perfect { "a small perfect clear" } else { "a small one" };
    Some(probe("combo", format!("large clears, {clears} in a row, and then {last}"), setup, &inputs))
}

/// Turns into random pockets, keeping one for each sort of outcome.
fn spins(rulebook: &Rulebook, seed: u64) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let mut candidates = states(rules);
    if rules.pieces().iter().any(|piece| piece.spin != SpinRule::Never) {
        candidates.retain(|at| rules.piece(at.piece).spin != SpinRule::Never);
    }
    let (mut random, mut seen, mut probes) = (Random::new(seed, "pockets"), BTreeSet::new(), Vec::new());
    for _ in 0..if rulebook.mods.is_empty() { 6000 } else { 300 } {
        let Some((from, turn, setup)) = pocket(rules, &candidates, &mut random) else { continue };
        let mut found = probe("spin", "", setup, &format!("{} place", turn.name()));
        let Some(clear) = play(rulebook, &found.scenario)?.map(|game| *game.last_clear()) else { continue };
        // A spin that is full only by its kick is a sort of its own.
        let unplayed = Scenario { setup: found.scenario.setup.clone(), ..Scenario::default() };
        let by_kick = play(rulebook, &unplayed)?.is_some_and(|start| {
            clear.spin == Spin::Full && clear.piece.spin(rules, start.board(), turn, 0) == Spin::Mini
        });
        if seen.insert((clear.spin.name(), clear.lines, by_kick, from.piece)) && probes.len() < 60 {
            let sort = if clear.spin == Spin::None {
                "no spin".to_owned()
            } else {
                format!("a {} spin", clear.spin.name())
            };
            found.name = format!(
                "{} turned into a {}-line clear is {sort}",
                rules.piece(from.piece).name,
                clear.lines
            );
            probes.push(found);
        }
    }
    probes.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(probes)
}

fn pocket(
    rules: &Ruleset,
    candidates: &[Placement],
    random: &mut Random,
) -> Option<(Placement, Turn, Setup)> {
    let (at, turn) = (centred(rules, *random.pick(candidates)?, 0), *random.pick(&Turn::ALL)?);
    let (plain, kicks) = at.turned(rules, turn)?;
    let by = random.pick(kicks)?.by;
    let lift = 1 - plain.moved(by.x, by.y).y.min(0);
    let (from, to) = (at.moved(0, lift), plain.moved(by.x, by.y + lift));
    let rows = (from.y + from.shape(rules).height()).max(to.y + to.shape(rules).height());
    let mut open: Vec<_> = from.cells(rules).chain(to.cells(rules)).collect();
    open.extend((0..rows).filter(|&y| y < to.y || random.below(3) == 0).map(|y| Point::new(0, y)));
    let Point { x, y } = to.pivot(rules);
    open.extend(
        [(-1, -1), (-1, 1), (1, -1), (1, 1)]
            .into_iter()
            .filter(|_| random.below(5) == 0)
            .map(|(dx, dy)| Point::new(x + dx, y + dy)),
    );
    Some((from, turn, starting(rules, from, board(rules, rows, |x, y| !open.contains(&Point { x, y })))))
}
