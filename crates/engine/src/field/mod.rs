//! The board as planes of bits, in which cells are matched, cleared and let fall.
//!
//! Each algorithm is written here once. The game builds a [`Field`] from its board for each step, and copies the
//! result back. A search keeps a field and no board, and plays on it through a [`Resolver`].

mod board;
mod by_column;
mod by_row;
mod fall;
mod matches;
mod packing;
mod resolver;
mod sparks;
mod survey;

use minoforge_rules::settings::{CellTrait, ClearBy};
use minoforge_rules::{CellKind, Point, Ruleset};

pub(crate) use self::board::Descent;
pub use self::by_column::ByColumn;
pub use self::by_row::ByRow;
pub use self::packing::Packing;
pub(crate) use self::packing::bits;
use self::packing::{EAST, NORTH, PlaneWord, Planes, any, count};
pub use self::resolver::{Ready, Resolved, Resolver};
pub use self::sparks::Spark;
pub use self::survey::Survey;
use crate::Tally;

// What each plane says of a place.
const FILLED: usize = 0;
/// The lowest bits of its cell's class, which every field has.
const CLASS: usize = 1;
const USUAL_CLASS_BITS: usize = 3;
const MOST_CLASS_BITS: usize = 9;
const USUAL_PLANES: usize = CLASS + USUAL_CLASS_BITS;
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

/// A set of planes, one bit each. A cell's code is those that it is in.
type Code = u32;

#[inline(always)]
fn each(planes: Code) -> impl Iterator<Item = usize> {
    let mut rest = planes;
    std::iter::from_fn(move || {
        let plane = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(plane)
    })
}

#[inline(always)]
fn code(kind: &CellKind) -> Code {
    let traits = TRAITS.iter().filter(|(quality, _)| kind.is(*quality));
    traits.fold(1 << FILLED | Code::from(kind.class) << CLASS, |code, (_, plane)| code | 1 << plane)
}

/// A ruleset's part in those algorithms, as tables.
#[derive(Clone, Debug)]
struct Tables<K: Packing> {
    packing: K,
    by: ClearBy,
    size: u32,
    /// The rows that take part in matches, and their places.
    matching_rows: i32,
    region: K::Plane,
    /// By kind of cell.
    codes: Vec<Code>,
    class_bits: usize,
}

impl<K: Packing> Tables<K> {
    fn new(rules: &Ruleset, packing: K) -> Self {
        let kinds = rules.cell_kinds().all();
        let matching_rows = if rules.clear.hidden { rules.grid.rows() } else { rules.grid.height };
        let classes = kinds.iter().fold(0, |all, kind| all | kind.class);
        Self {
            packing,
            by: rules.clear.by,
            size: rules.clear.size as u32,
            matching_rows,
            region: packing.plane(|word| packing.below(matching_rows, word)),
            codes: kinds.iter().map(code).collect(),
            class_bits: (u16::BITS - classes.leading_zeros()) as usize,
        }
    }
}

/// The locked cells, as much of them as matching and falling go by. A [`Resolver`] makes one, and plays on it.
#[derive(Clone, Debug)]
pub struct Field<K: Packing> {
    planes: [K::Plane; PLANES],
    /// Those that any cell has been in. Only they are kept up to date as cells move.
    used: Code,
    /// Whether a collapse would move nothing.
    settled: bool,
}

/// What one cell adds to a field.
#[derive(Clone, Copy, Debug)]
struct Ink<W> {
    code: Code,
    /// For each of the usual planes, all places or none. Colours come in no order, so a branch would often be wrong.
    usual: [W; USUAL_PLANES],
}

impl<W: PlaneWord> From<Code> for Ink<W> {
    fn from(code: Code) -> Self {
        Self { code, usual: std::array::from_fn(|plane| W::all_if(code >> plane & 1 == 1)) }
    }
}

impl<K: Packing> Field<K> {
    #[inline(always)]
    fn word(&self, plane: usize, index: usize) -> K::Word {
        self.planes[plane].as_ref()[index]
    }

    #[inline(always)]
    fn add(&mut self, plane: usize, index: usize, places: K::Word) {
        self.planes[plane].as_mut()[index] = self.word(plane, index) | places;
    }

    #[inline(always)]
    fn uses(&self, plane: usize) -> bool {
        self.used >> plane & 1 == 1
    }

