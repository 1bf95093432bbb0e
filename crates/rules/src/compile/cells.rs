//! Gathering the kinds of cell, and checking what is said about them.

use indexmap::{IndexMap, IndexSet};

use super::Checker;
use crate::settings::{CellSettings, CellTrait, ClearBy, Settings};
use crate::{CellKind, CellKinds, Color, Picture, Piece, Slot, limits, suggest};

impl<'a> Checker<'a> {
    pub(super) fn cell_kinds(&mut self, pieces: &[Piece]) -> CellKinds {
        let Settings { palette, fill, clear, .. } = self.settings;
        let declared = self.declared_cells();
        let slots = pieces.iter().flat_map(|piece| &piece.slots);
        let drawn =
            slots.filter_map(|slot| if let Slot::Drawn(letter) = slot { Some(*letter) } else { None });
        let own: IndexSet<char> =
            [Picture::GREY].into_iter().chain(pieces.iter().map(|piece| piece.letter)).collect();
        let mut letters = own.clone();
        letters.extend(declared.keys().chain(&palette.letters).chain(&fill.letters));
        letters.extend(drawn.filter(|&letter| Color::usual(letter).is_some()));
        let likes = declared.values().filter_map(|cell| cell.like);
        letters.extend(likes.filter(|&letter| Color::usual(letter).is_some()));
        if letters.len() - own.len() > limits::CELL_KINDS {
            let message = format!("this is past the limit of {} kinds of cell", limits::CELL_KINDS);
            self.blame(&["cells"], message, "use fewer");
            letters = own.clone();
        }
        self.check_letters(pieces, &declared, &letters);

        let color = |letter: char| {
            let of_piece = pieces.iter().find(|piece| piece.letter == letter).map(|piece| piece.color);
            declared.get(&letter).and_then(|cell| cell.color).or(of_piece)
        };
        let grey_is_stated = self.root.at(&["cells", "#", "is"]).is_some();
        let mut classes = IndexSet::new();
        let kind = |(index, &letter): (usize, &char)| {
            let cell = declared.get(&letter);
            let like = cell.and_then(|cell| cell.like).unwrap_or(letter);
            let traits = match cell {
                Some(cell) if letter != Picture::GREY || grey_is_stated || cell.like.is_some() => {
                    &cell.is[..]
                }
                // Grey has no colour to match by, so this is what lets garbage be cleared.
                _ if letter == Picture::GREY && clear.by != ClearBy::Rows => {
                    &[CellTrait::Unmatchable, CellTrait::Fragile]
                }
                _ => &[],
            };
            let otherwise = if like == Picture::GREY { Color::GREY } else { Color::distinct(index) };
            CellKind {
                letter,
                color: color(letter).or(color(like)).or(Color::usual(like)).unwrap_or(otherwise),
                glyph: cell.and_then(|cell| cell.glyph),
                like,
                class: classes.insert_full(like).0 as u16,
                declared: !own.contains(&letter),
                traits: traits.iter().fold(0, |all, &quality| all | 1 << quality as u8),
            }
        };
        CellKinds::new(letters.iter().enumerate().map(kind).collect())
    }

