//! Outside bots, played by mocks, and the hands that make their moves.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

#[cfg(unix)]
mod forfeits;
#[cfg(unix)]
mod games;
mod hands;
#[cfg(unix)]
mod mock;
mod refusals;

use minoforge_engine::{Game, Setup};
use minoforge_fixtures::extending;

fn start(ruleset: &str, more: &str) -> Game {
    extending(ruleset, more).start(&Setup::default()).unwrap()
}

fn set_up(ruleset: &str, more: &str, board: &str, queue: &str) -> Game {
    let setup = Setup { board: Some(board.parse().unwrap()), queue: queue.into(), ..Setup::default() };
    extending(ruleset, more).start(&setup).unwrap()
}

/// A T makes a double here by turning in under the overhang.
const SLOT: &str = "####....../###...####/####.#####";
