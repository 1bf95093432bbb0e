//! What the player presses, declared once.
//!
//! The table yields [`Button`], and with it the words of scripts, the fields that mods see, the manual's page, and
//! the window's keys, pad and help. A new button is an entry here, and what it does in a frame.

use minoforge_rules::settings::{Direction, HardDrop, Lean, SoftDrop, Step};
use minoforge_rules::{Fault, Ruleset, Turn, suggest};

/// All that is declared about a button.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ButtonFacts {
    /// What players see it called, in English.
    pub label: &'static str,
    /// The step of a frame that reads it; with none, it is read before them all.
    pub step: Option<Step>,
    /// The names of its usual keys.
    pub keys: &'static [&'static str],
    /// The names of its usual buttons on a pad.
    pub pad: &'static [&'static str],
    /// Whether it does something of its own under these rules.
    pub works: fn(&Ruleset) -> bool,
}

macro_rules! buttons {
    ($($button:ident $label:literal, $step:expr, keys $keys:expr, pad $pad:expr, works $works:expr;)* [$($own:ident $word:literal)*]) => {
        /// One of the controller's buttons.
        ///
        /// ```
        /// use minoforge_engine::{Button, Input};
        ///
        /// let held = "left".parse::<Button>()? | Button::Soft;
        /// assert!(held.is_superset(Input::tap(Button::Left).held));
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Debug, Hash, PartialOrd, Ord, enumset::EnumSetType, strum::IntoStaticStr, strum::Display, strum::EnumString)]
        #[strum(serialize_all = "kebab-case", parse_err_ty = minoforge_rules::Fault, parse_err_fn = unknown_button)]
        #[non_exhaustive]
        pub enum Button {
            $(#[doc = $label] $button,)*
            $(#[doc = "One that a plugin can declare."] #[strum(serialize = $word)] $own,)*
        }

        impl Button {
            /// Every button that a ruleset has by itself.
            pub const ALL: [Self; [$($label),*].len()] = [$(Self::$button),*];
            /// The same, as a set.
            pub const USUAL: Buttons = enumset::enum_set!($(Self::$button)|*);
            /// Those that stand for the buttons that a game's plugins declare, in their order.
            pub const OWN: [Self; [$($word),*].len()] = [$(Self::$own),*];

            /// All that is declared about it.
            #[inline]
            pub fn facts(self) -> ButtonFacts {
                match self {
                    $(Self::$button => ButtonFacts { label: $label, step: $step, keys: &$keys, pad: &$pad, works: $works },)*
                    $(Self::$own)|* => ButtonFacts { label: "", step: None, keys: &[], pad: &[], works: |_| false },
                }
            }
        }
    };
}

buttons! {
    Left "Left", Some(Step::Shift), keys ["Left"], pad ["DPadLeft"], works |_| true;
    Right "Right", Some(Step::Shift), keys ["Right"], pad ["DPadRight"], works |_| true;
    Cw "Turn", Some(Step::Turn), keys ["Up", "X"], pad ["East"], works |_| true;
    Ccw "Turn back", Some(Step::Turn), keys ["Z"], pad ["South"],
        works |rules| rules.rotation.direction == Direction::Both;
    Flip "Half turn", Some(Step::Turn), keys ["A"], pad ["North"], works |rules| rules.rotation.half_turns;
    Soft "Soft drop", Some(Step::Fall), keys ["Down"], pad ["DPadDown"], works |rules| rules.drop.soft != SoftDrop::Off;
    Hard "Hard drop", Some(Step::Fall), keys ["Space"], pad ["DPadUp"], works |rules| rules.drop.hard != HardDrop::Off;
    Hold "Hold", None, keys ["C", "ShiftLeft"], pad ["West", "LeftTrigger", "RightTrigger"], works |rules| rules.queue.hold;
    [Own1 "1" Own2 "2" Own3 "3" Own4 "4" Own5 "5" Own6 "6" Own7 "7" Own8 "8"]
}

fn unknown_button(word: &str) -> minoforge_rules::Fault {
    minoforge_rules::Fault::unknown_word(word, &Button::ALL.map(Button::name))
}

impl Button {
    /// What scripts and mods call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its place among [`Self::OWN`].
    #[inline]
    pub fn own_index(self) -> Option<usize> {
        (self as usize).checked_sub(Self::ALL.len())
    }
}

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

impl From<Lean> for Button {
    #[inline]
    fn from(lean: Lean) -> Self {
        match lean {
            Lean::Left => Self::Left,
            Lean::Right => Self::Right,
            Lean::Soft => Self::Soft,
        }
    }
}

impl From<Turn> for Button {
    #[inline]
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Cw => Self::Cw,
            Turn::Ccw => Self::Ccw,
            Turn::Flip => Self::Flip,
        }
    }
}

/// A set of buttons.
pub type Buttons = enumset::EnumSet<Button>;

/// Whether the set has a shift's button.
#[inline]
pub(crate) fn sideways(buttons: Buttons) -> bool {
    !buttons.is_disjoint(Button::Left | Button::Right)
}

/// One frame's buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    /// Those that are down for any part of the frame.
    pub held: Buttons,
    /// Those of them that went down since the last frame.
    pub pressed: Buttons,
}

impl Input {
    /// The frame as presses and releases could make it, after one with these buttons held: each that is pressed is
    /// held, and each that is newly held is pressed. Scripts and replays can hold no other.
    #[must_use]
    #[inline]
    pub fn after(self, held: Buttons) -> Self {
        Self { held: self.held | self.pressed, pressed: self.pressed | (self.held - held) }
    }

    /// These buttons, newly pressed.
    #[inline]
    pub fn tap(buttons: impl Into<Buttons>) -> Self {
        let held = buttons.into();
        Self { held, pressed: held }
    }
}
