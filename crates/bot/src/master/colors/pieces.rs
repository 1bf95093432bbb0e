//! The pieces of a plan: those that can be seen, and imagined ones after them.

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
    pub drops: Vec<(Placement, i32)>,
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

/// A piece by the ruleset's odds.
pub(super) fn imagine(rules: &Ruleset, luck: &mut Random) -> Dealt {
    let weights = rules.dealing().weights.iter().copied().map(u64::from);
    let mut left = luck.below(weights.clone().sum());
    let drawn = rules.piece_ids().zip(weights).find(|(_, weight)| {
        left < *weight || {
            left -= weight;
            false
        }
    });
    let piece = drawn.map(|drawn| drawn.0).unwrap_or_default();
    if rules.palette.letters.is_empty() {
        return piece.into();
    }
    let letters = &rules.palette.letters;
    Dealt {
        piece,
        letters: Letters::dealt(rules.piece(piece), |_| letters[luck.below(letters.len() as u64) as usize]),
    }
}
