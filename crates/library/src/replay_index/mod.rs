//! The user's replays, each with a summary that is read once and then cached.

mod summary;

use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use minoforge_rules::{Fault, Faults};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
pub use summary::{Ending, FinalField, Glance, ReplayReader, SideSummary, Summary};

use crate::Library;
use crate::files::{self, FileKind};

const CACHE: &str = "cache/replays.json";
/// Raise it when a summary comes to mean something else. A cache of any other version is rebuilt.
const VERSION: u32 = 1;
const CACHE_BYTES: u64 = 64 << 20;
/// How many are read between reports.
const BATCH: usize = 32;
/// How many are read between saves, which is the most work that a closing window loses.
const SAVED_EVERY: usize = 64 * BATCH;

/// What tells a file from an earlier one of its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    bytes: u64,
    /// In nanoseconds since 1970.
    written: u64,
}

impl Stamp {
    fn of(path: &Path) -> Self {
        // Reading the file will say why it cannot be looked at.
        let Ok(file) = path.metadata() else { return Self::default() };
        let age = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self { bytes: file.len(), written: age.unwrap_or_default().as_nanos() as u64 }
    }

    /// When the file was last written.
    pub fn written(self) -> SystemTime {
        UNIX_EPOCH + Duration::from_nanos(self.written)
    }
}

/// One file.
#[derive(Clone, Debug)]
pub struct ListedReplay {
    /// Where it is.
    pub path: Arc<Path>,
    /// Its size and time.
    pub stamp: Stamp,
    /// What it holds, or why it cannot be read; none until it has been tried.
    pub summary: Option<Result<Arc<Summary>, String>>,
}

/// The replays of a data folder.
#[derive(Debug)]
pub struct ReplayIndex {
    /// They are read in this order, which the caller may change.
    pub replays: Vec<ListedReplay>,
    /// Why some may be missing.
    pub faults: Faults,
    home: PathBuf,
    /// Whether the cache holds just the summaries that this does.
    is_saved: bool,
}

/// It holds no failure, since one may pass: a file may be half copied, or from a release that is yet to be installed.
#[derive(Serialize, Deserialize)]
struct Cache<S> {
    version: u32,
    /// By their paths from the data folder.
    replays: BTreeMap<String, (Stamp, S)>,
}

fn key(path: &Path, home: &Path) -> Option<String> {
    Some(path.strip_prefix(home).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// Nothing is lost with a cache, so one that is missing, damaged or of another version is just empty.
fn cached(home: &Path) -> BTreeMap<String, (Stamp, Summary)> {
    let bytes = files::read_bytes(&home.join(CACHE), CACHE_BYTES).unwrap_or_default();
    let cache = serde_json::from_slice::<Cache<Summary>>(&bytes).ok();
    cache.filter(|cache| cache.version == VERSION).map(|cache| cache.replays).unwrap_or_default()
}

impl Library {
    /// Lists the replays without opening any. Those that are as the cache or `known` last saw them have their summaries.
    pub fn replay_index(&self, known: &[ListedReplay]) -> ReplayIndex {
        let (home, scan) = (self.folder(""), self.scan(&["replays", ""], FileKind::Replay.ending()));
        let known: HashMap<_, _> = known.iter().map(|listed| (&*listed.path, listed)).collect();
        let (mut cached, mut is_saved) = (cached(&home), true);
        let list = |path: PathBuf| {
            let stamp = Stamp::of(&path);
            let entry = key(&path, &home).and_then(|key| cached.remove(&key));
            let from_cache = entry.filter(|entry| entry.0 == stamp).map(|entry| Arc::new(entry.1));
            let same = known.get(&*path).filter(|known| known.stamp == stamp);
            let from_known = same.and_then(|known| known.summary.clone()?.ok());
            is_saved &= from_cache.is_some() || from_known.is_none();
            ListedReplay { summary: from_known.or(from_cache).map(Ok), path: path.into(), stamp }
        };
        let replays = scan.files.into_iter().map(list).collect();
        let faults = Faults(scan.unreadable.into_iter().map(|(_, fault)| fault).collect());
        ReplayIndex { replays, faults, home, is_saved: is_saved && cached.is_empty() }
    }
}

impl ReplayIndex {
    /// Reads those that have not been tried, and caches their summaries. `report` gets them a few at a time, and may stop it.
    ///
    /// # Errors
    ///
    /// If the cache cannot be written. All are read nonetheless.
    pub fn fill(
        &mut self,
        reader: &ReplayReader,
        mut report: impl FnMut(Vec<ListedReplay>) -> ControlFlow<()>,
    ) -> Result<(), Fault> {
        let unread: Vec<_> =
            (0..self.replays.len()).filter(|&at| self.replays[at].summary.is_none()).collect();
        for (number, batch) in (1..).zip(unread.chunks(BATCH)) {
            let read = |&at: &usize| {
                let listed = &self.replays[at];
                let summary = reader.read(&listed.path).map(|glance| glance.summary);
                ListedReplay { summary: Some(summary), ..listed.clone() }
            };
            let read: Vec<_> = batch.par_iter().map(read).collect();
            for (&at, listed) in batch.iter().zip(&read) {
                self.is_saved &= !matches!(listed.summary, Some(Ok(_)));
                self.replays[at] = listed.clone();
            }
            if report(read).is_break() {
                break;
            }
            if (number * BATCH).is_multiple_of(SAVED_EVERY) {
                // The last save tries again, and tells of a failure.
                let _ = self.save();
            }
        }
        self.save()
    }

    /// Of two windows the later wins. Each writes a whole file, and each entry is checked when it is used.
    fn save(&mut self) -> Result<(), Fault> {
        if self.is_saved {
            return Ok(());
        }
        let entries = self.replays.iter().filter_map(|listed| {
            let summary: &Summary = listed.summary.as_ref()?.as_ref().ok()?;
            Some((key(&listed.path, &self.home)?, (listed.stamp, summary)))
        });
        let (cache, path) = (Cache { version: VERSION, replays: entries.collect() }, self.home.join(CACHE));
        let bytes = serde_json::to_vec(&cache).map_err(std::io::Error::from);
        let written = bytes.and_then(|bytes| files::write_bytes(&path, &bytes));
        self.is_saved = written.is_ok();
        written.map_err(|error| files::unwritable(&path, &error))
    }
}
