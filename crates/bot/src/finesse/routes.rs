//! The shortest ways to a resting place, in presses. It makes the same moves as the engine's `walk`, but for it a held
//! shift is one step, however far it goes.

use minoforge_engine::{Clear, Placement, Position, Spin, Walk};
use minoforge_rules::Turn;
use rustc_hash::FxHashSet;

/// One press of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Press {
    /// One shift in this direction.
    Tap(i32),
    /// A direction, held until the piece stops.
    Slide(i32),
    Turn(Turn),
    /// A drop to the stack that does not lock.
    Sink,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Place {
    at: Placement,
    rises_left: Option<i32>,
    spin: Spin,
}

struct Search<'a> {
    game: &'a Position,
    lock: &'a Clear,
    /// Whether the piece is on the stack again after each move.
    is_heavy: bool,
}

/// Ways for the piece in play to make this lock. They know nothing of time, so several are given: some may be too slow.
/// A place that can be reached from above is not reached by a soft drop, although that may save a press.
pub(super) fn routes(game: &Position, lock: &Clear, half_turns: bool) -> Vec<Vec<Press>> {
    let mut found = Vec::new();
    let flip = (half_turns && game.rules().rotation.half_turns).then_some(Turn::Flip);
    let turns = [Turn::Cw, Turn::Ccw].into_iter().chain(flip).map(Press::Turn);
    let taps: Vec<_> = turns.chain([Press::Tap(-1), Press::Tap(1)]).collect();
    let slides = [&taps[..], &[Press::Slide(-1), Press::Slide(1)]].concat();
    for sink in [&[][..], &[Press::Sink]] {
        for is_heavy in game.lands_at_once().then_some(true).into_iter().chain([false]) {
            for presses in [&slides[..], &taps] {
                Search { game, lock, is_heavy }.add_routes(&[presses, sink].concat(), &mut found);
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    found
}

impl Search<'_> {
    /// Adds the shortest routes, one for each last press.
    fn add_routes(&self, presses: &[Press], found: &mut Vec<Vec<Press>>) {
        let Some(at) = self.game.piece() else { return };
        let start = Place { at, rises_left: self.game.rises_left(), spin: self.game.spin() };
        let mut add = |route| {
            if !found.contains(&route) {
                found.push(route);
            }
        };
        if self.is_goal(start) {
            return add(Vec::new());
        }
        let highest = at.y.max(self.game.board().stack().len() as i32) + Walk::HEADROOM;
        let mut seen = FxHashSet::from_iter([start]);
        let (mut layer, mut has_arrived) = (vec![(start, Vec::new())], false);
        while !has_arrived && !layer.is_empty() {
            for (from, route) in std::mem::take(&mut layer) {
                for &press in presses {
                    let Some(to) = self.after(from, press).filter(|to| to.at.y <= highest) else { continue };
                    let longer = || [&route[..], &[press]].concat();
                    if self.is_goal(to) {
                        has_arrived = true;
                        add(longer());
                    } else if seen.insert(to) {
                        layer.push((to, longer()));
                    }
                }
            }
        }
    }

    fn is_goal(&self, place: Place) -> bool {
        let (rules, wanted) = (self.game.rules(), self.lock.piece);
        place.at.x == wanted.x
            && place.spin >= self.lock.spin
            && place.at.landed(rules, self.game.board()).is_alike(wanted, rules, self.game.letters())
    }

    fn after(&self, from: Place, press: Press) -> Option<Place> {
        let (rules, board) = (&**self.game.rules(), self.game.board());
        let settled = |at: Placement| if self.is_heavy { at.landed(rules, board) } else { at };
        let shifted = |at: Placement, direction| at.shifted(rules, board, direction).map(settled);
        let at = match press {
            Press::Tap(direction) => shifted(from.at, direction)?,
            Press::Slide(direction) => {
                std::iter::successors(shifted(from.at, direction), |&at| shifted(at, direction)).last()?
            }
            Press::Sink => Some(from.at.landed(rules, board)).filter(|&at| at != from.at)?,
            Press::Turn(turn) => {
                let kick = from.at.kicked(rules, board, turn, from.rises_left.is_none_or(|left| left > 0))?;
                let spins = self.lock.spin != Spin::None && !kick.to.moved(0, -1).fits(rules, board);
                return Some(Place {
                    at: settled(kick.to),
                    rises_left: from.rises_left.map(|left| left - i32::from(kick.by.y > 0)),
                    spin: if spins { kick.to.spin(rules, board, turn, kick.index) } else { Spin::None },
                });
            }
        };
        Some(Place { at, spin: Spin::None, ..from })
    }
}
