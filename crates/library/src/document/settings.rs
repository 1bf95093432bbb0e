//! Edits by setting, each made in the ruleset's own text.

use std::path::{Path, PathBuf};

use minoforge_rules::{Draft, Fault, Node, Origin, dotted, edit, schema};

use super::{Document, layout};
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

/// A path in the file, without the stage that it may be in.
fn setting(path: &[String]) -> Vec<&str> {
    match path {
        [stages, _, inner @ ..] if stages == "stages" && !inner.is_empty() => keys(inner),
        _ => keys(path),
    }
}

/// Whether the draft has what the change gives.
fn is_in_force(draft: &Draft, (path, value): &Change) -> bool {
    match (value, draft.root.at(&setting(path))) {
        _ if setting(path).first().is_none_or(|key| Draft::uses_up(key)) => true,
        (None, _) | (Some(toml::Value::Boolean(false)), None) | (Some(toml::Value::Table(_)), Some(_)) => {
            true
        }
        (Some(value), node) => node.is_some_and(|node| node.to_toml() == *value),
    }
}

impl Document {
    /// The trouble when [`Self::set_in_force`] changes nothing.
    pub const OVERRULED: &str = "An option or a launch setting decides this, so it is not changed.";

    /// The trouble when the stage in force hides a change of parts or mods.
    pub const STAGE_OVERRULES: &str =
        "This stage has its own say in that, so the change reaches only the others.";

    /// What is said when a mod cannot be switched off.
    pub const CHOICE_HAS_MOD: &str = "An option's choice brings that mod, so take it out there.";

    /// The value in force.
    pub fn value(&self, path: &[&str]) -> Option<&Node> {
        match path.split_first()? {
            (&"options", inner) => self.draft.declared_options.as_ref()?.at(inner),
            (first, _) if Draft::uses_up(first) => self.own.at(path),
            _ => self.draft.root.at(path),
        }
    }

    /// The value that the file itself gives: in the stage in force, if [that decides](Self::stage_decides).
    pub fn own_value(&self, path: &[&str]) -> Option<&Node> {
        if self.stage_decides(path) { self.own_value_in_stage(path) } else { self.own.at(path) }
    }

    /// The texts of the list in force.
    pub fn texts_at(&self, path: &[&str]) -> Vec<String> {
        self.value(path).into_iter().flat_map(Node::items).filter_map(Node::text).map(str::to_owned).collect()
    }

    /// Whether the text is TOML, without which no widget can edit it.
    pub fn is_parsed(&self) -> bool {
        self.faults.0.is_empty() || self.text().parse::<toml::Table>().is_ok()
    }

    /// Replaces the ruleset's whole text, as one step of undo.
    pub fn replace_text(&mut self, text: String) {
        self.end_gesture();
        self.set_text(&self.path.clone(), None, text);
        self.end_gesture();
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
        let is_of_stage = self.stage_decides(path);
        self.reset(path);
        match self.value(path) {
            Some(_) if is_of_stage => self.edit_stage(&dotted(path), vec![change(path, Some(false.into()))]),
            Some(_) => self.set(path, false),
            None => {}
        }
    }

    /// Makes several changes as one. `what` names the gesture. Each that the stage in force would hide is made in that
    /// stage. A choice that is changed is put in play, so that the change and any fault in it are seen.
    pub fn edit(&mut self, what: &str, changes: Vec<Change>) {
        for (path, _) in &changes {
            if let [_, option, _, choice] = schema::split_layer(path).0 {
                self.pick(option, choice);
            }
        }
        let mut placed = changes.clone();
        for (path, _) in placed.iter_mut().filter(|change| self.stage_decides(&keys(&change.0))) {
            *path = self.in_stage(path);
        }
        // Only a trial shows what the stage hides by its `replace` and its parents.
        if let Some(Ok(text)) = self.stage().map(|_| self.changed_text(placed.clone())) {
            let (draft, _) = self.recipe().with_text(text).under(self.options());
            for (placed, (path, _)) in placed.iter_mut().zip(&changes) {
                if !is_in_force(&draft, placed) {
                    placed.0 = self.in_stage(path);
                }
            }
        }
        self.write(what, placed);
    }

    /// Makes changes at their very paths in the file.
    pub(super) fn write(&mut self, what: &str, changes: Vec<Change>) {
        match self.changed_text(changes) {
            Ok(text) => {
                let path = self.path.clone();
                self.change(what, |state| _ = state.texts.insert(path, text));
            }
            Err(fault) => self.troubles.push(fault),
        }
    }

