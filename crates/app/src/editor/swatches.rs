//! Letters of cells, shown and picked as coloured squares.

use eframe::egui::{Id, Response, Sense, StrokeKind, Ui, Vec2};
use minoforge_engine::Cell;
use minoforge_rules::{Color, Picture, Ruleset, Slot};
use minoforge_session::Rulebook;

use crate::draw::{Face, Palette, paint_faces};
use crate::theme::{self, named};

/// How a letter looks in this game, or would look once the game had it.
pub(super) fn face(palette: Palette<'_>, letter: char) -> Face {
    let is_known = palette.rules.cell_kinds().get(letter).is_some() || palette.letter_color(letter).is_some();
    let ink = match Color::usual(letter).filter(|_| !is_known) {
        Some(usual) => usual.into(),
        None => palette.cell(Cell::lettered(letter, palette.rules)),
    };
    Face { ink, caption: None }
}

/// The same with the letter on it, unless it has a glyph, since two letters may have one colour.
pub(super) fn captioned(palette: Palette<'_>, letter: char) -> Face {
    let face = face(palette, letter);
    Face { caption: face.ink.glyph.is_none().then_some(letter), ..face }
}

/// The usual colours, and the kinds of cell that the game declares.
pub(super) fn colors(rules: &Ruleset) -> Vec<char> {
    let declared = rules.cell_kinds().all().iter().filter(|kind| kind.declared).map(|kind| kind.letter);
    let others = declared.filter(|&letter| Color::usual(letter).is_none());
    Color::USUAL.iter().map(|usual| usual.0).chain(others).collect()
}

/// The letters that this game's boards can have, grey first. A piece's own is left out if no cell of it has that.
pub(super) fn of_boards(rulebook: &Rulebook) -> Vec<char> {
    let rules = &rulebook.rules;
    let is_drawn = |letter| rules.pieces().iter().any(|piece| piece.slots.contains(&Slot::Drawn(letter)));
    let kinds = rules.cell_kinds().all().iter();
    let mut letters: Vec<char> = kinds
        .filter(|kind| kind.declared || kind.letter == Picture::GREY || is_drawn(kind.letter))
        .map(|kind| kind.letter)
        .collect();
    for &(letter, ..) in rulebook.mods.iter().flat_map(|one| &one.program.manifest().letters) {
        letters.extend((!letters.contains(&letter)).then_some(letter));
    }
    letters
}

/// One square that can be clicked.
pub(super) fn swatch(ui: &mut Ui, name: &str, rules: &Ruleset, face: Face, selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::click());
    paint_faces(ui.painter(), rules, [(rect.shrink(3.0), face)]);
    if selected || response.hovered() {
        let color = if selected { theme::TEXT } else { theme::DIM };
        ui.painter().rect_stroke(rect, 4.0, (2.0, color), StrokeKind::Inside);
    }
    named(response, name)
}

/// A row of letters, after a word or two. Returns the place of the one that was clicked.
pub(super) fn row(
    ui: &mut Ui,
    (name, lead): (&str, &str),
    rules: &Ruleset,
    letters: &[char],
    chosen: Option<char>,
    face: &dyn Fn(char) -> Face,
) -> Option<usize> {
    let shown = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(1.0);
        if !lead.is_empty() {
            theme::note(ui, lead);
            ui.add_space(5.0);
        }
        let mut clicked = None;
        for (index, &letter) in letters.iter().enumerate() {
            let name = format!("{name} {letter}");
            if swatch(ui, &name, rules, face(letter), chosen == Some(letter)).clicked() {
                clicked = Some(index);
            }
        }
        clicked
    });
    shown.inner
}

/// The row from which a brush is loaded, and the letter that is on it: at first, the first.
pub(super) fn brushes(
    ui: &mut Ui,
    name: &str,
    rules: &Ruleset,
    letters: &[char],
    face: &dyn Fn(char) -> Face,
) -> char {
    let id = Id::unique(("brush", name));
    let loaded = ui.data(|data| data.get_temp(id)).filter(|letter| letters.contains(letter));
    let loaded = loaded.unwrap_or(letters[0]);
    let Some(index) = row(ui, (name, ""), rules, letters, Some(loaded), face) else { return loaded };
    ui.data_mut(|data| data.insert_temp(id, letters[index]));
    letters[index]
}
