//! The tab of Settings that binds a pad's buttons.

use eframe::egui::{Event, Key, RawInput, RichText, Ui};
use minoforge_engine::{Button, OwnButton};

use super::binding_row::{Click, Row, table};
use crate::gamepad::{Gamepads, MenuCommand, PadCommand, PadInput, PadKind, PadSettings, Way};
use crate::keys::Command;
use crate::language::{say, t};
use crate::theme;

/// What setting a pad up asks for, the most needed first, since a small pad runs out of buttons.
const STEPS: [PadCommand; 16] = [
    PadCommand::Play(Command::Game(Button::Left)),
    PadCommand::Play(Command::Game(Button::Right)),
    PadCommand::Play(Command::Game(Button::Soft)),
    PadCommand::Play(Command::Game(Button::Hard)),
    PadCommand::Play(Command::Game(Button::Cw)),
    PadCommand::Play(Command::Game(Button::Ccw)),
    PadCommand::Play(Command::Pause),
    PadCommand::Play(Command::Game(Button::Hold)),
    PadCommand::Play(Command::Game(Button::Flip)),
    PadCommand::Menu(MenuCommand::Go(Way::Left)),
    PadCommand::Menu(MenuCommand::Go(Way::Right)),
    PadCommand::Menu(MenuCommand::Go(Way::Down)),
    PadCommand::Menu(MenuCommand::Go(Way::Up)),
    PadCommand::Menu(MenuCommand::Accept),
    PadCommand::Menu(MenuCommand::Back),
    PadCommand::Menu(MenuCommand::Next),
];

enum Listening {
    One(PadCommand),
    /// The answer to each of [`STEPS`] so far; none for one that was skipped.
    Steps(Vec<Option<PadInput>>),
}

pub struct PadsTab {
    /// The kind whose bindings are shown.
    kind: Option<PadKind>,
    shows_menus: bool,
    listening: Option<Listening>,
    /// The buttons of the mods in play.
    own: Vec<OwnButton>,
    failure: Option<String>,
}

impl PadsTab {
    pub fn new(own: Vec<OwnButton>, failure: Option<String>) -> Self {
        Self { kind: None, shows_menus: false, listening: None, own, failure }
    }

    pub fn set_up(&mut self, kind: PadKind) {
        (self.kind, self.listening) = (Some(kind), Some(Listening::Steps(Vec::new())));
    }

    pub fn stop_listening(&mut self) {
        self.listening = None;
    }

    /// Escape ends a wait, and leaves the dialog open.
    pub fn catch_escape(&mut self, input: &mut RawInput) {
        input.events.retain(|event| {
            !matches!(event, Event::Key { key: Key::Escape, pressed: true, .. })
                || self.listening.take().is_none()
        });
    }

    /// Returns whether the press was being waited for.
    pub fn capture(&mut self, kind: &PadKind, input: PadInput, settings: &mut PadSettings) -> bool {
        // Another kind of pad can work the dialog meanwhile.
        if self.kind.as_ref() != Some(kind) {
            return false;
        }
        match self.listening.take() {
            None => return false,
            Some(Listening::One(command)) => settings.bind(kind, input, command),
            Some(Listening::Steps(answers)) => {
                let command = STEPS[answers.len()];
                let is_taken = STEPS.iter().zip(&answers).any(|(step, &answer)| {
                    answer == Some(input) && step.is_for_menus() == command.is_for_menus()
                });
                if !is_taken {
                    settings.bind(kind, input, command);
                }
                self.go_on(answers, (!is_taken).then_some(input));
            }
        }
        true
    }

    fn go_on(&mut self, mut answers: Vec<Option<PadInput>>, answer: Option<PadInput>) {
        answers.push(answer);
        self.listening = (answers.len() < STEPS.len()).then_some(Listening::Steps(answers));
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &mut PadSettings, gamepads: &Gamepads) {
        if !gamepads.kinds().any(|kind| Some(kind) == self.kind.as_ref()) {
            (self.kind, self.listening) = (gamepads.kinds().next().cloned(), None);
        }
        let Some(kind) = self.kind.clone() else { return self.without_pad(ui, settings) };
        if let Some(Listening::Steps(answers)) = &self.listening {
            return self.step(ui, &kind, answers.clone());
        }
        ui.horizontal_wrapped(|ui| {
            for (index, other) in gamepads.kinds().enumerate() {
                let is_first = gamepads.kinds().position(|kind| kind == other) == Some(index);
                if is_first && ui.selectable_value(&mut self.kind, Some(other.clone()), &other.name).changed()
                {
                    self.listening = None;
                }
            }
            ui.separator();
            if ui.button(t("Set up step by step")).clicked() {
                self.set_up(kind.clone());
            }
            if ui.button(t("Use the usual buttons")).clicked() {
                settings.use_usual(&kind);
            }
        });
        self.choices(ui, settings);
        self.bindings(ui, &kind, settings);
    }

