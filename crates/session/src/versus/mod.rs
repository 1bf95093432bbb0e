//! Two games that attack each other. A match is a pure function of its rules, its seed and its players' inputs.

mod bout;
mod round;

use std::sync::Arc;

use minoforge_engine::{Random, Setup};
use minoforge_rules::{Fault, FaultKind};
use serde::{Deserialize, Serialize};

pub use self::bout::{Bout, Side};
pub use self::round::{Interruption, Round};
use crate::Rulebook;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The first.
    Left,
    /// The second.
    Right,
}

impl Seat {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// Its place in a pair.
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// The opponent.
    #[inline]
    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// `left` or `right`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// How a round came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// This player reached a goal, or outlasted the other.
    Win(Seat),
    /// Both ended alike on one frame, or the round was stopped.
    Draw,
}

impl Verdict {
    /// How many of these each player has won.
    pub fn wins(all: impl IntoIterator<Item = Self>) -> [u32; 2] {
        let mut wins = [0; 2];
        for verdict in all {
            if let Self::Win(seat) = verdict {
                wins[seat.index()] += 1;
            }
        }
        wins
    }
}

/// One player's game could not start or go on. That is never a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideFault {
    /// Whose.
    pub seat: Seat,
    /// Why.
    pub fault: Box<Fault>,
}

impl From<SideFault> for Fault {
    fn from(SideFault { seat, fault }: SideFault) -> Self {
        Self { message: format!("on the {} side: {}", seat.name(), fault.message), ..*fault }
    }
}

impl std::fmt::Display for SideFault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Fault::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for SideFault {}

/// Rounds between two players, until one has won enough.
///
/// ```
/// use minoforge_engine::{Button, Input};
/// use minoforge_session::{Match, Rulebook, Seat};
///
/// let rules = std::sync::Arc::new(Rulebook::from_toml("attack.lines = [0, 1, 2, 4]")?);
/// let mut contest = Match::new([rules.clone(), rules], 7, 2)?;
/// while contest.winner().is_none() {
///     let input = |seat, _: &_| if seat == Seat::Left { Input::tap(Button::Hard) } else { Input::default() };
///     contest.round_mut().step(input, |_, _| {})?;
///     contest.next_round()?;
/// }
/// assert_eq!((contest.winner(), contest.wins()), (Some(Seat::Right), [0, 2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Match {
    seed: u64,
    first_to: u32,
    finished: Vec<Round>,
    round: Round,
}

impl Match {
    /// The most rounds in a match, draws included, and so in its replay.
    pub const ROUNDS: usize = 200;

    /// Starts the first round of a match that `first_to` rounds win.
    ///
    /// # Errors
    ///
    /// If a mod fails as it starts.
    pub fn new(rulebooks: [Arc<Rulebook>; 2], seed: u64, first_to: u32) -> Result<Self, SideFault> {
        let setups = Self::setups(&rulebooks, seed);
        Ok(Self::resume(Vec::new(), Round::new(rulebooks, setups)?, first_to))
    }

    /// Goes on from rounds that have been played, such as those of a replay. `round` may be at any tick.
    pub fn resume(finished: Vec<Round>, round: Round, first_to: u32) -> Self {
        let seed = finished.first().unwrap_or(&round).side(Seat::Left).journal().setup().seed;
        Self { seed, first_to: first_to.max(1), finished, round }
    }

    /// How the two games of a round with this seed begin.
    pub fn setups(rulebooks: &[Arc<Rulebook>; 2], seed: u64) -> [Setup; 2] {
        let shares = rulebooks.iter().all(|rulebook| rulebook.rules.versus.same_pieces);
        [seed, if shares { seed } else { derived(seed, "other side") }]
            .map(|seed| Setup { seed, ..Setup::default() })
    }

    /// The round in play, or the last.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The same, to play it or to change its rules.
    pub fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    /// Every round so far, the one in play included.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.finished.iter().chain([&self.round])
    }

    /// The rounds that it takes to win.
    pub fn first_to(&self) -> u32 {
        self.first_to
    }

    /// Changes that.
    pub fn set_first_to(&mut self, rounds: u32) {
        self.first_to = rounds.max(1);
    }

    /// The rounds that each player has won.
    pub fn wins(&self) -> [u32; 2] {
        Verdict::wins(self.rounds().filter_map(Round::verdict))
    }

    /// Who has won the match, if either has.
    pub fn winner(&self) -> Option<Seat> {
        let wins = self.wins();
        let has_won = |seat: &Seat| wins[seat.index()] >= self.first_to.max(wins[seat.other().index()] + 1);
        Seat::BOTH.into_iter().find(has_won).filter(|_| self.round.verdict().is_some())
    }

    /// Whether it has a winner, or has had all its rounds.
    pub fn is_over(&self) -> bool {
        self.winner().is_some() || (self.round.verdict().is_some() && self.finished.len() + 1 >= Self::ROUNDS)
    }

    /// Starts another round, under the rules that the last ended with, if that is over and the match is not. Returns
    /// whether it did.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn next_round(&mut self) -> Result<bool, SideFault> {
        if self.round.verdict().is_none() || self.is_over() {
            return Ok(false);
        }
        let rulebooks = Seat::BOTH.map(|seat| self.round.side(seat).rulebook().clone());
        let setups =
            Self::setups(&rulebooks, derived(self.seed, &format!("round {}", self.finished.len() + 2)));
        let mut last = std::mem::replace(&mut self.round, Round::new(rulebooks, setups)?);
        last.forget_snapshots();
        self.finished.push(last);
        Ok(true)
    }
}

/// Another seed, small enough for a test file to hold.
fn derived(seed: u64, purpose: &str) -> u64 {
    Random::new(seed, purpose).below(1 << 32)
}

impl Rulebook {
    /// Whether it is a versus game: it has an attack table, or a mod that may attack.
    pub fn is_versus(&self) -> bool {
        self.rules.attacks() || self.mods.iter().any(|one| one.names("on_attack") || one.names("send"))
    }

    /// The same, as a check.
    ///
    /// # Errors
    ///
    /// If it is not, saying how to make it one.
    pub fn check_versus(&self) -> Result<(), Fault> {
        if self.is_versus() {
            return Ok(());
        }
        let name = if self.rules.name.is_empty() { "this ruleset" } else { &self.rules.name };
        let fix = "extend an attack part too, such as `parts/attack/guideline`, or give `attack.lines`";
        Err(Fault::new(format!("{name} has no attack rules, so it cannot be played in a match"), fix)
            .of_kind(FaultKind::Setup))
    }
}
