//! Bots that play any ruleset, and batches of their games.
//!
//! ```
//! use minoforge_bot::{Bot, Strategy};
//! use minoforge_engine::{Game, Setup};
//! use minoforge_rules::Ruleset;
//!
//! let mut game = Game::new(Ruleset::from_toml("grid.width = 7")?.into(), &Setup::default(), Vec::new())?;
//! let mut bot = Bot::new(Strategy::Dellacherie, game.rules().clone());
//! for _ in 0..50 {
//!     bot.place(&mut game)?;
//! }
//! assert!(game.lines() > 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bot;
mod dispatch;
mod features;
mod fields;
mod finesse;
mod hands;
pub mod lab;
mod master;
mod matcher;
mod people;
mod pilot;
mod planner;
mod player;
mod report;
mod shortlist;
mod simulate;
pub mod solver;
mod statistics;
mod strategy;
mod tbp;
mod tempo;
mod tournament;
mod variety;

pub use bot::Bot;
pub use finesse::{Finesse, FinesseJudge};
pub use hands::Hands;
pub use master::{Aim, Effort, Master, Offer, Search, Sight, Weights};
pub use people::{Human, Limits, Person};
pub use pilot::Pilot;
pub use player::{Contender, Forfeit, Manner, Player};
pub use report::{Ending, GameReport};
pub use simulate::Simulation;
pub use statistics::{Distribution, Summary};
pub use strategy::Strategy;
pub use tbp::{Obedience, Program};
pub use tournament::{Entrant, Record, RoundReport, Standings, Tournament, WinRate};
pub use variety::Variety;
