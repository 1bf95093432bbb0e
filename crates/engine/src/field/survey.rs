//! Counting the things that a bot judges a field by.

use minoforge_rules::Point;

use super::packing::{EAST, NORTH, PlaneWord, Planes, SOUTH};
use super::{FILLED, Field, GOAL, Packing, Tables, UNCLEARABLE, UNMATCHABLE};

/// Counts over a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// Cells that could be cleared.
    pub cells: u32,
    /// Cells that match nothing.
    pub unmatchable: u32,
    /// Pairs of neighbours that match: side by side, one on the other, and diagonal.
    pub pairs: [u32; 3],
    /// Lines of three that match, across or upright.
    pub triples: u32,
    /// Cells that match both a neighbour beside them and one above or below.
    pub bends: u32,
    /// Cells that have a cell somewhere above them, and no match directly above.
    pub changes: u32,
    /// Empty places with a cell somewhere above.
    pub holes: u32,
    /// Those changes that are at or above a goal cell.
    pub changes_over_goals: u32,
    /// Cells, other than goals, that are above a goal cell.
    pub cells_over_goals: u32,
    /// Goal cells with a match directly above or beside them.
    pub paired_goals: u32,
}

impl<K: Packing> Field<K> {
    #[inline(always)]
    pub(super) fn survey(&self, tables: &Tables<K>) -> Survey {
        let (packing, open, filled) = (&tables.packing, self.matchable(tables), &self.planes[FILLED]);
        let (east, north) = (self.alike(tables, &open, EAST), self.alike(tables, &open, NORTH));
        let diagonals =
            [self.alike(tables, &open, Point::new(1, 1)), self.alike(tables, &open, Point::new(-1, 1))];
        let onward = |mut plane: K::Plane, from: Point| {
            packing.grow(&mut plane, 0..packing.length(), |plane, index| packing.next_to(from, index, plane));
            plane
        };
        let covered = onward(packing.plane(|index| packing.next_to(NORTH, index, filled)), NORTH);
        let changes =
            packing.plane(|index| filled.as_ref()[index] & covered.as_ref()[index] & !north.as_ref()[index]);
        let (over_goals, mut survey) = (onward(self.planes[GOAL].clone(), SOUTH), Survey::default());
        for index in 0..packing.length() {
            let (east_of, north_of) =
                (packing.next_to(EAST, index, &east), packing.next_to(NORTH, index, &north));
            let (west, goals, over_goals) =
                (packing.next_to(-EAST, index, &east), self.word(GOAL, index), over_goals.as_ref()[index]);
            let south = packing.next_to(SOUTH, index, &north);
            let (east, north, filled) = (east.as_ref()[index], north.as_ref()[index], filled.as_ref()[index]);
            survey.pairs[0] += east.count();
            survey.pairs[1] += north.count();
            survey.pairs[2] += diagonals[0].as_ref()[index].count() + diagonals[1].as_ref()[index].count();
            survey.triples += (east & east_of).count() + (north & north_of).count();
            survey.bends += ((east | west) & (north | south)).count();
            survey.unmatchable += self.word(UNMATCHABLE, index).count();
            survey.changes += changes.as_ref()[index].count();
            survey.holes += (covered.as_ref()[index] & !filled).count();
            survey.changes_over_goals += (changes.as_ref()[index] & over_goals).count();
            survey.cells_over_goals += (filled & over_goals & !goals).count();
            survey.paired_goals += (goals & (east | west | north)).count();
            survey.cells += (filled & !self.word(UNCLEARABLE, index)).count();
        }
        survey
    }
}
