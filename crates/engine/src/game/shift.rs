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
        if let Some(keep) = self.speeds.keep_das {
            self.follow_reversal(input, pressed, keep);
        }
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

    /// Notes a held direction's charge when the other is pressed. Once it is held alone again, it gets that charge
    /// back, or with no `keep` it gets none.
    #[inline(never)]
    fn follow_reversal(&mut self, input: Input, pressed: i32, keep: bool) {
        let das = &mut self.state.das;
        let [left, right] = [Button::Left, Button::Right].map(|button| input.held.contains(button));
        if left && right {
            if pressed != 0 && pressed == -das.direction {
                (das.interrupted, das.interrupted_charge) = (das.direction, das.charge);
            }
            return;
        }
        let (held, interrupted) = (i32::from(right) - i32::from(left), std::mem::take(&mut das.interrupted));
        let charge = std::mem::take(&mut das.interrupted_charge);
        if keep && held != 0 && held == interrupted {
            das.charge = das.charge.max(charge);
        } else if !keep && held != 0 && held == -das.direction && pressed == 0 {
            das.charge = 0;
        }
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
