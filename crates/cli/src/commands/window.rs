//! `minoforge [RULESET]`

use std::path::Path;

use minoforge_library::files::FileKind;
use minoforge_library::{Launch, Library, Recorded, import};
use minoforge_rules::limits;

use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Go straight into this game: a built-in name, or a ruleset, .minoforge, .replay or .rul file
    ruleset: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// The seed of every game, instead of a random one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Checks what is to be opened, so that the terminal hears what is wrong with it.
fn launch(name: &str, overrides: &Overrides, library: &Library) -> Result<Launch, Failure> {
    let (path, launch) = (Path::new(name), overrides.launch(name)?);
    match FileKind::of(path) {
        Some(FileKind::Replay)
            if !launch.overrides.layers.is_empty() || !launch.overrides.options.is_empty() =>
        {
            return Err(Failure::usage(
                "error: a replay is watched under its own rules\nTo play it under others, see `minoforge replay --help`.",
            ));
        }
        Some(FileKind::Replay) => match Recorded::read(path)? {
            Recorded::Game(file) => _ = file.replay.rulebook()?,
            Recorded::Match(file) => {
                for side in &file.replay.rounds()[0].sides {
                    side.rulebook()?;
                }
            }
        },
        Some(FileKind::Rul) => {
            _ = import::nullpomino(&library.read(path, path, limits::RULESET_BYTES)?, library)?
        }
        _ => _ = overrides.load(name, library)?,
    }
    Ok(launch)
}

pub fn open(arguments: &Arguments, library: &Library) -> Outcome {
    #[cfg(all(windows, feature = "window"))]
    if crate::console::close_if_own() {
        return run(arguments, library).inspect_err(|failure| {
            if let Failure::Faulty(message) | Failure::Usage(message) = failure {
                crate::console::alert(message);
            }
        });
    }
    run(arguments, library)
}

fn run(arguments: &Arguments, library: &Library) -> Outcome {
    let launch = match &arguments.ruleset {
        Some(name) => launch(name, &arguments.overrides, library)?,
        None => arguments.overrides.launch("")?,
    };
    let no_window = |why: &str| {
        Failure::Faulty(format!(
            "error: cannot open the window: {why}\nThe subcommands need no display: see `minoforge --help`."
        ))
    };
    #[cfg(feature = "window")]
    return minoforge_app::run(library.clone(), launch, arguments.seed).map_err(|why| no_window(&why));
    #[cfg(not(feature = "window"))]
    {
        drop((launch, arguments.seed));
        Err(no_window("this program was built without the `window` feature"))
    }
}
