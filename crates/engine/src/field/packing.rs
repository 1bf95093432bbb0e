//! Sets of places as words of bits, and following links through them, however the places lie in the words.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Range};

use minoforge_rules::Point;

pub(super) const EAST: Point = Point::new(1, 0);
pub(super) const NORTH: Point = Point::new(0, 1);
pub(super) const SOUTH: Point = Point::new(0, -1);

/// 128 places, one bit each.
#[doc(hidden)]
pub trait PlaneWord:
    Copy
    + Debug
    + Send
    + Sync
    + PartialEq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const NONE: Self;

    fn of(bits: u128) -> Self;

    fn bits(self) -> u128;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.bits().count_ones()
    }

    /// Its lowest bit alone.
    #[inline(always)]
    fn first(self) -> Self {
        Self::of(self.bits() & self.bits().wrapping_neg())
    }

    /// All places, or none.
    #[inline(always)]
    fn all_if(is_all: bool) -> Self {
        Self::of(u128::from(is_all).wrapping_neg())
    }
}

/// How a grid's places lie in words: [`crate::ByColumn`] or [`crate::ByRow`]. Words follow each other upward.
pub trait Packing: Copy + Debug + Send + 'static {
    #[doc(hidden)]
    type Word: PlaneWord;
    /// A set of places.
    #[doc(hidden)]
    type Plane: Clone + Debug + Send + AsRef<[Self::Word]> + AsMut<[Self::Word]>;
    /// Whether a plane is always one word, so that nothing need keep track of which.
    const IS_ONE_WORD: bool;

    /// The packing of a grid, if it can hold one so large.
    fn new(width: i32, rows: i32) -> Option<Self>;

    /// The words in a plane. Where that is a constant, the loops over them vanish.
    #[doc(hidden)]
    fn length(&self) -> usize;

    #[doc(hidden)]
    fn blank(&self) -> Self::Plane;

    /// The word that holds a row, and the row's places in it.
    #[doc(hidden)]
    fn row(&self, y: i32) -> (usize, Self::Word);

    /// The same, for only some of its columns; bit 0 is the leftmost.
    #[doc(hidden)]
    fn in_row(&self, y: i32, columns: u128) -> (usize, Self::Word);

    /// A word's places in one column.
    #[doc(hidden)]
    fn column(&self, x: i32) -> Self::Word;

    /// The places of one word that are below this row.
    #[doc(hidden)]
    fn below(&self, y: i32, index: usize) -> Self::Word;

    /// The place that a bit of a word stands for.
    #[doc(hidden)]
    fn point(&self, index: usize, bit: u32) -> Point;

    /// The places of one word whose neighbour, a step `way` from them, is in the plane that `word` reads. It may add
    /// some outside the grid.
    #[doc(hidden)]
    fn beside(&self, way: Point, index: usize, word: impl Fn(usize) -> Self::Word) -> Self::Word;

    /// Some places of `through` in one word, and those above them as far as it is unbroken.
    #[doc(hidden)]
    fn rise(&self, from: Self::Word, through: Self::Word) -> Self::Word;
}

/// What follows from that.
pub(super) trait Planes: Packing {
    #[inline(always)]
    fn place(&self, Point { x, y }: Point) -> (usize, Self::Word) {
        let (index, row) = self.row(y);
        (index, row & self.column(x))
    }

    /// The floor's row, in the word that has it.
    #[inline(always)]
    fn floor(&self, index: usize) -> Self::Word {
        if index == 0 { self.row(0).1 } else { PlaneWord::NONE }
    }

    /// The places in some of a plane's words.
    fn places(self, plane: &Self::Plane, words: Range<usize>) -> impl Iterator<Item = Point> {
        words.flat_map(move |index| bits(plane.as_ref()[index].bits()).map(move |bit| self.point(index, bit)))
    }

    /// A plane made word by word.
    #[inline(always)]
    fn plane(&self, mut word: impl FnMut(usize) -> Self::Word) -> Self::Plane {
        let mut plane = self.blank();
        for index in 0..self.length() {
            plane.as_mut()[index] = word(index);
        }
        plane
    }

    /// [`Packing::beside`], of a plane that is at hand.
    #[inline(always)]
    fn next_to(&self, way: Point, index: usize, plane: &Self::Plane) -> Self::Word {
        self.beside(way, index, |index| plane.as_ref()[index])
    }

    /// The places of one word that links join to the plane. A link's bit is at the place that its way leads from.
    #[inline(always)]
    fn joined<const N: usize>(
        &self,
        plane: &Self::Plane,
        index: usize,
        links: [(Point, &Self::Plane); N],
    ) -> Self::Word {
        let mut joined = Self::Word::NONE;
        for &(way, link) in &links {
            let behind = self.beside(-way, index, |index| plane.as_ref()[index] & link.as_ref()[index]);
            joined = joined | behind | self.next_to(way, index, plane) & link.as_ref()[index];
        }
        joined
    }

    /// Adds places to a plane, in and next to these words, until `more` gives no new one. Returns the words that
    /// were reached. It steps back only as far as something changes, so the cost follows what is added.
    #[inline(always)]
    fn grow(
        &self,
        plane: &mut Self::Plane,
        mut words: Range<usize>,
        more: impl Fn(&Self::Plane, usize) -> Self::Word,
    ) -> Range<usize> {
        let mut index = words.start.saturating_sub(1);
        while index <= words.end && index < self.length() {
            let grown = plane.as_ref()[index] | more(plane, index);
            if grown == std::mem::replace(&mut plane.as_mut()[index], grown) {
                index += 1;
            } else {
                words = words.start.min(index)..words.end.max(index + 1);
                index = index.saturating_sub(1);
            }
        }
        if Self::IS_ONE_WORD { 0..1 } else { words }
    }

    /// Gives each set of places that links join to one of the seeds, and the words that it is in.
    #[inline(always)]
    fn components<const N: usize>(
        &self,
        mut seeds: Self::Plane,
        links: [(Point, &Self::Plane); N],
        mut found: impl FnMut(&Self::Plane, Range<usize>),
    ) {
        let mut component = self.blank();
        for first in 0..self.length() {
            while seeds.as_ref()[first].any() {
                component.as_mut()[first] = seeds.as_ref()[first].first();
                let words = self.grow(
                    &mut component,
                    first..first + 1,
                    #[inline(always)]
                    |plane, index| self.joined(plane, index, links),
                );
                found(&component, words.clone());
                for index in words {
                    seeds.as_mut()[index] = seeds.as_ref()[index] & !component.as_ref()[index];
                    component.as_mut()[index] = PlaneWord::NONE;
                }
            }
        }
    }
}

impl<K: Packing> Planes for K {}

/// Each bit that is set, lowest first.
#[inline(always)]
pub(crate) fn bits(word: u128) -> impl Iterator<Item = u32> {
    // Most rows fit in the low half, where each step is one instruction.
    let (mut half, mut next, mut base) = (word as u64, (word >> 64) as u64, 0);
    std::iter::from_fn(move || {
        if half == 0 {
            (half, base) = (Some(std::mem::take(&mut next)).filter(|&next| next != 0)?, 64);
        }
        let bit = half.trailing_zeros();
        half &= half - 1;
        Some(base + bit)
    })
}

/// How many places these words have.
#[inline(always)]
pub(super) fn count(words: &[impl PlaneWord]) -> u32 {
    let mut count = 0;
    for word in words {
        count += word.count();
    }
    count
}

#[inline(always)]
pub(super) fn any(words: &[impl PlaneWord]) -> bool {
    words.iter().any(|word| word.any())
}
