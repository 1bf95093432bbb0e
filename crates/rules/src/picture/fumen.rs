//! Boards as fumen strings and links.

use fumen::{CellColor, Fumen};
use percent_encoding::percent_decode_str;

use super::Picture;
use crate::Fault;

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const WIDTH: usize = 10;
/// The versions that can be read, and their rows, counting the one under the floor.
const VERSIONS: [(&str, usize); 2] = [("115", 24), ("110", 22)];
/// In the order of their codes.
const FUMEN_COLORS: [CellColor; 9] = {
    use CellColor::{Empty, Grey, I, J, L, O, S, T, Z};
    [Empty, I, L, O, Z, T, J, S, Grey]
};

impl Picture {
    /// Whether this text is a fumen string, whose colours name no ruleset's pieces.
    pub fn is_fumen(text: &str) -> bool {
        split(&unescaped(text)).is_some()
    }

    /// The field of the first page, if the text is a fumen string or link.
    pub(super) fn from_fumen(text: &str) -> Option<Result<Self, Fault>> {
        let text = unescaped(text);
        let (version, data) = split(&text)?;
        let Some(&(_, rows)) = VERSIONS.iter().find(|known| known.0 == version) else {
            return Some(Err(Fault::new(
                format!("this fumen string is of version {version}, and only 115 and 110 can be read"),
                "load it in a fumen editor and export it again",
            )));
        };
        let damaged = || {
            Fault::new("this fumen string is damaged", format!("copy all of it again, from `v{version}@` on"))
        };
        // The last row is garbage that has not risen.
        let picture = |cells: Vec<char>| Self {
            rows: cells.chunks(WIDTH).rev().skip(1).map(<[char]>::to_vec).collect(),
        };
        Some(first_field(data, rows * WIDTH).map(|cells| picture(cells).trimmed()).ok_or_else(damaged))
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
}

/// A link that has been passed on inside another is escaped twice.
fn unescaped(text: &str) -> String {
    percent_decode_str(&percent_decode_str(text).decode_utf8_lossy()).decode_utf8_lossy().into_owned()
}

/// The version, and all that follows its `@`. The letter before it only says how a viewer shows the pages.
fn split(text: &str) -> Option<(&str, &str)> {
    text.match_indices('@').find_map(|(at, _)| {
        let (before, version) = text[..at].split_at_checked(at.checked_sub(3)?)?;
        let is_marked = before.ends_with(['v', 'm', 'd', 'V', 'M', 'D'])
            && version.bytes().all(|digit| digit.is_ascii_digit());
        (is_marked || VERSIONS.iter().any(|known| known.0 == version)).then(|| (version, &text[at + 1..]))
    })
}

/// The cells, top row first. They are decoded here, since the library panics on some damaged pieces and fields.
fn first_field(data: &str, size: usize) -> Option<Vec<char>> {
    // Long strings are broken by `?`, and a link may go on with other parameters.
    let unbroken = data.chars().filter(|&digit| digit != '?' && !digit.is_whitespace());
    let mut digits = unbroken.map_while(|digit| DIGITS.find(digit));
    let mut cells = Vec::new();
    while cells.len() < size {
        let run = digits.next()? + DIGITS.len() * digits.next()?;
        let color = FUMEN_COLORS.get((run / size).checked_sub(8)?)?;
        cells.extend(std::iter::repeat_n(fumen_letter(*color), run % size + 1));
    }
    // Three digits for the page's piece follow.
    (cells.len() == size && digits.nth(2).is_some()).then_some(cells)
}

fn fumen_letter(color: CellColor) -> char {
    match color {
        CellColor::Empty => Picture::EMPTY,
        CellColor::Grey => Picture::GREY,
        named => format!("{named:?}").remove(0),
    }
}

#[cfg(test)]
mod tests {
    use std::str::FromStr;

    use super::*;

    #[test]
    fn boards_survive_fumen() {
        let board = Picture::from_str("..T......./#TTT##IIII").unwrap();
        let link = format!("https://example.org/?{}", board.to_fumen().unwrap());
        assert_eq!(Picture::from_str(&link).unwrap(), board);
        assert_eq!(Picture::from_str("####").unwrap().to_fumen(), None);
    }

    #[test]
    fn links_are_read_as_browsers_and_chats_leave_them() {
        for link in [
            "https://example.org/?d=v115@bhzhPeAgH&lng=en",
            "https://example.org/#?d=m115@bhzh?PeAgH#page",
            "https://me@example.org/?D115%40bhzh%3FPeAgH%26lng%3Den",
            "https://example.org/go?to=x%3Fd115%2540bhzhPeAgH",
            "<https://example.org/?v115@bhzh\nPeAgH>.",
        ] {
            assert_eq!(Picture::from_str(link).unwrap().to_string(), "IIII......", "{link}");
            assert!(Picture::is_fumen(link));
        }
        assert_eq!(Picture::from_str("v110@neD3vbA4G").unwrap().to_string(), "####......");
    }

    #[test]
    fn what_cannot_be_read_is_named() {
        for (text, words) in [
            ("v105@neD3vbA4G", "version 105"),
            ("https://example.org/short", "no fumen string"),
            ("v115@bhzh&PeAgH", "damaged"),
            ("v115@bhzhPeAg", "damaged"),
        ] {
            assert!(Picture::from_str(text).unwrap_err().message.contains(words), "{text}");
        }
    }
}
