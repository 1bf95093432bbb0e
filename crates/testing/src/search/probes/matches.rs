//! Probes of what matches: each size and shape, several at once, and where on the field.

use minoforge_engine::{Clear, Setup};
use minoforge_rules::settings::ClearBy;
use minoforge_rules::{Point, Ruleset};
use minoforge_session::Rulebook;

use super::colors::{colors, written};
use super::scene::{Figure, Scene, block, least, span};
use super::{Probe, dealing, placing, probe, states};
use crate::search::breakdown::Played;
use crate::search::observe::play;

/// The most matches at once, and in a row.
const SEVERAL: i32 = 8;
const RUN: u32 = 4;

pub(super) fn all(rulebook: &Rulebook) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let mut probes = Vec::from_iter(placing(rules, "clear", "the smallest match", &single(rules)));
    probes.extend(figures(rules));
    probes.extend(several(rules));
    probes.extend(runs(rulebook)?);
    Ok(probes)
}

/// The smallest match.
pub(super) fn single(rules: &Ruleset) -> Scene {
    Scene::of(&least(rules), colors(rules)[0])
}

/// Every shape, whether or not these rules clear it, from one cell too few to past the last size with its own price.
fn figures(rules: &Ruleset) -> Vec<Probe> {
    let (size, color) = (rules.clear.size, colors(rules)[0]);
    let priced = rules.scoring.per_match.iter().flat_map(|curve| curve.starts(1)).take(32);
    let mut sizes: Vec<_> = priced.flat_map(|size| size - 1..=size + 1).chain(size - 1..=size + 8).collect();
    sizes.retain(|cells| (2..=rules.grid.width * rules.grid.height).contains(cells));
    sizes.sort_unstable();
    sizes.dedup();
    let mut shapes: Vec<(String, Figure)> = Vec::new();
    for cells in sizes {
        let along =
            |place: &dyn Fn(i32) -> (i32, i32)| (0..cells).map(place).map(|(x, y)| Point { x, y }).collect();
        shapes.push((format!("{cells} across"), block(cells, cells)));
        shapes.push((format!("{cells} upright"), block(cells, 1)));
        shapes.push((format!("{cells} in a block"), block(cells, (cells - 1).isqrt() + 1)));
        if cells <= size + 1 {
            shapes.push((format!("{cells} in a rising diagonal"), along(&|step| (step, step))));
            shapes.push((format!("{cells} in a falling diagonal"), along(&|step| (step, cells - 1 - step))));
            shapes.push((format!("{cells} in steps"), along(&|step| ((step + 1) / 2, step / 2))));
        }
    }
    shapes.push((
        format!("{size} across and {size} upright from one corner"),
        [block(size, size), block(size, 1)].concat(),
    ));
    if rules.clear.by == ClearBy::Squares {
        let sides =
            [(size - 1, size - 1), (size, size), (size + 1, size), (size, size + 1), (size + 1, size + 1)];
        shapes.extend(
            sides.map(|(wide, high)| (format!("a block of {wide} by {high}"), block(wide * high, wide))),
        );
    }
    shapes.retain(|shape| span(&shape.1).y <= rules.grid.height);
    let probe = |(name, figure): &(String, Figure)| {
        placing(rules, "match", format!("one colour, {name}"), &Scene::of(figure, color).propped())
    };
    shapes.iter().filter_map(probe).collect()
}

/// The smallest match so many times, one above the other, in the letter that `letter` gives for each cell's number.
pub(super) fn stacked(rules: &Ruleset, count: i32, gap: i32, letter: impl Fn(i32) -> char) -> Scene {
    let figure = least(rules);
    let lifts = (0..count).map(|index| Point::new(0, index * (span(&figure).y + gap)));
    let places = lifts.flat_map(|lift| figure.iter().map(move |&at| at + lift));
    (0..)
        .zip(places)
        .fold(Scene::default(), |scene, (index, at)| scene.with(&[at], Point::ZERO, letter(index)))
        .propped()
}

