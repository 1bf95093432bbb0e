//! What a key or a pad's button can be bound to.

use std::sync::LazyLock;

use eframe::egui::Key;
use minoforge_engine::Button;
use minoforge_session::Seat;

use crate::language::t;
use crate::play::{Countdown, Step};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Game(Button),
    /// The button of one of two players.
    Side(Seat, Button),
    Pause,
    Restart,
    UndoPiece,
    Help,
    Editor,
    Bot,
    Hint,
    Slower,
    Faster,
    Step(Step),
}

/// Each command that is not a game's button, its name in the settings file, and its usual key.
const OTHERS: [(Command, &str, &[Key]); 11] = [
    (Command::Pause, "pause", &[Key::Escape, Key::P]),
    (Command::Restart, "restart", &[Key::R]),
    (Command::UndoPiece, "undo_piece", &[Key::Backspace]),
    (Command::Help, "help", &[Key::F1]),
    (Command::Editor, "editor", &[Key::F2]),
    (Command::Bot, "bot", &[Key::B]),
    (Command::Hint, "hint", &[Key::H]),
    (Command::Slower, "slower", &[Key::Minus]),
    (Command::Faster, "faster", &[Key::Equals]),
    (Command::Step(Step::Frame), "step_frame", &[Key::F6]),
    (Command::Step(Step::Piece), "step_piece", &[Key::F7]),
];

/// Each command, its name in the settings file, and its usual keys.
pub(super) static COMMANDS: LazyLock<Vec<(Command, &str, Vec<Key>)>> = LazyLock::new(|| {
    let key = |name: &&str| Key::from_name(name).expect("a button's usual keys exist");
    let buttons = Button::ALL
        .map(|button| (Command::Game(button), button.name(), button.facts().keys.iter().map(key).collect()));
    buttons.into_iter().chain(OTHERS.map(|(command, name, keys)| (command, name, keys.to_vec()))).collect()
});

impl Command {
    /// Those that one player has in every game.
    pub fn usual() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|entry| entry.0)
    }

    /// Its name in the settings file, if it is one of [`Self::usual`].
    pub fn name(self) -> Option<&'static str> {
        COMMANDS.iter().find(|entry| entry.0 == self).map(|entry| entry.1)
    }

    /// Whether it does anything in a match.
    pub fn is_for_matches(self) -> bool {
        !matches!(self, Self::UndoPiece | Self::Bot | Self::Hint | Self::Slower | Self::Faster)
    }

    /// Whether it is a button that a mod declares.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Game(button) | Self::Side(_, button) if button.own_index().is_some())
    }

    /// Whether it counts when it is held from before play goes on.
    pub fn is_carried(self) -> bool {
        matches!(self, Self::Game(button) | Self::Side(_, button) if Countdown::carries(button))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Game(button) | Self::Side(_, button) => t(button.facts().label),
            Self::Pause => t("Pause"),
            Self::Restart => t("Restart"),
            Self::UndoPiece => t("Undo a piece"),
            Self::Help => t("Help"),
            Self::Editor => t("Edit rules"),
            Self::Bot => t("Bot"),
            Self::Hint => t("Hint"),
            Self::Slower => t("Slower"),
            Self::Faster => t("Faster"),
            Self::Step(Step::Frame) => t("One frame"),
            Self::Step(Step::Piece) => t("One piece"),
        }
    }
}
