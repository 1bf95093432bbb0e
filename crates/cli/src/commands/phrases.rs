//! Wording that several commands share.

use std::fmt::Display;

use minoforge_bot::Obedience;
use minoforge_rules::Fault;

use crate::failure::{Failure, Outcome};

/// Such as "1 game" or "3 games".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// How many of an outside bot's moves there was time to make, if it chose any.
pub fn obedience(Obedience { moves, moves_made, spins, spins_made, .. }: Obedience) -> Option<String> {
    (moves > 0).then(|| {
        format!("made as the bot asked: {moves_made} of {moves} moves, {spins_made} of {spins} spins")
    })
}

/// Wrong usage, and how to put it right.
pub fn slip(message: impl Into<String>, fix: impl Into<String>) -> Failure {
    Failure::usage(Fault::new(message, fix))
}

pub const FUMEN_SIZE: &str = "fumen holds only boards 10 wide and up to 23 high";

/// Refuses `--fumen` before anything is played.
pub fn check_fumen_width(width: i32) -> Outcome {
    match width {
        10 => Ok(()),
        _ => Err(slip(format!("fumen holds only boards 10 wide, and this one is {width}"), "")),
    }
}
