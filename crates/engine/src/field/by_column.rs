//! A small grid in one vector register, a column to a lane.

use minoforge_rules::Point;
use wide::u16x8;

use super::packing::{Packing, PlaneWord};

/// The packing for a grid of up to 8 columns and 16 rows, hidden ones included. It is by far the fastest.
#[derive(Clone, Copy, Debug)]
pub struct ByColumn {
    /// The lowest row.
    floor: u16x8,
}

impl PlaneWord for u16x8 {
    const NONE: Self = Self::ZERO;

    #[inline(always)]
    fn of(bits: u128) -> Self {
        Self::from_array(std::array::from_fn(|x| (bits >> (16 * x)) as u16))
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        // `array::map` is not always inlined, and then takes a quarter of a search's time.
        let mut lanes = self.to_array();
        for lane in &mut lanes {
            *lane = lane.to_le();
        }
        u128::from_le_bytes(bytemuck::cast(lanes))
    }

    #[inline(always)]
    fn all_if(is_all: bool) -> Self {
        Self::splat(u16::from(is_all).wrapping_neg())
    }
}

impl Packing for ByColumn {
    type Word = u16x8;
    type Plane = [u16x8; 1];
    const IS_ONE_WORD: bool = true;

    fn new(width: i32, rows: i32) -> Option<Self> {
        (width <= 8 && rows <= 16).then(|| Self {
            floor: u16x8::from_array(std::array::from_fn(|x| u16::from((x as i32) < width))),
        })
    }

    #[inline(always)]
    fn length(&self) -> usize {
        1
    }

    #[inline(always)]
    fn blank(&self) -> Self::Plane {
        [u16x8::ZERO]
    }

    #[inline(always)]
    fn row(&self, y: i32) -> (usize, u16x8) {
        (0, self.floor << y)
    }

    #[inline]
    fn in_row(&self, y: i32, columns: u128) -> (usize, u16x8) {
        (0, u16x8::from_array(std::array::from_fn(|x| (columns >> x & 1) as u16)) << y)
    }

    #[inline(always)]
    fn column(&self, x: i32) -> u16x8 {
        u16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]).simd_eq(u16x8::splat(x as u16))
    }

    #[inline(always)]
    fn below(&self, y: i32, _: usize) -> u16x8 {
        self.floor * u16x8::splat(((1_u32 << y.clamp(0, 16)) - 1) as u16)
    }

    #[inline(always)]
    fn point(&self, _: usize, bit: u32) -> Point {
        Point::new(bit as i32 / 16, bit as i32 % 16)
    }

    #[inline(always)]
    fn beside(&self, way: Point, index: usize, word: impl Fn(usize) -> u16x8) -> u16x8 {
        let level = match way.y {
            0 => word(index),
            1.. => word(index) >> 1,
            _ => word(index) << 1,
        };
        let [a, b, c, d, e, f, g, h] = level.to_array();
        match way.x {
            0 => level,
            1.. => u16x8::from_array([b, c, d, e, f, g, h, 0]),
            _ => u16x8::from_array([0, a, b, c, d, e, f, g]),
        }
    }

    /// A carry runs up a column through just those places.
    #[inline(always)]
    fn rise(&self, from: u16x8, through: u16x8) -> u16x8 {
        ((through + from) ^ through) & through | from
    }
}
