//! The tab of Settings with the player's own DAS, ARR and soft drop.

use eframe::egui::{Grid, Slider, Ui};
use minoforge_engine::Handling;

use crate::language::t;
use crate::theme;

/// `is_taken` is false over a game whose rules refuse it.
pub fn show(ui: &mut Ui, handling: &mut Handling, is_taken: bool) {
    let Handling { das_ms, arr_ms, soft_factor, keep_das } = handling;
    theme::section(ui, t("Your own handling"));
    theme::note(ui, t("Used where the ruleset allows it. An ARR or soft drop of 0 is instant."));
    if !is_taken {
        ui.colored_label(theme::BAD, t("This game keeps its own handling."));
    }
    ui.spacing_mut().slider_width = 200.0;
    Grid::new("handling").num_columns(2).spacing([14.0, 6.0]).show(ui, |ui| {
        for (value, label, usual, most, unit) in [
            (das_ms, "DAS", 150, 400, " ms"),
            (arr_ms, "ARR", 33, 200, " ms"),
            (soft_factor, t("Soft drop"), 20, 40, " ×"),
        ] {
            let mut own = value.is_some();
            if ui.checkbox(&mut own, label).changed() {
                *value = own.then_some(usual);
            }
            match value {
                Some(value) => ui.add(Slider::new(value, 0..=most).suffix(unit)),
                None => ui.colored_label(theme::DIM, t("As the ruleset has it")),
            };
            ui.end_row();
        }
    });

    theme::section(ui, t("A tap the other way, while a direction is held"));
    for (choice, label, meaning) in [
        (None, t("Shares the DAS charge"), t("The wait starts again when the tap begins.")),
        (Some(true), t("Keeps the DAS charge"), t("The held direction goes on as soon as the tap ends.")),
        (Some(false), t("Cancels the DAS charge"), t("The wait starts again when the tap ends.")),
    ] {
        ui.horizontal(|ui| {
            ui.radio_value(keep_das, choice, label);
            theme::note(ui, meaning);
        });
    }
}
