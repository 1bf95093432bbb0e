//! How places lie in words, and moving whole sets of them by a step.

use std::ops::Range;

use minoforge_rules::Point;

pub(super) const EAST: Point = Point::new(1, 0);
pub(super) const NORTH: Point = Point::new(0, 1);
pub(super) const SOUTH: Point = Point::new(0, -1);

/// A set of places, one bit each. An array serves a field that fits it, and is much the faster; a `Vec` serves any.
pub trait Plane: Clone + AsRef<[u128]> + AsMut<[u128]> {
    /// The most words that it holds.
    const WORDS: usize;

    /// No places, in at least this many words.
    fn blank(words: usize) -> Self;
}

impl<const N: usize> Plane for [u128; N] {
    const WORDS: usize = N;

    #[inline(always)]
    fn blank(_: usize) -> Self {
        [0; N]
    }
}

impl Plane for Vec<u128> {
    const WORDS: usize = usize::MAX;

    fn blank(words: usize) -> Self {
        vec![0; words]
    }
}

/// Each word holds as many whole rows as fit, the lowest in its lowest bits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packing {
    pub words: usize,
    pub width: u32,
    pub rows_in_word: u32,
    /// A word's lowest row.
    pub row: u128,
    /// Its leftmost column.
    pub column: u128,
    /// Where its highest row begins.
    top: u32,
    /// Its places but those of the lowest row, the highest row, the left column and the right column.
    upper: u128,
    lower: u128,
    not_left: u128,
    not_right: u128,
}

impl Packing {
    pub fn new(width: i32, rows: i32) -> Self {
        let width = width as u32;
        // Below 64, a row's shift stays within one register's reach.
        let rows_in_word = if width < 64 { 128 / width } else { 1 };
        let (row, all) = (u128::MAX >> (128 - width), u128::MAX >> (128 - width * rows_in_word));
        let column = (0..rows_in_word).fold(0, |column, y| column | 1 << (y * width));
        let top = (rows_in_word - 1) * width;
        Self {
            words: (rows as u32).div_ceil(rows_in_word) as usize,
            width,
            rows_in_word,
            row,
            column,
            top,
            upper: all & !row,
            lower: all & !(row << top),
            not_left: all & !column,
            not_right: all & !(column << (width - 1)),
        }
    }

    /// The word that holds a row, and the bit at which the row begins.
    #[inline(always)]
    pub fn locate(&self, y: i32) -> (usize, u32) {
        let y = y as u32;
        if y < self.rows_in_word {
            (0, y * self.width)
        } else {
            ((y / self.rows_in_word) as usize, y % self.rows_in_word * self.width)
        }
    }

    /// The places of one word that are below this row.
    pub fn below(&self, y: i32, word: usize) -> u128 {
        let rows = (y - word as i32 * self.rows_in_word as i32).clamp(0, self.rows_in_word as i32) as u32;
        u128::MAX.checked_shr(128 - rows * self.width).unwrap_or(0)
    }

    /// One row of a plane; bit 0 is the leftmost column.
    #[inline]
    pub fn row_of(&self, plane: &[u128], y: i32) -> u128 {
        let (word, start) = self.locate(y);
        plane[word] >> start & self.row
    }

    /// The places in some of a plane's words, bottom row first.
    pub fn places(self, plane: &[u128], words: Range<usize>) -> impl Iterator<Item = Point> {
        words.flat_map(move |word| {
            bits(plane[word]).map(move |bit| {
                Point::new(
                    (bit % self.width) as i32,
                    (word as u32 * self.rows_in_word + bit / self.width) as i32,
                )
            })
        })
    }

    /// A plane made word by word.
    #[inline(always)]
    pub fn plane<P: Plane>(&self, mut word: impl FnMut(usize) -> u128) -> P {
        let mut plane = P::blank(self.words);
        for (index, bits) in plane.as_mut().iter_mut().enumerate() {
            *bits = word(index);
        }
        plane
    }

