//! What is told of a game: its field, its pieces and its best result.

use eframe::egui::{RichText, Sense, Ui, vec2};
use minoforge_library::{Ranked, Record, is_race};
use minoforge_rules::Ruleset;

use crate::app::Request;
use crate::draw::{Palette, piece_in};
use crate::language::{clock, decimal, grouped, say, t};
use crate::play::results::best_table;
use crate::services::Services;
use crate::theme;

/// The results under the rules as they are picked.
pub(super) fn results(
    ui: &mut Ui,
    key_of_records: &str,
    rules: &Ruleset,
    services: &Services,
) -> Option<Request> {
    ui.add_space(6.0);
    let record = services.records.get(key_of_records);
    let Some((record, best)) = record.and_then(|record| Some((record, best_result(record, rules)?))) else {
        theme::note(ui, t("No result yet with these options and mods."));
        return None;
    };
    ui.label(RichText::new(say!("best", result = best)).color(theme::ACCENT));
    let table = ui.scope(|ui| {
        ui.set_max_width(ui.available_width().min(420.0));
        best_table(ui, record, rules, services)
    });
    table.inner.map(Request::Open)
}

pub(super) fn field_and_pieces(ui: &mut Ui, palette: Palette<'_>) {
    let (grid, kinds) = (&palette.rules.grid, palette.rules.pieces().len());
    ui.add_space(6.0);
    theme::note(ui, say!("field-summary", width = grid.width, height = grid.height, kinds));
    piece_gallery(ui, palette);
}

pub fn piece_gallery(ui: &mut Ui, palette: Palette<'_>) {
    ui.horizontal_wrapped(|ui| {
        for piece in palette.rules.piece_ids() {
            let (rect, response) = ui.allocate_exact_size(vec2(52.0, 44.0), Sense::hover());
            ui.painter().rect_filled(rect, 5.0, theme::CARD);
            piece_in(ui.painter(), palette, piece, rect.shrink(4.0), 11.0, 1.0);
            response.on_hover_text(&palette.rules.piece(piece).name);
        }
    });
}

/// A result by a mod's measure, without the measure's name.
pub fn ranked_result(ranked: &Ranked) -> String {
    ranked.shown.as_deref().map_or_else(|| decimal(ranked.value), |shown| t(shown).to_owned())
}

/// What a mod ranks games by, or else the time in a race, or else the score.
pub fn best_result(record: &Record, rules: &Ruleset) -> Option<String> {
    if let Some(best) = record.ranks.first() {
        return Some(format!("{} {}", t(&best.label), ranked_result(best)));
    }
    let is_race = is_race(rules);
    let time = record
        .frames
        .filter(|_| is_race)
        .map(|frames| clock(frames as f64 / rules.timing.tick_rate.to_f64()));
    time.or(record.score.filter(|_| !is_race).map(grouped))
}
