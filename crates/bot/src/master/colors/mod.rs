//! Planning where colours are matched.

use std::sync::Arc;

use minoforge_engine::{Game, Move};
use minoforge_reach::Level;

use super::{Foresight, Offer, Sight, Weights};
use crate::{Bot, Strategy};

struct Colors(Bot);

pub(super) fn foresight(game: &Game, _level: Level, _weights: Arc<Weights>) -> Box<dyn Foresight> {
    Box::new(Colors(Bot::new(Strategy::Lookahead, game.rules().clone())))
}

impl Foresight for Colors {
    fn rank(&mut self, game: &Game, _sight: &Sight, offers: &[Offer]) -> Vec<Move> {
        let mut ways: Vec<_> = offers.iter().map(|offer| offer.way).collect();
        let places: Vec<_> = ways.iter().filter(|way| !way.hold).map(|way| way.at).collect();
        let best = self.0.choose(game, Some(&places));
        ways.sort_by_key(|way| best.is_none_or(|best| (best.at, best.hold) != (way.at, way.hold)));
        ways
    }
}