fn several(rules: &Ruleset) -> Vec<Probe> {
    let (colors, cells, mut probes) = (colors(rules), rules.least_cells(), Vec::new());
    for &color in colors.iter().skip(1).take(SEVERAL as usize) {
        probes.extend(placing(
            rules,
            "match",
            format!("a match of {color}"),
            &Scene::of(&least(rules), color),
        ));
    }
    for count in 2..=SEVERAL {
        let alike = stacked(rules, count, 1, |_| colors[0]);
        probes.extend(placing(rules, "matches", format!("{count} matches of one colour at once"), &alike));
        let (unlike, kinds) =
            (|cell| colors[(cell / cells) as usize % colors.len()], colors.len().min(count as usize));
        if kinds > 1 {
            let name = format!("{count} matches in {kinds} colours at once");
            probes.extend(placing(rules, "colours", name, &stacked(rules, count, 0, unlike)));
        }
    }
    probes
}

/// A row or match on each side of the line between the visible rows and the hidden ones, and across it.
pub(super) fn at_the_top(rules: &Ruleset) -> Vec<Probe> {
    let (height, color, mut probes) = (rules.grid.height, colors(rules)[0], Vec::new());
    let upright = (rules.clear.by != ClearBy::Rows).then(|| block(rules.clear.size, 1));
    for (figure, lie) in [(Some(least(rules)), "flat"), (upright, "upright")] {
        let Some(figure) = figure else { continue };
        for top in (height..=height + 2).filter(|&top| top >= span(&figure).y) {
            let scene = Scene::default().with(&figure, Point::new(0, top - span(&figure).y), color);
            // Grey under a whole row would be whole rows too.
            let scene = if rules.clear.by == ClearBy::Rows { scene } else { scene.propped() };
            let name = format!("one colour lies {lie}, up to row {}", top - 1);
            probes.extend(placing(rules, "hidden rows", name, &Scene { last: None, ..scene }));
        }
    }
    probes
}

/// So many cells of one colour, on as many rows as they need.
pub(super) fn heap(rules: &Ruleset, cells: i64) -> Option<Setup> {
    let (width, room) = (rules.grid.width, rules.grid.width * rules.grid.height);
    let cells = i32::try_from(cells).ok().filter(|cells| (1..=room).contains(cells))?;
    Scene::of(&block(cells, width), colors(rules)[0]).setup(rules)
}

/// Pieces of one colour, dropped on columns that each lack one cell: to empty the field, and to clear time after time.
fn runs(rulebook: &Rulebook) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let (colors, mut probes) = (colors(rules), Vec::new());
    let stripes = |columns: i32| {
        let stripe = block((rules.clear.size - 1).min(rules.grid.rows()), 1);
        let add =
            |scene: Scene, x: i32| scene.with(&stripe, Point::new(x, 0), colors[x as usize % colors.len()]);
        let board = (0..columns).fold(Scene::default(), add).picture(rules);
        probe("", "", Setup { board: Some(board.into()), ..dealing(rules, "") }, "")
    };
    let perfect = one_more(rulebook, &stripes(1), |clear| clear.perfect)?;
    probes.extend(perfect.map(|found| Probe {
        topic: "perfect clear".to_owned(),
        name: "a match empties the field".to_owned(),
        ..found
    }));
    let mut run = stripes(rules.grid.width);
    for combo in 0..RUN {
        let Some(longer) = one_more(rulebook, &run, |clear| clear.lines > 0 && clear.combo == combo)? else {
            break;
        };
        run = Probe { topic: "combo".to_owned(), name: format!("matches, {} in a row", combo + 1), ..longer };
        probes.extend((combo > 0).then(|| run.clone()));
    }
    Ok(probes)
}

/// The game with one more piece dropped, so that its lock is as wanted.
fn one_more(rulebook: &Rulebook, game: &Probe, wanted: impl Fn(&Clear) -> bool) -> Played<Option<Probe>> {
    let (rules, setup) = (&rulebook.rules, &game.scenario.setup);
    let (colors, pieces) = (colors(rules), setup.queue.names().len() as i64 + 1);
    for at in states(rules).into_iter().take(32) {
        for x in 0..rules.grid.width.min(2 * RUN as i32) {
            let piece = written(rules.piece(at.piece), |_| colors[x as usize % colors.len()]);
            let setup = Setup { queue: format!("{} {piece}", setup.queue).into(), ..setup.clone() };
            let longer = probe("", "", setup, &format!("{} drop:{},{x}", game.scenario.script, at.state));
            if play(rulebook, &longer.scenario)?
                .is_some_and(|end| end.pieces() == pieces && wanted(end.last_clear()))
            {
                return Ok(Some(longer));
            }
        }
    }
    Ok(None)
}
