//! Finding rows, groups, lines and squares, in all colours at once.

use std::ops::Range;

use minoforge_rules::Point;
use minoforge_rules::settings::ClearBy;

use super::packing::{EAST, NORTH, SOUTH, bits, count};
use super::{CLASS, FILLED, Field, Plane, Tables, UNCLEARABLE, UNMATCHABLE, USUAL_CLASS_BITS};

impl<P: Plane> Field<P> {
    /// Gives each match: its places, and the words that they are in. One that would clear nothing is none.
    #[inline(always)]
    pub(super) fn matches(&self, tables: &Tables<P>, mut found: impl FnMut(&P, Range<usize>)) {
        let open = self.matchable(tables);
        let least = if tables.by == ClearBy::Rows { 1 } else { tables.size };
        let mut found = |places: &P, words: Range<usize>| {
            let clears =
                words.clone().any(|index| places.as_ref()[index] & !self.word(UNCLEARABLE, index) != 0);
            if clears && count(&places.as_ref()[words.clone()]) >= least {
                found(places, words);
            }
        };
        match tables.by {
            ClearBy::Rows => Self::rows(tables, &open, found),
            ClearBy::Groups => self.groups(tables, &open, found),
            ClearBy::Squares => self.squares(tables, &open, found),
            ClearBy::Lines | ClearBy::Diagonals => {
                self.lines(tables, &open, EAST, &mut found);
                self.lines(tables, &open, NORTH, &mut found);
                if tables.by == ClearBy::Diagonals {
                    self.lines(tables, &open, Point::new(1, 1), &mut found);
                    self.lines(tables, &open, Point::new(-1, 1), &mut found);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn matchable(&self, tables: &Tables<P>) -> P {
        let region = tables.region.as_ref();
        tables
            .packing
            .plane(|index| self.word(FILLED, index) & !self.word(UNMATCHABLE, index) & region[index])
    }

    /// The `open` cells whose neighbour that way is open too, and of their class.
    #[inline(always)]
    pub(super) fn alike(&self, tables: &Tables<P>, open: &P, way: Point) -> P {
        let packing = &tables.packing;
        packing.plane(
            #[inline(always)]
            |index| {
                let differs =
                    |plane| self.word(plane, index) ^ packing.next_to(way, index, &self.planes[plane]);
                let usual = (CLASS..CLASS + USUAL_CLASS_BITS).fold(0, |all, plane| all | differs(plane));
                let all = (CLASS + USUAL_CLASS_BITS..CLASS + tables.class_bits)
                    .fold(usual, |all, plane| all | differs(plane));
                open.as_ref()[index] & packing.next_to(way, index, open) & !all
            },
        )
    }

    fn rows(tables: &Tables<P>, open: &P, mut found: impl FnMut(&P, Range<usize>)) {
        let packing = &tables.packing;
        let mut places = P::blank(packing.words);
        for (index, &word) in open.as_ref().iter().enumerate() {
            for row in
                bits(word & packing.column).map(|start| packing.row << start).filter(|row| word & row == *row)
            {
                places.as_mut()[index] = row;
                found(&places, index..index + 1);
            }
            places.as_mut()[index] = 0;
        }
    }

    /// Most fields have no match, so groups are followed only from cells that show them to be large enough, or to
    /// have four cells: one with three neighbours alike, or two with two each.
    #[inline(always)]
    fn groups(&self, tables: &Tables<P>, open: &P, found: impl FnMut(&P, Range<usize>)) {
        let packing = &tables.packing;
        let (east, north) = (self.alike(tables, open, EAST), self.alike(tables, open, NORTH));
        let sides = |index: usize| {
            let (east, west) = (east.as_ref()[index], packing.next_to(-EAST, index, &east));
            let (north, south) = (north.as_ref()[index], packing.next_to(SOUTH, index, &north));
            [(east | west, east & west), (north | south, north & south)]
        };
        let two: P = packing.plane(|index| {
            let [(across, both_across), (upright, both_upright)] = sides(index);
            both_across | both_upright | across & upright
        });
        let seeds = packing.plane(|index| {
            let [(across, both_across), (upright, both_upright)] = sides(index);
            let to_another = east.as_ref()[index] & packing.next_to(EAST, index, &two)
                | north.as_ref()[index] & packing.next_to(NORTH, index, &two);
            match tables.size {
                4.. => both_across & upright | both_upright & across | two.as_ref()[index] & to_another,
                3 => two.as_ref()[index],
                _ => across | upright,
            }
        });
        packing.components(seeds, [(EAST, &east), (NORTH, &north)], found);
    }

    /// A line is a group whose links all run one way.
    #[inline(always)]
    fn lines(&self, tables: &Tables<P>, open: &P, way: Point, found: impl FnMut(&P, Range<usize>)) {
        let links = self.alike(tables, open, way);
        tables.packing.components(Self::runs(tables, &links, way, None), [(way, &links)], found);
    }

    /// The cells from which links lead on, that way, through a match's size of cells that are all in `within`.
    #[inline(always)]
    fn runs(tables: &Tables<P>, links: &P, way: Point, within: Option<&P>) -> P {
        let packing = &tables.packing;
        let inside = |index: usize| within.map_or(u128::MAX, |within| within.as_ref()[index]);
        let mut starts: P = packing.plane(|index| {
            links.as_ref()[index]
                & inside(index)
                & within.map_or(u128::MAX, |within| packing.next_to(way, index, within))
        });
        for _ in 2..tables.size {
            starts = packing.plane(|index| starts.as_ref()[index] & packing.next_to(way, index, &starts));
        }
        starts
    }

    #[inline(always)]
    fn squares(&self, tables: &Tables<P>, open: &P, mut found: impl FnMut(&P, Range<usize>)) {
        let (packing, side) = (&tables.packing, tables.size as i32);
        let across = Self::runs(tables, &self.alike(tables, open, EAST), EAST, None);
        let corners = Self::runs(tables, &self.alike(tables, open, NORTH), NORTH, Some(&across));
        let mut places = P::blank(packing.words);
        for Point { x, y } in packing.places(corners.as_ref(), 0..packing.length::<P>()) {
            for (word, start) in (y..y + side).map(|y| packing.locate(y)) {
                places.as_mut()[word] |= u128::MAX >> (128 - side) << (start + x as u32);
            }
            let words = packing.locate(y).0..packing.locate(y + side - 1).0 + 1;
            found(&places, words.clone());
            places.as_mut()[words].fill(0);
        }
    }
}
