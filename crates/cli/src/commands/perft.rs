//! `minoforge perft`

use std::time::Instant;

use minoforge_engine::reach::{self, Generator};
use minoforge_engine::{Game, Setup};
use minoforge_library::Library;
use serde_json::json;

use crate::Out;
use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome};

const DEPTH: usize = 32;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  minoforge perft srs-perft --queue 'I O L J S'")]
pub struct Arguments {
    /// A built-in name or a file
    ruleset: String,
    /// The pieces to place, split by spaces
    #[arg(long, value_name = "NAMES")]
    queue: String,
    /// The locked cells: rows, top first, split by `/`; or a fumen string
    #[arg(long, value_name = "ROWS")]
    board: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn perft(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let rules = arguments.overrides.load(&arguments.ruleset, library)?.1.rules.clone();
    let setup = Setup { board: arguments.board.clone(), queue: arguments.queue.clone(), ..Setup::default() };
    let queue = setup.queue(&rules)?;
    if !(1..=DEPTH).contains(&queue.len()) {
        return Err(Failure::usage(format!("error: --queue takes from 1 piece to the limit of {DEPTH}")));
    }
    let game = Game::new(rules.clone(), &setup, Vec::new())?;
    let started = Instant::now();
    let nodes = reach::perft(&Generator::new(rules, reach::instruction_set()), game.board(), &queue);
    let seconds = started.elapsed().as_secs_f64();
    if arguments.json {
        return Ok(writeln!(out, "{}", json!({ "nodes": nodes, "seconds": seconds }))?);
    }
    Ok(writeln!(
        out,
        "{nodes} nodes in {seconds:.3} s ({:.1} million a second)",
        nodes as f64 / seconds / 1e6
    )?)
}
