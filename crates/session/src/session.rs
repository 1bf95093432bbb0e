//! A game with its journal, which can go to any moment of it.

use std::sync::Arc;

use minoforge_engine::{Done, Event, Game, Move, PlayError, PluginError, Setup, StartError};

use crate::keyframes::Keyframes;
use crate::landmarks::Landmarks;
use crate::playhead::Playhead;
use crate::{Entrances, Entry, Journal, Player, Rulebook};

/// A game that remembers how it came about, and can go back and forth, mods and all.
///
/// When an entry fails, the session is left just before it, and can play on.
///
/// ```
/// use minoforge_engine::{Action, Setup};
/// use minoforge_session::{Entry, Rulebook, Session};
///
/// let mut session = Session::new(Rulebook::from_toml("")?.into(), Setup::default())?;
/// for action in [Action::Place, Action::Left, Action::Place, Action::Cw] {
///     session.apply(Entry::Act(action))?;
/// }
/// session.seek(session.before_last_piece())?;
/// assert_eq!((session.moment(), session.game().pieces()), (1, 1));
/// session.seek(session.journal().end())?;
/// assert_eq!(session.game().pieces(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    /// Who has had a hand in it, if anyone has said. Its replay records that, and going back does not undo it.
    pub player: Option<Player>,
    journal: Journal,
    playhead: Playhead,
    keyframes: Keyframes,
    landmarks: Landmarks,
    before_failure: Vec<Event>,
}

impl Session {
    /// The most memory that a session's snapshots take besides the latest, unless it is given another figure.
    pub const SNAPSHOT_BYTES: usize = 32 << 20;

