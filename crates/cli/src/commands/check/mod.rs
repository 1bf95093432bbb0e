//! `minoforge check`

mod puzzles;

use std::time::Duration;

use minoforge_library::Library;
use minoforge_rules::{Faults, printable};
use serde_json::json;

use crate::Out;
use crate::arguments::{Overrides, is_wrong_option, seconds};
use crate::commands::phrases::counted;
use crate::failure::{Failure, Outcome, faults_json, remark};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  minoforge check wide.toml --mod bonus.lua")]
pub struct Arguments {
    /// Built-in names or files
    #[arg(required = true, value_name = "RULESET")]
    rulesets: Vec<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// How long to search each puzzle for a solution
    #[arg(long, value_name = "N", default_value = "2", value_parser = seconds)]
    seconds: Duration,
    /// Print one line of JSON for each ruleset
    #[arg(long)]
    json: bool,
}

pub fn check(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let mut failed = false;
    for ruleset in &arguments.rulesets {
        let launch = arguments.overrides.launch(ruleset)?;
        let (idle, faults) = match library.inspect(&launch) {
            Ok(idle) => (idle, Faults::default()),
            Err(faults) if is_wrong_option(&faults, &launch, library) => return Err(Failure::usage(faults)),
            Err(faults) => (Faults::default(), faults),
        };
        let (unproved, faults) = if faults.0.is_empty() {
            puzzles::prove(&launch, library, arguments.seconds)?
        } else {
            (Faults::default(), faults)
        };
        let count = faults.0.len();
        failed |= count > 0;
        if arguments.json {
            let [faults, idle, unproved] = [&faults, &idle, &unproved].map(faults_json);
            writeln!(
                out,
                "{}",
                json!({ "ruleset": ruleset, "ok": count == 0, "faults": faults, "idle": idle, "unproved": unproved })
            )?;
        } else if count == 0 {
            for note in idle.0.iter().chain(&unproved.0) {
                let place = note.origin.as_ref().map(|origin| format!("{origin}: ")).unwrap_or_default();
                writeln!(out, "note: {place}{}", printable(&note.message))?;
            }
            writeln!(out, "{}: ok", printable(ruleset))?;
        } else {
            out.flush()?;
            remark(format_args!("{faults}\n\n{}: {}", printable(ruleset), counted(count, "fault")));
        }
    }
    Failure::when(failed)
}
