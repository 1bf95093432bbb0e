//! The moment at which each piece of a game came into play.

use minoforge_library::Session;

/// For each count of pieces locked, the journal's length as the next piece entered. A piece from hold is no new one.
#[derive(Clone)]
pub struct Entrances(Vec<(i64, u64)>);

impl Entrances {
    pub fn new(start: &Session) -> Self {
        Self(vec![(start.game().pieces(), start.length())])
    }

    /// Follows the latest entry. Passing the same way again changes nothing.
    pub fn watch(&mut self, session: &Session) {
        let (locked, known) = (session.game().pieces(), self.0[self.0.len() - 1].0);
        // A piece that entered and locked on one frame was never seen in play.
        if known < locked - 1 {
            self.0.push((locked - 1, session.length() - 1));
        }
        if known < locked && session.game().piece().is_some() {
            self.0.push((locked, session.length()));
        }
    }

    /// The moment at which a piece entered after `locked` others, if one has.
    pub fn after(&self, locked: i64) -> Option<u64> {
        self.0.iter().rfind(|entrance| entrance.0 == locked).map(|entrance| entrance.1)
    }

    /// The same, or else the nearest earlier moment, or else the first.
    pub fn nearest(&self, locked: i64) -> u64 {
        self.0.iter().rfind(|entrance| entrance.0 <= locked).unwrap_or(&self.0[0]).1
    }

    /// The last entrance before this moment, or else the first.
    pub fn before(&self, moment: u64) -> u64 {
        self.0.iter().rfind(|entrance| entrance.1 < moment).unwrap_or(&self.0[0]).1
    }

    pub fn forget_after(&mut self, moment: u64) {
        self.0.truncate(self.0.partition_point(|entrance| entrance.1 <= moment).max(1));
    }
}
