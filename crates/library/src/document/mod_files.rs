//! Naming and renaming the files of a ruleset's own mods.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Fault, Faults, Node, Source, dotted, dropped_mod, edit, limits, mod_name};

use super::{Document, plain};
use crate::files::{self, FileKind};
use crate::library::stem;

/// Why a mod cannot have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadModName {
    /// It has no letter or digit.
    Empty,
    /// A file has it.
    FileExists,
    /// Another mod in force has it, and their parameters could not be told apart.
    InUse,
}

impl Document {
    /// The file that a mod of this name would have: beside the ruleset, or beside the file that is `renamed`.
    ///
    /// # Errors
    ///
    /// If the name is not free.
    pub fn mod_path(&self, name: &str, renamed: Option<&Path>) -> Result<PathBuf, BadModName> {
        let name = FileKind::Mod.strip(name.trim()).unwrap_or(name);
        if !name.contains(char::is_alphanumeric) {
            return Err(BadModName::Empty);
        }
        let path = renamed.unwrap_or(&self.path).with_file_name(plain(name).to_lowercase() + ".lua");
        if renamed == Some(&path) {
            return Ok(path);
        }
        // A rename that is not yet saved frees the old file, unless another game needs what is in it.
        let is_taken_back = || renamed.and_then(|file| self.state.texts.get(file)) == self.on_disk.get(&path);
        let is_own = self.state.renamed_mods.contains(&path)
            && ((renamed.is_some() && is_taken_back()) || self.file_that_names(&path).is_none());
        if self.state.texts.contains_key(&path) || (path.symlink_metadata().is_ok() && !is_own) {
            Err(BadModName::FileExists)
        } else if self.draft.mods.iter().any(|(other, _)| mod_name(other) == stem(&path))
            && (renamed.is_some() || !self.lacks_mod(&path))
        {
            Err(BadModName::InUse)
        } else {
            Ok(path)
        }
    }

    /// Starts a mod in a file that [`Self::mod_path`] has given, and switches it on.
    pub fn start_mod(&mut self, path: &Path, text: &str) {
        self.end_gesture();
        let is_listed = self.lacks_mod(path);
        self.change("mods", |state| _ = state.texts.insert(path.to_owned(), text.to_owned()));
        if !is_listed {
            self.add_mod(path);
        }
    }

    /// Whether the ruleset lists a mod that nothing is found for, and that this file beside it would be.
    fn lacks_mod(&self, path: &Path) -> bool {
        let source = self.source();
        self.draft.mods.iter().any(|(listed, origin)| {
            origin.source.is(&source)
                && FileKind::Mod.strip(listed).unwrap_or(listed) == stem(path)
                && self.library.mod_source(&source, listed).is_err()
        })
    }

    /// The file of one of [`Self::mod_names`]. A built-in has none.
    pub fn mod_file(&self, name: &str) -> Option<PathBuf> {
        self.library.mod_source(&self.source(), name).ok()?.path.clone()
    }

    /// Whether a parent names this mod or tunes it, so that its name is not this ruleset's to change.
    pub fn inherits_mod(&self, name: &str) -> bool {
        let own = mod_name(name);
        let is_parent = |source: &Source| self.draft.parents.iter().any(|parent| parent.is(source));
        let params = self.draft.root.at(&["params", own]).into_iter().flat_map(Node::entries);
        let listed = self.draft.mods.iter().filter(|entry| mod_name(&entry.0) == own);
        params
            .map(|param| &param.1.origin)
            .chain(listed.map(|entry| &entry.1))
            .any(|at| is_parent(&at.source))
    }

    /// Moves a mod to a file that [`Self::mod_path`] has given. Each mention in the ruleset follows,
    /// in its stages and options too. The old file goes when the ruleset is saved.
    pub fn rename_mod(&mut self, old: &Path, new: &Path) {
        if old == new {
            return;
        }
        let source = match self.library.read(old, old, limits::MOD_BYTES) {
            Ok(source) => source,
            Err(fault) => return self.troubles.push(fault),
        };
        // So that undo can bring it back, even after a save.
        self.set_text(old, Some(&source.text), source.text.clone());
        self.end_gesture();
        if !self.state.added_mods.is_empty() {
            self.set_mods(self.mod_names());
        }
        let mut text = self.text().to_owned();
        // One at a time, since a key that is written on several lines is known only by its first.
        loop {
            let own = Arc::new(Source { text: text.clone(), ..Source::clone(&self.source()) });
            let root = Node::parse(&own, &mut Faults::default());
            let Some((span, spelling)) = self.mention(&root, old, new) else { break };
            text.replace_range(span, &spelling);
        }
        let path = self.path.clone();
        self.change("mods", |state| {
            state.texts.remove(old);
            state.texts.extend([(new.to_owned(), source.text.clone()), (path, text)]);
            state.renamed_mods.remove(new);
            state.renamed_mods.insert(old.to_owned());
        });
        self.end_gesture();
    }

