//! What each kind of pad's buttons do, in play and in menus.

use std::collections::BTreeMap;

use minoforge_engine::Button;
use serde::{Deserialize, Serialize};

use super::input::{PadInput, Stick, Way};
use super::{PadButton, PadKind};
use crate::keys::Command;
use crate::language::{say, t};

/// What a pad does where no game is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuCommand {
    Go(Way),
    Accept,
    Back,
    Next,
    Previous,
    Settings,
    /// From a card to the picker.
    Leave,
}

/// Each, with its name in the settings file.
const MENU: [(MenuCommand, &str); 10] = [
    (MenuCommand::Go(Way::Left), "left"),
    (MenuCommand::Go(Way::Right), "right"),
    (MenuCommand::Go(Way::Up), "up"),
    (MenuCommand::Go(Way::Down), "down"),
    (MenuCommand::Accept, "accept"),
    (MenuCommand::Back, "back"),
    (MenuCommand::Next, "next"),
    (MenuCommand::Previous, "previous"),
    (MenuCommand::Settings, "settings"),
    (MenuCommand::Leave, "leave"),
];

/// The usual inputs of mods' buttons, in the order in which they are declared.
const OWN: [PadInput; Button::OWN.len()] = [
    PadInput::Button(PadButton::LeftTrigger2),
    PadInput::Button(PadButton::RightTrigger2),
    PadInput::Button(PadButton::LeftThumb),
    PadInput::Button(PadButton::RightThumb),
    PadInput::Lean(Stick::Right, Way::Up),
    PadInput::Lean(Stick::Right, Way::Down),
    PadInput::Lean(Stick::Right, Way::Left),
    PadInput::Lean(Stick::Right, Way::Right),
];

/// Something that a pad's input can be bound to. An input has at most one of each sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadCommand {
    Play(Command),
    Menu(MenuCommand),
}

impl PadCommand {
    pub fn in_play() -> impl Iterator<Item = Self> {
        Command::usual().chain(Button::OWN.map(Command::Game)).map(Self::Play)
    }

    pub fn in_menus() -> impl Iterator<Item = Self> {
        MENU.into_iter().map(|entry| Self::Menu(entry.0))
    }

    pub fn is_for_menus(self) -> bool {
        matches!(self, Self::Menu(_))
    }

    /// Its name in the settings file.
    pub fn name(self) -> String {
        match self {
            Self::Play(Command::Game(own)) if own.own_index().is_some() => format!("mod:{}", own.name()),
            Self::Play(command) => command.name().unwrap_or_default().to_owned(),
            Self::Menu(command) => {
                MENU.iter().filter(|entry| entry.0 == command).flat_map(|entry| ["menu:", entry.1]).collect()
            }
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Play(Command::Game(own)) if own.own_index().is_some() => {
                say!("pad-mod-button", number = own.name())
            }
            Self::Play(command) => command.label().to_owned(),
            Self::Menu(MenuCommand::Go(way)) => say!("pad-go", arrow = way.arrow()),
            Self::Menu(MenuCommand::Accept) => t("Confirm").to_owned(),
            Self::Menu(MenuCommand::Back) => t("Go back").to_owned(),
            Self::Menu(MenuCommand::Next) => t("Next control").to_owned(),
            Self::Menu(MenuCommand::Previous) => t("Previous control").to_owned(),
            Self::Menu(MenuCommand::Settings) => t("Open Settings").to_owned(),
            Self::Menu(MenuCommand::Leave) => t("Leave the game").to_owned(),
        }
    }

