//! Playing many seeded rounds between two bots.

mod standings;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use minoforge_engine::Input;
use minoforge_rules::Fault;
use minoforge_session::{Interruption, Match, Round, Rulebook, Seat, SideFault};
use rayon::prelude::*;

pub use self::standings::{Record, RoundReport, Standings, WinRate};
use crate::simulate::STALL;
use crate::{Contender, Forfeit, Manner, Player, Variety};

/// A bot, the rules that it plays under, and how.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// The bot.
    pub contender: Contender,
    /// Its rules.
    pub rulebook: Arc<Rulebook>,
    /// Its pace and its time to think.
    pub manner: Manner,
}

/// Rounds between two bots.
///
/// Each seed is played twice. A seed has two *hands*, each a deal and a place for the first piece, and the bots change
/// hands for its second round. Which takes the first hand does not depend on the seats, so two built-in bots that swap
/// seats swap results.
#[derive(Clone, Debug)]
pub struct Tournament {
    /// The left player and the right.
    pub entrants: [Entrant; 2],
    /// The seed of the first two rounds; the others count up from it.
    pub seed: u64,
    /// A round is drawn once either player has locked this many pieces.
    pub max_pieces: i64,
}

impl Tournament {
    /// Plays this many rounds on the current thread pool until `stop` is set, and reports each as it ends,
    /// with its number and its summary.
    ///
    /// # Errors
    ///
    /// If a ruleset has no attack, or a bot cannot play it. Or the failure of a mod or a formula, in the earliest round
    /// that has one.
    pub fn run_each(
        &self,
        rounds: u64,
        stop: &AtomicBool,
        report: &(dyn Fn(u64, &Round, RoundReport) + Sync),
    ) -> Result<(), Fault> {
        for entrant in &self.entrants {
            entrant.rulebook.check_versus()?;
        }
        let [left, right] = self.entrants.each_ref().map(Entrant::identity);
        let leader = if left <= right { Seat::Left } else { Seat::Right };
        let failure = |number: u64| {
            let played =
                self.play(number, if number.is_multiple_of(2) { leader } else { leader.other() }, stop);
            played.map(|round| round.map(|(round, summary)| report(number, &round, summary))).err()
        };
        (0..rounds as usize)
            .into_par_iter()
            .with_max_len(1)
            .find_map_first(|number| failure(number as u64))
            .map_or(Ok(()), Err)
    }

    /// The seed of a round, by its number from 0.
    pub fn seed_of(&self, number: u64) -> u64 {
        self.seed + number / 2
    }

    /// `None` if the round was called off.
    fn play(
        &self,
        number: u64,
        first_hand: Seat,
        stop: &AtomicBool,
    ) -> Result<Option<(Round, RoundReport)>, Fault> {
        if stop.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let (seed, hand) = (self.seed_of(number), |seat: Seat| usize::from(seat != first_hand));
        let naming = |failure: SideFault| {
            let fault = Fault::from(failure);
            Fault { message: format!("in game {}, of seed {seed}, {}", number + 1, fault.message), ..fault }
        };
        let rulebooks = self.entrants.each_ref().map(|entrant| entrant.rulebook.clone());
        let setups = Match::setups(&rulebooks, seed);
        let setups = Seat::BOTH.map(|seat| setups[hand(seat)].clone());
        let mut round = Round::with_budget(rulebooks, setups, 0).map_err(naming)?;

        // Neither program is started if either side's rules will not do.
        for seat in Seat::BOTH {
            self.entrants[seat.index()].contender.check(round.game(seat))?;
        }
        let mut variety = Variety::new(seed, first_hand);
        let player = |seat: Seat| {
            let Entrant { contender, manner, .. } = &self.entrants[seat.index()];
            contender.player(
                round.game(seat),
                Manner { opening: Some(variety.opening(seat)), has_rival: true, ..*manner },
            )
        };
        let mut players = [player(Seat::Left)?, player(Seat::Right)?];

        let (mut last_lock, are_alike) = ((0, 0), self.entrants[0].contender == self.entrants[1].contender);
        while round.verdict().is_none() {
            if stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
            if are_alike {
                variety.compare(&round);
            }
            step(&mut round, &mut players, &mut variety).map_err(naming)?;
            let [left, right] = Seat::BOTH.map(|seat| round.game(seat).pieces());
            if left + right != last_lock.0 {
                last_lock = (left + right, round.tick());
            }
            if left.max(right) >= self.max_pieces || round.tick() - last_lock.1 >= STALL as u64 {
                round.interrupt(Interruption::Stopped);
            }
        }
        let mut summary = RoundReport::of(&round);
        for seat in Seat::BOTH {
            summary.records[seat.index()].obedience = players[seat.index()].obedience(round.game(seat));
        }
        Ok(Some((round, summary)))
    }
}

#[inline]
fn step(
    round: &mut Round,
    players: &mut [Box<dyn Player>; 2],
    variety: &mut Variety,
) -> Result<(), SideFault> {
    let mut forfeits = [None, None];
    let input = |seat: Seat, game: &_| {
        if variety.lets_pass(seat) {
            return Input::default();
        }
        players[seat.index()].input(game).unwrap_or_else(|Forfeit(why)| {
            forfeits[seat.index()] = Some(why);
            Input::default()
        })
    };
    round.step(input, |_, _| {})?;
    round.forfeit(forfeits);
    Ok(())
}

impl Entrant {
    /// All that tells it from another, but its seat.
    fn identity(&self) -> impl PartialOrd + use<> {
        let mods: Vec<_> =
            self.rulebook.mods.iter().map(|one| (one.name(), one.params.to_string())).collect();
        (self.contender.to_string(), self.manner.pace, self.rulebook.settings.to_string(), mods)
    }
}
