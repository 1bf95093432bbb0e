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
pub mod columns;
mod dealer;
mod event;
mod field;
mod fill;
mod game;
mod hooks;
mod keypad;
mod letters;
mod notation;
mod own_button;
mod placement;
mod plugin;
mod position;
mod random;
mod setup;
mod speeds;
mod versus;
mod walk;

pub use board::{Board, Cell};
pub use buttons::{Button, ButtonFacts, Buttons, Input};
pub use clear::{Clear, Match, Rows, Spin, Tally, Terms};
pub use dealer::Dealer;
pub use event::{DropKind, EFFECTS, Event, Loss, Outcome};
pub use field::{ByColumn, ByRow, Field, Packing, Ready, Resolved, Resolver, Spark, Survey};
pub use game::{Action, Game, Likeness, Move, NoSnapshot, PlayError, PluginSlot, Snapshot};
pub use keypad::Keypad;
pub use letters::{Dealt, Letters, PlacedCell};
pub use notation::{Layout, Queue, Start};
pub use own_button::OwnButton;
pub use placement::{KickTrial, KickVerdict, Leeway, Placement};
pub use plugin::{
    Answer, Delay, Done, DropScore, Falling, Hook, HookCost, Hooks, Memory, Plugin, PluginError,
    PluginSnapshot, TurnAttempt,
};
pub use position::{Gauge, Mark, Output, Position, Rank, State, Wait};
pub use random::Random;
pub use setup::{ModStates, Setup, StartError};
pub use speeds::Handling;
pub use versus::{Arrival, Attack, AttackId, AttackTerms, Packet, Tint};
pub use walk::{Fingers, Pace, Walk, walk};
