//! The command line's grammar.

use std::sync::Arc;

use clap::{Args, Parser, Subcommand};
use minoforge_library::files::FileKind;
use minoforge_library::{Launch, Library};
use minoforge_rules::{Draft, Fault, Faults, Stage};
use minoforge_session::Rulebook;

use crate::commands::{
    check, contest, diff, import, list, new, pack, perft, render, replay, run, schema, simulate, solve, test,
    window,
};
use crate::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  minoforge                                   pick a ruleset and play it
  minoforge classroom --option difficulty=hard --mod zen
  minoforge new ruleset wide --from guideline
  minoforge run wide.toml --queue 'T I' --inputs 'cw left*2 place'
  minoforge test --generate wide.toml

Exit status: 0 for success, a lost game included; 1 for a failed test, a difference, an unknown answer, or
a missing or faulty ruleset or mod; 2 for wrong usage. MINOFORGE_HOME moves the data folder.";

/// A workbench for the rules of falling-block games. With no command it opens the window.
#[derive(Parser)]
#[command(name = "minoforge", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: window::Arguments,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the rulesets, parts and mods
    List(list::Arguments),
    /// Find every fault in rulesets and their mods
    Check(check::Arguments),
    /// Play a script of inputs and print the result
    Run(Box<run::Arguments>),
    /// Run regression tests
    Test(test::Arguments),
    /// Verify a replay, or play it under other rules
    Replay(replay::Arguments),
    /// Make a GIF or a picture of a replay
    Render(render::Arguments),
    /// Show how two rulesets differ, on paper and in play
    Diff(diff::Arguments),
    /// Let a bot play many games, and sum them up
    Simulate(Box<simulate::Arguments>),
    /// Let two bots play each other, and give their win rates
    Match(Box<contest::Arguments>),
    /// Find inputs that win, or prove that there are none; count the queues that can be solved
    Solve(Box<solve::Arguments>),
    /// Count the ways to place a queue of pieces
    Perft(perft::Arguments),
    /// Start a ruleset, a mod or a test in the current folder, or a language for the window
    New(new::Arguments),
    /// Put a game with its parents, mods and tests in one file, NAME.minoforge
    Pack(pack::Arguments),
    /// Turn a fumen or a NullpoMino rule into a ruleset, on standard output
    Import(import::Arguments),
    /// Print the JSON Schema of rulesets, for completion in editors
    Schema(schema::Arguments),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// What can be laid over a ruleset.
#[derive(Args, Default)]
pub struct Overrides {
    /// Add a mod, by file or built-in name
    #[arg(long = "mod", value_name = "FILE")]
    mods: Vec<String>,
    /// Change a setting, such as grid.width=12
    #[arg(long, value_name = "KEY=TOML_VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
    /// Choose one of the ruleset's options
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = pair)]
    options: Vec<(String, String)>,
    /// Choose one of the ruleset's stages, by name or number
    #[arg(long, value_name = "STAGE")]
    stage: Option<String>,
}

pub fn pair(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|(key, _)| !key.trim().is_empty());
    pair.map(|(key, value)| (key.trim().to_owned(), value.to_owned())).ok_or("write a name, `=` and a value")
}

impl Overrides {
    /// The same, and then these.
    pub fn and(&self, mods: &[String], set: &[(String, String)], options: &[(String, String)]) -> Self {
        Self {
            mods: [&self.mods, mods].concat(),
            set: [&self.set, set].concat(),
            options: [&self.options, options].concat(),
            stage: self.stage.clone(),
        }
    }

    pub fn launch(&self, ruleset: &str) -> Result<Launch, Failure> {
        let mut launch = Launch::of(ruleset);
        let stage = self.stage.clone().map(|stage| (Stage::OPTION.to_owned(), stage));
        launch.overrides.options = stage.into_iter().chain(self.options.iter().cloned()).collect();
        self.set.iter().try_for_each(|(key, value)| launch.set(key, value)).map_err(Failure::usage)?;
        launch.add_mods(&self.mods);
        Ok(launch)
    }

    pub fn load(&self, ruleset: &str, library: &Library) -> Result<(Launch, Arc<Rulebook>), Failure> {
        let launch = self.launch(ruleset)?;
        match library.load(&launch) {
            Ok(rulebook) => Ok((launch, rulebook)),
            Err(faults) if is_wrong_option(&faults, &launch, library) => Err(Failure::usage(faults)),
            Err(faults) => Err(faults.into()),
        }
    }
}

/// Whether all that is wrong is an `--option`, which is the user's slip and not the ruleset's fault.
pub fn is_wrong_option(faults: &Faults, launch: &Launch, library: &Library) -> bool {
    let is_about_options = |draft: Draft| {
        faults.0.iter().all(|fault| draft.option_faults.0.iter().any(|slip| slip.message == fault.message))
    };
    !faults.0.is_empty() && library.draft(launch).is_ok_and(is_about_options)
}

/// A board or a start. Its fault is shown with its fix, which the argument parser would leave out.
pub fn notation<T: std::str::FromStr<Err = Fault>>(text: Option<&str>) -> Result<Option<T>, Failure> {
    text.map(str::parse).transpose().map_err(Failure::usage)
}

/// A limit on a search.
pub fn seconds(text: &str) -> Result<std::time::Duration, &'static str> {
    let limit =
        text.trim().parse().ok().and_then(|seconds| std::time::Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("write a number of seconds above 0")
}

/// A file to write. A slip must not cost a ruleset or a mod.
pub fn output_file(text: &str) -> Result<std::path::PathBuf, &'static str> {
    let path = std::path::PathBuf::from(text);
    let is_source = FileKind::of(&path).is_some_and(|kind| kind != FileKind::Replay);
    if is_source && path.exists() { Err("that would overwrite a ruleset, test or mod") } else { Ok(path) }
}
