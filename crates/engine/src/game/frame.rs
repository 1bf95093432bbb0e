//! One frame.

use minoforge_rules::Turn;
use minoforge_rules::settings::{InitialTurn, SpawnFrame, Step};

use super::Game;
use crate::position::Phase;
use crate::{Button, Buttons, Done, Event, Hook, Input, Wait};

impl Game {
    /// Plays one frame. Without plugins it allocates nothing, except in a sticky or cascade clear.
    #[inline]
    pub fn step(&mut self, mut input: Input) -> Done {
        self.now.events.clear();
        if self.outcome().is_some() {
            return self.health();
        }
        self.now.frame += 1;
        let before = std::mem::replace(&mut self.now.buttons, input.held);
        if !self.plugins.is_idle() {
            input = self.ask_buttons(input, before);
            if self.ask(Hook::Skip, false, |plugin, now, &skip| plugin.on_skip(now, skip)) {
                return self.settle();
            }
        }
        match self.now.phase {
            Phase::Falling(_) => self.play(input),
            Phase::Waiting { .. } => self.wait(input),
            Phase::Over(_) => {}
        }
        self.pass_time();
        self.tell(Hook::Frame, |plugin, now| plugin.on_frame(now));
        self.settle()
    }

    fn ask_buttons(&mut self, input: Input, before: Buttons) -> Input {
        if !self.plugins.has(Hook::Buttons) {
            return input;
        }
        let held = self.ask(Hook::Buttons, input.held, |plugin, now, &held| plugin.on_buttons(now, held));
        self.now.buttons = held;
        Input { held, pressed: Buttons(held.0 & (!before.0 | input.pressed.0)) }
    }

    #[inline]
    fn play(&mut self, input: Input) {
        let locks = if input.held == Buttons::default() {
            self.now.release_das();
            self.fall(input)
        } else {
            self.obey(input)
        };
        if locks || self.rest() {
            self.lock_and_wait();
        }
    }

    /// Runs the frame's steps in the ruleset's order, until one locks the piece.
    fn obey(&mut self, input: Input) -> bool {
        if input.pressed.has(Button::Hold) {
            self.hold_piece(input.pressed);
        }
        self.now.speeds.order.into_iter().any(|step| match step {
            Step::Fall => self.fall(input),
            Step::Shift => {
                self.steer(input);
                false
            }
            Step::Turn => {
                if self.chosen_turn(input.pressed).is_some_and(|turn| !self.turn(turn)) {
                    self.now.events.push(Event::Blocked);
                }
                false
            }
        })
    }

    #[inline]
    pub(super) fn chosen_turn(&self, buttons: Buttons) -> Option<Turn> {
        let order = if self.rules.rotation.ccw_wins { [Turn::Ccw, Turn::Cw, Turn::Flip] } else { Turn::ALL };
        order.into_iter().find(|&turn| buttons.has(turn.into()))
    }

    fn wait(&mut self, mut input: Input) {
        let Phase::Waiting { wait, left, .. } = &mut self.now.phase else { return };
        *left = (*left - 1).max(0);
        let wait = *wait;
        self.end_waits();
        if self.active().is_none() || self.rules.timing.spawn_frame != SpawnFrame::Plays {
            return self.now.charge_das(input, wait);
        }
        if self.rules.rotation.initial != InitialTurn::Off {
            // These presses have already turned the piece as it entered.
            input.pressed =
                Turn::ALL.iter().fold(input.pressed, |pressed, &turn| pressed.with(turn.into(), false));
        }
        self.play(input);
    }

    /// Leaves each delay that has run out, and brings in the next piece after the last.
    #[inline]
    pub(super) fn end_waits(&mut self) {
        while let Phase::Waiting { wait, left, entry } = self.now.phase {
            if self.ask(Hook::Wait, left > 0, |plugin, now, &goes_on| plugin.on_wait(now, wait, goes_on)) {
                return;
            }
            match wait {
                Wait::Clear => self.now.enter(Phase::Waiting { wait: Wait::Entry, left: entry, entry: 0 }),
                Wait::Entry => return self.spawn_next(),
            }
        }
    }
}
