//! Asking about one board at a time, again and again, for a search that keeps only which places are filled.

use fearless_simd::{Simd, dispatch};
use minoforge_engine::Board;
use minoforge_engine::columns::{height, row_bit};
use minoforge_rules::PieceId;

use crate::lanes::Column;
use crate::{Flood, Generator, MoveTable};

/// A generator with working space.
pub struct Prober<'a> {
    generator: &'a Generator,
    flood: Box<dyn Floods>,
    rests: Vec<u64>,
}

/// A flood of any instruction set.
trait Floods: Send {
    /// Returns false if a flood cannot tell.
    fn run(&mut self, table: &MoveTable, columns: &[u64], rests: &mut Vec<u64>) -> bool;
}

struct Lone<S: Simd> {
    simd: S,
    flood: Flood<S, u32>,
    columns: Vec<S::u32s>,
}

impl<S: Simd> Floods for Lone<S> {
    fn run(&mut self, table: &MoveTable, columns: &[u64], rests: &mut Vec<u64>) -> bool {
        let (simd, top) = (self.simd, height(columns.iter().fold(0, |all, column| all | column)));
        if !table.is_exact() || top > table.highest_stack::<u32>() {
            return false;
        }
        simd.vectorize(
            #[inline(always)]
            || {
                self.columns.clear();
                for &column in columns {
                    self.columns.push(<u32 as Column>::splat(simd, column));
                }
                let Some(found) = self.flood.run(simd, table, &self.columns, top) else { return false };
                rests.extend(found.iter().map(|lanes| lanes[0].widen()));
                true
            },
        )
    }
}

impl<'a> Prober<'a> {
    /// One for this generator's rules.
    pub fn new(generator: &'a Generator) -> Self {
        let flood = dispatch!(generator.level(), simd => {
            Box::new(Lone { simd, flood: Flood::default(), columns: Vec::new() }) as Box<dyn Floods>
        });
        Self { generator, flood, rests: Vec::new() }
    }

    /// The [`Generator::placements`] on a board of these [columns](minoforge_engine::columns): for each of the piece's
    /// [`MoveTable::spots`], its rows below 64.
    pub fn rests(&mut self, piece: PieceId, columns: &[u64]) -> &[u64] {
        let (rules, table) = (self.generator.rules(), self.generator.table(piece));
        self.rests.clear();
        if !self.flood.run(table, columns, &mut self.rests) {
            self.rests.resize(table.spots().len(), 0);
            for at in self.generator.placements(&Board::of_columns(columns, &rules.grid), piece) {
                if let Some(spot) = table.spot_of(rules, at) {
                    self.rests[spot] |= row_bit(at.y);
                }
            }
        }
        &self.rests
    }
}
