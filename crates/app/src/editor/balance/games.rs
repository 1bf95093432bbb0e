//! The list of one player's games, any of which can be watched.

use eframe::egui::{Button, Grid, RichText, Ui};
use minoforge_bot::lab::{Results, clock};
use minoforge_bot::{Ending, GameReport};
use minoforge_rules::Fault;
use minoforge_session::Journal;

use super::table::Side;
use super::words;
use crate::job::Job;
use crate::language::{say, t};
use crate::replays::{Remark, Viewer};
use crate::services::Services;
use crate::theme::{self, named};

const PAGE: usize = 20;

#[derive(Default)]
pub(super) struct List {
    more_pages: usize,
    opening: Option<Opening>,
}

/// A game that was clicked, while its journal is made.
struct Opening {
    title: String,
    job: Job<Result<Option<Journal>, Fault>>,
}

impl List {
    /// The game that was clicked, once it is ready.
    pub fn viewer(&mut self, services: &mut Services) -> Option<Viewer> {
        let Opening { title, job } = self.opening.take_if(|opening| opening.job.result().is_some())?;
        let journal = services.attempt(job.result()?.clone())??;
        services
            .attempt(Viewer::new(title, Remark::Sound, journal))
            .map(Viewer::of_a_bot)
            .map(Viewer::playing)
    }

    pub fn show(&mut self, ui: &mut Ui, results: &Results, sides: &[Side<'_>], player: usize) {
        let count = sides.iter().map(|side| side.games.len()).max().unwrap_or(0);
        let listed = count.min(PAGE * (1 + self.more_pages));
        theme::section(
            ui,
            if self.opening.is_some() { t("Opening the game…") } else { t("Click a game to watch it") },
        );
        Grid::new("balance game list").spacing([8.0, 2.0]).show(ui, |ui| {
            ui.colored_label(theme::DIM, t("Seed"));
            for side in sides {
                ui.colored_label(side.color, side.name);
            }
            ui.end_row();
            for seed in 0..listed {
                ui.label(seed.to_string());
                for side in sides {
                    let Some(game) = side.games.get(seed) else {
                        ui.label("");
                        continue;
                    };
                    let button = ui.add(Button::new(RichText::new(outcome(game)).small()));
                    if named(button, &format!("watch {} {seed}: {}", side.name, outcome(game))).clicked() {
                        self.open(ui, results, (side, player), game);
                    }
                }
                ui.end_row();
            }
        });
        if listed < count && ui.button(t("More games")).clicked() {
            self.more_pages += 1;
        }
    }

    fn open(&mut self, ui: &Ui, results: &Results, (side, player): (&Side<'_>, usize), game: &GameReport) {
        let (experiment, game, variant) = (results.experiment().clone(), game.clone(), side.variant);
        let who = words::player(&experiment.panel[player]);
        let title = say!("balance-watched", who, rules = side.name, seed = game.seed.to_string());
        let kept = results.journal(variant, player, game.seed).cloned();
        let job = Job::start(ui.ctx(), move |stop| match kept {
            Some(journal) => Ok(Some(journal)),
            None => experiment.play_again((variant, player), &game, stop),
        });
        self.opening = Some(Opening { title, job });
    }
}

fn outcome(game: &GameReport) -> String {
    let ending = match game.ending {
        Ending::Won => t("Won"),
        Ending::Lost => t("Lost"),
        Ending::Stopped => t("Cut short"),
        Ending::Stalled => t("Stuck"),
        Ending::Forfeited => t("Forfeited"),
    };
    say!("balance-game", ending, pieces = game.pieces, level = game.level, time = clock(game.duration))
}
