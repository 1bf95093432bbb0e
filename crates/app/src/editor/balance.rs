//! The Balance tab: the bot plays the edited rules and the saved ones on the same seeds.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};

use eframe::egui::{Grid, RichText, Ui};
use egui_plot::{Bar, BarChart, Plot};
use minoforge_bot::{Contender, Distribution, Ending, GameReport, Manner, Simulation, Strategy, Summary};
use minoforge_engine::Setup;
use minoforge_rules::Faults;
use minoforge_session::Rulebook;

use super::Document;
use crate::job::Job;
use crate::language::{say, t};
use crate::play::{contender, counts_matches};
use crate::theme;

const BINS: usize = 16;

/// The saved rules' games and the edited ones', or why they could not be played.
type Batches = [Result<Vec<GameReport>, Faults>; 2];

#[derive(Default)]
pub(super) struct BalanceTab {
    /// With the revision that it plays, unless the rules have a fault.
    job: Option<(Option<u64>, Job<Batches>)>,
    /// The last results, which stay up while the next are made.
    shown: Option<Batches>,
    /// By place in [`GameReport::MEASURES`].
    measure: usize,
    /// The bot of the settings, while the user has it play in place of the usual one.
    guest: Option<Contender>,
}

/// The games of a batch, and the pieces of each. An outside program thinks in real time, so it gets fewer.
fn size(guest: Option<&Contender>) -> (u64, i64) {
    if matches!(guest, Some(Contender::Outside(_))) { (6, 100) } else { (60, 500) }
}

