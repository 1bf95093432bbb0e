//! Bringing pieces into the queue and onto the field.

use minoforge_rules::settings::{BlockOut, InitialTurn, Lands, SpawnFrame};
use minoforge_rules::{Fault, Turn};

use super::Game;
use crate::position::{Active, Phase};
use crate::speeds::{ROW, Speeds};
use crate::{Button, Buttons, Dealt, Delay, Event, Hook, Loss, Placement, Position, Wait};

impl Game {
    #[inline]
    pub(super) fn fill_previews(&mut self) {
        let previews = if self.rules.is_finite() { 0 } else { self.rules.queue.previews as usize };
        // Counted first, so that a plugin which empties the queue as it deals cannot keep this going.
        for _ in self.state.queue.len()..previews {
            let piece = self.deal();
            self.now.state.queue.push_back(piece);
        }
    }

    #[inline]
    fn deal(&mut self) -> Dealt {
        let piece = self.now.state.dealer.deal(&self.now.rules);
        let piece = self.ask(Hook::Deal, piece, |plugin, now, &piece| plugin.on_deal(now, piece));
        if self.rules.has_letters() || self.plugins.has(Hook::Letters) {
            self.paint(piece.into())
        } else {
            piece.into()
        }
    }

    /// Deals letters to a piece that has been given none.
    #[inline(never)]
    pub(super) fn paint(&mut self, dealt: Dealt) -> Dealt {
        if !dealt.letters.are_drawn() {
            return dealt;
        }
        let Dealt { piece, letters } = self.now.state.painter.paint(&self.now.rules, dealt);
        let letters =
            self.ask(Hook::Letters, letters, |plugin, now, letters| plugin.on_letters(now, piece, letters));
        Dealt { piece, letters }
    }

    #[inline]
    fn take_next(&mut self) -> Dealt {
        let piece = self.now.state.queue.pop_front().unwrap_or_else(|| self.deal());
        self.fill_previews();
        piece
    }

    /// Brings in the next piece, if none is in play and the game goes on.
    pub(super) fn spawn_next(&mut self) {
        if self.waiting().is_none() {
            return;
        }
        if !self.state.exchange.is_idle() {
            // An action cuts the clear delay short.
            if matches!(self.waiting(), Some((Wait::Clear, _))) {
                self.exchange_after_clear();
            }
            self.land_if(Lands::Entry);
            if self.outcome().is_some() {
                return;
            }
        }
        if self.rules.is_finite() && self.state.queue.is_empty() && !self.outlast_queue() {
            return;
        }
        self.count_entry();
        self.now.apply_settings();
        self.now.state.hold_used = false;
        let piece = self.take_next();
        if self.rules.queue.initial_hold && self.state.buttons.contains(Button::Hold) && self.can_hold() {
            self.swap_with_hold(piece, self.state.buttons);
        } else {
            self.spawn(piece, self.state.buttons);
        }
    }

    /// Queues the held piece, or else loses. Returns whether the game goes on: a plugin that spares it may have queued
    /// more pieces, and otherwise the randomizer deals one.
    #[cold]
    fn outlast_queue(&mut self) -> bool {
        match self.now.state.hold.take_if(|_| self.now.rules.queue.hold) {
            Some(held) => self.now.state.queue.push_back(held),
            None => self.lose(Loss::OutOfPieces),
        }
        self.outcome().is_none()
    }

    /// A turn that is among the frame's `pressed` buttons is still to come, so it is not made at the entry too.
    pub(super) fn hold_piece(&mut self, pressed: Buttons) {
        if let Some(active) = self.piece().filter(|_| self.can_hold()) {
            let turning = if self.rules.rotation.initial_on_hold {
                self.state.buttons - pressed
            } else {
                Buttons::empty()
            };
            self.swap_with_hold(Dealt { piece: active.piece, letters: self.state.letters.clone() }, turning);
        }
    }

    fn swap_with_hold(&mut self, dealt: Dealt, turning: Buttons) {
        let piece = dealt.piece;
        let held = self.now.state.hold.replace(dealt);
        self.now.state.hold_used = true;
        self.now.output.events.push(Event::Held(piece));
        self.tell(Hook::Hold, |plugin, now| plugin.on_hold(now, piece));
        let next = held.unwrap_or_else(|| self.take_next());
        self.spawn(next, turning);
    }

