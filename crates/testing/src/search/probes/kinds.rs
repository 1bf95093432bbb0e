//! Probes of kinds of cell: each in a match, beside one and above one; and of what falls as a piece locks.

use minoforge_engine::Placement;
use minoforge_rules::settings::{CellTrait, ClearBy};
use minoforge_rules::{CellKind, Picture, Point, Ruleset};

use super::colors::colors;
use super::matches::stacked;
use super::scene::{Scene, least, span};
use super::{Probe, board, placing, probe, starting, states};

/// The most goal cells that one step clears.
const GOALS: i32 = 10;

pub(super) fn all(rules: &Ruleset) -> Vec<Probe> {
    let kinds = rules.cell_kinds().all().iter();
    let kinds =
        kinds.filter(|kind| kind.declared || (kind.letter == Picture::GREY && !rules.clears_whole_rows()));
    let mut probes: Vec<_> = kinds.flat_map(|kind| of_kind(rules, kind)).collect();
    probes.extend(goals(rules));
    probes.extend(tall_clears(rules));
    probes.extend(overhangs(rules));
    probes
}

/// The colour of pieces that this kind matches, or else its own letter.
fn partner(rules: &Ruleset, kind: &CellKind) -> char {
    colors(rules)
        .into_iter()
        .find(|&color| rules.cell_kinds().of(color).class == kind.class)
        .unwrap_or(kind.letter)
}

fn of_kind(rules: &Ruleset, kind: &CellKind) -> Vec<Probe> {
    let (letter, figure) = (kind.letter, least(rules));
    let is_unlike = |color: &char| rules.cell_kinds().of(*color).class != kind.class;
    let other = colors(rules).into_iter().find(is_unlike).unwrap_or(colors(rules)[0]);
    let (on_top, apart) = (Point::new(0, span(&figure).y), Point::new(0, span(&figure).y + 1));
    let within = Scene::of(&figure, partner(rules, kind)).and(Point::ZERO, letter);
    let scenes = [
        ("in a match", within.clone()),
        ("in a match, with another left over", within.and(on_top, other).and(apart, letter)),
        ("among cells of another colour", Scene::of(&figure, other).and(Point::ZERO, letter)),
        ("in a match of its own", Scene::of(&figure, letter)),
        ("on a match", Scene::of(&figure, other).and(on_top, letter)),
        ("a row above a match", Scene::of(&figure, other).and(apart, letter)),
    ];
    let probe = |(how, scene): &(&str, Scene)| {
        placing(rules, format!("cell of kind {letter}"), format!("`{letter}` {how}"), scene)
    };
    scenes.iter().filter_map(probe).collect()
}

/// More rows at once than a piece completes, as far as they have prices of their own. Falling cells can make them, and
/// a kind of cell may be what sets them off.
fn tall_clears(rules: &Ruleset) -> Vec<Probe> {
    if rules.clear.by != ClearBy::Rows || !rules.grid.collapse.chains() {
        return Vec::new();
    }
    let priced = rules.scoring.lines.starts(1).into_iter().max().unwrap_or(0).min(rules.grid.height).min(32);
    let kinds = rules.cell_kinds().all().iter().filter(|kind| kind.declared).take(4).map(|kind| kind.letter);
    let (color, mut probes) = (colors(rules)[0], Vec::new());
    for letter in [color].into_iter().chain(kinds.filter(|&letter| letter != color)) {
        for rows in 2..=priced {
            let scene =
                stacked(rules, rows, 0, |cell| if cell % rules.grid.width == 0 { letter } else { color });
            probes.extend(placing(
                rules,
                "tall clear",
                format!("{rows} rows at once, each with `{letter}`"),
                &scene,
            ));
        }
    }
    probes
}

/// Ever more goal cells in one step, with one left over.
fn goals(rules: &Ruleset) -> Vec<Probe> {
    let Some(goal) = rules.cell_kinds().all().iter().find(|kind| kind.is(CellTrait::Goal)) else {
        return Vec::new();
    };
    let (color, gap) = (partner(rules, goal), i32::from(rules.clear.by != ClearBy::Rows));
    let probe = |goals: i32| {
        let count = goals / rules.least_cells() + 1;
        let scene = stacked(rules, count, gap, |cell| if cell < goals { goal.letter } else { color });
        let spare = Point::new(0, count * (span(&least(rules)).y + gap) + 1);
        placing(
            rules,
            "goal cells",
            format!("{goals} of `{}` in matches at once", goal.letter),
            &scene.and(spare, goal.letter),
        )
    };
    (2..=GOALS).filter_map(probe).collect()
}

/// The widest piece, with only its first column held up.
pub(super) fn overhangs(rules: &Ruleset) -> Option<Probe> {
    let widest = states(rules).into_iter().rev().max_by_key(|at| at.shape(rules).width())?;
    let (y, name) = ((rules.grid.height / 2).min(3), &rules.piece(widest.piece).name);
    let setup = starting(rules, Placement { y, ..widest }, board(rules, y, |x, _| x == 0));
    Some(probe("fall", format!("{name} locks over an edge"), setup, "place"))
}
