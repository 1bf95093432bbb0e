//! Edits by setting, each made in the ruleset's own text.

use std::path::{Path, PathBuf};

use minoforge_rules::{Draft, Fault, Node, dotted, edit};

use super::Document;
use crate::{Launch, builtin, files};

/// One setting to give a value, or with none to take out of the file.
pub type Change = (Vec<String>, Option<toml::Value>);

/// The change of the setting at `path`.
pub fn change(path: &[&str], value: Option<toml::Value>) -> Change {
    (path.iter().map(|key| (*key).to_owned()).collect(), value)
}

fn keys(path: &[String]) -> Vec<&str> {
    path.iter().map(String::as_str).collect()
}

impl Document {
    /// The trouble when [`Self::set_in_force`] changes nothing.
    pub const OVERRULED: &str = "An option or a launch setting decides this, so it is not changed.";

    /// The value in force.
    pub fn value(&self, path: &[&str]) -> Option<&Node> {
        if Draft::uses_up(path.first()?) { self.own.at(path) } else { self.draft.root.at(path) }
    }

    /// The value that the file itself gives.
    pub fn own_value(&self, path: &[&str]) -> Option<&Node> {
        self.own.at(path)
    }

    /// The texts of the list in force.
    pub fn texts_at(&self, path: &[&str]) -> Vec<String> {
        self.value(path).into_iter().flat_map(Node::items).filter_map(Node::text).map(str::to_owned).collect()
    }

    /// Whether the text is TOML, without which no widget can edit it.
    pub fn is_parsed(&self) -> bool {
        self.faults.0.is_empty() || self.text().parse::<toml::Table>().is_ok()
    }

    /// Gives a setting a value in the file.
    pub fn set(&mut self, path: &[&str], value: impl Into<toml::Value>) {
        self.edit(&dotted(path), vec![change(path, Some(value.into()))]);
    }

    /// Sets a value, unless an option or a launch setting would hide it, so that the file would change unseen.
    pub fn set_in_force(&mut self, path: &[&str], value: toml::Value) {
        let before = (self.state.clone(), self.undo.clone(), self.redo.clone());
        self.set(path, value.clone());
        if self.state != before.0 && self.value(path).is_none_or(|node| node.to_toml() != value) {
            (self.state, self.undo, self.redo) = before;
            self.end_gesture();
            self.rebuild();
            self.troubles.push(Fault::new(Self::OVERRULED, ""));
        }
    }

    /// Goes back to the inherited value.
    pub fn reset(&mut self, path: &[&str]) {
        self.edit(&dotted(path), vec![change(path, None)]);
        // A kind of cell is declared by its table, however little that says.
        if let ["cells", letter, _] = path
            && self.value(&["cells", letter]).is_none()
        {
            self.edit(&dotted(path), vec![change(&["cells", letter], Some(toml::Table::new().into()))]);
        }
    }

    /// Takes the value away, whether it is the file's own or inherited.
    pub fn remove(&mut self, path: &[&str]) {
        self.reset(path);
        if self.value(path).is_some() {
            self.set(path, false);
        }
    }

    /// Makes several changes as one. `what` names the gesture.
    pub fn edit(&mut self, what: &str, mut changes: Vec<Change>) {
        let draws = |(path, value): &Change| value.is_some() && Draft::draws_piece(&keys(path));
        if self.draft.has_default_pieces() && changes.iter().any(draws) {
            let extends = [vec!["parts/pieces/tetrominoes".to_owned()], self.texts_at(&["extends"])].concat();
            changes.insert(0, change(&["extends"], Some(extends.into())));
        }
        let apply = |text: String, (path, value): &Change| -> Result<String, Fault> {
            let (Some(value), Some((_, table))) = (value, path.split_last()) else {
                return edit::remove(&text, path);
            };
            let rivals = if *value == false.into() { Vec::new() } else { Draft::rivals(&keys(path)) };
            rivals.into_iter().try_fold(edit::set(&text, path, value)?, |text, rival| {
                edit::remove(&text, &[table, &[rival.to_owned()]].concat())
            })
        };
        match changes.iter().try_fold(self.text().to_owned(), apply) {
            Ok(text) => {
                let path = self.path.clone();
                self.change(what, |state| _ = state.texts.insert(path, text));
            }
            Err(fault) => self.troubles.push(fault),
        }
    }

