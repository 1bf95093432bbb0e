//! A deterministic falling-block engine that knows no game.
//!
//! A [`Game`] is a cheaply cloned [`Position`] and the [`Plugin`]s that bend its rules.
//!
//! ```
//! use minoforge_engine::{Action, Button, Game, Input, Setup};
//! use minoforge_rules::Ruleset;
//!
//! let rules = Ruleset::from_toml("grid.width = 4")?;
//! let setup = Setup { queue: "I I".into(), ..Setup::default() };
//! let mut game = Game::new(rules.into(), &setup, Vec::new())?;
//! game.act(Action::Place)?; // no time passes
//! game.step(Input::tap(Button::Hard))?; // one frame
//! assert_eq!((game.lines(), game.score(), game.frame()), (2, 200, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod buttons;
mod clear;
mod collapse;
mod dealer;
mod event;
mod game;
mod hooks;
mod keypad;
mod placement;
mod plugin;
mod position;
mod random;
pub mod reach;
mod rows;
mod setup;
mod speeds;

pub use board::{Board, Cell};
pub use buttons::{Button, Buttons, Input};
pub use clear::{Clear, Spin, Terms};
pub use dealer::Dealer;
pub use event::{DropKind, EFFECTS, Event, Loss, Outcome};
pub use game::{Action, Game, Seat};
pub use keypad::Keypad;
pub use placement::{KickTrial, Placement, Verdict};
pub use plugin::{
    Answer, Delay, Done, DropScore, Falling, Hook, HookCost, Hooks, PlacedCell, Plugin, PluginError,
    PluginSnapshot, TurnAttempt,
};
pub use position::{Position, Wait};
pub use random::Random;
pub use rows::Rows;
pub use setup::{Setup, StartError};
pub use speeds::Handling;
