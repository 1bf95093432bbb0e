//! The engine, mods and bots together, under shipped and random rules.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod bots;
mod dealing;
mod edits;
mod expectations;
mod parsers;
mod properties;
mod random_rules;
mod reach;

use std::sync::Arc;

use minoforge_engine::Setup;
use minoforge_library::{Launch, Library, Rulebook};
use minoforge_rules::{Draft, Faults, Source};
use minoforge_testing::{Run, Script};

/// The rulebook of a ruleset's text.
fn load(text: &str) -> Result<Arc<Rulebook>, Faults> {
    let library = Library::default();
    library.bind(&Draft::new(&Source::new("test", text), &library, &Default::default()), &Launch::default())
}

fn extending(parent: &str, more: &str) -> Arc<Rulebook> {
    load(&format!("extends = '{parent}'\n{more}")).unwrap()
}

fn played(rulebook: Arc<Rulebook>, setup: Setup, inputs: &str) -> Run {
    let mut run = Run::new(rulebook, setup).unwrap();
    run.play(&Script::parse(inputs).unwrap(), &mut |_| {}).unwrap();
    run
}

/// The seeds of a property's cases. `MINOFORGE_EFFORT=100` tries a hundred times as many.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("MINOFORGE_EFFORT").map_or(1, |effort| effort.parse().unwrap())
}
