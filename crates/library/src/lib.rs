//! Finding, loading, editing and saving rulesets, mods, replays and user data.
//!
//! ```
//! use minoforge_engine::Setup;
//! use minoforge_library::{Launch, Library};
//!
//! let mut launch = Launch::of("guideline");
//! launch.set("grid.width", "12")?;
//! let game = Library::default().load(&launch)?.start(&Setup::default())?;
//! assert_eq!(game.board().width(), 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod builtin;
mod catalog;
mod document;
pub mod files;
pub mod import;
mod inspect;
mod launch;
mod library;
mod links;
mod manage;
mod merge;
mod modes;
mod pack;
mod records;
mod replay_index;
mod replays;
mod shelf;
mod store;
pub mod test_files;
mod variants;

pub use catalog::Listing;
pub use document::{
    BadModName, Change, Conflict, Document, Outside, Recovery, board_value, change, previews_for,
};
pub use launch::Launch;
pub use library::Library;
pub use manage::{Deleted, DeletedReplay, Family, Fixed, Naming, Taken};
pub use merge::{Clash, ClashPlace, Whose};
pub use modes::{Fitting, Mode, Named, Unsuited};
pub use pack::{Pack, Packed};
pub use records::{
    Best, Measure, Played, Ranked, Record, Records, Stages, adopt_records, is_race, plays_alike,
    plays_alike_in_matches, record_key,
};
pub use replay_index::{
    Ending, FinalField, Glance, ListedReplay, ReplayIndex, ReplayReader, SideSummary, Stamp, Summary,
};
pub use replays::{MatchFile, Recorded, ReplayFile};
pub use store::Store;