    /// Of these parts, the one in force.
    pub fn part_among<'a>(&self, parts: &'a [String]) -> Option<&'a String> {
        self.draft.applied.iter().rev().find_map(|parent| parts.iter().find(|part| **part == parent.name))
    }

    /// The mods that the one of these parts in force brings with it.
    fn mods_of_part(&self, parts: &[String]) -> Vec<String> {
        let draft = self.part_among(parts).and_then(|part| self.library.draft(&Launch::of(part)).ok());
        draft.into_iter().flat_map(|draft| draft.mods).map(|entry| entry.0).collect()
    }

    /// Extends `part` in place of its `rivals`, and drops the file's own settings that would hide it. The mods
    /// of the part that was in force go with it.
    pub fn use_part(&mut self, part: Option<&str>, rivals: &[String], hides: &[&str]) {
        let mut extends = self.texts_at(&["extends"]);
        extends.retain(|name| !rivals.contains(name));
        extends.extend(part.map(str::to_owned));
        if hides.contains(&"pieces") {
            // A rotation system adapts only the pieces that come before it.
            let systems: Vec<_> =
                builtin::parts().into_iter().filter(|part| part.starts_with("parts/rotation/")).collect();
            let system = self.part_among(&systems).cloned();
            extends.retain(|name| !systems.contains(name));
            extends.extend(system);
        }
        let mut changes = vec![change(&["extends"], (!extends.is_empty()).then(|| extends.into()))];
        for hidden in hides.iter().filter(|_| part.is_some()) {
            let path: Vec<_> = hidden.split('.').collect();
            match path[..] {
                [table, "*", key] => changes.extend(
                    self.own
                        .get(table)
                        .into_iter()
                        .flat_map(Node::entries)
                        .map(|(name, _)| change(&[table, name, key], None)),
                ),
                _ => changes.push(change(&path, None)),
            }
        }
        let leaving = self.mods_of_part(rivals);
        // The gesture of `set_mods`, so that one undo takes back both.
        self.edit("mods", changes);
        let (coming, mut names) = (self.mods_of_part(rivals), self.mod_names());
        names.retain(|name| coming.contains(name) || !leaving.contains(name));
        for name in &coming {
            names.extend((!names.contains(name)).then(|| name.clone()));
        }
        let has_params =
            |name: &String| !coming.contains(name) && self.own_value(&["params", name]).is_some();
        if names != self.mod_names() || leaving.iter().any(has_params) {
            self.set_mods(names);
        }
    }

    /// Every mod in force, as this file would name it.
    pub fn mod_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (name, origin) in &self.draft.mods {
            let file =
                self.library.mod_source(&origin.source, name).ok().and_then(|source| source.path.clone());
            let name = file
                .filter(|_| origin.source.path.as_ref() != Some(&self.path))
                .map_or(name.clone(), |file| files::relative(&file, &self.path));
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    /// Makes these the mods, in this order.
    pub fn set_mods(&mut self, names: Vec<String>) {
        let inherited: Vec<_> = self
            .draft
            .mods
            .iter()
            .filter(|(_, origin)| self.draft.parents.iter().any(|parent| parent.is(&origin.source)))
            .map(|entry| entry.0.clone())
            .collect();
        let stem =
            |name: &String| Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let stale = self
            .own
            .get("params")
            .into_iter()
            .flat_map(Node::entries)
            .filter(|(owner, _)| !names.iter().any(|name| stem(name) == **owner));
        let mut changes: Vec<_> = stale.map(|(owner, _)| change(&["params", owner], None)).collect();
        let own = names.strip_prefix(&inherited[..]).unwrap_or_else(|| {
            changes.push(change(
                &["replace"],
                Some([self.texts_at(&["replace"]), vec!["mods".to_owned()]].concat().into()),
            ));
            &names
        });
        changes.push(change(&["mods"], (!own.is_empty()).then(|| own.to_vec().into())));
        self.change("mods", |state| state.added_mods.clear());
        self.edit("mods", changes);
    }

    /// Adds a mod after the others.
    pub fn add_mod(&mut self, file: &Path) {
        self.set_mods([self.mod_names(), vec![files::relative(file, &self.path)]].concat());
    }

    /// Starts a mod beside the ruleset, in place of the mod called `instead` if one is given.
    pub fn new_mod(&mut self, name: &str, text: &str, instead: Option<usize>) -> PathBuf {
        let numbered = (1..).map(|number| {
            self.path.with_file_name(if number == 1 {
                format!("{name}.lua")
            } else {
                format!("{name}-{number}.lua")
            })
        });
        let path = numbered
            .into_iter()
            .find(|path| !path.exists() && !self.state.texts.contains_key(path))
            .unwrap_or_default();
        let (mut names, own) = (self.mod_names(), files::relative(&path, &self.path));
        match instead.and_then(|index| names.get_mut(index)) {
            Some(old) => *old = own,
            None => names.push(own),
        }
        self.change("mods", |state| _ = state.texts.insert(path.clone(), text.to_owned()));
        self.set_mods(names);
        path
    }
}
