//! The `minoforge` program.

mod arguments;
mod commands;
#[cfg(all(windows, feature = "window"))]
mod console;
mod failure;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use minoforge_library::Library;

use crate::arguments::{Cli, Command};
use crate::failure::{Failure, Outcome};

/// Where results go. Colours are dropped unless it is a terminal that wants them.
type Out<'a> = &'a mut dyn Write;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut out = BufWriter::new(anstream::stdout());
    let outcome = dispatch(cli, &Library::of_user(), &mut out);
    let flushed = out.flush().map_err(Failure::from);
    outcome.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(cli: Cli, library: &Library, out: Out<'_>) -> Outcome {
    use commands::{
        check, contest, diff, import, list, new, pack, perft, render, replay, run, schema, simulate, solve,
        test, window,
    };
    match cli.command {
        None => window::open(&cli.window, library),
        Some(Command::List(arguments)) => list::list(&arguments, library, out),
        Some(Command::Schema(arguments)) => schema::schema(&arguments, out),
        Some(Command::New(arguments)) => new::new(&arguments, library, out),
        Some(Command::Check(arguments)) => check::check(&arguments, library, out),
        Some(Command::Run(arguments)) => run::run(&arguments, library, out),
        Some(Command::Test(arguments)) => test::test(&arguments, library, out),
        Some(Command::Replay(arguments)) => replay::replay(&arguments, library, out),
        Some(Command::Render(arguments)) => render::render(&arguments, library, out),
        Some(Command::Diff(arguments)) => diff::diff(&arguments, library, out),
        Some(Command::Simulate(arguments)) => simulate::simulate(&arguments, library, out),
        Some(Command::Match(arguments)) => contest::contest(&arguments, library, out),
        Some(Command::Solve(arguments)) => solve::solve(&arguments, library, out),
        Some(Command::Perft(arguments)) => perft::perft(&arguments, library, out),
        Some(Command::Pack(arguments)) => pack::pack(&arguments, library, out),
        Some(Command::Import(arguments)) => import::import(&arguments, library, out),
        Some(Command::Completions { shell }) => schema::completions(shell, out),
    }
}
