//! The list of recorded games.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use eframe::egui::{Button, CentralPanel, Context, Key, Label, RichText, ScrollArea, Ui};
use minoforge_library::files::FileKind;
use minoforge_library::{MatchFile, Recorded};
use minoforge_rules::Faults;
use minoforge_session::Observation;

use crate::app::Request;
use crate::job::Job;
use crate::language::{grouped, say, t};
use crate::play::counts_matches;
use crate::services::Services;
use crate::theme;

/// Each file, newest first, with its ruleset and result or else what is wrong with it.
type Rows = Vec<(PathBuf, Result<Summary, String>)>;

enum Summary {
    Game { title: String, end: Box<Observation>, counts_matches: bool },
    Match { title: String, players: [String; 2], wins: [u32; 2], is_finished: bool },
}

impl Summary {
    fn of(recorded: Recorded) -> Self {
        match recorded {
            Recorded::Game(file) => Self::Game {
                title: file.replay.title().to_owned(),
                counts_matches: file.replay.rulebook().is_ok_and(|rulebook| counts_matches(&rulebook.rules)),
                end: file.replay.end.into(),
            },
            Recorded::Match(MatchFile { replay, .. }) => {
                let wins = replay.wins();
                let is_finished = replay.first_to.is_none_or(|rounds| wins.iter().any(|&won| won >= rounds));
                Self::Match { title: replay.title(), players: replay.players, wins, is_finished }
            }
        }
    }

    /// The ruleset, the score, what else there is to tell, and how it ended.
    fn cells(&self) -> [String; 4] {
        match self {
            Self::Game { title, end, counts_matches } => {
                let count = end.lines;
                let cleared = if *counts_matches { say!("matches", count) } else { say!("lines", count) };
                let ending = match end.status.as_str() {
                    "won" => t("Won"),
                    "lost" => t("Lost"),
                    _ => t("Unfinished"),
                };
                [t(title).to_owned(), grouped(end.score), cleared, ending.to_owned()]
            }
            Self::Match { title, players: [left, right], wins, is_finished } => [
                t(title).to_owned(),
                format!("{} – {}", wins[0], wins[1]),
                say!("against", left, right),
                if *is_finished { t("Finished") } else { t("Unfinished") }.to_owned(),
            ],
        }
    }
}

pub struct Browser {
    rows: Job<Rows>,
    /// Why some may be missing.
    faults: Faults,
}

impl Browser {
    pub fn new(ctx: &Context, services: &Services) -> Self {
        let paths = services.library.user_files("replays", FileKind::Replay.ending());
        let describe = |path: PathBuf| {
            let read = Recorded::read(&path).map(Summary::of).map_err(|fault| fault.message);
            (path, read)
        };
        let rows = Job::start(ctx, move |stop| {
            paths.into_iter().rev().take_while(|_| !stop.load(Ordering::Relaxed)).map(describe).collect()
        });
        Self { rows, faults: services.library.unreadable("replays") }
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Request> {
        let mut request = ui.input(|input| input.key_pressed(Key::Escape)).then_some(Request::Picker);
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 20)).show(ui, |ui| {
            ui.horizontal(|ui| {
                if ui.button(t("‹ Rulesets")).clicked() {
                    request = Some(Request::Picker);
                }
                ui.heading(t("Replays"));
            });
            ui.add_space(8.0);
            theme::faults(ui, &self.faults);
            let Some(rows) = self.rows.result() else {
                theme::note(ui, t("Reading the replays…"));
                return;
            };
            if rows.is_empty() {
                theme::note(ui, t("Every game that you play is recorded here."));
            }
            ScrollArea::vertical().auto_shrink(false).show_rows(ui, 28.0, rows.len(), |ui, visible| {
                for (path, read) in &rows[visible] {
                    ui.horizontal(|ui| {
                        ui.set_height(28.0);
                        if ui.add_enabled(read.is_ok(), Button::new(t("Watch"))).clicked() {
                            request = Some(Request::Open(path.clone()));
                        }
                        let mut cell = |text: RichText, width: f32| {
                            ui.scope(|ui| {
                                ui.set_width(width.min(ui.available_width()));
                                ui.add(Label::new(text).truncate());
                            })
                        };
                        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                        let when = jiff::civil::DateTime::strptime("%Y-%m-%d_%H-%M-%S-%f", &*stem)
                            .map(|time| time.strftime("%Y-%m-%d %H:%M").to_string());
                        cell(
                            RichText::new(when.unwrap_or_else(|_| stem.into_owned())).color(theme::DIM),
                            140.0,
                        );
                        match read {
                            Ok(summary) => {
                                let [title, score, more, ending] = summary.cells();
                                cell(title.into(), 180.0);
                                cell(RichText::new(score).color(theme::ACCENT), 100.0);
                                cell(more.into(), 220.0);
                                cell(RichText::new(ending).color(theme::DIM), 100.0)
                            }
                            Err(why) => {
                                cell(RichText::new(crate::language::fault_text(why)).color(theme::BAD), 800.0)
                            }
                        }
                    });
                }
            });
        });
        request
    }
}
