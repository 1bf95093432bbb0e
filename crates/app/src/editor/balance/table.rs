//! One player's figures on each side, and how one of them is spread.

use eframe::egui::{Color32, Grid, Ui};
use egui_plot::{Bar, BarChart};
use minoforge_bot::{Distribution, Ending, GameReport, Summary};
use minoforge_session::Rulebook;

use super::plots;
use crate::language::t;
use crate::play::counts_matches;
use crate::theme;

const BINS: usize = 16;

/// One player's games under one set of rules.
pub(super) struct Side<'a> {
    pub variant: usize,
    pub name: &'a str,
    pub color: Color32,
    pub games: &'a [GameReport],
}

/// What one of [`GameReport::MEASURES`] is called; nothing if it says little about these rules.
fn label(measure: &'static str, rulebook: &Rulebook) -> Option<&'static str> {
    let rules = &rulebook.rules;
    Some(match measure {
        "score" => t("Score"),
        "lines" if counts_matches(rules) => t("Matches"),
        "lines" => t("Lines"),
        "placed" => t("Pieces"),
        "duration" => t("Seconds"),
        "level" => t("Level"),
        "attack" if !rulebook.is_versus() => return None,
        "attack" => t("Attack"),
        "perfect_clears" => t("Perfect clears"),
        "longest_chain" if rules.is_naive() => return None,
        "longest_chain" => t("Longest chain"),
        "singles" | "doubles" | "triples" | "quads" | "spins" if counts_matches(rules) => return None,
        "singles" => t("Singles"),
        "doubles" => t("Doubles"),
        "triples" => t("Triples"),
        "quads" => t("Four or more"),
        "spins" => t("Spins"),
        "longest_drought" if rules.pieces().len() == 1 => return None,
        "longest_drought" => t("Longest drought"),
        other => other,
    })
}

/// `measure` is a place in [`GameReport::MEASURES`].
pub(super) fn histogram(ui: &mut Ui, sides: &[Side<'_>], rulebook: &Rulebook, measure: usize) {
    let (name, read) = GameReport::MEASURES[measure];
    let all = Distribution::of(sides.iter().flat_map(|side| side.games).map(read));
    let width = ((all.max - all.min) / (BINS - 1) as f64).ceil().max(1.0);
    let plot = plots::titled(ui, ("balance", measure), label(name, rulebook).unwrap_or(name), t("Games"));
    let shown = plot.height(150.0).include_x(all.min - width).include_x(all.max + width).show(ui, |plot| {
        let share = 0.84 / sides.len() as f64;
        for (place, side) in sides.iter().enumerate() {
            let mut counts = [0.0; BINS];
            for game in side.games {
                counts[((read(game) - all.min) / width).round() as usize] += 1.0;
            }
            let offset = share * (place as f64 + 0.5) - 0.42;
            let bars = counts.into_iter().enumerate().filter(|bin| bin.1 > 0.0).map(|(bin, count)| {
                Bar::new(all.min + (bin as f64 + offset) * width, count)
                    .width(0.95 * share * width)
                    .fill(side.color)
            });
            plot.bar_chart(BarChart::new("", bars.collect()).color(side.color));
        }
    });
    theme::named(shown.response, "balance plot");
}

/// How the games ended, and then the mean of each measure. A click on one chooses it.
pub(super) fn show(ui: &mut Ui, sides: &[Side<'_>], rulebook: &Rulebook, chosen: &mut usize) {
    let summaries: Vec<_> = sides.iter().map(|side| Summary::of(side.games)).collect();
    let changes = match sides {
        [before, after] => Summary::changes(before.games, after.games),
        _ => Vec::new(),
    };
    let figure = |number: f64| format!("{number:.0$}", usize::from(number.abs() < 100.0));
    Grid::new("balance table").min_col_width(88.0).spacing([8.0, 0.0]).striped(true).show(ui, |ui| {
        ui.label("");
        for side in sides {
            ui.colored_label(side.color, side.name);
        }
        if !changes.is_empty() {
            ui.colored_label(theme::DIM, t("Change ± 95%"));
        }
        ui.end_row();
        let endings = [
            (t("Games lost"), Ending::Lost),
            (t("Games won"), Ending::Won),
            (t("Games cut short"), Ending::Stopped),
            (t("Games stuck"), Ending::Stalled),
        ];
        for (label, ending) in endings {
            ui.label(label);
            for side in sides {
                let count = side.games.iter().filter(|game| game.ending == ending).count();
                ui.label(format!("{count} / {}", side.games.len()));
            }
            ui.end_row();
        }
        for (index, (measure, _)) in GameReport::MEASURES.into_iter().enumerate() {
            let Some(label) = label(measure, rulebook) else { continue };
            ui.selectable_value(chosen, index, label);
            for summary in &summaries {
                let spread = &summary.measures[index].1;
                ui.label(if spread.is_empty() { "–".to_owned() } else { figure(spread.mean) });
            }
            if let Some((change, Some(margin))) =
                changes.get(index).map(|(_, change)| (change.mean, change.ci95))
            {
                ui.colored_label(
                    if change.abs() > margin { theme::TEXT } else { theme::DIM },
                    format!("{}{} ± {}", if change > 0.0 { "+" } else { "" }, figure(change), figure(margin)),
                );
            }
            ui.end_row();
        }
    });
}
