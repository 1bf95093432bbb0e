//! A board's lowest 64 rows as one word a column, which is how searches read it.
//!
//! Row 0 is a word's highest bit, so the sky is at the low end and moving up is a shift right.

use std::ops::{BitAnd, BitOr, Not, Shl};

use minoforge_rules::{Point, Ruleset};

use crate::Placement;

/// A column without one row, `above` being every row above that.
#[inline(always)]
pub fn without_row<T>(column: T, row: T, above: T) -> T
where
    T: Copy + BitAnd<Output = T> + BitOr<Output = T> + Not<Output = T> + Shl<u32, Output = T>,
{
    (column & !(row | above)) | (column & above) << 1
}

/// A row's bit in a 64-row column; 0 for a row outside it.
#[inline(always)]
pub fn row_bit(y: i32) -> u64 {
    (1_u64 << 63).checked_shr(y as u32).unwrap_or(0)
}

/// The rows from `y` up, in a 64-row column.
#[inline(always)]
pub fn rows_from(y: i32) -> u64 {
    u64::MAX.checked_shr(y.max(0) as u32).unwrap_or(0)
}

/// One more than the highest row of a 64-row column.
#[inline(always)]
pub fn height(column: u64) -> i32 {
    64 - column.trailing_zeros() as i32
}

/// The rows of a 64-row column, lowest first.
pub fn rows_in(mut column: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let y = (column != 0).then(|| column.leading_zeros() as i32)?;
        column ^= row_bit(y);
        Some(y)
    })
}

/// Takes rows out of each column, and moves those above them down.
#[inline]
pub fn remove_rows(columns: &mut [u64], rows: u64) {
    for (removed, y) in (0..).zip(rows_in(rows)) {
        let row = row_bit(y - removed);
        for column in &mut *columns {
            *column = without_row(*column, row, row - 1);
        }
    }
}

/// [`crate::Board::lock`] for rules with the naive collapse, on columns alone.
#[inline]
pub fn lock(columns: &mut [u64], at: Placement, rules: &Ruleset) {
    for Point { x, y } in at.cells(rules).filter(|cell| cell.y < rules.grid.rows()) {
        columns[x as usize] |= row_bit(y);
    }
    remove_rows(columns, columns.iter().fold(u64::MAX, |full, column| full & column));
}
