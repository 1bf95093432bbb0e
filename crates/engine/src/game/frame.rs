//! One frame.

use minoforge_rules::Turn;
use minoforge_rules::settings::{InitialTurn, SpawnFrame, Step};

use super::Game;
use super::chain::Clock;
use crate::position::Phase;
use crate::{Button, Buttons, Done, Event, Hook, Input, Wait};

impl Game {
    /// Plays one frame. Without plugins it allocates nothing, where whole rows clear and move down, and none rise.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula, in this call or an earlier one.
    #[inline]
    pub fn step(&mut self, mut input: Input) -> Done {
        self.now.output.events.clear();
        if self.outcome().is_some() {
            return self.health();
        }
        self.now.state.frame += 1;
        let before = std::mem::replace(&mut self.now.state.buttons, input.held);
        if !self.plugins.is_idle() {
            let Some(allowed) = self.consult_plugins(input, before) else { return self.settle() };
            input = allowed;
        }
        match self.now.state.phase {
            Phase::Falling(_) => self.play_frame(input),
            Phase::Waiting { .. } => self.wait(input),
            Phase::Over(_) => {}
        }
        self.pass_time();
        self.tell(Hook::Frame, |plugin, now| plugin.on_frame(now));
        self.settle()
    }

    /// The input as the plugins would have it; `None` if they skip the frame. Out of line, so that a frame without
    /// plugins pays nothing for it.
    #[inline(never)]
    fn consult_plugins(&mut self, input: Input, before: Buttons) -> Option<Input> {
        let input = self.ask_buttons(input, before);
        if self.ask(Hook::Skip, false, |plugin, now, &skip| plugin.on_skip(now, skip)) {
            return None;
        }
        self.tell_presses(input);
        Some(input)
    }

    fn ask_buttons(&mut self, input: Input, before: Buttons) -> Input {
        let held = self.ask(Hook::Buttons, input.held, |plugin, now, &held| plugin.on_buttons(now, held));
        // Asking may have shown that no plugin has the hook.
        if !self.plugins.has(Hook::Buttons) {
            return input;
        }
        self.now.state.buttons = held;
        Input { held, pressed: held & (!before | input.pressed) }
    }

    #[inline]
    fn tell_presses(&mut self, input: Input) {
        for button in input.pressed - Button::USUAL {
            if let Some(name) = self.own_button(button).map(|own| own.name.clone()) {
                self.tell(Hook::Press, |plugin, now| plugin.on_press(now, &name));
            }
        }
    }

    #[inline]
    fn play_frame(&mut self, input: Input) {
        let locks = if input.held.is_empty() {
            self.now.release_das();
            self.fall(input)
        } else {
            self.obey(input)
        };
        if locks || self.rest() {
            self.lock(self.spin(), Clock::Runs);
        }
    }

    /// Runs the frame's steps in the ruleset's order, until one locks the piece.
    fn obey(&mut self, input: Input) -> bool {
        if input.pressed.contains(Button::Hold) {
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
                    self.now.output.events.push(Event::Blocked);
                }
                false
            }
        })
    }

    #[inline]
    pub(super) fn chosen_turn(&self, buttons: Buttons) -> Option<Turn> {
        let order = if self.rules.rotation.ccw_wins { [Turn::Ccw, Turn::Cw, Turn::Flip] } else { Turn::ALL };
        order.into_iter().find(|&turn| buttons.contains(turn.into()))
    }

    fn wait(&mut self, mut input: Input) {
        let Phase::Waiting { wait, left, .. } = &mut self.now.state.phase else { return };
        *left = (*left - 1).max(0);
        let (wait, left) = (*wait, *left);
        match wait {
            Wait::Chain if left == 0 => self.resume_chain(Clock::Runs),
            Wait::Chain => {}
            Wait::Clear | Wait::Entry => self.end_waits(),
        }
        // No frame has two locks, since its events could tell of only one.
        if self.active().is_none()
            || wait == Wait::Chain
            || self.rules.timing.spawn_frame != SpawnFrame::Plays
        {
            return self.now.charge_das(input, wait);
        }
        if self.rules.rotation.initial != InitialTurn::Off {
            // These presses have already turned the piece as it entered.
            input.pressed -= Button::Cw | Button::Ccw | Button::Flip;
        }
        self.play_frame(input);
    }

    /// Leaves each delay that has run out, and brings in the next piece after the last.
    #[inline]
    pub(super) fn end_waits(&mut self) {
        while let Phase::Waiting { wait, left, entry } = self.now.state.phase {
            if self.ask(Hook::Wait, left > 0, |plugin, now, &goes_on| plugin.on_wait(now, wait, goes_on)) {
                return;
            }
            match wait {
                Wait::Clear => {
                    self.exchange_after_clear();
                    self.now.enter(Phase::Waiting { wait: Wait::Entry, left: entry, entry: 0 });
                }
                Wait::Entry | Wait::Chain => return self.spawn_next(),
            }
        }
    }
}
