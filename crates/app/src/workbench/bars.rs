//! The bar above the game, and the buttons below it.

use eframe::egui::{Align, Button, Label, Layout, RichText, Sense, Ui, vec2};
use minoforge_library::Outside;
use minoforge_rules::LaunchOption;
use minoforge_session::{Observation, Seat};

use super::Workbench;
use crate::app::Request;
use crate::keys::{Command, Controls, Gesture};
use crate::language::{say, t};
use crate::picker::option_widgets;
use crate::play::{Play, Stage};
use crate::services::Services;
use crate::share;
use crate::stages::besides_stage;
use crate::theme::{self, named};
use crate::versus::Ask;

impl Workbench {
    pub(super) fn top_bar(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Request> {
        let (mut commands, mut request, mut ask) = (Vec::new(), None, None);
        let (is_alone, has_bot) =
            (self.playing.alone().is_some(), self.playing.alone().is_some_and(Play::has_bot));
        let keys = services.preferences.keys.clone();
        let mut switch = |ui: &mut Ui, command: Command, on: bool| {
            commands.extend(
                ui.add(Button::new(command.label()).selected(on))
                    .on_hover_text(keys.describe(command))
                    .clicked()
                    .then_some(command),
            );
        };
        let roomy = ui.available_width() > 900.0;
        ui.horizontal(|ui| {
            if ui.button(t("‹ Rulesets")).clicked() {
                self.leave(Request::Picker);
            }
            ui.menu_button(t("Game"), |ui| {
                switch(ui, Command::Restart, false);
                if let Some(play) = self.playing.alone() {
                    switch(ui, Command::UndoPiece, false);
                    switch(ui, Command::Hint, play.has_hint());
                } else if ui.button(t("Play alone")).clicked() {
                    ask = Some(Ask::PlayAlone);
                }
                if ui.button(t("Set up a match")).clicked() {
                    ask = Some(Ask::SetUp);
                }
                if is_alone || self.viewer.is_some() {
                    ask = ask.or(ui
                        .button(t("Make a puzzle from here"))
                        .clicked()
                        .then_some(Ask::MakePuzzle(None)));
                } else {
                    let labels =
                        [t("Make a puzzle from the left side"), t("Make a puzzle from the right side")];
                    for (seat, label) in Seat::BOTH.into_iter().zip(labels) {
                        ask = ask.or(ui.button(label).clicked().then_some(Ask::MakePuzzle(Some(seat))));
                    }
                }
                self.copy_buttons(ui);
                let share = self.share_buttons(ui);
                request = ui.button(t("Settings")).clicked().then_some(Request::Settings).or(share);
            });
            if !self.options().is_empty() {
                self.options_menu(ui, services);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                switch(ui, Command::Editor, self.editor_open);
                switch(ui, Command::Help, false);
                if has_bot {
                    switch(ui, Command::Faster, false);
                    ui.label(say!(
                        "bot-pace",
                        seconds = format!("{:.2}", f32::from(services.preferences.bot_pace) / 1000.0)
                    ));
                    switch(ui, Command::Slower, false);
                }
                if is_alone {
                    switch(ui, Command::Bot, has_bot);
                }
                if roomy || !has_bot {
                    switch(ui, Command::Pause, *self.playing.stage() == Stage::Paused);
                }
                let is_endless = self.playing.alone().is_some_and(|play| !play.is_puzzle());
                if roomy && is_endless && self.game().attacks() && ui.button(t("Versus")).clicked() {
                    ask = Some(Ask::SetUp);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add_space(8.0);
                    ui.add(
                        Label::new(
                            RichText::new(crate::picker::game_title(&self.document.title()))
                                .size(17.0)
                                .color(theme::ACCENT),
                        )
                        .truncate(),
                    );
                    self.outside_changes(ui);
                    if !self.editor_open && !self.document.faults.0.is_empty() {
                        let warning = if self.document.has_loaded() {
                            t("The edited rules have a fault; the last good ones are in play.")
                        } else {
                            t("These rules have a fault, so the default ones are in play.")
                        };
                        ui.add(Label::new(RichText::new(warning).color(theme::BAD)).truncate());
                    }
                });
            });
        });
        for ask in commands.into_iter().map(Ask::Command).chain(ask) {
            self.grant(ui.ctx(), ask, services);
        }
        request
    }

    fn outside_changes(&mut self, ui: &mut Ui) {
        match self.document.outside().filter(|_| self.document.is_dirty()) {
            Some(Outside::Merged) => {
                let words = RichText::new(t("Merged with another program's changes")).color(theme::DIM);
                ui.add(Label::new(words).truncate());
            }
            Some(Outside::Clashing) => {
                let words = RichText::new(t("Changed elsewhere too: compare")).color(theme::BAD);
                if ui.add(Button::new(words).truncate()).clicked() {
                    self.show_difference(false);
                }
            }
            None => {}
        }
    }

    /// A game's stages have a menu of their own.
    fn options(&self) -> &[LaunchOption] {
        let draft = &self.document.draft;
        if self.playing.alone().is_some() { besides_stage(draft) } else { &draft.options }
    }

    fn options_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        use eframe::egui::containers::menu::{MenuButton, MenuConfig};
        MenuButton::new(t("Options"))
            .config(MenuConfig::new().close_behavior(eframe::egui::PopupCloseBehavior::CloseOnClickOutside))
            .ui(ui, |ui| {
                ui.set_min_width(260.0);
                let mut picks = self.document.options().to_vec();
                if option_widgets(ui, self.options(), &mut picks) {
                    self.playing.keep(&self.document, services);
                    self.document.set_options(picks);
                    self.restart(services);
                }
                theme::note(ui, t("Changing an option restarts the game."));
            });
    }

    fn share_buttons(&mut self, ui: &mut Ui) -> Option<Request> {
        if let Some(pack) = self.document.pack()
            && ui.button(t("Copy to my games")).clicked()
        {
            self.leave(Request::Share(share::Ask::Copy(pack.to_owned())));
        }
        let ask = || share::Ask::Share(self.document.library().clone(), self.document.name_to_pack());
        ui.button(t("Share")).clicked().then(ask).map(Request::Share)
    }

    fn copy_buttons(&self, ui: &mut Ui) {
        let game = self.game();
        if ui.button(t("Copy the field as text")).clicked() {
            ui.ctx().copy_text(Observation::of(game).display(game.board().width()).to_string());
        }
        let fumen = game.board().picture().to_fumen();
        let button = ui.add_enabled(fumen.is_some(), Button::new(t("Copy the field as fumen")));
        if button.on_disabled_hover_text(t("A fumen cannot hold a field of this size.")).clicked()
            && let Some(fumen) = fumen
        {
            ui.ctx().copy_text(fumen);
        }
    }

    /// These are held like keys, so DAS and soft drop work with the mouse.
    pub(super) fn screen_buttons(&mut self, ui: &mut Ui, services: &mut Services) {
        let controls = Controls::of(self.playing.game(), &services.preferences.keys);
        let buttons: Vec<_> = controls.buttons().collect();
        let width = ((ui.available_width() + 6.0) / buttons.len() as f32 - 6.0).min(92.0);
        let (mut held, mut tapped) = (None, None);
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            ui.add_space((ui.available_width() + 6.0 - (width + 6.0) * buttons.len() as f32) / 2.0);
            for button in buttons {
                let face = Button::new(RichText::new(controls.label(Command::Game(button))).small())
                    .fill(theme::PANEL)
                    .sense(Sense::CLICK | Sense::DRAG)
                    .truncate();
                let response =
                    named(ui.add_sized(vec2(width, 28.0), face), &format!("press {}", controls.name(button)));
                held = held.or(response.is_pointer_button_down_on().then_some(button));
                tapped = tapped.or((response.clicked() && self.on_screen != Some(button)).then_some(button));
            }
        });
        if held != self.on_screen || tapped.is_some() {
            let released =
                std::mem::replace(&mut self.on_screen, held).map(Command::Game).map(Gesture::Release);
            let tap = tapped
                .map(Command::Game)
                .into_iter()
                .flat_map(|command| [Gesture::Press(command), Gesture::Release(command)]);
            for gesture in released.into_iter().chain(held.map(Command::Game).map(Gesture::Press)).chain(tap)
            {
                self.react(ui.ctx(), gesture, services);
            }
            ui.ctx().request_repaint();
        }
    }
}
