//! `minoforge replay`

use std::io::Write;
use std::path::PathBuf;

use minoforge_library::{Library, ReplayFile};
use minoforge_session::{Observation, ReplayError};
use serde_json::json;

use crate::Out;
use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  minoforge replay best.replay\n  minoforge replay best.replay --ruleset wide.toml"
)]
#[command(mut_group("Overrides", |group| group.requires("ruleset")))]
pub struct Arguments {
    /// The replay
    file: PathBuf,
    /// Play it under these rules instead, and report the first frame that differs
    #[arg(long)]
    ruleset: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn replay(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let file = ReplayFile::read(&arguments.file)?;
    let replay = &file.replay;
    let played = match &arguments.ruleset {
        Some(ruleset) => {
            let today = library.load(&file.relaunch(&arguments.overrides.launch(ruleset)?, library))?;
            for note in replay.own_copies(&today) {
                writeln!(std::io::stderr(), "note: {note}")?;
            }
            replay.play_under(&today)
        }
        None => replay.verify(),
    };
    match &played {
        Ok(session) if arguments.json => {
            let mut end = json!(Observation::of(session.game()));
            end["verified"] = true.into();
            writeln!(out, "{end}")?;
        }
        Ok(session) => writeln!(
            out,
            "{}The replay plays as recorded.",
            Observation::of(session.game()).display(session.game().board().width())
        )?,
        Err(ReplayError::Unplayable(why)) => return Err(Failure::Faulty(why.to_string())),
        Err(error) if arguments.json => {
            let states =
                if let ReplayError::Differs { states, .. } = error { json!(states) } else { json!([]) };
            writeln!(
                out,
                "{}",
                json!({ "verified": false, "frame": error.frame(), "recorded": states[0], "now": states[1] })
            )?;
        }
        Err(error) => writeln!(out, "{error}")?,
    }
    Failure::when(played.is_err())
}
