//! A document's stages: which is in force, and the list of them.

use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Draft, Fault, Node, Parents, Stage, edit};
use toml::{Table, Value};

use super::sections::{self, Sections};
use super::{Change, Document};
use crate::{Stages, files};

/// The keys of a layer whose lists add to those of the layers beneath.
const LISTS: [&str; 3] = ["extends", "mods", "replace"];

/// Lays one layer of settings over another, so that it does the work of both.
pub(super) fn overlay(under: &mut Table, over: Table) {
    let items = |value: &Value| value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
    for path in over.get("replace").map(items).iter().flatten().filter_map(Value::as_str) {
        forget(under, &path.split('.').collect::<Vec<_>>());
    }
    for (key, value) in over {
        match under.get_mut(&key).filter(|_| LISTS.contains(&key.as_str())) {
            Some(list) => {
                let mut all = items(list);
                all.extend(items(&value).into_iter().filter(|item| !items(list).contains(item)));
                *list = all.into();
            }
            None => merge(under, key, value, Some(schema::root())),
        }
    }
}

fn merge(under: &mut Table, key: String, value: Value, kind: Option<&Kind>) {
    let kind = kind.and_then(|kind| kind.get(&key));
    match (under.get_mut(&key), value, kind) {
        (Some(Value::Table(under)), Value::Table(over), Some(Kind::Section(_) | Kind::Map(_))) => {
            for (key, value) in over {
                merge(under, key, value, kind);
            }
        }
        (_, value, _) => _ = under.insert(key, value),
    }
}

/// Takes out the settings at a path in which `*` is every key.
pub(super) fn forget(table: &mut Table, path: &[&str]) {
    let Some((first, rest)) = path.split_first() else { return };
    table.retain(|key, value| match value {
        _ if *first != "*" && key != *first => true,
        Value::Table(inner) if !rest.is_empty() && !inner.is_empty() => {
            forget(inner, rest);
            !inner.is_empty()
        }
        _ => !rest.is_empty(),
    });
}

impl Document {
    /// The name of the stage in force.
    pub fn stage(&self) -> Option<&str> {
        self.draft.stage().map(|(_, stage)| stage.name.as_str())
    }

    /// All the stages, as the text now stands.
    pub fn stages(&self) -> Stages {
        Stages::new(self.recipe(), &self.draft)
    }

    /// Puts a stage in force. That changes no text.
    pub fn choose_stage(&mut self, name: &str) {
        self.launch.pick_stage(Some(name));
        self.rebuild();
    }

    /// Whether the stage in force says anything of this setting, so that an edit of it is an edit of the stage. A stage
    /// that extends a whole game has the say in everything.
    pub fn stage_decides(&self, path: &[&str]) -> bool {
        let Some(((_, stage), first)) = self.draft.stage().zip(path.first()) else { return false };
        let is_another_game = |layer: &Node| {
            let mut parents = layer.get("extends").into_iter().flat_map(Node::items).filter_map(Node::text);
            !["name", "group"].contains(first) && parents.any(|name| !name.starts_with("parts/"))
        };
        !Draft::uses_up(first)
            && stage.layers.iter().any(|layer| layer.at(path).is_some() || is_another_game(layer))
    }

    /// Whether the stage in force has a description of its own, rather than its game's.
    pub fn stage_describes_itself(&self) -> bool {
        self.draft
            .stage()
            .is_some_and(|(_, stage)| stage.layers.iter().any(|layer| layer.get("description").is_some()))
    }

    /// Where the stage in force keeps this setting. With no stages, that is the file's top level.
    pub(super) fn in_stage(&self, path: &[impl AsRef<str>]) -> Vec<String> {
        let stage = self.stage().into_iter().flat_map(|name| ["stages", name]);
        stage.chain(path.iter().map(AsRef::as_ref)).map(str::to_owned).collect()
    }

    /// The value that the file gives a setting in the stage in force, or at its top level if there are no stages.
    pub fn own_value_in_stage(&self, path: &[&str]) -> Option<&Node> {
        self.own.at(&self.in_stage(path))
    }

    /// Like [`Self::edit`], in the stage in force if there is one.
    pub fn edit_stage(&mut self, what: &str, changes: Vec<Change>) {
        let changes = changes.into_iter().map(|(path, value)| (self.in_stage(&path), value)).collect();
        self.write(what, changes);
    }

    fn free_stage_name(&self, wanted: &str) -> String {
        free_name(wanted, &self.draft.stages.iter().map(|stage| stage.name.clone()).collect::<Vec<_>>())
    }

    /// Adds a copy of the stage in force, after it unless it is inherited.
    pub fn duplicate_stage(&mut self) {
        self.rearrange("duplicate stage", |document, stage| {
            let (name, mut sections) =
                (document.free_stage_name(&stage.name), Sections::of(document.text())?);
            match sections.text_of(&stage.name).filter(|_| !document.inherits(stage)) {
                Some(text) => sections.insert(Some(&stage.name), &name, sections::renamed(text, &name)),
                None => sections.insert(None, &name, sections::spelled(&name, &document.flattened(stage))),
            }
            Ok((sections.finish()?, Some(name)))
        });
    }

    /// Renames the stage in force, unless the name is empty or another's.
    pub fn rename_stage(&mut self, name: &str) {
        if name.is_empty() || self.draft.stages.iter().any(|stage| stage.name == name) {
            return;
        }
        self.rearrange("rename stage", |document, stage| {
            let mut sections = document.sections_with(&[stage])?;
            sections.rename(&stage.name, name);
            Ok((sections.finish()?, Some(name.to_owned())))
        });
    }

