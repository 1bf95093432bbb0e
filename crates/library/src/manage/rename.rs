//! Giving a game another name, and its files too.

use std::path::{Path, PathBuf};

use minoforge_rules::{Fault, limits};

use super::family::{moves, test_name};
use super::references::Moves;
use super::steps::{Step, take_all};
use super::{Family, Naming};
use crate::Library;

/// Why a ruleset's file must keep its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fixed {
    /// It is a link, and what names it may mean its target.
    Link,
    /// This file names it, and is read-only or a replay.
    NamedBy(PathBuf),
}

impl Family {
    /// Why the file cannot be renamed without breaking something, if it cannot.
    pub fn fixed(&self) -> Option<Fixed> {
        if self.file.is_symlink() {
            return Some(Fixed::Link);
        }
        let namers = self.tests.iter().chain(&self.users).chain(&self.borrowers);
        let mut read_only =
            namers.filter_map(|source| source.path.as_ref()).filter(|path| is_read_only(path));
        self.replays.first().or(read_only.next()).cloned().map(Fixed::NamedBy)
    }
}

pub(super) fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.permissions().readonly())
}

impl Library {
    /// Writes a game's new name and description. With a `new_file`, it moves there, its tests and its folder of mods
    /// are renamed to match, and every file that names any of them is changed to follow.
    ///
    /// # Errors
    ///
    /// If it is not TOML, or a file cannot be changed. Then none is.
    pub fn rename(&self, family: &Family, naming: &Naming, new_file: Option<&Path>) -> Result<(), Fault> {
        let old = &family.file;
        let source = self.read(old, old, limits::RULESET_BYTES)?;
        let Some(new) = new_file else {
            return take_all(Step::rewrite(old, &source.text, naming.written_in(&source.text)?).as_slice());
        };
        let tests = family.tests.iter().filter_map(|test| test.path.as_ref());
        let moves: Moves =
            moves((old, new), tests.filter(|test| test_name(test, old, new).is_some()), &family.mods);
        let text = naming.written_in(&self.retargeted(&source, new, &moves))?;
        let mut steps = Vec::from_iter(Step::rewrite(old, &source.text, text));
        for other in family.tests.iter().chain(&family.users).chain(&family.borrowers) {
            let Some(path) = &other.path else { continue };
            let text = self.retargeted(other, moves.get(path).unwrap_or(path), &moves);
            steps.extend(Step::rewrite(path, &other.text, text));
        }
        steps.extend(moves.into_iter().map(|(from, to)| Step::Move { from, to }));
        take_all(&steps)
    }
}
