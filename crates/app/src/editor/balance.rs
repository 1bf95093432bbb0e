//! The Balance tab: the bot plays the edited rules and the saved ones on the same seeds.

use std::sync::Arc;

use eframe::egui::{Grid, RichText, Ui};
use egui_plot::{Bar, BarChart, Plot};
use minoforge_bot::{Distribution, Ending, GameReport, Simulation, Strategy, Summary};
use minoforge_engine::Setup;
use minoforge_library::Rulebook;

use super::Document;
use crate::job::Job;
use crate::language::{t, tf};
use crate::theme;

const GAMES: u64 = 60;
const PIECES: i64 = 500;
const BINS: usize = 16;

/// The saved rules' games and the edited ones', or why they could not be played.
type Batches = Result<[Vec<GameReport>; 2], String>;

#[derive(Default)]
pub(super) struct BalanceTab {
    job: Option<(u64, Job<Batches>)>,
    /// The last results, which stay up while the next are made.
    shown: Option<Batches>,
    /// By place in [`GameReport::MEASURES`].
    measure: usize,
}

fn labels() -> [&'static str; 12] {
    [
        t("Score"),
        t("Lines"),
        t("Pieces"),
        t("Seconds"),
        t("Level"),
        t("Singles"),
        t("Doubles"),
        t("Triples"),
        t("Four or more"),
        t("Spins"),
        t("Perfect clears"),
        t("Longest drought"),
    ]
}

impl BalanceTab {
    pub fn show(&mut self, ui: &mut Ui, document: &Document) {
        if self.job.as_ref().is_none_or(|job| job.0 != document.revision)
            && !ui.input(|input| input.pointer.any_down())
        {
            let edited = document.rulebook.clone();
            let saved = document.saved_rulebook().unwrap_or_else(|| edited.clone());
            self.job = Some((
                document.revision,
                Job::start(ui.ctx(), move |stop| {
                    let play = |rulebook: &Arc<Rulebook>| {
                        let simulation = Simulation {
                            strategy: Strategy::default(),
                            pace: Some(Simulation::HUMAN_PACE),
                            max_pieces: PIECES,
                        };
                        simulation
                            .run(
                                &rulebook.rules,
                                &|seed| rulebook.start(&Setup { seed, ..Setup::default() }),
                                0..GAMES,
                                stop,
                                &|| (),
                            )
                            .map_err(|error| error.into_fault().message)
                    };
                    let before = play(&saved)?;
                    Ok([before.clone(), if saved.same_play(&edited) { before } else { play(&edited)? }])
                }),
            ));
        }
        let finished = self.job.as_ref().and_then(|job| job.1.result());
        self.shown = finished.cloned().or(self.shown.take());
        theme::note(
            ui,
            tf(
                "The bot plays {} games of up to {} pieces at a human pace, under the saved rules and under yours.",
                &[&GAMES, &PIECES],
            ),
        );
        ui.label(RichText::new(if finished.is_some() { "" } else { t("Playing…") }).color(theme::ACCENT));
        match &self.shown {
            Some(Ok(batches)) => {
                histogram(ui, batches, self.measure);
                table(ui, batches, &mut self.measure);
            }
            Some(Err(why)) => _ = ui.label(RichText::new(why).color(theme::BAD)),
            None => {}
        }
    }
}

fn histogram(ui: &mut Ui, batches: &[Vec<GameReport>; 2], measure: usize) {
    let read = GameReport::MEASURES[measure].1;
    let all = Distribution::of(batches.iter().flatten().map(read));
    let width = ((all.max - all.min) / (BINS - 1) as f64).ceil().max(1.0);
    let plot = Plot::new(("balance", measure))
        .height(170.0)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .show_x(false)
        .show_y(false);
    theme::named(
        plot.include_x(all.min - width)
            .include_x(all.max + width)
            .show(ui, |plot| {
                for (games, color, side) in
                    [(&batches[0], theme::COOL, -0.21), (&batches[1], theme::ACCENT, 0.21)]
                {
                    let count = |bin: usize| {
                        games
                            .iter()
                            .filter(|game| ((read(game) - all.min) / width).round() as usize == bin)
                            .count() as f64
                    };
                    let bars = (0..BINS).filter(|&bin| count(bin) > 0.0).map(|bin| {
                        Bar::new(all.min + (bin as f64 + side) * width, count(bin))
                            .width(0.4 * width)
                            .fill(color)
                    });
                    plot.bar_chart(BarChart::new("", bars.collect()).color(color));
                }
            })
            .response,
        "balance plot",
    );
}

fn table(ui: &mut Ui, batches: &[Vec<GameReport>; 2], chosen: &mut usize) {
    let ([saved, edited], changes) =
        (batches.each_ref().map(|games| Summary::of(games)), Summary::changes(&batches[0], &batches[1]));
    let figure = |number: f64| format!("{number:.0$}", usize::from(number.abs() < 100.0));
    Grid::new("balance table").min_col_width(88.0).spacing([8.0, 0.0]).striped(true).show(ui, |ui| {
        [
            (t("Mean"), theme::DIM),
            (t("Saved"), theme::COOL),
            (t("Edited"), theme::ACCENT),
            (t("Change ± 95%"), theme::DIM),
        ]
        .into_iter()
        .for_each(|(text, color)| _ = ui.colored_label(color, text));
        ui.end_row();
        for (index, label) in labels().into_iter().enumerate() {
            let change = &changes[index].1;
            ui.selectable_value(chosen, index, label);
            [&saved, &edited]
                .into_iter()
                .for_each(|summary| _ = ui.label(figure(summary.measures[index].1.mean)));
            let (margin, sign) = (change.ci95.unwrap_or_default(), if change.mean > 0.0 { "+" } else { "" });
            ui.colored_label(
                if change.mean.abs() > margin { theme::TEXT } else { theme::DIM },
                format!("{sign}{} ± {}", figure(change.mean), figure(margin)),
            );
            ui.end_row();
        }
        ui.label(t("Games lost"));
        batches.iter().for_each(|games| {
            _ = ui.label(games.iter().filter(|game| game.ending == Ending::Lost).count().to_string())
        });
    });
}