    /// Swaps the stage in force with the one at this place.
    pub fn swap_stage(&mut self, place: usize) {
        let Some(other) = self.draft.stages.get(place).cloned() else { return };
        self.rearrange("swap stage", |document, stage| {
            let mut sections = document.sections_with(&[stage, &other])?;
            sections.swap(&stage.name, &other.name);
            Ok((sections.finish()?, None))
        });
    }

    /// Removes the stage in force. The one that comes into its place follows it.
    pub fn delete_stage(&mut self) {
        self.rearrange("delete stage", |document, stage| {
            let mut sections = Sections::of(document.text())?;
            sections.remove(&stage.name);
            let text = sections.finish()?;
            if !document.inherits(stage) {
                return Ok((text, None));
            }
            Ok((edit::set(&text, &["stages", &stage.name], &false.into())?, None))
        });
    }

    /// `edit` gives the new text, and perhaps another stage to put in force.
    fn rearrange(
        &mut self,
        what: &str,
        edit: impl FnOnce(&Self, &Stage) -> Result<(String, Option<String>), Fault>,
    ) {
        match self.draft.stage().map(|(_, stage)| edit(self, stage)) {
            Some(Ok((text, pick))) => self.replace_stages(what, text, pick.as_deref()),
            Some(Err(fault)) => self.troubles.push(fault),
            None => {}
        }
    }

    pub(super) fn replace_stages(&mut self, what: &str, text: String, pick: Option<&str>) {
        if pick.is_some() {
            self.launch.pick_stage(pick);
        }
        let path = self.path.clone();
        self.change(what, |state| _ = state.texts.insert(path, text));
    }

    pub(super) fn inherits(&self, stage: &Stage) -> bool {
        stage.layers.iter().any(|layer| self.draft.is_inherited(layer))
    }

    /// The text with these stages wholly its own. An inherited stage keeps its parent's name and place, so if there is
    /// one among them, the file takes all the stages over.
    fn sections_with(&self, wanted: &[&Stage]) -> Result<Sections, Fault> {
        if !wanted.iter().any(|stage| self.inherits(stage)) {
            return Sections::of(self.text());
        }
        let replace = [self.texts_at(&["replace"]), vec!["stages".to_owned()]].concat();
        let mut text = edit::set(self.text(), &["replace"], &replace.into())?;
        for (name, _) in
            self.own.get("stages").into_iter().flat_map(Node::entries).filter(|own| own.1.is_false())
        {
            text = edit::remove(&text, &["stages", name])?;
        }
        let mut sections = Sections::of(&text)?;
        for stage in &self.draft.stages {
            let (name, settings) = (&stage.name, self.flattened(stage));
            let text = match sections.remove(name) {
                Some(own) => edit::set(&own, &["stages", name], &settings.into())?,
                None => sections::spelled(name, &settings),
            };
            sections.insert(None, name, text);
        }
        Ok(sections)
    }

    /// All that the files say of a stage, as this one would say it.
    pub(super) fn flattened(&self, stage: &Stage) -> Table {
        let mut all = Table::new();
        for layer in &stage.layers {
            let Value::Table(mut settings) = layer.to_toml() else { continue };
            for key in ["extends", "mods"].into_iter().filter(|_| self.draft.is_inherited(layer)) {
                let from_here = |name: &str| {
                    let found = match key {
                        "mods" => self.library.mod_source(&layer.origin.source, name),
                        _ => self.library.find(&layer.origin.source, name),
                    };
                    let file = found.ok().and_then(|source| source.path.clone());
                    file.map_or(name.to_owned(), |file| files::relative(&file, &self.path))
                };
                if let Some(names) = layer.get(key) {
                    let names: Vec<_> = names.items().iter().filter_map(Node::text).map(from_here).collect();
                    settings.insert(key.to_owned(), names.into());
                }
            }
            overlay(&mut all, settings);
        }
        all
    }

    /// Each stage's name, and what the files say of it.
    pub(super) fn stages_as_written(&self) -> Vec<(String, Vec<Value>)> {
        let written = |stage: &Stage| (stage.name.clone(), stage.layers.iter().map(Node::to_toml).collect());
        self.draft.stages.iter().map(written).collect()
    }

    /// Puts a stage in force that an undo or a redo has changed, so that nothing changes unseen.
    pub(super) fn show_changed_stage(&mut self, before: &[(String, Vec<Value>)]) {
        let mut changed = self.stages_as_written();
        changed.retain(|stage| !before.contains(stage));
        if let Some((name, _)) =
            changed.first().filter(|_| changed.iter().all(|one| Some(&*one.0) != self.stage()))
        {
            self.choose_stage(name);
        }
    }
}

/// `wanted`, or that with the first number after it that is not taken.
pub(super) fn free_name(wanted: &str, taken: &[String]) -> String {
    let (stem, first) =
        match wanted.rsplit_once(' ').and_then(|(stem, last)| Some((stem, last.parse().ok()?))) {
            Some((stem, number)) => (stem, u64::from(u32::max(number, 1))),
            None => (wanted, 2),
        };
    let mut names = [wanted.to_owned()].into_iter().chain((first..).map(|number| format!("{stem} {number}")));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}
