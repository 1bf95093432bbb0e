//! All that can be pressed or leant on a pad, and what each is called.

use super::{PadButton, PadKind};
use crate::language::{say, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Left,
    Right,
    Up,
    Down,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn on_dpad(self) -> PadInput {
        PadInput::Button(match self {
            Self::Left => PadButton::DPadLeft,
            Self::Right => PadButton::DPadRight,
            Self::Up => PadButton::DPadUp,
            Self::Down => PadButton::DPadDown,
        })
    }

    pub fn arrow(self) -> &'static str {
        match self {
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
        }
    }
}

/// Something that is held or not, and can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadInput {
    Button(PadButton),
    Lean(Stick, Way),
    /// One end of an axis that the driver has no name for.
    End {
        axis: u32,
        is_plus: bool,
    },
}

/// What is printed on each button by most makers, by one that prints shapes, and by one that swaps the letters.
const PRINTED: [(PadButton, [&str; 3]); 12] = [
    (PadButton::South, ["A", "×", "B"]),
    (PadButton::East, ["B", "○", "A"]),
    (PadButton::West, ["X", "□", "Y"]),
    (PadButton::North, ["Y", "△", "X"]),
    (PadButton::LeftTrigger, ["LB", "L1", "L"]),
    (PadButton::RightTrigger, ["RB", "R1", "R"]),
    (PadButton::LeftTrigger2, ["LT", "L2", "ZL"]),
    (PadButton::RightTrigger2, ["RT", "R2", "ZR"]),
    (PadButton::LeftThumb, ["LS", "L3", "LS"]),
    (PadButton::RightThumb, ["RS", "R3", "RS"]),
    (PadButton::Select, ["Select", "Select", "Minus"]),
    (PadButton::Start, ["Start", "Start", "Plus"]),
];
/// Those two makers' USB numbers.
const SHAPES: u16 = 0x054c;
const SWAPPED: u16 = 0x057e;

impl PadInput {
    /// Its name in the settings file.
    pub fn name(self) -> String {
        match self {
            Self::Button(PadButton::Raw(code)) => format!("Button{code}"),
            Self::Button(button) => format!("{button:?}"),
            Self::Lean(stick, way) => format!("{stick:?}Stick{way:?}"),
            Self::End { axis, is_plus } => format!("Axis{axis}{}", sign(is_plus)),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        if let Some(code) = name.strip_prefix("Button") {
            return Some(Self::Button(PadButton::Raw(code.parse().ok()?)));
        }
        if let Some(end) = name.strip_prefix("Axis") {
            let axis = end.strip_suffix(['+', '-'])?.parse().ok()?;
            return Some(Self::End { axis, is_plus: end.ends_with('+') });
        }
        let ways =
            Way::ALL.map(|way| [way.on_dpad(), Self::Lean(Stick::Left, way), Self::Lean(Stick::Right, way)]);
        let buttons = PRINTED.map(|entry| Self::Button(entry.0));
        buttons.into_iter().chain(ways.into_iter().flatten()).find(|input| input.name() == name)
    }

    /// What the player of this kind of pad would call it.
    pub fn label(self, kind: &PadKind) -> String {
        // The upper half of a code only tells buttons from axes.
        let number = |code: u32| (code & 0xffff).to_string();
        let maker = [SHAPES, SWAPPED].iter().position(|&vendor| vendor == kind.vendor).map_or(0, |at| at + 1);
        match self {
            Self::Button(PadButton::Raw(code)) => say!("pad-button", number = number(code)),
            Self::Button(button) => match self.way_on_dpad() {
                Some(way) => format!("{} {}", t("D-pad"), way.arrow()),
                None => {
                    PRINTED.iter().filter(|entry| entry.0 == button).map(|entry| entry.1[maker]).collect()
                }
            },
            Self::Lean(Stick::Left, way) => format!("{} {}", t("Left stick"), way.arrow()),
            Self::Lean(Stick::Right, way) => format!("{} {}", t("Right stick"), way.arrow()),
            Self::End { axis, is_plus } => say!("pad-axis", number = number(axis), sign = sign(is_plus)),
        }
    }

    /// Whether it is a way of the D-pad or the left stick, which drivers tell even on a pad that they do not know.
    pub fn is_direction(self) -> bool {
        matches!(self, Self::Lean(Stick::Left, _)) || self.way_on_dpad().is_some()
    }

    fn way_on_dpad(self) -> Option<Way> {
        Way::ALL.into_iter().find(|way| way.on_dpad() == self)
    }

    /// Whether one thumb may hold both by a slip: they are two ways of a stick, a D-pad or an unknown hat.
    pub fn is_beside(self, other: Self) -> bool {
        let is_same_control = match (self, other) {
            (Self::Lean(stick, _), Self::Lean(others, _)) => stick == others,
            (Self::End { axis, .. }, Self::End { axis: others, .. }) => axis.abs_diff(others) == 1,
            _ => self.way_on_dpad().and(other.way_on_dpad()).is_some(),
        };
        is_same_control && self != other
    }
}

fn sign(is_plus: bool) -> &'static str {
    if is_plus { "+" } else { "-" }
}
