//! What the player presses.

use minoforge_rules::Turn;

/// One of the controller's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Button {
    /// Shift left.
    Left,
    /// Shift right.
    Right,
    /// Turn clockwise.
    Cw,
    /// Turn counter-clockwise.
    Ccw,
    /// Half turn.
    Flip,
    /// Soft drop.
    Soft,
    /// Hard drop.
    Hard,
    /// Put the piece aside.
    Hold,
}

impl Button {
    /// Every button.
    pub const ALL: [Self; 8] =
        [Self::Left, Self::Right, Self::Cw, Self::Ccw, Self::Flip, Self::Soft, Self::Hard, Self::Hold];

    /// What scripts and mods call it.
    pub fn name(self) -> &'static str {
        ["left", "right", "cw", "ccw", "flip", "soft", "hard", "hold"][self as usize]
    }

    /// The button with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|button| button.name() == name)
    }
}

impl From<Turn> for Button {
    fn from(turn: Turn) -> Self {
        [Self::Cw, Self::Ccw, Self::Flip][turn as usize]
    }
}

/// A set of buttons: bit N is the Nth of [`Button::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(pub u8);

impl Buttons {
    /// Whether the button is in the set.
    #[inline]
    pub fn has(self, button: Button) -> bool {
        self.0 >> button as u8 & 1 == 1
    }

    /// The set with the button in or out.
    #[must_use]
    #[inline]
    pub fn with(self, button: Button, held: bool) -> Self {
        Self(self.0 & !(1 << button as u8) | u8::from(held) << button as u8)
    }

    /// The buttons in it.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.has(button))
    }

    #[inline]
    pub(crate) fn sideways(self) -> bool {
        self.has(Button::Left) || self.has(Button::Right)
    }
}

/// One frame's buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Those that are down for any part of the frame.
    pub held: Buttons,
    /// Those of them that went down since the last frame.
    pub pressed: Buttons,
}

impl Input {
    /// One button, newly pressed.
    #[inline]
    pub fn tap(button: Button) -> Self {
        let buttons = Buttons::default().with(button, true);
        Self { held: buttons, pressed: buttons }
    }
}
