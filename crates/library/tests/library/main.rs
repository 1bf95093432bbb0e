//! Loading, editing and keeping.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod damage;
mod document;
mod fumens;
mod modes;
mod names;
mod options;
mod pairs;
mod records;
mod stages;
