//! Test files, shipped and damaged.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod damage;
mod expectations;
mod settings;
