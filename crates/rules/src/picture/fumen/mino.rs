//! The seven pieces that a fumen knows.

use super::FumenPage;
use crate::{Picture, Point};

/// One of a fumen's pieces, at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mino {
    /// Its name, and the letter of its cells.
    pub letter: char,
    /// The places that it covers. The first is the one that a fumen stores.
    pub cells: [Point; 4],
}

impl Mino {
    /// The piece in each of its distinct states, with its first cell at (0, 0). They are in the order of their codes:
    /// upside down, and then turned counter-clockwise. A letter that is no piece has none.
    pub fn states(letter: char) -> Vec<Self> {
        let (others, count) = match letter {
            'I' => ([(-1, 0), (1, 0), (2, 0)], 2),
            'J' => ([(-1, 0), (1, 0), (1, -1)], 4),
            'L' => ([(-1, 0), (1, 0), (-1, -1)], 4),
            'O' => ([(1, 0), (0, -1), (1, -1)], 1),
            'S' => ([(1, 0), (0, -1), (-1, -1)], 2),
            'T' => ([(-1, 0), (1, 0), (0, -1)], 4),
            'Z' => ([(-1, 0), (0, -1), (1, -1)], 2),
            _ => return Vec::new(),
        };
        let [a, b, c] = others.map(Point::from);
        // These two stand up the other way about their stored cell.
        let sense = if matches!(letter, 'I' | 'S') { -1 } else { 1 };
        let turned = |cells: &[Point; 4]| Some(cells.map(|at| Point::new(-at.y, at.x) * sense));
        let states = std::iter::successors(Some([Point::ZERO, a, b, c]), turned);
        states.take(count).map(|cells| Self { letter, cells }).collect()
    }

    /// The same piece, further by this much.
    #[must_use]
    pub fn moved(self, by: Point) -> Self {
        Self { cells: self.cells.map(|at| at + by), ..self }
    }

    /// The board with this piece's cells in it.
    pub fn drawn_on(self, board: &Picture) -> Picture {
        let height = self.cells.iter().map(|at| at.y + 1).fold(board.height(), i32::max);
        Picture::draw(FumenPage::WIDTH, height, |x, y| {
            if self.cells.contains(&Point { x, y }) { self.letter } else { board.letter(x, y) }
        })
    }
}
