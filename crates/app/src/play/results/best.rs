//! The table of a game's best results.

use std::path::PathBuf;

use eframe::egui::{Align, Button, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minoforge_library::{Measure, Played, Record};
use minoforge_rules::Ruleset;

use super::{ROW, stripe};
use crate::language::{clock, grouped, say, t};
use crate::picker::ranked_result;
use crate::services::Services;
use crate::theme::{self, named};

/// The widths of the columns that do not stretch.
const PLACE: f32 = 24.0;
const DATE: f32 = 112.0;
const WATCH: f32 = 58.0;

/// A result's label and its value.
pub(super) fn measure_in_words(measure: &Measure, rules: &Ruleset) -> (String, String) {
    let (label, value) = match measure {
        Measure::Score(score) => (t("Score"), grouped(*score)),
        Measure::Frames(frames) => (t("Time"), clock(*frames as f64 / rules.timing.tick_rate.to_f64())),
        Measure::Rank(ranked) => (t(&ranked.label), ranked_result(ranked)),
    };
    (label.to_owned(), value)
}

/// Draws nothing for a game with no result. Returns the replay that was clicked.
pub fn best_table(ui: &mut Ui, record: &Record, rules: &Ruleset, services: &Services) -> Option<PathBuf> {
    table_marking(ui, record, rules, services, None)
}

/// The same, with the result at the place `marked`, from 0, picked out.
pub(super) fn table_marking(
    ui: &mut Ui,
    record: &Record,
    rules: &Ruleset,
    services: &Services,
    marked: Option<usize>,
) -> Option<PathBuf> {
    let table = record.table(rules);
    let label = measure_in_words(&table.first()?.result, rules).0;
    let shown = ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let headings = ["", &label, t("Date")].map(|text| RichText::new(text).small().color(theme::DIM));
        let heading = ui.allocate_space(vec2(ui.available_width(), ROW)).1;
        cells(ui, heading, headings);
        let mut clicked = None;
        for (index, best) in table.iter().enumerate() {
            let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
            let is_marked = marked == Some(index);
            if is_marked {
                ui.painter().rect_filled(row, 4.0, ui.visuals().selection.bg_fill);
            } else {
                stripe(ui, row, index);
            }
            let (place, value) = (index + 1, measure_in_words(&best.result, rules).1);
            let date = best.game.as_ref().and_then(date_of).unwrap_or_else(|| "–".to_owned());
            named(response, &format!("{place}. {value}, {date}"));
            let texts = [
                RichText::new(place.to_string()).color(theme::DIM),
                RichText::new(value).color(if is_marked { theme::ACCENT } else { theme::TEXT }),
                RichText::new(date).small().color(theme::DIM),
            ];
            let rest = cells(ui, row, texts);
            if let Some(path) = best.game.as_ref().and_then(|game| services.replay_of(game)) {
                let watch = Button::new(RichText::new(t("Watch")).small()).small();
                let watch = cell(ui, rest, Layout::right_to_left(Align::Center)).add(watch);
                if named(watch, &say!("results-watch-place", place)).clicked() {
                    clicked = Some(path);
                }
            }
        }
        clicked
    });
    shown.inner
}

fn cell(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

/// Returns the room that is left for a button.
fn cells(ui: &mut Ui, row: Rect, texts: [RichText; 3]) -> Rect {
    let mut rest = row.shrink2(vec2(6.0, 0.0));
    let widths = [PLACE, (rest.width() - PLACE - DATE - WATCH).max(40.0), DATE];
    for (text, width) in texts.into_iter().zip(widths) {
        let (own, after) = rest.split_left_right_at_x(rest.left() + width);
        cell(ui, own, Layout::left_to_right(Align::Center)).add(Label::new(text).truncate());
        rest = after;
    }
    rest
}

fn date_of(game: &Played) -> Option<String> {
    let time = Timestamp::from_millisecond(game.date).ok()?.to_zoned_datetime(TimeZone::system());
    Some(time.strftime("%Y-%m-%d %H:%M").to_string())
}
