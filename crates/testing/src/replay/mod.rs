//! Replays: one file that holds a whole game, with its rules and mods.

mod format;
mod verify;

use std::io::{Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
pub use format::Replay;
use minoforge_library::files;
use minoforge_rules::Fault;
use serde::Deserialize;
pub use verify::ReplayError;

/// The ending of replay files.
pub const ENDING: &str = "replay";
const FORMAT: &str = "minoforge-replay";
const VERSION: u32 = 1;
/// The most bytes in a replay, packed or not.
const BYTES: u64 = 64 << 20;

/// The most JSON values, an object counting as eight. Each takes far more memory than it does text.
const VALUES: usize = 2_000_000;

/// What every version begins with.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

impl Replay {
    /// Reads a replay file.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let named =
            |fault: Fault| Fault { message: format!("{}: {}", path.display(), fault.message), ..fault };
        Self::from_bytes(&files::read_bytes(path, BYTES)?).map_err(named)
    }

    /// Reads the bytes of a replay file: JSON, in gzip.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let mut json = Vec::new();
        GzDecoder::new(bytes).take(BYTES + 1).read_to_end(&mut json).map_err(damaged)?;
        check_size(&json).map_err(|message| Fault::new(message, "record a shorter game"))?;
        match serde_json::from_slice(&json).map_err(damaged)? {
            Header { format, .. } if format != FORMAT => Err(damaged("it has another format")),
            Header { version: VERSION, .. } => serde_json::from_slice(&json).map_err(damaged),
            Header { version, .. } => Err(Fault::new(
                format!("this replay has version {version}, and this release reads {VERSION}"),
                "update Minoforge",
            )),
        }
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> std::io::Result<Vec<u8>> {
        let json = serde_json::to_vec(self)?;
        check_size(&json).map_err(std::io::Error::other)?;
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&json)?;
        packed.finish()
    }

    /// Saves it, replacing any file at `path`.
    pub fn write(&self, path: &Path) -> Result<(), Fault> {
        self.to_bytes()
            .and_then(|bytes| files::write_bytes(path, &bytes))
            .map_err(|error| files::unwritable(path, &error))
    }
}

fn check_size(json: &[u8]) -> Result<(), String> {
    let weight = |byte: &u8| match byte {
        b'{' => 8,
        b',' | b':' | b'[' => 1,
        _ => 0,
    };
    if json.len() as u64 > BYTES {
        Err(format!("this replay is past the limit of {} MiB", BYTES >> 20))
    } else if json.iter().map(weight).sum::<usize>() > VALUES {
        Err(format!("this replay is past the limit of {VALUES} values"))
    } else {
        Ok(())
    }
}

fn damaged(why: impl std::fmt::Display) -> Fault {
    Fault::new(format!("this is not a replay, or it is damaged: {why}"), "get another copy of the file")
}
