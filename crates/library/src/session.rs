//! A game with its journal, from which any earlier moment can be played again.

use std::sync::Arc;

use minoforge_engine::{Action, Done, Event, Game, Handling, Input, Position, Setup, StartError};

use crate::Rulebook;

/// One thing done to a game.
#[derive(Clone, Debug)]
pub enum Entry {
    /// A frame.
    Frame(Input),
    /// A move that takes no time.
    Act(Action),
    /// The player's handling changed.
    Handling(Handling),
    /// The rules or mods were edited.
    Rules(Arc<Rulebook>),
}

/// A game that remembers how it came about. A VM cannot be copied, so going back plays the journal afresh.
pub struct Session {
    first_rulebook: Arc<Rulebook>,
    setup: Setup,
    /// Each entry, and how many times in a row.
    journal: Vec<(Entry, u64)>,
    length: u64,
    checksums: Vec<u32>,
    rulebook: Arc<Rulebook>,
    game: Game,
    /// The position before a run of edits with no play between them. Each edit starts from it, so that
    /// narrowing the grid and widening it again loses nothing.
    before_edits: Option<Position>,
}

impl Session {
    /// Starts a game.
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup) -> Result<Self, StartError> {
        let game = rulebook.start(&setup)?;
        Ok(Self {
            first_rulebook: rulebook.clone(),
            setup,
            journal: Vec::new(),
            length: 0,
            checksums: Vec::new(),
            rulebook,
            game,
            before_edits: None,
        })
    }

    /// The game now.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The rules and mods now.
    pub fn rulebook(&self) -> &Arc<Rulebook> {
        &self.rulebook
    }

    /// The rules and mods at the start.
    pub fn first_rulebook(&self) -> &Arc<Rulebook> {
        &self.first_rulebook
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Everything done so far, in order.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.journal.iter().flat_map(|(entry, times)| std::iter::repeat_n(entry, *times as usize))
    }

    /// How many entries there are.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// A checksum of the game at each lock so far.
    pub fn checksums(&self) -> &[u32] {
        &self.checksums
    }

    /// Does one thing. After an error the game is of no use until [`Self::rewind`] to [`Self::length`].
    #[inline]
    pub fn apply(&mut self, entry: Entry) -> Done {
        match &entry {
            Entry::Frame(input) => self.game.step(*input)?,
            Entry::Act(action) => self.game.act(*action)?,
            Entry::Handling(handling) => self.game.set_handling(*handling)?,
            Entry::Rules(rulebook) => self.change_rules(rulebook)?,
        }
        if self.before_edits.is_some() && !matches!(entry, Entry::Rules(_)) {
            self.before_edits = None;
        }
        if self.game.events().iter().any(|event| matches!(event, Event::Locked { .. })) {
            self.checksums.push(checksum(&self.game));
        }
        self.length += 1;
        match (self.journal.last_mut(), &entry) {
            (Some((Entry::Frame(last), times)), Entry::Frame(input)) if last == input => *times += 1,
            (Some((Entry::Act(last), times)), Entry::Act(action)) if last == action => *times += 1,
            _ => self.journal.push((entry, 1)),
        }
        Ok(())
    }

    /// Does one thing; if a mod fails, goes back to just before it.
    pub fn try_apply(&mut self, entry: Entry) -> Done {
        self.apply(entry).inspect_err(|_| _ = self.rewind(self.length))
    }

    fn change_rules(&mut self, rulebook: &Arc<Rulebook>) -> Done {
        let seats = rulebook.seats(&self.rulebook, self.setup.seed)?;
        // What a joining mod does to the position must outlast the next edit.
        match &self.before_edits {
            _ if rulebook.mods != self.rulebook.mods => self.before_edits = None,
            Some(before) => self.game.restore(before.clone()),
            None => self.before_edits = Some(Position::clone(&self.game)),
        }
        self.game.change_rules(rulebook.rules.clone(), seats)?;
        self.rulebook = rulebook.clone();
        Ok(())
    }

    /// The same game after only its first `length` entries.
    pub fn at(&self, length: u64) -> Result<Self, StartError> {
        let mut earlier = Self::new(self.first_rulebook.clone(), self.setup.clone())?;
        self.entries().take(length as usize).try_for_each(|entry| earlier.apply(entry.clone()))?;
        Ok(earlier)
    }

    /// Forgets all but the first `length` entries.
    pub fn rewind(&mut self, length: u64) -> Result<(), StartError> {
        *self = self.at(length)?;
        Ok(())
    }
}

/// A CRC-32 of the frame, score, lines, level and filled cells.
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
