//! Reaching a moment of a game a slice at a time, so that a slow mod never freezes the window.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use minoforge_library::{Entry, Session};
use minoforge_rules::Fault;

/// The time that one drawn frame may spend on the game.
pub struct Slice(Instant);

impl Slice {
    const LENGTH: Duration = Duration::from_millis(25);

    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn used(&self) -> Duration {
        self.0.elapsed()
    }

    pub fn is_spent(&self) -> bool {
        self.used() >= Self::LENGTH
    }
}

/// A session on its way to a moment of a journal.
pub struct Seek {
    pub session: Session,
    /// The journal's length at that moment.
    pub to: u64,
}

impl Seek {
    /// Sets out for an earlier moment of `later`, from the nearest one that takes no playing to reach.
    pub fn back(later: &Session, to: u64) -> Result<Self, Fault> {
        Ok(Self { session: later.at(0).map_err(|error| error.into_fault())?, to })
    }

    pub fn has_arrived(&self) -> bool {
        self.session.length() >= self.to
    }

    pub fn percent(&self) -> u64 {
        100 * self.session.length() / self.to.max(1)
    }

    /// Plays on along `journal` until it arrives, the slice is spent, or `watch` ends the journey.
    pub fn advance<'a>(
        &mut self,
        journal: impl Iterator<Item = &'a Entry>,
        mut watch: impl FnMut(&Entry, &Session) -> ControlFlow<()>,
    ) -> Result<(), Fault> {
        let (slice, from) = (Slice::start(), self.session.length());
        for entry in journal.skip(from as usize).take(self.to.saturating_sub(from) as usize) {
            self.session.apply(entry.clone()).map_err(|error| *error.0)?;
            if watch(entry, &self.session).is_break() {
                self.to = self.session.length();
            }
            if self.has_arrived() || slice.is_spent() {
                break;
            }
        }
        Ok(())
    }
}
