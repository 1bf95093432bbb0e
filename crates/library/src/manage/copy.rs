//! A copy of a game that can be changed without changing the original.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Draft, Fault, Source};

use super::family::{mods_folder, test_name};
use super::references::Moves;
use super::steps::{Step, take_all};
use super::{Naming, free};
use crate::library::stem;
use crate::links::Role;
use crate::{Launch, Library, files};

/// What has been written.
pub(crate) struct Copied {
    pub path: PathBuf,
    /// From each original to its copy.
    pub moves: Moves,
    pub texts: BTreeMap<PathBuf, String>,
}

impl Library {
    /// Copies a game, built in or not, into the user's rulesets with its own mods and tests. Its parents, and the
    /// mods in the data folder's `mods`, stay shared. `elsewhere` is as for [`Self::family`]. Returns the new file.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or the copy cannot be written. Then none of it is.
    pub fn duplicate(
        &self,
        launch: &Launch,
        naming: &Naming,
        elsewhere: &[PathBuf],
    ) -> Result<PathBuf, Fault> {
        Ok(self.copy(&self.source(launch)?, naming, elsewhere)?.path)
    }

    pub(crate) fn copy(
        &self,
        source: &Arc<Source>,
        naming: &Naming,
        elsewhere: &[PathBuf],
    ) -> Result<Copied, Fault> {
        let path = naming.file_in(&self.folder("rulesets"));
        let mut copied = Copied { path: path.clone(), moves: Moves::new(), texts: BTreeMap::new() };
        self.copy_mods(source, &mut copied);
        if let Some(old) = &source.path {
            copied.moves.insert(old.clone(), path.clone());
            for test in self.family(old, elsewhere).tests {
                let from = test.path.as_deref().unwrap_or(old);
                let name = test_name(from, old, &path).unwrap_or_else(|| {
                    format!("{}-{}", stem(&path), from.file_name().unwrap_or_default().to_string_lossy())
                });
                let to = free(&path.with_file_name(name), |to| to == path || copied.texts.contains_key(to));
                copied.texts.insert(to.clone(), self.retargeted(&test, &to, &copied.moves));
            }
        }
        copied.texts.insert(path, self.text_of_copy(source, naming, &copied));
        let steps = copied.texts.iter().map(|(path, text)| Step::Create(path.clone(), text.clone()));
        take_all(&steps.collect::<Vec<_>>()).map(|()| copied)
    }

    /// A text that is not TOML cannot be given a name, and is still worth keeping.
    pub(crate) fn text_of_copy(&self, source: &Arc<Source>, naming: &Naming, copied: &Copied) -> String {
        let text = self.retargeted(source, &copied.path, &copied.moves);
        naming.written_in(&text).unwrap_or(text)
    }

    fn copy_mods(&self, source: &Arc<Source>, copied: &mut Copied) {
        let mods_of = |source: &Arc<Source>| -> Vec<Arc<Source>> {
            let named =
                self.references(source).into_iter().filter(|reference| reference.link.role == Role::Mod);
            named.filter_map(|reference| self.mod_source(source, &reference.link.name).ok()).collect()
        };
        // A mod that a parent names too runs once, and with a copy it would run twice.
        let inherited: Vec<_> =
            Draft::new(source, self, &Default::default()).parents.iter().flat_map(mods_of).collect();
        let (top, shared) =
            (free(&mods_folder(&copied.path), |_| false), files::canonical(&self.folder("mods")));
        let mut folders: Vec<PathBuf> = Vec::new();
        for one in mods_of(source).into_iter().filter(|one| !inherited.iter().any(|other| other.is(one))) {
            let Some(folder) =
                one.path.as_deref().map(files::folder_of).filter(|from| !from.starts_with(&shared))
            else {
                continue;
            };
            if !folders.iter().any(|known| known == folder) {
                folders.push(folder.to_owned());
            }
            // Mods from different folders may require different files of one name.
            let to = match folders.iter().position(|known| known == folder) {
                Some(place @ 1..) => top.join((place + 1).to_string()),
                _ => top.clone(),
            };
            for file in self.files_of(&one, folder) {
                if let Some((from, inside)) =
                    file.path.as_ref().and_then(|from| Some((from, from.strip_prefix(folder).ok()?)))
                {
                    copied.moves.insert(from.clone(), to.join(inside));
                    copied.texts.insert(to.join(inside), file.text.clone());
                }
            }
        }
    }

    /// A mod and what it requires. One that does not compile cannot say, so it gets the files beside it that it names.
    fn files_of(&self, one: &Arc<Source>, folder: &Path) -> Vec<Arc<Source>> {
        if let Ok(program) = self.compile(one) {
            return program.files().map(|file| file.1.clone()).collect();
        }
        let quoted =
            one.text.lines().filter(|line| line.contains("require")).flat_map(|line| line.split(['"', '\'']));
        let beside = quoted.filter_map(|name| {
            let file = folder.join(files::FileKind::bare(name)).with_extension("lua");
            self.read(&file, &file, minoforge_rules::limits::MOD_BYTES).ok()
        });
        beside.chain([one.clone()]).collect()
    }
}
