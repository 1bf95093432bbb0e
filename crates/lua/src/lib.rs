//! Lua mods: a [`minoforge_engine::Plugin`] that runs Luau in a deterministic sandbox, one VM a mod.
//!
//! ```
//! use minoforge_engine::{Action, Game, Setup};
//! use minoforge_lua::Program;
//! use minoforge_rules::{Ruleset, Source};
//!
//! let source = Source::new("tip.lua", "return { on_score = function(game, clear) return 7 end }");
//! let program = Program::alone(source)?;
//! let plugin = program.start("tip", 0, &toml::Table::new())?;
//! let mut game = Game::new(Ruleset::from_toml("")?.into(), &Setup::default(), vec![Box::new(plugin)])?;
//! game.act(Action::Place)?;
//! assert_eq!(game.score(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod compiler;
mod guard;
mod instance;
pub mod lexer;
mod likeness;
mod literals;
mod luau;
mod manifest;
mod plugin;
mod program;
mod reads;
mod sandbox;
mod saved;
mod state_tree;

pub use api::{Api, Field, Function, Record, api};
pub use manifest::{HowToPlay, Manifest, Param, ParamKind};
pub use plugin::LuaMod;
pub use program::Program;
pub use state_tree::StateTree;