    fn usual(self) -> Vec<PadInput> {
        let button = |button| vec![PadInput::Button(button)];
        let mut inputs = match self {
            Self::Play(Command::Game(game)) => match game.own_index() {
                Some(index) => vec![OWN[index]],
                None => game.facts().pad.iter().filter_map(|name| PadInput::from_name(name)).collect(),
            },
            Self::Play(Command::Pause) => button(PadButton::Start),
            Self::Play(Command::Restart) => button(PadButton::Select),
            Self::Play(_) => Vec::new(),
            Self::Menu(MenuCommand::Go(way)) => vec![way.on_dpad()],
            Self::Menu(MenuCommand::Accept) => button(PadButton::South),
            Self::Menu(MenuCommand::Back) => button(PadButton::East),
            Self::Menu(MenuCommand::Next) => button(PadButton::RightTrigger),
            Self::Menu(MenuCommand::Previous) => button(PadButton::LeftTrigger),
            Self::Menu(MenuCommand::Settings) => button(PadButton::North),
            Self::Menu(MenuCommand::Leave) => button(PadButton::West),
        };
        // The left stick does what the D-pad does.
        let way = Way::ALL.into_iter().find(|way| inputs.contains(&way.on_dpad()));
        inputs.extend(way.map(|way| PadInput::Lean(Stick::Left, way)));
        inputs
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PadSettings {
    /// Whether a diagonal is kept from making a hard drop.
    pub guard_hard_drop: bool,
    /// For each kind of pad, the inputs of the commands that the player has rebound.
    kinds: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

impl Default for PadSettings {
    fn default() -> Self {
        Self { guard_hard_drop: true, kinds: BTreeMap::new() }
    }
}

impl PadSettings {
    pub fn inputs(&self, kind: &PadKind, command: PadCommand) -> Vec<PadInput> {
        match self.kinds.get(&kind.key()).and_then(|rebound| rebound.get(&command.name())) {
            Some(names) => names.iter().filter_map(|name| PadInput::from_name(name)).collect(),
            None => {
                let mut usual = command.usual();
                usual.retain(|&input| kind.is_mapped || input.is_direction());
                usual
            }
        }
    }

    pub fn in_play(&self, kind: &PadKind, input: PadInput) -> Option<Command> {
        PadCommand::in_play().find_map(|bound| match bound {
            PadCommand::Play(command) if self.inputs(kind, bound).contains(&input) => Some(command),
            _ => None,
        })
    }

    pub fn in_menus(&self, kind: &PadKind, input: PadInput) -> Option<MenuCommand> {
        let mut commands = MENU.into_iter().map(|entry| entry.0);
        commands.find(|&command| self.inputs(kind, PadCommand::Menu(command)).contains(&input))
    }

    /// Whether a slip onto this input would make a hard drop, and is to be ignored.
    pub fn guards(&self, kind: &PadKind, input: PadInput) -> bool {
        self.guard_hard_drop
            && self.inputs(kind, PadCommand::Play(Command::Game(Button::Hard))).contains(&input)
    }

    /// Gives the input to this command, taking it from any other of its sort.
    pub fn bind(&mut self, kind: &PadKind, input: PadInput, to: PadCommand) {
        for other in PadCommand::in_play().chain(PadCommand::in_menus()) {
            if other.is_for_menus() == to.is_for_menus() && other != to {
                self.unbind(kind, input, other);
            }
        }
        let mut inputs = self.inputs(kind, to);
        if !inputs.contains(&input) {
            inputs.push(input);
            self.store(kind, to, &inputs);
        }
    }

    pub fn unbind(&mut self, kind: &PadKind, input: PadInput, from: PadCommand) {
        let mut inputs = self.inputs(kind, from);
        if inputs.contains(&input) {
            inputs.retain(|&other| other != input);
            self.store(kind, from, &inputs);
        }
    }

    fn store(&mut self, kind: &PadKind, command: PadCommand, inputs: &[PadInput]) {
        let names = inputs.iter().map(|input| input.name()).collect();
        self.kinds.entry(kind.key()).or_default().insert(command.name(), names);
    }

    /// Gives this kind the usual bindings, and counts that as the player's choice.
    pub fn use_usual(&mut self, kind: &PadKind) {
        self.kinds.insert(kind.key(), BTreeMap::new());
    }

    /// Whether its buttons do nothing, and the player has not yet been asked about that.
    pub fn needs_setting_up(&self, kind: &PadKind) -> bool {
        !kind.is_mapped && !self.kinds.contains_key(&kind.key())
    }
}
