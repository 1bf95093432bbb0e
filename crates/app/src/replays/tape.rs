//! The rounds of a recorded match, laid end to end.

use minoforge_engine::Game;
use minoforge_session::{Match, Round, Seat, SideFault, Verdict};

/// A *place* counts the ticks of all the rounds, the start of each included.
pub(super) struct Tape {
    /// At least one. Each has been played to its end.
    rounds: Vec<Round>,
    verdicts: Vec<Option<Verdict>>,
    /// The round on show.
    pub number: usize,
}

impl Tape {
    /// Takes rounds that have been played to their ends, and goes to the start of the first. Nothing if there are none.
    pub fn new(rounds: Vec<Round>) -> Result<Option<Self>, SideFault> {
        if rounds.is_empty() {
            return Ok(None);
        }
        let mut tape = Self { verdicts: rounds.iter().map(Round::verdict).collect(), rounds, number: 0 };
        tape.seek(0)?;
        Ok(Some(tape))
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.number]
    }

    /// The rounds that each player has won by this place.
    pub fn wins(&self) -> [u32; 2] {
        Verdict::wins(self.verdicts[..self.number].iter().copied().chain([self.round().verdict()]).flatten())
    }

    pub fn start_of(&self, number: usize) -> u64 {
        self.rounds.iter().take(number).map(|round| round.last_tick() + 1).sum()
    }

    pub fn place(&self) -> u64 {
        self.start_of(self.number) + self.round().tick()
    }

    pub fn end(&self) -> u64 {
        self.start_of(self.rounds.len()) - 1
    }

    pub fn is_at_a_rounds_end(&self) -> bool {
        self.round().tick() == self.round().last_tick()
    }

    pub fn seek(&mut self, mut place: u64) -> Result<(), SideFault> {
        self.number = 0;
        while place > self.round().last_tick() && self.number + 1 < self.rounds.len() {
            place -= self.round().last_tick() + 1;
            self.number += 1;
        }
        let round = &mut self.rounds[self.number];
        round.seek(place.min(round.last_tick()))
    }

    /// Plays the round's next tick.
    pub fn advance(&mut self, seen: impl FnMut(Seat, &Game)) -> Result<(), SideFault> {
        self.rounds[self.number].advance(seen).map(|_| ())
    }

    /// Goes to where this side's next piece enters, or else to the round's end, or else to the next round.
    pub fn next_piece(&mut self, seat: Seat) -> Result<(), SideFault> {
        let side = self.round().side(seat);
        match side.entrances().next(side.moment()) {
            _ if self.is_at_a_rounds_end() => self.seek(self.place() + 1),
            Some(moment) => self.reach(seat, moment),
            None => self.seek(self.start_of(self.number + 1) - 1),
        }
    }

    /// Goes back to where this side's piece, or else the one before it, entered.
    pub fn piece_back(&mut self, seat: Seat) -> Result<(), SideFault> {
        let (from, mut moment) = (self.round().tick(), self.round().side(seat).moment());
        if from == 0 {
            return self.seek(self.place().saturating_sub(1));
        }
        // Garbage may have arrived since the piece entered on this very tick.
        while self.round().tick() >= from {
            let earlier = self.round().side(seat).entrances().before(moment);
            moment = if earlier < moment { earlier } else { 0 };
            self.reach(seat, moment)?;
        }
        Ok(())
    }

    /// Goes to the first tick by which this side has come to this moment.
    fn reach(&mut self, seat: Seat, moment: u64) -> Result<(), SideFault> {
        let round = &mut self.rounds[self.number];
        round.seek(
            moment.checked_sub(1).map_or(0, |before| round.tick_at(seat, before) + 1).min(round.last_tick()),
        )
    }

    /// The match up to this place. One round of a batch, which has no length, stands by itself.
    pub fn into_match(mut self, first_to: Option<u32>) -> Result<Match, SideFault> {
        self.rounds.truncate(self.number + 1);
        let round = self.rounds.remove(self.number);
        self.rounds.retain(|_| first_to.is_some());
        for earlier in &mut self.rounds {
            earlier.seek(u64::MAX)?;
        }
        Ok(Match::resume(self.rounds, round, first_to.unwrap_or(1)))
    }
}
