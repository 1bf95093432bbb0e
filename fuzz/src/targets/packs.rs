//! Packs and lines, as they come and with their checksums and compression made right.

use std::io::{Cursor, Write};
use std::path::{Component, Path};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use minoforge_library::{Launch, Library, Pack};
use minoforge_rules::Fault;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::checks::{accepted, labelled};

pub fn run(input: &[u8]) {
    let read = match labelled(input) {
        (b"zip", bytes) => Some(Pack::from_bytes(bytes)),
        (b"line", text) => Pack::from_line(&String::from_utf8_lossy(text)),
        (b"files", files) => from_files(files),
        (b"json", json) => from_json(json),
        _ => None,
    };
    let Some(pack) = read.and_then(accepted) else { return };
    for name in pack.names() {
        assert!(Path::new(name).components().all(|part| matches!(part, Component::Normal(_))), "{name:?}");
    }
    pack.says("name");
    assert_eq!(Pack::from_bytes(&pack.to_bytes().unwrap()).unwrap(), pack);
    if let Some(line) = pack.to_line() {
        let again = Pack::from_line(&line).unwrap().unwrap();
        assert!(again.names().all(|name| again.file(name) == pack.file(name)));
    }

    let home = tempfile::tempdir().unwrap();
    let library = Library::at(home.path());
    if let Some(copy) = accepted(library.adopt(&pack)) {
        let loaded = library.load(&Launch::of(copy.to_string_lossy()));
        loaded.unwrap_or_else(|faults| panic!("the copy is at fault: {faults}"));
    }
}

/// Each file comes after a form feed, with its name on its first line.
fn from_files(files: &[u8]) -> Option<Result<Pack, Fault>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files.split(|&byte| byte == 0x0c).skip(1).map(labelled) {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(String::from_utf8_lossy(name), options).ok()?;
        zip.write_all(bytes).unwrap();
    }
    Some(Pack::from_bytes(zip.finish().unwrap().get_ref()))
}

fn from_json(json: &[u8]) -> Option<Result<Pack, Fault>> {
    let mut packed = ZlibEncoder::new(Vec::new(), Compression::none());
    packed.write_all(json).unwrap();
    let letters = STANDARD_NO_PAD.encode(packed.finish().unwrap());
    Pack::from_line(&format!("minoforge:1/{}/{letters}", letters.len()))
}
