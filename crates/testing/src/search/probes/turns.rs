//! Probes of shapes, spawn places, turns and kicks.

use minoforge_engine::Placement;
use minoforge_rules::settings::KickCondition;
use minoforge_rules::{Point, Ruleset, Turn};

use super::{Probe, board, dealing, probe, starting, states};

fn sort(turn: Turn) -> &'static str {
    if turn == Turn::Flip { "half " } else { "" }
}

/// Each piece entering, and turning in the open.
pub(super) fn open(rules: &Ruleset) -> Vec<Probe> {
    let mut probes = Vec::new();
    for name in rules.pieces().iter().map(|piece| &piece.name) {
        probes.push(probe("spawn", format!("where {name} enters"), dealing(rules, name), ""));
    }
    for at in states(rules) {
        let (name, at) = (&rules.piece(at.piece).name, centred(rules, at, 4));
        for turn in Turn::ALL {
            let title = format!("{name} in state {} turns {} in the open", at.state, turn.name());
            probes.push(probe(
                format!("{}turn", sort(turn)),
                title,
                starting(rules, at, Some(Default::default())),
                turn.name(),
            ));
        }
    }
    probes
}

pub(super) fn centred(rules: &Ruleset, at: Placement, y: i32) -> Placement {
    let shape = at.shape(rules);
    Placement {
        x: (rules.grid.width - shape.width()) / 2,
        y: y.min(rules.grid.rows() - shape.height()),
        ..at
    }
}

/// For each kick, a board with just enough on it to make that kick the first that is free; and for each
/// turn, one on which none is. With `unless`, only for turns that it has differently.
pub(in crate::search) fn kicks(rules: &Ruleset, unless: Option<&Ruleset>) -> Vec<Probe> {
    let mut probes = Vec::new();
    for (at, turn) in states(rules).into_iter().flat_map(|at| Turn::ALL.map(|turn| (at, turn))) {
        let Some(transition) = rules.state(at.piece, at.state).turn(turn) else { continue };
        let theirs = unless.and_then(|other| {
            other.pieces().get(at.piece.index())?.states.get(usize::from(at.state))?.turn(turn)
        });
        if theirs == Some(transition) {
            continue;
        }
        let name = &rules.piece(at.piece).name;
        let depth =
            transition.kicks.iter().map(|kick| -kick.by.y - transition.offset.y).max().unwrap_or(0).max(0);
        let conditional = transition.kicks.iter().any(|kick| kick.when != KickCondition::Always);
        let mut add = |title: String, from, cells: &[Point]| {
            let rows = cells.iter().map(|cell| cell.y + 1).max().unwrap_or(0);
            let setup = starting(rules, from, board(rules, rows, |x, y| cells.contains(&Point { x, y })));
            let title = format!("{name} in state {} turns {} {title}", at.state, turn.name());
            probes.push(probe(format!("{}kick of {name}", sort(turn)), title, setup, turn.name()));
        };
        let from = centred(rules, at, depth + 1);
        for winner in 1..=transition.kicks.len() {
            let title = if winner < transition.kicks.len() {
                format!("by kick {}", winner + 1)
            } else {
                "with every kick blocked".to_owned()
            };
            for pick in 0..if conditional { 3 } else { 1 } {
                if let Some(mut cells) = blockers(rules, from, turn, winner, pick) {
                    add(title.clone(), from, &cells);
                    if conditional {
                        cells.extend(from.cells(rules).take(1).map(|cell| cell + Point::DOWN));
                        add(format!("{title}, resting"), from, &cells);
                    }
                }
            }
        }
        let right = rules.grid.width - at.shape(rules).width();
        add("at the left wall".to_owned(), Placement { x: 0, ..from }, &[]);
        add("at the right wall".to_owned(), Placement { x: right, ..from }, &[]);
        add("on the floor".to_owned(), Placement { y: 0, ..from }, &[]);
        add("at the top".to_owned(), centred(rules, at, i32::MAX), &[]);
    }
    probes
}

/// One cell in the way of each kick before `winner`, touching neither the piece nor that kick's place.
/// `pick` varies which.
fn blockers(rules: &Ruleset, from: Placement, turn: Turn, winner: usize, pick: usize) -> Option<Vec<Point>> {
    let (plain, kicks) = from.turned(rules, turn)?;
    let cells_of = |index: usize| {
        kicks.get(index).into_iter().flat_map(|kick| plain.moved(kick.by.x, kick.by.y).cells(rules))
    };
    let free: Vec<_> = from.cells(rules).chain(cells_of(winner)).collect();
    let mut blockers = Vec::new();
    for earlier in 0..winner {
        if !cells_of(earlier).any(|cell| blockers.contains(&cell)) {
            let choices: Vec<_> = cells_of(earlier).filter(|cell| !free.contains(cell)).collect();
            blockers.push(*choices.get(pick.checked_rem(choices.len())?)?);
        }
    }
    Some(blockers)
}