    /// Starts a game.
    ///
    /// # Errors
    ///
    /// If the setup does not suit the rules, or a mod fails as it starts.
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup) -> Result<Self, StartError> {
        Self::open(Journal::new(rulebook, setup))
    }

    /// Stands at the start of a journal, with its entries ahead.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn open(journal: Journal) -> Result<Self, StartError> {
        Self::with_budget(journal, Self::SNAPSHOT_BYTES)
    }

    /// The same, with this much memory for snapshots. With none, play is a little faster, and going back plays the
    /// journal from its start.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn with_budget(journal: Journal, snapshot_bytes: usize) -> Result<Self, StartError> {
        let playhead = Playhead::start(&journal)?;
        let (keyframes, landmarks) = (Keyframes::within(snapshot_bytes), Landmarks::new(&playhead.game));
        Ok(Self { player: None, journal, playhead, keyframes, landmarks, before_failure: Vec::new() })
    }

    /// The game at this moment.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.playhead.game
    }

    /// The rules and mods at this moment.
    pub fn rulebook(&self) -> &Arc<Rulebook> {
        &self.playhead.rulebook
    }

    /// The entries that led here, and any that lie ahead.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// How many entries led here.
    #[inline]
    pub fn moment(&self) -> u64 {
        self.playhead.moment
    }

    /// Where each piece came into play.
    pub fn entrances(&self) -> &Entrances {
        &self.landmarks.entrances
    }

    /// Where undo goes: the moment at which the last piece to lock had just entered.
    pub fn before_last_piece(&self) -> u64 {
        let game = self.game();
        // A piece that loses by locking on the stack is not counted, and one whose chain goes on is not yet.
        let is_counted = game.outcome().is_none() && !game.is_scoring();
        self.entrances().nearest(game.pieces() - i64::from(is_counted)).min(self.moment())
    }

    /// About how much memory its snapshots take.
    pub fn snapshot_bytes(&self) -> usize {
        self.keyframes.bytes()
    }

    /// What happened in the last entry that failed, up to the failure: what a mod printed, for example.
    pub fn events_before_failure(&self) -> &[Event] {
        &self.before_failure
    }

    /// Does one thing at this moment, in place of any entries that lay ahead. A button that is newly down counts as
    /// pressed.
    ///
    /// # Errors
    ///
    /// The failure of a mod or a formula.
    #[inline]
    pub fn apply(&mut self, mut entry: Entry) -> Done {
        if let Entry::Frame(input) = &mut entry {
            *input = input.after(self.playhead.held);
        }
        self.apply_or_spoil(&entry).map_err(|error| self.recover(error))
    }

    /// Plays a whole move, as the actions that [`Game::play`] would make.
    ///
    /// # Errors
    ///
    /// If the move is illegal, or a mod or a formula fails in it. The session is then as it was.
    pub fn play(&mut self, wanted: Move) -> Result<(), PlayError> {
        for action in self.playhead.snapshot().game.game().play_by_actions(wanted)? {
            self.apply(Entry::Act(action))?;
        }
        Ok(())
    }

    /// Plays the next entry of the journal. Returns whether there was one.
    ///
    /// # Errors
    ///
    /// The failure of a mod or a formula.
    pub fn advance(&mut self) -> Result<bool, PluginError> {
        let Some(entry) = self.journal.entry(self.moment()).cloned() else { return Ok(false) };
        self.play_entry(&entry, |_| {}).map(|()| true).map_err(|error| self.recover(error))
    }

    /// Goes to a moment, or to the journal's end if that is sooner. The entries ahead are kept.
    ///
    /// # Errors
    ///
    /// The failure of an entry on the way.
    pub fn seek(&mut self, moment: u64) -> Done {
        self.jump_toward(moment)?;
        while self.moment() < moment && self.advance()? {}
        Ok(())
    }

    /// The quick part of [`Self::seek`]: goes as near to the moment as takes no playing, and not past it. A caller
    /// that must stay responsive goes the rest of the way by [`Self::advance`].
    ///
    /// # Errors
    ///
    /// If the game has to start again, and a mod runs out of time as it does.
    pub fn jump_toward(&mut self, moment: u64) -> Done {
        if (self.keyframes.nearest(moment)..=moment).contains(&self.moment()) {
            Ok(())
        } else {
            self.jump(moment)
        }
    }

    /// Forgets the entries that lie ahead.
    pub fn forget_ahead(&mut self) {
        self.forget_after(self.moment());
    }

    pub(crate) fn forget_snapshots(&mut self) {
        self.keyframes = Keyframes::within(Self::SNAPSHOT_BYTES);
    }

    #[inline]
    fn forget_after(&mut self, moment: u64) {
        if moment < self.journal.end() {
            self.journal.truncate(moment);
            self.landmarks.forget_after(moment);
            self.keyframes.forget_ahead();
        }
    }

    /// The moment and the checksum of each lock that led here.
    pub(crate) fn locks(&self) -> &[(u64, u32)] {
        self.landmarks.locks_to(self.moment())
    }

    /// For those who stop at a failure, and so need not wait to go back.
    #[inline]
    pub(crate) fn apply_or_spoil(&mut self, entry: &Entry) -> Done {
        self.play_entry(entry, |session| {
            session.forget_after(session.moment() - 1);
            session.journal.record(entry);
        })
    }

    /// Calls `played` if the entry succeeds, before any note is taken of it.
    #[inline]
    fn play_entry(&mut self, entry: &Entry, played: impl FnOnce(&mut Self)) -> Done {
        let stopwatch = self.keyframes.stopwatch();
        self.playhead.play(entry, self.journal.setup().seed)?;
        played(self);
        self.landmarks.pass(&self.playhead);
        if let Some(stopwatch) = stopwatch {
            self.keyframes.pass(&self.playhead, stopwatch.elapsed());
        }
        Ok(())
    }

    fn jump(&mut self, moment: u64) -> Done {
        self.playhead = match self.keyframes.restore(moment) {
            Some(playhead) => playhead,
            None => Playhead::start(&self.journal).map_err(StartError::into_fault)?,
        };
        Ok(())
    }

    /// Goes back to just before the entry that failed. Only running out of time can fail on the way, at an earlier
    /// moment; that is then the failure to report.
    #[cold]
    fn recover(&mut self, failure: PluginError) -> PluginError {
        let (moment, events) = (self.moment(), self.game().events().to_vec());
        let outcome = self.jump(moment).and_then(|()| self.seek(moment));
        self.before_failure = events;
        outcome.err().unwrap_or(failure)
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session")
            .field("moment", &self.moment())
            .field("game", self.game())
            .finish_non_exhaustive()
    }
}
