//! The replay of a match: each round as two replays, which are checked against each other.

use minoforge_rules::Fault;
use serde::{Deserialize, Serialize};

use super::{Replay, ReplayError, damaged};
use crate::{Interruption, Match, Round, Rulebook, Seat, Session, SideFault, Verdict};

pub(super) const FORMAT: &str = "minoforge-match";
pub(super) const VERSION: u32 = 1;

/// A recorded match. It holds the players' inputs, and never a way to start the program that made them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchReplay {
    format: String,
    version: u32,
    /// What the players were called.
    pub players: [String; 2],
    /// The rounds that it took to win; none for a batch of games.
    pub first_to: Option<u32>,
    /// From one to [`Match::ROUNDS`].
    pub(super) rounds: Vec<RoundReplay>,
}

/// One recorded round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundReplay {
    /// The left game and the right. Each plays by itself.
    pub sides: [Replay; 2],
    /// The tick and the side of each edit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<(u64, Seat)>,
    /// What ended it, if its games did not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub interruption: Option<Interruption>,
    /// How it came out; none if it was left unfinished.
    pub verdict: Option<Verdict>,
}

impl MatchReplay {
    /// A match of these rounds.
    ///
    /// # Errors
    ///
    /// If there are none, or too many.
    pub fn new(players: [String; 2], first_to: Option<u32>, rounds: Vec<RoundReplay>) -> Result<Self, Fault> {
        Self { format: FORMAT.to_owned(), version: VERSION, players, first_to, rounds }.checked()
    }

    /// Records a match up to its present tick. `record` makes one game's replay, as [`Replay::of`] does.
    pub fn of(contest: &Match, players: [String; 2], record: impl Fn(Seat, &Session) -> Replay) -> Self {
        let rounds = contest.rounds().map(|round| RoundReplay::of(round, &record)).collect();
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            players,
            first_to: Some(contest.first_to()),
            rounds,
        }
    }

    pub(super) fn checked(mut self) -> Result<Self, Fault> {
        if !(1..=Match::ROUNDS).contains(&self.rounds.len()) {
            let message =
                format!("a match's replay holds 1 to {} rounds, not {}", Match::ROUNDS, self.rounds.len());
            return Err(Fault::new(message, ""));
        }
        for side in self.rounds.iter_mut().flat_map(|round| &mut round.sides) {
            *side = side.clone().checked()?;
        }
        Ok(self)
    }

    /// Its rounds. There is at least one.
    pub fn rounds(&self) -> &[RoundReplay] {
        &self.rounds
    }

    /// Drops why players forfeited, which may quote a program's words and the paths in them.
    pub fn forget_reasons(&mut self) {
        for interruption in self.rounds.iter_mut().filter_map(|round| round.interruption.as_mut()) {
            let reasons = match interruption {
                Interruption::Forfeit { why, .. } => std::slice::from_mut(why),
                Interruption::BothForfeit(reasons) => reasons,
                Interruption::Stopped => &mut [],
            };
            reasons.fill("the player could not go on".to_owned());
        }
    }

    /// The rounds that each player is recorded to have won.
    pub fn wins(&self) -> [u32; 2] {
        Verdict::wins(self.rounds.iter().filter_map(|round| round.verdict))
    }

    /// The name of its ruleset, or of both.
    pub fn title(&self) -> String {
        let [left, right] = self.rounds[0].sides.each_ref().map(Replay::title);
        if left == right { left.to_owned() } else { format!("{left} / {right}") }
    }

    /// The bytes of its file.
    ///
    /// # Errors
    ///
    /// If it is too large to be read again.
    pub fn to_bytes(&self) -> std::io::Result<Vec<u8>> {
        super::pack(self)
    }
}

impl RoundReplay {
    /// Records a round up to its present tick.
    pub fn of(round: &Round, record: impl Fn(Seat, &Session) -> Replay) -> Self {
        Self {
            sides: Seat::BOTH.map(|seat| record(seat, round.side(seat))),
            edits: round.edits().to_vec(),
            interruption: round.interruption().cloned(),
            verdict: round.verdict(),
        }
    }

    /// Verifies both games, and then that each got just what the other sent. The round stands at its end.
    ///
    /// # Errors
    ///
    /// If it cannot be played, or does not play as recorded.
    pub fn verify(&self) -> Result<Round, ReplayError> {
        self.verify_while(|| true).map(|round| round.expect("it was never stopped"))
    }

    /// The same, asking between steps whether to go on. `None` if it was stopped.
    ///
    /// # Errors
    ///
    /// As for [`Self::verify`].
    pub fn verify_while(&self, mut goes_on: impl FnMut() -> bool) -> Result<Option<Round>, ReplayError> {
        let Some(left) = self.sides[0].verify_while(&mut goes_on)? else { return Ok(None) };
        let Some(right) = self.sides[1].verify_while(&mut goes_on)? else { return Ok(None) };
        self.join([left, right], goes_on)
    }

    /// Plays both games under other rules, as [`Replay::play_under`] does, and checks them against each other.
    ///
    /// # Errors
    ///
    /// If they cannot be played, or differ from the recording.
    pub fn play_under(&self, today: [&Rulebook; 2]) -> Result<Round, ReplayError> {
        let sides = [self.sides[0].play_under(today[0])?, self.sides[1].play_under(today[1])?];
        self.join(sides, || true).map(|round| round.expect("it was never stopped"))
    }

    fn join(
        &self,
        mut sides: [Session; 2],
        mut goes_on: impl FnMut() -> bool,
    ) -> Result<Option<Round>, ReplayError> {
        for side in &mut sides {
            side.seek(0)?;
        }
        let mut round = Round::of(sides, self.edits.clone(), self.interruption.clone());
        while round.advance(|_, _| {})? {
            if !goes_on() {
                return Ok(None);
            }
        }
        if round.verdict() != self.verdict {
            return Err(ReplayError::Unplayable(damaged("a round does not end as it says").into()));
        }
        Ok(Some(round))
    }
}

impl From<SideFault> for ReplayError {
    fn from(failure: SideFault) -> Self {
        Self::Unplayable(Fault::from(failure).into())
    }
}
