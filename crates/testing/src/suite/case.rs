//! One test, and its verdict.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use minoforge_engine::Setup;
use minoforge_library::{Launch, Library, Rulebook};
use minoforge_rules::{Fault, Faults, Node, Origin, Source, dotted, edit, printable};

use super::expect;
use crate::replay::Replay;
use crate::{Mismatch, Output, Run, Script};

/// One test.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its name.
    pub name: String,
    /// Where it was written.
    pub origin: Origin,
    /// The rules that it plays under.
    pub launch: Launch,
    /// How its game begins.
    pub setup: Setup,
    /// What it presses.
    pub script: Script,
    /// What it expects.
    pub check: Check,
}

/// What a test expects.
#[derive(Clone, Debug)]
pub enum Check {
    /// These states.
    States {
        /// The test's place among its file's tests.
        index: usize,
        /// The test's table, with its `expect` and `shows`.
        test: Node,
    },
    /// That the ruleset or a mod is rejected, with this in the message.
    Error(String),
    /// That a replay plays as it was recorded.
    Replay(Arc<Replay>),
}

/// Why a test failed.
#[derive(Clone, Debug)]
pub enum Failure {
    /// Values differ.
    Mismatches(Vec<Mismatch>),
    /// Anything else, in words.
    Other(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mismatches(all) => {
                f.write_str(&all.iter().map(Mismatch::to_string).collect::<Vec<_>>().join("\n"))
            }
            Self::Other(text) => f.write_str(text.trim_end()),
        }
    }
}

impl Case {
    pub(super) fn of_replay(path: &Path, library: &Library) -> Result<Self, Fault> {
        let replay = Replay::read(path)?;
        let source = Arc::new(Source {
            name: path.display().to_string(),
            path: Some(path.to_owned()),
            text: String::new(),
        });
        let origin = Origin { source, span: 0..0 };
        Ok(Self {
            name: format!("{} plays as recorded", path.file_name().unwrap_or_default().display()),
            launch: replay.todays_launch(&origin, library),
            setup: replay.setup.clone(),
            script: Script::default(),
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
    pub fn judge(&self, rulebook: Result<Arc<Rulebook>, Faults>) -> Result<(), Failure> {
        let mut states = Vec::new();
        let played = rulebook.map_err(|faults| faults.to_string()).and_then(|rulebook| {
            if let Check::Replay(replay) = &self.check {
                return replay.play_under(&rulebook).map(drop).map_err(|error| error.to_string());
            }
            let mut run = Run::new(rulebook, self.setup.clone()).map_err(|error| error.to_string())?;
            let mut keep = |output: Output<'_>| {
                states.extend(if let Output::Show(state) = output { Some(*state) } else { None })
            };
            run.play(&self.script, &mut keep).map_err(|error| error.to_string())?;
            states.push(run.snapshot());
            Ok(())
        });
        match (&self.check, played) {
            (Check::Error(wanted), Ok(())) => {
                Err(Failure::Other(format!("expected an error with {wanted:?}, but there was none")))
            }
            (Check::Error(wanted), Err(error)) if said(&error).contains(wanted) => Ok(()),
            (Check::Error(wanted), Err(error)) => {
                Err(Failure::Other(format!("expected an error with {wanted:?}, got:\n{error}")))
            }
            (_, Err(error)) => Err(Failure::Other(error)),
            (Check::Replay(_), Ok(())) => Ok(()),
            (Check::States { test, .. }, Ok(())) => {
                let mismatches = expect::mismatches(test, &states);
                if mismatches.is_empty() { Ok(()) } else { Err(Failure::Mismatches(mismatches)) }
            }
        }
    }

    /// The command that plays this test's game again.
    pub fn command(&self, library: &Library) -> String {
        let ruleset =
            library.source(&self.launch).map_or(self.launch.ruleset.clone(), |source| source.name.clone());
        let mut words = vec!["minoforge".to_owned()];
        match &self.check {
            Check::Replay(_) => {
                words.extend(["replay", &self.origin.source.name, "--ruleset", &ruleset].map(str::to_owned))
            }
            _ => words.extend(["run".to_owned(), ruleset]),
        }
        let mut flag = |name: &str, value: String| words.extend([format!("--{name}"), value]);
        for (key, node) in self.launch.overrides.layers.iter().flat_map(Node::entries) {
            if key != "mods" {
                flag("set", format!("{}={}", dotted(&[key]), edit::spell(&node.to_toml())));
                continue;
            }
            for name in node.items().iter().filter_map(Node::text) {
                flag(
                    "mod",
                    library
                        .mod_source(&node.origin.source, name)
                        .map_or(name.to_owned(), |source| source.name.clone()),
                );
            }
        }
        self.launch
            .overrides
            .options
            .iter()
            .for_each(|(name, value)| flag("option", format!("{name}={value}")));
        if !matches!(self.check, Check::Replay(_)) {
            for (key, value) in super::write::arguments(&self.setup, &self.script) {
                flag(key, value.as_str().map_or(value.to_string(), str::to_owned));
            }
        }
        printable(&shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default())
    }
}

/// An error without the source lines that it quotes, one of which may be the expectation itself.
fn said(error: &str) -> String {
    error
        .lines()
        .filter(|line| !line.trim_start().starts_with(|first: char| first.is_ascii_digit()))
        .collect::<Vec<_>>()
        .join("\n")
}
