//! Short games built from a ruleset's own tables, each aimed at one of its rules.

mod clears;
mod limits;
mod timing;
mod turns;

use minoforge_engine::{Layout, Placement, Setup, Start};
use minoforge_rules::{Curve, Picture, Ruleset};
use minoforge_session::{Rulebook, Scenario, Script};
pub(super) use turns::kicks;

use super::Probe;
use super::breakdown::Played;

/// Every probe, the plainest first.
pub(super) fn all(rulebook: &Rulebook, seed: u64) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let mut probes = turns::open(rules);
    probes.extend(kicks(rules, None));
    probes.extend(clears::all(rulebook, seed)?);
    probes.extend(limits::all(rulebook, seed)?);
    probes.extend(timing::all(rulebook)?);
    Ok(probes)
}

fn probe(topic: impl Into<String>, name: impl Into<String>, setup: Setup, inputs: &str) -> Probe {
    Probe {
        topic: topic.into(),
        name: name.into(),
        scenario: Scenario { setup, script: inputs.parse::<Script>().unwrap_or_default() },
    }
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
    let start = Some(Start::of(at, rules));
    Setup {
        start,
        board: board.filter(|board| board.picture().height() > 0 || has_own_board(rules)),
        ..Setup::default()
    }
}

/// A game that deals `queue` onto an empty field.
fn dealing(rules: &Ruleset, queue: &str) -> Setup {
    Setup { queue: queue.into(), board: has_own_board(rules).then(Layout::default), ..Setup::default() }
}

fn has_own_board(rules: &Ruleset) -> bool {
    rules.grid.board.height() > 0
        || rules.garbage.rows > 0
        || rules.levels.boards.first().is_some_and(|board| board.height() > 0)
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
    let board = setup.board.clone().or((!rules.levels.boards.is_empty()).then(Layout::default));
    (Setup { level: Some(level), board, ..setup.clone() }, format!(" at level {level}"))
}
