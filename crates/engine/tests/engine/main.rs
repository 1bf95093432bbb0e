//! The engine, under shipped and random rules.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod dealing;
mod notations;
mod plugins;
mod settings;
mod values;
