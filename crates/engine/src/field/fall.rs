//! Moving cells down: until something holds them, or into the places that a clear has left.

use super::packing::{EAST, NORTH, PlaneWord, Planes, SOUTH, any};
use super::{FILLED, FIXED, Field, HOLDS_EAST, HOLDS_NORTH, Packing};

impl<K: Packing> Field<K> {
    /// Lets every cell that nothing holds fall, by at most `rows`. They all fall together, so interlocked ones cannot
    /// hold each other up. `resting` has any that are known to be held. Returns whether any moved.
    #[inline(always)]
    pub(super) fn fall(&mut self, packing: &K, mut resting: K::Plane, rows: u32) -> bool {
        for fallen in 0..rows {
            let loose = self.loose(packing, &mut resting);
            if !any(loose.as_ref()) {
                self.settled = true;
                return fallen > 0;
            }
            self.lower(packing, &loose);
        }
        true
    }

    /// The cells that nothing holds. `resting` has some that are known to be held, and is given the others.
    #[inline(always)]
    pub(super) fn loose(&self, packing: &K, resting: &mut K::Plane) -> K::Plane {
        self.find_resting(packing, resting);
        packing.plane(|index| self.word(FILLED, index) & !resting.as_ref()[index])
    }

    /// Adds the cells that the floor or a fixed cell holds, directly or through others.
    #[inline(always)]
    fn find_resting(&self, packing: &K, resting: &mut K::Plane) {
        let stacked = |resting: &K::Plane, index: usize, held: K::Word| {
            let borne = held
                | packing.floor(index)
                | self.word(FIXED, index)
                | packing.next_to(SOUTH, index, resting);
            packing.rise(borne & self.word(FILLED, index), self.word(FILLED, index))
        };
        if self.uses(HOLDS_EAST) || self.uses(HOLDS_NORTH) {
            let links = [(EAST, &self.planes[HOLDS_EAST]), (NORTH, &self.planes[HOLDS_NORTH])];
            let words = 0..packing.length();
            packing.grow(
                resting,
                words,
                #[inline(always)]
                |resting, index| stacked(resting, index, packing.joined(resting, index, links)),
            );
        } else {
            for index in 0..packing.length() {
                resting.as_mut()[index] = stacked(resting, index, PlaneWord::NONE);
            }
        }
    }

    /// At least one cell of each set that falls as one, and seldom more: the left end of each run along a row that
    /// holds on to nothing below it.
    #[inline(always)]
    pub(super) fn heads(&self, packing: &K) -> K::Plane {
        let (east, north) = (&self.planes[HOLDS_EAST], &self.planes[HOLDS_NORTH]);
        let mut upper = packing.plane(|index| packing.next_to(SOUTH, index, north));
        packing.grow(
            &mut upper,
            0..packing.length(),
            #[inline(always)]
            |upper, index| packing.next_to(EAST, index, upper) & east.as_ref()[index],
        );
        packing.plane(|index| {
            self.word(FILLED, index) & !upper.as_ref()[index] & !packing.next_to(-EAST, index, east)
        })
    }

    /// Takes each gap out of its column: what is above it, as far as a fixed cell, moves down by one.
    #[inline(always)]
    pub(super) fn close(&mut self, packing: &K, mut gaps: K::Plane) {
        while any(gaps.as_ref()) {
            let mut above = packing.blank();
            for index in 0..packing.length() {
                let from = packing.beside(SOUTH, index, |word| gaps.as_ref()[word] | above.as_ref()[word]);
                let free = !self.word(FIXED, index) & packing.below(i32::MAX, index);
                above.as_mut()[index] = packing.rise(from & free, free);
            }
            self.lower(packing, &above);
            gaps = packing.plane(|index| {
                packing.beside(NORTH, index, |word| gaps.as_ref()[word] & above.as_ref()[word])
            });
        }
    }

    /// Moves what is at these places down a row.
    #[inline(always)]
    fn lower(&mut self, packing: &K, places: &K::Plane) {
        self.change_each(
            #[inline(always)]
            |plane| {
                for index in 0..packing.length() {
                    let arriving =
                        packing.beside(NORTH, index, |index| plane[index] & places.as_ref()[index]);
                    plane[index] = plane[index] & !places.as_ref()[index] | arriving;
                }
            },
        );
    }
}
