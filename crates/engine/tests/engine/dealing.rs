//! Each randomizer against a direct transcription of the procedure that it stands for.

use minoforge_engine::{Dealer, Random};
use minoforge_fixtures::extending;

const DRAWS: usize = 400_000;

fn dealt(part: &str, seed: u64, count: usize) -> Vec<u8> {
    let rules = &extending(&format!("parts/randomizer/{part}"), "").rules;
    let mut dealer = Dealer::new(rules, seed);
    (0..count).map(|_| rules.piece(dealer.deal(rules)).letter as u8).collect()
}

/// A sequence made by `next` from the pieces so far and a die.
fn modelled(start: &[u8], mut next: impl FnMut(&[u8], &mut dyn FnMut(usize) -> usize) -> u8) -> Vec<u8> {
    let (mut random, mut pieces) = (Random::new(1, "model"), start.to_vec());
    for _ in 0..DRAWS {
        let piece = next(&pieces, &mut |sides| random.below(sides as u64) as usize);
        pieces.push(piece);
    }
    pieces
}

/// Chi-squared per degree of freedom, over runs of three pieces and gaps between equal ones: near 1 if alike.
fn unlikeness(a: &[u8], b: &[u8]) -> f64 {
    let counts = |pieces: &[u8]| {
        let mut counts = std::collections::BTreeMap::new();
        for window in pieces.windows(24) {
            let gap = window[1..].iter().position(|&piece| piece == window[0]).unwrap_or(23);
            for key in [window[..3].to_vec(), vec![gap as u8]] {
                *counts.entry(key).or_insert(0.0) += 1.0;
            }
        }
        counts
    };
    let (a, b) = (counts(a), counts(b));
    let keys: std::collections::BTreeSet<_> = a.keys().chain(b.keys()).collect();
    let term = |key: &&Vec<u8>| {
        let [a, b]: [f64; 2] = [&a, &b].map(|counts| counts.get(*key).copied().unwrap_or(0.0));
        (a - b).powi(2) / (a + b)
    };
    keys.iter().map(term).sum::<f64>() / keys.len() as f64
}

fn history(rolls: usize) -> Vec<u8> {
    modelled(b"ZZZZ", |pieces, die| {
        let rolled: Vec<u8> = (0..rolls).map(|_| b"IZSJLOT"[die(7)]).collect();
        rolled
            .iter()
            .copied()
            .find(|piece| !pieces[pieces.len() - 4..].contains(piece))
            .unwrap_or(rolled[rolls - 1])
    })
}

fn nes() -> Vec<u8> {
    modelled(b"T", |pieces, die| {
        let last = b"TJZOSLI".iter().position(|piece| Some(piece) == pieces.last()).unwrap();
        let first = die(8);
        b"TJZOSLI"
            [if first == 7 || first == last { (die(8) + [2, 7, 8, 10, 11, 14, 18][last]) % 7 } else { first }]
    })
}

fn game_boy() -> Vec<u8> {
    modelled(b"LJ", |pieces, die| {
        let number =
            |back: usize| b"LJIOZST".iter().position(|&piece| piece == pieces[pieces.len() - back]).unwrap();
        let draws = [die(256) % 7, die(256) % 7, die(256) % 7];
        b"LJIOZST"
            [draws.into_iter().find(|draw| number(2) | number(1) | draw != number(2)).unwrap_or(draws[2])]
    })
}

fn pool() -> Vec<u8> {
    let mut slots = b"IJLOSTZ".repeat(5);
    modelled(b"ZSSZ", |pieces, die| {
        let starved = |dealt: Option<u8>| {
            *b"IJLOSTZ"
                .iter()
                .filter(|&&piece| Some(piece) != dealt)
                .min_by_key(|&piece| pieces.iter().rposition(|old| old == piece))
                .unwrap()
        };
        let mut slot = die(35);
        for _ in 0..6 {
            if !pieces[pieces.len() - 4..].contains(&slots[slot]) {
                break;
            }
            slots[slot] = starved(None);
            slot = die(35);
        }
        let piece = slots[slot];
        slots[slot] = starved(Some(piece));
        piece
    })
}

#[test]
fn each_randomizer_has_the_odds_of_its_procedure_and_of_no_other() {
    let models = [
        ("uniform", history(1)),
        ("tgm1", history(4)),
        ("tgm2", history(6)),
        ("tgm3", pool()),
        ("nes", nes()),
        ("game-boy", game_boy()),
    ];
    for (part, _) in &models {
        let ours = dealt(part, 0, DRAWS);
        for (other, model) in &models {
            let unlikeness = unlikeness(&ours, model);
            assert_eq!(unlikeness < 1.4, part == other, "{part} against {other}: {unlikeness}");
        }
    }
}

#[test]
fn a_bag_deals_everything_once() {
    for bag in dealt("bag", 3, 700).chunks_mut(7) {
        bag.sort_unstable();
        assert_eq!(bag, b"IJLOSTZ");
    }
}

#[test]
fn the_first_piece_is_any_that_is_not_barred() {
    let firsts: std::collections::BTreeSet<u8> = (0..60).map(|seed| dealt("tgm3", seed, 1)[0]).collect();
    assert_eq!(firsts.into_iter().collect::<Vec<_>>(), b"IJLT");
}

/// These were taken from the first release. Every replay depends on them, so they must never change.
#[test]
fn the_streams_are_pinned() {
    let sequences =
        ["bag", "uniform", "tgm3", "nes"].map(|part| String::from_utf8(dealt(part, 2026, 14)).unwrap());
    assert_eq!(
        (Random::new(0, "pieces").bits(), sequences.join(" ").as_str()),
        (368_895_777_613_559_209, "JOTSZLIILJOZST JOSSZZIIJIJZIL JOTIZJOLITJSZI JOSSZTIILILZIL")
    );
}
