//! Short games built from a ruleset's own tables, each aimed at one of its rules.

mod chains;
mod clears;
mod colors;
mod kinds;
mod levels;
mod limits;
mod matches;
mod mods;
mod puzzles;
mod scene;
mod timing;
mod turns;
mod versus;

pub(super) use colors::colors;
use minoforge_engine::{Layout, Placement, Setup, Start};
use minoforge_rules::settings::ClearBy;
use minoforge_rules::{Curve, Picture, Ruleset};
use minoforge_session::{Rulebook, Scenario, Script};
pub(super) use mods::buttons;
pub(super) use puzzles::solved;
pub(super) use turns::kicks;
pub(super) use versus::receives;

use self::colors::{in_turn, painted, written};
use self::scene::Scene;
use super::Probe;
use super::breakdown::Played;
use super::observe::play;

/// Every probe, the plainest first.
pub(super) fn all(rulebook: &Rulebook, seed: u64) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let mut probes = turns::open(rules);
    probes.extend(puzzles::running_out(rules));
    probes.extend(kicks(rules, None));
    let (clears, chains) = (clears::all(rulebook, seed)?, chains::all(rulebook, seed)?);
    probes.extend(puzzles::goals(rulebook, clears.iter().chain(&chains))?);
    probes.extend(clears);
    probes.extend(turns::second_presses(rules));
    probes.extend(chains.iter().cloned());
    let kinds = kinds::all(rules);
    let clear = clearing(rulebook, &kinds)?;
    probes.extend(kinds);
    probes.extend(matches::at_the_top(rules));
    probes.extend(levels::all(rules));
    probes.extend(limits::all(rulebook, seed)?);
    probes.extend(timing::all(rulebook, clear, chains.first())?);
    probes.extend(mods::all(rulebook));
    probes.extend(versus::all(rulebook, &probes)?);
    // Last, since a failure that a plainer probe meets is better told.
    probes.extend(solved(rulebook)?);
    Ok(probes)
}

fn probe(topic: impl Into<String>, name: impl Into<String>, setup: Setup, inputs: &str) -> Probe {
    Probe {
        topic: topic.into(),
        name: name.into(),
        scenario: Scenario { setup, script: inputs.parse::<Script>().unwrap_or_default() },
    }
}

/// A lock that makes this scene, if the field has room for it.
fn placing(
    rules: &Ruleset,
    topic: impl Into<String>,
    name: impl Into<String>,
    scene: &Scene,
) -> Option<Probe> {
    Some(probe(topic, name, scene.setup(rules)?, "place"))
}

/// A game in which `place` clears one row or match.
fn single(rules: &Ruleset) -> Setup {
    match rules.clear.by {
        ClearBy::Rows => clears::clearing(rules, 1, false),
        _ => matches::single(rules).setup(rules),
    }
    .unwrap_or_default()
}

/// The same; or, where a mod clears only what holds some kind of cell, the first of `others` that does clear.
fn clearing(rulebook: &Rulebook, others: &[Probe]) -> Played<Setup> {
    let plain = probe("", "", single(&rulebook.rules), "place");
    for Probe { scenario, .. } in [&plain].into_iter().chain(others) {
        if play(rulebook, scenario)?.is_some_and(|game| game.lines() > 0 && game.outcome().is_none()) {
            return Ok(scenario.setup.clone());
        }
    }
    Ok(plain.scenario.setup)
}

/// Inputs that lay a dozen pieces over the field.
fn spread(rules: &Ruleset) -> String {
    format!("left*{0} place right*{0} place place ", rules.grid.width / 2).repeat(4)
}

/// The cells where `filled` holds, in grey.
fn board(rules: &Ruleset, rows: i32, filled: impl Fn(i32, i32) -> bool) -> Option<Layout> {
    let picture =
        Picture::draw(
            rules.grid.width,
            rows.min(rules.grid.rows()),
            |x, y| if filled(x, y) { '#' } else { '.' },
        );
    Some(picture.into())
}

/// A game that begins with this piece in play.
fn starting(rules: &Ruleset, at: Placement, board: Option<Layout>) -> Setup {
    let (piece, mut start) = (rules.piece(at.piece), Start::of(at, rules));
    start.letters = painted(piece, in_turn(rules, 0));
    Setup {
        // The next piece is named too, or its colours would tell rules apart in every probe.
        queue: start.letters.iter().map(|_| written(piece, in_turn(rules, 0))).collect(),
        start: Some(start),
        board: board.filter(|board| board.picture().height() > 0 || has_own_board(rules)),
        ..Setup::default()
    }
}

/// A game that deals `queue` onto an empty field, and has pieces after those even where a queue runs out.
fn dealing(rules: &Ruleset, queue: &str) -> Setup {
    let more =
        rules.pieces().iter().rev().cycle().take(if rules.is_finite() && !queue.is_empty() { 2 } else { 0 });
    dealing_only(rules, &more.fold(queue.to_owned(), |queue, piece| format!("{queue} {}", piece.name)))
}

/// The same, with no more pieces than those.
fn dealing_only(rules: &Ruleset, queue: &str) -> Setup {
    let mut deal = in_turn(rules, 0);
    let pieces = queue.split_whitespace().filter_map(|name| rules.piece_named(name));
    let queue = pieces.map(|piece| written(rules.piece(piece), &mut deal)).collect();
    Setup { queue, board: has_own_board(rules).then(Layout::default), ..Setup::default() }
}

fn has_own_board(rules: &Ruleset) -> bool {
    rules.grid.board.height() > 0
        || rules.garbage.rows > 0
        || fills(rules, rules.start_level())
        || rules.levels.boards.first().is_some_and(|board| board.height() > 0)
}

fn fills(rules: &Ruleset, level: i32) -> bool {
    rules.fill_at(level).is_ok_and(|(count, _)| count > 0)
}

/// Every state of every piece, at (0, 0); of a very large set, an even sample.
fn states(rules: &Ruleset) -> Vec<Placement> {
    let of_piece = |piece| {
        (0..rules.piece(piece).states.len()).map(move |state| Placement {
            piece,
            state: state as u8,
            x: 0,
            y: 0,
        })
    };
    let all: Vec<_> = rules.piece_ids().flat_map(of_piece).collect();
    all.iter().copied().step_by(all.len().div_ceil(1024)).collect()
}

/// The levels at which these curves change, and the first few.
fn levels_of<'a>(rules: &Ruleset, curves: impl IntoIterator<Item = &'a Curve>) -> Vec<i32> {
    let (first, start) = (rules.levels.first, rules.start_level());
    let steps = curves.into_iter().flat_map(|curve| curve.starts(first)).flat_map(|level| [level, level - 1]);
    let mut levels: Vec<_> = steps.chain([first + 1, first + 2, first + 7, first + 14, first + 24]).collect();
    levels.retain(|&level| level != start && (first..=rules.last_level()).contains(&level));
    levels.sort_unstable();
    levels.dedup();
    [start].into_iter().chain(levels.into_iter().take(100)).collect()
}

fn at_level(rules: &Ruleset, level: i32, setup: &Setup) -> (Setup, String) {
    if level == rules.start_level() {
        return (setup.clone(), String::new());
    }
    let board = setup
        .board
        .clone()
        .or((!rules.levels.boards.is_empty() || fills(rules, level)).then(Layout::default));
    (Setup { level: Some(level), board, ..setup.clone() }, format!(" at level {level}"))
}
