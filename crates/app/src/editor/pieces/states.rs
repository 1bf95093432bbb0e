//! A piece's states: their pictures, and whether they are drawn or derived.

use eframe::egui::{Button, Ui};
use minoforge_rules::Picture;

use super::colors;
use super::drawing::Drawing;
use crate::draw::{FieldView, Palette, paint_faces};
use crate::editor::chooser::tile;
use crate::language::t;

/// Returns the drawing if it was changed. `chosen` is the picture on the canvas.
pub(super) fn show(
    ui: &mut Ui,
    palette: Palette<'_>,
    name: &str,
    drawing: &Drawing,
    chosen: &mut usize,
) -> Option<Drawing> {
    let derived = if drawing.listed { None } else { drawing.as_played(palette.rules, name) };
    let shown = derived.as_ref().unwrap_or(drawing).trimmed().0;
    ui.horizontal_wrapped(|ui| {
        for (index, picture) in shown.pictures.iter().enumerate() {
            let (rect, response) = tile(ui, index == *chosen, &index.to_string(), &format!("state {index}"));
            let view = FieldView::fit(rect, shown.size(), 0, ui.pixels_per_point());
            let face = |(x, y, drawn)| (view.at(x, y), colors::face(palette, name, drawn));
            paint_faces(ui.painter(), palette.rules, Picture::cells(picture).map(face));
            if response.clicked() && drawing.listed {
                *chosen = index;
            }
        }
    });
    let mut edited = None;
    if ui.radio(!drawing.listed, t("Other states are derived by turning")).clicked() && drawing.listed {
        edited = Some(Drawing { pictures: drawing.pictures[..1].to_vec(), listed: false, pivot: None });
    }
    if ui.radio(drawing.listed, t("Each state is drawn")).clicked() && !drawing.listed {
        edited = drawing.with_every_state(palette.rules, name);
    }
    if drawing.listed {
        ui.horizontal(|ui| {
            if ui.button(t("Add a state")).clicked() {
                edited
                    .insert(drawing.clone())
                    .pictures
                    .insert(*chosen + 1, drawing.pictures[*chosen].clone());
                *chosen += 1;
            }
            if ui.add_enabled(drawing.pictures.len() > 1, Button::new(t("Remove this state"))).clicked() {
                edited.insert(drawing.clone()).pictures.remove(*chosen);
            }
        });
    }
    edited
}
