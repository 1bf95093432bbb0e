//! The rows of a perfect clear as one word of bits, and what can be asked of its gaps without the move generator.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use minoforge_engine::Board;
use minoforge_reach::Generator;
use minoforge_rules::{PieceId, Shape};
use ruint::aliases::U512;

/// The most ways for one piece to cover a gap that are listed. Past it, covers are not looked for.
const COVERS: usize = 4000;

/// A set of places: column by column, each from its lowest row.
pub(super) trait Bits:
    Copy
    + Eq
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const NONE: Self;
    const FIRST: Self;
    const PLACES: usize;

    fn first(self) -> usize;
    fn count(self) -> usize;
    fn low_word(self) -> u64;
}

macro_rules! bits {
    ($($type:ty: $none:expr, $first:expr, $low:expr;)*) => {$(
        impl Bits for $type {
            const NONE: Self = $none;
            const FIRST: Self = $first;
            const PLACES: usize = <$type>::BITS as usize;

            #[inline]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline]
            fn low_word(self) -> u64 {
                ($low)(self)
            }
        }
    )*};
}
bits! {
    u64: 0, 1, |bits| bits;
    u128: 0, 1, |bits| bits as u64;
    U512: U512::ZERO, U512::ONE, |bits: U512| bits.as_limbs()[0];
}

/// Calls a function with the narrowest word that holds so many places.
macro_rules! in_word {
    ($places:expr, $($function:ident).+($($argument:expr),*)) => {
        match $places {
            places if places <= u64::PLACES => $($function).+::<u64>($($argument),*),
            places if places <= u128::PLACES => $($function).+::<u128>($($argument),*),
            _ => $($function).+::<ruint::aliases::U512>($($argument),*),
        }
    };
}
pub(super) use in_word;

/// The gaps that are left to fill, and the rows that they are in.
#[derive(Clone, Copy)]
pub(super) struct Gaps<B> {
    pub bits: B,
    pub rows: u8,
}

/// One shape of a piece.
pub(super) struct Form<B> {
    /// Its spot in the first column.
    pub spot: usize,
    /// Its cells at the lower left corner, and the same one by one.
    pub cells: B,
    steps: Vec<usize>,
    /// Where its corner can be.
    corners: B,
}

pub(super) struct Well<B> {
    pub width: usize,
    /// The rows at the start, and so the bits of a column.
    pub lines: usize,
    floor: B,
    /// By row, all the places below it.
    below: Vec<B>,
    /// By piece; none for one that does not come.
    pub forms: Vec<Vec<Form<B>>>,
    /// By piece and row: each set of places in the first columns that it can end up on, whose first is in that row; and
    /// how wide that is. Rows may clear before a piece is placed, so its own need not be neighbours.
    covers: Option<Vec<Vec<(B, usize)>>>,
    /// The fewest and the most cells in a piece.
    pub sizes: (usize, usize),
}

impl<B: Bits> Well<B> {
    pub fn new(generator: &Generator, pieces: &[PieceId], lines: usize) -> Self {
        let (rules, width) = (generator.rules(), generator.rules().grid.width as usize);
        let floor = (0..width).fold(B::NONE, |floor, x| floor | B::FIRST << (x * lines));
        let below = (0..=lines).map(|y| (0..y).fold(B::NONE, |all, y| all | floor << y)).collect();
        let forms = rules.piece_ids().map(|_| Vec::new()).collect();
        let covers = Some(vec![Vec::new(); rules.pieces().len() * lines]);
        let mut well = Self { width, lines, floor, below, forms, covers, sizes: (B::PLACES + 1, 0) };
        for &piece in pieces {
            for (spot, at) in generator.table(piece).spots().iter().enumerate().filter(|(_, at)| at.x == 0) {
                if at.shape(rules).height() as usize <= lines {
                    well.add(piece, spot, at.shape(rules));
                }
            }
        }
        well
    }

