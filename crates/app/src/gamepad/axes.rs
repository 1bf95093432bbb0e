//! When a stick or another axis counts as leant. Each lets go later than it presses, so that one that trembles does
//! not press again and again.

use super::input::Way;

const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.35;

/// A stick's two axes.
#[derive(Default)]
pub struct StickState {
    pub at: [f32; 2],
    /// Whether it has leant any way since it left the centre.
    has_leant: bool,
}

impl StickState {
    /// Whether it leans each way of [`Way::ALL`], given whether it did. A `guarded` way needs a firm, straight push
    /// from the centre, so neither a diagonal nor a roll along the rim presses it.
    pub fn leans(&mut self, held: [bool; 4], guarded: [bool; 4]) -> [bool; 4] {
        let [x, y] = self.at;
        self.has_leant &= x.hypot(y) >= RELEASE;
        let leans = std::array::from_fn(|index| {
            let (along, across) = match Way::ALL[index] {
                Way::Left => (-x, y.abs()),
                Way::Right => (x, y.abs()),
                Way::Up => (y, x.abs()),
                Way::Down => (-y, x.abs()),
            };
            match (held[index], guarded[index]) {
                (true, _) => along >= RELEASE && along >= 0.5 * across,
                (false, false) => along >= PRESS && along >= 0.7 * across,
                (false, true) => along >= 0.8 && along >= 2.4 * across && !self.has_leant,
            }
        });
        self.has_leant |= leans.contains(&true);
        leans
    }
}

/// Whether an axis by itself is leant, given how far it is towards that end.
pub fn is_leant(by: f32, was: bool) -> bool {
    by >= if was { RELEASE } else { PRESS }
}

/// Where an unknown axis rests. Nothing says so, and a trigger that rests at its low end must not seem to be held
/// there, so it is told from the first two values.
#[derive(Clone, Copy, Default)]
pub enum Rest {
    #[default]
    Unseen,
    First(f32),
    Centre,
    LowEnd,
}

impl Rest {
    /// Takes the next value. Returns whether the low end can be a lean.
    pub fn learn(&mut self, value: f32) -> bool {
        *self = match *self {
            Self::Unseen => Self::First(value),
            Self::First(first) => {
                let creeps_up = first <= -0.8 && value > first && value.abs() > 0.1;
                let snaps_back = first >= 0.99 && value <= -0.99;
                if creeps_up || snaps_back { Self::LowEnd } else { Self::Centre }
            }
            known => known,
        };
        match *self {
            // A hat goes all the way at once.
            Self::First(first) => first <= -1.0 || first > -0.8,
            Self::Unseen | Self::Centre => true,
            Self::LowEnd => false,
        }
    }
}
