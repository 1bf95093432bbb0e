//! One pad that is plugged in: its events, turned into presses and releases.

use std::collections::BTreeMap;

use super::axes::{Rest, StickState, is_leant};
use super::input::{PadInput, Stick, Way};
use super::{PadAxis, PadButton, PadKind, PadSettings};

pub struct Pad {
    pub kind: PadKind,
    /// The driver's number for it, or none once it is unplugged.
    pub device: Option<usize>,
    /// Whether anything on it has been pressed.
    pub is_used: bool,
    pub held: Vec<PadInput>,
    /// Each press and release that has not been taken, and whether it is a press.
    pub changes: Vec<(PadInput, bool)>,
    sticks: [StickState; 2],
    /// The axes of sticks that have moved since the sticks were last read.
    moved: Vec<PadAxis>,
    rests: BTreeMap<u32, Rest>,
}

impl Pad {
    pub fn new(kind: PadKind, device: usize) -> Self {
        let (is_used, held, changes, sticks, moved, rests) = Default::default();
        Self { kind, device: Some(device), is_used, held, changes, sticks, moved, rests }
    }

    pub fn press(&mut self, button: PadButton, down: bool, settings: &PadSettings) {
        self.read_sticks(settings);
        self.set(PadInput::Button(button), down, settings);
    }

    pub fn lean(&mut self, axis: PadAxis, by: f32, settings: &PadSettings) {
        // A stick's axes are reported one after the other, and it must not be read between the two.
        if self.moved.contains(&axis) {
            self.read_sticks(settings);
        }
        let (stick, index) = match axis {
            PadAxis::LeftStickX => (Stick::Left, 0),
            PadAxis::LeftStickY => (Stick::Left, 1),
            PadAxis::RightStickX => (Stick::Right, 0),
            PadAxis::RightStickY => (Stick::Right, 1),
            PadAxis::DPadX => return self.set_ends([Way::Left, Way::Right].map(Way::on_dpad), by, settings),
            PadAxis::DPadY => return self.set_ends([Way::Down, Way::Up].map(Way::on_dpad), by, settings),
            PadAxis::Raw(axis) => {
                let by = if self.rests.entry(axis).or_default().learn(by) { by } else { by.max(0.0) };
                return self.set_ends(
                    [false, true].map(|is_plus| PadInput::End { axis, is_plus }),
                    by,
                    settings,
                );
            }
        };
        self.sticks[stick as usize].at[index] = by;
        self.moved.push(axis);
    }

    pub fn read_sticks(&mut self, settings: &PadSettings) {
        if std::mem::take(&mut self.moved).is_empty() {
            return;
        }
        for stick in [Stick::Left, Stick::Right] {
            let inputs = Way::ALL.map(|way| PadInput::Lean(stick, way));
            let held = inputs.map(|input| self.held.contains(&input));
            let guarded = inputs.map(|input| settings.guards(&self.kind, input));
            let leans = self.sticks[stick as usize].leans(held, guarded);
            self.set_all(inputs.into_iter().zip(leans).collect(), settings);
        }
    }

    pub fn let_go(&mut self) {
        self.moved.clear();
        self.changes.extend(self.held.drain(..).map(|input| (input, false)));
    }

    fn set_ends(&mut self, [low, high]: [PadInput; 2], by: f32, settings: &PadSettings) {
        let ends = [(low, -by), (high, by)].map(|(end, by)| (end, is_leant(by, self.held.contains(&end))));
        self.set_all(ends.into(), settings);
    }

    /// Releases go first, so that opposite ways are never held together.
    fn set_all(&mut self, mut states: Vec<(PadInput, bool)>, settings: &PadSettings) {
        states.sort_by_key(|state| state.1);
        for (input, down) in states {
            self.set(input, down, settings);
        }
    }

    fn set(&mut self, input: PadInput, down: bool, settings: &PadSettings) {
        if self.held.contains(&input) == down {
            return;
        }
        self.held.retain(|&held| held != input);
        self.held.extend(down.then_some(input));
        self.is_used |= down;
        let is_slip =
            down && self.held.iter().any(|held| held.is_beside(input)) && settings.guards(&self.kind, input);
        if !is_slip {
            self.changes.push((input, down));
        }
    }
}
