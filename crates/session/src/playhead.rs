//! A game at one moment of its journal.

use std::sync::Arc;

use minoforge_engine::{Buttons, Done, Game, Position, Snapshot, StartError};

use crate::{Entry, Journal, Rulebook};

/// `G` is the game, or a snapshot of it.
pub(crate) struct Playhead<G = Game> {
    pub moment: u64,
    pub game: G,
    pub rulebook: Arc<Rulebook>,
    /// The buttons of the last frame, before any mod had its say.
    pub held: Buttons,
    /// The position before a run of edits with no play between them. Each edit starts from it, so that
    /// narrowing the grid and widening it again loses nothing.
    before_edits: Option<Arc<Position>>,
}

impl<G> Playhead<G> {
    fn with<H>(&self, game: H) -> Playhead<H> {
        Playhead {
            moment: self.moment,
            game,
            held: self.held,
            rulebook: self.rulebook.clone(),
            before_edits: self.before_edits.clone(),
        }
    }
}

impl Playhead {
    pub fn start(journal: &Journal) -> Result<Self, StartError> {
        let rulebook = journal.rulebook().clone();
        Ok(Self {
            moment: 0,
            game: rulebook.start(journal.setup())?,
            rulebook,
            held: Buttons::empty(),
            before_edits: None,
        })
    }

    /// After an error the game may be half-way through the entry.
    #[inline]
    pub fn play(&mut self, entry: &Entry, seed: u64) -> Done {
        entry.play(&mut self.game)?;
        match entry {
            Entry::Frame(input) => self.held = input.held,
            Entry::Rules(rulebook) => self.change_rules(rulebook, seed)?,
            _ => {}
        }
        if self.before_edits.is_some() && !matches!(entry, Entry::Rules(_)) {
            self.before_edits = None;
        }
        self.moment += 1;
        Ok(())
    }

    fn change_rules(&mut self, rulebook: &Arc<Rulebook>, seed: u64) -> Done {
        let plugins = rulebook.plugins_after(&self.rulebook, seed)?;
        // What a joining mod does to the position must outlast the next edit.
        match &self.before_edits {
            _ if rulebook.mods != self.rulebook.mods => self.before_edits = None,
            Some(before) => self.game.set_position(Position::clone(before)),
            None => self.before_edits = Some(Position::clone(&self.game).into()),
        }
        self.game.change_rules(rulebook.rules.clone(), plugins)?;
        self.rulebook = rulebook.clone();
        Ok(())
    }

    pub fn snapshot(&self) -> Playhead<Snapshot> {
        self.with(self.game.snapshot().expect("a rulebook's plugins are Lua mods, which all have snapshots"))
    }
}

impl Playhead<Snapshot> {
    pub fn restore(&self) -> Playhead {
        self.with(self.game.game())
    }
}
