//! The engine, under shipped and random rules.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod chains;
mod colors;
mod dealing;
mod handling;
mod model;
mod notations;
mod plugins;
mod settings;
mod values;
