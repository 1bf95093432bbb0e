//! Counting down to a solo game.

use eframe::egui::Context;
use minoforge_engine::Buttons;

use super::{Countdown, Play, Status};
use crate::services::Services;

impl Play {
    pub fn is_counting_down(&self) -> bool {
        self.countdown.is_some()
    }

    /// The buttons that are down, whether or not the game has heard of them.
    pub fn held(&self) -> Buttons {
        self.held_in_pause.iter().fold(self.keypad.down(), |held, &button| held | button)
    }

    /// Starts a game that replaces another, in which these buttons were held.
    pub fn start_again(&mut self, held: Buttons) {
        (self.countdown, self.keypad) =
            (self.countdown.and(Some(Countdown::QUICK)), Countdown::first_keypad(held));
        self.resume();
    }

    /// Takes the place of a game that had not begun, as far into the countdown as that was.
    pub fn count_on_from(&mut self, other: &Self) {
        self.countdown = self.countdown.and(other.countdown);
        self.held_in_pause.clone_from(&other.held_in_pause);
        if self.is_counting_down() {
            self.keypad = other.keypad.clone();
        }
    }

    /// Sets the game running, with any direction that went down while it stood.
    pub(super) fn run_on(&mut self) {
        self.status = Status::Running;
        for button in self.held_in_pause.extract_if(.., |button| Countdown::carries(*button)) {
            self.keypad.set(button, true);
        }
    }

    pub fn skip_countdown(&mut self) {
        if self.countdown.take().is_some() {
            self.keypad = Countdown::first_keypad(self.keypad.down());
        }
    }

    pub(super) fn heed_countdown_setting(&mut self, services: &Services) {
        if !services.preferences.countdown {
            self.skip_countdown();
        }
    }

    pub(super) fn count_down(&mut self, ctx: &Context, services: &Services) {
        let mut countdown = self.countdown;
        self.pacer.run(ctx, Countdown::BEATS_A_SECOND, false, || {
            countdown = countdown.and_then(|countdown| countdown.beat(&services.audio));
            countdown.is_some()
        });
        if countdown.is_some() {
            self.countdown = countdown;
        } else {
            self.skip_countdown();
            self.effects.go(ctx.time());
        }
    }
}
