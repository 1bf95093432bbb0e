//! Copying a pack's game into the user's own.

use std::fs;
use std::path::{Path, PathBuf};

use minoforge_rules::{Faults, Parents, Source};

use super::bundle::{Bundle, Layout};
use super::{Pack, names, title_of};
use crate::files::{self, FileKind};
use crate::{Launch, Library};

impl Library {
    /// Makes a pack's game the user's own, under a name that nothing has, and gives the new ruleset's file.
    /// Its parents and mods go in `NAME.mods`, and its tests in `tests/NAME`.
    ///
    /// # Errors
    ///
    /// The pack's faults, or that a file cannot be written. Then no file is left.
    pub fn copy_to_own(&self, pack: &Path) -> Result<PathBuf, Faults> {
        let launch = Launch::of(pack.to_string_lossy());
        self.inspect(&launch)?;
        let (source, folder) = (self.source(&launch)?, files::canonical(&self.folder("rulesets")));
        let home = Source { name: String::new(), path: Some(folder.join("_")), text: String::new() };
        // A name that finds something, a built-in included, must go on finding it.
        let is_free = |name: &str| {
            let endings = [FileKind::Ruleset.ending(), FileKind::Test.ending(), ".mods"];
            let mut paths =
                endings.iter().map(|ending| format!("{name}{ending}")).chain([format!("tests/{name}")]);
            paths.all(|path| folder.join(path).symlink_metadata().is_err()) && self.find(&home, name).is_err()
        };
        let name = files::first_free(&names::portable(&title_of(&source.name)), is_free);
        let layout =
            Layout { parts: format!("{name}.mods"), tests: format!("tests/{name}"), name, home: Some(home) };
        let mut bundle = Bundle::of(&source, &layout, self)?;
        bundle.add_tests()?;
        let copy = bundle.to_pack()?;
        copy.create_in(&folder)?;
        Ok(folder.join(copy.ruleset))
    }

    /// The same for a pack that has no file, such as one that came as a line.
    ///
    /// # Errors
    ///
    /// As for [`Self::copy_to_own`].
    pub fn adopt(&self, pack: &Pack) -> Result<PathBuf, Faults> {
        // Names are followed from a file, so it is given one for the while.
        let folder = tempfile::tempdir().map_err(|error| files::unwritable(&std::env::temp_dir(), &error))?;
        let path = folder.path().join(names::portable(&title_of(&pack.ruleset)) + FileKind::Pack.ending());
        pack.write(&path)?;
        self.copy_to_own(&path)
    }
}

impl Pack {
    fn create_in(&self, folder: &Path) -> Result<(), Faults> {
        let mut files: Vec<_> = self.files.iter().collect();
        // The game appears only when it is whole.
        files.sort_by_key(|file| *file.0 == self.ruleset);
        for (count, (name, bytes)) in files.iter().enumerate() {
            let path = folder.join(name);
            if let Err(error) = files::create(&path, bytes) {
                for (name, _) in &files[..count] {
                    // The first failure is the one to tell.
                    let _ = fs::remove_file(folder.join(name));
                }
                return Err(files::unwritable(&path, &error).into());
            }
        }
        Ok(())
    }
}
