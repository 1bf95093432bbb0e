//! All that was done in one player's game, from which the game can be played again.

use std::ops::RangeBounds;
use std::sync::Arc;

use minoforge_engine::{Action, Done, Game, Handling, Input, Packet, Setup};

use crate::Rulebook;

/// One thing done to a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Entry {
    /// A frame.
    Frame(Input),
    /// A move that takes no time.
    Act(Action),
    /// The piece is dropped from above the field and locked, in no time.
    Drop(Aim),
    /// An opponent's packet arrived.
    Garbage(Packet),
    /// The player's handling changed.
    Handling(Handling),
    /// The rules or mods were edited.
    Rules(Arc<Rulebook>),
}

/// How a piece is dropped from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aim {
    /// Its state.
    pub state: u8,
    /// Its leftmost column.
    pub x: u8,
}

impl Entry {
    /// What a script does before this entry: between pieces, a drop first brings in the next.
    #[inline]
    pub fn lead_in(&self, game: &Game) -> Option<Self> {
        (matches!(self, Self::Drop(_)) && game.waiting().is_some()).then_some(Self::Act(Action::Place))
    }

    /// Whether a game's events after this entry are its own. A change of handling leaves those of the entry before it.
    #[inline]
    pub fn has_events(&self) -> bool {
        !matches!(self, Self::Handling(_))
    }

    /// Makes this entry in a game that has no journal. An edit of the rules needs a [`crate::Session`], and does nothing.
    ///
    /// # Errors
    ///
    /// The failure of a mod or a formula, or a drop that the piece cannot make.
    #[inline]
    pub fn play(&self, game: &mut Game) -> Done {
        match *self {
            Self::Frame(input) => game.step(input),
            Self::Act(action) => game.act(action),
            Self::Drop(Aim { state, x }) => game.drop_from_above(state, x.into()),
            Self::Garbage(packet) => game.receive(packet),
            Self::Handling(handling) => game.set_handling(handling),
            Self::Rules(_) => Ok(()),
        }
    }
}

/// How one player's game began, and its entries in order. A *moment* is a count of entries: 0 is the start.
///
/// Whatever reaches a game from outside is an entry, so each player's journal plays by itself.
#[derive(Clone, Debug)]
pub struct Journal {
    rulebook: Arc<Rulebook>,
    setup: Setup,
    /// Each run of equal entries, and the moment after its last.
    runs: Vec<(Entry, u64)>,
}

impl Journal {
    /// A journal with no entries.
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup) -> Self {
        Self { rulebook, setup, runs: Vec::new() }
    }

    /// The rules and mods at the start.
    pub fn rulebook(&self) -> &Arc<Rulebook> {
        &self.rulebook
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The moment after its last entry.
    #[inline]
    pub fn end(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.1)
    }

    /// Adds an entry at the end, without playing it. A button that is newly down counts as pressed.
    pub fn push(&mut self, mut entry: Entry) {
        if let Entry::Frame(input) = &mut entry {
            let held =
                |run: &(Entry, u64)| if let Entry::Frame(last) = run.0 { Some(last.held) } else { None };
            *input = input.after(self.runs.iter().rev().find_map(held).unwrap_or_default());
        }
        self.record(&entry);
    }

    #[inline]
    pub(crate) fn record(&mut self, entry: &Entry) {
        match (self.runs.last_mut(), entry) {
            (Some((Entry::Frame(last), end)), Entry::Frame(input)) if last == input => *end += 1,
            (Some((Entry::Act(last), end)), Entry::Act(action)) if last == action => *end += 1,
            _ => self.runs.push((entry.clone(), self.end() + 1)),
        }
    }

    /// The entry that leads on from this moment.
    pub fn entry(&self, moment: u64) -> Option<&Entry> {
        self.runs.get(self.run_at(moment)).map(|run| &run.0)
    }

    /// The entries that lead on from each of these moments.
    pub fn entries(&self, moments: impl RangeBounds<u64>) -> impl Iterator<Item = &Entry> {
        use std::ops::Bound::{Excluded, Included, Unbounded};
        let bound = |bound, included: u64, excluded: u64, open| match bound {
            Included(&moment) => included.saturating_add(moment),
            Excluded(&moment) => excluded.saturating_add(moment),
            Unbounded => open,
        };
        let (mut from, to) =
            (bound(moments.start_bound(), 0, 1, 0), bound(moments.end_bound(), 1, 0, u64::MAX));
        let runs = self.runs[self.run_at(from)..].iter().map_while(move |(entry, end)| {
            let times = to.min(*end).checked_sub(std::mem::replace(&mut from, *end))?;
            Some(std::iter::repeat_n(entry, times as usize))
        });
        runs.flatten()
    }

    /// Forgets the entries after this moment.
    pub(crate) fn truncate(&mut self, moment: u64) {
        let kept = moment.checked_sub(1).map_or(0, |last| self.run_at(last) + 1);
        self.runs.truncate(kept);
        if let Some((_, end)) = self.runs.last_mut() {
            *end = moment.min(*end);
        }
    }

    fn run_at(&self, moment: u64) -> usize {
        self.runs.partition_point(|run| run.1 <= moment)
    }
}
