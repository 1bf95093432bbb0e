//! The balance lab: a panel of bots plays variants of the rules on the same seeds, and a verdict says what changed.
//!
//! A verdict is data. The command line and the window each put it into words.
//!
//! ```
//! use std::sync::Mutex;
//!
//! use minoforge_bot::lab::{Call, Experiment, Results};
//! use minoforge_session::Rulebook;
//!
//! let variants = vec![Rulebook::from_toml("")?.into(), Rulebook::from_toml("grid.height = 4")?.into()];
//! let experiment =
//!     Experiment { seeds: 0..12, max_pieces: 100, ..Experiment::new(variants, vec!["bcts".parse()?]) };
//! let mut results = Results::new(experiment);
//! let played = Mutex::new(Vec::new());
//! let outcome = results.agenda().run(&false.into(), &|game| played.lock().unwrap().push(game));
//! outcome.map_err(|mishap| mishap.error)?;
//! results.extend(played.into_inner()?);
//! assert_eq!(results.verdict(1).call, Some(Call::Harder));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agenda;
mod comparison;
mod curve;
mod doubts;
mod edit;
mod evidence;
mod experiment;
mod fare;
mod figures;
mod judge;
mod measure;
mod results;
mod verdict;

pub use agenda::{Agenda, Mishap};
pub use curve::Chart;
pub use experiment::{Experiment, Played};
pub use figures::{clock, figure, percent, round_step};
pub use measure::{Challenge, Measure};
pub use results::Results;
pub use verdict::{Call, Change, Doubt, Fare, Levels, Statement, Verdict, Who};
