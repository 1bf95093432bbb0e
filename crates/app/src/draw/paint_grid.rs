//! Painting cells with the mouse.

use eframe::egui::{Align2, FontId, Painter, Pos2, Rect, Response, Sense, Ui, vec2};
use minoforge_rules::{Picture, Ruleset};

use super::{FieldView, Ink, Tiles};
use crate::theme;

/// How one character of a picture is shown.
#[derive(Clone, Copy)]
pub struct Face {
    pub ink: Ink,
    /// A character of the editor's own, which the game does not draw.
    pub caption: Option<char>,
}

/// Paints each face in its square.
pub fn paint_faces(painter: &Painter, rules: &Ruleset, faces: impl IntoIterator<Item = (Rect, Face)>) {
    let (mut tiles, mut captions) = (Tiles::new(painter, rules), Vec::new());
    for (rect, face) in faces {
        tiles.cell(rect, face.ink, 1.0);
        captions.extend(face.caption.filter(|_| rect.width() >= 9.0).map(|caption| (rect, caption)));
    }
    tiles.paint(painter);
    for (rect, caption) in captions {
        let font = FontId::proportional(rect.width() * 0.66);
        painter.text(rect.center(), Align2::CENTER_CENTER, caption, font, theme::BACKDROP);
    }
}

/// The cells that the pointer has passed over since the last frame, and what they become. A stroke paints
/// `letter`, or erases if it began on a cell that has it.
pub fn brush(
    response: &Response,
    view: &FieldView,
    picture: &Picture,
    letter: char,
) -> Option<(Vec<(i32, i32)>, char)> {
    let (down, clicked) =
        response.ctx.input(|input| (input.pointer.primary_down(), input.pointer.primary_clicked()));
    let stroke = response.ctx.data_mut(|data| data.remove_temp::<(Pos2, char)>(response.id));
    let now = response.interact_pointer_pos().filter(|_| down || (clicked && stroke.is_none()))?;
    let (from, letter) = stroke.unwrap_or_else(|| {
        // A quick hand has moved on before the press is seen.
        let pressed = response.ctx.input(|input| input.pointer.press_origin()).unwrap_or(now);
        let (x, y) = view.cell_at(pressed);
        (pressed, if picture.letter(x, y) == letter { Picture::EMPTY } else { letter })
    });
    if down {
        response.ctx.data_mut(|data| data.insert_temp(response.id, (now, letter)));
    }
    let steps = (2.0 * from.distance(now) / view.cell).ceil().max(1.0) as i32;
    let cells: Vec<_> = (0..=steps)
        .map(|step| view.cell_at(from.lerp(now, step as f32 / steps as f32)))
        .filter(|&(x, y)| picture.letter(x, y) != letter)
        .collect();
    (!cells.is_empty()).then_some((cells, letter))
}

/// A picture to paint on.
pub struct PaintGrid<'a> {
    pub rules: &'a Ruleset,
    pub picture: &'a Picture,
    /// In cells. The picture may reach past it.
    pub size: (i32, i32),
    /// The character on the brush.
    pub letter: char,
    pub face: &'a dyn Fn(char) -> Face,
}

impl PaintGrid<'_> {
    /// Returns the new picture too, if the user painted on it.
    pub fn show(self, ui: &mut Ui, name: &str) -> (FieldView, Response, Option<Picture>) {
        let Self { rules, picture, size, letter, face } = self;
        let cell = (ui.available_width() / size.0 as f32).min(26.0).min(380.0 / size.1 as f32);
        let (rect, response) = ui.allocate_exact_size(
            vec2(size.0 as f32, size.1 as f32) * cell + vec2(4.0, 4.0),
            Sense::click_and_drag(),
        );
        let view = FieldView::fit(rect.shrink(2.0), size, 0, ui.pixels_per_point());
        view.background(ui.painter(), theme::color(rules.look.background));
        let cells = picture.cells().filter(|cell| cell.0 < size.0 && cell.1 < size.1);
        paint_faces(ui.painter(), rules, cells.map(|(x, y, letter)| (view.at(x, y), face(letter))));
        let painted = brush(&response, &view, picture, letter).map(|(cells, letter)| {
            Picture::draw(size.0.max(picture.width()), size.1.max(picture.height()), |x, y| {
                if cells.contains(&(x, y)) { letter } else { picture.letter(x, y) }
            })
        });
        (view, theme::named(response, name), painted)
    }
}
