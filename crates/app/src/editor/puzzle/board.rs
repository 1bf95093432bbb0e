//! Painting a puzzle's board.

use eframe::egui::{Button, Response, Sense, Ui};
use minoforge_engine::Board;
use minoforge_library::{Change, Document, board_value, change};
use minoforge_rules::settings::CellTrait;
use minoforge_rules::{Picture, Ruleset};
use minoforge_session::Rulebook;

use super::goal::Goal;
use super::marks::{self, Marker};
use crate::draw::{FieldView, Palette, brush};
use crate::editor::swatches;
use crate::language::t;
use crate::theme::{self, named};

/// One stroke is one step of undo.
const GESTURE: &str = "puzzle board";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Paint,
    Row,
    Mark,
    Erase,
}

/// The board as it is written, which a fault elsewhere does not hold back.
pub(super) fn picture(document: &Document) -> Picture {
    let rows = document.texts_at(&["grid", "board"]).join("\n");
    rows.parse().unwrap_or_else(|_| document.rulebook.rules.grid.board.clone())
}

/// The letters to paint with.
pub(super) fn letters(rulebook: &Rulebook) -> Vec<char> {
    let mut letters = swatches::of_boards(rulebook);
    letters
        .retain(|&letter| letter == Picture::GREY || !marks::is_mark(rulebook.rules.cell_kinds().of(letter)));
    letters
}

/// A field that fills the rest of `ui`, with room for this many rows.
pub(super) fn field(ui: &mut Ui, rules: &Ruleset, rows: i32, name: &str) -> (FieldView, Response) {
    let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let size = (rules.grid.width, rules.grid.height.max(rows));
    let view = FieldView::fit(room.shrink(4.0), size, 0, ui.pixels_per_point());
    (view, named(ui.interact(view.rect, response.id.with(name), Sense::click_and_drag()), name))
}

/// Where the visible rows end, if more are shown.
pub(super) fn skyline(ui: &Ui, view: &FieldView, rules: &Ruleset) {
    let top = view.row(rules.grid.height).bottom();
    if top > view.rect.top() + 1.0 {
        ui.painter().hline(view.rect.x_range(), top, (1.0, theme::DIM));
    }
}

fn write(document: &mut Document, board: &Picture, mut changes: Vec<Change>) {
    changes.push(change(&["grid", "board"], Some(board_value(board))));
    changes.extend(marks::unused(document, board));
    document.edit_stage(GESTURE, changes);
}

impl Tool {
    /// Returns the letter on the brush.
    pub fn controls(&mut self, ui: &mut Ui, document: &mut Document, palette: Palette<'_>) -> char {
        let tools = [
            (
                Self::Paint,
                t("Paint"),
                t("A stroke paints, or erases if it starts on the brush's own letter."),
            ),
            (Self::Row, t("Fill a row"), t("Click where the row's gap is to be. Drag to fill several.")),
            (
                Self::Mark,
                t("Mark"),
                t("Click the cells that must be cleared, or marked ones to unmark them."),
            ),
            (Self::Erase, t("Erase"), t("A stroke erases.")),
        ];
        let face = |letter| swatches::captioned(palette, letter);
        let brushes = ui.scope(|ui| {
            swatches::brushes(ui, "puzzle brush", palette.rules, &letters(&document.rulebook), &face)
        });
        // Whoever picks a colour means to paint with it.
        if matches!(self, Self::Mark | Self::Erase)
            && brushes.response.contains_pointer()
            && ui.input(|input| input.pointer.primary_clicked())
        {
            *self = Self::Paint;
        }
        ui.horizontal_wrapped(|ui| {
            for (tool, label, help) in tools {
                if ui.add(Button::new(label).selected(*self == tool)).on_hover_text(help).clicked() {
                    *self = tool;
                }
            }
            if ui.button(t("Clear the board")).clicked() {
                write(document, &Picture::default(), Vec::new());
            }
        });
        ui.scope(|ui| {
            // Room for two lines, so that the buttons below stay where they are.
            ui.set_min_height(36.0);
            theme::note(ui, tools.iter().find(|tool| tool.0 == *self).map_or("", |tool| tool.2));
        });
        brushes.inner
    }

    pub fn show(self, ui: &mut Ui, document: &mut Document, palette: Palette<'_>, letter: char) {
        let (rules, old) = (palette.rules, picture(document));
        let (view, response) = field(ui, rules, old.height().min(rules.grid.rows()), "puzzle board");
        view.still(ui.painter(), palette, &Board::drawn(&old, rules), None);
        skyline(ui, &view, rules);

        let size = (rules.grid.width.max(old.width()), rules.grid.height.max(old.height()));
        let kind = |x, y| rules.cell_kinds().of(old.letter(x, y));
        // These two tools paint on a picture of their own: of the marks, and of nothing.
        let marks =
            || {
                Picture::draw(size.0, size.1, |x, y| {
                    if kind(x, y).is(CellTrait::Goal) { '*' } else { Picture::EMPTY }
                })
            };
        let stroke = match self {
            Self::Paint => brush(&response, &view, &old, letter),
            Self::Erase => brush(&response, &view, &old, Picture::EMPTY),
            Self::Row => brush(&response, &view, &Picture::default(), letter),
            Self::Mark => brush(&response, &view, &marks(), '*'),
        };
        let Some((cells, letter)) = stroke else { return };
        let rulebook = document.rulebook.clone();
        let (mut marker, mut painted) = (Marker::new(&rulebook), Vec::new());
        for (x, y) in cells {
            match (self, old.letter(x, y)) {
                (Self::Paint | Self::Erase, _) => painted.push(((x, y), letter)),
                (Self::Row, _) => {
                    let empty = (0..rules.grid.width).filter(|&other| old.letter(other, y) == Picture::EMPTY);
                    painted.extend(empty.map(|other| ((other, y), letter)).chain([((x, y), Picture::EMPTY)]));
                }
                (Self::Mark, Picture::EMPTY) => {}
                (Self::Mark, _) if letter == Picture::EMPTY => {
                    painted.push(((x, y), marks::unmarked(kind(x, y))))
                }
                (Self::Mark, plain) => painted.push(((x, y), marker.marked(plain))),
            }
        }
        let new = Picture::draw(size.0, size.1, |x, y| {
            painted.iter().rfind(|cell| cell.0 == (x, y)).map_or(old.letter(x, y), |cell| cell.1)
        });
        if new.cells().ne(old.cells()) {
            let is_first_mark = self == Self::Mark && marks().cells().next().is_none();
            write(document, &new, marker.changes);
            if is_first_mark {
                Goal::Marked.write(document, GESTURE);
            }
        }
    }
}
