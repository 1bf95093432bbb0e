//! Choosing the parts that a ruleset extends, and the mods that it lists.

use std::path::{Path, PathBuf};

use minoforge_rules::{Draft, Fault, Node, Origin, lists_mod, mod_name};

use super::{Document, change};
use crate::{Launch, builtin, files};

impl Document {
    /// The trouble when the stage in force hides a change of parts or mods.
    pub const STAGE_OVERRULES: &str =
        "This stage has its own say in that, so the change reaches only the others.";

    /// What is said when a mod cannot be switched off.
    pub const CHOICE_HAS_MOD: &str = "An option's choice brings that mod, so take it out there.";

    /// Of these parts, the one in force.
    pub fn part_among<'a>(&self, parts: &'a [String]) -> Option<&'a String> {
        self.draft.applied.iter().rev().find_map(|parent| parts.iter().find(|part| **part == parent.name))
    }

    /// The mods that come with whichever of these parts is in force.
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

    /// The option and the choice that bring this mod, unless anything else lists it too.
    pub fn choice_with_mod(&self, name: &str) -> Option<[&str; 2]> {
        let named = self.draft.mods.iter().filter(|entry| mod_name(&entry.0) == mod_name(name));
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
        let stale = self
            .own
            .get("params")
            .into_iter()
            .flat_map(Node::entries)
            .filter(|(owner, _)| !names.iter().chain(&wanted).any(|name| lists_mod(name, owner)));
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
        let named = |name: &str| self.path.with_file_name(format!("{name}.lua"));
        let is_free = |name: &str| !named(name).exists() && !self.state.texts.contains_key(&named(name));
        let path = named(&files::first_free(name, is_free));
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
