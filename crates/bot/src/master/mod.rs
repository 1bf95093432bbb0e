//! The search that plays for whatever a game's rules and mods reward. `master` and the player models share it.

mod aim;
mod colors;
mod controls;
mod player;
mod rows;
mod trial;
mod ways;
mod weights;

use std::sync::Arc;

use minoforge_engine::{Game, Move, Pace};
use minoforge_reach::{Generator, Level, instruction_set};
use minoforge_rules::settings::ClearBy;

pub use self::aim::Aim;
pub(crate) use self::controls::{Controls, Mind};
pub use self::player::Master;
pub(crate) use self::ways::{copy_of, is_steered, is_tuck, opens_ways};
pub use self::weights::Weights;

/// How much a search does for one piece. It is never a time, so results repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// It judges about this many boards, through all the previews and the odds of what follows. A move that is tried
    /// on the real game counts as many.
    Nodes(u32),
    /// It looks a short way ahead, as a person does, and with a more careful taste.
    Glance {
        /// The most pieces in a plan, the one in play included.
        pieces: usize,
        /// The plans that it keeps in mind at each depth.
        plans: usize,
    },
}

/// What a search may see and plan.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// How far and how widely it looks.
    pub effort: Effort,
    /// Whether it builds for spins, and counts on making them with the pieces to come.
    pub spins: bool,
    /// How much it cares for what the rules pay: from 0, to stay alive and no more, to 1.
    pub greed: f32,
    /// How fast the pieces to come can be steered; with none, gravity does not matter.
    pub pace: Option<Pace>,
    /// How many of the previews, from the last, the player cannot see yet.
    pub unseen: usize,
    /// Whether the game is one side of a match. It is taken for one anyway, once it has been attacked.
    pub has_rival: bool,
    /// Whether it finds out where plugins let the pieces to come go. That takes many copies of the game.
    pub explores: bool,
}

impl Sight {
    /// All that there is to see, with this many [`Effort::Nodes`] and no gravity.
    pub fn full(nodes: u32) -> Self {
        Self {
            effort: Effort::Nodes(nodes),
            spins: true,
            greed: 1.0,
            pace: None,
            unseen: 0,
            has_rival: false,
            explores: true,
        }
    }

    fn is_opposed(&self, game: &Game) -> bool {
        self.has_rival || aim::is_opposed(game)
    }
}

/// A move that the player can make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    /// The move.
    pub way: Move,
    /// What is added to the worth of every plan that begins with it. Leaving a hole is worth about -1.
    pub bias: f32,
}

impl From<Move> for Offer {
    fn from(way: Move) -> Self {
        Self { way, bias: 0.0 }
    }
}

/// A search for one way of clearing, under one ruleset.
trait Foresight: Send {
    /// As [`Search::rank`], for a piece in play and at least one offer.
    fn rank(&mut self, game: &Game, sight: &Sight, offers: &[Offer]) -> Vec<Move>;
}

/// Chooses among the moves that a player can make. It tries moves in copies of the real game, mods included, and never
/// learns from them what a player could not see. One search serves one game.
///
/// ```
/// use minoforge_bot::{Offer, Search, Sight};
/// use minoforge_engine::{Game, Setup};
/// use minoforge_reach::Generator;
/// use minoforge_rules::Ruleset;
///
/// let setup = Setup { board: Some("##......../#...######/##.#######".parse()?), queue: "T".into(), ..Setup::default() };
/// let rules = Ruleset::from_toml("spins.rule = 'corners'\nscoring.spin = [800, 1200]")?;
/// let mut game = Game::new(rules.into(), &setup, Vec::new())?;
/// let offers: Vec<_> = Generator::of(game.rules().clone()).moves(&game).into_iter().map(Offer::from).collect();
/// game.play(Search::default().rank(&game, &Sight::full(5_000), &offers)[0])?;
/// assert_eq!(game.score(), 1200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    weights: Arc<Weights>,
    level: Level,
    /// For the rules that it last met.
    current: Option<(Arc<Generator>, Box<dyn Foresight>)>,
}

impl Default for Search {
    fn default() -> Self {
        Self::new(Weights::built_in(), instruction_set())
    }
}

impl Search {
    /// A search with these weights, on this instruction set. Its results are the same on each.
    pub fn new(weights: Arc<Weights>, level: Level) -> Self {
        Self { weights, level, current: None }
    }

    /// The offers' moves, the best first. The pieces to come are held only if an offer holds, or this piece cannot.
    pub fn rank(&mut self, game: &Game, sight: &Sight, offers: &[Offer]) -> Vec<Move> {
        if game.piece().is_none() || offers.is_empty() {
            return Vec::new();
        }
        self.follow(game).1.rank(game, sight, offers)
    }

    fn follow(&mut self, game: &Game) -> &mut (Arc<Generator>, Box<dyn Foresight>) {
        self.current.take_if(|current| !Arc::ptr_eq(current.0.rules(), game.rules()));
        self.current.get_or_insert_with(|| {
            let generator = Arc::new(Generator::new(game.rules().clone(), self.level));
            let foresight = match game.rules().clear.by {
                ClearBy::Rows => rows::foresight(generator.clone(), self.weights.clone()),
                _ => colors::foresight(game, self.level, self.weights.clone()),
            };
            (generator, foresight)
        })
    }
}
