//! How a command fails, and with what status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use minoforge_engine::{PluginError, StartError};
use minoforge_rules::{Fault, Faults};
use serde_json::{Value, json};

/// Faults that `--json` lists; a last entry counts the rest.
const LISTED: usize = 1000;

pub type Outcome = Result<(), Failure>;

pub enum Failure {
    /// A failed test or a difference, already printed. Status 1.
    Reported,
    /// A missing or faulty file. Status 1.
    Faulty(String),
    /// Wrong usage. Status 2.
    Usage(String),
    Output(io::Error),
}

impl Failure {
    pub fn usage(error: impl Display) -> Self {
        Self::Usage(error.to_string())
    }

    /// Fails with nothing more to say if `failed`.
    pub fn when(failed: bool) -> Outcome {
        if failed { Err(Self::Reported) } else { Ok(()) }
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Reported => return ExitCode::FAILURE,
            // The reader has had all that it wanted; this is the status of a program that SIGPIPE ends.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::from(141),
            Self::Output(error) => (1, format!("error: cannot write the output: {error}")),
            Self::Faulty(message) => (1, message),
            Self::Usage(message) => (2, message),
        };
        remark(message);
        ExitCode::from(status)
    }
}

/// Writes a line to standard error, where a failure to write has nowhere to be told.
pub fn remark(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Faults as `--json` prints them.
pub fn faults_json(faults: &Faults) -> Vec<Value> {
    let json = |fault: &Fault| {
        let origin = fault.origin.as_ref();
        json!({
            "message": fault.message,
            "fix": fault.fix,
            "file": origin.map(|origin| &origin.source.name),
            "line": origin.map(|origin| origin.line()),
            "text": origin.and_then(|origin| origin.text().lines().next()),
        })
    };
    let (listed, rest) = faults.0.split_at(faults.0.len().min(LISTED));
    let more =
        (!rest.is_empty()).then(|| Fault::new(format!("and {} more faults", rest.len()), "mend these first"));
    listed.iter().chain(&more).map(json).collect()
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Faults> for Failure {
    fn from(faults: Faults) -> Self {
        Self::Faulty(faults.to_string())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Faulty(fault.to_string())
    }
}

impl From<PluginError> for Failure {
    fn from(error: PluginError) -> Self {
        Self::Faulty(error.to_string())
    }
}

impl From<StartError> for Failure {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Setup(fault) => Self::usage(fault),
            other => other.into_fault().into(),
        }
    }
}
