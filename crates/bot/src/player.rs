//! Who plays a game by its buttons: a bot that is built in, or an outside program.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use minoforge_engine::{Game, Input};
use minoforge_rules::Fault;

use crate::{Bot, Pilot, Simulation, Strategy};

/// A bot as the user names it, such as `lookahead`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contender {
    /// One of ours.
    BuiltIn(Strategy),
}

/// How a bot is to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    /// Seconds an input.
    pub pace: f64,
    /// How long an outside program may think about each piece.
    pub think: Duration,
    /// Whether the game stands still while it does. In a window it does not, and the piece falls meanwhile.
    pub waits: bool,
    /// How far across the field, from 0 to 1, a built-in bot puts its first piece; by default, where it likes. Two
    /// alike that are dealt alike would otherwise play one game twice.
    pub opening: Option<f64>,
}

impl Default for Manner {
    fn default() -> Self {
        Self { pace: Simulation::HUMAN_PACE, think: Duration::from_millis(20), waits: true, opening: None }
    }
}

/// Why a player cannot go on, as a sentence. It loses the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit(pub String);

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Forfeit {}

/// A bot at the controls of one game. It follows whatever happens to that game, edits and garbage included.
pub trait Player: Send {
    /// The buttons for the next frame.
    ///
    /// # Errors
    ///
    /// If it cannot go on.
    fn input(&mut self, game: &Game) -> Result<Input, Forfeit>;

    /// The game is paused, so it need not think until it is next asked.
    fn rest(&mut self) {}
}

impl Player for Pilot {
    fn input(&mut self, game: &Game) -> Result<Input, Forfeit> {
        Ok(Self::input(self, game))
    }
}

impl Contender {
    /// Sets it to play this game.
    ///
    /// # Errors
    ///
    /// If it cannot play these rules, or cannot be started.
    pub fn player(&self, game: &Game, manner: Manner) -> Result<Box<dyn Player>, Fault> {
        let pace = (manner.pace * game.rules().timing.tick_rate.to_f64()).round() as i32;
        match self {
            Self::BuiltIn(strategy) => Ok(Box::new(Pilot::new(
                Bot::new(*strategy, game.rules().clone()).opening(manner.opening),
                pace,
            ))),
        }
    }

    /// What results and replays call it. That is never a whole command, which may hold private paths.
    pub fn name(&self) -> String {
        self.to_string()
    }
}

impl FromStr for Contender {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if text == "default" {
            Ok(Self::BuiltIn(Strategy::default()))
        } else {
            text.parse().map(Self::BuiltIn)
        }
    }
}

/// As the user would type it.
impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(strategy) => strategy.fmt(f),
        }
    }
}
