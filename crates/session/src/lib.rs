//! Games that remember how they came about: undo and seeking, input scripts, matches and replays. Nothing here reads a file.
//!
//! ```
//! use minoforge_engine::{Action, Setup};
//! use minoforge_session::{Entry, Replay, Rulebook, Session};
//!
//! let rulebook = Rulebook::from_toml("grid.width = 4")?.with_lua("tip.lua", "return { on_score = function() return 7 end }")?;
//! let mut session = Session::new(rulebook.into(), Setup::default())?;
//! session.apply(Entry::Act(Action::Place))?;
//! session.apply(Entry::Act(Action::Place))?;
//! session.seek(1)?;
//! assert_eq!(session.game().score(), 7);
//!
//! let bytes = Replay::of(&session).to_bytes()?;
//! assert_eq!(Replay::from_bytes(&bytes)?.verify()?.game().score(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compare;
mod happening;
mod journal;
mod keyframes;
mod landmarks;
mod observation;
mod player;
mod playhead;
mod reference;
mod replay;
mod rulebook;
mod run;
mod script;
mod session;
mod versus;

pub use compare::{Mismatch, side_by_side};
pub use happening::{Detail, Happening, HappeningKind};
pub use journal::{Aim, Entry, Journal};
pub use landmarks::Entrances;
pub use observation::{Observation, ObservedPiece};
pub use player::Player;
pub use reference::{reference, vocabulary};
pub use replay::{AddedMod, LastRules, MatchReplay, Provenance, Recording, Replay, ReplayError, RoundReplay};
pub use rulebook::{Mod, Rulebook};
pub use run::{Report, Run, Scenario};
pub use script::{Script, Word};
pub use session::Session;
pub use versus::{Bout, Interruption, Match, Round, Seat, Side, SideFault, Verdict};
