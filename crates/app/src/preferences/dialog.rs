//! The dialog that changes the player's settings.

use eframe::egui::{Context, Event, Grid, Key, RawInput, Slider, TextEdit, Ui};
use minoforge_engine::{Handling, OwnButton};
use minoforge_session::{Round, Seat};

use super::Preferences;
use crate::file_dialog::{Answer, FileDialog, Wanted};
use crate::keys::{Bindings, Command, Control, Controls, Hands, key_label};
use crate::language::{Language, say, t};
use crate::services::Services;
use crate::theme::{self, named};
use crate::versus::side_name;

pub struct SettingsDialog {
    /// The command that the next key pressed will be bound to.
    listening: Option<Command>,
    /// The buttons of the mods in play.
    own: Vec<OwnButton>,
    /// Those on each side of a match.
    sides: [Vec<OwnButton>; 2],
    /// Whose keys are shown, if not a lone player's.
    seat: Option<Seat>,
    /// Asks where to keep records.
    folder_dialog: Option<FileDialog>,
    no_sound: Option<String>,
    no_gamepads: Option<String>,
}

impl SettingsDialog {
    /// The devices' failures are taken once, so that a late one moves no control.
    pub fn new(own: Vec<OwnButton>, no_sound: Option<&String>, no_gamepads: Option<&String>) -> Self {
        Self {
            listening: None,
            sides: [own.clone(), own.clone()],
            own,
            seat: None,
            folder_dialog: None,
            no_sound: no_sound.cloned(),
            no_gamepads: no_gamepads.cloned(),
        }
    }

    #[must_use]
    pub fn in_match(self, round: &Round) -> Self {
        Self { sides: Seat::BOTH.map(|seat| round.game(seat).own_buttons().to_vec()), ..self }
    }

