//! `minoforge run`

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::str::FromStr;

use minoforge_engine::{Button, ModStates, Setup};
use minoforge_library::{Library, ReplayFile, files};
use minoforge_rules::{FaultKind, Picture, printable};
use minoforge_session::{Happening, Observation, Player, Report, Run, Script};

use super::phrases::{FUMEN_SIZE, check_fumen_width, slip};
use crate::Out;
use crate::arguments::{Overrides, notation};
use crate::failure::{Failure, Outcome, remark};

fn help() -> String {
    let buttons = Button::ALL.map(Button::name).join(" ");
    format!(
        "\
Script words:
  left right cw ccw flip hold   that move; no time passes
  down, sink                    one row down, or all the way; never locks
  place                         sink, lock, and bring in the next piece
  drop:STATE,X                  take that state and leftmost column above the field, then place
  +left, -left                  press, release: {buttons}, or a mod's button
  wait:N                        run N frames
  show                          print the state here
  left*3                        any word, repeated
  (left place)*3                a group, repeated

Example:
  minoforge run guideline --board '###....###' --queue I --inputs place"
    )
}

#[derive(clap::Args)]
#[command(after_help = help(), allow_negative_numbers = true)]
pub struct Arguments {
    /// A built-in name or a file
    ruleset: String,
    /// The locked cells: rows, top first, split by `/`; or a fumen string
    #[arg(long, value_name = "ROWS")]
    board: Option<String>,
    /// Pieces to deal first, split by spaces; `P:rg` gives a piece its letters
    #[arg(long, value_name = "NAMES", default_value = "", hide_default_value = true)]
    queue: String,
    /// The piece in play, and its lowest column and row; `:rg` after them gives its letters
    #[arg(long, value_name = "PIECE:STATE:X,Y")]
    start: Option<String>,
    /// The score to start with
    #[arg(long, value_name = "N", default_value_t = 0)]
    score: i64,
    /// The lines to start with
    #[arg(long, value_name = "N", default_value_t = 0)]
    lines: i64,
    /// The pieces to count as locked already
    #[arg(long, value_name = "N", default_value_t = 0)]
    pieces: i64,
    /// The frame to start on
    #[arg(long, value_name = "N", default_value_t = 0)]
    frame: i64,
    /// Put a value in a mod's game.state once it has started, such as bombs.blasted=2
    #[arg(long, value_name = "MOD.KEY=TOML_VALUE")]
    state: Vec<String>,
    /// The level to start on, instead of the one that the score and lines have earned
    #[arg(long, value_name = "N")]
    level: Option<i32>,
    /// The piece in hold; `P:rg` gives its letters
    #[arg(long, value_name = "NAME")]
    hold: Option<String>,
    /// What to press
    #[arg(long, value_name = "SCRIPT", allow_hyphen_values = true)]
    inputs: Option<String>,
    /// A file that holds the script
    #[arg(long, value_name = "FILE", conflicts_with = "inputs")]
    inputs_file: Option<PathBuf>,
    /// Save the game as a replay
    #[arg(long, value_name = "FILE", value_parser = crate::arguments::output_file)]
    record: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    /// The seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one line of JSON for each `show` and one at the end
    #[arg(long)]
    json: bool,
    /// Print each board as a fumen string instead
    #[arg(long, conflicts_with = "json")]
    fumen: bool,
}

pub fn run(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let (launch, rulebook) = arguments.overrides.load(&arguments.ruleset, library)?;
    let text =
        arguments.inputs_file.as_ref().map_or(Ok(arguments.inputs.clone().unwrap_or_default()), |file| {
            files::read_text(file, Script::FILE_BYTES)
        });
    let script = text.and_then(|text| text.parse::<Script>()).map_err(Failure::usage)?;
    let &Arguments { seed, score, lines, level, pieces, frame, .. } = arguments;
    let (board, start) = (notation(arguments.board.as_deref())?, notation(arguments.start.as_deref())?);
    let (queue, hold) = (arguments.queue.as_str().into(), arguments.hold.clone());
    let width = rulebook.rules.grid.width;

    if arguments.fumen {
        check_fumen_width(width)?;
    }

    let state = states(&arguments.state)?;
    let mut run = Run::new(
        rulebook,
        Setup { seed, board, queue, start, score, lines, level, hold, frame, pieces, state },
    )?;
    let mut written = Ok(());
    run.play(&script, &mut |output| match output {
        Report::Show(state) if written.is_ok() => written = print(arguments, &state, width, out),
        Report::Event(Happening::Print(line)) => remark(printable(line)),
        _ => {}
    })
    .map_err(
        |error| if error.0.kind == FaultKind::Notation { Failure::usage(error) } else { error.into() },
    )?;
    // Printed first, so that a file that cannot be written does not cost the results.
    let printed = written.and_then(|()| print(arguments, &run.observe(), width, out));
    if let Some(path) = &arguments.record {
        ReplayFile::write(&library.record(&run.session, &launch, path).played_by(Player::Script), path)?;
    }
    Ok(printed?)
}

fn states(typed: &[String]) -> Result<ModStates, Failure> {
    let mut states = ModStates::default();
    for text in typed {
        let unreadable = || {
            let fix = "write MOD.KEY=VALUE, such as bombs.blasted=2; text needs quotes";
            slip(format!("--state: cannot read `{text}`"), fix)
        };
        let read = toml::from_str::<ModStates>(text).ok().filter(|read| !read.0.is_empty());
        for (name, values) in read.ok_or_else(unreadable)?.0 {
            states.add(&name, values);
        }
    }
    Ok(states)
}

fn print(arguments: &Arguments, state: &Observation, width: i32, out: Out<'_>) -> io::Result<()> {
    // A mod may have changed the grid.
    let width = state.board.first().map_or(width, |row| row.chars().count() as i32);
    if arguments.json {
        if let Some(omitted) = state.events_omitted {
            let listed = state.events.len();
            remark(format!(
                "`events` lists the last {listed} and omits {omitted}; add `show`s to see them all."
            ));
        }
        writeln!(out, "{}", serde_json::to_string(state)?)
    } else if arguments.fumen {
        let fumen = Picture::from_str(&state.board.join("/")).ok().and_then(|board| board.to_fumen());
        let fumen = fumen.ok_or_else(|| io::Error::other(FUMEN_SIZE))?;
        let kept = Picture::from_str(&fumen).map_err(io::Error::other)?.lines().concat();
        let greyed: BTreeSet<_> =
            state.board.concat().chars().filter(|&letter| !kept.contains(letter)).collect();
        if !greyed.is_empty() {
            remark(printable(&format!(
                "fumen has no colour for `{}`, so those cells are grey.",
                String::from_iter(greyed)
            )));
        }
        writeln!(out, "{fumen}")
    } else {
        write!(out, "{}", state.display(width))
    }
}
