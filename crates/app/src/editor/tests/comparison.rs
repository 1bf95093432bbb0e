//! Drawing a failure: what was expected, beside what happened.

use eframe::egui::{Color32, FontId, Label, RichText, Sense, StrokeKind, Ui, vec2};
use minoforge_rules::{Point, printable};
use minoforge_session::Mismatch;
use minoforge_testing::suite::{Comparison, Scene, When};
use serde_json::Value;

use crate::draw::{FieldView, Palette, paint_faces};
use crate::editor::swatches;
use crate::language::{grouped, say, t};
use crate::theme::{self, named};

const LARGEST_CELL: f32 = 20.0;
const TALLEST_BOARD: f32 = 300.0;
/// A low stack still gets this many rows, so that it looks like a board.
const FEWEST_ROWS: i32 = 4;
/// The width of the column that names each value.
const KEYS: f32 = 84.0;

pub(super) fn show(ui: &mut Ui, comparison: &Comparison, palette: Palette<'_>) {
    match comparison.when {
        When::Show(index) => _ = theme::note(ui, say!("test-at-show", number = index + 1)),
        When::Frame(frame) => _ = theme::note(ui, say!("test-parts-on-frame", frame)),
        When::End => {}
    }
    let expected = if matches!(comparison.when, When::Frame(_)) { t("Recorded") } else { t("Expected") };
    row(ui, "", |ui, side| _ = ui.colored_label(theme::DIM, [expected, t("Actual")][side]));
    if let Some(scenes) = &comparison.scenes {
        let differing: Vec<_> = scenes[0].differing(&scenes[1]).into_iter().collect();
        let rows = scenes.iter().flat_map(Scene::places).map(|at| at.y + 2).fold(FEWEST_ROWS, i32::max);
        let places = scenes.iter().flat_map(Scene::places).map(|at| at.x + 1);
        let columns = places.fold(scenes[0].width.max(scenes[1].width), i32::max);
        row(ui, &say!("cells-differ", count = differing.len()), |ui, side| {
            let name = ["expected board", "actual board"][side];
            board(ui, name, (&scenes[side], &differing), (columns, rows), palette);
        });
    }
    for Mismatch { key, expected, actual } in &comparison.values {
        let key = printable(&key.join("."));
        row(ui, &key, |ui, side| {
            let (value, color) = [(expected, theme::TEXT), (actual, theme::BAD)][side];
            let text = spelled(value);
            let name = format!("{} {key}: {text}", ["expected", "actual"][side]);
            let label = ui.add(Label::new(RichText::new(text).color(color)).wrap());
            // A label keeps its own text for a screen reader, which does not say what it is a value of.
            named(ui.interact(label.rect, label.id.with("name"), Sense::hover()), &name);
        });
    }
}

/// A name, and then each side in a column of its own.
fn row(ui: &mut Ui, key: &str, mut side: impl FnMut(&mut Ui, usize)) {
    let width = (ui.available_width() - KEYS) / 2.0 - ui.spacing().item_spacing.x;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(KEYS);
            ui.add(Label::new(RichText::new(key).color(theme::DIM)).wrap());
        });
        for index in 0..2 {
            ui.vertical(|ui| {
                ui.set_width(width);
                side(ui, index);
            });
        }
    });
}

/// Both boards get the same room, so that their cells are of one size.
fn board(
    ui: &mut Ui,
    name: &str,
    (scene, differing): (&Scene, &[Point]),
    (columns, rows): (i32, i32),
    palette: Palette<'_>,
) {
    let cell =
        ((ui.available_width() - 4.0) / columns as f32).min(TALLEST_BOARD / rows as f32).min(LARGEST_CELL);
    let (rect, response) =
        ui.allocate_exact_size(vec2(columns as f32, rows as f32) * cell + vec2(4.0, 4.0), Sense::hover());
    let spoken: Vec<_> = differing.iter().take(32).map(|at| format!("[{}, {}]", at.x, at.y)).collect();
    named(response, &format!("{name}, marked at {}", spoken.join(" ")));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let room = rect.shrink(2.0).with_max_x(rect.left() + 2.01 + cell * scene.width as f32);
    let (view, painter) = (FieldView::fit(room, (scene.width, rows), 0, ui.pixels_per_point()), ui.painter());
    view.ground(painter, &palette.rules.look);
    let faces = (scene.board.iter().chain(&scene.piece))
        .map(|(at, &letter)| (view.at(at.x, at.y), swatches::face(palette, letter)));
    paint_faces(painter, palette.rules, faces);
    for at in &scene.marks {
        painter.circle(view.at(at.x, at.y).center(), view.cell / 5.0, theme::TEXT, (1.0, theme::BACKDROP));
    }
    // White within black stands out on every colour of cell and of background.
    let line = (view.cell / 9.0).max(1.0);
    for at in differing.iter().filter(|at| at.x < scene.width) {
        let square = view.at(at.x, at.y);
        painter.rect_stroke(square, 0.0, (line + 1.0, Color32::BLACK), StrokeKind::Inside);
        painter.rect_stroke(square, 0.0, (line, Color32::WHITE), StrokeKind::Inside);
    }
}

fn spelled(value: &Value) -> String {
    match value {
        Value::Null => t("None").to_owned(),
        Value::Array(items) if items.is_empty() => t("None").to_owned(),
        Value::Array(items) if items.iter().all(Value::is_string) => {
            items.iter().map(spelled).collect::<Vec<_>>().join(", ")
        }
        Value::String(text) => printable(text),
        _ => value.as_i64().map_or_else(|| printable(&value.to_string()), grouped),
    }
}

/// An error as the command line prints it, in a font that keeps its quoted lines straight.
pub(super) fn words(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).font(FontId::monospace(12.0)).color(theme::BAD)).wrap());
}
