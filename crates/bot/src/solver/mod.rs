//! Finding inputs that win a game, or proving that there are none.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use minoforge_bot::solver::{Finding, Objective, Puzzle, Watch};
//! use minoforge_engine::Setup;
//! use minoforge_session::Rulebook;
//!
//! let rulebook = Rulebook::from_toml("grid.board = '##....####'\nqueue.pieces = 'I'\ngoal.perfect_clear = true")?;
//! let puzzle = Puzzle::new(rulebook.into(), Setup::default(), Objective::Win);
//! let Finding::Solved(solution) = puzzle.solve(&Watch::new(&AtomicBool::new(false), None))? else { panic!() };
//! assert_eq!(solution.script().to_string(), "left place");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod census;
mod deepening;
mod inquiry;
mod likeness;
mod need;
mod objective;
mod pattern;
mod solution;
mod tiling;
mod time;
mod watch;
mod ways;

use std::sync::Arc;

pub use census::Census;
use minoforge_engine::{Game, Setup, StartError};
use minoforge_reach::Generator;
use minoforge_rules::Fault;
use minoforge_session::{Journal, Rulebook, Session};
pub use objective::Objective;
pub use pattern::Pattern;
pub use solution::{Solution, Step};
pub use watch::{Progress, Watch};

use self::inquiry::Inquiry;
use self::watch::Share;

/// A game at one moment, and what is to be done in it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Each thread plays it for itself, since games from one snapshot share their mods' VMs.
    journal: Journal,
    moment: u64,
    /// The rules and mods at that moment.
    rulebook: Arc<Rulebook>,
    objective: Objective,
}

/// What a search has found out.
#[derive(Clone, Debug)]
pub enum Finding {
    /// It has been won in the real game.
    Solved(Solution),
    /// No inputs win it.
    Unsolvable,
    /// Neither has been shown.
    Unknown(Doubt),
}

/// Why a search has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Doubt {
    /// It was told to stop.
    Stopped,
    /// Its time was up.
    OutOfTime,
    /// No moves that take no time win, but waiting, dropping or holding a button down might.
    TimeMatters,
    /// The game is too long, or a piece has too many ways to go, for all to be kept in memory.
    TooManyWays,
}

impl Puzzle {
    /// A game from its start.
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup, objective: Objective) -> Self {
        Self { journal: Journal::new(rulebook.clone(), setup), moment: 0, rulebook, objective }
    }

    /// A game from where it stands.
    pub fn at(session: &Session, objective: Objective) -> Self {
        let (journal, rulebook) = (session.journal().clone(), session.rulebook().clone());
        Self { journal, moment: session.moment(), rulebook, objective }
    }

    /// Searches on the threads of the current rayon pool.
    ///
    /// # Errors
    ///
    /// If the setup does not suit the rules, or a mod or a formula fails in a game that can be played.
    pub fn solve(&self, watch: &Watch<'_>) -> Result<Finding, Fault> {
        let game = self.start()?;
        let generator = Generator::of(game.rules().clone());
        Inquiry::new(self, game, &generator, watch, Share::whole())?.find()
    }

    /// Whether other seeds begin these rules with another board or other pieces, so that a verdict holds for one deal only.
    pub fn begins_by_chance(rulebook: &Rulebook) -> bool {
        let start = |seed| {
            let game = rulebook.start(&Setup { seed, ..Setup::default() }).ok()?;
            let others: Vec<_> = game.coming().chain(game.held()).cloned().collect();
            Some((game.board().picture(), game.piece(), game.letters().clone(), others))
        };
        let first = start(0);
        (1..4).any(|seed| start(seed) != first)
    }

    fn start(&self) -> Result<Game, Fault> {
        if self.moment == 0 {
            return self.rulebook.start(self.journal.setup()).map_err(StartError::into_fault);
        }
        let mut session = Session::with_budget(self.journal.clone(), 0).map_err(StartError::into_fault)?;
        session.seek(self.moment).map_err(|error| *error.0)?;
        Ok(crate::master::copy_of(session.game()))
    }
}
