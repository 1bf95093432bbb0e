//! Choosing how each cell looks, by the game, its level and the player's eyes.

use minoforge_engine::{Cell, PlacedCell};
use minoforge_rules::settings::{CellTrait, ClearBy, Join};
use minoforge_rules::{CellKind, Color, Picture, PieceId, Ruleset};
use minoforge_session::{Mod, Rulebook};

use super::Ink;
use crate::services::Services;
use crate::theme;

/// Okabe and Ito's colours, which stay apart under the common sorts of colour blindness.
const SAFE_COLORS: [Color; 7] = [
    Color([86, 180, 233]),
    Color([0, 114, 178]),
    Color([230, 159, 0]),
    Color([240, 228, 66]),
    Color([0, 158, 115]),
    Color([204, 121, 167]),
    Color([213, 94, 0]),
];

/// The usual letter that each of them is nearest to.
const SAFE_LETTERS: [char; 7] = ['c', 'b', 'o', 'y', 'g', 'p', 'r'];

/// Marks on a 3 x 3 grid, one bit a square. Their count shares no factor with the colours', so 70 pieces differ.
const PATTERNS: [u16; 10] = [0o020, 0o070, 0o222, 0o505, 0o272, 0o421, 0o124, 0o757, 0o707, 0o525];

impl Ink {
    fn safe(index: usize) -> Self {
        Self { pattern: PATTERNS[index % PATTERNS.len()], ..SAFE_COLORS[index % SAFE_COLORS.len()].into() }
    }
}

/// Chooses inks.
#[derive(Clone, Copy)]
pub struct Palette<'a> {
    pub rules: &'a Ruleset,
    mods: &'a [Mod],
    color_blind: bool,
    /// If not given, the one that the game starts on.
    level: Option<i32>,
}

impl<'a> Palette<'a> {
    pub fn of(rulebook: &'a Rulebook, services: &Services) -> Self {
        Self {
            rules: &rulebook.rules,
            mods: &rulebook.mods,
            color_blind: services.preferences.color_blind,
            level: None,
        }
    }

    /// The same under a running game's rules, whose settings its mods may have changed.
    #[must_use]
    pub fn under(self, rules: &'a Ruleset) -> Self {
        Self { rules, ..self }
    }

    /// The same, with the colours of this level.
    #[must_use]
    pub fn at_level(self, level: i32) -> Self {
        Self { level: Some(level), ..self }
    }

    pub(super) fn levels_up(&self) -> i32 {
        self.level.unwrap_or_else(|| self.rules.start_level()) - self.rules.levels.first
    }

    /// What the level's palette gives the `sort`th colour that is dealt. Two that do not match must not look alike, so
    /// it gives nothing unless it has enough for all.
    fn dealt_color(&self, sort: usize) -> Option<Color> {
        let mut colors = distinct(self.rules.look.palette(self.levels_up()));
        let color = colors.nth(sort)?;
        let later = distinct(&self.rules.palette.letters).count() - sort - 1;
        (colors.take(later).count() == later).then_some(color)
    }

    fn keeps_color(&self, name: &str, letter: char) -> bool {
        self.rules.look.own_colors.iter().any(|own| own == name || own.chars().eq([letter]))
    }

    /// The colour that the level's palette gives a piece in place of its own.
    pub fn level_color(&self, id: PieceId) -> Option<Color> {
        let (piece, palette) = (self.rules.piece(id), self.rules.look.palette(self.levels_up()));
        let index = id.index().checked_rem(palette.len())?;
        (!self.keeps_color(&piece.name, piece.letter)).then(|| palette[index])
    }

    fn kind_color(&self, kind: &CellKind, sort: Option<usize>) -> Color {
        let of_look = match sort {
            _ if kind.letter == Picture::GREY => {
                self.rules.look.grey.filter(|_| !self.keeps_color("", kind.letter))
            }
            // One that matches a colour without looking like it is special, and must stay so.
            Some(sort) if kind.color == self.rules.cell_kinds().of(kind.like).color => {
                self.dealt_color(sort).filter(|_| !self.keeps_color("", kind.like))
            }
            _ => None,
        };
        self.letter_color(kind.letter).or(of_look).unwrap_or(kind.color)
    }

    /// Bonds count down from the top, to stay clear of groups.
    fn bond(&self, cell: Cell, kind: Option<&CellKind>) -> u32 {
        match (self.rules.look.join, kind) {
            (Join::Pieces, _) if cell.group != 0 => cell.group,
            // As they would fall: a board's picture tells its pieces apart only by their letters.
            (Join::Pieces, Some(kind)) if !kind.declared && !kind.is(CellTrait::Unmatchable) => {
                u32::MAX - 1 - u32::from(kind.letter)
            }
            (Join::Alike, Some(kind)) if !kind.is(CellTrait::Unmatchable) && !kind.is(CellTrait::Goal) => {
                u32::MAX - 1 - u32::from(kind.class)
            }
            _ => 0,
        }
    }

