//! The board as planes of bits, in which cells are matched, cleared and let fall.
//!
//! Each algorithm is written here once. The game builds a [`Field`] from its board for each step, and copies the
//! result back. A search keeps a field and no board, and plays on it through a [`Resolver`].

mod board;
mod fall;
mod matches;
mod packing;
mod resolver;

use minoforge_rules::settings::{CellTrait, ClearBy};
use minoforge_rules::{Point, Ruleset};

pub(crate) use self::board::Descent;
pub use self::packing::Plane;
pub(crate) use self::packing::bits;
use self::packing::{EAST, NORTH, Packing, count};
pub use self::resolver::{Ready, Resolved, Resolver, Survey};
use crate::Tally;

// What each plane says of a place.
const FILLED: usize = 0;
/// The lowest bits of its cell's class, which every field has.
const CLASS: usize = 1;
const USUAL_CLASS_BITS: usize = 3;
const MOST_CLASS_BITS: usize = 9;
const FIXED: usize = CLASS + MOST_CLASS_BITS;
const UNCLEARABLE: usize = FIXED + 1;
const UNMATCHABLE: usize = FIXED + 2;
const FRAGILE: usize = FIXED + 3;
const GOAL: usize = FIXED + 4;
/// Its cell falls as one with the cell to its right, or the one above.
const HOLDS_EAST: usize = FIXED + 5;
const HOLDS_NORTH: usize = FIXED + 6;
const PLANES: usize = FIXED + 7;

const TRAITS: [(CellTrait, usize); 5] = [
    (CellTrait::Fixed, FIXED),
    (CellTrait::Unclearable, UNCLEARABLE),
    (CellTrait::Unmatchable, UNMATCHABLE),
    (CellTrait::Fragile, FRAGILE),
    (CellTrait::Goal, GOAL),
];
const HOLDS: [(Point, usize); 2] = [(EAST, HOLDS_EAST), (NORTH, HOLDS_NORTH)];

/// A set of planes, one bit each. A cell's *code* is those that it is in.
type Planes = u32;

#[inline(always)]
fn each(planes: Planes) -> impl Iterator<Item = usize> {
    let mut rest = planes;
    std::iter::from_fn(move || {
        let plane = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(plane)
    })
}

/// A ruleset's part in those algorithms, as tables.
#[derive(Clone, Debug)]
struct Tables<P> {
    packing: Packing,
    by: ClearBy,
    size: u32,
    /// The places that take part in matches.
    region: P,
    /// By kind of cell.
    codes: Vec<Planes>,
    class_bits: usize,
}

impl<P: Plane> Tables<P> {
    /// For the lowest `rows` of the grid.
    fn new(rules: &Ruleset, rows: i32) -> Self {
        let (packing, kinds) = (Packing::new(rules.grid.width, rows.max(1)), rules.cell_kinds().all());
        let code = |kind: &minoforge_rules::CellKind| {
            let traits = TRAITS.iter().filter(|(quality, _)| kind.is(*quality));
            traits.fold(1 << FILLED | Planes::from(kind.class) << CLASS, |code, (_, plane)| code | 1 << plane)
        };
        let matching_rows = if rules.clear.hidden { rules.grid.rows() } else { rules.grid.height };
        let classes = kinds.iter().fold(0, |all, kind| all | kind.class);
        Self {
            packing,
            by: rules.clear.by,
            size: rules.clear.size as u32,
            region: packing.plane(|word| packing.below(matching_rows, word)),
            codes: kinds.iter().map(code).collect(),
            class_bits: (u16::BITS - classes.leading_zeros()) as usize,
        }
    }
}

/// The locked cells, as much of them as matching and falling go by. A [`Resolver`] makes one, and plays on it.
#[derive(Clone, Debug)]
pub struct Field<P> {
    planes: [P; PLANES],
    /// Those that any cell has been in. Only they are kept up to date as cells move.
    used: Planes,
    /// Whether a collapse would move nothing.
    settled: bool,
}