    /// A place in this table that names the old file, and what should stand there.
    fn mention(&self, table: &Node, old: &Path, new: &Path) -> Option<(Range<usize>, String)> {
        table.entries().find_map(|(key, value)| match key.as_str() {
            "mods" if !value.items().is_empty() => {
                let is_old =
                    |item: &&Node| item.text().and_then(|name| self.mod_file(name)).as_deref() == Some(old);
                let spelling = edit::spell(&files::relative(new, &self.path).into());
                Some((value.items().iter().find(is_old)?.origin.span.clone(), spelling))
            }
            _ if stem(old) == stem(new) => self.mention(value, old, new),
            "params" => Some((value.get(&stem(old))?.key_origin().span, dotted(&[stem(new)]))),
            "sets" | "replace" if value.table().is_none() => value.items().iter().find_map(|item| {
                let path = item.text()?;
                let mut keys: Vec<_> = path.split('.').map(str::to_owned).collect();
                if dropped_mod(path) == Some(&stem(old)) {
                    keys = vec!["mods".to_owned(), stem(new)];
                } else if keys[0] == "params" && keys.get(1) == Some(&stem(old)) {
                    keys[1] = stem(new);
                } else {
                    return None;
                }
                Some((item.origin.span.clone(), edit::spell(&keys.join(".").into())))
            }),
            _ => self.mention(value, old, new),
        })
    }

    /// Deletes the old files of renamed mods. One stays if it has changed since, or another file may need it.
    pub(super) fn remove_renamed_mods(&mut self) {
        for old in std::mem::take(&mut self.state.renamed_mods) {
            if self.state.texts.contains_key(&old) {
                continue;
            }
            let Some(known) = self.on_disk.remove(&old).filter(|_| old.exists()) else { continue };
            let why = if files::read_text(&old, limits::MOD_BYTES).ok() != Some(known) {
                "another program has changed it".to_owned()
            } else if let Some(other) = self.file_that_names(&old) {
                format!("{} names it", other.display())
            } else if let Err(error) = std::fs::remove_file(&old) {
                format!("it cannot be deleted: {error}")
            } else {
                continue;
            };
            let message = format!("the renamed mod's old file, {}.lua, is kept, since {why}", stem(&old));
            self.troubles.push(Fault::new(message, "delete it when nothing needs it"));
        }
    }

    /// A ruleset, test or mod nearby that has this mod's name in quotes.
    fn file_that_names(&self, file: &Path) -> Option<PathBuf> {
        let beside = [files::folder_of(file), files::folder_of(&self.path)].map(Path::to_owned);
        let folders = beside.into_iter().chain(self.library.folders(&["rulesets", "mods", ""]));
        let paths = folders
            .flat_map(|folder| [folder.join("tests"), folder])
            .filter_map(|folder| folder.read_dir().ok())
            .flatten()
            .filter_map(|entry| Some(entry.ok()?.path()));
        let name = stem(file);
        let names_it = |text: String| {
            let is_it = |quoted: &str| quoted.rsplit(['/', '\\']).next().map(FileKind::bare) == Some(&name);
            text.split(['"', '\'']).any(is_it)
        };
        // Only by `require` does a mod name another.
        let may_name = |path: &PathBuf| match FileKind::of(path) {
            Some(FileKind::Ruleset | FileKind::Test) => files::canonical(path) != self.path,
            Some(FileKind::Mod) => {
                path != file
                    && files::read_text(path, limits::MOD_BYTES).is_ok_and(|text| text.contains("require"))
            }
            _ => false,
        };
        paths.filter(may_name).find(|path| files::read_text(path, limits::RULESET_BYTES).is_ok_and(names_it))
    }
}
