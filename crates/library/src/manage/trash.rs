//! Deleted games, kept in the data folder until they are restored or erased.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use minoforge_rules::{Fault, Source, limits};
use serde::{Deserialize, Serialize};

use super::family::moves;
use super::rename::is_read_only;
use super::steps::{Step, take_all};
use super::{Family, free};
use crate::{Library, Store, files};

const FOLDER: &str = "deleted";
const CONTENTS: &str = "contents.json";

/// Where a deleted game's files were.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Contents {
    name: String,
    file: PathBuf,
    tests: Vec<PathBuf>,
    mods: Vec<PathBuf>,
}

/// A game that can be brought back.
#[derive(Clone, Debug)]
pub struct Deleted {
    folder: PathBuf,
    contents: Contents,
}

impl Deleted {
    /// The game's name.
    pub fn name(&self) -> &str {
        &self.contents.name
    }

    /// Where its file was.
    pub fn file(&self) -> &Path {
        &self.contents.file
    }

    /// Each file's old place, and where it is kept: under an ending that nothing plays or runs.
    fn places(&self) -> impl Iterator<Item = (&PathBuf, PathBuf)> {
        let Contents { file, tests, mods, .. } = &self.contents;
        [file].into_iter().chain(tests).chain(mods).enumerate().map(|(index, old)| {
            let name = old.file_name().unwrap_or_default().to_string_lossy();
            (old, self.folder.join(format!("{index}-{name}.deleted")))
        })
    }

    /// Removes it for good.
    ///
    /// # Errors
    ///
    /// If the system refuses.
    pub fn erase(&self) -> Result<(), Fault> {
        fs::remove_dir_all(&self.folder).map_err(|error| files::unwritable(&self.folder, &error))
    }
}

impl Library {
    /// Sets a game aside, with its own tests and their scripts, and its folder of mods unless another file uses that.
    ///
    /// # Errors
    ///
    /// If it is read-only, or a file cannot be moved. Then none is.
    pub fn delete(&self, family: &Family, name: &str) -> Result<Deleted, Fault> {
        let file = family.file.clone();
        if is_read_only(&file) && !file.is_symlink() {
            let error = io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only");
            return Err(files::unwritable(&file, &error));
        }
        // A link's tests are its target's, which stays.
        let replays = family.replays.iter().filter(|replay| family.keeps(replay)).cloned();
        let tests = family.tests.iter().filter_map(|test| test.path.clone()).chain(replays);
        let tests = tests.chain(family.scripts.iter().cloned()).filter(|_| !file.is_symlink()).collect();
        let mods = if family.lends_mods { Vec::new() } else { family.mods.clone() };
        let stamp = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let folder = free(&self.folder(FOLDER).join(stamp.to_string()), |_| false);
        let deleted = Deleted { folder, contents: Contents { name: name.to_owned(), file, tests, mods } };
        if let Some((odd, _)) = deleted.places().find(|place| place.0.to_str().is_none()) {
            return Err(Fault::new(
                format!("the name of {} is not UTF-8", odd.display()),
                "delete it by hand",
            ));
        }
        // The list comes first, so that nothing is ever here without it.
        let keep = |kept: &mut Option<Contents>| *kept = Some(deleted.contents.clone());
        Store(deleted.folder.join(CONTENTS)).update(&mut |_| {}, keep)?;
        let steps: Vec<_> =
            deleted.places().map(|(from, to)| Step::Move { from: from.clone(), to }).collect();
        if let Err(fault) = take_all(&steps) {
            if deleted.places().all(|place| !super::exists(&place.1)) {
                deleted.erase()?;
            }
            return Err(fault);
        }
        let shared = files::folder_of(deleted.file()).join("tests");
        for folder in deleted.contents.tests.iter().filter_map(|test| test.parent()) {
            if folder.parent() == Some(&shared) {
                // It stays if anything is left in it. An empty one would keep a new copy from having this name.
                let _ = fs::remove_dir(folder);
            }
        }
        Ok(deleted)
    }

    /// The deleted games, the latest first. `tell` hears of any that cannot be read.
    pub fn deleted(&self, tell: &mut dyn FnMut(Fault)) -> Vec<Deleted> {
        let mut folders = files::list(&self.folder(FOLDER)).map_err(&mut *tell).unwrap_or_default();
        folders.retain(|path| path.is_dir());
        folders.sort();
        let read = |folder: PathBuf| {
            Some(Deleted { contents: Store(folder.join(CONTENTS)).read::<Option<Contents>>(tell)?, folder })
        };
        folders.into_iter().rev().filter_map(read).collect()
    }

    /// Puts a game back, and returns its file. A file whose place has been taken gets a number, and the game's own
    /// files follow it.
    ///
    /// # Errors
    ///
    /// If a file cannot be moved. Then none is.
    pub fn restore(&self, deleted: &Deleted) -> Result<PathBuf, Fault> {
        let Contents { file, tests, mods, .. } = &deleted.contents;
        let new = free(file, |_| false);
        let mut moves = moves((file, &new), tests.iter(), mods);
        moves.retain(|from, to| from != to);
        // A deletion that was cut short has left some files where they were.
        let kept: Vec<_> = deleted.places().filter(|place| super::exists(&place.1)).collect();
        moves.retain(|from, _| kept.iter().any(|place| place.0 == from));
        // Its names are looked up as if it were back.
        let mut library = self.clone();
        let read = |(old, at): &(&PathBuf, PathBuf)| {
            Some(((*old).clone(), files::read_text(at, limits::RULESET_BYTES).ok()?))
        };
        library.unsaved.extend(kept.iter().filter_map(read));

        let mut steps = Vec::new();
        for (old, at) in kept {
            let to = moves.get(old).unwrap_or(old);
            steps.push(Step::Move { from: at, to: to.clone() });
            if let Some(text) = library.unsaved.get(old).filter(|_| !moves.is_empty() && !mods.contains(old))
            {
                let source = Arc::new(Source { text: text.clone(), ..super::namer(old) });
                steps.extend(Step::rewrite(to, text, library.retargeted(&source, to, &moves)));
            }
        }
        take_all(&steps)?;
        deleted.erase()?;
        Ok(moves.remove(file).unwrap_or_else(|| file.clone()))
    }
}
