//! Planning where colours are matched: a beam of fields through the previews, and on through imagined pieces.
//!
//! A field is worth the way its cells lie and, where the [`Tariff`] says that chains pay, the best chain that a cell or
//! two would set off. Where mods or garbage may do more than the resolver foresees, plans are played on the real game.

mod beam;
mod judge;
mod mover;
mod picks;
mod pieces;
mod plan;
mod poll;
mod skyline;
mod tariff;
mod taste;

use std::sync::Arc;

use minoforge_engine::{Game, Move, Packing, Resolver};
use minoforge_reach::Level;
use minoforge_rules::Ruleset;
use minoforge_rules::settings::ClearBy;

use self::beam::Beam;
use self::judge::Judge;
use self::mover::Mover;
use self::pieces::Pieces;
use self::tariff::Tariff;
pub(super) use self::taste::Tastes;
use super::{Foresight, Offer, Sight, Weights};
use crate::fields::Packer;

struct Colors<K: Packing> {
    resolver: Resolver<K>,
    tariff: Tariff,
    pieces: Pieces<K>,
    weights: Arc<Weights>,
    level: Level,
}

pub(super) fn foresight(game: &Game, level: Level, weights: Arc<Weights>) -> Box<dyn Foresight> {
    struct Maker(Tariff, Arc<Weights>, Level);
    impl Packer for Maker {
        type Made = Box<dyn Foresight>;

        fn make<K: Packing>(self, resolver: Resolver<K>, _is_vast: bool) -> Self::Made {
            let Self(tariff, weights, level) = self;
            Box::new(Colors { resolver, tariff, pieces: Pieces::new(), weights, level })
        }
    }
    Maker(Tariff::new(game), weights, level).packed(game)
}

impl<K: Packing> Foresight for Colors<K> {
    fn rank(&mut self, game: &Game, sight: &Sight, offers: &[Offer]) -> Vec<Move> {
        if self.tariff.follow(game) {
            self.resolver = Resolver::new(game).expect("the grid is the same");
        }
        let taste = self.weights.colors.of(game.rules().clear.by, self.tariff.aim, sight.effort);
        let judge = Judge::new(game, (&mut self.resolver, &mut self.tariff), taste, sight, self.level);
        Beam::new(game, sight, Mover::new(game, sight, judge), &mut self.pieces).rank(offers)
    }
}

/// The cells in the smallest match.
fn least_match(rules: &Ruleset) -> u32 {
    (rules.clear.size as u32).pow(if rules.clear.by == ClearBy::Squares { 2 } else { 1 })
}
