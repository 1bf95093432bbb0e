//! `minoforge check`

use minoforge_engine::Setup;
use minoforge_library::{Launch, Library};
use minoforge_rules::{Faults, printable};
use serde_json::json;

use crate::Out;
use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome, faults_json, remark};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  minoforge check wide.toml --mod bonus.lua")]
pub struct Arguments {
    /// Built-in names or files
    #[arg(required = true, value_name = "RULESET")]
    rulesets: Vec<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// Print one line of JSON for each ruleset
    #[arg(long)]
    json: bool,
}

pub fn check(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let mut failed = false;
    for ruleset in &arguments.rulesets {
        let faults = faults(&arguments.overrides.launch(ruleset)?, library).err().unwrap_or_default();
        failed |= !faults.0.is_empty();
        match faults.0.len() {
            count if arguments.json => writeln!(
                out,
                "{}",
                json!({ "ruleset": ruleset, "ok": count == 0, "faults": faults_json(&faults) })
            )?,
            0 => writeln!(out, "{}: ok", printable(ruleset))?,
            count => {
                out.flush()?;
                remark(format_args!(
                    "{faults}\n\n{}: {count} fault{}",
                    printable(ruleset),
                    if count == 1 { "" } else { "s" }
                ));
            }
        }
    }
    Failure::when(failed)
}

/// Starting a game also runs the mods' first hooks.
fn faults(launch: &Launch, library: &Library) -> Result<(), Faults> {
    library.check(launch)?.start(&Setup::default()).map(drop).map_err(|error| error.into_fault().into())
}
