//! What playing a journal has shown about it: where pieces entered, and how the game stood at each lock.

use minoforge_engine::{Event, Position};

use crate::playhead::Playhead;

pub(crate) struct Landmarks {
    /// The furthest moment that has been played.
    played: u64,
    pub entrances: Entrances,
    /// The moment after each lock, and a checksum of the game then.
    locks: Vec<(u64, u32)>,
}

/// The moment at which each piece came into play, as far as the journal has been played. A piece from hold is no
/// new one.
#[derive(Clone, Debug)]
pub struct Entrances(Vec<(i64, u64)>);

impl Landmarks {
    pub fn new(start: &Position) -> Self {
        Self { played: 0, entrances: Entrances(vec![(start.pieces(), 0)]), locks: Vec::new() }
    }

    /// Follows the playhead past one entry.
    #[inline]
    pub fn pass(&mut self, &Playhead { moment, ref game, .. }: &Playhead) {
        if moment <= self.played {
            return;
        }
        self.played = moment;
        if game.events().is_empty() {
            return;
        }
        if game.events().iter().any(|event| matches!(event, Event::Locked { .. })) {
            self.locks.push((moment, checksum(game)));
        }
        let (locked, entrances) = (game.pieces(), &mut self.entrances.0);
        let known = entrances[entrances.len() - 1].0;
        // A piece that entered and locked on one frame was never seen in play.
        if known < locked - 1 {
            entrances.push((locked - 1, moment - 1));
        }
        if known < locked && game.piece().is_some() {
            entrances.push((locked, moment));
        }
    }

    pub fn forget_after(&mut self, moment: u64) {
        self.played = self.played.min(moment);
        self.locks.truncate(self.locks_to(moment).len());
        let entrances = &mut self.entrances.0;
        entrances.truncate(entrances.partition_point(|entrance| entrance.1 <= moment));
    }

    pub fn locks_to(&self, moment: u64) -> &[(u64, u32)] {
        let is_all = self.locks.last().is_none_or(|last| last.0 <= moment);
        &self.locks
            [..if is_all { self.locks.len() } else { self.locks.partition_point(|lock| lock.0 <= moment) }]
    }
}

impl Entrances {
    /// The moment at which a piece entered after `locked` others, if one has.
    pub fn after(&self, locked: i64) -> Option<u64> {
        Some(self.last_with(|entrance| entrance.0 <= locked))
            .filter(|entrance| entrance.0 == locked)
            .map(|entrance| entrance.1)
    }

    /// The same, or else the nearest earlier moment, or else the first.
    pub fn nearest(&self, locked: i64) -> u64 {
        self.last_with(|entrance| entrance.0 <= locked).1
    }

    /// The last entrance before this moment, or else the first.
    pub fn before(&self, moment: u64) -> u64 {
        self.last_with(|entrance| entrance.1 < moment).1
    }

    /// The first entrance after this moment, if the journal has been played that far.
    pub fn next(&self, moment: u64) -> Option<u64> {
        self.0.get(self.0.partition_point(|entrance| entrance.1 <= moment)).map(|entrance| entrance.1)
    }

    fn last_with(&self, holds: impl Fn(&(i64, u64)) -> bool) -> (i64, u64) {
        self.0[self.0.partition_point(holds).saturating_sub(1)]
    }
}

/// A CRC-32 of the frame, score, lines, level and filled cells. Replays store it.
fn checksum(game: &Position) -> u32 {
    let mut crc = crc32fast::Hasher::new();
    for number in [game.frame(), game.score(), game.lines(), game.level().into()] {
        crc.update(&number.to_le_bytes());
    }
    for row in game.board().stack() {
        crc.update(&row.to_le_bytes());
    }
    crc.finalize()
}
