//! Copying, renaming and deleting a user's games, with all that belongs to them and all that names them.

mod copy;
mod family;
mod references;
mod rename;
mod replay_trash;
mod steps;
mod trash;

use std::path::{Path, PathBuf};

pub use family::Family;
use minoforge_rules::{Fault, FaultKind, Source, edit};
pub use rename::Fixed;
pub use replay_trash::DeletedReplay;
pub use trash::Deleted;

use crate::document::plain;
use crate::library::stem;
use crate::shelf::RULESETS;
use crate::{Library, files};

/// What a game is called, and what the picker says of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Naming {
    /// Its name.
    pub name: String,
    /// Its description. An empty one hides a parent's too.
    pub description: String,
}

/// What already answers to a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    /// A file.
    File,
    /// A built-in, which a new file would hide or be hidden by.
    BuiltIn,
}

impl Naming {
    /// The file that such a game gets in a folder.
    pub fn file_in(&self, folder: &Path) -> PathBuf {
        files::canonical(folder).join(plain(&self.name).to_lowercase() + RULESETS.kind.ending())
    }

    /// A ruleset's text under this name.
    pub(crate) fn written_in(&self, text: &str) -> Result<String, Fault> {
        let named = edit::set(text, &["name"], &self.name.trim().into())?;
        edit::set(&named, &["description"], &self.description.trim().into())
    }
}

impl Library {
    /// What a new ruleset at this path would overwrite, or take the name of.
    pub fn taken(&self, path: &Path) -> Option<Taken> {
        match self.locate(&RULESETS, &namer(path), &stem(path)) {
            _ if exists(path) => Some(Taken::File),
            Ok(source) if source.path.is_none() => Some(Taken::BuiltIn),
            Err(fault) if fault.kind == FaultKind::NotFound => None,
            _ => Some(Taken::File),
        }
    }
}

/// A file from which to look names up.
fn namer(path: &Path) -> Source {
    Source { name: path.display().to_string(), path: Some(path.to_owned()), text: String::new() }
}

/// A link to nothing counts.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The path itself if it is free, and otherwise with a number before its endings.
fn free(path: &Path, is_spoken_for: impl Fn(&Path) -> bool) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (first, endings) = name.split_at(name.find('.').unwrap_or(name.len()));
    let named = |first: &str| path.with_file_name(format!("{first}{endings}"));
    named(&files::first_free(first, |first| !exists(&named(first)) && !is_spoken_for(&named(first))))
}
