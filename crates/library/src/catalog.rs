//! Listing what there is to play.

use std::path::PathBuf;
use std::sync::Arc;

use minoforge_rules::Faults;
use rayon::prelude::*;

use crate::library::stem;
use crate::{Launch, Library, Rulebook, builtin};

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

impl Library {
    /// The built-in games, then the user's own, broken ones included.
    pub fn catalog(&self) -> Vec<Listing> {
        let builtin = builtin::games().into_par_iter().map(|id| Listing {
            loaded: self.load(&Launch::of(&id)),
            id,
            path: None,
        });
        builtin
            .chain(self.user_files("rulesets", ".toml").into_par_iter().map(|path| self.listing(path)))
            .collect()
    }

    /// The listing of one file.
    pub fn listing(&self, path: PathBuf) -> Listing {
        let whole = path.display().to_string();
        let found_by_name =
            self.source(&Launch::of(stem(&path))).is_ok_and(|source| source.path == path.canonicalize().ok());
        Listing {
            loaded: self.load(&Launch::of(&whole)),
            id: if found_by_name { stem(&path) } else { whole },
            path: Some(path),
        }
    }

    /// The names of the built-in mods, then of the user's own.
    pub fn mod_names(&self) -> Vec<String> {
        let file_name = |path: &PathBuf| Some(path.file_name()?.to_string_lossy().into_owned());
        builtin::mods()
            .into_iter()
            .chain(self.user_files("mods", ".lua").iter().filter_map(file_name))
            .collect()
    }

    /// The files with this ending in the data folder and in one of its folders, sorted. Tests are left out.
    pub fn user_files(&self, folder: &str, ending: &str) -> Vec<PathBuf> {
        let folders = self.home.iter().flat_map(|home| [home.join(folder), home.clone()]);
        let all =
            folders.filter_map(|folder| folder.read_dir().ok()).flatten().flatten().map(|entry| entry.path());
        let wanted =
            |name: &str| name.ends_with(ending) && !name.ends_with(".test.toml") && !name.starts_with('.');
        let mut paths: Vec<_> =
            all.filter(|path| path.file_name().is_some_and(|name| wanted(&name.to_string_lossy()))).collect();
        paths.sort();
        paths
    }
}
