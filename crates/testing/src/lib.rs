//! Input scripts, ruleset tests, replays, and the searches that find where two rulesets differ.
//!
//! ```
//! use minoforge_engine::Setup;
//! use minoforge_library::{Launch, Library};
//! use minoforge_testing::{Run, Script};
//!
//! let rulebook = Library::default().load(&Launch::of("guideline"))?;
//! let mut run = Run::new(rulebook, Setup { queue: "I".into(), ..Setup::default() })?;
//! run.play(&Script::parse("left*3 place")?, &mut |_| {})?;
//! assert_eq!(run.snapshot().board, ["IIII......"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compare;
mod events;
pub mod replay;
mod run;
mod script;
pub mod search;
mod snapshot;
pub mod suite;

pub use compare::{Mismatch, side_by_side};
pub use events::Happening;
pub use run::{Output, Run};
pub use script::{FILE_BYTES as SCRIPT_BYTES, Script, Word};
pub use snapshot::{PieceSnapshot, Snapshot};

/// The manual's Rust examples, compiled and run as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/mods.md")]
struct Manual;
