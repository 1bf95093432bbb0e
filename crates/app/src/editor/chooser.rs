//! Picking a piece, or one of its states, by its picture.

use eframe::egui::{Align2, FontId, Rect, Response, Sense, StrokeKind, Ui, vec2};
use minoforge_rules::Node;

use super::Document;
use crate::draw::{Palette, piece_in};
use crate::services::Services;
use crate::theme::{self, named};

/// A row of pieces to choose one from.
pub(super) fn chooser(ui: &mut Ui, document: &Document, chosen: &mut String, services: &Services) {
    let palette = Palette::of(&document.rulebook, services);
    ui.horizontal_wrapped(|ui| {
        for (name, _) in document.value(&["pieces"]).into_iter().flat_map(Node::entries) {
            let (rect, response) = tile(ui, name == chosen, name, &format!("piece {name}"));
            if let Some(piece) = palette.rules.piece_named(name) {
                piece_in(ui.painter(), palette, piece, rect, 10.0, 1.0);
            }
            if response.clicked() {
                chosen.clone_from(name);
            }
        }
    });
}

/// A small button with room for a picture.
pub(super) fn tile(ui: &mut Ui, selected: bool, caption: &str, name: &str) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(vec2(52.0, 56.0), Sense::click());
    ui.painter().rect(
        rect,
        5.0,
        if response.hovered() { theme::LINE } else { theme::CARD },
        (f32::from(selected), theme::ACCENT),
        StrokeKind::Inside,
    );
    ui.painter_at(rect).text(
        rect.center_bottom(),
        Align2::CENTER_BOTTOM,
        caption,
        FontId::proportional(12.0),
        theme::DIM,
    );
    (rect.shrink(4.0).with_max_y(rect.bottom() - 16.0), named(response, name))
}
