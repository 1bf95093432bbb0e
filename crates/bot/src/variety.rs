//! Keeping two bots that are alike, and dealt alike, from playing one game twice. They would cancel each other for ever.

use minoforge_engine::Random;
use minoforge_session::{Round, Seat};

/// The stacks are compared after each run of this many pieces.
const PIECES_APART: i64 = 10;

/// What sets the two bots of one round apart.
#[derive(Clone, Debug)]
pub struct Variety {
    first_hand: Seat,
    across: f64,
    /// Each side's count of pieces, and its stack, when they were last compared.
    compared: [(i64, Vec<u128>); 2],
    /// The frames for which each keeps its hands off.
    pauses: [i64; 2],
}

impl Variety {
    /// For a round with this seed. Giving the other seat the first hand gives the mirror image.
    pub fn new(seed: u64, first_hand: Seat) -> Self {
        let across = Random::new(seed, "opening").below(1 << 16) as f64 / f64::from(1 << 16);
        Self { first_hand, across, compared: Default::default(), pauses: [0; 2] }
    }

    /// A side's [`crate::Manner::opening`], half a field from the other's.
    pub fn opening(&self, seat: Seat) -> f64 {
        (self.across + if seat == self.first_hand { 0.0 } else { 0.5 }).fract()
    }

    /// Call it before each step. Different openings can lead to one stack; the bot that gets there second then waits a
    /// second, so that garbage lands and their games part.
    #[inline]
    pub fn compare(&mut self, round: &Round) {
        for seat in [self.first_hand, self.first_hand.other()] {
            let (game, side) = (round.game(seat), seat.index());
            if game.pieces() % PIECES_APART == 0
                && game.pieces() > self.compared[side].0
                && game.piece().is_some()
            {
                self.compared[side] = (game.pieces(), game.board().stack().to_vec());
                let follows = self.compared[0] == self.compared[1];
                self.pauses[side] = if follows { game.rules().timing.tick_rate.ceil() } else { 0 };
            }
        }
    }

    /// Whether this side's bot lets the next frame pass.
    #[inline]
    pub fn lets_pass(&mut self, seat: Seat) -> bool {
        let pause = &mut self.pauses[seat.index()];
        std::mem::replace(pause, (*pause - 1).max(0)) > 0
    }
}