    fn add(&mut self, piece: PieceId, spot: usize, shape: &Shape) {
        let (lines, wide, tall) = (self.lines, shape.width() as usize, shape.height() as usize);
        let on = |rows: &[usize]| {
            shape.cells().fold(B::NONE, |all, cell| {
                all | B::FIRST << (cell.x as usize * lines + rows[cell.y as usize])
            })
        };
        let mut rows: Vec<_> = (0..tall).collect();
        let steps: Vec<_> = shape.cells().map(|cell| cell.x as usize * lines + cell.y as usize).collect();
        self.sizes = (self.sizes.0.min(steps.len()), self.sizes.1.max(steps.len()));
        let corners = self.below[lines - tall + 1] >> ((wide - 1) * lines);
        self.forms[piece.index()].push(Form { spot, cells: on(&rows), steps, corners });
        while let Some(covers) = &mut self.covers {
            let cells = on(&rows);
            let list = &mut covers[piece.index() * lines + cells.first()];
            list.push((cells, wide));
            if list.len() > COVERS {
                self.covers = None;
            }
            // The next choice of rows, in order.
            let Some(moved) = (0..tall).rfind(|&row| rows[row] < lines - tall + row) else { break };
            let from = rows[moved] + 1;
            for (row, y) in rows[moved..].iter_mut().zip(from..) {
                *row = y;
            }
        }
    }

    pub fn gaps_of(&self, board: &Board) -> Gaps<B> {
        let filled = board
            .cells()
            .fold(B::NONE, |all, (x, y, _)| all | B::FIRST << (x as usize * self.lines + y as usize));
        Gaps { bits: self.below[self.lines] & !filled, rows: self.lines as u8 }
    }

    /// The corners at which a form lies in the gaps, and cannot fall.
    #[inline]
    pub fn rests(&self, form: &Form<B>, gaps: B) -> B {
        let fits = form.steps.iter().fold(form.corners, |fits, &step| fits & gaps >> step);
        fits & (!(fits << 1) | self.floor)
    }

    /// The gaps that have nothing above them.
    #[inline]
    pub fn open(&self, Gaps { bits, rows }: Gaps<B>) -> B {
        let (mut open, mut row) = (B::NONE, self.floor);
        for y in (0..usize::from(rows)).rev() {
            row = row & bits >> y;
            open = open | row << y;
        }
        open
    }

    /// Takes out the rows that have no gap.
    #[inline]
    pub fn cleared(&self, Gaps { mut bits, mut rows }: Gaps<B>) -> Gaps<B> {
        for y in (0..usize::from(rows)).rev() {
            if bits & self.floor << y == B::NONE {
                (bits, rows) = (bits & self.below[y] | (bits & !self.below[y]) >> 1, rows - 1);
            }
        }
        Gaps { bits, rows }
    }

    /// The board as the move generator reads it.
    pub fn columns(&self, gaps: Gaps<B>) -> impl Iterator<Item = u64> {
        let (filled, rows) = (self.below[usize::from(gaps.rows)] & !gaps.bits, u64::MAX >> (64 - self.lines));
        (0..self.width).map(move |x| ((filled >> (x * self.lines)).low_word() & rows).reverse_bits())
    }

    /// How hard the gaps look to fill: they are covered, or ragged.
    #[inline]
    pub fn roughness(&self, gaps: Gaps<B>) -> usize {
        3 * (gaps.bits & !self.open(gaps)).count() + (gaps.bits ^ gaps.bits >> self.lines).count()
    }

    /// The column and the row of a bit.
    #[inline]
    pub fn place(&self, bit: usize) -> (usize, usize) {
        let (bit, lines) = (bit as u16, self.lines as u16);
        ((bit / lines).into(), (bit % lines).into())
    }

    pub fn has_covers(&self) -> bool {
        self.covers.is_some()
    }

    #[inline]
    pub fn covers(&self, piece: PieceId, y: usize) -> &[(B, usize)] {
        self.covers.as_ref().map_or(&[], |covers| &covers[piece.index() * self.lines + y])
    }

    /// What is left after each way for a piece to cover the first of the gaps, which is in this column and row.
    #[inline]
    pub fn covered(&self, piece: PieceId, gaps: B, (x, y): (usize, usize)) -> impl Iterator<Item = B> {
        let covers = self.covers(piece, y);
        let (shift, room) = (x * self.lines, self.width - x);
        let filled = !(gaps >> shift);
        let fitting = covers.iter().filter(move |&&(cells, wide)| cells & filled == B::NONE && wide <= room);
        fitting.map(move |&(cells, _)| gaps ^ cells << shift)
    }
}
