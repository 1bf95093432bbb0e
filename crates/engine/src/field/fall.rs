//! Moving cells down: until something holds them, or into the places that a clear has left.

use super::packing::{EAST, NORTH, Packing, SOUTH};
use super::{FILLED, FIXED, Field, HOLDS_EAST, HOLDS_NORTH, Plane, each};

impl<P: Plane> Field<P> {
    /// Lets every cell that nothing holds fall, by at most `rows`. They all fall together, so interlocked ones cannot
    /// hold each other up. Returns whether any moved.
    #[inline(always)]
    pub(super) fn fall(&mut self, packing: &Packing, rows: u32) -> bool {
        let mut resting = P::blank(packing.words);
        for fallen in 0..rows {
            self.find_resting(packing, &mut resting);
            let loose: P = packing.plane(|index| self.word(FILLED, index) & !resting.as_ref()[index]);
            if loose.as_ref().iter().all(|&word| word == 0) {
                self.settled = true;
                return fallen > 0;
            }
            self.lower(packing, &loose);
        }
        true
    }

    /// Adds the cells that the floor or a fixed cell holds, directly or through others.
    #[inline(always)]
    fn find_resting(&self, packing: &Packing, resting: &mut P) {
        let stacked = |resting: &P, index: usize, held: u128| {
            let floor = if index == 0 { packing.row } else { 0 };
            let borne = held | floor | self.word(FIXED, index) | packing.next_to(SOUTH, index, resting);
            packing.rise(borne & self.word(FILLED, index), self.word(FILLED, index))
        };
        if self.uses(HOLDS_EAST) || self.uses(HOLDS_NORTH) {
            let links = [(EAST, &self.planes[HOLDS_EAST]), (NORTH, &self.planes[HOLDS_NORTH])];
            let words = 0..packing.length::<P>();
            packing.grow(resting, words, |resting, index| {
                stacked(resting, index, packing.joined(resting, index, links))
            });
        } else {
            for index in 0..packing.length::<P>() {
                resting.as_mut()[index] = stacked(resting, index, 0);
            }
        }
    }

    /// Takes each gap out of its column: what is above it, as far as a fixed cell, moves down by one.
    #[inline(always)]
    pub(super) fn close(&mut self, packing: &Packing, mut gaps: P) {
        while gaps.as_ref().iter().any(|&word| word != 0) {
            let mut above = P::blank(packing.words);
            for index in 0..packing.length::<P>() {
                let from =
                    packing.beside::<P>(SOUTH, index, |word| gaps.as_ref()[word] | above.as_ref()[word]);
                let free = !self.word(FIXED, index) & packing.below(i32::MAX, index);
                above.as_mut()[index] = packing.rise(from & free, free);
            }
            self.lower(packing, &above);
            gaps = packing.plane(|index| {
                packing.beside::<P>(NORTH, index, |word| gaps.as_ref()[word] & above.as_ref()[word])
            });
        }
    }

    /// Moves what is at these places down a row.
    #[inline(always)]
    fn lower(&mut self, packing: &Packing, places: &P) {
        for plane in each(self.used) {
            let (plane, places) = (self.planes[plane].as_mut(), places.as_ref());
            for index in 0..packing.length::<P>() {
                let arriving = packing.beside::<P>(NORTH, index, |word| plane[word] & places[word]);
                plane[index] = plane[index] & !places[index] | arriving;
            }
        }
    }
}
