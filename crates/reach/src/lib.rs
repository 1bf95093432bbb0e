//! The move generator: where a piece can come to rest, with what spin, and with or without hold.
//!
//! A board is one word a column, upside down, so that falling is an addition. Each SIMD lane holds a whole
//! board, so one pass over tables built at run time serves 8 to 32 boards. The engine's [`walk`] is the
//! plain search, which serves what words cannot express.

mod fits;
mod flood;
pub mod lanes;
mod moves;
mod perft;
mod prober;
mod slide;
mod spins;
mod table;
mod turns;

use std::sync::{Arc, OnceLock};

pub use fearless_simd::Level;
use fearless_simd::{Simd, dispatch};
pub use flood::Flood;
use minoforge_engine::columns::rows_in;
use minoforge_engine::{Board, Placement, Walk, walk};
use minoforge_rules::{PieceId, Ruleset};
pub use perft::{perft, perft_by_spin};
pub use prober::Prober;
pub use spins::Rests;
pub use table::MoveTable;

use self::lanes::Column;

/// The environment variable that caps the instruction set: `sse2`, `sse4.2` or `avx2`.
const CAP: &str = "MINOFORGE_SIMD";

/// The instruction sets that this processor has, the best first, each with its name.
pub fn instruction_sets() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let named = [
        ("avx512", best.as_avx512().map(Level::Avx512)),
        ("avx2", best.as_avx2().map(Level::Avx2)),
        ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
        ("sse2", Some(Level::baseline())),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let named = [("native", Some(best))];
    named.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}

/// The best instruction set, or the one that `MINOFORGE_SIMD` names. Results never depend on it.
pub fn instruction_set() -> Level {
    let cap = std::env::var(CAP).unwrap_or_default();
    instruction_sets().into_iter().find(|set| set.0 == cap).map_or_else(Level::new, |set| set.1)
}

/// A ruleset's move tables, each built when its piece is first asked about.
pub struct Generator {
    rules: Arc<Ruleset>,
    tables: Vec<OnceLock<MoveTable>>,
    level: Level,
}

impl Generator {
    /// A generator that uses the best [`instruction_set`].
    pub fn of(rules: Arc<Ruleset>) -> Self {
        Self::new(rules, instruction_set())
    }

    /// A generator that uses this instruction set.
    pub fn new(rules: Arc<Ruleset>, level: Level) -> Self {
        Self { tables: rules.pieces().iter().map(|_| OnceLock::new()).collect(), rules, level }
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    /// The instruction set.
    pub fn level(&self) -> Level {
        self.level
    }

    /// One piece's table.
    #[inline]
    pub fn table(&self, piece: PieceId) -> &MoveTable {
        self.tables[piece.index()].get_or_init(|| MoveTable::new(&self.rules, piece))
    }

    /// Every set of cells where the piece can rest, given unlimited moves from its spawn place. Sorted.
    pub fn placements(&self, board: &Board, piece: PieceId) -> Vec<Placement> {
        let table = self.table(piece);
        let flooded = dispatch!(self.level, simd => flood_one::<_, u32>(simd, table, board).or_else(|| flood_one::<_, u64>(simd, table, board)));
        let mut found = flooded.unwrap_or_else(|| {
            let walked = self.walk(board, table);
            walked
                .iter()
                .flat_map(Walk::landings)
                .filter_map(|(at, _)| table.in_spot(&self.rules, at))
                .collect()
        });
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The plain search from where the piece enters, unless it has no room.
    fn walk(&self, board: &Board, table: &MoveTable) -> Option<Walk> {
        let start = table.entry(&self.rules, board)?;
        Some(walk(&self.rules, board, start, self.rules.rotation.upward_kicks, None))
    }
}

#[inline(always)]
fn flood_one<S: Simd, W: Column>(simd: S, table: &MoveTable, board: &Board) -> Option<Vec<Placement>> {
    let top = board.stack().len() as i32;
    if !table.is_exact() || top > table.highest_stack::<W>() {
        return None;
    }
    let columns: Vec<_> = board.columns().iter().map(|&column| W::splat(simd, column)).collect();
    let mut flood = Flood::<S, W>::default();
    let rests = flood.run(simd, table, &columns, top)?;
    Some(
        table
            .spots()
            .iter()
            .zip(rests)
            .flat_map(|(spot, rests)| rows_in(rests[0].widen()).map(|y| spot.moved(0, y)))
            .collect(),
    )
}
