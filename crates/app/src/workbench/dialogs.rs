//! The questions that stand between the user and lost work.

use eframe::egui::Context;
use minoforge_library::{Naming, files};

use super::Workbench;
use super::conflict::Difference;
use crate::language::{say, t};
use crate::naming::NameForm;
use crate::play::help;
use crate::services::Services;
use crate::theme::{self, answers};

pub(super) enum Dialog {
    Help,
    Unsaved,
    /// Naming a ruleset that has no file yet.
    Name(NameForm),
    /// Naming a copy of one that has.
    SaveAs(NameForm),
    /// A file has changed both here and on disk, in the same places.
    Conflict(Difference),
}

impl Workbench {
    pub(super) fn save(&mut self, services: &mut Services) {
        if !self.document.has_file() && self.document.needs_file() {
            self.save_as(services);
        } else {
            self.write(services);
        }
    }

    /// Suggests no name or description that is only a parent's.
    pub(super) fn save_as(&mut self, services: &Services) {
        let (own, library) = (self.document.own_naming(), &services.library);
        let form = |name| NameForm::for_new_file(Naming { name, ..own.clone() }, library);
        let title = self.document.title();
        self.dialog = Some(if self.document.has_file() {
            Dialog::SaveAs(form(say!("copy-of", name = t(&title))))
        } else if !own.name.is_empty() && library.taken(&own.file_in(&library.folder("rulesets"))).is_none() {
            Dialog::Name(form(own.name.clone()))
        } else if self.document.rulebook.rules.name.is_empty() {
            Dialog::Name(form(t("My game").to_owned()))
        } else {
            Dialog::Name(form(say!("my-ruleset", name = t(&title))))
        });
    }

    /// Returns whether there is any to show.
    pub(super) fn show_difference(&mut self, is_saving: bool) -> bool {
        self.document.reload();
        self.dialog =
            self.document.conflict().map(|conflict| Dialog::Conflict(Difference::new(conflict, is_saving)));
        self.dialog.is_some()
    }

    fn write(&mut self, services: &mut Services) {
        if self.show_difference(true) {
            return;
        }
        if services.attempt(self.document.save()).is_none() {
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
                ui.label(say!("changes-unsaved", name = crate::picker::game_title(&self.document.title())));
                answers(ui, &[t("Save changes"), t("Discard")], true)
            }),
            Dialog::Name(form) => theme::dialog(ctx, t("Name your ruleset"), 440.0, |ui| {
                form.show(ui, t("Save it"), &services.library)
            }),
            Dialog::SaveAs(form) => theme::dialog(ctx, t("Save as"), 440.0, |ui| {
                theme::note(ui, t("You go on with the copy. The original stays as it was last saved."));
                form.show(ui, t("Save it"), &services.library)
            }),
            Dialog::Conflict(difference) => {
                theme::dialog(ctx, t("Changed in two places"), 720.0, |ui| difference.show(ui))
            }
        };
        match (answer, dialog) {
            (Some(0), Dialog::Unsaved) => self.save(services),
            (Some(1), Dialog::Unsaved) => {}
            (Some(0), Dialog::Name(form)) => {
                self.document.name(&form.naming);
                self.write(services);
            }
            (Some(0), Dialog::SaveAs(form)) => {
                let elsewhere = services.preferences.recent_files.clone();
                match services.attempt(self.document.save_as(&form.naming, &elsewhere)) {
                    Some(()) => self.remember(services),
                    None => self.dialog = Some(Dialog::SaveAs(form)),
                }
            }
            (Some(0), Dialog::Conflict(difference)) => {
                if services.attempt(self.document.settle(&difference.conflict, &difference.picks)).is_none() {
                    self.dialog = Some(Dialog::Conflict(difference));
                } else if difference.is_saving {
                    self.write(services);
                } else {
                    self.show_difference(false);
                }
            }
            (None, dialog) if !dismissed => self.dialog = Some(dialog),
            _ => self.leaving = None,
        }
    }
}
