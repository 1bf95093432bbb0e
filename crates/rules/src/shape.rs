//! The cells of one state of a piece.

use crate::limits::PIECE_BOX;
use crate::{Picture, Point};

/// Cells in their tightest box, as one bit mask a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: [u16; PIECE_BOX],
    /// The lowest cell of each column.
    bottoms: [u8; PIECE_BOX],
    width: u8,
    height: u8,
}

impl Shape {
    /// The shape of these cells and the lower left corner of its box; `None` if empty or too large.
    pub fn of(cells: &[Point]) -> Option<(Self, Point)> {
        let corner =
            Point::new(cells.iter().map(|cell| cell.x).min()?, cells.iter().map(|cell| cell.y).min()?);
        let mut shape = Self { bottoms: [u8::MAX; PIECE_BOX], ..Self::default() };
        for &cell in cells {
            let Point { x, y } = cell - corner;
            *shape.rows.get_mut(y as usize)? |= 1_u16.checked_shl(x as u32)?;
            shape.bottoms[x as usize] = shape.bottoms[x as usize].min(y as u8);
            shape.width = shape.width.max(x as u8 + 1);
            shape.height = shape.height.max(y as u8 + 1);
        }
        Some((shape, corner))
    }

    /// The shape that a picture shows.
    pub fn drawn(picture: &Picture) -> Option<Self> {
        Self::of(&picture.cells().map(|(x, y, _)| Point { x, y }).collect::<Vec<_>>()).map(|(shape, _)| shape)
    }

    /// Columns covered.
    #[inline]
    pub fn width(&self) -> i32 {
        self.width.into()
    }

    /// Rows covered.
    #[inline]
    pub fn height(&self) -> i32 {
        self.height.into()
    }

    /// One mask a row, bottom first; bit 0 is the leftmost column.
    #[inline]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..usize::from(self.height).min(PIECE_BOX)]
    }

    /// The row of each column's lowest cell; 255 for a column with none.
    #[inline]
    pub fn bottoms(&self) -> &[u8] {
        &self.bottoms[..usize::from(self.width).min(PIECE_BOX)]
    }

    /// Whether it has a cell there.
    pub fn has(&self, x: i32, y: i32) -> bool {
        (0..self.width()).contains(&x) && self.rows().get(y as usize).is_some_and(|row| row >> x & 1 == 1)
    }

    /// Each cell, bottom row first and left to right.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        (0..).zip(self.rows()).flat_map(|(y, &row)| {
            let mut rest = row;
            std::iter::from_fn(move || {
                let x = (rest != 0).then(|| rest.trailing_zeros() as i32)?;
                rest &= rest - 1;
                Some(Point { x, y })
            })
        })
    }

    /// The shape after each number of clockwise quarter turns, from none.
    pub fn turns(self) -> impl Iterator<Item = Self> {
        let turned = |shape: &Self| {
            Some(Self::of(&shape.cells().map(|cell| Point::new(cell.y, -cell.x)).collect::<Vec<_>>())?.0)
        };
        std::iter::successors(Some(self), turned).take(4)
    }
}
