//! Boards as fumen strings and links.

mod mino;
mod reader;

use fumen::{CellColor, Fumen, Page};
use percent_encoding::percent_decode_str;

pub use self::mino::Mino;
use self::reader::{Reader, VERSIONS};
use super::Picture;
use crate::Fault;

/// In the order of their codes.
const FUMEN_COLORS: [CellColor; 9] = {
    use CellColor::{Empty, Grey, I, J, L, O, S, T, Z};
    [Empty, I, L, O, Z, T, J, S, Grey]
};

/// One page of a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FumenPage {
    /// The field, without the page's piece and the garbage that has not risen.
    pub board: Picture,
    /// The piece that is drawn over it.
    pub piece: Option<Mino>,
    /// Whether the piece locks, and full rows clear, before the next page.
    pub locks: bool,
    /// A new comment. With none, the last one still shows.
    pub comment: Option<String>,
}

impl FumenPage {
    /// Columns in a fumen's field.
    pub const WIDTH: i32 = 10;

    /// The pages of each fumen string or link in a text.
    ///
    /// # Errors
    ///
    /// If there is no fumen, if one is damaged or of an unknown version, or if they have more than `most` pages.
    pub fn all_in(text: &str, most: usize) -> Result<Vec<Vec<Self>>, Fault> {
        let unescaped = unescaped(text);
        let (mut fumens, mut room) = (Vec::new(), most);
        for (version, data) in strings(&unescaped) {
            let pages = Reader::new(version, data)?.take(room.saturating_add(1));
            let pages: Vec<_> = pages.collect::<Result<_, _>>()?;
            room = room.checked_sub(pages.len()).ok_or_else(|| {
                let message = format!("this is past the limit of {most} fumen pages");
                Fault::new(message, "split them in a fumen editor")
            })?;
            fumens.push(pages);
        }
        if fumens.is_empty() {
            let missing = || Fault::new("this is no fumen string", "copy all of it, from `v115@` on");
            return Err(bare_link(text).unwrap_or_else(missing));
        }
        Ok(fumens)
    }
}

impl Picture {
    /// Whether this text is a fumen string, whose colours name no ruleset's pieces.
    pub fn is_fumen(text: &str) -> bool {
        strings(&unescaped(text)).next().is_some()
    }

    /// The field of the first page, if the text is a fumen string or a link.
    pub(super) fn from_fumen(text: &str) -> Option<Result<Self, Fault>> {
        match strings(&unescaped(text)).next() {
            Some((version, data)) => Some(Reader::new(version, data).and_then(Reader::first_board)),
            None => bare_link(text).map(Err),
        }
    }

    /// The board as a fumen string, if it is 10 wide and at most 23 high.
    pub fn to_fumen(&self) -> Option<String> {
        Self::pages_to_fumen(std::slice::from_ref(self))
    }

    /// A fumen string with a page for each board, full rows included. There must be one at least, and each must be
    /// 10 wide and at most 23 high.
    pub fn pages_to_fumen(pages: &[Self]) -> Option<String> {
        let pages = pages.iter().map(Self::to_page).collect::<Option<Vec<_>>>()?;
        (!pages.is_empty()).then(|| Fumen { pages, ..Fumen::default() }.encode())
    }

    fn to_page(&self) -> Option<Page> {
        let mut page = Page::default();
        if self.height() > 0 && self.width() != FumenPage::WIDTH {
            return None;
        }
        for (x, y, letter) in self.cells() {
            let color = FUMEN_COLORS.into_iter().find(|color| fumen_letter(*color) == letter);
            page.field.get_mut(y as usize)?[x as usize] = color.unwrap_or(CellColor::Grey);
        }
        Some(page)
    }
}

/// A link that has been passed on inside another is escaped twice.
fn unescaped(text: &str) -> String {
    percent_decode_str(&percent_decode_str(text).decode_utf8_lossy()).decode_utf8_lossy().into_owned()
}

/// Each version, and all that follows its `@`. The letter before it only says how a viewer shows the pages.
fn strings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices('@').filter_map(|(at, _)| {
        let (before, version) = text[..at].split_at_checked(at.checked_sub(3)?)?;
        let is_marked = before.ends_with(['v', 'm', 'd', 'V', 'M', 'D'])
            && version.bytes().all(|digit| digit.is_ascii_digit());
        (is_marked || VERSIONS.iter().any(|known| known.0 == version)).then(|| (version, &text[at + 1..]))
    })
}

