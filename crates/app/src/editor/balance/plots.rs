//! Survival curves, and what the tab's plots share.

use eframe::egui::{AsIdSalt, Color32, RichText, Ui};
use egui_plot::{AxisHints, GridMark, Line, LineStyle, Plot};
use minoforge_bot::lab::{Chart, Results, round_step};

use super::table::Side;
use super::{one_of, words};
use crate::language::{say, t};
use crate::theme;

/// Games that all end sooner than this many seconds are plotted in seconds, and others in minutes.
const BRIEF: f64 = 240.0;
/// Room for half of a number that falls on the end of an axis.
const OVERHANG: f32 = 14.0;

/// The colour of a player, by its place in the panel.
pub(super) fn color(player: usize) -> Color32 {
    const COLORS: [Color32; 4] = [
        Color32::from_rgb(0x5d, 0xd6, 0xc4),
        Color32::from_rgb(0xf2, 0xdc, 0x5d),
        Color32::from_rgb(0xf5, 0x8f, 0xb8),
        Color32::from_rgb(0xa9, 0x9b, 0xff),
    ];
    COLORS[player % COLORS.len()]
}

/// A plot that holds still, with a title on each axis.
pub fn titled<'a>(ui: &Ui, id: impl AsIdSalt, across: &str, up: &str) -> Plot<'a> {
    let title = |text: &str| RichText::new(text).small().color(theme::DIM);
    Plot::new(id)
        .height(190.0)
        .width(ui.available_width() - OVERHANG)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .grid_color(theme::LINE)
        .x_grid_spacer(|axis| marks(axis.bounds, 9.0))
        .y_grid_spacer(|axis| marks(axis.bounds, 6.0))
        .custom_x_axes(vec![AxisHints::new_x().label(title(across)).label_spacing(24.0..=32.0)])
        .custom_y_axes(vec![
            AxisHints::new_y().label(title(up)).min_thickness(30.0).label_spacing(10.0..=14.0),
        ])
}

/// Fewer than so many round numbers.
fn marks((from, to): (f64, f64), most: f64) -> Vec<GridMark> {
    let step_size = round_step(to - from, most);
    let counts = (from / step_size).ceil() as i64..=(to / step_size).floor() as i64;
    counts.map(|count| GridMark { value: count as f64 * step_size, step_size }).collect()
}

/// Which colour is which player's, and after that a note.
pub(super) fn legend(ui: &mut Ui, results: &Results, note: &str) {
    ui.horizontal_wrapped(|ui| {
        for (player, one) in results.experiment().panel.iter().enumerate() {
            ui.label(RichText::new(format!("● {}", words::player(one))).small().color(color(player)));
        }
        theme::note(ui, note);
    });
}

/// Every player's curve under the rules of each side.
pub(super) fn survival(ui: &mut Ui, results: &Results, sides: &[Side<'_>], wish: &mut Option<Chart>) {
    let chart = one_of(ui, &results.charts(), wish, |chart| match chart {
        Chart::Level => t("By level"),
        Chart::Time => t("By time"),
        Chart::Pieces => t("By pieces"),
        Chart::Finishing => t("Wins by time"),
    });
    let panel = &results.experiment().panel;
    let places = (0..panel.len()).flat_map(|player| sides.iter().map(move |side| (side, player)));
    let curves: Vec<_> =
        places.map(|(side, player)| (side, player, results.curve(chart, side.variant, player))).collect();
    let last = curves.iter().filter_map(|curve| curve.2.last()).map(|step| step[0]).fold(0.0, f64::max);
    let (across, unit) = match chart {
        Chart::Level => (t("Level reached"), 1.0),
        Chart::Pieces => (t("Pieces placed"), 1.0),
        Chart::Time | Chart::Finishing if last < BRIEF => (t("Seconds played"), 1.0),
        Chart::Time | Chart::Finishing => (t("Minutes played"), 60.0),
    };
    let up = if chart == Chart::Finishing { t("Games won, %") } else { t("Games not lost, %") };
    let is_baseline = |side: &Side<'_>| sides.len() > 1 && side.variant == 0;
    let shown =
        titled(ui, ("survival", chart), across, up).include_y(0.0).include_y(100.0).show(ui, |plot| {
            for (side, player, steps) in &curves {
                // There is nothing between two levels, so a line joins them where there would be a step.
                let slope = if chart == Chart::Level { 1.0 } else { 0.0 };
                let corners = steps.windows(2).flat_map(|two| [two[0], [two[1][0] - slope, two[0][1]]]);
                let points = corners.chain(steps.last().copied());
                let line = Line::new(
                    "",
                    points.map(|[place, share]| [place / unit, 100.0 * share]).collect::<Vec<_>>(),
                );
                plot.line(if is_baseline(side) {
                    line.color(color(*player).gamma_multiply(0.75))
                        .width(1.2)
                        .style(LineStyle::dashed_dense())
                } else {
                    line.color(color(*player)).width(2.0).allow_band(false)
                });
            }
            plot.pointer_coordinate()
        });
    let response = theme::named(shown.response, &format!("{up} / {across}"));
    if let Some(pointer) = shown.inner.filter(|_| response.hovered()) {
        let place = if unit == 1.0 { pointer.x.round() } else { (10.0 * pointer.x).round() / 10.0 };
        response.on_hover_ui_at_pointer(|ui| {
            ui.label(format!("{across}: {place}"));
            for (player, one) in panel.iter().enumerate() {
                let share = |side: &Side<'_>| results.share_at(chart, (side.variant, player))(place * unit);
                let text =
                    |side| share(side).map_or("–".to_owned(), |share| format!("{:.0}%", 100.0 * share));
                let shares: Vec<_> = sides.iter().map(text).collect();
                ui.colored_label(color(player), format!("{}  {}", words::player(one), shares.join(" → ")));
            }
        });
    }
    let note = match sides {
        [before, after] => say!("balance-lines", dashed = before.name, solid = after.name),
        _ => String::new(),
    };
    legend(ui, results, &note);
}