    /// `turning` are the buttons that may turn the piece as it enters.
    fn spawn(&mut self, Dealt { piece, letters }: Dealt, turning: Buttons) {
        self.now.state.letters = letters;
        let mut at = self.ask(Hook::Spawn, Placement::spawn(&self.rules, piece), |plugin, now, &at| {
            match plugin.on_spawn(now, at)? {
                Some(at) => now.check_entry(at).map(|()| Some(at)).map_err(|fault| {
                    Fault { message: format!("{}: {}", plugin.name(), fault.message), ..fault }.into()
                }),
                None => Ok(None),
            }
        });
        if at.piece != piece {
            self.now.state.letters = self.paint(at.piece.into()).letters;
        }
        at = self.initial_turn(at, turning);
        match at.entered(&self.rules, &self.state.board) {
            Some(entered) => at = entered,
            None if self.rules.top_out.block_out == BlockOut::Spawn => self.lose(Loss::BlockOut),
            None => {}
        }
        self.put_in_play(at);
        if self.rules.timing.spawn_frame == SpawnFrame::Falls && self.state.frame >= self.state.hangs_until {
            let rows = self.gravity() / ROW;
            self.descend(rows as i32);
        }
    }

    fn initial_turn(&mut self, at: Placement, turning: Buttons) -> Placement {
        let initial = self.rules.rotation.initial;
        if initial == InitialTurn::Off {
            return at;
        }
        // The piece that has just been put aside may have spent its own upward kicks.
        let may_rise = self.rules.rotation.upward_kicks != Some(0);
        let kick = self
            .chosen_turn(turning)
            .filter(|&turn| turn != Turn::Flip || self.rules.rotation.half_turns)
            .and_then(|turn| self.find_kick(at, turn, may_rise));
        kick.filter(|kick| kick.index == 0 || initial == InitialTurn::Kicks).map_or(at, |kick| kick.to)
    }

    pub(super) fn put_in_play(&mut self, at: Placement) {
        if self.outcome().is_some() {
            return;
        }
        self.now.state.phase = Phase::Falling(Active {
            at,
            landing: at.landed(&self.rules, &self.state.board).y,
            entered_pivot: at.pivot(&self.rules),
            entered_frame: self.state.frame,
            lowest: at.y,
            soft_needs_press: self.speeds.soft_fresh,
            ..Active::default()
        });
        self.now.output.events.push(Event::Spawned(at.piece));
        self.ask_piece_delays();
    }

    #[inline]
    pub(super) fn ask_piece_delays(&mut self) {
        let was_asked = self.now.state.asked_delays.take().is_some();
        if was_asked || self.plugins.has(Hook::Delay) {
            self.now.find_speeds();
        }
        if self.plugins.has(Hook::Delay) {
            let Speeds { lock_delay, das, arr, .. } = self.speeds;
            let delays = [(Delay::Lock, lock_delay), (Delay::Das, das), (Delay::Arr, arr)];
            let [lock_delay, das, arr] = delays.map(|(delay, frames)| self.ask_delay(delay, frames));
            self.now.speeds = Speeds { lock_delay, das, arr, ..self.speeds };
            self.now.state.asked_delays = self.plugins.has(Hook::Delay).then_some([lock_delay, das, arr]);
        }
    }

    #[inline]
    pub(super) fn ask_delay(&mut self, delay: Delay, frames: i32) -> i32 {
        self.ask(Hook::Delay, frames, |plugin, now, &frames| plugin.on_delay(now, delay, frames))
            .clamp(0, 1 << 30)
    }
}

impl Position {
    /// Checks the place of an entering piece.
    ///
    /// # Errors
    ///
    /// If the place is outside the field.
    pub fn check_entry(&self, at: Placement) -> Result<(), Fault> {
        let (shape, board) = (at.shape(&self.rules), &self.state.board);
        if at.y < board.height() && board.encloses(shape, at.x, at.y) {
            return Ok(());
        }
        let name = &self.rules.piece(at.piece).name;
        Err(Fault::new(
            format!("on_spawn put `{name}` at ({}, {}), outside the field", at.x, at.y),
            format!(
                "keep x from 0 to {} and y from 0 to {}",
                board.width() - shape.width(),
                board.height() - shape.height()
            ),
        ))
    }
}