fn play(
    guest: Option<&Contender>,
    rulebook: &Rulebook,
    stop: &AtomicBool,
) -> Result<Vec<GameReport>, Faults> {
    let ((games, max_pieces), (sender, reports)) = (size(guest), mpsc::channel());
    let strategy =
        if let Some(Contender::BuiltIn(strategy)) = guest { *strategy } else { Strategy::default() };
    let simulation = Simulation { strategy, pace: Some(Simulation::HUMAN_PACE), max_pieces };
    let start = |seed| rulebook.start(&Setup { seed, ..Setup::default() });
    let report = |game| sender.send(game).expect("the reports are still awaited");
    let played = match guest {
        Some(bot) => simulation.run_contender(bot, Manner::default().think, &start, 0..games, stop, &report),
        None => simulation.run_each(&rulebook.rules, &start, 0..games, stop, &report),
    };
    played.map_err(|error| error.into_fault())?;
    let mut reports: Vec<_> = reports.try_iter().collect();
    reports.sort_unstable_by_key(|report| report.seed);
    Ok(reports)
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

impl BalanceTab {
    /// A program is started only once the user has asked for it here, and never while its command is being typed.
    fn offer_guest(&mut self, ui: &mut Ui, typed: &str) {
        // The settings say what is wrong with a name.
        let offered = contender(typed).ok().filter(|bot| *bot != Contender::BuiltIn(Strategy::default()));
        let mut plays = self.guest.is_some() && self.guest == offered;
        if let Some(bot) = &offered {
            theme::named(ui.checkbox(&mut plays, say!("balance-guest", bot = bot.name())), "other bot");
        }
        let guest = offered.filter(|_| plays);
        if guest != self.guest {
            *self = Self { guest, measure: self.measure, ..Self::default() };
        }
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Document, typed_bot: &str) {
        self.offer_guest(ui, typed_bot);
        let revision = document.faults.0.is_empty().then_some(document.revision);
        if self.job.as_ref().is_none_or(|job| job.0 != revision)
            && !ui.input(|input| input.pointer.any_down())
        {
            let edited = document.faults.clone().or(document.rulebook.clone());
            let (saved, guest) = (document.saved_rulebook(), self.guest.clone());
            self.job = Some((
                revision,
                Job::start(ui.ctx(), move |stop| {
                    let play = |rulebook: &Arc<Rulebook>| play(guest.as_ref(), rulebook, stop);
                    let after = edited.clone().and_then(|edited| play(&edited));
                    let is_unedited =
                        |saved: &Rulebook| edited.as_ref().is_ok_and(|edited| saved.same_play(edited));
                    [
                        saved
                            .and_then(|saved| if is_unedited(&saved) { after.clone() } else { play(&saved) }),
                        after,
                    ]
                }),
            ));
        }
        let finished = self.job.as_ref().and_then(|job| job.1.result_between_clicks(ui.ctx()));
        self.shown = finished.cloned().or(self.shown.take());
        let (games, pieces) = size(self.guest.as_ref());
        theme::note(ui, say!("balance-method", games, pieces));
        ui.label(
            RichText::new(match (finished, &self.shown) {
                (Some(_), _) => "",
                (None, None) => t("Playing…"),
                (None, Some(_)) => t("Playing… These figures are from before the last change."),
            })
            .color(theme::ACCENT),
        );
        if !document.rulebook.mods.is_empty() {
            theme::note(ui, t("The mods act in these games, but the bot does not plan for them."));
        }
        let Some(batches) = &self.shown else { return };
        let headings = [t("The saved rules could not be played:"), t("Your rules could not be played:")];
        for (heading, batch) in headings.into_iter().zip(batches) {
            if let Err(faults) = batch {
                ui.label(heading);
                theme::faults(ui, faults);
            }
        }
        if let Some(first) = batches.iter().flatten().flatten().find_map(|game| game.forfeit.as_ref()) {
            ui.colored_label(theme::BAD, say!("balance-forfeit", why = first.to_string()));
        }
        if batches.iter().any(Result::is_ok) {
            let played = batches.each_ref().map(|batch| batch.as_deref().unwrap_or_default());
            histogram(ui, played, self.measure);
            table(ui, played, &document.rulebook, &mut self.measure);
        }
    }
}

fn histogram(ui: &mut Ui, batches: [&[GameReport]; 2], measure: usize) {
    let read = GameReport::MEASURES[measure].1;
    let all = Distribution::of(batches.into_iter().flatten().map(read));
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

/// A batch with no games is one that could not be played.
fn table(ui: &mut Ui, batches: [&[GameReport]; 2], rulebook: &Rulebook, chosen: &mut usize) {
    let summaries = batches.map(|games| (!games.is_empty()).then(|| Summary::of(games)));
    let changes = summaries.iter().all(Option::is_some).then(|| Summary::changes(batches[0], batches[1]));
    let figure = |number: f64| format!("{number:.0$}", usize::from(number.abs() < 100.0));
    Grid::new("balance table").min_col_width(88.0).spacing([8.0, 0.0]).striped(true).show(ui, |ui| {
        for (text, color) in [
            (t("Mean"), theme::DIM),
            (t("Saved"), theme::COOL),
            (t("Edited"), theme::ACCENT),
            (t("Change ± 95%"), theme::DIM),
        ] {
            ui.colored_label(color, text);
        }
        ui.end_row();
        for (index, (measure, _)) in GameReport::MEASURES.into_iter().enumerate() {
            let Some(label) = label(measure, rulebook) else { continue };
            ui.selectable_value(chosen, index, label);
            for summary in &summaries {
                ui.label(
                    summary
                        .as_ref()
                        .map_or("–".to_owned(), |summary| figure(summary.measures[index].1.mean)),
                );
            }
            if let Some(changes) = &changes {
                let change = &changes[index].1;
                let (margin, sign) =
                    (change.ci95.unwrap_or_default(), if change.mean > 0.0 { "+" } else { "" });
                ui.colored_label(
                    if change.mean.abs() > margin { theme::TEXT } else { theme::DIM },
                    format!("{sign}{} ± {}", figure(change.mean), figure(margin)),
                );
            }
            ui.end_row();
        }
        let endings = [
            (t("Games lost"), Ending::Lost),
            (t("Games won"), Ending::Won),
            (t("Games cut short"), Ending::Stopped),
            (t("Games stuck"), Ending::Stalled),
        ];
        for (label, ending) in endings {
            ui.label(label);
            for games in batches {
                let count = games.iter().filter(|game| game.ending == ending).count();
                ui.label(if games.is_empty() { "–".to_owned() } else { count.to_string() });
            }
            ui.end_row();
        }
    });
}
