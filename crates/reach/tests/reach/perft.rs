//! Counts in lanes against counts by the game's own lock.

use minoforge_engine::{Board, Placement};
use minoforge_fixtures::{RulesText, any_rules, for_all, with_board};
use minoforge_reach::{Generator, perft, perft_by_spin};
use minoforge_rules::{PieceId, Ruleset};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{any_rules_with_spins, board_of, generators, piece, walked};

fn plainly(
    rules: &Ruleset,
    board: &Board,
    queue: &[PieceId],
    places: &dyn Fn(&Board, PieceId) -> Vec<Placement>,
) -> u64 {
    let after = |at| {
        let mut board = board.clone();
        board.lock(at, rules);
        plainly(rules, &board, &queue[1..], places)
    };
    let all = places(board, queue[0]);
    if queue.len() == 1 { all.len() as u64 } else { all.into_iter().map(after).sum() }
}

/// The count, once every instruction set has been found to agree with it.
fn checked(rules: &RulesText, board: &Board, queue: &[Index]) -> u64 {
    let (rules, generator) = (&rules.0.rules, Generator::of(rules.0.rules.clone()));
    let queue: Vec<_> = queue.iter().map(|&which| piece(rules, which)).collect();
    let expected = plainly(rules, board, &queue, &|board, piece| generator.placements(board, piece));
    for (name, generator) in generators(rules) {
        assert_eq!(perft(&generator, board, &queue), expected, "{name}");
    }
    expected
}

#[test]
fn perft_in_lanes_equals_perft_by_the_games_own_lock() {
    let compared =
        for_all(200, (with_board(any_rules(), 100), any::<[Index; 2]>()), |((rules, board), queue)| {
            rules.0.rules.grid.width <= 20 && checked(&rules, &board_of(&rules, board), &queue) > 0
        });
    let compared = compared.into_iter().filter(|&had_any| had_any).count();
    assert!(compared > 50, "only {compared} cases had placements to count");
}

#[test]
fn lanes_remember_what_hangs_together_through_several_clears() {
    let text = |width, height, how: &str| {
        format!("grid = {{ width = {width}, height = {height}, collapse = '{how}' }}")
    };
    let how = select(&["cascade", "cascade", "sticky", "cells", "none"][..]);
    let rules =
        (4..6, select(&[8, 20, 70][..]), how).prop_map(move |(x, y, how)| RulesText::of(text(x, y, how)));
    let differing = for_all(40, (with_board(rules, 90), any::<[Index; 4]>()), |((rules, board), queue)| {
        let (board, grid) = (board_of(&rules, board), &rules.0.rules.grid);
        let naive = Generator::of(RulesText::of(text(grid.width, grid.height, "naive")).0.rules.clone());
        checked(&rules, &board, &queue)
            != perft(&naive, &board, &queue.map(|which| piece(naive.rules(), which)))
    });
    let differing = differing.into_iter().filter(|&differs| differs).count();
    assert!(differing > 15, "the collapse changed only {differing} counts");
}

#[test]
fn perft_by_spin_equals_a_count_of_the_walks_moves() {
    let case = (with_board(any_rules_with_spins(), 100), any::<[Index; 2]>());
    let parted = for_all(150, case, |((rules, board), queue)| {
        let (board, rules) = (board_of(&rules, board), &rules.0.rules);
        if rules.grid.width * rules.grid.height > 400 {
            return false;
        }
        let (generator, queue) = (Generator::of(rules.clone()), queue.map(|which| piece(rules, which)));
        let expected = plainly(rules, &board, &queue, &|board, piece| {
            let spots = generator.table(piece).spots();
            walked(&generator, board, piece).into_iter().map(|(spot, y, _)| spots[spot].moved(0, y)).collect()
        });
        for (name, generator) in generators(rules) {
            assert_eq!(perft_by_spin(&generator, &board, &queue), expected, "{name}");
        }
        expected > perft(&generator, &board, &queue)
    });
    let parted = parted.into_iter().filter(|&parted| parted).count();
    assert!(parted > 20, "spins changed only {parted} counts");
}
