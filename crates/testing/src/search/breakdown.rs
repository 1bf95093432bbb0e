//! A search stops at the first game in which a mod or a formula fails.

use std::convert::Infallible;
use std::fmt;

use minoforge_library::{Launch, Library};
use minoforge_rules::{Fault, Faults};
use minoforge_session::{Rulebook, Scenario};

use super::observe::play;
use super::probes;
use super::shrink::shrink;
use crate::suite::run_command;

/// A failure, and a game in which it happens.
#[derive(Clone, Debug)]
pub(super) struct Breakdown {
    fault: Fault,
    scenario: Scenario,
}

/// What came of playing games, unless one broke down.
pub(super) type Played<T> = Result<T, Box<Breakdown>>;

/// Why a search has no answer.
#[derive(Clone, Debug)]
pub enum SearchError {
    /// The rules could not be loaded.
    Faults(Faults),
    /// A mod or a formula failed in play.
    Breakdown {
        /// The failure.
        fault: Box<Fault>,
        /// The command that plays the shortest game found in which it happens.
        command: String,
    },
    /// Its [`Progress`](super::Progress) was told to stop.
    Stopped,
}

impl Breakdown {
    pub fn new(fault: Fault, scenario: &Scenario) -> Box<Self> {
        Box::new(Self { fault, scenario: scenario.clone() })
    }

    /// Shortens the game, which was played under this rulebook, as far as it still fails at the same place.
    pub fn explain(self, rulebook: &Rulebook, launch: &Launch, library: &Library) -> SearchError {
        let Self { mut fault, scenario } = self;
        let mut fails = |scenario: &Scenario| {
            let same = play(rulebook, scenario).err().filter(|other| other.fault.origin == fault.origin);
            same.map(|other| fault = other.fault).is_some()
        };
        // Shrinking only takes away, and a probe that begins elsewhere may get there in fewer steps.
        let without_mods = Rulebook { mods: Vec::new(), ..rulebook.clone() };
        let mut shorter: Vec<_> =
            probes::all(&without_mods, 0).into_iter().flatten().map(|probe| probe.scenario).collect();
        shorter.retain(|probe| steps(probe) < steps(&scenario));
        shorter.sort_by_key(steps);
        let start = shorter.into_iter().find(&mut fails).unwrap_or(scenario);
        let Ok(shortest) = shrink(start, rulebook, |scenario| Ok::<_, Infallible>(fails(scenario)));
        let command = run_command(launch, &shortest.setup, &shortest.script, library);
        SearchError::Breakdown { fault: fault.into(), command }
    }
}

fn steps(scenario: &Scenario) -> u64 {
    scenario.script.words.iter().map(|word| word.1).sum()
}

impl From<Faults> for SearchError {
    fn from(faults: Faults) -> Self {
        Self::Faults(faults)
    }
}

impl From<Fault> for SearchError {
    fn from(fault: Fault) -> Self {
        Self::Faults(fault.into())
    }
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Faults(faults) => faults.fmt(f),
            Self::Breakdown { fault, command } => write!(f, "{fault}\nto reproduce: {command}"),
            Self::Stopped => f.write_str("the search was stopped"),
        }
    }
}

impl std::error::Error for SearchError {}
