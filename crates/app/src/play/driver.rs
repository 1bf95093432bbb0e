//! A bot at the controls.

use std::time::Duration;

use minoforge_bot::{Contender, Forfeit, Manner, Player};
use minoforge_engine::{Game, Input};
use minoforge_rules::{Fault, Number};

/// How long an outside program thinks about each piece.
const THINK: Duration = Duration::from_millis(100);

/// The bot that the user's words name; the usual one if there are none.
pub fn contender(typed: &str) -> Result<Contender, Fault> {
    Some(typed.trim()).filter(|typed| !typed.is_empty()).unwrap_or("default").parse()
}

pub struct Driver {
    contender: Contender,
    player: Box<dyn Player>,
    /// What the player was set up for.
    manner: Manner,
    tick_rate: Number,
}

impl Driver {
    /// `pace` and `opening` are as in [`Manner`].
    pub fn new(contender: Contender, game: &Game, pace: f64, opening: Option<f64>) -> Result<Self, Fault> {
        let manner = Manner { pace, opening, think: THINK, waits: false, has_rival: opening.is_some() };
        let player = contender.player(game, manner)?;
        Ok(Self { contender, player, manner, tick_rate: game.rules().timing.tick_rate })
    }

    /// The buttons for the next frame.
    pub fn input(&mut self, game: &Game, pace: f64) -> Result<Input, Forfeit> {
        if (pace, game.rules().timing.tick_rate) != (self.manner.pace, self.tick_rate) {
            let again = Self::new(self.contender.clone(), game, pace, self.manner.opening);
            *self = again.map_err(|fault| Forfeit(fault.message))?;
        }
        self.player.input(game)
    }

    pub fn heeds_mods(&self) -> bool {
        matches!(self.contender, Contender::Master(_) | Contender::Person(_))
    }

    /// The game stands still.
    pub fn rest(&mut self) {
        self.player.rest();
    }
}
