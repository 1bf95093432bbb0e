//! Edits by setting, each made in the ruleset's own text.

use minoforge_rules::{Draft, Fault, Node, dotted, edit, schema};

use super::{Document, layout};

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
}
