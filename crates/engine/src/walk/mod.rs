//! The plain search: one position at a time, by the game's own moves.

mod pace;

use minoforge_rules::settings::SpinRule;
use minoforge_rules::{Ruleset, Turn};
use rustc_hash::FxHashSet;

pub use self::pace::{Fingers, Pace};
use crate::{Action, Board, Buttons, Leeway, Move, Placement, Position, Spin};

/// Room for the positions of a piece on a usual field.
const USUAL_STEPS: usize = 200;

/// Every position found, and the way to each.
pub struct Walk {
    steps: Vec<Step>,
    landings: Vec<(Placement, usize)>,
    moves: Vec<(Move, usize)>,
}

#[derive(Clone, Copy)]
struct Step {
    at: Placement,
    rises_left: Option<i32>,
    /// The spin that locking here would be.
    spin: Spin,
    /// Whether a turn has just been refused, so that a second press would make a half turn.
    primed: bool,
    parent: usize,
    action: Option<Action>,
    /// How many times in a row the action has been made.
    run: i32,
    time: Time,
}

/// When an input is made, in frames.
#[derive(Clone, Copy, Default)]
struct Time {
    /// Since the first.
    frame: i32,
    /// How much of the lock delay has run.
    rested: i32,
}

/// Searches from `start`, fewest moves first. With no `pace`, time stands still and every move is free.
pub fn walk(
    rules: &Ruleset,
    board: &Board,
    start: Placement,
    rises_left: Option<i32>,
    pace: Option<Pace>,
) -> Walk {
    search(rules, board, Step::first(start, rises_left), pace, Buttons::empty())
}

impl Step {
    fn first(at: Placement, rises_left: Option<i32>) -> Self {
        let time = Time::default();
        Self { at, rises_left, spin: Spin::None, primed: false, parent: 0, action: None, run: 0, time }
    }
}

/// All that tells two positions apart, as one word, which is far quicker to hash. A column takes 8 bits, and a
/// count of kicks 10.
#[inline]
fn digest(at: Placement, rises_left: Option<i32>, spin: Option<Spin>, primed: bool) -> u64 {
    let parts = [
        (at.y as u64, 27),
        (at.x as u64, 8),
        (at.piece.index() as u64, 8),
        (at.state.into(), 8),
        (rises_left.unwrap_or(0) as u64, 10),
        (spin.map_or(3, |spin| spin as u64), 2),
        (primed.into(), 1),
    ];
    parts.into_iter().fold(0, |word, (part, bits)| word << bits | part & ((1 << bits) - 1))
}

fn search(rules: &Ruleset, board: &Board, start: Step, pace: Option<Pace>, held: Buttons) -> Walk {
    let presses_twice = pace.is_none() && rules.rotation.second_press.is_some();
    let highest = start.at.y.max(board.stack().len() as i32) + Walk::HEADROOM;
    let descent = if pace.is_some() { Action::Sink } else { Action::Down };
    let mut walk = Walk { steps: vec![start], landings: Vec::new(), moves: Vec::new() };
    let set = || FxHashSet::with_capacity_and_hasher(USUAL_STEPS, Default::default());
    let (mut seen, mut landed) = (set(), set());
    seen.insert(digest(start.at, start.rises_left, Some(start.spin), start.primed));
    let mut index = 0;
    while let Some(&step) = walk.steps.get(index) {
        let landing = step.at.landed(rules, board);
        if landed.insert(digest(landing, None, Some(step.spin), false)) {
            walk.moves.push((Move::to(landing).with_spin(step.spin), index));
            if landed.insert(digest(landing, None, None, false)) {
                walk.landings.push((landing, index));
            }
        }
        for action in [Action::Cw, Action::Ccw, Action::Flip, Action::Left, Action::Right, descent] {
            let run = if step.action == Some(action) { step.run + 1 } else { 1 };
            let Some((from, time)) =
                pace.map_or(Some((step.at, step.time)), |pace| pace.until(&step, landing, action, run))
            else {
                continue;
            };
            let turn = |turn| {
                let kick = from.kicked(
                    rules,
                    board,
                    turn,
                    Leeway { may_rise: step.rises_left.is_none_or(|left| left > 0), held },
                )?;
                let may_spin = rules.piece(kick.to.piece).spin != SpinRule::Never;
                let rests = may_spin && !kick.to.moved(0, -1).fits(rules, board);
                let spin = if rests { kick.to.spin(rules, board, turn, kick.index) } else { Spin::None };
                Some((kick.to, i32::from(kick.by.y > 0), spin))
            };
            let mut primed = step.primed && action == Action::Down;
            let mut quarter = |way| match turn(way) {
                None if presses_twice && step.primed => turn(Turn::Flip),
                None if presses_twice => {
                    primed = true;
                    Some((from, 0, step.spin))
                }
                turned => turned,
            };
            let moved = match action {
                Action::Cw => quarter(Turn::Cw),
                Action::Ccw => quarter(Turn::Ccw),
                Action::Flip => rules.rotation.half_turns.then(|| turn(Turn::Flip)).flatten(),
                Action::Left => from.shifted(rules, board, -1).map(|to| (to, 0, Spin::None)),
                Action::Right => from.shifted(rules, board, 1).map(|to| (to, 0, Spin::None)),
                Action::Down => (from.y > landing.y).then(|| (from.moved(0, -1), 0, Spin::None)),
                _ => Some((landing, 0, Spin::None)),
            };
            let Some((at, rises, spin)) = moved.filter(|moved| moved.0.y <= highest) else { continue };
            let rises_left = step.rises_left.map(|left| left - rises);
            // In a paced search, a column of free fall is worth following only from its highest row.
            let key = if pace.is_some() && at.y > board.stack().len() as i32 + 1 && action != Action::Sink {
                Placement { y: i32::MAX, ..at }
            } else {
                at
            };
            if seen.insert(digest(key, rises_left, Some(spin), primed)) {
                walk.steps.push(Step {
                    at,
                    rises_left,
                    spin,
                    primed,
                    parent: index,
                    action: Some(action),
                    run,
                    time,
                });
            }
        }
        index += 1;
    }
    walk
}

impl Walk {
    /// How far above its start or the stack a piece is followed, since some kicks can climb for ever.
    pub const HEADROOM: i32 = 64;

    /// The [`walk`] of the piece in play, if there is one. It does not see plugins.
    pub fn of(game: &Position, pace: Option<Pace>) -> Option<Self> {
        let start = Step { spin: game.spin(), ..Step::first(game.piece()?, game.rises_left()) };
        let (start, held) = match pace {
            Some(_) => {
                (Step { time: Time { frame: 0, rested: game.lock_timer().0 }, ..start }, Buttons::empty())
            }
            None => (Step { primed: game.awaits_second_press(), ..start }, game.buttons()),
        };
        Some(search(game.rules(), game.board(), start, pace, held))
    }

    /// Each resting place with each spin that it can have, and the step from which the piece drops straight to it.
    pub fn moves(&self) -> impl Iterator<Item = (Move, usize)> {
        self.moves.iter().copied()
    }

    /// Each resting place, and the step from which the piece drops straight to it.
    pub fn landings(&self) -> impl Iterator<Item = (Placement, usize)> {
        self.landings.iter().copied()
    }

    /// The moves that lead to a step, each with where it leaves the piece.
    pub fn path(&self, step: usize) -> Vec<(Action, Placement)> {
        let steps = std::iter::successors(Some(&self.steps[step]), |step| Some(&self.steps[step.parent]));
        let mut path: Vec<_> = steps.map_while(|step| Some((step.action?, step.at))).collect();
        path.reverse();
        path
    }
}
