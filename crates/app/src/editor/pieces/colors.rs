//! What the characters of a piece's pictures stand for, and how they are shown.

use eframe::egui::Ui;
use minoforge_engine::PlacedCell;
use minoforge_rules::{Color, Picture};

use super::drawing::Drawing;
use crate::draw::{Face, Palette};
use crate::editor::swatches;
use crate::language::{say, t};
use crate::theme;

/// A cell whose colour is yet to be dealt.
const UNDEALT: Color = Color([0xc4, 0xca, 0xdc]);

/// How a character of this piece's pictures looks.
pub(super) fn face(palette: Palette<'_>, name: &str, drawn: char) -> Face {
    let (rules, letters) = (palette.rules, &palette.rules.palette.letters);
    let digit = drawn.to_digit(10).filter(|&digit| digit > 0);
    match digit {
        None if drawn != Picture::GREY => swatches::face(palette, drawn),
        _ if letters.is_empty() => Face {
            ink: rules.piece_named(name).map_or(Color::GREY.into(), |id| {
                palette.placed(id, PlacedCell { x: 0, y: 0, letter: rules.piece(id).letter })
            }),
            caption: digit.map(|_| drawn),
        },
        None => Face { ink: UNDEALT.into(), caption: Some('?') },
        Some(digit) => {
            let example = letters[(digit as usize - 1) % letters.len()];
            Face { caption: Some(drawn), ..swatches::face(palette, example) }
        }
    }
}

/// The brushes, and what the one in hand paints. Returns its character.
pub(super) fn brushes(ui: &mut Ui, palette: Palette<'_>, name: &str, drawing: &Drawing) -> char {
    let is_dealt = !palette.rules.palette.letters.is_empty();
    let drawn: Vec<char> = drawing.pictures.iter().flat_map(Picture::cells).map(|cell| cell.2).collect();
    // One more than is in use, so that there is always a new one.
    let highest = drawn.iter().filter_map(|letter| letter.to_digit(10)).max().unwrap_or(0);
    let digits = ('1'..='9').take(if is_dealt { highest.max(2) + 1 } else { highest } as usize);
    let mut offered: Vec<char> =
        [Picture::GREY].into_iter().chain(digits).chain(swatches::colors(palette.rules)).collect();
    for letter in drawn {
        offered.extend((!offered.contains(&letter)).then_some(letter));
    }
    let letter = swatches::brushes(ui, "piece brush", palette.rules, &offered, &|letter| {
        let face = face(palette, name, letter);
        Face { caption: face.caption.or(face.ink.glyph.is_none().then_some(letter)), ..face }
    });
    let meaning = match letter {
        Picture::GREY | '1'..='9' if !is_dealt => t("These cells have the piece's own colour.").to_owned(),
        Picture::GREY => t("Each of these cells is dealt a colour of its own.").to_owned(),
        '1'..='9' => say!("brush-digit", digit = letter.to_string()),
        _ => say!("brush-letter", letter = letter.to_string()),
    };
    theme::note(ui, meaning);
    letter
}
