//! Mods, in real games.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod arguments;
mod authoring;
mod damage;
mod harness;
mod hooks;
mod reach;
mod sandbox;