    fn hands(&self) -> Hands<'_> {
        match self.seat {
            None => Hands::One(&self.own),
            Some(_) => Hands::Two([&self.sides[0], &self.sides[1]]),
        }
    }

    /// Takes the key that is being waited for.
    pub fn capture(&mut self, input: &mut RawInput, bindings: &mut Bindings) {
        input.events.retain(|event| match *event {
            Event::Key { key, physical_key, pressed: true, .. } if self.listening.is_some() => {
                let command = self.listening.take().map(|command| match (self.seat, command) {
                    (Some(seat), Command::Game(button)) => Command::Side(seat, button),
                    _ => command,
                });
                bindings.bind(physical_key.unwrap_or(key), command, self.hands());
                false
            }
            _ => true,
        });
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, services: &mut Services) -> bool {
        let (closed, dismissed) = theme::dialog(ctx, t("Settings"), 820.0, |ui| {
            theme::dialog_body(ui, |ui| {
                ui.columns_const(|[left, right]| {
                    general(left, &mut services.preferences, self.no_sound.as_ref());
                    bot(left, &mut services.preferences.bot);
                    self.records(left, services);
                    self.keys(right, &mut services.preferences.keys);
                });
            });
            theme::primary(ui, t("Done")).clicked()
        });
        if let Some(answer) = self.folder_dialog.as_mut().and_then(|dialog| dialog.show(ctx)) {
            self.folder_dialog = None;
            if let Answer::Chosen(folder) = answer {
                services.keep_records_in(Some(folder));
            }
        }
        !closed && !dismissed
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

    fn keys(&mut self, ui: &mut Ui, bindings: &mut Bindings) {
        theme::section(ui, t("Keys"));
        if let Some(why) = &self.no_gamepads {
            theme::note(ui, say!("no-gamepads", why));
        }
        ui.horizontal_wrapped(|ui| {
            let mut changed = ui.selectable_value(&mut self.seat, None, t("One player")).changed();
            ui.label(t("Two at one keyboard:"));
            for seat in Seat::BOTH {
                changed |= named(
                    ui.selectable_value(&mut self.seat, Some(seat), side_name(seat)),
                    &format!("{} keys", seat.name()),
                )
                .changed();
            }
            self.listening.take_if(|_| changed);
        });
        let (own, [left, right]) = (self.own.clone(), self.sides.clone());
        Grid::new("keys").num_columns(2).spacing([14.0, 2.0]).show(ui, |ui| {
            let controls = match self.seat {
                None => Controls::new(&own, bindings),
                Some(seat) => Controls::seated([&left, &right], seat, bindings),
            };
            let is_alone = self.seat.is_none();
            let is_listed = |control: &&Control| is_alone || matches!(control.command, Command::Game(_));
            for &Control { command, ref name, ref keys } in controls.all.iter().filter(is_listed) {
                ui.label(controls.label(command));
                ui.horizontal(|ui| {
                    let clicked: Vec<Key> = keys
                        .iter()
                        .copied()
                        .filter(|&key| {
                            ui.button(key_label(key)).on_hover_text(t("Click to remove")).clicked()
                        })
                        .collect();
                    for key in clicked {
                        bindings.bind(key, None, self.hands());
                    }
                    let waiting = self.listening == Some(command);
                    if named(
                        ui.selectable_label(waiting, if waiting { t("Press a key") } else { "+" }),
                        &format!("bind {name}"),
                    )
                    .clicked()
                    {
                        self.listening = (!waiting).then_some(command);
                    }
                });
                ui.end_row();
            }
        });
        if ui.button(t("Use the usual keys")).clicked() {
            *bindings = Bindings::default();
        }
    }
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

fn general(ui: &mut Ui, preferences: &mut Preferences, no_sound: Option<&String>) {
    theme::section(ui, t("Language"));
    ui.horizontal_wrapped(|ui| {
        for (language, name) in Language::offered() {
            if ui.selectable_value(&mut preferences.language, language, name).changed() {
                preferences.language.speak();
            }
        }
    });
    theme::section(ui, t("Sound"));
    if let Some(why) = no_sound {
        theme::note(ui, say!("no-sound", why));
    }
    ui.add(Slider::new(&mut preferences.music_volume, 0..=100).suffix("%").text(t("Music")));
    ui.add(Slider::new(&mut preferences.effects_volume, 0..=100).suffix("%").text(t("Effects")));
    theme::section(ui, t("Look"));
    ui.checkbox(&mut preferences.color_blind, t("Colour-blind palette, with patterns"));
    ui.checkbox(&mut preferences.reduced_motion, t("Reduced motion"));
    ui.checkbox(&mut preferences.screen_buttons, t("On-screen buttons"));

    theme::section(ui, t("Your own handling"));
    theme::note(ui, t("Used where the ruleset allows it. An ARR or soft drop of 0 is instant."));
    let Handling { das_ms, arr_ms, soft_factor, .. } = &mut preferences.handling;
    for (value, label, usual, most, unit) in [
        (das_ms, "DAS", 150, 400, " ms"),
        (arr_ms, "ARR", 33, 200, " ms"),
        (soft_factor, t("Soft drop"), 20, 40, " ×"),
    ] {
        ui.horizontal(|ui| {
            let mut own = value.is_some();
            if ui.checkbox(&mut own, label).changed() {
                *value = own.then_some(usual);
            }
            if let Some(value) = value {
                ui.add(Slider::new(value, 0..=most).suffix(unit));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;
    use minoforge_library::Library;

    use super::*;

    #[test]
    fn the_dialog_says_why_a_device_is_missing() {
        let home = tempfile::TempDir::new().unwrap();
        let mut services = Services::new(Library::at(home.path()), None);
        let whys = ["no speaker", "no udev"].map(str::to_owned);
        let mut dialog = SettingsDialog::new(Vec::new(), Some(&whys[0]), Some(&whys[1]));
        // Fonts arrive a pass after they are installed.
        let mut harness = Harness::new_ui(|ui| match ui.ctx().cumulative_pass_nr() {
            0 => theme::install(ui.ctx()),
            _ => _ = dialog.show(ui.ctx(), &mut services),
        });
        harness.run();
        assert!(whys.iter().all(|why| harness.query_by_label_contains(why).is_some()));
    }
}
