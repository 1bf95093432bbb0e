//! Left and right held over time: DAS and ARR.

use minoforge_rules::settings::{BothHeld, SoftWithShift};

use super::Game;
use crate::buttons::sideways;
use crate::{Button, Event, Input, Position, Wait};

impl Game {
    #[inline]
    pub(super) fn steer(&mut self, input: Input) {
        if self.rules.drop.soft_with_shift == SoftWithShift::Neither && input.held.contains(Button::Soft) {
            return;
        }
        let Some(fresh) = self.now.aim(input) else { return };
        let (das, arr, direction) = (self.speeds.das, self.speeds.arr, self.state.das.direction);
        self.now.state.das.charge = if fresh { 0 } else { self.state.das.charge + 1 };
        let repeats = self.state.das.charge >= das;
        if !fresh && !repeats {
            return;
        }
        if repeats {
            self.now.state.das.charge = das - arr;
        }
        if self.shift(direction) {
            let mut goes_on = repeats && arr == 0;
            while goes_on {
                self.fall_on_the_way(input);
                goes_on = self.slide(direction);
            }
            return;
        }
        if self.rules.shift.wall_charge {
            self.now.state.das.charge = das;
        }
        if fresh {
            self.now.output.events.push(Event::Blocked);
        }
    }
}

impl Position {
    /// Settles which way the buttons point. Returns whether that is a new press; `None` if they point nowhere.
    #[inline]
    fn aim(&mut self, input: Input) -> Option<bool> {
        let pressed = i32::from(input.pressed.contains(Button::Right))
            - i32::from(input.pressed.contains(Button::Left));
        let before = self.state.das.direction;
        let either = |first: i32, second: i32| [first, second].into_iter().find(|&way| way != 0).unwrap_or(1);
        let (direction, fresh) = match (
            input.held.contains(Button::Left),
            input.held.contains(Button::Right),
            self.rules.shift.both,
        ) {
            (false, false, _) | (true, true, BothHeld::Neither) => {
                self.release_das();
                return None;
            }
            (true, true, BothHeld::Older) => {
                (either(before, pressed), before == 0 && sideways(input.pressed))
            }
            (true, true, BothHeld::Newer) => (either(pressed, before), sideways(input.pressed)),
            (true, false, _) | (true, true, BothHeld::Left) => (-1, sideways(input.pressed)),
            (false, true, _) | (true, true, BothHeld::Right) => (1, sideways(input.pressed)),
        };
        self.state.das.direction = direction;
        Some(fresh)
    }

    #[inline]
    pub(super) fn release_das(&mut self) {
        self.state.das.direction = 0;
        if !self.rules.shift.keep_charge {
            self.state.das.charge = 0;
        }
    }

    /// A frame of DAS with no piece to move.
    pub(super) fn charge_das(&mut self, input: Input, wait: Wait) {
        let Some(fresh) = self.aim(input) else { return };
        let shift = &self.rules.shift;
        let charges = if wait == Wait::Entry { shift.charge_in_entry } else { shift.charge_in_clear };
        if fresh && (charges || !shift.keep_charge) {
            self.state.das.charge = 0;
        } else if charges {
            self.state.das.charge = (self.state.das.charge + 1).min(self.speeds.das);
        }
    }
}
