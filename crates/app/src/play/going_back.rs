//! Undoing a piece, and returning to the last good frame after a failure.

use std::ops::ControlFlow;

use minoforge_engine::Keypad;
use minoforge_library::Entry;
use minoforge_rules::Fault;

use super::{Effects, Play, Seek, Stage};
use crate::services::Services;

/// The game stands still until the seek arrives, and is then replaced by it.
pub(super) struct GoingBack {
    pub seek: Seek,
    /// Whether a failure has left the game half-way through a frame, where it cannot be recorded.
    spoilt: bool,
}

impl Play {
    pub fn is_going_back(&self) -> bool {
        self.going_back.is_some()
    }

    /// Whether keeping the game would have to wait for it to go back.
    pub fn is_spoilt(&self) -> bool {
        self.going_back.as_ref().is_some_and(|going| going.spoilt)
    }

    /// Goes back to where the last piece locked had just entered, under today's rules.
    pub fn undo_piece(&mut self, services: &mut Services) {
        let game = self.game();
        let to = match &self.going_back {
            Some(going) => self.entrances.before(going.seek.to),
            // A piece that loses by locking on the stack is not counted.
            None if game.outcome().is_some() => self.entrances.nearest(game.pieces()),
            None => self.entrances.nearest(game.pieces() - 1),
        };
        self.assisted = true;
        if matches!(self.stage, Stage::Failed(_)) && to < self.session.length() {
            self.stage = Stage::Paused;
        }
        self.go_back(to, self.is_spoilt(), services);
    }

    pub(super) fn fail(&mut self, fault: Fault, services: &mut Services) {
        self.log.watch_console(self.session.game());
        self.stage = Stage::Failed(fault);
        self.go_back(self.session.length(), true, services);
    }

    fn go_back(&mut self, to: u64, spoilt: bool, services: &mut Services) {
        self.going_back =
            services.attempt(Seek::back(&self.session, to)).map(|seek| GoingBack { seek, spoilt });
    }

    /// Spends one slice on the way back.
    pub(super) fn catch_up(&mut self, services: &mut Services, now: f64) {
        let Some(mut going) = self.going_back.take() else { return };
        let advanced = going.seek.advance(self.session.entries(), |_, _| ControlFlow::Continue(()));
        if services.attempt(advanced).is_none() {
            return;
        }
        if !going.seek.has_arrived() {
            self.going_back = Some(going);
            return;
        }
        let undone = going.seek.to < self.session.length();
        self.session = going.seek.session;
        if undone {
            self.entrances.forget_after(self.session.length());
            self.log.go_back_to(self.session.game());
            (self.effects, self.keypad, self.kept) = (Effects::default(), Keypad::default(), None);
            if let Some(hint) = &mut self.hint {
                hint.forget();
            }
            self.apply(Entry::Handling(self.handling), services, now);
            self.take_edits(services, now);
        }
    }
}
