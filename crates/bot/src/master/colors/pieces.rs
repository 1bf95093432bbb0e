//! The pieces of a plan: those that can be seen, and imagined ones after them.

use std::ops::Range;
use std::sync::Arc;

use minoforge_engine::{Dealt, Letters, Packing, Placement, Random, Ready, Resolver};
use minoforge_rules::Ruleset;
use rustc_hash::FxHashMap;

use crate::fields::drops;

/// The most that are kept ready. A large piece in many colours has no end of colourings.
const KEPT: usize = 1024;

/// A piece with its letters.
pub(super) struct Piece<K: Packing> {
    pub ready: Ready<K>,
    /// Those of its drops that differ, each with the column past its last.
    drops: Vec<(Placement, i32)>,
}

impl<K: Packing> Piece<K> {
    /// Its drops that lie wholly in these columns.
    pub fn drops_within(&self, columns: &Range<i32>) -> impl Iterator<Item = Placement> {
        self.drops.iter().filter(|(at, end)| columns.start <= at.x && *end <= columns.end).map(|drop| drop.0)
    }
}

pub(super) struct Pieces<K: Packing>(FxHashMap<Dealt, Arc<Piece<K>>>);

impl<K: Packing> Pieces<K> {
    pub fn new() -> Self {
        Self(FxHashMap::default())
    }

    pub fn get(&mut self, rules: &Ruleset, resolver: &Resolver<K>, dealt: &Dealt) -> Arc<Piece<K>> {
        if self.0.len() >= KEPT {
            self.0.clear();
        }
        let piece = self.0.entry(dealt.clone()).or_insert_with(|| {
            let is_new = |at: &Placement| {
                (0..at.state).all(|state| !at.is_alike(Placement { state, ..*at }, rules, &dealt.letters))
            };
            let drops =
                drops(rules, dealt.piece).filter(is_new).map(|at| (at, at.x + at.shape(rules).width()));
            Arc::new(Piece { ready: resolver.ready(dealt), drops: drops.collect() })
        });
        piece.clone()
    }
}

/// A piece by the ruleset's odds. It depends only on which future it is in and on its place in the game, so the futures
/// stay the same from one move to the next.
pub(super) fn imagine(rules: &Ruleset, future: usize, place: i64) -> Dealt {
    let mut luck = Random::new(Random::new(place as u64, "imagined").bits() ^ future as u64, "imagined");
    let weights = rules.dealing().weights.iter().copied().map(u64::from);
    let drawn = luck.below(weights.clone().sum());
    let ends = weights.scan(0, |sum, weight| {
        *sum += weight;
        Some(*sum)
    });
    let piece =
        rules.piece_ids().zip(ends).find(|(_, end)| drawn < *end).map(|found| found.0).unwrap_or_default();
    let palette = &rules.palette.letters;
    if palette.is_empty() {
        return piece.into();
    }
    let letters = Letters::dealt(rules.piece(piece), |_| palette[luck.below(palette.len() as u64) as usize]);
    Dealt { piece, letters }
}
