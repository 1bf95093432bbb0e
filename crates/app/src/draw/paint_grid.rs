//! Painting cells with the mouse.

use eframe::egui::{Response, Sense, Ui, vec2};
use minoforge_rules::{Color, Picture, Ruleset};

use super::{FieldView, Tiles};
use crate::theme;

/// The cells that the pointer has passed over since the last frame, and whether the stroke fills or empties
/// them: it fills if it began on an empty one.
pub fn brush(
    response: &Response,
    view: &FieldView,
    filled: impl Fn(i32, i32) -> bool,
) -> Option<(Vec<(i32, i32)>, bool)> {
    let (down, clicked) =
        response.ctx.input(|input| (input.pointer.primary_down(), input.pointer.primary_clicked()));
    let stroke = response.ctx.data_mut(|data| data.remove_temp::<(eframe::egui::Pos2, bool)>(response.id));
    let now = response.interact_pointer_pos().filter(|_| down || (clicked && stroke.is_none()))?;
    let (from, fills) = stroke.unwrap_or_else(|| {
        // A quick hand has moved on before the press is seen.
        let pressed = response.ctx.input(|input| input.pointer.press_origin()).unwrap_or(now);
        let (x, y) = view.cell_at(pressed);
        (pressed, !filled(x, y))
    });
    if down {
        response.ctx.data_mut(|data| data.insert_temp(response.id, (now, fills)));
    }
    let steps = (2.0 * from.distance(now) / view.cell).ceil().max(1.0) as i32;
    let cells: Vec<_> = (0..=steps)
        .map(|step| view.cell_at(from.lerp(now, step as f32 / steps as f32)))
        .filter(|&(x, y)| filled(x, y) != fills)
        .collect();
    (!cells.is_empty()).then_some((cells, fills))
}

/// A picture on a canvas of `size` cells. Returns the canvas's new picture if the user painted on it.
pub fn paint_grid(
    ui: &mut Ui,
    name: &str,
    picture: &Picture,
    size: (i32, i32),
    (rules, color): (&Ruleset, Color),
) -> (FieldView, Response, Option<Picture>) {
    let cell = (ui.available_width() / size.0 as f32).min(26.0).min(300.0 / size.1 as f32);
    let (rect, response) = ui.allocate_exact_size(
        vec2(size.0 as f32, size.1 as f32) * cell + vec2(4.0, 4.0),
        Sense::click_and_drag(),
    );
    let view = FieldView::fit(rect.shrink(2.0), size, 0, ui.pixels_per_point());
    view.background(ui.painter(), theme::BACKDROP);
    let mut tiles = Tiles::new(ui.painter(), rules);
    for (x, y, _) in picture.cells().filter(|cell| cell.0 < size.0 && cell.1 < size.1) {
        tiles.cell(view.at(x, y), color.into(), 1.0);
    }
    tiles.paint(ui.painter());
    let painted =
        brush(&response, &view, |x, y| picture.letter(x, y) != Picture::EMPTY).map(|(cells, fills)| {
            let letter = if fills { Picture::GREY } else { Picture::EMPTY };
            Picture::draw(size.0.max(picture.width()), size.1.max(picture.height()), |x, y| {
                if cells.contains(&(x, y)) { letter } else { picture.letter(x, y) }
            })
        });
    (view, theme::named(response, name), painted)
}
