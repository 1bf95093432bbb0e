//! A place on the field, or the way from one to another.

use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Fault, FaultKind};

/// A cell's place, or an offset. `x` grows to the right and `y` up, from (0, 0) at the bottom left.
///
/// ```
/// use minoforge_rules::Point;
///
/// let above: Point = "4,1".parse::<Point>()? + Point::UP;
/// assert_eq!((above.to_string(), above), ("4,2".to_owned(), Point::new(4, 2)));
/// # Ok::<(), minoforge_rules::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The bottom left cell, or no offset.
    pub const ZERO: Self = Self::new(0, 0);
    /// One row up.
    pub const UP: Self = Self::new(0, 1);
    /// One column right.
    pub const RIGHT: Self = Self::new(1, 0);
    /// One row down.
    pub const DOWN: Self = Self::new(0, -1);
    /// One column left.
    pub const LEFT: Self = Self::new(-1, 0);
    /// The ways to the four cells that share a side with one.
    pub const SIDES: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];

    /// The point in this column and row.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Point {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Point> for (i32, i32) {
    #[inline]
    fn from(Point { x, y }: Point) -> Self {
        (x, y)
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Point {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = |(x, y): (&str, &str)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
        let unreadable = || Fault::new(format!("cannot read `{text}`"), "write X,Y, such as 4,1");
        text.split_once(',').and_then(read).ok_or_else(|| unreadable().of_kind(FaultKind::Notation))
    }
}
