//! The questions that stand between the user and lost work.

use eframe::egui::{Button, Context, Key, RichText, TextEdit, Ui};
use minoforge_library::files;

use super::Workbench;
use crate::language::{say, t};
use crate::play::help;
use crate::services::Services;
use crate::theme::{self, named};

pub(super) enum Dialog {
    Help,
    Unsaved,
    /// Naming a ruleset that has no file yet.
    Name(String),
    /// A file has changed both here and on disk.
    Conflict,
}

impl Workbench {
    pub(super) fn save(&mut self, services: &mut Services) {
        if !self.document.has_file() && self.document.needs_file() {
            // A free name, so that it can be saved without typing.
            let usual = say!("my-ruleset", name = t(&self.document.title()));
            let mut names =
                [usual.clone()].into_iter().chain((2..1000).map(|number| format!("{usual} {number}")));
            let free = names.find(|name| !self.document.path_for(name).exists());
            self.dialog = Some(Dialog::Name(free.unwrap_or_else(|| usual.clone())));
        } else {
            self.write(services);
        }
    }

    fn write(&mut self, services: &mut Services) {
        if self.document.conflict().is_some() {
            self.dialog = Some(Dialog::Conflict);
        } else if services.attempt(self.document.save()).is_none() {
            self.leaving = None;
        } else {
            self.remember(services);
        }
    }

    /// Lets the picker find what has been saved.
    fn remember(&self, services: &mut Services) {
        if self.document.has_file() && self.document.is_in(&services.library.folder("rulesets")) {
            services.preferences.last_choice.ruleset =
                services.library.listing(self.document.path().to_owned()).id;
        }
        let listed =
            ["mods", "rulesets", ""].map(|folder| files::canonical(&services.library.folder(folder)));
        let written = &mut services.preferences.written_mods;
        for path in self.document.edited_mods() {
            if listed.iter().all(|folder| folder != files::folder_of(path)) && !written.contains(path) {
                written.push(path.clone());
            }
        }
    }

    pub(super) fn dialogs(&mut self, ctx: &Context, services: &mut Services) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let (answer, dismissed) = match &mut dialog {
            Dialog::Help => {
                self.dialog = help::show(ctx, self.playing.help(&services.preferences.keys), services)
                    .then_some(dialog);
                return;
            }
            Dialog::Unsaved => theme::dialog(ctx, t("Save your changes?"), 380.0, |ui| {
                ui.label(say!("changes-unsaved", name = t(&self.document.title())));
                answers(ui, &[t("Save changes"), t("Discard")], true)
            }),
            Dialog::Name(name) => theme::dialog(ctx, t("Name your ruleset"), 420.0, |ui| {
                let field =
                    named(ui.add(TextEdit::singleline(name).desired_width(f32::INFINITY)), "ruleset name");
                if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
                    field.request_focus();
                }
                let path = self.document.path_for(name);
                let taken = path.exists();
                ui.label(if taken {
                    RichText::new(t("A ruleset of that name exists.")).color(theme::BAD)
                } else {
                    RichText::new(path.display().to_string()).small().color(theme::DIM)
                });
                let valid = !taken && !name.trim().is_empty();
                answers(ui, &[t("Save it")], valid)
                    .or((valid && ui.input(|input| input.key_pressed(Key::Enter))).then_some(0))
            }),
            Dialog::Conflict => theme::dialog(ctx, t("Changed in two places"), 440.0, |ui| {
                ui.label(say!(
                    "changes-conflict",
                    path = self.document.conflict().unwrap_or_default().display().to_string()
                ));
                answers(ui, &[t("Save mine over it"), t("Take theirs")], true)
            }),
        };
        match (answer, dialog) {
            (Some(0), Dialog::Unsaved) => self.save(services),
            (Some(1), Dialog::Unsaved) => {}
            (Some(0), Dialog::Name(name)) => {
                self.document.rename(&name);
                self.write(services);
            }
            (Some(side @ (0 | 1)), Dialog::Conflict) => {
                self.document.settle_conflict(side == 0);
                self.write(services);
            }
            (None, dialog) if !dismissed => self.dialog = Some(dialog),
            _ => self.leaving = None,
        }
    }
}

/// A row of buttons, the first the main one, and then Cancel. Returns the place of the one clicked.
fn answers(ui: &mut Ui, labels: &[&str], enabled: bool) -> Option<usize> {
    ui.add_space(8.0);
    let row = ui.horizontal(|ui| {
        let first = ui.add_enabled_ui(enabled, |ui| theme::primary(ui, labels[0])).inner.clicked();
        let others: Vec<bool> = labels[1..]
            .iter()
            .chain([&t("Cancel")])
            .map(|label| ui.add(Button::new(*label)).clicked())
            .collect();
        [first].into_iter().chain(others).position(|clicked| clicked)
    });
    row.inner
}