    #[inline(always)]
    fn change_each(&mut self, change: impl Fn(&mut [K::Word])) {
        for plane in 0..USUAL_PLANES {
            change(self.planes[plane].as_mut());
        }
        for plane in each(self.used >> USUAL_PLANES << USUAL_PLANES) {
            change(self.planes[plane].as_mut());
        }
    }

    /// Fills some empty places of one word.
    #[inline(always)]
    fn put(&mut self, index: usize, places: K::Word, ink: &Ink<K::Word>) {
        self.add(FILLED, index, places);
        for plane in CLASS..USUAL_PLANES {
            self.add(plane, index, places & ink.usual[plane]);
        }
        for plane in each(ink.code >> USUAL_PLANES << USUAL_PLANES) {
            self.add(plane, index, places);
            self.used |= 1 << plane;
        }
    }

    /// Clears the matched cells that can go, and the fragile ones beside them. Returns what was cleared, and the
    /// places that it leaves. One match is of one colour, unless it is a row; saying so with `is_one_color` saves
    /// counting.
    #[inline(always)]
    fn take(&mut self, tables: &Tables<K>, matched: &K::Plane, is_one_color: bool) -> (Tally, K::Plane) {
        let packing = &tables.packing;
        let mut gaps = packing.plane(|index| matched.as_ref()[index] & !self.word(UNCLEARABLE, index));
        let cleared = packing.plane(|index| gaps.as_ref()[index] & self.word(FILLED, index));
        if self.uses(FRAGILE) {
            gaps = packing.plane(|index| {
                let mut touched = PlaneWord::NONE;
                for way in Point::SIDES {
                    touched = packing.next_to(way, index, &cleared) | touched;
                }
                gaps.as_ref()[index] | self.word(FRAGILE, index) & tables.region.as_ref()[index] & touched
            });
        }
        let goals = || count(packing.plane(|index| gaps.as_ref()[index] & self.word(GOAL, index)).as_ref());
        let tally = Tally {
            cells: count(cleared.as_ref()),
            goals: if self.uses(GOAL) { goals() } else { 0 },
            colors: if is_one_color { 1 } else { self.classes(tables, cleared) },
            ..Tally::default()
        };
        self.change_each(|plane| {
            for (word, &gaps) in plane.iter_mut().zip(gaps.as_ref()) {
                *word = *word & !gaps;
            }
        });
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
    fn classes(&self, tables: &Tables<K>, mut cells: K::Plane) -> u32 {
        let mut classes = 0;
        while let Some(first) = cells.as_ref().iter().position(|word| word.any()) {
            let one = cells.as_ref()[first].first();
            for (index, word) in cells.as_mut().iter_mut().enumerate() {
                let differs = |plane| {
                    self.word(plane, index) ^ PlaneWord::all_if((self.word(plane, first) & one).any())
                };
                *word = *word
                    & (CLASS..CLASS + tables.class_bits)
                        .fold(PlaneWord::NONE, |all: K::Word, plane| all | differs(plane));
            }
            classes += 1;
        }
        classes
    }

    /// Whether no cell that could be cleared is left.
    #[inline(always)]
    fn is_clear(&self) -> bool {
        let kept = self.planes[UNCLEARABLE].as_ref();
        !self.planes[FILLED].as_ref().iter().zip(kept).any(|(&filled, &kept)| (filled & !kept).any())
    }

    /// A hash of where the cells are and of their classes, for a search that meets one field by several ways.
    #[inline(always)]
    pub fn digest(&self) -> u64 {
        const SALT: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xf39c_c060_5ced_c835];
        let mut digest = 0;
        for plane in &self.planes[..USUAL_PLANES] {
            for word in plane.as_ref() {
                let (low, high) = (word.bits() as u64, (word.bits() >> 64) as u64);
                let product = u128::from(low ^ SALT[0] ^ digest) * u128::from(high ^ SALT[1]);
                digest = product as u64 ^ (product >> 64) as u64;
            }
        }
        digest
    }

    /// How many cells there are.
    #[inline]
    pub fn count(&self) -> u32 {
        count(self.planes[FILLED].as_ref())
    }

    /// How many goal cells there are.
    #[inline]
    pub fn goals(&self) -> u32 {
        if any(self.planes[GOAL].as_ref()) { count(self.planes[GOAL].as_ref()) } else { 0 }
    }
}