    fn declared_cells(&mut self) -> IndexMap<char, &'a CellSettings> {
        let mut declared = IndexMap::new();
        for (key, cell) in &self.settings.cells {
            match key.parse() {
                Ok(letter) if Picture::is_letter(letter) => _ = declared.insert(letter, cell),
                _ => {
                    let fix = "name it by one character other than `.` and `/`, as in [cells.R]";
                    self.blame(&["cells", key], "boards cannot show this kind of cell", fix);
                }
            }
        }
        declared
    }

    fn check_letters(
        &mut self,
        pieces: &[Piece],
        declared: &IndexMap<char, &CellSettings>,
        known: &IndexSet<char>,
    ) {
        for piece in pieces {
            let mut letters = (0..piece.slots.len()).map(|slot| piece.drawn_letter(slot as u8));
            if let Some(letter) = letters.find(|letter| !known.contains(letter)) {
                let key = if self.settings.pieces[&piece.name].shape.is_some() { "shape" } else { "states" };
                let fix = format!(
                    "draw cells as `#` and gaps as `.`, such as \".#./###\"; or declare the colour under [{}]",
                    crate::dotted(&["cells", &letter.to_string()])
                );
                self.blame(&["pieces", &piece.name, key], format!("a shape cannot contain `{letter}`"), fix);
            }
        }
        for (letter, cell) in declared {
            let key = letter.to_string();
            match cell.like.map(|like| (like, declared.get(&like).and_then(|other| other.like))) {
                Some((like, _)) if !known.contains(&like) => {
                    let fix = suggest(&like.to_string(), known.iter().map(char::to_string));
                    self.blame(&["cells", &key, "like"], format!("no cell has the letter `{like}`"), fix);
                }
                Some((like, Some(further))) if further != like => {
                    let message = format!("`{like}` is itself like `{further}`");
                    self.blame(&["cells", &key, "like"], message, "name one letter that they are all like");
                }
                _ => {}
            }
            let is = |quality| cell.is.contains(&quality);
            let never_goes =
                is(CellTrait::Unclearable) || (is(CellTrait::Unmatchable) && !is(CellTrait::Fragile));
            if is(CellTrait::Goal) && never_goes {
                self.blame(
                    &["cells", &key, "is"],
                    "this goal could never be cleared",
                    "let it be matched, or make it `fragile`",
                );
            } else if is(CellTrait::Fragile) && is(CellTrait::Unclearable) {
                self.blame(
                    &["cells", &key, "is"],
                    "a cell cannot be both `fragile` and `unclearable`",
                    "keep one of the two",
                );
            }
        }
    }

    /// Checks the places and numbers that must fit the field.
    pub(super) fn cells_fit(&mut self) {
        let settings = self.settings;
        let Settings { grid, top_out, fill, clear, .. } = settings;
        if let Some(place) =
            top_out.cells.iter().find(|place| place.x >= grid.width || place.y >= grid.rows())
        {
            let size = if place.x >= grid.width { "width" } else { "height" };
            let message = format!("({}, {}) is outside the field", place.x, place.y);
            self.clash([&["top_out", "cells"], &["grid", size]], &message, "name a place within it");
        }
        let room = match clear.by {
            ClearBy::Rows => i32::MAX,
            ClearBy::Groups => grid.width * grid.rows(),
            ClearBy::Lines | ClearBy::Diagonals => grid.width.max(grid.rows()),
            ClearBy::Squares => grid.width.min(grid.rows()),
        };
        if clear.by == ClearBy::Squares && clear.size > limits::SQUARE {
            let message = format!("a square's side is past the limit of {}", limits::SQUARE);
            self.blame(&["clear", "size"], message, "give the length of one side, such as 2");
        } else if clear.size > room {
            self.clash(
                [&["clear", "size"], &["grid", "width"]],
                "no match would fit the field",
                "use a smaller size",
            );
        }
        if !self.report.sound(&["fill"]) || !self.report.sound(&["levels"]) {
            return;
        }
        let Ok((count, rows)) = settings.fill_at(settings.start_level()) else { return };
        let in_a_row = grid.width - i32::from(clear.by == ClearBy::Rows);
        if count > 0 && fill.letters.is_empty() {
            self.blame(
                &["fill", "letters"],
                "there is nothing to fill the field with",
                "give some letters, such as \"#\"",
            );
        } else if count > rows * in_a_row {
            let message = format!("{count} cells do not fit in {rows} rows of {}", grid.width);
            let room = self.suspect(&[&["grid", "width"], &["grid", "height"]], &["fill", "rows"]);
            self.clash([&["fill", "count"], room], &message, "use fewer cells, or more rows");
        }
    }
}