    fn without_pad(&mut self, ui: &mut Ui, settings: &mut PadSettings) {
        ui.label(match &self.failure {
            Some(why) => say!("no-gamepads", why),
            None if Gamepads::ARE_BUILT_IN => t("Plug in a pad to change its buttons.").to_owned(),
            None => t("This program was built without gamepads.").to_owned(),
        });
        self.choices(ui, settings);
        let usual = PadKind { is_mapped: true, ..PadKind::default() };
        ui.add_enabled_ui(false, |ui| self.bindings(ui, &usual, settings));
    }

    fn choices(&mut self, ui: &mut Ui, settings: &mut PadSettings) {
        ui.horizontal_wrapped(|ui| {
            for (menus, label) in [(false, t("While playing")), (true, t("In menus"))] {
                if ui.selectable_value(&mut self.shows_menus, menus, label).changed() {
                    self.listening = None;
                }
            }
            ui.separator();
            ui.checkbox(&mut settings.guard_hard_drop, t("A diagonal never makes a hard drop"));
        });
    }

    fn bindings(&mut self, ui: &mut Ui, kind: &PadKind, settings: &mut PadSettings) {
        let mut commands: Vec<_> =
            if self.shows_menus { PadCommand::in_menus().collect() } else { PadCommand::in_play().collect() };
        let is_first = |command: &PadCommand| {
            matches!(command, PadCommand::Play(Command::Game(_)) | PadCommand::Menu(MenuCommand::Go(_)))
        };
        commands.sort_by_key(|command| !is_first(command));
        let labels: Vec<_> = commands.iter().map(|&command| self.label(command)).collect();
        let waiting = if let Some(Listening::One(command)) = self.listening { Some(command) } else { None };
        let rows = commands.iter().zip(&labels).map(|(&command, label)| Row {
            label,
            name: format!("bind pad {}", command.name()),
            bound: settings.inputs(kind, command).iter().map(|input| input.label(kind)).collect(),
            prompt: (waiting == Some(command)).then(|| t("Press or lean")),
        });
        match table(ui, &rows.collect::<Vec<_>>(), commands.partition_point(is_first)) {
            Some((row, Click::Remove(index))) => {
                settings.unbind(kind, settings.inputs(kind, commands[row])[index], commands[row]);
            }
            Some((row, Click::Add)) => {
                self.listening = (waiting != Some(commands[row])).then_some(Listening::One(commands[row]));
            }
            None => {}
        }
    }

    /// A mod's button has its own name while that mod is in play.
    fn label(&self, command: PadCommand) -> String {
        let own = match command {
            PadCommand::Play(Command::Game(button)) => {
                button.own_index().and_then(|index| self.own.get(index))
            }
            _ => None,
        };
        own.map_or_else(|| command.label(), |own| t(&own.label).to_owned())
    }

    fn step(&mut self, ui: &mut Ui, kind: &PadKind, answers: Vec<Option<PadInput>>) {
        let command = STEPS[answers.len()];
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.15);
            let (name, step) = (kind.name.as_str(), answers.len() + 1);
            theme::note(ui, say!("pad-step", name, step, steps = STEPS.len()));
            ui.label(if command.is_for_menus() {
                t("Press or lean what should do this in menus:")
            } else {
                t("Press or lean what should do this in a game:")
            });
            ui.label(RichText::new(command.label()).size(30.0).color(theme::ACCENT));
            theme::note(ui, t("To skip it, press something that you have already given."));
            ui.add_space(8.0);
            if ui.button(t("Skip this one")).clicked() {
                self.go_on(answers, None);
            }
            if ui.button(t("Stop here")).clicked() {
                self.listening = None;
            }
        });
    }
}
