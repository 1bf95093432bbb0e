//! Starting a game, and giving it a name and a file.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use minoforge_rules::{Fault, Source};

use super::{Document, State, free_path, without_mods};
use crate::{Launch, Library, Naming, files};

impl Document {
    /// A new game with no file yet, which extends `parent` or else has the default rules.
    ///
    /// # Errors
    ///
    /// If the parent cannot be found or read.
    pub fn fresh(parent: Option<&Launch>, library: &Library) -> Result<Self, Fault> {
        let path = free_path(library, "new-game");
        let text =
            parent.map(|parent| library.text_extending(parent, &path)).transpose()?.unwrap_or_default();
        let (launch, added_mods) = parent.map(without_mods).unwrap_or_default();
        let state = State { texts: [(path.clone(), text)].into(), added_mods, ..State::default() };
        let mut document = Self::new(path, None, launch, state, BTreeMap::new(), library)?;
        document.keeper.untouched = Some(document.state.clone());
        Ok(document)
    }

    /// The name and description that the file itself gives. What it only inherits is left empty.
    pub fn own_naming(&self) -> Naming {
        let own = |key| self.own.get(key).and_then(|node| node.text()).unwrap_or_default().to_owned();
        Naming { name: own("name"), description: own("description") }
    }

    /// Names a ruleset that has no file yet, and chooses one for it. Undo does not take the name away.
    pub fn name(&mut self, naming: &Naming) {
        let (new, old) = (naming.file_in(files::folder_of(&self.path)), self.path.clone());
        for state in self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.state]) {
            if let Some(text) = state.texts.remove(&old) {
                // A text that is not TOML cannot be given a name, and is still worth saving.
                state.texts.insert(new.clone(), naming.written_in(&text).unwrap_or(text));
            }
        }
        (self.path, self.builtin, self.keeper.untouched) = (new, None, None);
        self.rebuild();
    }

    /// Saves it as [a duplicate](Library::duplicate), and goes on with that. The old files stay as they were last
    /// saved, so changes to a mod that both share are still unsaved.
    ///
    /// # Errors
    ///
    /// If the copy cannot be written. Then nothing changes.
    pub fn save_as(&mut self, naming: &Naming, elsewhere: &[PathBuf]) -> Result<(), Fault> {
        let source = self.source();
        let copied = self.library.copy(&source, naming, elsewhere)?;
        let (old, library) = (&self.path, &self.library);
        let follow = |(path, text): (PathBuf, String)| {
            if path != *old {
                return (copied.moves.get(&path).cloned().unwrap_or(path), text);
            }
            let source = Arc::new(Source { text, ..Source::clone(&source) });
            (copied.path.clone(), library.text_of_copy(&source, naming, &copied))
        };
        for state in self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.state]) {
            state.texts = std::mem::take(&mut state.texts).into_iter().map(follow).collect();
            // The original still needs them.
            state.renamed_mods.clear();
        }
        self.on_disk.retain(|path, _| !copied.moves.contains_key(path));
        self.unreadable.retain(|path| !copied.moves.contains_key(path));
        for (path, text) in copied.texts {
            if let Some(own) = self.state.texts.get_mut(&path) {
                own.clone_from(&text);
                self.on_disk.insert(path, text);
            }
        }
        (self.path, self.builtin, self.outside) = (copied.path, None, None);
        self.end_gesture();
        self.reload();
        Ok(())
    }
}
