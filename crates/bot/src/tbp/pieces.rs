//! The pieces and kicks that the protocol takes for granted.

use minoforge_rules::{Point, Shape};
use serde::{Deserialize, Serialize};

/// One of the protocol's seven pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Kind {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

/// How many clockwise quarter turns a piece has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Orientation {
    North,
    East,
    South,
    West,
}

impl Orientation {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
}

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::L, Self::J, Self::S, Self::Z];

    /// Its cells, from its centre.
    pub fn cells(self, orientation: Orientation) -> [Point; 4] {
        let north = match self {
            Self::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            Self::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
            Self::J => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
            Self::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            Self::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
        };
        north.map(|(x, y)| match orientation {
            Orientation::North => Point::new(x, y),
            Orientation::East => Point::new(y, -x),
            Orientation::South => Point::new(-x, -y),
            Orientation::West => Point::new(-y, x),
        })
    }

    /// Its shape, and that shape's corner from its centre.
    pub fn shape(self, orientation: Orientation) -> (Shape, Point) {
        Shape::of(&self.cells(orientation)).unwrap_or_default()
    }

    /// How far each test of a quarter turn moves the corner of its shape, in order.
    pub fn tests(self, from: Orientation, to: Orientation) -> [Point; 5] {
        let corner = self.shape(to).1 - self.shape(from).1;
        std::array::from_fn(|test| corner + self.offsets(from)[test] - self.offsets(to)[test])
    }

    /// SRS, in the form that goes with these centres: a test moves the centre by the difference of two offsets.
    fn offsets(self, orientation: Orientation) -> [Point; 5] {
        use Orientation::{East, North, South, West};
        let offsets = match (self, orientation) {
            (Self::I, North) => [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
            (Self::I, East) => [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
            (Self::I, South) => [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
            (Self::I, West) => [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
            (Self::O, _) => return [self.shape(orientation).1; 5],
            (_, North | South) => [(0, 0); 5],
            (_, East) => [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
            (_, West) => [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        };
        offsets.map(Point::from)
    }
}
