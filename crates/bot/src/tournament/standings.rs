//! Summing up rounds between two bots.

use minoforge_session::{Interruption, Round, Seat, Verdict};
use serde::Serialize;

use crate::Obedience;

/// What one player did in one round, or in many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Record {
    /// Attack made, before any cancelling.
    pub attack: i64,
    /// Attack sent, after it.
    pub sent: i64,
    /// Pieces locked.
    pub pieces: i64,
    /// Lines, or matches, cleared.
    pub lines: i64,
    /// The time played, in the game's own seconds.
    pub duration: f64,
    /// For an outside bot in a [`crate::Tournament`], how much of what it asked for was done. A replay does not tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obedience: Option<Obedience>,
}

impl Record {
    /// Attack a minute.
    pub fn attack_a_minute(&self) -> f64 {
        ratio(60.0 * self.attack as f64, self.duration)
    }

    /// Attack a piece.
    pub fn attack_a_piece(&self) -> f64 {
        ratio(self.attack as f64, self.pieces as f64)
    }

    /// Pieces a second.
    pub fn pieces_a_second(&self) -> f64 {
        ratio(self.pieces as f64, self.duration)
    }

    fn plus(self, other: Self) -> Self {
        Self {
            attack: self.attack + other.attack,
            sent: self.sent + other.sent,
            pieces: self.pieces + other.pieces,
            lines: self.lines + other.lines,
            duration: self.duration + other.duration,
            obedience: self.obedience.into_iter().chain(other.obedience).reduce(|sum, more| sum + more),
        }
    }
}

fn ratio(amount: f64, over: f64) -> f64 {
    if over > 0.0 { amount / over } else { 0.0 }
}

/// One round.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundReport {
    /// How it came out; none if it is unfinished.
    pub verdict: Option<Verdict>,
    /// What ended it, if its games did not.
    pub interruption: Option<Interruption>,
    /// The left player's part in it, and the right's.
    pub records: [Record; 2],
}

impl RoundReport {
    /// The round so far.
    pub fn of(round: &Round) -> Self {
        let record = |seat| {
            let game = round.game(seat);
            let duration = game.frame() as f64 / game.rules().timing.tick_rate.to_f64();
            Record {
                attack: game.attack(),
                sent: game.sent(),
                pieces: game.pieces(),
                lines: game.lines(),
                duration,
                obedience: None,
            }
        };
        Self {
            verdict: round.verdict(),
            interruption: round.interruption().cloned(),
            records: Seat::BOTH.map(record),
        }
    }
}

/// A share of games won, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct WinRate {
    /// From 0 to 1.
    pub rate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl WinRate {
    /// By Wilson's interval with a correction for continuity, which holds for few games and for rates near 0 or 1.
    /// `None` if there were no games.
    pub fn of(wins: u32, games: u32) -> Option<Self> {
        const Z: f64 = 1.959_964;
        let (count, rate) = (f64::from(games), f64::from(wins) / f64::from(games));
        let pull = Z * Z / count;
        let end = |side: f64| {
            let rate = (rate + side / (2.0 * count)).clamp(0.0, 1.0);
            let reach = Z * (rate * (1.0 - rate) / count + pull / (4.0 * count)).sqrt();
            (rate + pull / 2.0 + side * reach) / (1.0 + pull)
        };
        (games > 0).then(|| Self { rate, low: end(-1.0).clamp(0.0, rate), high: end(1.0).clamp(rate, 1.0) })
    }
}

/// Many rounds, summed up. Each pair is the left player's and the right's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings {
    /// Rounds that have a verdict.
    pub games: u32,
    /// Those that each has won, by forfeit too.
    pub wins: [u32; 2],
    /// The rest.
    pub draws: u32,
    /// The draws that were stopped for going on too long.
    pub stopped: u32,
    /// Each reason for which a player forfeited, and how often, in the order that they first came.
    pub forfeits: Vec<(Seat, String, u32)>,
    /// All that each did.
    pub records: [Record; 2],
}

impl Standings {
    /// Sums up these rounds.
    pub fn of<'a>(rounds: impl IntoIterator<Item = &'a RoundReport>) -> Self {
        let mut all = Self::default();
        for round in rounds {
            match round.verdict {
                Some(Verdict::Win(seat)) => all.wins[seat.index()] += 1,
                Some(Verdict::Draw) => all.draws += 1,
                None => {}
            }
            all.games += u32::from(round.verdict.is_some());
            all.stopped += u32::from(round.interruption == Some(Interruption::Stopped));
            all.records = [0, 1].map(|side| all.records[side].plus(round.records[side]));
            for (seat, why) in round.interruption.iter().flat_map(Interruption::forfeits) {
                match all.forfeits.iter_mut().find(|known| (known.0, &*known.1) == (seat, why)) {
                    Some(known) => known.2 += 1,
                    None => all.forfeits.push((seat, why.to_owned(), 1)),
                }
            }
        }
        all
    }

    /// One player's share of all the games, draws included.
    pub fn win_rate(&self, seat: Seat) -> Option<WinRate> {
        WinRate::of(self.wins[seat.index()], self.games)
    }

    /// The player who wins more of the decided games than chance would explain, if either does.
    pub fn stronger(&self) -> Option<Seat> {
        let decided = self.wins[0] + self.wins[1];
        let is_ahead =
            |seat: &Seat| WinRate::of(self.wins[seat.index()], decided).is_some_and(|rate| rate.low > 0.5);
        Seat::BOTH.into_iter().find(is_ahead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let ends = |wins, games| {
            WinRate::of(wins, games).map(|rate| [rate.low, rate.high].map(|end| (end * 1000.0).round()))
        };
        assert_eq!(ends(81, 263), Some([254.0, 368.0]));
        assert_eq!(ends(0, 20), Some([0.0, 200.0]));
        assert_eq!(ends(0, 0), None);
    }

    #[test]
    fn a_sweep_shows_the_stronger_side_only_once_a_fair_coin_would_seldom_give_it() {
        // One side or the other sweeps five games 6.3% of the time, and six 3.1%.
        let stronger = |wins| Standings { wins: [0, wins], games: wins, ..Standings::default() }.stronger();
        assert_eq!([5, 6].map(stronger), [None, Some(Seat::Right)]);
    }
}
