//! Minoforge for Rust programs: one crate with all that embedding a falling-block game takes.
//!
//! Depend on it with `default-features = false` to leave out the window. The common names are here at the top, and
//! each part is a module with the rest. The manual's page on embedding is a tour.
//!
//! ```
//! use minoforge::{Generator, Launch, Library, Setup};
//!
//! let rulebook = Library::default().load(&Launch::of("guideline"))?;
//! let setup = Setup { board: Some("######....".parse()?), queue: "I".into(), ..Setup::default() };
//! let game = rulebook.start(&setup)?;
//!
//! // Try every move in a copy of the game, mods included.
//! let start = game.snapshot()?;
//! let mut best = 0;
//! for candidate in Generator::of(game.rules().clone()).moves(&game) {
//!     let mut copy = start.game();
//!     copy.play(candidate)?;
//!     best = best.max(copy.lines());
//! }
//! assert_eq!(best, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(inline)]
pub use minoforge_bot::{self as bot, Bot, Contender, Pilot, Strategy};
#[doc(inline)]
pub use minoforge_engine::{
    self as engine, Action, Answer, Board, Button, Buttons, Cell, Clear, Done, Event, Game, Hook, Hooks,
    Input, Layout, Loss, Move, Outcome, Packet, Placement, PlayError, Plugin, PluginError, PluginSnapshot,
    Position, Queue, Setup, Snapshot, Spin, Start, StartError, State,
};
#[doc(inline)]
pub use minoforge_library::{self as library, Document, Launch, Library, ReplayFile};
#[doc(inline)]
pub use minoforge_lua as lua;
#[doc(inline)]
pub use minoforge_reach::{self as reach, Generator};
#[doc(inline)]
pub use minoforge_rules::{self as rules, Fault, FaultKind, Faults, Picture, PieceId, Point, Ruleset, Turn};
#[doc(inline)]
pub use minoforge_session::{
    self as session, Bout, Entry, Journal, Match, MatchReplay, Observation, Replay, ReplayError, Round,
    Rulebook, Run, Script, Seat, Session, Verdict,
};
#[doc(inline)]
pub use minoforge_testing as testing;

/// The manual's Rust examples, compiled and run as doc tests.
#[cfg(doctest)]
#[allow(rustdoc::invalid_codeblock_attributes, reason = "a Lua block may name its file")]
#[doc = concat!(include_str!("../../../docs/plugins.md"), include_str!("../../../docs/embedding.md"))]
struct Manual;
