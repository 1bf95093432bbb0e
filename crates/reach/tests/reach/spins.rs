//! Spins in lanes against the plain search.

use std::collections::BTreeSet;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, dispatch};
use minoforge_engine::columns::rows_in;
use minoforge_engine::{Board, Spin};
use minoforge_fixtures::{for_all, with_board};
use minoforge_reach::lanes::Column;
use minoforge_reach::{Flood, MoveTable, Rests};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{any_case, any_rules_with_spins, board_of, generators, piece, walked};

/// Spots, rows and spins.
type Moves = BTreeSet<(usize, i32, Spin)>;

fn in_lane<S: Simd, W: Column>(rests: &[Rests<W::Lanes<S>>], lane: usize) -> Moves {
    let mut moves = Moves::new();
    for (spot, rests) in rests.iter().enumerate() {
        for (spin, rows) in [(Spin::None, rests.plain), (Spin::Mini, rests.mini), (Spin::Full, rests.full)] {
            moves.extend(rows_in(rows[lane].widen()).map(|y| (spot, y, spin)));
        }
    }
    moves
}

/// Floods two boards together. Returns whether this word serves them.
fn compare<S: Simd, W: Column>(
    simd: S,
    (table, upgrades): (&MoveTable, bool),
    boards: &[Board; 2],
    expected: &[Moves; 2],
) -> bool {
    let top = boards[0].stack().len().max(boards[1].stack().len()) as i32;
    if top > table.highest_stack::<W>() {
        return false;
    }
    let column = |x: usize| W::Lanes::from_fn(simd, |lane| W::narrow(boards[lane % 2].columns()[x]));
    let columns: Vec<_> = (0..boards[0].columns().len()).map(column).collect();
    let mut flood = Flood::<S, W>::default();
    let Some(rests) = flood.spins(simd, table, &columns, top) else { return false };
    assert_eq!([0, 1].map(|lane| in_lane::<S, W>(rests, lane)), *expected, "{} rows", W::ROWS);

    let slots = flood.slots(simd, table, &columns);
    for (lane, expected) in expected.iter().enumerate() {
        let slots = in_lane::<S, W>(slots, lane);
        // A slot does not know which kick leads in, and so may be a mini where the spin is full.
        for &(spot, y, spin) in expected.iter().filter(|found| found.2 != Spin::None) {
            let is_listed =
                slots.contains(&(spot, y, spin)) || (upgrades && slots.contains(&(spot, y, Spin::Mini)));
            assert!(is_listed, "no slot for {spin:?} in spot {spot}, row {y}");
        }
    }
    true
}

#[test]
fn a_flood_finds_the_spins_that_the_walk_does_and_each_has_a_slot() {
    let case = prop_oneof![any_case(), (with_board(any_rules_with_spins(), 100), any::<Index>())];
    let covered = for_all(1000, case, |((rules, board), which)| {
        let board = board_of(&rules, board);
        let mut mirrored = Board::new(&rules.0.rules.grid);
        for (x, y, cell) in board.cells().filter(|cell| cell.1 > 0) {
            mirrored.set(board.width() - 1 - x, y - 1, Some(cell));
        }
        let (boards, piece) = ([board, mirrored], piece(&rules.0.rules, which));
        let (mut expected, mut words) = (None, [false; 3]);
        for (_, generator) in generators(&rules.0.rules) {
            let table = generator.table(piece);
            if !table.is_exact() || boards[0].stack().len() as i32 > table.highest_stack::<u64>() {
                return [false; 5];
            }
            let table = (table, generator.rules().spins.full_kick.is_some());
            let walks = || boards.each_ref().map(|board| walked(&generator, board, piece));
            let expected = expected.get_or_insert_with(walks);
            words = dispatch!(generator.level(), simd => [
                compare::<_, u16>(simd, table, &boards, expected),
                compare::<_, u32>(simd, table, &boards, expected),
                compare::<_, u64>(simd, table, &boards, expected),
            ]);
        }
        let has = |spin| words[2] && expected.iter().flatten().flatten().any(|found| found.2 == spin);
        [words[0], words[1], words[2], has(Spin::Mini), has(Spin::Full)]
    });
    let counts = [0, 1, 2, 3, 4].map(|index| covered.iter().filter(|has| has[index]).count());
    assert!(counts.iter().all(|&count| count > 40), "16, 32 and 64 rows, minis, full spins: {counts:?}");
}
