//! Cells drawn as text: boards and piece shapes.

mod fumen;

use std::fmt;

pub use self::fumen::{FumenPage, Mino};
use crate::Fault;

/// Rows of letters, all one width. `.` is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// Bottom row first.
    rows: Vec<Vec<char>>,
}

/// Reads rows, top first, split by newlines or `/`; or the first page of a fumen string or link.
impl std::str::FromStr for Picture {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Self::read(text).map_err(|fault| fault.of_kind(crate::FaultKind::Notation))
    }
}

impl Picture {
    /// An empty cell.
    pub const EMPTY: char = '.';
    /// A cell that belongs to no piece.
    pub const GREY: char = '#';

    /// Whether a cell can have this letter.
    pub fn is_letter(letter: char) -> bool {
        !letter.is_whitespace() && !letter.is_control() && !"./".contains(letter)
    }

    fn read(text: &str) -> Result<Self, Fault> {
        if let Some(board) = Self::from_fumen(text) {
            return board;
        }
        if text.replace([' ', '\t'], "").contains("//") {
            return Err(Fault::new("a row between two `/` has no cells", "draw an empty row with `.`"));
        }
        let lines = text.split(['\n', '\r', '/']).map(str::trim).filter(|line| !line.is_empty());
        let mut rows: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
        for (index, row) in rows.iter().enumerate() {
            let which = format!("row {} from the top", index + 1);
            if row.iter().any(|letter| letter.is_whitespace()) {
                return Err(Fault::new(format!("{which} has a space in it"), "draw an empty cell as `.`"));
            }
            if row.len() != rows[0].len() {
                let message = format!("{which} is {} wide, but the first is {}", row.len(), rows[0].len());
                return Err(Fault::new(message, "fill the rows out with `.` to one width"));
            }
        }
        rows.reverse();
        Ok(Self { rows })
    }

    /// A picture of this size, each cell given by `letter(x, y)`.
    pub fn draw(width: i32, height: i32, letter: impl Fn(i32, i32) -> char) -> Self {
        Self { rows: (0..height).map(|y| (0..width).map(|x| letter(x, y)).collect()).collect() }
    }

    /// Without the empty rows on top.
    #[must_use]
    pub fn trimmed(mut self) -> Self {
        while self.rows.pop_if(|row| row.iter().all(|&letter| letter == Self::EMPTY)).is_some() {}
        self
    }

    /// Without the rows that have no empty cell.
    #[must_use]
    pub fn without_full_rows(mut self) -> Self {
        self.rows.retain(|row| row.contains(&Self::EMPTY));
        self
    }

    /// The same cells on a canvas of this size, moved by `by`.
    #[must_use]
    pub fn framed(&self, (width, height): (i32, i32), by: (i32, i32)) -> Self {
        Self::draw(width, height, |x, y| self.letter(x - by.0, y - by.1))
    }

    /// Columns.
    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, Vec::len) as i32
    }

    /// Rows.
    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The letter at a place; empty outside the picture.
    pub fn letter(&self, x: i32, y: i32) -> char {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(Self::EMPTY)
    }

    /// Each filled cell: x, y and letter.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32, char)> {
        let all =
            (0..).zip(&self.rows).flat_map(|(y, row)| (0..).zip(row).map(move |(x, &letter)| (x, y, letter)));
        all.filter(|cell| cell.2 != Self::EMPTY)
    }

    /// The rows as text, top first.
    pub fn lines(&self) -> Vec<String> {
        self.rows.iter().rev().map(|row| row.iter().collect()).collect()
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().join("/"))
    }
}

#[cfg(test)]
mod tests {
    use std::str::FromStr;

    use super::*;

    #[test]
    fn indents_and_blank_lines_change_nothing() {
        assert_eq!(Picture::from_str("\r\n\t.#. \r\n  ###\r\n\r\n"), Picture::from_str(".#./###"));
    }

    #[test]
    fn spaces_and_ragged_rows_are_ambiguous() {
        assert!(Picture::from_str("# #/###").unwrap_err().message.contains("space"));
        assert!(Picture::from_str(" #\n###").unwrap_err().message.contains("3 wide"));
    }
}
