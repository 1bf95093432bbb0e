//! Replays: one file that holds a whole game or match, with its rules and mods.

mod format;
mod last_rules;
mod migrate;
mod verify;
mod versus;

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
pub use format::{AddedMod, Provenance, Replay};
pub use last_rules::LastRules;
use minoforge_rules::{Fault, FaultKind, Point, limits};
use serde::{Deserialize, Serialize};
pub use verify::ReplayError;
pub use versus::{MatchReplay, RoundReplay};

const FORMAT: &str = "minoforge-replay";
const VERSION: u32 = 2;

/// The most JSON values, an object counting as eight. Each takes far more memory than it does text.
const VALUES: usize = 2_000_000;

/// No piece is higher than this, unless it has climbed by kicks for minutes on end.
const HIGHEST: i32 = 100_000;

/// What every version begins with.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// What a replay file holds.
#[derive(Clone, Debug)]
pub enum Recording {
    /// One player's game.
    Game(Box<Replay>),
    /// A match.
    Match(MatchReplay),
}

impl Recording {
    /// Reads the bytes of a replay file, of this or any earlier version: JSON, in gzip.
    ///
    /// # Errors
    ///
    /// If they are damaged, too many, or from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        Self::unpack(bytes).map_err(|fault| fault.of_kind(FaultKind::Replay))
    }

    /// The bytes of its file.
    ///
    /// # Errors
    ///
    /// If it is too large to be read again.
    pub fn to_bytes(&self) -> std::io::Result<Vec<u8>> {
        match self {
            Self::Game(replay) => replay.to_bytes(),
            Self::Match(replay) => replay.to_bytes(),
        }
    }

    /// Its one game, or both sides of each round.
    pub fn games_mut(&mut self) -> Vec<&mut Replay> {
        match self {
            Self::Game(replay) => vec![replay],
            Self::Match(replay) => replay.rounds.iter_mut().flat_map(|round| &mut round.sides).collect(),
        }
    }

    fn unpack(bytes: &[u8]) -> Result<Self, Fault> {
        let mut json = Vec::new();
        GzDecoder::new(bytes).take(Replay::BYTES + 1).read_to_end(&mut json).map_err(damaged)?;
        check_size(&json).map_err(|message| Fault::new(message, "record a shorter game"))?;
        let Header { format, version } = serde_json::from_slice(&json).map_err(damaged)?;
        match format.as_str() {
            FORMAT => {
                check_version(version, VERSION)?;
                Ok(Self::Game(serde_json::from_slice::<Replay>(&json).map_err(damaged)?.checked()?.into()))
            }
            versus::FORMAT => {
                check_version(version, versus::VERSION)?;
                serde_json::from_slice::<MatchReplay>(&json).map_err(damaged)?.checked().map(Self::Match)
            }
            _ => Err(damaged("it has another format")),
        }
    }
}

fn check_version(version: u32, latest: u32) -> Result<(), Fault> {
    if (1..=latest).contains(&version) {
        return Ok(());
    }
    let message = format!("this replay has version {version}, and this release reads up to {latest}");
    Err(Fault::new(message, "update Minoforge"))
}

impl Replay {
    /// The most bytes in a replay, packed or not.
    pub const BYTES: u64 = 64 << 20;

    /// Reads the replay of one player's game.
    ///
    /// # Errors
    ///
    /// As for [`Recording::from_bytes`], or if it is of a match.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        match Recording::from_bytes(bytes)? {
            Recording::Game(replay) => Ok(*replay),
            Recording::Match(_) => {
                Err(Fault::new("this is the replay of a match, not of one game", "")
                    .of_kind(FaultKind::Replay))
            }
        }
    }

    /// One that has just been read, brought up to date.
    fn checked(self) -> Result<Self, Fault> {
        check_version(self.version, VERSION)?;
        self.check_end().map(|()| self.migrated())
    }

    /// The end is drawn before it is believed, so it must be one that a game could have.
    fn check_end(&self) -> Result<(), Fault> {
        let (board, rows) = (&self.end.board, limits::HEIGHT + limits::HIDDEN_ROWS);
        let mut cells = self.end.piece.iter().flat_map(|piece| &piece.cells);
        let fits = board.len() <= rows as usize
            && board.iter().all(|row| row.chars().nth(limits::WIDTH as usize).is_none())
            && cells.all(|Point { x, y }| (0..limits::WIDTH).contains(x) && (0..HIGHEST).contains(y));
        if fits { Ok(()) } else { Err(damaged("its end has cells outside any field")) }
    }

    /// The bytes of its file.
    ///
    /// # Errors
    ///
    /// If it is too large to be read again.
    pub fn to_bytes(&self) -> std::io::Result<Vec<u8>> {
        pack(self)
    }
}

fn pack(replay: &impl Serialize) -> std::io::Result<Vec<u8>> {
    let json = serde_json::to_vec(replay)?;
    check_size(&json).map_err(std::io::Error::other)?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(&json)?;
    packed.finish()
}

fn check_size(json: &[u8]) -> Result<(), String> {
    let weight = |byte: &u8| match byte {
        b'{' => 8,
        b',' | b':' | b'[' => 1,
        _ => 0,
    };
    if json.len() as u64 > Replay::BYTES {
        Err(format!("this replay is past the limit of {} MiB", Replay::BYTES >> 20))
    } else if json.iter().map(weight).sum::<usize>() > VALUES {
        Err(format!("this replay is past the limit of {VALUES} values"))
    } else {
        Ok(())
    }
}

fn damaged(why: impl std::fmt::Display) -> Fault {
    Fault::new(format!("this is not a replay, or it is damaged: {why}"), "get another copy of the file")
        .of_kind(FaultKind::Replay)
}
