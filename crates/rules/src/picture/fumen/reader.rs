//! Decoding a fumen's pages. It is done here, since the library panics on some damaged pieces and fields.

use super::{FUMEN_COLORS, FumenPage, Mino, fumen_letter};
use crate::{Fault, Picture, Point};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const WIDTH: usize = FumenPage::WIDTH as usize;
/// The versions that can be read, and their rows, counting the one under the floor.
pub(super) const VERSIONS: [(&str, usize); 2] = [("115", 24), ("110", 22)];
/// What a field adds to each cell's change of colour, to keep it from being negative.
const UNCHANGED: usize = 8;

/// The pages of one fumen string.
pub(super) struct Reader<'a> {
    version: &'a str,
    /// What is still to be read. Anything may follow the last page.
    rest: &'a str,
    /// The colours' codes, top row first. The last row is garbage that has not risen.
    field: Vec<[usize; WIDTH]>,
    /// The coming pages that store no field.
    repeats: usize,
    pages_read: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(version: &'a str, data: &'a str) -> Result<Self, Fault> {
        let Some(&(_, rows)) = VERSIONS.iter().find(|known| known.0 == version) else {
            return Err(Fault::new(
                format!("this fumen string is of version {version}, and only 115 and 110 can be read"),
                "load it in a fumen editor and export it again",
            ));
        };
        Ok(Self { version, rest: data, field: vec![[0; WIDTH]; rows], repeats: 0, pages_read: 0 })
    }

    /// The first page's field, whatever is wrong with its piece or with what follows.
    pub(super) fn first_board(mut self) -> Result<Picture, Fault> {
        self.change_field().and_then(|()| self.number(3)).map(|_| self.board()).ok_or_else(|| self.damaged())
    }

    fn damaged(&self) -> Fault {
        let place =
            if self.pages_read == 0 { String::new() } else { format!(" on page {}", self.pages_read + 1) };
        let fix = format!("copy all of it again, from `v{}@` on", self.version);
        Fault::new(format!("this fumen string is damaged{place}"), fix)
    }

    /// A number of so many digits, lowest first.
    fn number(&mut self, digits: u32) -> Option<usize> {
        (0..digits).try_fold(0, |number, place| {
            let mut rest = self.rest.trim_start_matches(is_break).chars();
            let digit = DIGITS.find(rest.next()?)?;
            self.rest = rest.as_str();
            Some(number + digit * DIGITS.len().pow(place))
        })
    }

    fn page(&mut self) -> Option<FumenPage> {
        self.change_field()?;
        let (board, size) = (self.board(), self.field.len() * WIDTH);
        let action = self.number(3)?;
        let (color, state, place, flags) =
            (action % 8, action / 8 % 4, action / 32 % size, action / 32 / size);
        let [rises, mirrors, _is_colored, has_comment, floats] = [1, 2, 4, 8, 16].map(|bit| flags & bit != 0);
        let comment = if has_comment { Some(self.comment()?) } else { None };

        let top = self.field.len() as i32 - 2;
        let stored = Point::new((place % WIDTH) as i32, top - (place / WIDTH) as i32);
        let states = Mino::states(fumen_letter(FUMEN_COLORS[color]));
        let piece = states.iter().cycle().nth(state).map(|piece| piece.moved(stored));
        for at in piece.iter().flat_map(|piece| piece.cells) {
            if !(0..=top).contains(&at.y) || !(0..FumenPage::WIDTH).contains(&at.x) {
                return None;
            } else if !floats {
                self.field[(top - at.y) as usize][at.x as usize] = color;
            }
        }
        if !floats {
            self.settle(rises, mirrors);
        }
        Some(FumenPage { board, piece, locks: !floats, comment })
    }

    /// Reads runs of cells that differ alike from what the last page left.
    fn change_field(&mut self) -> Option<()> {
        if self.repeats > 0 {
            self.repeats -= 1;
            return Some(());
        }
        let (size, mut done) = (self.field.len() * WIDTH, 0);
        while done < size {
            let run = self.number(2)?;
            let (change, length) = (run / size, run % size + 1);
            for cell in self.field.as_flattened_mut().get_mut(done..done + length)? {
                *cell = (*cell + change).checked_sub(UNCHANGED).filter(|&code| code < FUMEN_COLORS.len())?;
            }
            done += length;
            if (change, length) == (UNCHANGED, size) {
                self.repeats = self.number(1)?;
            }
        }
        Some(())
    }

    fn board(&self) -> Picture {
        let letters = |row: &[usize; WIDTH]| row.map(|code| fumen_letter(FUMEN_COLORS[code])).to_vec();
        Picture { rows: self.field.iter().rev().skip(1).map(letters).collect() }.trimmed()
    }

    /// What follows a lock: full rows clear, the garbage may rise, and the field may be mirrored.
    fn settle(&mut self, rises: bool, mirrors: bool) {
        let floor = self.field.len() - 1;
        for row in 0..floor {
            if !self.field[row].contains(&0) {
                self.field[row] = [0; WIDTH];
                self.field[..=row].rotate_right(1);
            }
        }
        if rises {
            self.field[0] = [0; WIDTH];
            self.field.rotate_left(1);
        }
        if mirrors {
            for row in &mut self.field[..floor] {
                row.reverse();
            }
        }
    }

    /// Five digits hold four printable ASCII characters.
    fn comment(&mut self) -> Option<String> {
        let (length, mut escaped) = (self.number(2)?, String::new());
        while escaped.len() < length {
            let group = self.number(5)?;
            escaped.extend((0..4).map(|place| char::from(b' ' + (group / 96_usize.pow(place) % 96) as u8)));
        }
        Some(unescape(&escaped[..length]))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<FumenPage, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        // After a space, what is no page is taken for the words or the fumen that come next.
        let goes_on = self.rest.trim_start_matches('?').starts_with(|next| DIGITS.contains(next));
        let is_due = goes_on || self.repeats > 0 || self.pages_read == 0;
        let page = self.page().map(Ok).or_else(|| is_due.then(|| Err(self.damaged())));
        self.pages_read += 1;
        page
    }
}

/// Long strings are broken by `?`, and wrapped by mail and chats.
fn is_break(character: char) -> bool {
    character == '?' || character.is_whitespace()
}

/// Undoes JavaScript's `escape`, which writes a UTF-16 unit as `%XX` or `%uXXXX`. The text is ASCII.
fn unescape(text: &str) -> String {
    let hex = |digits: Option<&str>| u16::from_str_radix(digits?, 16).ok();
    let (mut rest, mut units) = (text, Vec::new());
    while let Some(first) = rest.bytes().next() {
        let wide = rest.strip_prefix("%u").and_then(|after| Some((hex(after.get(..4))?, 6)));
        let narrow = || rest.strip_prefix('%').and_then(|after| Some((hex(after.get(..2))?, 3)));
        let (unit, length) = wide.or_else(narrow).unwrap_or((first.into(), 1));
        units.push(unit);
        rest = &rest[length..];
    }
    String::from_utf16_lossy(&units)
}
