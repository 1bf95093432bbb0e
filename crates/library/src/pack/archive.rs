//! A pack as the bytes of a zip file.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};

use flate2::read::GzDecoder;
use minoforge_rules::Fault;
use serde::{Deserialize, Serialize};
use zip::read::{ArchiveOffset, Config};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::{Pack, VERSION, check_count, check_size, check_version, damaged, fault, names, past_limit};
use crate::files::FileKind;

const MANIFEST: &str = "pack.json";
const FORMAT: &str = "minoforge-pack";

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: String,
    version: u32,
    /// A later version may lack it, and must still be told by its number.
    #[serde(default)]
    ruleset: String,
}

impl Pack {
    /// Reads the bytes of a pack's file.
    ///
    /// # Errors
    ///
    /// If they are damaged, past a limit or from a later release, or a name could lead out of the pack.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let config = Config { archive_offset: ArchiveOffset::Known(0) };
        let mut zip = ZipArchive::with_config(config, Cursor::new(bytes)).map_err(damaged)?;
        let mut files = BTreeMap::new();
        for (index, name, size) in contents(&zip)? {
            let mut bytes = Vec::new();
            // The sizes that were checked are only what the file says of itself.
            let read =
                zip.by_index(index).and_then(|file| Ok(file.take(size + 1).read_to_end(&mut bytes)?));
            if read.map_err(|error| damaged(format_args!("{name}: {error}")))? as u64 != size {
                return Err(damaged(format_args!("{name} is not of the size that the pack gives")));
            }
            files.insert(name, bytes);
        }
        let manifest = files.remove(MANIFEST).ok_or_else(|| damaged(format_args!("it has no {MANIFEST}")))?;
        let Manifest { format, version, ruleset } = serde_json::from_slice(&manifest)
            .map_err(|error| damaged(format_args!("{MANIFEST}: {error}")))?;
        if format != FORMAT {
            return Err(damaged("it has another format"));
        }
        check_version(version)?;
        Self::new(ruleset, files)
    }

    /// The bytes of its file. They depend on nothing but its files' names and contents.
    ///
    /// # Errors
    ///
    /// If they are too many to be read again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Fault> {
        let bytes = self.zipped().map_err(|error| fault(format!("cannot make the pack: {error}"), ""))?;
        if bytes.len() as u64 > Self::BYTES {
            return Err(past_limit(format_args!("{} MiB", Self::BYTES >> 20)));
        }
        Ok(bytes)
    }

    fn zipped(&self) -> ZipResult<Vec<u8>> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .unix_permissions(0o644);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(MANIFEST, options)?;
        let manifest =
            Manifest { format: FORMAT.to_owned(), version: VERSION, ruleset: self.ruleset.clone() };
        serde_json::to_writer(&mut zip, &manifest).map_err(io::Error::from)?;
        for (name, bytes) in &self.files {
            zip.start_file(name, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

/// The index, name and size of each file, all checked before any is unpacked.
fn contents(zip: &ZipArchive<Cursor<&[u8]>>) -> Result<Vec<(usize, String, u64)>, Fault> {
    const KIND: u32 = 0o170_000;
    const PLAIN_KINDS: [u32; 3] = [0, 0o100_000, 0o040_000];

    // The manifest is not counted.
    check_count(zip.len().saturating_sub(1))?;
    if zip.has_duplicate_names() {
        return Err(damaged("two of its files have one name"));
    }
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(damaged)?;
        let name = str::from_utf8(entry.name_raw()).map_err(|_| damaged("a name in it is not UTF-8"))?;
        if entry.unix_mode().is_some_and(|mode| !PLAIN_KINDS.contains(&(mode & KIND))) {
            return Err(names::refused(name, "it is a link, or another special file"));
        }
        match name.strip_suffix('/') {
            Some(folder) => names::check([folder])?,
            None => files.push((index, name.to_owned(), entry.size())),
        }
    }
    names::check(files.iter().map(|file| file.1.as_str()))?;
    check_size(files.iter().fold(0, |sum: u64, file| sum.saturating_add(file.2)))?;
    Ok(files)
}

/// Counted only until it is past the limit. A replay is packed itself, and so could hide a bomb of its own.
pub(super) fn unpacked_size(files: &BTreeMap<String, Vec<u8>>) -> u64 {
    files.iter().fold(0, |sum, (name, bytes)| {
        let room = (Pack::UNPACKED_BYTES + 1).saturating_sub(sum);
        let mut replay = GzDecoder::new(&bytes[..]).take(room);
        if FileKind::of(name) == Some(FileKind::Replay) {
            // A damaged one fails as a test, and only its size matters here.
            let _ = io::copy(&mut replay, &mut io::sink());
        }
        sum + bytes.len() as u64 + (room - replay.limit())
    })
}
