//! One test, and its verdict.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_engine::Setup;
use minoforge_library::{Launch, Library, Recorded, ReplayFile};
use minoforge_rules::{Fault, FaultKind, Faults, Node, Origin};
use minoforge_session::{Mismatch, Observation, Replay, ReplayError, Rulebook, Run, Script, Seat};

use super::revise::Place;
use super::{Rewrite, States, When, rejection};

/// One test.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its name.
    pub name: String,
    /// Where it was written.
    pub origin: Origin,
    /// The line of `origin`, kept since counting it afresh for each test of a long file is slow.
    pub line: usize,
    /// The rules that it plays under.
    pub launch: Launch,
    /// How its game begins.
    pub setup: Setup,
    /// What it presses.
    pub script: Script,
    /// The file that the script is from, if it has its own.
    pub inputs_file: Option<PathBuf>,
    /// Where the script, or its file, is named.
    pub inputs_at: Option<Origin>,
    /// What it expects.
    pub check: Check,
    pub(super) place: Place,
}

/// What a test expects.
#[derive(Clone, Debug)]
pub enum Check {
    /// These states.
    States(States),
    /// That the ruleset or a mod is rejected, with this in the message.
    Error(String),
    /// That a replay plays as it was recorded.
    Replay(Arc<Replay>),
}

/// One expectation that was not met.
#[derive(Clone, Debug)]
pub struct Miss {
    /// What was expected, and what is.
    pub mismatch: Mismatch,
    /// What `--bless` would write; nothing where only the test's author can say.
    pub blessed: Option<Rewrite>,
    /// The moment at which it was expected.
    pub when: When,
    /// The game at that moment.
    pub seen: Arc<Observation>,
}

/// Why a test failed.
#[derive(Clone, Debug)]
pub enum Failure {
    /// Values differ.
    Mismatches(Vec<Miss>),
    /// A replay does not play as it was recorded.
    Replay(ReplayError),
    /// Anything else, in words.
    Other(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mismatches(all) => {
                f.write_str(&all.iter().map(|miss| miss.mismatch.to_string()).collect::<Vec<_>>().join("\n"))
            }
            Self::Replay(error) => f.write_str(error.to_string().trim_end()),
            Self::Other(text) => f.write_str(text.trim_end()),
        }
    }
}

impl Case {
    /// One for a game, and for a match one for each of its games.
    pub(super) fn of_recording(path: &Path, library: &Library) -> Result<Vec<Self>, Fault> {
        match Recorded::read(path)? {
            Recorded::Game(file) => Ok(vec![Self::of_replay(*file, "", path, library)?]),
            Recorded::Match(file) => {
                let case = |(round, seat, game): (usize, Seat, _)| {
                    Self::of_replay(
                        game,
                        &format!(", round {}, {} side,", round + 1, seat.name()),
                        path,
                        library,
                    )
                };
                file.games().map(case).collect()
            }
        }
    }

    fn of_replay(file: ReplayFile, part: &str, path: &Path, library: &Library) -> Result<Self, Fault> {
        if file.replay.provenance.ruleset.is_empty() {
            let message = format!(
                "{} was played under rules that had no file, so they have no version of today",
                path.display()
            );
            return Err(Fault::new(
                message,
                "check it with `minoforge replay`, or name a ruleset there with `--ruleset`",
            ));
        }
        let launch = file.todays_launch(library);
        let ReplayFile { replay, origin } = file;
        Ok(Self {
            name: format!("{}{part} plays as recorded", path.file_name().unwrap_or_default().display()),
            launch,
            setup: replay.setup.clone(),
            script: Script::default(),
            inputs_file: None,
            inputs_at: None,
            line: 1,
            place: Place::default(),
            check: Check::Replay(replay.into()),
            origin,
        })
    }

    /// Equal for tests that play under the same rules.
    pub(crate) fn launch_key(&self) -> String {
        let layers: Vec<_> = self.launch.overrides.layers.iter().map(Node::to_toml).collect();
        format!(
            "{:?}",
            (&self.origin.source.path, &self.launch.ruleset, &self.launch.overrides.options, layers)
        )
    }

    /// Runs the test under these rules.
    ///
    /// # Errors
    ///
    /// Why it failed.
    pub fn judge(&self, rulebook: Result<Arc<Rulebook>, Faults>) -> Result<(), Failure> {
        let other = |error: &dyn fmt::Display| Failure::Other(error.to_string());
        match &self.check {
            Check::Error(wanted) => match rulebook.and_then(|rulebook| Ok(self.play(rulebook)?)) {
                Ok(()) => Err(other(&format!("expected an error with {wanted:?}, but there was none"))),
                Err(faults) if rejection::says(&faults, wanted) => Ok(()),
                Err(faults) => Err(other(&format!(
                    "expected an error with {wanted:?} in its message, names of files aside, got:\n{faults}"
                ))),
            },
            Check::Replay(replay) => {
                let rulebook = rulebook.map_err(|faults| other(&faults))?;
                replay.play_under(&rulebook).map(drop).map_err(|error| match error {
                    ReplayError::Unplayable(faults) => other(&faults),
                    error => Failure::Replay(error),
                })
            }
            Check::States(states) => {
                let rulebook = rulebook.map_err(|faults| other(&faults))?;
                let mismatches = states
                    .mismatches(rulebook, &self.setup, &self.script)
                    .map_err(|fault| other(&self.placed(fault)))?;
                if mismatches.is_empty() { Ok(()) } else { Err(Failure::Mismatches(mismatches)) }
            }
        }
    }

    fn play(&self, rulebook: Arc<Rulebook>) -> Result<(), Fault> {
        let mut run = Run::new(rulebook, self.setup.clone()).map_err(|error| error.into_fault())?;
        run.play(&self.script, &mut |_| {}).map_err(|error| self.placed(*error.0))
    }

    /// A word that only these rules refuse, such as a button that no mod declares, is blamed on the script's line.
    fn placed(&self, fault: Fault) -> Fault {
        match &self.inputs_at {
            Some(origin) if fault.kind == FaultKind::Notation => fault.at(origin),
            _ => fault,
        }
    }
}
