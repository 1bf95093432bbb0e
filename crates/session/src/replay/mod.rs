//! Replays: one file that holds a whole game, with its rules and mods.

mod format;
mod migrate;
mod verify;

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
pub use format::{AddedMod, Provenance, Replay};
use minoforge_rules::{Fault, FaultKind, Point, limits};
use serde::Deserialize;
pub use verify::ReplayError;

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

impl Replay {
    /// The most bytes in a replay, packed or not.
    pub const BYTES: u64 = 64 << 20;

    /// Reads the bytes of a replay file, of this or any earlier version: JSON, in gzip.
    ///
    /// # Errors
    ///
    /// If they are damaged, too many, or from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        Self::unpack(bytes).map_err(|fault| fault.of_kind(FaultKind::Replay))
    }

    fn unpack(bytes: &[u8]) -> Result<Self, Fault> {
        let mut json = Vec::new();
        GzDecoder::new(bytes).take(Self::BYTES + 1).read_to_end(&mut json).map_err(damaged)?;
        check_size(&json).map_err(|message| Fault::new(message, "record a shorter game"))?;
        match serde_json::from_slice(&json).map_err(damaged)? {
            Header { format, .. } if format != FORMAT => Err(damaged("it has another format")),
            Header { version: 1..=VERSION, .. } => {
                let replay: Self = serde_json::from_slice(&json).map_err(damaged)?;
                replay.check_end().map(|()| replay.migrated())
            }
            Header { version, .. } => Err(Fault::new(
                format!("this replay has version {version}, and this release reads up to {VERSION}"),
                "update Minoforge",
            )),
        }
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
        let json = serde_json::to_vec(self)?;
        check_size(&json).map_err(std::io::Error::other)?;
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&json)?;
        packed.finish()
    }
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
