//! The buttons that plugins declare, and the keys that they can ask for.

use minoforge_rules::{Fault, suggest};

use crate::Button;

/// The keys that a button can ask for. They are places on a keyboard, so a sign that needs Shift is none.
const KEYS: &str = "Space Enter Tab Escape Backspace Up Down Left Right ShiftLeft ShiftRight ControlLeft \
    ControlRight AltLeft AltRight A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    Comma Minus Period Plus Equals Semicolon Backslash Slash OpenBracket CloseBracket Backtick Quote IntlBackslash \
    Insert Delete Home End PageUp PageDown CapsLock NumLock ScrollLock PrintScreen Pause Menu SuperLeft SuperRight \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25 F26 F27 F28 F29 F30 \
    F31 F32 F33 F34 F35 Copy Cut Paste Fn Eject Help Power Sleep Clear LaunchMail LaunchApp1 LaunchApp2 \
    BrowserBack BrowserForward BrowserRefresh BrowserSearch BrowserHome BrowserFavorites BrowserStop \
    MediaPlayPause MediaTrackNext MediaTrackPrevious MediaStop AudioVolumeMute AudioVolumeDown AudioVolumeUp";

/// What is printed on some of those keys, and their names.
#[rustfmt::skip]
const KEY_CAPS: [(&str, &str); 22] = [
    ("Esc", "Escape"), ("Return", "Enter"), ("Shift", "ShiftLeft"), ("Ctrl", "ControlLeft"), ("Alt", "AltLeft"),
    ("←", "Left"), ("→", "Right"), ("↑", "Up"), ("↓", "Down"), (" ", "Space"),
    (",", "Comma"), ("-", "Minus"), (".", "Period"), ("+", "Plus"), ("=", "Equals"), (";", "Semicolon"),
    ("\\", "Backslash"), ("/", "Slash"), ("[", "OpenBracket"), ("]", "CloseBracket"), ("`", "Backtick"), ("'", "Quote"),
];

/// A button that a plugin declares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnButton {
    /// What scripts and mods call it.
    pub name: String,
    /// What players see it called.
    pub label: String,
    /// The name of the key that it asks for.
    pub key: Option<String>,
}

impl OwnButton {
    /// Declares a button.
    ///
    /// # Errors
    ///
    /// If a script could not name it, or would mean another by that name; or if there is no such key.
    pub fn new(name: &str, label: &str, key: Option<&str>) -> Result<Self, Fault> {
        if !Self::is_name(name) {
            let fix = "use up to 32 lower-case letters, digits and `_`, with a letter first";
            return Err(Fault::new(format!("a button cannot be called `{name}`"), fix));
        }
        if name.parse::<Button>().is_ok() {
            return Err(Fault::new(format!("there is a button `{name}` already"), "choose another name"));
        }
        let key = key.map(Self::key_called).transpose()?.map(str::to_owned);
        Ok(Self { name: name.to_owned(), label: label.to_owned(), key })
    }

    /// The names of the keys that a button can ask for.
    pub fn keys() -> impl Iterator<Item = &'static str> {
        KEYS.split(' ')
    }

    /// The one of [`Self::keys`] that a word means: its name in any case, or what is printed on it.
    ///
    /// # Errors
    ///
    /// If it means none.
    pub fn key_called(word: &str) -> Result<&'static str, Fault> {
        let spellings = || Self::keys().map(|name| (name, name)).chain(KEY_CAPS);
        match spellings().find(|(spelling, _)| spelling.eq_ignore_ascii_case(word)) {
            Some((_, name)) => Ok(name),
            None => {
                let fix = suggest(word, spellings().map(|(spelling, _)| spelling));
                Err(Fault::new(format!("there is no key `{word}`"), fix))
            }
        }
    }

    /// Whether a button can have this name.
    pub fn is_name(name: &str) -> bool {
        name.len() <= 32
            && name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_')
    }

    /// The buttons of several plugins, in order. Those that have one name are one button.
    ///
    /// # Errors
    ///
    /// If there are more than [`Button::OWN`] holds.
    pub fn gather<'a>(declared: impl IntoIterator<Item = &'a Self>) -> Result<Vec<Self>, Fault> {
        let mut all: Vec<Self> = Vec::new();
        for button in declared {
            if all.iter().all(|known| known.name != button.name) {
                all.push(button.clone());
            }
        }
        match all.get(Button::OWN.len()) {
            Some(Self { name, .. }) => {
                let message =
                    format!("the button `{name}` is past the limit of {} in a game", Button::OWN.len());
                Err(Fault::new(message, "declare fewer").of_kind(minoforge_rules::FaultKind::Mod))
            }
            None => Ok(all),
        }
    }
}
