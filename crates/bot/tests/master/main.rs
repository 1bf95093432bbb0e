//! `master` where rows clear, and the player models.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod honesty;
mod models;
mod mods;
mod people;
mod strength;

use minoforge_bot::{Contender, Manner, Master, Search, Sight};
use minoforge_engine::{Game, Setup};
use minoforge_session::Rulebook;

fn start(rulebook: &Rulebook, seed: u64) -> Game {
    rulebook.start(&Setup { seed, ..Setup::default() }).unwrap()
}

fn master(nodes: u32) -> Master {
    Master::new(Search::default(), Sight::full(nodes), 1)
}

/// The game once `master` has placed this many pieces with no frames.
fn placed(mut game: Game, nodes: u32, pieces: i64) -> Game {
    let mut bot = master(nodes);
    while game.outcome().is_none() && game.pieces() < pieces {
        bot.place(&mut game).unwrap();
    }
    game
}

/// The game once a bot has pressed buttons for this many pieces.
fn played(mut game: Game, bot: &str, pieces: i64) -> Game {
    let mut player = bot.parse::<Contender>().unwrap().player(&game, Manner::default()).unwrap();
    while game.outcome().is_none() && game.pieces() < pieces && game.frame() < 3000 * pieces {
        game.step(player.input(&game).unwrap()).unwrap();
    }
    game
}
