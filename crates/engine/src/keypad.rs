//! Turning presses and releases, which come at any time, into one [`Input`] a frame.

use std::collections::VecDeque;

use minoforge_rules::settings::Step;

use crate::{Button, Buttons, Input};

/// Presses and releases that wait for their frame. None is lost, however short.
#[derive(Clone, Debug, Default)]
pub struct Keypad {
    /// As of the last frame.
    held: Buttons,
    /// As of the last change.
    down: Buttons,
    changes: VecDeque<(Button, bool)>,
}

impl Keypad {
    /// Presses or releases a button.
    pub fn set(&mut self, button: Button, down: bool) {
        if self.down.contains(button) != down {
            self.down ^= button;
            self.changes.push_back((button, down));
        }
    }

    /// Whether a press waits for its frame.
    pub fn has_press(&self) -> bool {
        self.changes.iter().any(|change| change.1)
    }

    /// The buttons that are down now.
    pub fn down(&self) -> Buttons {
        self.down
    }

    /// The next frame's input, with all presses of different buttons at once.
    #[inline]
    pub fn frame(&mut self) -> Input {
        self.take(|pressed, button| !pressed.contains(button))
    }

    /// The next frame's input. A press that a frame in this `order` would put before an earlier one, or
    /// drop, waits for the frame after.
    pub fn frame_in_order(&mut self, order: &[Step]) -> Input {
        let rank = |button: Button| order.iter().position(|&step| Some(step) == button.facts().step);
        self.take(|pressed, button| {
            pressed.iter().all(|earlier| earlier != Button::Hard && rank(earlier) < rank(button))
        })
    }

    #[inline]
    fn take(&mut self, may_join: impl Fn(Buttons, Button) -> bool) -> Input {
        let mut pressed = Buttons::default();
        while let Some((button, down)) =
            self.changes.pop_front_if(|(button, down)| !*down || may_join(pressed, *button))
        {
            self.held ^= button;
            if down {
                pressed |= button;
            }
        }
        Input { held: self.held | pressed, pressed }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tapped(buttons: &[Button]) -> Keypad {
        let mut keypad = Keypad::default();
        for &button in buttons {
            keypad.set(button, true);
            keypad.set(button, false);
        }
        keypad
    }

    #[test]
    fn two_taps_within_a_frame_both_act() {
        let mut keypad = tapped(&[Button::Left, Button::Left]);
        let frames = [keypad.frame(), keypad.frame(), keypad.frame()];
        assert_eq!(frames, [Input::tap(Button::Left), Input::tap(Button::Left), Input::default()]);
    }

    #[test]
    fn presses_keep_their_order() {
        let order = [Step::Shift, Step::Turn, Step::Fall];
        let mut keypad = tapped(&[Button::Left, Button::Hard, Button::Right]);
        assert_eq!(
            keypad.frame_in_order(&order).pressed.iter().collect::<Vec<_>>(),
            [Button::Left, Button::Hard]
        );
        assert_eq!(keypad.frame_in_order(&order), Input::tap(Button::Right));
        let mut keypad = tapped(&[Button::Cw, Button::Left]);
        assert_eq!(keypad.frame_in_order(&order), Input::tap(Button::Cw));
    }
}
