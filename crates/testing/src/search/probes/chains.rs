//! Probes of chains. One is built backward: each new match is pushed in so that it parts the one before.

use std::collections::BTreeMap;

use minoforge_engine::Random;
use minoforge_rules::settings::{CellTrait, ClearBy, Collapse};
use minoforge_rules::{Picture, Point, Ruleset};
use minoforge_session::Rulebook;

use super::colors::colors;
use super::scene::{Figure, Scene, block, least, span};
use super::{Probe, placing};
use crate::search::breakdown::Played;
use crate::search::observe::play;

/// The chains that are begun, the most steps in one, and the tries at each step.
const CHAINS: usize = 12;
const STEPS: usize = 20;
const TRIES: usize = 60;
/// Past this, counts of goal cells are not told apart.
const GOALS: u32 = 12;

/// One chain of each length that was reached, the shortest first; then chains that clear ever more goal cells.
pub(super) fn all(rulebook: &Rulebook, seed: u64) -> Played<Vec<Probe>> {
    let rules = &rulebook.rules;
    let mut random = Random::new(seed, "chains");
    let scenes: Vec<_> = match (rules.clear.by, rules.grid.collapse) {
        (_, Collapse::Nothing) | (ClearBy::Rows, Collapse::Naive) => return Ok(Vec::new()),
        (ClearBy::Rows, _) => (1..rules.grid.height.min(12) / 2).map(|steps| of_rows(rules, steps)).collect(),
        _ => (0..CHAINS).flat_map(|_| of_matches(rules, &mut random)).collect(),
    };
    let with_goals: Vec<_> = scenes.iter().flat_map(|scene| with_goals(rules, scene, &mut random)).collect();
    let mut sorts = BTreeMap::new();
    for scene in scenes.iter().chain(&with_goals) {
        let Some(probe) = placing(rules, "chain", "", scene) else { continue };
        let Some(game) = play(rulebook, &probe.scenario)? else { continue };
        let Some(last) = game.output().steps.last().filter(|last| last.chain > 0) else { continue };
        let (steps, earlier, goals) = (last.chain + 1, last.tally.earlier_goals, last.tally.goals);
        let (sort, name) = match earlier + goals {
            0 => ((false, steps, 0), format!("a chain of {steps}")),
            _ => (
                (true, earlier.min(GOALS), goals.min(2)),
                format!("a chain of {steps} clears {earlier} goal cells, and {goals} in its last step"),
            ),
        };
        sorts.entry(sort).or_insert(Probe { name, ..probe });
    }
    Ok(sorts.into_values().collect())
}

/// A whole row on rows with a hole each, which the cells on top fill in turn.
fn of_rows(rules: &Ruleset, steps: i32) -> Scene {
    let (row, color) = (least(rules), colors(rules)[0]);
    let mut scene = Scene::default();
    for y in 0..=steps {
        scene = scene.with(&row, Point::new(0, y), Picture::GREY);
    }
    for y in 0..steps {
        let x = (steps - 1 - y) % 2 * (rules.grid.width - 1);
        scene.cells.remove(&Point { x, y });
        scene = scene.and(Point::new(x, steps + 1 + (steps - 1 - y) / 2), color);
    }
    scene
}

/// A scene for each step of one growing chain.
fn of_matches(rules: &Ruleset, random: &mut Random) -> Vec<Scene> {
    let (colors, mut scenes) = (colors(rules), Vec::<Scene>::new());
    // A narrow field keeps the matches near enough to part each other.
    let width = rules.grid.width.min(2 * rules.clear.size);
    let mut below = |bound: i32| random.below(bound.max(1) as u64) as i32;
    while scenes.len() < STEPS {
        let so_far = scenes.last().cloned().unwrap_or_default();
        let longer = (0..TRIES).find_map(|_| {
            let figure = figure(rules, &mut below);
            let x = below(width - span(&figure).x + 1);
            let corner = Point::new(x, below(height(&so_far, x) + 1));
            let scene = pushed_in(&so_far, &figure, corner, colors[below(colors.len() as i32) as usize])?;
            let fits = scene.cells.keys().all(|at| at.x < width && at.y < rules.grid.height);
            (fits && scene.matches(rules).concat().len() == figure.len()).then_some(scene)
        });
        let Some(longer) = longer else { break };
        scenes.push(longer);
    }
    scenes
}

/// A smallest match, lying any way that these rules allow.
fn figure(rules: &Ruleset, below: &mut impl FnMut(i32) -> i32) -> Figure {
    let size = rules.clear.size;
    match rules.clear.by {
        ClearBy::Groups => block(size, 1 + below(size)),
        ClearBy::Lines | ClearBy::Diagonals => block(size, [1, size][below(2) as usize]),
        ClearBy::Rows | ClearBy::Squares => least(rules),
    }
}

fn height(scene: &Scene, x: i32) -> i32 {
    scene.cells.range(Point::new(x, 0)..Point::new(x + 1, 0)).count() as i32
}

/// The scene with its cells lifted to make room for the figure; `None` if that would float.
fn pushed_in(scene: &Scene, figure: &[Point], corner: Point, color: char) -> Option<Scene> {
    if figure.iter().any(|at| height(scene, corner.x + at.x) < corner.y) {
        return None;
    }
    let lift =
        |at: Point| figure.iter().filter(|own| own.x + corner.x == at.x && at.y >= corner.y).count() as i32;
    let cells =
        scene.cells.iter().map(|(&at, &letter)| (Point::new(at.x, at.y + lift(at)), letter)).collect();
    Some(Scene { cells, last: None }.with(figure, corner, color))
}

/// The scene with goal cells for some of its own. Goals seldom fall, so the lower ones are likelier to be chosen.
fn with_goals(rules: &Ruleset, scene: &Scene, random: &mut Random) -> Vec<Scene> {
    let kinds = rules.cell_kinds();
    let goal = |letter: char| {
        kinds.all().iter().find(|kind| kind.is(CellTrait::Goal) && kind.class == kinds.of(letter).class)
    };
    let first_step =
        if kinds.any(CellTrait::Goal) { scene.matches(rules).concat() } else { return Vec::new() };
    let vary = |rows: i32| {
        let mut varied = scene.clone();
        for (at, letter) in &mut varied.cells {
            let is_chosen = (at.y < rows || first_step.contains(at)) && random.below(6) > 0;
            *letter = goal(*letter).filter(|_| is_chosen).map_or(*letter, |goal| goal.letter);
        }
        varied
    };
    (0..4).map(vary).collect()
}
