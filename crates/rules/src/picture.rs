//! Cells drawn as text: boards and piece shapes.

use std::fmt;

use fumen::{CellColor, Fumen};

use crate::Fault;

/// Rows of letters, all one width. `.` is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// Bottom row first.
    rows: Vec<Vec<char>>,
}

const FUMEN_MARK: &str = "115@";
/// In the order of their codes.
const FUMEN_COLORS: [CellColor; 9] = {
    use CellColor::{Empty, Grey, I, J, L, O, S, T, Z};
    [Empty, I, L, O, Z, T, J, S, Grey]
};

impl Picture {
    /// An empty cell.
    pub const EMPTY: char = '.';
    /// A cell that belongs to no piece.
    pub const GREY: char = '#';

    /// Reads rows, top first, split by newlines or `/`; or the first page of a fumen string or link.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        if let Some((_, data)) = text.split_once(FUMEN_MARK) {
            return Self::from_fumen(data.trim());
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

    /// Whether this text is a fumen string, whose colours name no ruleset's pieces.
    pub fn is_fumen(text: &str) -> bool {
        text.contains(FUMEN_MARK)
    }

    /// Only the first field is decoded, and here: the library panics on some damaged pieces and fields.
    fn from_fumen(data: &str) -> Result<Self, Fault> {
        const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        const CELLS: usize = 240;
        let field = || {
            let digits = data
                .chars()
                .filter(|&digit| digit != '?' && !digit.is_whitespace())
                .map(|digit| DIGITS.find(digit));
            let (digits, mut cells) = (digits.collect::<Option<Vec<_>>>()?, Vec::new());
            let mut rest = &digits[..];
            while let ([low, high, after @ ..], true) = (rest, cells.len() < CELLS) {
                let run = low + 64 * high;
                let color = FUMEN_COLORS.get((run / CELLS).checked_sub(8)?)?;
                cells.extend(std::iter::repeat_n(fumen_letter(*color), run % CELLS + 1));
                rest = after;
            }
            (cells.len() == CELLS && rest.len() >= 3).then_some(cells)
        };
        let cells = field().ok_or_else(|| {
            Fault::new("this fumen string is damaged", "copy all of it again, from `v115@` on")
        })?;
        // The last row is garbage that has not risen.
        Ok(Self { rows: cells.chunks(10).rev().skip(1).map(<[char]>::to_vec).collect() }.trimmed())
    }

    /// The board as a fumen string, if it is 10 wide and at most 23 high.
    pub fn to_fumen(&self) -> Option<String> {
        let mut fumen = Fumen::default();
        let field = &mut fumen.add_page().field;
        if self.rows.first().is_some_and(|row| row.len() != field[0].len()) {
            return None;
        }
        for (x, y, letter) in self.cells() {
            let color = FUMEN_COLORS.into_iter().find(|color| fumen_letter(*color) == letter);
            field.get_mut(y as usize)?[x as usize] = color.unwrap_or(CellColor::Grey);
        }
        Some(fumen.encode())
    }

    /// Without the empty rows on top.
    #[must_use]
    pub fn trimmed(mut self) -> Self {
        while self.rows.pop_if(|row| row.iter().all(|&letter| letter == Self::EMPTY)).is_some() {}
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

fn fumen_letter(color: CellColor) -> char {
    match color {
        CellColor::Empty => Picture::EMPTY,
        CellColor::Grey => Picture::GREY,
        named => format!("{named:?}").remove(0),
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().join("/"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indents_and_blank_lines_change_nothing() {
        assert_eq!(Picture::parse("\r\n\t.#. \r\n  ###\r\n\r\n"), Picture::parse(".#./###"));
    }

    #[test]
    fn spaces_and_ragged_rows_are_ambiguous() {
        assert!(Picture::parse("# #/###").unwrap_err().message.contains("space"));
        assert!(Picture::parse(" #\n###").unwrap_err().message.contains("3 wide"));
    }

    #[test]
    fn boards_survive_fumen() {
        let board = Picture::parse("..T......./#TTT##IIII").unwrap();
        let link = format!("https://example.org/?{}", board.to_fumen().unwrap());
        assert_eq!(Picture::parse(&link).unwrap(), board);
        assert_eq!(Picture::parse("####").unwrap().to_fumen(), None);
    }
}
