//! Probes of shapes, spawn places, turns and kicks.

use minoforge_engine::{Button, Placement};
use minoforge_rules::settings::{KickCondition, Lean};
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
        let mut add_with = |title: String, from, cells: &[Point], inputs: &str| {
            let rows = cells.iter().map(|cell| cell.y + 1).max().unwrap_or(0);
            let setup = starting(rules, from, board(rules, rows, |x, y| cells.contains(&Point { x, y })));
            let title = format!("{name} in state {} turns {} {title}", at.state, turn.name());
            probes.push(probe(format!("{}kick of {name}", sort(turn)), title, setup, inputs));
        };
        let from = centred(rules, at, depth + 1);
        for (winner, lean) in
            (0..).zip(&transition.kicks).filter_map(|(index, kick)| Some((index, kick.held?)))
        {
            let button = Button::from(lean).name();
            for (from, cells) in leaning(rules, from, turn, winner, lean) {
                let title = format!("toward kick {} with {button} held", winner + 1);
                add_with(title, from, &cells, &format!("+{button} wait:1 {}", turn.name()));
            }
        }
        let mut add = |title, from, cells: &[Point]| add_with(title, from, cells, turn.name());
        for winner in 1..=transition.kicks.len() {
            let kick = transition.kicks.get(winner).copied().unwrap_or_default();
            if kick.held.is_some() {
                continue;
            }
            for y in (rules.grid.height - 2..=rules.grid.height + 1)
                .filter(|_| kick.when == KickCondition::Visible)
            {
                let from = Placement { y, ..from };
                if let Some(cells) = blockers(rules, from, turn, winner, 0, None) {
                    add(format!("toward kick {} in row {y}", winner + 1), from, &cells);
                }
            }
            let title = if winner < transition.kicks.len() {
                format!("by kick {}", winner + 1)
            } else {
                "with every kick blocked".to_owned()
            };
            for pick in 0..if conditional { 3 } else { 1 } {
                if let Some(mut cells) = blockers(rules, from, turn, winner, pick, None) {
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

/// Ways to have the piece at `from` after a frame with the button held: pressed against a cell, or moving there.
fn leaning(
    rules: &Ruleset,
    from: Placement,
    turn: Turn,
    winner: usize,
    lean: Lean,
) -> Vec<(Placement, Vec<Point>)> {
    let Some(cells) = blockers(rules, from, turn, winner, 0, Some(lean)) else { return Vec::new() };
    let step = match lean {
        Lean::Left => Point::new(-rules.shift.step, 0),
        Lean::Right => Point::new(rules.shift.step, 0),
        Lean::Soft => Point::DOWN,
    };
    let stops =
        from.moved(step.x, step.y).cells(rules).filter(|&cell| from.cells(rules).all(|own| own != cell));
    let pressed = stops.take(4).map(|stop| (from, [&cells[..], &[stop]].concat()));
    pressed.chain([(from.moved(-step.x, -step.y), cells.clone())]).collect()
}

/// Each state in a shaft too narrow to turn in, pressed twice: at once, and on each side of the time allowed.
pub(super) fn second_presses(rules: &Ruleset) -> Vec<Probe> {
    let (level, mut probes) = (rules.start_level(), Vec::new());
    let time = rules
        .rotation
        .second_press
        .as_ref()
        .and_then(|time| time.value(&|fact| rules.fact(fact, level, level)));
    let Some(frames) = time.map(|time| time.ceil().min(4000)) else { return probes };
    for at in states(rules).into_iter().take(64) {
        let (name, shape) = (&rules.piece(at.piece).name, at.shape(rules));
        let at = centred(rules, at, (rules.grid.height - shape.height() - 3).max(0));
        let walls = board(rules, rules.grid.rows(), |x, _| x == at.x - 1 || x == at.x + shape.width());
        for wait in [0, frames, frames + 1] {
            let title = format!("{name} in state {} turns twice in a shaft, {wait} frames apart", at.state);
            probes.push(probe(
                "second press",
                title,
                starting(rules, at, walls.clone()),
                &format!("cw wait:{wait} cw"),
            ));
        }
    }
    probes
}

/// One cell in the way of each kick before `winner` that is tried with this button held, touching neither the piece nor that kick's place.
/// `pick` varies which.
fn blockers(
    rules: &Ruleset,
    from: Placement,
    turn: Turn,
    winner: usize,
    pick: usize,
    held: Option<Lean>,
) -> Option<Vec<Point>> {
    let (plain, kicks) = from.turned(rules, turn)?;
    let cells_of = |index: usize| {
        kicks.get(index).into_iter().flat_map(|kick| plain.moved(kick.by.x, kick.by.y).cells(rules))
    };
    let free: Vec<_> = from.cells(rules).chain(cells_of(winner)).collect();
    let mut blockers = Vec::new();
    for earlier in (0..winner).filter(|&earlier| kicks[earlier].held.is_none() || kicks[earlier].held == held)
    {
        if !cells_of(earlier).any(|cell| blockers.contains(&cell)) {
            let choices: Vec<_> = cells_of(earlier).filter(|cell| !free.contains(cell)).collect();
            blockers.push(*choices.get(pick.checked_rem(choices.len())?)?);
        }
    }
    Some(blockers)
}
