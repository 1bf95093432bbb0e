//! Counting the ways to place a queue of pieces: the measure by which move generators are compared.

mod counter;
mod pool;

use fearless_simd::dispatch;
use minoforge_engine::Board;
use minoforge_rules::PieceId;

use crate::Generator;

/// The number of ways to place the whole queue. Equal sets of cells count once, lines clear, a blocked spawn
/// has no placements, and nothing is merged or cached. Mods, hold, a palette and lock-outs play no part.
pub fn perft(generator: &Generator, board: &Board, queue: &[PieceId]) -> u64 {
    Count { generator, by_spin: false }.of(board, queue)
}

/// Like [`perft`], but a set of cells counts once for each spin that a lock there can have: none, mini and full.
pub fn perft_by_spin(generator: &Generator, board: &Board, queue: &[PieceId]) -> u64 {
    Count { generator, by_spin: true }.of(board, queue)
}

/// What is being counted.
#[derive(Clone, Copy)]
struct Count<'a> {
    generator: &'a Generator,
    by_spin: bool,
}

impl Count<'_> {
    fn of(self, board: &Board, queue: &[PieceId]) -> u64 {
        let Some(&piece) = queue.first() else { return 1 };
        let table = self.generator.table(piece);
        let floods = table.is_exact() && board.stack().len() as i32 <= table.highest_stack::<u64>();
        if floods && queue.iter().all(|&piece| self.generator.table(piece).spots().len() <= counter::SPOTS) {
            dispatch!(self.generator.level(), simd => counter::in_lanes(simd, self, board, queue))
        } else {
            self.one_by_one(board, queue)
        }
    }

    /// Places the first piece on the engine's own board, for what no word can hold.
    fn one_by_one(self, board: &Board, queue: &[PieceId]) -> u64 {
        let placements = if self.by_spin {
            self.generator.placements_by_spin(board, queue[0]).iter().map(|way| way.at).collect()
        } else {
            self.generator.placements(board, queue[0])
        };
        if queue.len() == 1 {
            return placements.len() as u64;
        }
        let count = |at| {
            let mut child = board.clone();
            child.lock(at, self.generator.rules());
            self.of(&child, &queue[1..])
        };
        placements.into_iter().map(count).sum()
    }
}
