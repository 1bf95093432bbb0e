//! A recorded game or match, with its timing.

use std::sync::Arc;

use minoforge_library::Recorded;
use minoforge_session::{Journal, MatchReplay, ReplayError, Round};

use super::Timeline;

/// What pictures are made of.
pub struct Footage {
    pub(crate) timeline: Timeline,
    pub(super) source: Filmed,
}

pub(super) enum Filmed {
    Game(Box<Journal>),
    /// With the place at which each round starts.
    Match(Arc<MatchReplay>, Vec<u64>),
}

impl Footage {
    /// Plays a replay through.
    ///
    /// # Errors
    ///
    /// If it does not play as recorded: why, and in which round of a match, counting from 1.
    pub fn checked(recorded: Recorded) -> Result<Self, (ReplayError, Option<usize>)> {
        let replay = match recorded {
            Recorded::Game(file) => {
                let session = file.replay.verify().map_err(|error| (error, None))?;
                return Ok(Self::of_game(session.journal().clone(), session.moment()));
            }
            Recorded::Match(file) => Arc::new(file.replay),
        };
        // One round at a time, since each has its snapshots.
        let (mut timeline, mut starts) = (Timeline::default(), Vec::new());
        for (number, round) in (1..).zip(replay.rounds()) {
            starts.push(timeline.add_round(&round.verify().map_err(|error| (error, Some(number)))?));
        }
        Ok(Self { timeline, source: Filmed::Match(replay, starts) })
    }

    /// Up to the moment `end`.
    pub(crate) fn of_game(journal: Journal, end: u64) -> Self {
        Self { timeline: Timeline::of_game(&journal, end), source: Filmed::Game(journal.into()) }
    }

    /// `rounds` are the match's first rounds, at least one, which have been found to play as recorded.
    pub(crate) fn of_match(replay: Arc<MatchReplay>, rounds: &[Round]) -> Self {
        let mut timeline = Timeline::default();
        let starts = rounds.iter().map(|round| timeline.add_round(round)).collect();
        Self { timeline, source: Filmed::Match(replay, starts) }
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f64 {
        self.timeline.time_of(self.timeline.end())
    }
}
