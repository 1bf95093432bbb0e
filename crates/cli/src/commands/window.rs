//! `minoforge [RULESET]`

use minoforge_library::Library;

use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Go straight into this game: a built-in name or a file
    ruleset: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// The seed of every game, instead of a random one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn open(arguments: &Arguments, library: &Library) -> Outcome {
    let launch = match &arguments.ruleset {
        Some(ruleset) => arguments.overrides.load(ruleset, library)?.0,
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
