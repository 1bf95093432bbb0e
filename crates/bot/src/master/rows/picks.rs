//! The best children of one depth, of which no two have the same board and standing.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;

use minoforge_engine::Spin;
use rustc_hash::FxHashMap;

/// Where a piece locks, in one word: its spot, row, whether it is under an overhang, and its spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place(pub u32);

/// A branch's child.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pick {
    pub value: u32,
    pub digest: u32,
    pub branch: u32,
    pub place: Place,
}

/// What is kept of the children that are judged. The order in which they come never shows, so neither does the
/// width of the lanes.
pub(super) enum Picks {
    /// The best so many in all.
    Best { most: usize, bar: u32, picks: Vec<Pick>, places: FxHashMap<u32, usize> },
    /// The best value of each branch.
    Values(Vec<u32>),
}

impl Place {
    pub const TUCK: u32 = 1 << 2;
    pub const ROW_SHIFT: u32 = 3;

    /// With row 0, and no tuck.
    #[inline]
    pub fn of(spot: usize, spin: Spin) -> Self {
        Self((spot as u32) << 9 | spin as u32)
    }

    pub fn spot(self) -> usize {
        (self.0 >> 9) as usize
    }

    pub fn row(self) -> i32 {
        (self.0 >> Self::ROW_SHIFT & 63) as i32
    }

    pub fn is_tuck(self) -> bool {
        self.0 & Self::TUCK != 0
    }

    pub fn spin(self) -> Spin {
        Spin::ALL[self.0 as usize & 3]
    }
}

impl Pick {
    #[inline]
    fn rank(&self) -> (Reverse<u32>, u32, Place) {
        (Reverse(self.value), self.branch, self.place)
    }
}

impl Picks {
    pub fn best(most: usize) -> Self {
        let places = FxHashMap::with_capacity_and_hasher(2 * most, Default::default());
        Self::Best { most, bar: 0, picks: Vec::with_capacity(2 * most), places }
    }

    /// No child below this value would be kept.
    #[inline]
    pub fn bar(&self) -> u32 {
        if let Self::Best { bar, .. } = self { *bar } else { 0 }
    }

    #[inline]
    pub fn offer(&mut self, pick: Pick) {
        match self {
            Self::Values(values) => {
                values[pick.branch as usize] = values[pick.branch as usize].max(pick.value)
            }
            Self::Best { most, bar, picks, places } => {
                match places.entry(pick.digest) {
                    Entry::Occupied(twin) if pick.rank() < picks[*twin.get()].rank() => {
                        picks[*twin.get()] = pick
                    }
                    Entry::Occupied(_) => {}
                    Entry::Vacant(place) => {
                        place.insert(picks.len());
                        picks.push(pick);
                    }
                }
                if picks.len() >= 2 * *most {
                    *bar = picks.select_nth_unstable_by_key(*most - 1, Pick::rank).1.value;
                    picks.truncate(*most);
                    places.clear();
                    places.extend(picks.iter().enumerate().map(|(index, pick)| (pick.digest, index)));
                }
            }
        }
    }

    /// The best first.
    pub fn into_best(self) -> Vec<Pick> {
        let Self::Best { most, mut picks, .. } = self else { return Vec::new() };
        picks.sort_unstable_by_key(Pick::rank);
        picks.truncate(most);
        picks
    }
}
