//! Finding rows, groups, lines and squares, in all colours at once.

use std::ops::Range;

use minoforge_rules::Point;
use minoforge_rules::settings::ClearBy;

use super::packing::{EAST, NORTH, PlaneWord, Planes, SOUTH, any, count};
use super::{CLASS, FILLED, Field, Packing, Tables, UNCLEARABLE, UNMATCHABLE, USUAL_PLANES};

/// Hears of each match.
pub(super) trait Collector<K: Packing> {
    /// `places` has `size` of them, all in these words.
    fn collect(&mut self, places: &K::Plane, words: Range<usize>, size: u32);
}

impl<K: Packing> Field<K> {
    /// Gives each match. One that would clear nothing is none.
    #[inline(always)]
    pub(super) fn matches(&self, tables: &Tables<K>, found: &mut impl Collector<K>) {
        let open = self.matchable(tables);
        match tables.by {
            ClearBy::Groups => self.groups(tables, &open, found),
            ClearBy::Rows => self.rows(tables, &open, found),
            ClearBy::Squares => self.squares(tables, &open, found),
            ClearBy::Lines | ClearBy::Diagonals => {
                self.lines(tables, &open, EAST, found);
                self.lines(tables, &open, NORTH, found);
                if tables.by == ClearBy::Diagonals {
                    self.lines(tables, &open, Point::new(1, 1), found);
                    self.lines(tables, &open, Point::new(-1, 1), found);
                }
            }
        }
    }

    #[inline(always)]
    fn offer(&self, places: &K::Plane, words: Range<usize>, least: u32, found: &mut impl Collector<K>) {
        let size = count(&places.as_ref()[words.clone()]);
        let clears = |index| (places.as_ref()[index] & !self.word(UNCLEARABLE, index)).any();
        if size >= least && (!self.uses(UNCLEARABLE) || words.clone().any(clears)) {
            found.collect(places, words, size);
        }
    }

    #[inline(always)]
    pub(super) fn matchable(&self, tables: &Tables<K>) -> K::Plane {
        let region = tables.region.as_ref();
        tables
            .packing
            .plane(|index| self.word(FILLED, index) & !self.word(UNMATCHABLE, index) & region[index])
    }

    /// The `open` cells whose neighbour that way is open too, and of their class.
    #[inline(always)]
    pub(super) fn alike(&self, tables: &Tables<K>, open: &K::Plane, way: Point) -> K::Plane {
        let packing = &tables.packing;
        packing.plane(
            #[inline(always)]
            |index| {
                let mut alike = open.as_ref()[index] & packing.next_to(way, index, open);
                for plane in CLASS..USUAL_PLANES {
                    alike = alike & !self.differs(packing, plane, way, index);
                }
                for plane in USUAL_PLANES..CLASS + tables.class_bits {
                    alike = alike & !self.differs(packing, plane, way, index);
                }
                alike
            },
        )
    }

    #[inline(always)]
    fn differs(&self, packing: &K, plane: usize, way: Point, index: usize) -> K::Word {
        self.word(plane, index) ^ packing.next_to(way, index, &self.planes[plane])
    }

    fn rows(&self, tables: &Tables<K>, open: &K::Plane, found: &mut impl Collector<K>) {
        let (packing, mut places) = (tables.packing, tables.packing.blank());
        let starts = packing.plane(|index| open.as_ref()[index] & packing.column(0));
        for (index, row) in packing.places(&starts, 0..packing.length()).map(|start| packing.row(start.y)) {
            if open.as_ref()[index] & row == row {
                places.as_mut()[index] = row;
                self.offer(&places, index..index + 1, 1, found);
                places.as_mut()[index] = PlaneWord::NONE;
            }
        }
    }

    /// Most fields have no match, so groups are followed only from *seeds*: cells that show their group to be large
    /// enough, or to have four cells. Those are one with three neighbours alike, or two with two each.
    #[inline(always)]
    fn groups(&self, tables: &Tables<K>, open: &K::Plane, found: &mut impl Collector<K>) {
        let packing = &tables.packing;
        let (east, north) = (self.alike(tables, open, EAST), self.alike(tables, open, NORTH));
        let (mut two, mut seeds) = (packing.blank(), packing.blank());
        for index in 0..packing.length() {
            let (east, west) = (east.as_ref()[index], packing.next_to(-EAST, index, &east));
            let (north, south) = (north.as_ref()[index], packing.next_to(SOUTH, index, &north));
            let (across, upright, both_across, both_upright) =
                (east | west, north | south, east & west, north & south);
            two.as_mut()[index] = both_across | both_upright | across & upright;
            seeds.as_mut()[index] = match tables.size {
                4.. => both_across & upright | both_upright & across,
                3 => two.as_ref()[index],
                _ => across | upright,
            };
        }
        let pair = |index: usize| {
            let to_another = east.as_ref()[index] & packing.next_to(EAST, index, &two)
                | north.as_ref()[index] & packing.next_to(NORTH, index, &two);
            two.as_ref()[index] & to_another
        };
        let seeds = packing.plane(|index| seeds.as_ref()[index] | pair(index));
        if !any(seeds.as_ref()) {
            return;
        }
        let links = [(EAST, &east), (NORTH, &north)];
        // Every cell of those groups is within two links of a seed. Too few cells for two groups are one.
        let mut all = seeds.clone();
        for _ in 0..2 {
            all = packing.plane(|index| all.as_ref()[index] | packing.joined(&all, index, links));
        }
        if count(all.as_ref()) < 2 * tables.size.min(4) {
            return self.offer(&all, 0..packing.length(), tables.size, found);
        }
        packing.components(
            seeds,
            links,
            #[inline(always)]
            |places, words| self.offer(places, words, tables.size, found),
        );
    }

    /// A line is a group whose links all run one way.
    #[inline(always)]
    fn lines(&self, tables: &Tables<K>, open: &K::Plane, way: Point, found: &mut impl Collector<K>) {
        let links = self.alike(tables, open, way);
        let seeds = Self::runs(tables, links.clone(), way);
        tables.packing.components(
            seeds,
            [(way, &links)],
            #[inline(always)]
            |places, words| self.offer(places, words, 1, found),
        );
    }

    /// The cells from which these links lead on, that way, through a match's size of cells.
    #[inline(always)]
    fn runs(tables: &Tables<K>, mut starts: K::Plane, way: Point) -> K::Plane {
        let packing = &tables.packing;
        for _ in 2..tables.size {
            starts = packing.plane(|index| starts.as_ref()[index] & packing.next_to(way, index, &starts));
        }
        starts
    }

    fn squares(&self, tables: &Tables<K>, open: &K::Plane, found: &mut impl Collector<K>) {
        let (packing, side) = (tables.packing, tables.size as i32);
        let across = Self::runs(tables, self.alike(tables, open, EAST), EAST);
        let corners = Self::runs(tables, self.alike(tables, &across, NORTH), NORTH);
        let mut places = packing.blank();
        for Point { x, y } in packing.places(&corners, 0..packing.length()) {
            let columns = (x..x + side).fold(PlaneWord::NONE, |all: K::Word, x| all | packing.column(x));
            for (index, row) in (y..y + side).map(|y| packing.row(y)) {
                places.as_mut()[index] = places.as_ref()[index] | row & columns;
            }
            let words = packing.row(y).0..packing.row(y + side - 1).0 + 1;
            self.offer(&places, words.clone(), 1, found);
            places.as_mut()[words].fill(PlaneWord::NONE);
        }
    }
}
