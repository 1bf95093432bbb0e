//! A player model at the controls.
//!
//! Nothing here makes up for a harder rule: the time to react and the tap rate never shrink, and errors only grow as time
//! runs short. Each piece has its own luck, from the seed, so two games under different rules meet the same slips.

use minoforge_engine::{Done, Fingers, Game, Input, Move, Placement, Position, Random};
use minoforge_rules::settings::LockWhen;

use super::Limits;
use crate::master::{Controls, Mind, is_tuck};
use crate::{Effort, Forfeit, Offer, Player, Search, Sight};

/// The plans that a person keeps in mind at each depth.
const PLANS: usize = 5;
/// The presses that a usual piece needs after the first.
const PRESSES: f64 = 3.0;
/// The most pressure that is felt.
const PANIC: f64 = 2.0;
/// How widely reactions vary: one in ten takes 1.5 times the median, and one in ten under two thirds of it.
const REACTION_SPREAD: f64 = 0.33;

/// Plays as a [`super::Person`] would.
pub struct Human {
    controls: Controls,
    mind: Fallible,
}

struct Fallible {
    limits: Limits,
    /// Sets its luck apart from another's in the same game.
    character: u64,
    /// How many pieces had locked when it began to think, and the frames of that which are left.
    thinking: Option<(i64, i64)>,
}

impl Human {
    /// Two with different `character`s make different slips in one game.
    pub fn new(search: Search, limits: Limits, character: u64) -> Self {
        Self { controls: Controls::new(search), mind: Fallible { limits, character, thinking: None } }
    }
}

impl Player for Human {
    fn input(&mut self, game: &Game) -> Result<Input, Forfeit> {
        Ok(self.controls.input(&mut self.mind, game))
    }

    fn place(&mut self, _: &mut Game) -> Result<Done, Forfeit> {
        Err(Forfeit("a player model needs frames".into()))
    }
}

/// Draws that are made of sums and products alone, which every processor rounds alike.
struct Luck(Random);

impl Luck {
    fn share(&mut self) -> f64 {
        (self.0.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Nearly normal, with a mean of 0 and a deviation of 1.
    fn bell(&mut self) -> f64 {
        ((0..6).map(|_| self.share()).sum::<f64>() - 3.0) * std::f64::consts::SQRT_2
    }

    /// Nearly log-normal, with a median of 1.
    fn factor(&mut self, spread: f64) -> f64 {
        (0..3).fold(1.0 + spread * self.bell() / 8.0, |factor, _| factor * factor)
    }
}

impl Fallible {
    fn luck(&self, game: &Position, matter: &str, about: [i64; 4]) -> Luck {
        let parts = [self.character, game.pieces() as u64].into_iter().chain(about.map(|part| part as u64));
        let seed = parts.fold(game.seed(), |seed, part| Random::new(seed ^ part, "").bits());
        Luck(Random::new(seed, matter))
    }

    fn reaction(&self, game: &Position) -> f64 {
        let is_surprised = self.limits.previews > 0 && game.previews().next().is_none();
        self.limits.reaction + if is_surprised { self.limits.surprise } else { 0.0 }
    }

    /// The time that a piece needs, over the time that it takes to fall from its entry to the stack and lock there.
    fn pressure(&self, game: &Position) -> f64 {
        let rules = game.rules();
        let entry = game.piece().map_or(0, |at| Placement::spawn(rules, at.piece).y);
        let rows = (entry - game.board().stack().len() as i32).max(0) + 1;
        let delay = if rules.lock.when == LockWhen::Delay { game.lock_timer().1 } else { 0 };
        let frames = f64::from(rows) * game.frames_per_row().to_f64() + f64::from(delay);
        let needed = self.reaction(game) + PRESSES / self.limits.taps;
        (needed * rules.timing.tick_rate.to_f64() / frames).min(PANIC)
    }

    /// A place one shift or one turn from the one that was meant.
    fn slip(game: &Position, meant: Move, ways: &[Move], luck: &mut Luck) -> Option<Move> {
        let rules = game.rules();
        let is_near = |way: &Move| match way.at.state == meant.at.state {
            true => (way.at.x - meant.at.x).abs() == rules.shift.step,
            false => way.at.pivot(rules).x == meant.at.pivot(rules).x,
        };
        let near = ways.iter().copied().filter(|way| way.hold == meant.hold && is_near(way));
        luck.0.pick(&near.filter(|&way| !is_tuck(game, way)).collect::<Vec<_>>()).copied()
    }
}

impl Mind for Fallible {
    fn holds(&self) -> bool {
        self.limits.hold
    }

    fn acts_on_entry(&self) -> bool {
        self.limits.spins && self.limits.previews > 0
    }

    fn is_thorough(&self) -> bool {
        false
    }

    fn has_decided(&mut self, game: &Game) -> bool {
        let begun = self.thinking.filter(|thinking| thinking.0 == game.pieces());
        let left = begun.map(|thinking| thinking.1).unwrap_or_else(|| {
            let seconds = self.reaction(game) * self.luck(game, "reaction", [0; 4]).factor(REACTION_SPREAD);
            (seconds * game.rules().timing.tick_rate.to_f64()).round() as i64
        });
        self.thinking = (left > 0).then_some((game.pieces(), left - 1));
        self.thinking.is_none()
    }

    fn fingers(&self, game: &Game) -> Fingers {
        // A rate between two whole counts of frames is a mixture of both.
        let frames = game.rules().timing.tick_rate.to_f64() / self.limits.taps;
        let between = ((frames + self.luck(game, "taps", [0; 4]).share()) as i32).max(1);
        Fingers { between, fastest: between, uses_das: self.limits.das }
    }

    fn rank(&self, search: &mut Search, game: &Game, ways: &[Move], given: Sight) -> Vec<Move> {
        let Limits { previews, spins, tucks, greed, blur, misdrops, no_ghost, nerves, .. } = self.limits;
        let pressure = self.pressure(game);
        let (strain, mut luck) = (1.0 + nerves * pressure * pressure, self.luck(game, "slips", [0; 4]));
        let sees_tucks = luck.share() < tucks || ways.iter().all(|&way| is_tuck(game, way));
        let offer = |&way: &Move| {
            let about = [way.at.state.into(), way.at.x.into(), way.at.y.into(), way.hold.into()];
            Offer { way, bias: (blur * strain * self.luck(game, "blur", about).bell()) as f32 }
        };
        let offers: Vec<_> =
            ways.iter().filter(|&&way| sees_tucks || !is_tuck(game, way)).map(offer).collect();
        let effort = Effort::Glance { pieces: 1 + previews, plans: PLANS };
        let unseen = given.unseen.max(game.previews().count().saturating_sub(previews));
        let sight = Sight { effort, spins, unseen, greed: greed as f32, ..given };
        let mut ranked = search.rank(game, &sight, &offers);
        if luck.share() < misdrops * strain * if game.rules().look.ghost { 1.0 } else { no_ghost } {
            let slip = ranked.first().and_then(|&meant| Self::slip(game, meant, ways, &mut luck));
            ranked.splice(..0, slip);
        }
        ranked
    }
}
