//! Packs: a game in one file, with all that it needs but the built-ins.

mod archive;
mod bundle;
mod copy;
mod line;
mod names;
mod own_tests;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use minoforge_rules::{Fault, FaultKind, Faults, Node, Source, limits, printable};

use self::bundle::{Bundle, Layout};
pub(crate) use self::names::is_device;
use crate::files::{self, FileKind};
use crate::{Launch, Library};

/// A game's files, whose names are safe to write on any system.
///
/// ```
/// use minoforge_library::{Library, Pack};
///
/// let pack = Library::default().pack("guideline")?.pack;
/// assert_eq!(pack.ruleset(), "guideline.toml");
/// assert_eq!(Pack::from_bytes(&pack.to_bytes()?)?, pack);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    ruleset: String,
    /// By their paths from the pack's top, with `/` between folders.
    files: BTreeMap<String, Vec<u8>>,
}

/// What came of packing a ruleset.
#[derive(Clone, Debug)]
pub struct Packed {
    /// What its file is called: the ruleset's, with the ending of packs.
    pub file_name: String,
    /// The game and its tests.
    pub pack: Pack,
    /// The game alone.
    pub without_tests: Pack,
    /// What was left out, and why.
    pub notes: Vec<String>,
    /// The other packs that its parents and mods were read from.
    borrowed: Vec<PathBuf>,
}

impl Packed {
    /// Saves the game and its tests.
    ///
    /// # Errors
    ///
    /// As for [`Pack::write`], or if the game is made from the pack that is there.
    pub fn write(&self, path: &Path) -> Result<(), Fault> {
        if self.borrowed.contains(&files::canonical(path)) {
            let message = format!("{} is a pack that this game is made from", path.display());
            return Err(fault(
                message,
                "it is left as it is; rename your game, or pack it in another folder",
            ));
        }
        self.pack.write(path)
    }
}

impl Pack {
    /// The most bytes in a pack's file.
    pub const BYTES: u64 = 16 << 20;
    /// The most bytes in its files together, with each replay unpacked too.
    pub const UNPACKED_BYTES: u64 = 64 << 20;
    /// The most files in it.
    pub const FILES: usize = 1000;

    fn new(ruleset: String, files: BTreeMap<String, Vec<u8>>) -> Result<Self, Fault> {
        check_count(files.len())?;
        names::check(files.keys().map(String::as_str))?;
        check_size(archive::unpacked_size(&files))?;
        if FileKind::Ruleset.strip(&ruleset).is_none() || !files.contains_key(&ruleset) {
            return Err(damaged(format_args!("it lacks its ruleset, `{ruleset}`")));
        }
        if files[&ruleset].len() as u64 > limits::RULESET_BYTES {
            let message = format!("its ruleset is past the limit of {} MiB", limits::RULESET_BYTES >> 20);
            return Err(fault(message, "make it smaller"));
        }
        Ok(Self { ruleset, files })
    }

    /// Reads a pack's file, and writes nothing.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or as for [`Self::from_bytes`].
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let named =
            |fault: Fault| Fault { message: format!("{}: {}", path.display(), fault.message), ..fault };
        Self::from_bytes(&files::read_bytes(path, Self::BYTES)?).map_err(named)
    }

    /// Saves it, over nothing but an earlier pack.
    ///
    /// # Errors
    ///
    /// If something else is there, or the file cannot be written.
    pub fn write(&self, path: &Path) -> Result<(), Fault> {
        let bytes = self.to_bytes()?;
        let written = if path.symlink_metadata().is_err() {
            files::create(path, &bytes)
        } else if Self::read(path).is_ok() {
            files::write_bytes(path, &bytes)
        } else {
            let message = format!("{} already exists, and is not a pack that can be read", path.display());
            return Err(fault(message, "it is left as it is; move it, and try again"));
        };
        files::forget_packs();
        written.map_err(|error| files::unwritable(path, &error))
    }

    /// The file that holds the game's own ruleset.
    pub fn ruleset(&self) -> &str {
        &self.ruleset
    }

    /// What its ruleset's own text gives for a key such as `name`.
    pub fn says(&self, key: &str) -> Option<String> {
        let source = Source::new(&self.ruleset, str::from_utf8(self.file(&self.ruleset)?).ok()?);
        Node::parse(&source, &mut Faults::default()).get(key)?.text().map(str::to_owned)
    }

    /// The paths of its files, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// One of its files.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(Vec::as_slice)
    }
}

impl Library {
    /// Gathers a ruleset, its own parents and mods under every option and stage, and its tests.
    ///
    /// # Errors
    ///
    /// The ruleset's faults, or that it is past a pack's limits.
    pub fn pack(&self, ruleset: &str) -> Result<Packed, Faults> {
        let launch = Launch::of(ruleset);
        self.inspect(&launch)?;
        let source = self.source(&launch)?;
        let name = self.named(&launch)?.file_stem();
        let layout =
            Layout { name: names::portable(&name), parts: String::new(), tests: "tests".into(), home: None };
        let mut bundle = Bundle::of(&source, &layout, self)?;
        let without_tests = bundle.to_pack()?;
        bundle.add_tests()?;
        Ok(Packed {
            file_name: name + FileKind::Pack.ending(),
            pack: bundle.to_pack()?,
            without_tests,
            borrowed: bundle.borrowed_packs(),
            notes: bundle.notes,
        })
    }
}

/// The name of a ruleset's file, or of the pack that it is the game of, without folders or ending.
pub(crate) fn title_of(ruleset: &str) -> String {
    let path = files::outer(Path::new(ruleset));
    FileKind::bare(&path.file_name().unwrap_or_default().to_string_lossy()).to_owned()
}

fn fault(message: impl Into<String>, fix: &str) -> Fault {
    Fault::new(message, fix).of_kind(FaultKind::File)
}

fn damaged(why: impl Display) -> Fault {
    fault(printable(&format!("this is not a pack, or it is damaged: {why}")), "get another copy of it")
}

fn past_limit(limit: impl Display) -> Fault {
    fault(format!("this pack is past the limit of {limit}"), "pack the game with fewer tests and replays")
}

fn check_count(files: usize) -> Result<(), Fault> {
    if files > Pack::FILES { Err(past_limit(format_args!("{} files", Pack::FILES))) } else { Ok(()) }
}

fn check_size(unpacked: u64) -> Result<(), Fault> {
    if unpacked > Pack::UNPACKED_BYTES {
        return Err(past_limit(format_args!("{} MiB unpacked", Pack::UNPACKED_BYTES >> 20)));
    }
    Ok(())
}

/// Of a pack or a line.
const VERSION: u32 = 1;

fn check_version(version: u32) -> Result<(), Fault> {
    if version == VERSION {
        return Ok(());
    }
    Err(fault(
        format!("this pack has version {version}, and this release reads {VERSION}"),
        "update Minoforge",
    ))
}
