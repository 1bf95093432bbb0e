//! Sessions, under shipped and random rules.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod edits;
mod properties;
mod replays;
mod rewinding;
mod rulebooks;
mod versus;
