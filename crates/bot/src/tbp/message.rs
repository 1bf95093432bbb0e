//! The protocol's messages: one JSON object a line.

use minoforge_engine::Spin;
use minoforge_rules::Point;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pieces::{Kind, Orientation};
use super::view::View;
use super::{Lapse, excerpt};

/// From us to the bot.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Order<'a> {
    Rules {
        randomizer: &'static str,
    },
    Start(&'a View),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Suggestion,
    },
    NewPiece {
        piece: Kind,
    },
    Stop,
    Quit,
}

/// From the bot to us.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Reply {
    Info,
    Ready,
    Error {
        #[serde(default)]
        reason: Value,
    },
    /// The moves are read one by one, since one that makes no sense is only an illegal move.
    Suggestion {
        moves: Vec<Value>,
    },
    #[serde(other)]
    Unknown,
}

/// A move, in the protocol's words.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Suggestion {
    pub location: Location,
    #[serde(with = "SpinWord")]
    pub spin: Spin,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Location {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub orientation: Orientation,
    pub x: i16,
    pub y: i16,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "lowercase")]
enum SpinWord {
    None,
    Mini,
    Full,
}

impl Order<'_> {
    pub fn line(&self) -> String {
        format!("{}\n", serde_json::json!(self))
    }
}

impl Reply {
    /// `None` for a blank line, or a message of a type that we do not know.
    pub fn read(line: &[u8]) -> Result<Option<Self>, Lapse> {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        if line.is_empty() {
            return Ok(None);
        }
        match serde_json::from_slice(line) {
            Ok(Self::Unknown) => Ok(None),
            Ok(Self::Error { reason: Value::Null }) => Err(Lapse::new("answered with an error")),
            Ok(Self::Error { reason }) => {
                Err(Lapse(format!("answered with the error {}", excerpt(&reason.to_string()))))
            }
            Ok(reply) => Ok(Some(reply)),
            Err(error) => {
                let what = if error.is_data() { "no message of the protocol" } else { "not JSON" };
                Err(Lapse(format!(
                    "wrote a line that is {what}: `{}`",
                    excerpt(&String::from_utf8_lossy(line))
                )))
            }
        }
    }
}

impl Location {
    pub fn cells(self) -> [Point; 4] {
        self.kind.cells(self.orientation).map(|cell| cell + Point::new(self.x.into(), self.y.into()))
    }
}
