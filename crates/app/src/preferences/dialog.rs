//! The dialog that changes the player's settings, one tab at a time.

use eframe::egui::{Context, RawInput, Response, ScrollArea, Ui};
use minoforge_engine::Game;
use minoforge_session::Round;

use super::general::GeneralTab;
use super::handling;
use super::keys::KeysTab;
use super::pads::PadsTab;
use crate::gamepad::{Gamepads, PadInput, PadKind, PadSettings, suggest_focus};
use crate::keys::Bindings;
use crate::language::t;
use crate::services::Services;
use crate::theme::{self, named};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    General,
    Keys,
    Pads,
    Handling,
}

/// Why a device cannot be used. These are taken once, so that a late one moves no control.
pub struct Failures {
    pub sound: Option<String>,
    pub gamepads: Option<String>,
    pub layout: Option<String>,
}

pub struct SettingsDialog {
    tab: Tab,
    general: GeneralTab,
    keys: KeysTab,
    pads: PadsTab,
    /// Whether the game on screen, if there is one, takes the player's handling.
    takes_handling: bool,
}

impl SettingsDialog {
    /// Over this game and this round of a match, if any.
    pub fn new(game: Option<&Game>, round: Option<&Round>, failures: Failures) -> Self {
        let own = game.map(|game| game.own_buttons().to_vec()).unwrap_or_default();
        Self {
            tab: Tab::General,
            general: GeneralTab::new(failures.sound),
            keys: KeysTab::new(own.clone(), round, failures.layout),
            pads: PadsTab::new(own, failures.gamepads),
            takes_handling: game.is_none_or(|game| game.rules().shift.player_handling),
        }
    }

    /// Asks for each of this pad's buttons in turn.
    pub fn set_up_pad(&mut self, kind: PadKind) {
        self.tab = Tab::Pads;
        self.pads.set_up(kind);
    }

    /// Takes the key that is being waited for.
    pub fn capture(&mut self, input: &mut RawInput, bindings: &mut Bindings) {
        self.keys.capture(input, bindings);
        self.pads.catch_escape(input);
    }

    /// Returns whether this press was being waited for, or has ended a wait for a key.
    pub fn capture_pad(&mut self, kind: &PadKind, input: PadInput, settings: &mut PadSettings) -> bool {
        self.keys.stop_listening() || self.pads.capture(kind, input, settings)
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, services: &mut Services, gamepads: &Gamepads) -> bool {
        let (closed, dismissed) = theme::dialog(ctx, t("Settings"), 860.0, |ui| {
            let tab = self.tabs(ui);
            // Every tab has the same height, so that the row of tabs stays under the pointer.
            let height = (ctx.content_rect().height() - 200.0).min(490.0);
            let body = ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false);
            body.max_height(height).min_scrolled_height(height).show(ui, |ui| match self.tab {
                Tab::General => self.general.show(ui, services),
                Tab::Keys => self.keys.show(ui, &mut services.preferences.keys),
                Tab::Pads => self.pads.show(ui, &mut services.preferences.pads, gamepads),
                Tab::Handling => handling::show(ui, &mut services.preferences.handling, self.takes_handling),
            });
            let done = theme::primary(ui, t("Done"));
            if let Some(tab) = tab {
                suggest_focus(tab);
            }
            done.clicked()
        });
        self.general.ask_for_folder(ctx, services);
        !closed && !dismissed
    }

    /// Returns the chosen one.
    fn tabs(&mut self, ui: &mut Ui) -> Option<Response> {
        let tabs = [
            (Tab::General, t("General"), "general tab"),
            (Tab::Keys, t("Keyboard"), "keyboard tab"),
            (Tab::Pads, t("Gamepad"), "gamepad tab"),
            (Tab::Handling, t("Handling"), "handling tab"),
        ];
        let mut chosen = None;
        ui.horizontal(|ui| {
            for (tab, label, name) in tabs {
                let response = named(ui.selectable_value(&mut self.tab, tab, label), name);
                if response.changed() {
                    self.keys.stop_listening();
                    self.pads.stop_listening();
                }
                if self.tab == tab {
                    chosen = Some(response);
                }
            }
        });
        ui.separator();
        chosen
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
        let whys = [("general tab", "no speaker"), ("gamepad tab", "no udev"), ("keyboard tab", "no XKB")];
        let [sound, gamepads, layout] = whys.map(|why| Some(why.1.to_owned()));
        let mut dialog = SettingsDialog::new(None, None, Failures { sound, gamepads, layout });
        // Fonts arrive a pass after they are installed.
        let mut harness = Harness::new_ui(|ui| match ui.ctx().cumulative_pass_nr() {
            0 => theme::install(ui.ctx()),
            _ => _ = dialog.show(ui.ctx(), &mut services, &Gamepads::default()),
        });
        harness.run();
        for (tab, why) in whys {
            harness.get_by_label(tab).click_accesskit();
            harness.run();
            assert!(harness.query_by_label_contains(why).is_some(), "{why}");
        }
    }
}
