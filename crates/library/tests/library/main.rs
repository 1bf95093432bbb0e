//! Loading, editing and keeping.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod best;
mod damage;
mod document;
mod fumens;
mod looks;
mod managing;
mod mode_names;
mod modes;
mod names;
mod options;
mod pairs;
mod picks;
mod records;
mod replacing;
mod replay_index;
mod stages;
mod stored;
