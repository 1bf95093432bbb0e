//! The search that guesses: only the tidiest few games go on to the next piece. It finds long solutions, and proves nothing.

use minoforge_engine::{Position, Snapshot};
use rustc_hash::FxHashSet;

use super::likeness::Digest;
use super::need::Need;
use super::objective::{Standing, Target};
use super::watch::{Halt, Pulse};
use super::ways::{Way, Ways, keep};

/// What counts against a game: a covered gap, a step between columns, and a cell that the goal still wants.
const COSTS: (i64, i64, i64) = (12, 2, 3);
/// What a goal cell, or a row of garbage that must go, counts against it.
const MARKED: i64 = 40;

/// A game that has been kept, by the way from its parent in the layer before.
type Link = (usize, Way);

/// Keeps `width` games at each piece, for at most `longest` pieces.
pub(super) fn search(
    start: &Snapshot,
    (ways, target): (Ways<'_>, Target),
    (width, longest): (usize, usize),
    pulse: Pulse<'_>,
) -> Result<Option<Vec<Way>>, Halt> {
    let need = Need::of(&start.game(), target);
    let (mut games, mut layers) = (vec![start.clone()], Vec::<Vec<Link>>::new());
    while !games.is_empty() && layers.len() < longest {
        let (mut children, mut seen) = (Vec::new(), FxHashSet::default());
        let mut worst = i64::MAX;
        for (parent, game) in games.iter().enumerate() {
            for opening in ways.of(&game.game(), pulse)?.0 {
                let from = opening.game.position();
                for &end in
                    opening.ends.iter().filter(|end| end.is_none_or(|end| target.admits(from, end.at)))
                {
                    pulse.beat()?;
                    let child = opening.play(end)?;
                    let cost = match target.standing(&child) {
                        Standing::Reached => return Ok(Some(trace(&layers, (parent, opening.way(end))))),
                        Standing::Missed => continue,
                        Standing::Open => cost(&child, need, longest).filter(|&cost| cost < worst),
                    };
                    let is_new =
                        |_: &i64| Digest::of(&child, ways.likeness).is_none_or(|digest| seen.insert(digest));
                    children.extend(
                        cost.filter(is_new).map(|cost| (cost, (parent, opening.way(end)), keep(&child))),
                    );
                    if children.len() >= 2 * width {
                        children.sort_by_key(|child| child.0);
                        children.truncate(width);
                        worst = children[width - 1].0;
                    }
                }
            }
        }
        children.sort_by_key(|child| child.0);
        let links;
        (links, games) = children.into_iter().take(width).map(|(_, link, game)| (link, game)).unzip();
        layers.push(links);
    }
    Ok(None)
}

fn trace(layers: &[Vec<Link>], (mut parent, last): Link) -> Vec<Way> {
    let mut ways = vec![last];
    for layer in layers.iter().rev() {
        ways.push(layer[parent].1.clone());
        parent = layer[parent].0;
    }
    ways.reverse();
    ways
}

/// `None` for a game that cannot be won.
fn cost(game: &Position, need: Option<Need>, longest: usize) -> Option<i64> {
    let outlook = need.map(|need| need.outlook(game, game.pieces_left().unwrap_or(longest)));
    if outlook.as_ref().is_some_and(|outlook| outlook.is_hopeless()) {
        return None;
    }
    let (board, goal) = (game.board(), &game.rules().goal);
    let (mut covered, mut holes, mut steps, mut heights) = (0_u128, 0, 0, 0);
    for row in board.stack().iter().rev() {
        holes += (covered & !row).count_ones();
        covered |= row;
        steps += ((covered ^ covered >> 1) & !(u128::MAX << (board.width() - 1))).count_ones();
        heights += covered.count_ones();
    }
    let marked = game.goals_left() + if goal.garbage { game.garbage_left() } else { 0 };
    let paid = goal.score.map_or(0, |goal| (1000 * i128::from(game.score()) / i128::from(goal)) as i64);
    let wanted = outlook.map_or(0, |outlook| outlook.cells_wanted());
    let untidy = COSTS.0 * i64::from(holes) + COSTS.1 * i64::from(steps) + i64::from(heights);
    Some(untidy + COSTS.2 * wanted + MARKED * i64::from(marked) - paid)
}
