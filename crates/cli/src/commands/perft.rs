//! `minoforge perft`

use std::time::Instant;

use minoforge_engine::{Game, Hook, Setup};
use minoforge_library::Library;
use minoforge_reach::{self, Generator};
use minoforge_rules::{Fault, printable};
use minoforge_session::Mod;
use serde_json::json;

use super::phrases::slip;
use crate::Out;
use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome};

const DEPTH: usize = 32;
/// The hooks that decide where a piece can go and what it leaves.
const PLACING: [Hook; 7] =
    [Hook::Spawn, Hook::TryMove, Hook::TryTurn, Hook::Place, Hook::Rows, Hook::Match, Hook::Collapse];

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
    /// Count a set of cells once for each spin that it can have: none, mini and full
    #[arg(long)]
    spins: bool,
    #[command(flatten)]
    overrides: Overrides,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn perft(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let rulebook = arguments.overrides.load(&arguments.ruleset, library)?.1;
    rulebook.mods.iter().try_for_each(check_mod).map_err(Failure::usage)?;
    let (rules, left_out): (_, Vec<_>) =
        (rulebook.rules.clone(), rulebook.mods.iter().map(Mod::name).collect());
    if !rules.palette.letters.is_empty() && !rules.clears_whole_rows() {
        let message =
            "perft counts sets of places, but in this game the colours that are dealt decide what clears";
        return Err(slip(message, "draw the pieces' letters, and add --set palette.letters="));
    }
    let setup = Setup {
        board: crate::arguments::notation(arguments.board.as_deref())?,
        queue: arguments.queue.as_str().into(),
        ..Setup::default()
    };
    let queue = setup.queue.pieces(&rules)?;
    if let Some(lettered) =
        setup.queue.names().iter().find(|name| name.contains(':') && !rules.clears_whole_rows())
    {
        let message = format!("perft counts pieces as they are drawn, so it cannot count `{lettered}`");
        return Err(slip(message, "name the piece alone"));
    }
    if !(1..=DEPTH).contains(&queue.len()) {
        return Err(Failure::usage(format!("error: --queue takes from 1 piece to the limit of {DEPTH}")));
    }
    let game = Game::new(rules.clone(), &setup, Vec::new())?;
    let count = if arguments.spins { minoforge_reach::perft_by_spin } else { minoforge_reach::perft };
    let started = Instant::now();
    let nodes = count(&Generator::of(rules), game.board(), &queue);
    let seconds = started.elapsed().as_secs_f64();
    if arguments.json {
        let mut all = json!({ "nodes": nodes, "seconds": seconds });
        if !left_out.is_empty() {
            all["without_mods"] = left_out.into();
        }
        return Ok(writeln!(out, "{all}")?);
    }
    let without = if left_out.is_empty() {
        String::new()
    } else {
        format!(", counted without the ruleset's mods: {}", printable(&left_out.join(", ")))
    };
    Ok(writeln!(
        out,
        "{nodes} nodes in {seconds:.3} s ({:.1} million a second){without}",
        nodes as f64 / seconds / 1e6
    )?)
}

/// The move generator cannot run mods, so it refuses one that was asked for or that decides placements.
fn check_mod(one: &Mod) -> Result<(), Fault> {
    let why = match PLACING.into_iter().find(|&hook| one.program.manifest().hooks.contains(hook)) {
        Some(hook) => format!("decides placements in `{}`", hook.name()),
        None if one.added => "would play no part".to_owned(),
        None => return Ok(()),
    };
    Err(Fault::new(
        format!("perft cannot run mods, and the mod `{}` {why}", one.name()),
        "count a ruleset without it",
    ))
}
