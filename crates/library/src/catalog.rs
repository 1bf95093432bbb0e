//! Listing what there is to play.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Fault, Faults};
use minoforge_session::Rulebook;
use rayon::prelude::*;

use crate::files::{self, FileKind};
use crate::library::stem;
use crate::shelf::{BUILT_IN, RULESETS, SCRIPTS};
use crate::{Launch, Library, builtin};

/// One ruleset that can be picked.
#[derive(Clone, Debug)]
pub struct Listing {
    /// What to launch it by.
    pub id: String,
    /// Its file, unless it is built in.
    pub path: Option<PathBuf>,
    /// The ruleset, or what is wrong with it.
    pub loaded: Result<Arc<Rulebook>, Faults>,
}

impl Listing {
    /// A name that no other file can take over, even with a [mode](crate::Mode::of) after it.
    pub fn exact_name(&self) -> String {
        match &self.path {
            Some(path) => path.display().to_string(),
            None => format!("{BUILT_IN}{}", self.id.trim_start_matches(BUILT_IN)),
        }
    }
}

/// What some folders hold.
#[derive(Default)]
pub(crate) struct Scan {
    pub files: Vec<PathBuf>,
    /// The folders that could not be listed in full, and why.
    pub unreadable: Vec<(PathBuf, Fault)>,
}

impl Library {
    /// The built-in games, then the user's own, broken ones included. A folder of rulesets or mods that cannot be
    /// read is listed as broken too.
    pub fn catalog(&self) -> Vec<Listing> {
        self.catalog_with(self.own_games())
    }

    /// The files of the user's rulesets, and then of their packs.
    pub fn own_games(&self) -> Vec<PathBuf> {
        [FileKind::Ruleset, FileKind::Pack]
            .map(|kind| self.scan(RULESETS.folders, kind.ending()).files)
            .concat()
    }

    /// The [catalog](Self::catalog) with only these of the user's own.
    pub fn catalog_with(&self, own: Vec<PathBuf>) -> Vec<Listing> {
        let builtin = builtin::games().into_par_iter().map(|name| {
            let id = self.built_in_name(&RULESETS, &Launch::default().namer(), &name);
            Listing { loaded: self.load(&Launch::of(&id)), id, path: None }
        });
        let own = own.into_par_iter().map(|path| self.listing(path));
        let unreadable = self.scan(SCRIPTS.folders, SCRIPTS.kind.ending()).unreadable.into_par_iter().map(
            |(folder, fault)| Listing {
                id: folder.display().to_string(),
                path: Some(folder),
                loaded: Err(fault.into()),
            },
        );
        builtin.chain(own).chain(unreadable).collect()
    }

    /// The listing of one file.
    pub fn listing(&self, path: PathBuf) -> Listing {
        let whole = path.display().to_string();
        let found_by_name = self
            .source(&Launch::of(stem(&path)))
            .is_ok_and(|source| source.path == Some(files::canonical(&path)));
        Listing {
            loaded: self.load(&Launch::of(&whole)),
            id: if found_by_name { stem(&path) } else { whole },
            path: Some(path),
        }
    }

    /// The names of the built-in mods, then of the user's own. One whose name would find another file has its path.
    pub fn mod_names(&self) -> Vec<String> {
        let name = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let found = self.mod_source(&Launch::default().namer(), &name);
            if found.is_ok_and(|source| source.path != Some(files::canonical(path))) {
                path.display().to_string()
            } else {
                name.into_owned()
            }
        };
        let own = self.scan(SCRIPTS.folders, SCRIPTS.kind.ending()).files;
        builtin::mods()
            .into_iter()
            .map(|name| self.built_in_name(&SCRIPTS, &Launch::default().namer(), &name))
            .chain(own.iter().map(name))
            .collect()
    }

    /// The files with this ending in the data folder and in one of its folders, sorted. Tests are left out.
    pub fn user_files(&self, folder: &str, ending: &str) -> Vec<PathBuf> {
        self.scan(&[folder, ""], ending).files
    }

    /// Why [`Self::user_files`] may lack some of a folder's files.
    pub fn unreadable(&self, folder: &str) -> Faults {
        Faults(self.scan(&[folder, ""], "").unreadable.into_iter().map(|(_, fault)| fault).collect())
    }

    pub(crate) fn scan(&self, folders: &[&str], ending: &str) -> Scan {
        let mut scan = Scan::default();
        for folder in self.folders(folders) {
            let listed = folder.read_dir().and_then(|entries| {
                for entry in entries {
                    scan.files.extend(Some(entry?.path()).filter(|path| is_offered(path, ending)));
                }
                Ok(())
            });
            if let Some(error) = listed.err().filter(|error| error.kind() != ErrorKind::NotFound) {
                let message = format!("cannot read the folder {}: {error}", folder.display());
                scan.unreadable
                    .push((folder, Fault::new(message, "check that it is a folder, and its permissions")));
            }
        }
        scan.files.sort();
        scan
    }
}

/// Hidden files, tests and the language server's annotations are nothing to play.
fn is_offered(path: &Path, ending: &str) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    files::has_ending(path, ending)
        && !is_hidden
        && FileKind::of(path) != Some(FileKind::Test)
        && !files::has_ending(path, ".d.lua")
}
