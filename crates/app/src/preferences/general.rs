//! The first tab of Settings: language, sound, look, the bot and the records.

use eframe::egui::{Context, Slider, TextEdit, Ui};

use super::Preferences;
use crate::file_dialog::{Answer, FileDialog, Wanted};
use crate::language::{Language, say, t};
use crate::services::Services;
use crate::theme::{self, named};

pub struct GeneralTab {
    /// Asks where to keep records.
    folder_dialog: Option<FileDialog>,
    no_sound: Option<String>,
}

impl GeneralTab {
    pub fn new(no_sound: Option<String>) -> Self {
        Self { folder_dialog: None, no_sound }
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| {
                language(ui, &mut services.preferences);
                self.sound(ui, &mut services.preferences);
                look(ui, &mut services.preferences);
            });
            right.vertical(|ui| {
                bot(ui, &mut services.preferences.bot);
                self.records(ui, services);
            });
        });
    }

    pub fn ask_for_folder(&mut self, ctx: &Context, services: &mut Services) {
        if let Some(answer) = self.folder_dialog.as_mut().and_then(|dialog| dialog.show(ctx)) {
            self.folder_dialog = None;
            if let Answer::Chosen(folder) = answer {
                services.keep_records_in(Some(folder));
            }
        }
    }

    fn sound(&self, ui: &mut Ui, preferences: &mut Preferences) {
        theme::section(ui, t("Sound"));
        if let Some(why) = &self.no_sound {
            theme::note(ui, say!("no-sound", why));
        }
        ui.add(Slider::new(&mut preferences.music_volume, 0..=100).suffix("%").text(t("Music")));
        ui.add(Slider::new(&mut preferences.effects_volume, 0..=100).suffix("%").text(t("Effects")));
    }

    fn records(&mut self, ui: &mut Ui, services: &mut Services) {
        theme::section(ui, t("Where best results are kept"));
        let folder =
            services.preferences.records_folder.clone().unwrap_or_else(|| services.library.folder(""));
        theme::note(ui, folder.display().to_string());
        ui.horizontal(|ui| {
            if ui.button(t("Choose a folder")).clicked() {
                self.folder_dialog = Some(FileDialog::new(Wanted::Folder, &folder));
            }
            if services.preferences.records_folder.is_some() && ui.button(t("Use the data folder")).clicked()
            {
                services.keep_records_in(None);
            }
        });
    }
}

fn language(ui: &mut Ui, preferences: &mut Preferences) {
    theme::section(ui, t("Language"));
    ui.horizontal_wrapped(|ui| {
        for (language, name) in Language::offered() {
            if ui.selectable_value(&mut preferences.language, language, name).changed() {
                preferences.language.speak();
            }
        }
    });
}

fn look(ui: &mut Ui, preferences: &mut Preferences) {
    theme::section(ui, t("Look"));
    ui.checkbox(&mut preferences.color_blind, t("Colour-blind palette, with patterns"));
    ui.checkbox(&mut preferences.reduced_motion, t("Reduced motion"));
    ui.checkbox(&mut preferences.countdown, t("Count down before a game"));
    crate::workbench::aid_settings(ui, preferences);
    preferences.zoom.setting(ui);
}

fn bot(ui: &mut Ui, typed: &mut String) {
    theme::section(ui, t("The bot that you watch"));
    named(
        ui.add(TextEdit::singleline(typed).hint_text("lookahead").desired_width(ui.available_width() - 24.0)),
        "watched bot",
    );
    match crate::play::contender(typed) {
        Ok(_) => {
            _ = theme::note(ui, t("The name of a bot, or tbp: and the command that starts an outside one."))
        }
        Err(fault) => theme::faults(ui, &fault.into()),
    }
}