/// The fault of a text without a fumen string, if it is a link.
fn bare_link(text: &str) -> Option<Fault> {
    let fix = "open it, and copy the address that has `v115@` in it";
    (text.trim_start().starts_with("http") && text.contains("://"))
        .then(|| Fault::new("this link holds no fumen string", fix))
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

    fn pages(text: &str) -> Vec<FumenPage> {
        FumenPage::all_in(text, 1000).unwrap().remove(0)
    }

    fn boards(text: &str) -> Vec<String> {
        pages(text).iter().map(|page| page.board.to_string()).collect()
    }

    #[test]
    fn each_page_shows_its_own_picture_whatever_the_last_one_cleared() {
        let mut drawn =
            vec!["...TTT..../####T#####", "...TTT..../####T#####", "...TTT....", "", "IIIIJJJLLL"];
        // More than one run of unchanged pages can count.
        drawn.extend([""; 70].into_iter().chain(["OO........"]));
        let pictures: Vec<Picture> = drawn.iter().map(|rows| rows.parse().unwrap()).collect();
        let text = Picture::pages_to_fumen(&pictures).unwrap();
        assert_eq!(boards(&text), drawn);
        assert_eq!(Picture::pages_to_fumen(&[]), None);
        assert_eq!(Picture::pages_to_fumen(&[pictures[0].clone(), "##".parse().unwrap()]), None);
    }

    #[test]
    fn every_piece_lands_where_the_library_puts_it() {
        use fumen::PieceType::{I, J, L, O, S, T, Z};
        use fumen::RotationState::{East, North, South, West};
        for kind in [I, J, L, O, S, T, Z] {
            for rotation in [North, East, South, West] {
                let mut fumen = Fumen::default();
                fumen.add_page().piece = Some(fumen::Piece { kind, rotation, x: 4, y: 5 });
                fumen.add_page();
                let read = pages(&fumen.encode());
                assert_eq!(
                    read[1].board.to_page().unwrap().field,
                    fumen.pages[1].field,
                    "{kind:?} {rotation:?}"
                );
                assert_eq!(read[0].piece.unwrap().drawn_on(&read[0].board), read[1].board);
            }
        }
    }

    #[test]
    fn garbage_rises_and_the_field_is_mirrored_only_on_a_page_that_locks() {
        let mut fumen = Fumen::default();
        let page = fumen.add_page();
        (page.field[0][0], page.garbage_row[1]) = (CellColor::S, CellColor::Grey);
        (page.rise, page.mirror) = (true, true);
        fumen.add_page().rise = true;
        fumen.add_page();
        let (risen, twice) = (".........S/........#.", ".........S/........#./..........");
        assert_eq!(boards(&fumen.encode()), ["S.........", risen, twice]);
        // The library would raise and mirror here, and the editors do not.
        assert_eq!(boards("v115@bhQ4JeA8HeAwqvhAAAA"), ["S........."; 2]);
    }

    #[test]
    fn comments_are_unescaped() {
        let mut fumen = Fumen::default();
        fumen.add_page().comment = Some("100% \u{e9} \u{958b}\u{5e55} \u{1f0a1}".to_owned());
        fumen.add_page();
        let comments: Vec<_> = pages(&fumen.encode()).into_iter().map(|page| page.comment).collect();
        assert_eq!(comments, [fumen.pages[0].comment.clone(), None]);
    }

    #[test]
    fn a_text_may_hold_words_and_several_fumens() {
        let text =
            "See v115@bhzhPeAgH\nv115@bhzhPeAgH\nvhAAAA for both, or <a href='?v110@neD3vbA4G'>this</a>.";
        let lengths: Vec<_> = FumenPage::all_in(text, 4).unwrap().iter().map(Vec::len).collect();
        assert_eq!(lengths, [1, 2, 1]);
        assert!(FumenPage::all_in(text, 3).unwrap_err().message.contains("limit of 3"));
    }

    #[test]
    fn damage_on_any_page_is_named() {
        for (text, words) in [
            ("v115@", "damaged"),
            ("v115@bhzhPeAgHvhAAA", "damaged on page 2"),
            ("v115@vhBAgH", "damaged on page 2"),
            // A piece in the top left corner, and partly outside.
            ("v115@vhABgH", "damaged"),
            ("v115@vhAAgWQAIoMDE", "damaged"),
            ("##../####", "no fumen string"),
        ] {
            assert!(FumenPage::all_in(text, 9).unwrap_err().message.contains(words), "{text}");
        }
    }
}
