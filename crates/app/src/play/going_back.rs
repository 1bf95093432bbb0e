//! Undoing a piece.

use std::ops::ControlFlow;

use minoforge_engine::Keypad;
use minoforge_session::Entry;

use super::{Effects, Play, Status, seek_a_slice};
use crate::services::Services;

impl Play {
    /// Whether an undo is under way. Only one that reaches far back under a slow mod outlasts a drawn frame.
    pub fn is_going_back(&self) -> bool {
        self.going_back_to.is_some()
    }

    /// Goes back to where the last piece locked had just entered, under today's rules.
    pub fn undo_piece(&mut self, services: &mut Services) {
        let to = self
            .going_back_to
            .map_or(self.session.before_last_piece(), |to| self.session.entrances().before(to));
        if to == self.session.journal().end() {
            return;
        }
        self.assisted = true;
        if matches!(self.status, Status::Failed(_)) {
            self.status = Status::Paused;
        }
        self.going_back_to =
            services.attempt(self.session.jump_toward(to).map_err(|error| *error.0)).map(|()| to);
    }

    /// Spends one slice on the way back.
    pub(super) fn catch_up(&mut self, services: &mut Services, now: f64) {
        let Some(to) = self.going_back_to else { return };
        if services.attempt(seek_a_slice(&mut self.session, to, |_| ControlFlow::Continue(()))) == Some(true)
        {
            return;
        }
        self.going_back_to = None;
        self.session.forget_ahead();
        self.log.go_back_to(self.session.game(), 0);
        (self.effects, self.keypad, self.kept) = (Effects::default(), Keypad::default(), None);
        self.effects.meet(self.session.game());
        if let Some(hint) = &mut self.hint {
            hint.forget();
        }
        self.apply(Entry::Handling(self.handling), services, now);
        self.take_edits(services, now);
    }
}
