//! Who made a game's moves.

use serde::{Deserialize, Serialize};

/// Who played, by kind alone: never a name, a command or a path. A game that several had a hand in is the greatest's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", from = "String")]
pub enum Player {
    /// Someone at a keyboard or a pad.
    Person,
    /// An input script.
    Script,
    /// It was not recorded.
    Unknown,
    /// A bot, built in or outside, or the solver.
    Bot,
}

/// A kind that a later release adds does not keep its replays from opening.
impl From<String> for Player {
    fn from(stored: String) -> Self {
        match stored.as_str() {
            "person" => Self::Person,
            "script" => Self::Script,
            "bot" => Self::Bot,
            _ => Self::Unknown,
        }
    }
}
