//! The JSON of a replay, of a game or a match, or of the records.

use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use minoforge_library::{Record, Records, ReplayReader};
use minoforge_session::{Recording, ReplayError};
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::checks::{GUIDELINE, accepted, is_short};

/// How far a replay is played.
const ENTRIES: usize = 400;

pub fn run(input: &[u8]) {
    let mut packed = GzEncoder::new(Vec::new(), Compression::none());
    packed.write_all(input).unwrap();
    let bytes = packed.finish().unwrap();
    let recording = accepted(Recording::from_bytes(&bytes));
    let Ok(json) = serde_json::from_slice::<Value>(input) else { return };
    match recording {
        Some(recording) if !is_long(&json) => replay(&recording, &bytes),
        Some(_) => {}
        None => records(&json["data"]),
    }
}

fn is_long(json: &Value) -> bool {
    let script = json["inputs"].as_str().and_then(|inputs| inputs.parse().ok());
    let mut inner = json.as_array().into_iter().flatten().chain(json.get("rounds")).chain(json.get("sides"));
    script.is_some_and(|script| !is_short(&script)) || inner.any(is_long)
}

fn replay(recording: &Recording, bytes: &[u8]) {
    static FILE: LazyLock<NamedTempFile> = LazyLock::new(|| NamedTempFile::new().unwrap());
    static READER: LazyLock<ReplayReader> = LazyLock::new(ReplayReader::default);
    std::fs::write(FILE.path(), bytes).unwrap();
    let _ = READER.read(FILE.path());

    let mut entries = 0..ENTRIES;
    let mut goes_on = || entries.next().is_some();
    let error: Option<ReplayError> = match recording {
        Recording::Game(replay) => replay.verify_while(goes_on).err(),
        Recording::Match(replay) => {
            replay.title();
            replay.wins();
            replay.rounds().iter().take(2).find_map(|round| round.verify_while(&mut goes_on).err())
        }
    };
    if let Some(error) = error {
        assert!(!error.to_string().is_empty());
    }
}

fn records(data: &Value) {
    for record in serde_json::from_value::<Records>(data.clone()).unwrap_or_default().values() {
        assert!(record.table(&GUIDELINE.rules).len() <= Record::PLACES);
        record.clone().absorb(record);
        record.replays().count();
    }
}
