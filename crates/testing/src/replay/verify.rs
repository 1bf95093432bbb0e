//! Playing a replay, under its own rules or under today's.

use std::fmt;
use std::sync::Arc;

use minoforge_engine::Position;
use minoforge_library::{Rulebook, Session};
use minoforge_rules::Faults;

use super::Replay;
use crate::{Mismatch, Snapshot, side_by_side};

/// Why a replay does not play as recorded.
#[derive(Clone, Debug)]
pub enum ReplayError {
    /// It could not be played.
    Unplayable(String),
    /// The game is not the one that was recorded, from the lock on this frame.
    Drifted(i64),
    /// The games part here.
    Differs {
        /// The recorded game, and the other.
        states: Box<[Snapshot; 2]>,
        /// The widths of their grids.
        widths: [i32; 2],
    },
}

fn unplayable(error: impl fmt::Display) -> ReplayError {
    ReplayError::Unplayable(error.to_string())
}

impl From<Faults> for ReplayError {
    fn from(faults: Faults) -> Self {
        unplayable(faults)
    }
}

impl ReplayError {
    /// The first frame that differs.
    pub fn frame(&self) -> Option<i64> {
        match self {
            Self::Unplayable(_) => None,
            Self::Drifted(frame) => Some(*frame),
            Self::Differs { states, .. } => Some(states[0].frame),
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unplayable(why) => f.write_str(why),
            Self::Drifted(frame) => write!(
                f,
                "the replay does not play as recorded: it first differs by the lock on frame {frame}"
            ),
            Self::Differs { states, widths } => {
                writeln!(
                    f,
                    "the games first differ on frame {}, after {} pieces",
                    states[0].frame, states[0].pieces
                )?;
                for mismatch in Mismatch::between(&states[0], &states[1])
                    .iter()
                    .filter(|mismatch| mismatch.key != ["board"])
                {
                    writeln!(f, "{mismatch}")?;
                }
                f.write_str(
                    side_by_side(
                        ["recorded", "now"],
                        [&states[0].field(widths[0]), &states[1].field(widths[1])],
                    )
                    .trim_end(),
                )
            }
        }
    }
}

impl std::error::Error for ReplayError {}

impl Replay {
    /// Plays it under its own rules, and checks each lock and the end against the record. It reads no file.
    pub fn verify(&self) -> Result<Session, ReplayError> {
        let (rulebook, script) = (self.rulebook()?, self.script().map_err(unplayable)?);
        let mut session = Session::new(rulebook.clone(), self.setup.clone()).map_err(unplayable)?;
        for entry in self.entries(&script, rulebook) {
            session.apply(entry?).map_err(unplayable)?;
            let seen = session.checksums();
            if seen.len().checked_sub(1).is_some_and(|last| self.fingerprints.get(last) != seen.last()) {
                return Err(ReplayError::Drifted(session.game().frame()));
            }
        }
        let (end, width) = (Snapshot::of(session.game()), session.game().board().width());
        if end != self.end {
            return Err(ReplayError::Differs {
                states: Box::new([self.end.clone(), end]),
                widths: [width; 2],
            });
        }
        if session.checksums().len() < self.fingerprints.len() {
            return Err(ReplayError::Drifted(session.game().frame()));
        }
        Ok(session)
    }

    /// Plays it under `today` beside the recording, to the first frame on which they differ.
    pub fn play_under(&self, today: &Rulebook) -> Result<Session, ReplayError> {
        let recording = self.verify()?;
        let (today, script) = (self.with_lost_mods(today)?, self.script().map_err(unplayable)?);
        let start =
            |rulebook: &Arc<Rulebook>| Session::new(rulebook.clone(), self.setup.clone()).map_err(unplayable);
        let (mut then, mut now) = (start(recording.first_rulebook())?, start(&today)?);
        let mut entries = recording.entries().zip(self.entries(&script, today));
        loop {
            let games = [then.game(), now.game()];
            if !looks_same(games[0], games[1]) {
                let states = Box::new(games.map(|game| Snapshot::of(game)));
                return Err(ReplayError::Differs { states, widths: games.map(|game| game.board().width()) });
            }
            let Some((recorded, edited)) = entries.next() else { return Ok(now) };
            then.apply(recorded.clone()).and(now.apply(edited?)).map_err(unplayable)?;
        }
    }
}

/// Whether the snapshots would be equal. On a frame with no events, the board is as it was.
fn looks_same(a: &Position, b: &Position) -> bool {
    let brief = |game: &Position| {
        let place = game.piece().map(|at| (at.state, at.x, at.y));
        (place, game.score(), game.lines(), game.level(), game.outcome(), game.hold())
    };
    let is_quiet = a.frame() > 0 && a.events().is_empty() && b.events().is_empty();
    let shows_same = || (a.hud(), a.grade()) == (b.hud(), b.grade()) && a.marks().keys().eq(b.marks().keys());
    (is_quiet && brief(a) == brief(b) && a.previews().eq(b.previews()) && shows_same())
        || (a.board().width() == b.board().width() && Snapshot::of(a) == Snapshot::of(b))
}