    /// The inks that palettes and tiles are shared out among, in order: the colours that are dealt, or else the pieces.
    pub fn sorts(&self) -> Vec<Ink> {
        let (rules, dealt) = (self.rules, &self.rules.palette.letters);
        let ink = |letter, piece| {
            let mut cell = Cell::GREY;
            (cell.letter, cell.piece) = (letter, piece);
            self.cell(cell)
        };
        if dealt.is_empty() {
            rules.piece_ids().map(|id| ink(rules.piece(id).letter, Some(id))).collect()
        } else {
            distinct(dealt).map(|letter| ink(letter, rules.piece_lettered(letter))).collect()
        }
    }

    fn mods_letters(&self) -> impl Iterator<Item = &(char, Color)> {
        self.mods.iter().flat_map(|one| &one.program.manifest().letters)
    }

    /// The colour that a mod gives this letter.
    pub fn letter_color(&self, letter: char) -> Option<Color> {
        self.mods_letters().find(|entry| entry.0 == letter).map(|entry| entry.1)
    }

    /// A piece's colour for those who see colours.
    pub fn piece_color(&self, id: PieceId) -> Color {
        let piece = self.rules.piece(id);
        // A letter's kind has the colour of its first piece, unless `[cells]` gives it another.
        let is_first = self.rules.piece_lettered(piece.letter) == Some(id);
        let own = if is_first { self.rules.cell_kinds().of(piece.letter).color } else { piece.color };
        self.letter_color(piece.letter).or(self.level_color(id)).unwrap_or(own)
    }

    /// One of a piece's cells, as it will look once it has locked.
    pub fn placed(&self, piece: PieceId, placed: PlacedCell) -> Ink {
        let mut cell = Cell::GREY;
        (cell.letter, cell.piece, cell.group) = (placed.letter, Some(piece), u32::MAX);
        self.cell(cell)
    }

    pub fn cell(&self, cell: Cell) -> Ink {
        let (kind, piece) = (self.rules.cell_kinds().get(cell.letter), cell.colored_as(self.rules));
        let mut mods_glyphs = self.mods.iter().flat_map(|one| &one.program.manifest().glyphs);
        let of_mod = mods_glyphs.find(|entry| entry.0 == cell.letter).map(|entry| entry.1);
        let glyph = cell.glyph.or(of_mod).or(kind.and_then(|kind| kind.glyph));
        let dealt =
            |kind: &CellKind| distinct(&self.rules.palette.letters).position(|letter| letter == kind.like);
        let sort = piece.map(PieceId::index).or_else(|| dealt(kind?));
        let ink = match (kind, piece) {
            (Some(_), Some(piece)) if self.color_blind && self.rules.clear.by == ClearBy::Rows => {
                Ink::safe(piece.index())
            }
            // Class 0 is grey's.
            (Some(kind), _) if self.color_blind && kind.class > 0 => self.safe_for(kind.class),
            (_, Some(piece)) => self.piece_color(piece).into(),
            (Some(kind), None) => self.kind_color(kind, sort).into(),
            (None, None) => self.of_mod(cell.letter, glyph.is_some()),
        };
        let is_round = kind.is_some_and(|kind| kind.is(CellTrait::Goal));
        Ink { glyph, is_round, sort: sort.map(|sort| sort as u16), bond: self.bond(cell, kind), ..ink }
    }

    /// Red stays reddish, unless a game's other colours might then share a safe one.
    fn safe_for(&self, class: u16) -> Ink {
        let (kinds, by_class) = (self.rules.cell_kinds(), Ink::safe(usize::from(class) - 1));
        let classes = SAFE_LETTERS.map(|letter| kinds.get(letter).map(|kind| kind.class));
        let nearest = |class| classes.iter().position(|&other| other == Some(class));
        let all_have_one = kinds.all().iter().all(|kind| !kind.declared || nearest(kind.class).is_some());
        match nearest(class).filter(|_| all_have_one) {
            Some(index) => Ink { color: theme::color(SAFE_COLORS[index]), ..by_class },
            None => by_class,
        }
    }

    /// A letter that only a mod knows has a pattern, unless a glyph already sets it apart.
    fn of_mod(&self, letter: char, has_glyph: bool) -> Ink {
        let Some((index, &(_, color))) = self.mods_letters().enumerate().find(|entry| entry.1.0 == letter)
        else {
            return self.rules.cell_kinds().of(letter).color.into();
        };
        let pattern = match (self.color_blind, has_glyph) {
            (true, _) => PATTERNS[PATTERNS.len() - 1 - index % PATTERNS.len()],
            (false, true) => 0,
            (false, false) => PATTERNS[4],
        };
        Ink { pattern, ..color.into() }
    }
}

/// Each item where it first comes.
fn distinct<T: Copy + PartialEq>(items: &[T]) -> impl Iterator<Item = T> {
    (0..items.len()).filter(|&index| !items[..index].contains(&items[index])).map(|index| items[index])
}
