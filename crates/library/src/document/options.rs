//! Adding, renaming and removing launch options and their choices.

use minoforge_rules::{Fault, LaunchOption, Node, OptionValues, edit};
use toml::{Table, Value};

use super::{Document, layout};

fn owned(path: &[&str]) -> Vec<String> {
    path.iter().map(|key| (*key).to_owned()).collect()
}

impl Document {
    /// The trouble when an option or a choice cannot have a name.
    pub const NAME_TAKEN: &str = "Another has that name, so choose a different one.";

    /// The value that the parents or the defaults give, whatever the file says.
    pub fn inherited_value(&self, path: &[&str]) -> Option<&Node> {
        self.draft.inherited.at(path)
    }

    /// The keys of the table in force, such as the names of the options.
    pub fn keys_at(&self, path: &[&str]) -> Vec<String> {
        self.value(path).into_iter().flat_map(Node::entries).map(|entry| entry.0.clone()).collect()
    }

    /// Adds an option with these choices, none of which changes anything yet.
    pub fn add_option(&mut self, name: &str, choices: [&str; 2]) {
        let keys = Table::from_iter([("default".to_owned(), choices[0].into())]);
        self.declare_option(name, &keys, &choices);
    }

    /// Adds an option that takes a number, which at first is the level to start on.
    pub fn add_number_option(&mut self, name: &str) {
        let rules = &self.rulebook.rules;
        let (min, max) = (rules.levels.first, rules.levels.first + 9);
        let max = rules.levels.max.map_or(max, |last| max.min(last).max(min + 1));
        let keys: [(_, Value); 3] =
            [("sets", "levels.start".into()), ("min", min.into()), ("max", max.into())];
        self.declare_option(
            name,
            &keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect(),
            &[],
        );
    }

    fn declare_option(&mut self, name: &str, keys: &Table, choices: &[&str]) {
        let path = ["options", name];
        // The file may have removed an inherited option of this name, whose choices would now come back.
        let is_free = self.is_free(&["options"], name, None) && self.inherited_value(&path).is_none();
        self.rewrite_options(is_free, |text| {
            choices.iter().try_fold(edit::set_section(text, &path, keys)?, |text, choice| {
                layout::with_choice(
                    &text,
                    &owned(&["options", name, "choices", choice]),
                    &Table::new().into(),
                )
            })
        });
    }

    /// Adds a choice that changes nothing yet.
    pub fn add_choice(&mut self, option: &str, name: &str) {
        let path = ["options", option, "choices", name];
        let is_free = self.is_free(&path[..3], name, None);
        self.rewrite_options(is_free, |text| layout::with_choice(text, &owned(&path), &Table::new().into()));
    }

    /// Renames one of the file's own options.
    pub fn rename_option(&mut self, old: &str, new: &str) {
        let is_free =
            self.is_free(&["options"], new, Some(old)) && self.inherited_value(&["options", new]).is_none();
        let picks = self.options().iter().filter(|pick| is_free && pick.0 == old);
        let renamed: Vec<_> = picks.map(|pick| (new.to_owned(), pick.1.clone())).collect();
        self.launch.overrides.options.extend(renamed);
        self.rewrite_options(is_free, |text| edit::rename(text, &["options", old], new));
    }

    /// Renames one of the file's own choices. If it is the default or is in play, it stays so.
    pub fn rename_choice(&mut self, option: &str, old: &str, new: &str) {
        let choices = ["options", option, "choices"];
        let is_free = self.is_free(&choices, new, Some(old))
            && self.inherited_value(&["options", option, "choices", new]).is_none();
        let is_default = self.is_named_default(option, old);
        if is_free && self.chosen(option) == Some(old) {
            self.note_pick(option, new);
        }
        self.rewrite_options(is_free, |text| {
            let text = edit::rename(text, &[&choices[..], &[old]].concat(), new)?;
            if is_default { edit::set(&text, &["options", option, "default"], &new.into()) } else { Ok(text) }
        });
    }

    /// Removes an option, whether it is the file's own or inherited.
    pub fn remove_option(&mut self, name: &str) {
        let path = ["options", name];
        let is_inherited = self.inherited_value(&path).is_some();
        self.rewrite_options(true, |text| without(text, &path, is_inherited));
    }

    /// Removes a choice likewise. If it was the default, the first of the others is.
    pub fn remove_choice(&mut self, option: &str, name: &str) {
        let path = ["options", option, "choices", name];
        let is_inherited = self.inherited_value(&path).is_some();
        let heir = self.keys_at(&path[..3]).into_iter().find(|other| other != name);
        let heir = heir.filter(|_| self.is_named_default(option, name));
        self.rewrite_options(true, |text| {
            let text = without(text, &path, is_inherited)?;
            match heir {
                Some(heir) => edit::set(&text, &["options", option, "default"], &heir.into()),
                None => Ok(text),
            }
        });
    }

    /// The choice of an option that is in play.
    pub fn chosen(&self, option: &str) -> Option<&str> {
        self.draft
            .options
            .iter()
            .find(|offered| offered.name == option)
            .map(|offered| offered.chosen.as_str())
    }

    /// Puts a choice in play. That changes no text.
    pub fn pick(&mut self, option: &str, choice: &str) {
        if self.chosen(option) != Some(choice) {
            self.note_pick(option, choice);
            self.rebuild();
        }
    }

    fn note_pick(&mut self, option: &str, choice: &str) {
        let picks = &mut self.launch.overrides.options;
        picks.retain(|pick| pick.0 != option);
        picks.push((option.to_owned(), choice.to_owned()));
    }

    fn is_named_default(&self, option: &str, choice: &str) -> bool {
        let default = self.value(&["options", option, "default"]).and_then(Node::text);
        default.is_some_and(|default| default.to_lowercase() == choice.to_lowercase())
    }

    /// Whether no entry of the table has this name, in any case, but the one that is being renamed.
    fn is_free(&self, table: &[&str], name: &str, renamed: Option<&str>) -> bool {
        let mut others = self.keys_at(table).into_iter().filter(|key| Some(key.as_str()) != renamed);
        others.all(|key| key.to_lowercase() != name.to_lowercase())
    }

    /// One step of undo.
    fn rewrite_options(&mut self, is_name_free: bool, rewrite: impl FnOnce(&str) -> Result<String, Fault>) {
        match if is_name_free { rewrite(self.text()) } else { Err(Fault::new(Self::NAME_TAKEN, "")) } {
            Ok(text) => self.replace_text(text),
            Err(fault) => self.troubles.push(fault),
        }
        self.forget_lost_picks();
    }

    /// Drops the picks of options and choices that are gone, which a saved test or a replay would otherwise name.
    pub(super) fn forget_lost_picks(&mut self) {
        // Faulty text may lack options that it will have again.
        if !self.faults.0.is_empty() {
            return;
        }
        let is_offered = |option: &LaunchOption, (name, value): &(String, String)| {
            let is_it = |choice: &String| choice.to_lowercase() == value.trim().to_lowercase();
            option.name == *name
                && match &option.values {
                    OptionValues::Choices(choices) => choices.iter().any(is_it),
                    OptionValues::Range(range) => {
                        value.trim().parse().is_ok_and(|number| range.contains(&number))
                    }
                }
        };
        let offered = &self.draft.options;
        self.launch.overrides.options.retain(|pick| offered.iter().any(|option| is_offered(option, pick)));
    }
}

fn without(text: &str, path: &[&str], is_inherited: bool) -> Result<String, Fault> {
    if is_inherited { edit::set(text, path, &false.into()) } else { edit::remove(text, path) }
}
