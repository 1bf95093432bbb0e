//! Snapshots along a journal, so that no moment is far from one.
//!
//! They are spaced by how long the play between them took. The clock decides only where they stand, and so how
//! long a seek takes: never what it finds.

use std::time::{Duration, Instant};

use minoforge_engine::Snapshot;

use crate::playhead::Playhead;

/// The play between one and the next, until memory runs short.
const SPACING: Duration = Duration::from_millis(2);
/// Play takes at least this many times as long as the snapshots of it.
const PLAY_PER_SNAPSHOT: u32 = 10;
/// Thinning spares this many on each side of the newest, since undo goes there first.
const SPARED: usize = 16;

struct Keyframe {
    at: Playhead<Snapshot>,
    /// The play since the one before.
    lead: Duration,
}

pub(crate) struct Keyframes {
    /// By moment.
    list: Vec<Keyframe>,
    /// The first that the playhead has yet to pass.
    ahead: usize,
    /// The play since the last that it has.
    lead: Duration,
    spacing: Duration,
    budget: usize,
}

impl Keyframes {
    pub fn within(budget: usize) -> Self {
        Self { list: Vec::new(), ahead: 0, lead: Duration::ZERO, spacing: SPACING, budget }
    }

    pub fn bytes(&self) -> usize {
        Snapshot::bytes_of(self.list.iter().map(|keyframe| &keyframe.at.game))
    }

    /// Starts timing an entry, unless none are kept.
    #[inline]
    pub fn stopwatch(&self) -> Option<Instant> {
        (self.budget > 0).then(Instant::now)
    }

    /// Follows the playhead past one entry.
    #[inline]
    pub fn pass(&mut self, playhead: &Playhead, took: Duration) {
        self.lead += took;
        if self.list.get(self.ahead).is_some_and(|next| next.at.moment == playhead.moment) {
            (self.ahead, self.lead) = (self.ahead + 1, Duration::ZERO);
        } else if self.lead >= self.spacing {
            self.add(playhead);
        }
    }

    fn add(&mut self, playhead: &Playhead) {
        let (start, at, lead) = (Instant::now(), playhead.snapshot(), std::mem::take(&mut self.lead));
        // The thread may have been put aside meanwhile, so one slow snapshot at most doubles the spacing.
        self.spacing = (start.elapsed() * PLAY_PER_SNAPSHOT).clamp(SPACING, self.spacing * 2);
        if let Some(next) = self.list.get_mut(self.ahead) {
            next.lead = next.lead.saturating_sub(lead);
        }
        // A large mod's first snapshot must leave room for others.
        let most = self.budget.saturating_add(at.game.bytes());
        self.list.insert(self.ahead, Keyframe { at, lead });
        self.ahead += 1;
        while self.bytes() > most && self.list.len() > 1 {
            self.thin();
        }
    }

    /// Drops the one whose loss leaves the shortest stretch without any.
    fn thin(&mut self) {
        let (newest, spared) = (self.ahead - 1, SPARED.min(self.list.len() / 4));
        let stretch = |&index: &usize| {
            self.list[index].lead + self.list.get(index + 1).map_or(Duration::ZERO, |next| next.lead)
        };
        let others = (0..self.list.len()).filter(|index| index.abs_diff(newest) > spared);
        let index = others.min_by_key(stretch).expect("of two or more, at most half are spared");
        let dropped = self.list.remove(index);
        if let Some(next) = self.list.get_mut(index) {
            next.lead += dropped.lead;
        }
        self.ahead -= usize::from(index < newest);
    }

    /// The moment of the last one at or before this; 0 if there is none.
    pub fn nearest(&self, moment: u64) -> u64 {
        self.list[..self.count_to(moment)].last().map_or(0, |keyframe| keyframe.at.moment)
    }

    /// Goes on from the last one at or before this moment; `None` means from the start.
    pub fn restore(&mut self, moment: u64) -> Option<Playhead> {
        (self.ahead, self.lead) = (self.count_to(moment), Duration::ZERO);
        self.list[..self.ahead].last().map(|keyframe| keyframe.at.restore())
    }

    /// Forgets those that the playhead has yet to pass.
    pub fn forget_ahead(&mut self) {
        self.list.truncate(self.ahead);
    }

    fn count_to(&self, moment: u64) -> usize {
        self.list.partition_point(|keyframe| keyframe.at.moment <= moment)
    }
}
