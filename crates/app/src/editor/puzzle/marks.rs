//! Marked cells: kinds that are like another, and are goals.

use minoforge_library::{Change, Document, change};
use minoforge_rules::settings::CellTrait;
use minoforge_rules::{CellKind, Color, Node, Picture};
use minoforge_session::Rulebook;
use toml::Table;

use crate::editor::swatches;

/// It tells the kinds that marking has declared from the user's own.
const GLYPH: char = '★';

pub(super) fn is_mark(kind: &CellKind) -> bool {
    kind.is(CellTrait::Goal) && kind.glyph == Some(GLYPH)
}

/// The letter that a cell has without its mark.
pub(super) fn unmarked(kind: &CellKind) -> char {
    match kind.like {
        _ if !kind.is(CellTrait::Goal) => kind.letter,
        like if like == kind.letter => Picture::GREY,
        like => like,
    }
}

/// Hands out the marked forms of letters, and declares those that the game lacks.
pub(super) struct Marker<'a> {
    rulebook: &'a Rulebook,
    /// Each letter that has been given a new marked form, and that form.
    declared: Vec<(char, char)>,
    pub changes: Vec<Change>,
}

impl<'a> Marker<'a> {
    pub fn new(rulebook: &'a Rulebook) -> Self {
        Self { rulebook, declared: Vec::new(), changes: Vec::new() }
    }

    /// A cell that nothing could remove stays as it is.
    pub fn marked(&mut self, letter: char) -> char {
        let kinds = self.rulebook.rules.cell_kinds();
        let Some(kind) = kinds.get(letter).filter(|kind| !kind.is(CellTrait::Goal)) else { return letter };
        if kind.is(CellTrait::Unclearable)
            || (kind.is(CellTrait::Unmatchable) && !kind.is(CellTrait::Fragile))
        {
            return letter;
        }
        let has = |quality: &CellTrait| *quality == CellTrait::Goal || kind.is(*quality);
        let is_its = |other: &&CellKind| {
            other.like == kind.like && CellTrait::ALL.iter().all(|quality| other.is(*quality) == has(quality))
        };
        let earlier = self.declared.iter().find(|pair| pair.0 == letter).map(|pair| pair.1);
        if let Some(known) = kinds.all().iter().find(is_its).map(|kind| kind.letter).or(earlier) {
            return known;
        }
        let taken = swatches::of_boards(self.rulebook);
        let is_free = |new: &char| {
            let is_known = kinds.get(*new).is_some() || taken.contains(new) || Color::usual(*new).is_some();
            !is_known && self.declared.iter().all(|pair| pair.1 != *new)
        };
        let others = "@*%&$+=".chars().chain('1'..='9').chain('A'..='Z');
        let Some(new) = letter.to_uppercase().chain(letter.to_lowercase()).chain(others).find(is_free) else {
            return letter;
        };
        let traits: Vec<_> =
            CellTrait::ALL.iter().filter(|quality| has(quality)).map(|quality| quality.name()).collect();
        let settings = [
            ("like", kind.like.to_string().into()),
            ("is", traits.into()),
            ("glyph", GLYPH.to_string().into()),
        ];
        let settings: Table = settings.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        self.changes.push(change(&["cells", &new.to_string()], Some(settings.into())));
        self.declared.push((letter, new));
        new
    }
}

/// Takes back the marked kinds that this board has no use for.
pub(super) fn unused(document: &Document, board: &Picture) -> Vec<Change> {
    let own = document.own_value_in_stage(&["cells"]).into_iter().flat_map(Node::entries);
    let is_unused = |key: &&String| {
        let kind = key.parse().ok().and_then(|letter| document.rulebook.rules.cell_kinds().get(letter));
        kind.is_some_and(|kind| is_mark(kind) && board.cells().all(|cell| cell.2 != kind.letter))
    };
    own.map(|entry| entry.0).filter(is_unused).map(|key| change(&["cells", key], None)).collect()
}
