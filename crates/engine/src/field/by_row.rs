//! Any grid, as many whole rows to a word as fit.

use std::fmt::Debug;
use std::marker::PhantomData;

use minoforge_rules::Point;

use super::packing::{Packing, PlaneWord};

impl PlaneWord for u128 {
    const NONE: Self = 0;

    #[inline(always)]
    fn of(bits: u128) -> Self {
        bits
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        self
    }
}

/// Where a plane's words are kept.
#[doc(hidden)]
pub trait Words: Clone + Debug + Send + 'static + AsRef<[u128]> + AsMut<[u128]> {
    /// How many it holds, if that is fixed.
    const LENGTH: Option<usize>;

    fn blank(length: usize) -> Self;
}

impl<const N: usize> Words for [u128; N] {
    const LENGTH: Option<usize> = Some(N);

    #[inline(always)]
    fn blank(_: usize) -> Self {
        [0; N]
    }
}

impl Words for Vec<u128> {
    const LENGTH: Option<usize> = None;

    fn blank(length: usize) -> Self {
        vec![0; length]
    }
}

/// The packing for a grid of any size. With an array such as `[u128; 2]` for `W`, it holds only grids that fit in so
/// many words, and needs no heap.
#[derive(Debug)]
pub struct ByRow<W = Vec<u128>> {
    length: usize,
    width: u32,
    rows_in_word: u32,
    per_width: Reciprocal,
    per_word: Reciprocal,
    /// A word's lowest row, and its leftmost column.
    row: u128,
    column: u128,
    /// Where its highest row begins.
    top: u32,
    /// Its places but those of the lowest row, the highest row, the left column and the right column.
    upper: u128,
    lower: u128,
    not_left: u128,
    not_right: u128,
    words: PhantomData<W>,
}

/// Divides small numbers by a multiplication, which takes a quarter of the time.
#[derive(Clone, Copy, Debug)]
struct Reciprocal(u64);

impl Reciprocal {
    fn of(divisor: u32) -> Self {
        Self(u64::from(u32::MAX / divisor) + 1)
    }

    /// Exact while the number times the divisor is below 2^32.
    #[inline(always)]
    fn times(self, number: u32) -> u32 {
        ((u64::from(number) * self.0) >> 32) as u32
    }
}

impl<W> Clone for ByRow<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W> Copy for ByRow<W> {}

impl<W> ByRow<W> {
    #[inline]
    pub(super) fn of(width: i32, rows: i32) -> Self {
        let width = width as u32;
        // Below 64, a row's shift stays within one register's reach.
        let per_width = Reciprocal::of(width);
        let rows_in_word = if width < 64 { per_width.times(128) } else { 1 };
        let per_word = Reciprocal::of(rows_in_word);
        let (row, all) = (u128::MAX >> (128 - width), u128::MAX >> (128 - width * rows_in_word));
        let top = (rows_in_word - 1) * width;
        let column = rise(1, all, width, top);
        Self {
            length: per_word.times(rows.max(1) as u32 - 1) as usize + 1,
            width,
            rows_in_word,
            per_width,
            per_word,
            row,
            column,
            top,
            upper: all & !row,
            lower: all & !(row << top),
            not_left: all & !column,
            not_right: all & !(column << (width - 1)),
            words: PhantomData,
        }
    }

    /// The word that holds a row, and the bit at which the row begins.
    #[inline(always)]
    fn locate(&self, y: i32) -> (usize, u32) {
        let index = self.per_word.times(y as u32);
        (index as usize, ((y as u32 - index * self.rows_in_word) * self.width) & 127)
    }

    /// One row of a plane; bit 0 is the leftmost column.
    #[inline]
    pub(super) fn row_of(&self, plane: &[u128], y: i32) -> u128 {
        let (index, start) = self.locate(y);
        plane[index] >> start & self.row
    }
}

impl<W: Words> Packing for ByRow<W> {
    type Word = u128;
    type Plane = W;
    const IS_ONE_WORD: bool = matches!(W::LENGTH, Some(1));

    #[inline]
    fn new(width: i32, rows: i32) -> Option<Self> {
        Some(Self::of(width, rows)).filter(|packing| W::LENGTH.is_none_or(|length| packing.length <= length))
    }

    #[inline(always)]
    fn length(&self) -> usize {
        W::LENGTH.unwrap_or(self.length)
    }

    #[inline(always)]
    fn blank(&self) -> W {
        W::blank(self.length)
    }

    #[inline(always)]
    fn row(&self, y: i32) -> (usize, u128) {
        let (index, start) = self.locate(y);
        (index, self.row << start)
    }

    #[inline(always)]
    fn in_row(&self, y: i32, columns: u128) -> (usize, u128) {
        let (index, start) = self.locate(y);
        (index, columns << start)
    }

    #[inline(always)]
    fn column(&self, x: i32) -> u128 {
        self.column << (x & 127)
    }

    #[inline]
    fn below(&self, y: i32, index: usize) -> u128 {
        let rows = (y - index as i32 * self.rows_in_word as i32).clamp(0, self.rows_in_word as i32) as u32;
        u128::MAX.checked_shr(128 - rows * self.width).unwrap_or(0)
    }

    #[inline(always)]
    fn point(&self, index: usize, bit: u32) -> Point {
        let row = self.per_width.times(bit);
        Point::new((bit - row * self.width) as i32, (index as u32 * self.rows_in_word + row) as i32)
    }

    #[inline(always)]
    fn beside(&self, way: Point, index: usize, word: impl Fn(usize) -> u128) -> u128 {
        let shift = self.width & 63;
        let level = match way.y {
            0 => word(index),
            1.. if index + 1 < self.length() => {
                word(index) >> shift & self.lower | (word(index + 1) & self.row) << (self.top & 127)
            }
            1.. => word(index) >> shift & self.lower,
            _ if index > 0 => word(index) << shift & self.upper | word(index - 1) >> (self.top & 127),
            _ => word(index) << shift & self.upper,
        };
        match way.x {
            0 => level,
            1.. => level >> 1 & self.not_right,
            _ => level << 1 & self.not_left,
        }
    }

    #[inline(always)]
    fn rise(&self, from: u128, through: u128) -> u128 {
        rise(from, through, self.width, self.top)
    }
}

/// [`Packing::rise`], by leaps of one row, two, four and so on, in a word whose highest row begins at `top`.
#[inline(always)]
fn rise(mut from: u128, mut through: u128, width: u32, top: u32) -> u128 {
    let mut leap = width;
    while leap <= top {
        from |= through & from << (leap & 127);
        through &= through << (leap & 127);
        leap *= 2;
    }
    from
}
