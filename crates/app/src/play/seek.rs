//! Reaching a moment of a game a slice at a time, so that a slow mod never freezes the window.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use minoforge_rules::Fault;
use minoforge_session::Session;

use crate::machine;

/// The time that one drawn frame may spend on the game.
pub struct Slice(Instant);

impl Slice {
    const LENGTH: Duration = Duration::from_millis(25);

    pub fn start() -> Self {
        Self(machine::current().now())
    }

    pub fn used(&self) -> Duration {
        machine::current().now() - self.0
    }

    pub fn is_spent(&self) -> bool {
        self.used() >= Self::LENGTH
    }
}

/// Takes the session toward a moment until it arrives, the slice is spent, or `watch` stops it after an entry.
/// Returns whether it stopped short for lack of time.
pub fn seek_a_slice(
    session: &mut Session,
    to: u64,
    mut watch: impl FnMut(&Session) -> ControlFlow<()>,
) -> Result<bool, Fault> {
    let slice = Slice::start();
    while session.moment() < to
        && session.advance().map_err(|error| *error.0)?
        && watch(session).is_continue()
    {
        if slice.is_spent() {
            return Ok(session.moment() < to);
        }
    }
    Ok(false)
}

/// How much of the way to a moment the session has come.
pub fn percent_sought(session: &Session, to: u64) -> u64 {
    100 * session.moment() / to.max(1)
}
