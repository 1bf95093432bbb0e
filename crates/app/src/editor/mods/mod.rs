//! The Mods tab: making mods, switching them on, ordering and tuning them, and watching them.

mod naming;
mod state;

use std::path::Path;
use std::time::Duration;

use eframe::egui::{Button, DragValue, Grid, RichText, ScrollArea, Ui};
use minoforge_engine::HookCost;
use minoforge_library::files::{self, FileKind};
use minoforge_lua::{Param, ParamKind};
use minoforge_rules::{Node, dotted};
use toml::Value;

use self::naming::{ModNameForm, NameAnswer, NewMod};
pub(super) use self::state::StateView;
use super::form::Form;
use super::{Document, Jump, widgets};
use crate::language::{grouped, say, t, title};
use crate::play::{InPlay, Link, Log};
use crate::services::Services;
use crate::theme::{self, named};

#[derive(Default)]
pub(super) struct ModsTab {
    new: Option<NewMod>,
    renaming: Option<ModNameForm>,
    state: StateView,
}

impl ModsTab {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        play: InPlay<'_>,
        services: &Services,
    ) -> Option<Jump> {
        if let Some(new) = &mut self.new {
            let (answer, text) = (new.show(ui, document)?, new.text());
            self.new = None;
            let NameAnswer::Named(path) = answer else { return None };
            document.start_mod(&path, &text);
            return Some(Jump::Link(Link::Mod(naming::file_name(&path))));
        }
        let (before, rulebook) = (document.mod_names(), document.rulebook.clone());
        let (mut names, mut form) = (before.clone(), Form::new(document, services));
        let mut renamed = None;
        theme::note(ui, t("Mods run from the top down, each seeing the answers of those above."));
        for (index, name) in before.iter().enumerate() {
            let stem = FileKind::bare(theme::file_name(name));
            let file = form.document.mod_file(name);
            theme::card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| {
                    if named(ui.checkbox(&mut true, RichText::new(stem).size(16.0)), &format!("mod {stem}"))
                        .changed()
                    {
                        names.retain(|other| other != name);
                    }
                    if named(ui.add_enabled(index > 0, Button::new("↑")), &format!("raise {stem}")).clicked()
                    {
                        names.swap(index - 1, index);
                    }
                    if named(
                        ui.add_enabled(index + 1 < before.len(), Button::new("↓")),
                        &format!("lower {stem}"),
                    )
                    .clicked()
                    {
                        names.swap(index, index + 1);
                    }
                    if ui.button(t("Its code")).clicked() {
                        form.jump = Some(Jump::Link(Link::Mod(format!("{stem}.lua"))));
                    }
                    if let Some(file) = &file {
                        let button =
                            ui.add_enabled(!form.document.inherits_mod(name), Button::new(t("Rename")));
                        let why_not = t("A parent ruleset names this mod, so rename it there.");
                        if named(button, &format!("rename {stem}")).on_disabled_hover_text(why_not).clicked()
                        {
                            self.renaming = Some(ModNameForm::renaming(file.clone()));
                        }
                    }
                });
                if let Some(renaming) = self.renaming.as_mut().filter(|renaming| renaming.renamed == file) {
                    renamed = renaming.show(ui, form.document).zip(file.clone());
                }
                let Some(manifest) =
                    rulebook.mods.iter().find(|one| one.name() == stem).map(|one| one.program.manifest())
                else {
                    return;
                };
                theme::note(ui, t(&manifest.description));
                // Under other choices there is no such mod to tune.
                let choice = form.document.choice_with_mod(name).map(|names| names.map(str::to_owned));
                let layer = choice.iter().flat_map(|[option, choice]| ["options", option, "choices", choice]);
                for param in &manifest.params {
                    let path: Vec<_> = layer.clone().chain(["params", stem, &param.name]).collect();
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
                let as_named_here = |name: String| {
                    if Path::new(&name).is_absolute() {
                        files::relative(Path::new(&name), form.document.path())
                    } else {
                        name
                    }
                };
                let offered = services
                    .offered_mods()
                    .into_iter()
                    .map(as_named_here)
                    .filter(|name| !before.contains(name));
                offered.filter(|name| ui.button(theme::file_name(name)).clicked()).last()
            });
            names.extend(menu.inner.flatten());
            if ui.button(t("Write a new mod")).clicked() {
                self.new = Some(NewMod::new(form.document));
            }
        });
        if names != before {
            form.document.set_mods(names);
        }
        if let Some((answer, old)) = renamed {
            self.renaming = None;
            if let NameAnswer::Named(new) = answer {
                form.document.rename_mod(&old, &new);
            }
        }
        if !play.game().plugins().is_empty() {
            self.state.show(ui, play, 240.0);
        }
        costs(ui, play);
        console(ui, play.log, 200.0);
        form.jump
    }
}

/// What each hook has cost in the game in play.
fn costs(ui: &mut Ui, play: InPlay<'_>) {
    let game = play.game();
    if game.plugins().is_empty() {
        return;
    }
    theme::section(ui, t("What the hooks have cost in this game"));
    let ms = |time: Duration| format!("{:.3} ms", time.as_secs_f64() * 1e3);
    Grid::new("costs").striped(true).min_row_height(18.0).show(ui, |ui| {
        for heading in [t("Hook"), t("Calls"), t("Mean"), t("Longest"), t("Most steps")] {
            ui.label(RichText::new(heading).small().color(theme::DIM));
        }
        ui.end_row();
        for plugin in game.plugins() {
            ui.colored_label(theme::COOL, plugin.name());
            ui.end_row();
            for HookCost { hook, calls, time, longest, most_steps } in plugin.costs() {
                ui.monospace(hook.name());
                for figure in [
                    grouped(calls as i64),
                    ms(time.div_f64(calls.max(1) as f64)),
                    ms(longest),
                    grouped(most_steps as i64),
                ] {
                    ui.label(RichText::new(figure).small());
                }
                ui.end_row();
            }
        }
    });
    let frame = Duration::from_secs(1).div_f64(game.rules().timing.tick_rate.to_f64());
    theme::note(ui, say!("frame-length", time = ms(frame)));
}

pub(super) fn parameter(ui: &mut Ui, name: &str, param: &Param, value: &Value) -> Option<Value> {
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
            if log.dropped_lines > 0 {
                theme::note(ui, say!("console-dropped", count = log.dropped_lines));
            }
            for line in &log.console {
                ui.label(RichText::new(minoforge_rules::printable(line)).monospace());
            }
        });
}
