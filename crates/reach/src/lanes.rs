//! [Columns](minoforge_engine::columns) as SIMD lanes.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, SimdIntElement};
use minoforge_engine::columns::without_row;

/// A column's word: 16, 32 or 64 rows.
pub trait Column: SimdIntElement + Copy + Default + Into<u64> + 'static {
    /// The rows that it holds.
    const ROWS: i32;
    /// As many of it as a register holds.
    type Lanes<S: Simd>: SimdInt<S, Element = Self>;

    /// The low bits of a number.
    fn of(number: u64) -> Self;

    /// The lowest rows of a 64-row column.
    #[inline(always)]
    fn narrow(column: u64) -> Self {
        Self::of(column >> (64 - Self::ROWS))
    }

    /// The 64-row column with these rows.
    #[inline(always)]
    fn widen(self) -> u64 {
        self.into() << (64 - Self::ROWS)
    }

    /// A 64-row column in every lane.
    #[inline(always)]
    fn splat<S: Simd>(simd: S, column: u64) -> Self::Lanes<S> {
        Self::Lanes::splat(simd, Self::narrow(column))
    }

    /// A number in every lane.
    #[inline(always)]
    fn all<S: Simd>(simd: S, number: u64) -> Self::Lanes<S> {
        Self::Lanes::splat(simd, Self::of(number))
    }

    /// Whether any bit of any lane is set.
    #[inline(always)]
    fn any<S: Simd>(simd: S, lanes: Self::Lanes<S>) -> bool {
        lanes.simd_ne(Self::all(simd, 0)).any_true()
    }

    /// Each lane's highest row alone.
    #[inline(always)]
    fn highest<S: Simd>(simd: S, lanes: Self::Lanes<S>) -> Self::Lanes<S> {
        lanes & (Self::all(simd, 0) - lanes)
    }

    /// The rows that every column has.
    #[inline(always)]
    fn full_rows<S: Simd>(simd: S, columns: &[Self::Lanes<S>]) -> Self::Lanes<S> {
        let mut full = Self::all(simd, u64::MAX);
        for &column in columns {
            full &= column;
        }
        full
    }

    /// Takes each lane's own `rows` out of its columns.
    #[inline(always)]
    fn remove_rows<S: Simd>(simd: S, columns: &mut [Self::Lanes<S>], mut rows: Self::Lanes<S>) {
        while Self::any(simd, rows) {
            let row = Self::highest(simd, rows);
            let above = row.saturating_sub(Self::all(simd, 1));
            for column in &mut *columns {
                *column = without_row(*column, row, above);
            }
            rows ^= row;
        }
    }
}

macro_rules! words {
    ($($word:ty: $lanes:ident),*) => {$(
        impl Column for $word {
            const ROWS: i32 = <$word>::BITS as i32;
            type Lanes<S: Simd> = S::$lanes;

            #[inline(always)]
            fn of(number: u64) -> Self {
                number as Self
            }
        }
    )*};
}
words!(u16: u16s, u32: u32s, u64: u64s);

/// The lanes whose bits are set in a mask, lowest first.
#[inline(always)]
pub fn lanes_in(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}
