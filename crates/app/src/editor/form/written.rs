//! Rows for just the settings that a file or a choice gives.

use eframe::egui::Ui;
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Node, dotted};

use super::{Form, names};
use crate::editor::mods;
use crate::language::t;

/// The path of each setting that a table gives. `table` leads to it from the top of a ruleset.
pub fn settings_in(node: &Node, table: &[&str]) -> Vec<Vec<String>> {
    let of_entry = |(key, inner): (&String, &Node)| {
        let path = [table, &[key.as_str()]].concat();
        let has_rows = match schema::root().at(&path) {
            None => return Vec::new(),
            Some(Kind::Section(_)) => true,
            Some(Kind::Map(_)) => schema::field(&path).is_none() || table.is_empty() && key != "stages",
            Some(_) => false,
        };
        let is_bare_entry = schema::field(&path).is_none() && inner.entries().next().is_none();
        if has_rows && inner.table().is_some() && !is_bare_entry {
            settings_in(inner, &path)
        } else {
            vec![path.into_iter().map(str::to_owned).collect()]
        }
    };
    node.entries().flat_map(of_entry).collect()
}

impl Form<'_> {
    /// The row of any setting, even one whose key its author chose.
    pub fn any_row(&mut self, ui: &mut Ui, path: &[&str]) {
        let setting = schema::split_layer(path).1;
        if let Some(field) = schema::field(setting) {
            return self.row(ui, path, field);
        }
        let (rulebook, label) = (self.document.rulebook.clone(), names::label(setting));
        let param = match *setting {
            ["params", owner, name] => (rulebook.mods.iter().filter(|one| one.name() == owner))
                .find_map(|one| one.program.manifest().params.iter().find(|param| param.name == name)),
            _ => None,
        };
        let help = param.map_or("", |param| t(&param.help));
        self.labelled(ui, path, &label, help, |form, ui| {
            let value = form.document.value(path).map(Node::to_toml);
            match (param.zip(value.as_ref()), schema::root().at(setting)) {
                (Some((param, value)), _) => {
                    if let Some(value) = mods::parameter(ui, &dotted(path), param, value) {
                        form.document.set(path, value);
                    }
                }
                (None, Some(kind @ Kind::Parameter)) => form.widget(ui, path, kind),
                _ if form.document.value(path).is_none_or(Node::is_false) => _ = ui.label(t("Removed")),
                (None, Some(kind)) => form.widget(ui, path, kind),
                (None, None) => {}
            }
        });
    }
}
