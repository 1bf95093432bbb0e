//! The Mods tab: switching mods on, ordering and tuning them, and their console.

use eframe::egui::{Button, DragValue, RichText, ScrollArea, Ui};
use minoforge_library::builtin;
use minoforge_lua::{Param, ParamKind};
use minoforge_rules::{Node, dotted};
use toml::Value;

use super::form::Form;
use super::{Document, Jump, widgets};
use crate::language::{t, title};
use crate::play::{Link, Log, Play};
use crate::theme::{self, named};

pub(super) fn show(ui: &mut Ui, document: &mut Document, play: &Play) -> Option<Jump> {
    let (before, rulebook) = (document.mod_names(), document.rulebook.clone());
    let (mut names, mut form) = (before.clone(), Form::new(document));
    theme::note(ui, t("Mods run from the top down, each seeing the answers of those above."));
    for (index, name) in before.iter().enumerate() {
        let stem = theme::file_name(name).trim_end_matches(".lua");
        theme::card().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                if named(ui.checkbox(&mut true, RichText::new(stem).size(16.0)), &format!("mod {stem}"))
                    .changed()
                {
                    names.retain(|other| other != name);
                }
                if named(ui.add_enabled(index > 0, Button::new("↑")), &format!("raise {stem}")).clicked() {
                    names.swap(index - 1, index);
                }
                if named(ui.add_enabled(index + 1 < before.len(), Button::new("↓")), &format!("lower {stem}"))
                    .clicked()
                {
                    names.swap(index, index + 1);
                }
                if ui.button(t("Its code")).clicked() {
                    form.jump = Some(Jump::Link(Link::Mod(format!("{stem}.lua"))));
                }
            });
            let Some(manifest) =
                rulebook.mods.iter().find(|one| one.name() == stem).map(|one| one.script.manifest())
            else {
                return;
            };
            theme::note(ui, t(&manifest.description));
            for param in &manifest.params {
                let path = ["params", stem, &param.name];
                form.labelled(ui, &path, &title(&param.name), t(&param.help), |form, ui| {
                    let value =
                        form.document.value(&path).map_or_else(|| param.default.clone(), Node::to_toml);
                    if let Some(value) = parameter(ui, &dotted(&path), param, &value) {
                        // A parameter belongs in the file, so a mod that was added at launch joins it.
                        form.document.set_mods(before.clone());
                        form.document.set(&path, value);
                    }
                });
            }
        });
    }
    ui.horizontal(|ui| {
        // The list is read from disk, so only while it is open.
        let menu = ui.menu_button(t("Switch a mod on"), |ui| {
            let offered =
                form.document.library().mod_names().into_iter().filter(|name| !before.contains(name));
            offered.filter(|name| ui.button(name).clicked()).last()
        });
        names.extend(menu.inner.flatten());
        if ui.button(t("Write a new mod")).clicked() {
            let path = form.document.new_mod("my-mod", builtin::mod_template(), None);
            form.jump = Some(Jump::Link(Link::Mod(theme::file_name(&path.to_string_lossy()).to_owned())));
        }
    });
    if names != before {
        form.document.set_mods(names);
    }
    console(ui, &play.log, 200.0);
    form.jump
}

fn parameter(ui: &mut Ui, name: &str, param: &Param, value: &Value) -> Option<Value> {
    let text = value.as_str().unwrap_or_default();
    match &param.kind {
        ParamKind::Boolean => widgets::switch(ui, name, value.as_bool() == Some(true)).map(Into::into),
        ParamKind::Text => widgets::line(ui, name, text).map(Into::into),
        ParamKind::Choice(choices) => {
            widgets::pick(ui, name, text, choices, str::to_owned).map(|choice| choice.clone().into())
        }
        ParamKind::Number { min, max, whole } => {
            let mut number =
                value.as_float().or(value.as_integer().map(|number| number as f64)).unwrap_or_default();
            let drag = DragValue::new(&mut number)
                .range(*min..=*max)
                .clamp_existing_to_range(false)
                .speed(((max - min) / 300.0).min(1.0))
                .max_decimals(if *whole { 0 } else { 3 });
            named(ui.add(drag), name)
                .changed()
                .then(|| widgets::decimal_value(if *whole { number.round() } else { number }))
        }
    }
}

pub(super) fn console(ui: &mut Ui, log: &Log, height: f32) {
    theme::section(ui, t("Lua console"));
    ScrollArea::vertical()
        .id_salt("console")
        .max_height(height)
        .auto_shrink([false, true])
        .stick_to_bottom(true)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if log.console.is_empty() {
                theme::note(ui, t("What mods print appears here."));
            }
            log.console
                .iter()
                .for_each(|line| _ = ui.label(RichText::new(minoforge_rules::printable(line)).monospace()));
        });
}
