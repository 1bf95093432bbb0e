//! Finding, loading and saving rulesets, mods and user data, and playing games that can be rewound.
//!
//! ```
//! use minoforge_engine::{Action, Setup};
//! use minoforge_library::{Entry, Launch, Library, Session};
//!
//! let rulebook = Library::default().load(&Launch::of("guideline"))?;
//! let mut session = Session::new(rulebook, Setup::default())?;
//! session.apply(Entry::Act(Action::Place))?;
//! assert_eq!(session.game().pieces(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod builtin;
mod catalog;
pub mod files;
pub mod import;
mod inspect;
mod launch;
mod library;
mod records;
mod rulebook;
mod session;
mod shelf;
mod store;

pub use catalog::Listing;
pub use launch::Launch;
pub use library::Library;
pub use records::{Record, Records};
pub use rulebook::{Mod, Rulebook};
pub use session::{Entry, Session};
pub use store::Store;
