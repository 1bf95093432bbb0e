//! What the player presses, declared once.
//!
//! The table yields [`Button`], and with it the words of scripts, the fields that mods see, the manual's page, and
//! the window's keys, pad and help. A new button is an entry here, and what it does in a frame.

use minoforge_rules::settings::{Direction, HardDrop, Lean, SoftDrop, Step};
use minoforge_rules::{Ruleset, Turn};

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
