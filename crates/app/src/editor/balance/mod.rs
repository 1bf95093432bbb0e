//! The Balance tab: bots play the edited rules and a baseline on the same seeds, and a verdict says what changed.

mod choices;
mod games;
pub mod plots;
mod run;
mod sweep;
mod table;
mod words;

use eframe::egui::{Color32, Label, RichText, Ui};
use minoforge_bot::GameReport;
use minoforge_bot::lab::{Call, Chart, Measure, Statement, Verdict};

use self::choices::Choices;
use self::run::{Lab, Run};
use self::table::Side;
use super::{Asks, Document};
use crate::language::say;
use crate::services::Services;
use crate::theme;

/// The room that the verdict keeps however little it says, so that what follows seldom moves.
const VERDICT_HEIGHT: f32 = 64.0;

#[derive(Default)]
pub(super) struct BalanceTab {
    choices: Choices,
    lab: Lab,
    focus: Focus,
    games: games::List,
}

/// What the user has chosen to look at. Where that is not on offer, the most fitting is shown.
#[derive(Default)]
struct Focus {
    /// A value of a sweep.
    variant: Option<usize>,
    player: Option<usize>,
    chart: Option<Chart>,
    swept: Option<Measure>,
    /// By place in [`GameReport::MEASURES`].
    measure: Option<usize>,
}

impl BalanceTab {
    pub fn show(&mut self, ui: &mut Ui, document: &Document, services: &mut Services, asks: &mut Asks) {
        self.choices.show(ui, document, services);
        self.lab.follow(ui.ctx(), self.choices.plan(), document, &services.preferences.language);
        asks.viewer = self.games.viewer(services);
        for (heading, faults) in self.lab.troubles() {
            ui.label(heading);
            theme::faults(ui, faults);
        }
        let Some(run) = self.lab.run() else { return };
        let (results, focus) = (&run.results, &mut self.focus);
        let (experiment, (done, all)) = (results.experiment(), results.progress());
        if done < all {
            ui.label(RichText::new(say!("balance-progress", done, all)).small().color(theme::ACCENT));
        } else {
            theme::note(
                ui,
                say!("balance-method", games = experiment.games(), pieces = experiment.max_pieces),
            );
        }
        let last = run.names.len() - 1;
        let variant = focus.variant.filter(|&variant| run.swept.is_some() && variant <= last).unwrap_or(last);
        let players = experiment.panel.len();
        let player = focus.player.filter(|&player| player < players).unwrap_or((players - 1) / 2);
        if let Some(key) = &run.swept {
            focus.variant = sweep::values(ui, run, key, variant).or(focus.variant);
        }
        verdict(ui, &run.verdicts[variant]);
        if done == 0 {
            return;
        }
        if let Some(key) = &run.swept {
            focus.variant = sweep::plot(ui, run, (key, variant), &mut focus.swept).or(focus.variant);
        }
        let sides = sides(run, variant, player);
        plots::survival(ui, results, &sides, &mut focus.chart);
        if players > 1 {
            ui.add_space(6.0);
            ui.horizontal_wrapped(|ui| {
                for (place, one) in experiment.panel.iter().enumerate() {
                    let name = RichText::new(words::player(one)).color(plots::color(place));
                    if theme::named(
                        ui.selectable_label(place == player, name),
                        &format!("{} figures", one.name()),
                    )
                    .clicked()
                    {
                        focus.player = Some(place);
                    }
                }
            });
        }
        let lasted = || GameReport::MEASURES.iter().position(|measure| measure.0 == "placed").unwrap_or(0);
        let (measure, rulebook) = (focus.measure.get_or_insert_with(lasted), &experiment.variants[variant]);
        table::show(ui, &sides, rulebook, measure);
        table::histogram(ui, &sides, rulebook, *measure);
        self.games.show(ui, results, &sides, player);
    }
}

/// The baseline, and the variant if that is another.
fn sides(run: &Run, variant: usize, player: usize) -> Vec<Side<'_>> {
    let side = |(variant, color)| Side {
        variant,
        name: &run.names[variant],
        color,
        games: run.results.games(variant, player),
    };
    match run.verdicts[variant].call {
        None => vec![side((variant, theme::ACCENT))],
        Some(Call::Same) => vec![side((0, theme::ACCENT))],
        Some(_) => vec![side((0, theme::COOL)), side((variant, theme::ACCENT))],
    }
}

fn color(call: Option<Call>) -> Color32 {
    match call {
        Some(Call::Harder) => theme::BAD,
        Some(Call::Easier) => theme::GOOD,
        Some(Call::Mixed | Call::Scoring | Call::Different) => theme::ACCENT,
        Some(Call::Noise | Call::Early | Call::Unjudged | Call::Same) | None => theme::TEXT,
    }
}

fn verdict(ui: &mut Ui, verdict: &Verdict) {
    theme::card().show(ui, |ui| {
        ui.set_min_size([ui.available_width(), VERDICT_HEIGHT].into());
        ui.spacing_mut().item_spacing.y = 3.0;
        for (place, (sentence, statement)) in
            words::sentences(verdict).into_iter().zip(&verdict.statements).enumerate()
        {
            let text = RichText::new(sentence);
            let text = match statement {
                _ if place == 0 && verdict.call.is_some() => text.size(16.0).color(color(verdict.call)),
                Statement::Doubt(_) => text.size(13.0).color(theme::DIM),
                _ => text.size(13.0),
            };
            ui.add(Label::new(text).wrap());
        }
    });
}

/// A row of buttons, of which one is chosen: that of `wish` if there is one, or else the first.
fn one_of<T: Copy + PartialEq>(
    ui: &mut Ui,
    offered: &[T],
    wish: &mut Option<T>,
    label: fn(T) -> &'static str,
) -> T {
    let chosen = wish.filter(|wish| offered.contains(wish)).unwrap_or(offered[0]);
    ui.horizontal_wrapped(|ui| {
        for &one in offered {
            // The offer grows as games come in, so each button has an id of its own.
            if ui.push_id(label(one), |ui| ui.selectable_label(one == chosen, label(one))).inner.clicked() {
                *wish = Some(one);
            }
        }
    });
    chosen
}