    fn changed_text(&self, mut changes: Vec<Change>) -> Result<String, Fault> {
        let draws = |(path, value): &Change| value.is_some() && Draft::draws_piece(&setting(path));
        if self.draft.has_default_pieces() && changes.iter().any(draws) {
            let extends = [vec!["parts/pieces/tetrominoes".to_owned()], self.texts_at(&["extends"])].concat();
            changes.insert(0, change(&["extends"], Some(extends.into())));
        }
        let apply = |mut text: String, (path, value): &Change| -> Result<String, Fault> {
            // A choice takes the place of an inherited one whole, so the file must first have all of it.
            let (layer, inner) = schema::split_layer(path);
            if let ([_, _, _, _], Some(choice)) = (layer, self.value(&keys(layer))) {
                text = layout::with_choice(&text, layer, &choice.to_toml())?;
            }
            let (Some(value), Some((_, table))) = (value, path.split_last()) else {
                return self.without(&text, path);
            };
            let rivals = if *value == false.into() { Vec::new() } else { Draft::rivals(&keys(inner)) };
            rivals.into_iter().try_fold(layout::set(&text, path, value)?, |text, rival| {
                edit::remove(&text, &[table, &[rival.to_owned()]].concat())
            })
        };
        changes.iter().try_fold(self.text().to_owned(), apply)
    }

    /// The text without a value. A stage of the file's own outlives its last setting.
    fn without(&self, text: &str, path: &[String]) -> Result<String, Fault> {
        let (shorter, stage) = (layout::remove(text, path)?, self.in_stage(&[""; 0]));
        let is_own = self.draft.stage().is_some_and(|(_, stage)| !self.inherits(stage));
        let has_it =
            |root: toml::Table| root.get("stages").is_some_and(|stages| stages.get(&stage[1]).is_some());
        if is_own && path.starts_with(&stage) && !shorter.parse().is_ok_and(has_it) {
            return edit::set(text, &stage, &toml::Table::new().into());
        }
        Ok(shorter)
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
        self.write("mods", changes);
        let is_hidden = |hidden: &&str| self.stage_decides(&hidden.split('.').collect::<Vec<_>>());
        if hides.iter().any(is_hidden) {
            self.troubles.push(Fault::new(Self::STAGE_OVERRULES, ""));
        }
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
        self.mod_names_in(&self.draft)
    }

    fn mod_names_in(&self, draft: &Draft) -> Vec<String> {
        let mut names = Vec::new();
        for (name, origin) in &draft.mods {
            let file =
                self.library.mod_source(&origin.source, name).ok().and_then(|source| source.path.clone());
            let name = file
                .filter(|_| origin.source.path.as_ref() != Some(&self.path))
                .map_or(name.clone(), |file| files::relative(&file, &self.path));
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    /// The option and its choice in play that alone bring this mod.
    pub fn choice_with_mod(&self, name: &str) -> Option<[&str; 2]> {
        let stem = crate::library::stem(Path::new(name));
        let named = self.draft.mods.iter().filter(|entry| crate::library::stem(Path::new(&entry.0)) == stem);
        let choice_at = |origin: &Origin| {
            self.draft.options.iter().map(|option| [option.name.as_str(), &option.chosen]).find(
                |[option, choice]| {
                    let mods = self.value(&["options", option, "choices", choice, "mods"]);
                    mods.is_some_and(|mods| mods.items().iter().any(|item| item.origin == *origin))
                },
            )
        };
        named.map(|entry| choice_at(&entry.1)).collect::<Option<Vec<_>>>()?.pop()
    }

    /// Makes these the mods, in this order.
    pub fn set_mods(&mut self, mut names: Vec<String>) {
        // The list is the whole ruleset's, so it is made from the mods that it has with no stage.
        let wanted = names.clone();
        names.retain(|name| self.choice_with_mod(name).is_none());
        let unstaged = self.stage().and_then(|_| self.recipe().unstaged());
        let draft = unstaged.as_ref().unwrap_or(&self.draft);
        if unstaged.is_some() {
            let (own, in_force) = (self.mod_names_in(draft), self.mod_names());
            names.retain(|name| own.contains(name) || !in_force.contains(name));
            let dropped = own.iter().enumerate().filter(|(_, name)| !in_force.contains(name));
            for (place, name) in dropped.filter(|(_, name)| !wanted.contains(name)) {
                names.insert(place.min(names.len()), name.clone());
            }
        }
        let inherited: Vec<_> = draft
            .mods
            .iter()
            .filter(|(_, origin)| draft.parents.iter().any(|parent| parent.is(&origin.source)))
            .filter(|(name, _)| self.choice_with_mod(name).is_none())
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
        self.write("mods", changes);
        let in_force = self.mod_names();
        let differs = |name: &String| in_force.contains(name) != wanted.contains(name);
        if in_force.iter().any(|name| differs(name) && self.choice_with_mod(name).is_some()) {
            self.troubles.push(Fault::new(Self::CHOICE_HAS_MOD, ""));
        } else if unstaged.is_some() && in_force.iter().chain(&wanted).any(differs) {
            self.troubles.push(Fault::new(Self::STAGE_OVERRULES, ""));
        }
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