impl<P: Plane> Field<P> {
    #[inline(always)]
    fn word(&self, plane: usize, index: usize) -> u128 {
        self.planes[plane].as_ref()[index]
    }

    #[inline(always)]
    fn uses(&self, plane: usize) -> bool {
        self.used >> plane & 1 == 1
    }

    /// Fills some empty places of one word with cells of one code.
    #[inline(always)]
    fn put(&mut self, index: usize, places: u128, code: Planes) {
        // Colours come in no order, so they are written without branches.
        for plane in FILLED..CLASS + USUAL_CLASS_BITS {
            self.planes[plane].as_mut()[index] |= places & u128::from(code >> plane & 1).wrapping_neg();
        }
        for plane in each(code >> (CLASS + USUAL_CLASS_BITS) << (CLASS + USUAL_CLASS_BITS)) {
            self.planes[plane].as_mut()[index] |= places;
        }
        self.used |= code;
    }

    /// Clears the matched cells that can go, and the fragile ones beside them. Returns what was cleared, and the
    /// places that it leaves.
    #[inline(always)]
    fn take(&mut self, tables: &Tables<P>, matched: &P) -> (Tally, P) {
        let packing = &tables.packing;
        let opened: P = packing.plane(|index| matched.as_ref()[index] & !self.word(UNCLEARABLE, index));
        let cleared: P = packing.plane(|index| opened.as_ref()[index] & self.word(FILLED, index));
        let gaps: P = packing.plane(|index| {
            let touched =
                || Point::SIDES.into_iter().fold(0, |all, way| all | packing.next_to(way, index, &cleared));
            let fragile = self.word(FRAGILE, index) & tables.region.as_ref()[index];
            opened.as_ref()[index] | if self.uses(FRAGILE) { fragile & touched() } else { 0 }
        });
        let goals = (0..packing.length::<P>())
            .map(|index| (gaps.as_ref()[index] & self.word(GOAL, index)).count_ones());
        let tally = Tally {
            cells: count(cleared.as_ref()),
            goals: if self.uses(GOAL) { goals.sum() } else { 0 },
            colors: self.classes(tables, cleared),
            ..Tally::default()
        };
        for plane in each(self.used) {
            for (word, gaps) in self.planes[plane].as_mut().iter_mut().zip(gaps.as_ref()) {
                *word &= !gaps;
            }
        }
        for (way, plane) in HOLDS {
            if self.uses(plane) {
                self.planes[plane] =
                    packing.plane(|index| self.word(plane, index) & !packing.next_to(way, index, &gaps));
            }
        }
        self.settled = false;
        (tally, gaps)
    }

    /// How many classes these cells are of.
    #[inline(always)]
    fn classes(&self, tables: &Tables<P>, mut cells: P) -> u32 {
        let mut classes = 0;
        while let Some(first) = cells.as_ref().iter().position(|&word| word != 0) {
            let one = cells.as_ref()[first] & cells.as_ref()[first].wrapping_neg();
            for (index, word) in cells.as_mut().iter_mut().enumerate() {
                *word &= (CLASS..CLASS + tables.class_bits).fold(0, |others, plane| {
                    others
                        | self.word(plane, index)
                            ^ u128::from(self.word(plane, first) & one != 0).wrapping_neg()
                });
            }
            classes += 1;
        }
        classes
    }

    /// Whether no cell that could be cleared is left.
    #[inline(always)]
    fn is_clear(&self) -> bool {
        let kept = self.planes[UNCLEARABLE].as_ref();
        self.planes[FILLED].as_ref().iter().zip(kept).all(|(filled, kept)| filled & !kept == 0)
    }

    /// How many cells there are.
    #[inline]
    pub fn count(&self) -> u32 {
        count(self.planes[FILLED].as_ref())
    }

    /// How many goal cells there are.
    #[inline]
    pub fn goals(&self) -> u32 {
        count(self.planes[GOAL].as_ref())
    }
}
