//! Playing a replay, under its own rules or under today's.

use std::fmt;

use minoforge_engine::{PluginError, Position, StartError};
use minoforge_rules::{Faults, printable};

use super::Replay;
use super::format::StoredMod;
use crate::{Journal, Mismatch, Mod, Observation, Rulebook, Session, side_by_side};

/// Why a replay does not play as recorded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ReplayError {
    /// It could not be played.
    Unplayable(Faults),
    /// The game is not the one that was recorded, from the lock on this frame.
    Drifted(i64),
    /// The games part here.
    Differs {
        /// The recorded game, and the other.
        states: Box<[Observation; 2]>,
        /// The widths of their grids.
        widths: [i32; 2],
    },
}

impl From<Faults> for ReplayError {
    fn from(faults: Faults) -> Self {
        Self::Unplayable(faults)
    }
}

impl From<StartError> for ReplayError {
    fn from(error: StartError) -> Self {
        Self::Unplayable(error.into_fault().into())
    }
}

impl From<PluginError> for ReplayError {
    fn from(error: PluginError) -> Self {
        StartError::from(error).into()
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
            Self::Unplayable(faults) => faults.fmt(f),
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
    /// Plays it under its own rules, and checks each lock and the end against the record. The session stands at
    /// the end, with snapshots all along the way.
    ///
    /// # Errors
    ///
    /// If it cannot be played, or does not play as recorded.
    pub fn verify(&self) -> Result<Session, ReplayError> {
        self.verify_while(|| true).map(|session| session.expect("it was never stopped"))
    }

    /// The same, asking between entries whether to go on. `None` if it was stopped.
    ///
    /// # Errors
    ///
    /// As for [`Self::verify`].
    pub fn verify_while(&self, mut goes_on: impl FnMut() -> bool) -> Result<Option<Session>, ReplayError> {
        let mut session = Session::open(self.journal(self.rulebook()?)?)?;
        session.player = Some(self.player());
        while session.advance()? {
            if let Some((&(_, checksum), earlier)) = session.locks().split_last()
                && self.fingerprints.get(earlier.len()) != Some(&checksum)
            {
                return Err(ReplayError::Drifted(session.game().frame()));
            }
            if !goes_on() {
                return Ok(None);
            }
        }
        let (mut end, width) = (Observation::of(session.game()), session.game().board().width());
        if let Some(piece) =
            end.piece.as_mut().filter(|_| self.end.piece.iter().all(|piece| piece.letters.is_empty()))
        {
            piece.letters.clear();
        }
        if end != self.end {
            return Err(ReplayError::Differs {
                states: Box::new([self.end.clone(), end]),
                widths: [width; 2],
            });
        }
        if session.locks().len() < self.fingerprints.len() {
            return Err(ReplayError::Drifted(session.game().frame()));
        }
        Ok(Some(session))
    }

    /// Plays it under `today` beside the recording, to the first frame on which they differ.
    ///
    /// # Errors
    ///
    /// If either cannot be played, or they differ.
    pub fn play_under(&self, today: &Rulebook) -> Result<Session, ReplayError> {
        let mut then = self.verify()?;
        then.seek(0)?;
        // It only goes forward, so it needs no snapshots.
        let mut now = Session::with_budget(self.journal_under(today)?, 0)?;
        loop {
            let games = [then.game(), now.game()];
            if !looks_same(games[0], games[1]) {
                let states = Box::new(games.map(|game| Observation::of(game)));
                return Err(ReplayError::Differs { states, widths: games.map(|game| game.board().width()) });
            }
            if !(then.advance()? && now.advance()?) {
                return Ok(now);
            }
        }
    }

    /// Its journal under today's rules and mods. Version 1 did not record where an added mod was, so one that
    /// `today` lacks is taken from the recording.
    ///
    /// # Errors
    ///
    /// As for [`Self::journal`].
    pub fn journal_under(&self, today: &Rulebook) -> Result<Journal, Faults> {
        let mods = [today.mods.clone(), self.lost_mods(today)?].concat();
        self.journal(Rulebook { mods, ..today.clone() }.into())
    }

    /// The mods that [`Self::journal_under`] takes from the recording.
    ///
    /// # Errors
    ///
    /// As for [`Self::rulebook`].
    pub fn lost_mods(&self, today: &Rulebook) -> Result<Vec<Mod>, Faults> {
        let recorded = self.rulebook()?;
        let is_lost = |(stored, recorded): &(&StoredMod, &Mod)| {
            stored.added
                && stored.from.is_none()
                && today.mods.iter().all(|own| own.name() != recorded.name())
        };
        Ok(self.mods.iter().zip(&recorded.mods).filter(is_lost).map(|pair| pair.1.clone()).collect())
    }

    /// A note for each of those mods, since it is not today's version that is tested.
    pub fn own_copies(&self, today: &Rulebook) -> Vec<String> {
        // A replay whose mods cannot be read says so when it is played.
        let lost = self.lost_mods(today).into_iter().flatten();
        lost.map(|one| {
            format!(
                "{}.lua was not found, so the replay's own copy is played; put the mod beside the replay to test it",
                printable(&one.name())
            )
        })
        .collect()
    }
}

/// Whether the observations would be equal. On a frame with a piece in play and no events, the board is as it was.
fn looks_same(a: &Position, b: &Position) -> bool {
    let brief = |game: &Position| {
        let place = game.piece().map(|at| (at.state, at.x, at.y));
        (
            place,
            game.score(),
            game.lines(),
            game.level(),
            game.outcome(),
            game.hold(),
            game.attack(),
            game.sent(),
            game.incoming(),
        )
    };
    let is_still = |game: &Position| game.events().is_empty() && game.waiting().is_none();
    let is_quiet = a.frame() > 0 && is_still(a) && is_still(b);
    let shows_same = || {
        (a.hud(), a.grade(), a.letters(), a.held()) == (b.hud(), b.grade(), b.letters(), b.held())
            && (&a.output().results, &a.output().rank) == (&b.output().results, &b.output().rank)
            && a.changed_settings() == b.changed_settings()
            && a.marks().keys().eq(b.marks().keys())
    };
    (is_quiet
        && brief(a) == brief(b)
        && a.coming().eq(b.coming())
        && a.previews().eq(b.previews())
        && shows_same())
        || (a.board().width() == b.board().width() && Observation::of(a) == Observation::of(b))
}