    /// How many words a plane of this type has. For an array it is a constant, so its loops vanish.
    #[inline(always)]
    pub fn length<P: Plane>(&self) -> usize {
        if P::WORDS == usize::MAX { self.words } else { P::WORDS }
    }

    /// The places of one word whose neighbour, a step `way` from them, is in the plane that `word` reads.
    #[inline(always)]
    pub fn beside<P: Plane>(&self, way: Point, index: usize, word: impl Fn(usize) -> u128) -> u128 {
        let shift = self.width & 63;
        let level = match way.y {
            0 => word(index),
            1.. if index + 1 < self.length::<P>() => {
                word(index) >> shift & self.lower | (word(index + 1) & self.row) << self.top
            }
            1.. => word(index) >> shift & self.lower,
            _ if index > 0 => word(index) << shift & self.upper | word(index - 1) >> self.top,
            _ => word(index) << shift & self.upper,
        };
        match way.x {
            0 => level,
            1.. => level >> 1 & self.not_right,
            _ => level << 1 & self.not_left,
        }
    }

    /// The same, of a plane that is at hand.
    #[inline(always)]
    pub fn next_to<P: Plane>(&self, way: Point, index: usize, plane: &P) -> u128 {
        self.beside::<P>(way, index, |word| plane.as_ref()[word])
    }

    /// These places of one word, and those above them as far as `through` is unbroken.
    #[inline(always)]
    pub fn rise(&self, mut from: u128, mut through: u128) -> u128 {
        let mut leap = self.width;
        while leap <= self.top {
            from |= through & from << (leap & 127);
            through &= through << (leap & 127);
            leap *= 2;
        }
        from
    }

    /// The places of one word that links join to the plane. A link's bit is at the place that its way leads from.
    #[inline(always)]
    pub fn joined<P: Plane, const N: usize>(&self, plane: &P, index: usize, links: [(Point, &P); N]) -> u128 {
        let mut joined = 0;
        for (way, link) in links {
            joined |= self.beside::<P>(-way, index, |word| plane.as_ref()[word] & link.as_ref()[word]);
            joined |= self.next_to(way, index, plane) & link.as_ref()[index];
        }
        joined
    }

    /// Adds places to a plane, in and next to these words, until `more` gives no new one. Returns the words that
    /// were reached. It steps back only as far as something changes, so the cost follows what is added.
    #[inline(always)]
    pub fn grow<P: Plane>(
        &self,
        plane: &mut P,
        mut words: Range<usize>,
        more: impl Fn(&P, usize) -> u128,
    ) -> Range<usize> {
        let mut index = words.start.saturating_sub(1);
        while index <= words.end && index < self.length::<P>() {
            let grown = plane.as_ref()[index] | more(plane, index);
            if grown == std::mem::replace(&mut plane.as_mut()[index], grown) {
                index += 1;
            } else {
                words = words.start.min(index)..words.end.max(index + 1);
                index = index.saturating_sub(1);
            }
        }
        words
    }

    /// Gives each set of places that links join to one of the seeds, and the words that it is in.
    #[inline(always)]
    pub fn components<P: Plane, const N: usize>(
        &self,
        mut seeds: P,
        links: [(Point, &P); N],
        mut found: impl FnMut(&P, Range<usize>),
    ) {
        let mut component = P::blank(self.words);
        for first in 0..self.length::<P>() {
            while let rest @ 1.. = seeds.as_ref()[first] {
                component.as_mut()[first] = rest & rest.wrapping_neg();
                let words = self.grow(
                    &mut component,
                    first..first + 1,
                    #[inline(always)]
                    |plane, index| self.joined(plane, index, links),
                );
                let words = if P::WORDS == 1 { 0..1 } else { words };
                found(&component, words.clone());
                for word in words {
                    seeds.as_mut()[word] &= !std::mem::take(&mut component.as_mut()[word]);
                }
            }
        }
    }
}

/// Each bit that is set, lowest first.
#[inline(always)]
pub(crate) fn bits(mut word: u128) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

/// How many places these words have.
#[inline(always)]
pub(super) fn count(words: &[u128]) -> u32 {
    words.iter().map(|word| word.count_ones()).sum()
}
