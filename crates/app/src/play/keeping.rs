//! Keeping a game's replay and its result.

use minoforge_engine::Outcome;
use minoforge_library::{Launch, Played};
use minoforge_session::Player;

use super::Play;
use crate::services::Services;

/// The last time that a game was recorded.
#[derive(Clone, Copy)]
pub(super) struct Kept {
    frame: i64,
    set_a_record: bool,
}

impl Play {
    /// Saves the replay and counts the result, unless that is done or nothing was played.
    pub fn keep(&mut self, launch: &Launch, services: &mut Services) {
        while self.is_going_back() {
            self.catch_up(services, 0.0);
        }
        let frame = self.game().frame();
        if self.game().pieces() == 0 || self.kept.is_some_and(|kept| kept.frame == frame) {
            return;
        }
        if self.is_puzzle() && self.has_won() && !self.is_borrowed {
            services.count_solved(&self.key_of_records, self.game());
        }
        let mut launch = launch.clone();
        if self.stage_name.is_some() {
            launch.pick_stage(self.stage_name.as_deref());
        }
        let replay = services.save_replay(|library, path| {
            library.record(&self.session, &launch, path).played_by(self.player()).to_bytes()
        });
        let played = Played::new(self.results.id.clone(), jiff::Timestamp::now().as_millisecond(), replay);
        let set_a_record = self.counts() && services.count_game(&self.key_of_records, self.game(), played);
        self.kept = Some(Kept { frame, set_a_record });
    }

    pub(super) fn has_set_a_record(&self) -> bool {
        self.kept.is_some_and(|kept| kept.set_a_record)
    }

    /// Whose game it is recorded as.
    pub fn player(&self) -> Player {
        self.session.player.map_or(Player::Person, |other| other.max(Player::Person))
    }

    /// Whether it may set a record.
    pub(super) fn counts(&self) -> bool {
        let needs_a_win =
            self.session.rulebook().mods.iter().any(|one| one.program.manifest().only_wins_rank);
        !self.assisted && (!needs_a_win || self.game().outcome() == Some(Outcome::Won))
    }
}
