//! What the keys do, and taking them before egui moves its focus with them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use eframe::egui::{Context, Event, Key, RawInput, ViewportCommand};
use minoforge_engine::Button;

use crate::language::t;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Game(Button),
    Pause,
    Restart,
    UndoPiece,
    Help,
    Editor,
    Bot,
    Hint,
    Slower,
    Faster,
}

/// Each command that is not a game's button, its name in the settings file, and its usual key.
const OTHERS: [(Command, &str, &[Key]); 9] = [
    (Command::Pause, "pause", &[Key::Escape, Key::P]),
    (Command::Restart, "restart", &[Key::R]),
    (Command::UndoPiece, "undo_piece", &[Key::Backspace]),
    (Command::Help, "help", &[Key::F1]),
    (Command::Editor, "editor", &[Key::F2]),
    (Command::Bot, "bot", &[Key::B]),
    (Command::Hint, "hint", &[Key::H]),
    (Command::Slower, "slower", &[Key::Minus]),
    (Command::Faster, "faster", &[Key::Equals]),
];

/// Each command, its name in the settings file, and its usual keys.
pub static COMMANDS: LazyLock<Vec<(Command, &str, Vec<Key>)>> = LazyLock::new(|| {
    let key = |name: &&str| Key::from_name(name).expect("a button's usual keys exist");
    let buttons = Button::ALL
        .map(|button| (Command::Game(button), button.name(), button.facts().keys.iter().map(key).collect()));
    buttons.into_iter().chain(OTHERS.map(|(command, name, keys)| (command, name, keys.to_vec()))).collect()
});

impl Command {
    pub fn label(self) -> &'static str {
        match self {
            Self::Game(button) => t(button.facts().label),
            Self::Pause => t("Pause"),
            Self::Restart => t("Restart"),
            Self::UndoPiece => t("Undo a piece"),
            Self::Help => t("Help"),
            Self::Editor => t("Edit rules"),
            Self::Bot => t("Bot"),
            Self::Hint => t("Hint"),
            Self::Slower => t("Slower"),
            Self::Faster => t("Faster"),
        }
    }
}

/// The keys of the commands that the player has rebound, by name.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Bindings(BTreeMap<String, Vec<String>>);

impl Bindings {
    pub fn keys(&self, command: Command) -> Vec<Key> {
        let Some((_, name, usual)) = COMMANDS.iter().find(|entry| entry.0 == command) else {
            return Vec::new();
        };
        self.0
            .get(*name)
            .map_or(usual.to_vec(), |names| names.iter().filter_map(|name| Key::from_name(name)).collect())
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        COMMANDS.iter().map(|entry| entry.0).find(|&command| self.keys(command).contains(&key))
    }

    /// Gives the key to this command, or to none, taking it from any other.
    pub fn bind(&mut self, key: Key, to: Option<Command>) {
        for &(command, name, _) in COMMANDS.iter() {
            let keys = self
                .keys(command)
                .into_iter()
                .filter(|&other| other != key)
                .chain((to == Some(command)).then_some(key));
            self.0.insert(name.to_owned(), keys.map(|key| key.name().to_owned()).collect());
        }
    }

    pub fn describe(&self, command: Command) -> String {
        self.keys(command).into_iter().map(key_label).collect::<Vec<_>>().join(" ")
    }
}

pub fn key_label(key: Key) -> &'static str {
    match key {
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::Escape => "Esc",
        Key::ShiftLeft => "Shift",
        Key::ControlLeft => "Ctrl",
        Key::Space => t("Space"),
        Key::Minus | Key::Equals => key.symbol_or_name(),
        _ => key.name(),
    }
}

/// What the player did, for the game to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Command),
    Release(Command),
    /// A key that is bound to nothing.
    Other(Key),
}

/// The keys that are down, by their physical place.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<(Key, Command)>,
    pub gestures: Vec<Gesture>,
}

impl Keyboard {
    /// Moves bound keys out of `input` and into [`Self::gestures`].
    pub fn capture(&mut self, input: &mut RawInput, bindings: &Bindings) {
        input.events.retain(|event| {
            let Event::Key { key, physical_key, pressed, modifiers, .. } = *event else {
                return !matches!(event, Event::Text(_));
            };
            let key = physical_key.unwrap_or(key);
            let held = self.held.iter().position(|held| held.0 == key);
            // Ctrl+S is a shortcut, unless Ctrl is itself a game key.
            let shortcut = modifiers.command
                && !self.held.iter().any(|held| matches!(held.0, Key::ControlLeft | Key::ControlRight));
            let is_control = matches!(key, Key::ControlLeft | Key::ControlRight);
            match (pressed, held, bindings.command(key).filter(|_| !shortcut || is_control)) {
                (true, None, Some(command)) => {
                    self.held.push((key, command));
                    self.gestures.push(Gesture::Press(command));
                }
                (false, Some(index), _) => {
                    let (_, command) = self.held.remove(index);
                    self.gestures.extend(
                        self.held.iter().all(|held| held.1 != command).then_some(Gesture::Release(command)),
                    );
                }
                (true, Some(_), _) => {}
                (_, None, _) => {
                    let is_modifier = is_control
                        || matches!(
                            key,
                            Key::AltLeft | Key::AltRight | Key::SuperLeft | Key::SuperRight | Key::Tab
                        );
                    self.gestures
                        .extend((pressed && !shortcut && !is_modifier).then_some(Gesture::Other(key)));
                    return true;
                }
            }
            false
        });
    }

    /// Lets go of everything, since the releases will go elsewhere.
    pub fn release_all(&mut self) {
        self.gestures.extend(self.held.drain(..).map(|held| Gesture::Release(held.1)));
    }
}

/// Turns Ctrl+C, Ctrl+X and Ctrl+V into the clipboard's events.
pub fn use_clipboard(ctx: &Context, input: &mut RawInput) {
    for event in &mut input.events {
        match *event {
            Event::Key { key: Key::C, pressed: true, modifiers, .. } if modifiers.command => {
                *event = Event::Copy
            }
            Event::Key { key: Key::X, pressed: true, modifiers, .. } if modifiers.command => {
                *event = Event::Cut
            }
            Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command => {
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste)
            }
            _ => {}
        }
    }
}
