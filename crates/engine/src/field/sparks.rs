//! Finding the chains that a few more cells would set off.

use std::ops::Range;

use minoforge_rules::settings::ClearBy;
use minoforge_rules::{Point, Ruleset, Slot};

use super::packing::{PlaneWord, Planes, SOUTH};
use super::{CLASS, Code, FILLED, Field, Packing, Resolved, Resolver, UNMATCHABLE, code};

/// Cells of one colour, put on top of one column, and what would come of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spark {
    /// Where the first goes.
    pub at: Point,
    /// How many it takes to make a match.
    pub cells: u32,
    /// The chain, which may be of no steps.
    pub resolved: Resolved,
}

/// The codes of the cells that pieces can bring, and that can match.
pub(super) fn colors(rules: &Ruleset) -> Vec<Code> {
    let slots = rules.pieces().iter().flat_map(|piece| &piece.slots);
    let drawn = slots.filter_map(|slot| if let Slot::Drawn(letter) = slot { Some(letter) } else { None });
    let letters = rules.palette.letters.iter().chain(drawn);
    let mut codes: Vec<_> = letters.map(|&letter| code(rules.cell_kinds().of(letter))).collect();
    codes.retain(|code| code >> UNMATCHABLE & 1 == 0);
    codes.sort_unstable();
    codes.dedup();
    codes
}

impl<K: Packing> Resolver<K> {
    /// Tries each colour on top of each of these columns where it would touch its like, a cell at a time, until
    /// something clears or it has put `most`. Gives each try. One whose price has no value clears nothing.
    #[inline(always)]
    pub fn sparks(&mut self, field: &Field<K>, columns: Range<i32>, most: u32, mut tried: impl FnMut(Spark)) {
        let (packing, open) = (self.tables.packing, field.matchable(&self.tables));
        let tops = packing.plane(|index| {
            let borne = packing.next_to(SOUTH, index, &field.planes[FILLED]);
            (borne | packing.floor(index)) & !field.word(FILLED, index) & self.tables.region.as_ref()[index]
        });
        for color in 0..self.colors.len() {
            let ink = self.colors[color];
            let near = self.touching(field, &open, ink.code);
            let starts = packing.plane(|index| near.as_ref()[index] & tops.as_ref()[index]);
            for at in packing.places(&starts, 0..packing.length()) {
                if !columns.contains(&at.x) || self.height(field, at.x) != at.y {
                    continue;
                }
                let (mut lit, mut spark) =
                    (field.clone(), Spark { at, cells: 0, resolved: Resolved::default() });
                let most = most.min((self.tables.matching_rows - at.y) as u32);
                while spark.cells < most && spark.resolved.steps == 0 {
                    let (index, place) = packing.place(Point { y: at.y + spark.cells as i32, ..at });
                    lit.put(index, place, &ink);
                    spark.cells += 1;
                    let Ok(resolved) = self.resolve(&mut lit) else { break };
                    spark.resolved = resolved;
                }
                tried(spark);
            }
        }
    }

    /// The places from which a cell of this code could match one of the `open` cells, other than one above it.
    #[inline(always)]
    fn touching(&self, field: &Field<K>, open: &K::Plane, code: Code) -> K::Plane {
        let packing = &self.tables.packing;
        let alike = packing.plane(|index| {
            let differs = |plane| field.word(plane, index) ^ PlaneWord::all_if(code >> plane & 1 == 1);
            (CLASS..CLASS + self.tables.class_bits)
                .fold(open.as_ref()[index], |all, plane| all & !differs(plane))
        });
        packing.plane(
            #[inline(always)]
            |index| {
                let beside = |y| {
                    packing.next_to(Point::new(-1, y), index, &alike)
                        | packing.next_to(Point::new(1, y), index, &alike)
                };
                let sides = beside(0) | packing.next_to(SOUTH, index, &alike);
                if self.tables.by == ClearBy::Diagonals { sides | beside(-1) | beside(1) } else { sides }
            },
        )
    }
}
