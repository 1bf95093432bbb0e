//! What a finished game came to: a screen of its own, beside the final field.

mod best;
pub mod figures;
mod graph;
mod review;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

pub use best::best_table;
use eframe::egui::{
    Align, CentralPanel, Frame, Label, Layout, Panel, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2,
};

use minoforge_library::{Measure, Record};
pub use review::Reviews;

use self::figures::Row;
use self::graph::Graph;
use self::review::Review;
use super::Play;
use super::overlay::ending;
use crate::gamepad::start_screen_on;
use crate::keys::Command;
use crate::language::{say, t};
use crate::services::Services;
use crate::theme::{self, named};
use crate::versus::Ask;

/// The height of a line of figures.
const ROW: f32 = 22.0;
/// In less room than this, the results and the field take turns.
const BESIDE_FIELD: f32 = 720.0;
/// In less than this, the results beside the field are one column.
const WIDE: f32 = 1060.0;
/// The least width for two columns of results.
const TWO_COLUMNS: f32 = 560.0;

/// What a game keeps for its results.
pub(super) struct Results {
    /// Tells this game from others in the table of the best.
    pub id: String,
    reviews: Reviews,
    graph: Graph,
    /// Whether the field has been asked for, where there is no room for both.
    shows_field: bool,
}

impl Default for Results {
    fn default() -> Self {
        let id = format!("{:016x}", RandomState::new().hash_one(0));
        Self { id, reviews: Reviews::default(), graph: Graph::default(), shows_field: false }
    }
}

/// What was clicked on the results.
pub enum Clicked {
    Ask(Ask),
    /// One of the best games.
    Replay(PathBuf),
}

impl Play {
    pub fn has_results(&self) -> bool {
        self.game().outcome().is_some() && !self.is_going_back() && !self.ends_briefly()
    }

    /// After an undo, the game will end in another way.
    pub fn forget_results(&mut self) {
        (self.results.reviews, self.results.shows_field) = Default::default();
    }

    /// Fills the rest of `ui`. `has_next` says that there is a stage to go on to.
    pub fn show_results(&mut self, ui: &mut Ui, services: &Services, has_next: bool) -> Option<Clicked> {
        self.results.reviews.begin(ui.ctx(), || vec![vec![self.session.journal().clone()]]);
        let room = ui.available_width();
        let is_narrow = room < BESIDE_FIELD;
        let frame = theme::panel(theme::PANEL, if room < WIDE { 10 } else { 16 });
        let page = |ui: &mut Ui, play: &mut Self| {
            let bar = Panel::bottom("results buttons").resizable(false).show_separator_line(false);
            let buttons = |ui: &mut Ui| {
                ui.add_space(8.0);
                play.results_buttons(ui, services, has_next, is_narrow)
            };
            let asked = bar.frame(Frame::NONE).show(ui, buttons).inner;
            let replay = CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
                let body = ScrollArea::vertical().id_salt("results").auto_shrink(false);
                body.show(ui, |ui| play.results_page(ui, services)).inner
            });
            asked.map(Clicked::Ask).or(replay.inner.map(Clicked::Replay))
        };
        let choice = if !is_narrow {
            let width = if room < WIDE { 400.0 } else { (room * 0.58).min(800.0) };
            let panel = Panel::right("results").resizable(false).exact_size(width);
            panel.frame(frame).show(ui, |ui| page(ui, self)).inner
        } else if self.results.shows_field {
            let bar = Panel::bottom("results bar").resizable(false).frame(frame);
            bar.show(ui, |ui| self.results_buttons(ui, services, has_next, true)).inner.map(Clicked::Ask)
        } else {
            return CentralPanel::default().frame(frame).show(ui, |ui| page(ui, self)).inner;
        };
        let backdrop = CentralPanel::default().frame(theme::panel(theme::BACKDROP, 10));
        backdrop.show(ui, |ui| super::Scene { controls: None, ..self.scene(services) }.show(ui));
        choice
    }

    fn results_buttons(
        &mut self,
        ui: &mut Ui,
        services: &Services,
        has_next: bool,
        is_narrow: bool,
    ) -> Option<Ask> {
        let key = |command| services.preferences.keys.describe(command);
        let row = ui.horizontal_wrapped(|ui| {
            let is_tight = is_narrow || ui.available_width() < TWO_COLUMNS;
            ui.spacing_mut().button_padding = if is_tight { vec2(8.0, 3.0) } else { vec2(12.0, 6.0) };
            let next = has_next
                && start_screen_on(theme::primary(ui, t("Next stage"))).on_hover_text("Enter").clicked();
            let again = if has_next {
                ui.button(t("Play again"))
            } else {
                start_screen_on(theme::primary(ui, t("Play again")))
            };
            let watch = ui.button(t("Watch the replay"));
            let undo = ui.button(t("Undo the last piece"));
            let other = if self.results.shows_field { t("Show the results") } else { t("Show the field") };
            if is_narrow && ui.button(other).clicked() {
                self.results.shows_field ^= true;
                ui.ctx().request_repaint();
            }
            [
                (next, Ask::NextStage),
                (again.on_hover_text(key(Command::Restart)).clicked(), Ask::Command(Command::Restart)),
                (watch.clicked(), Ask::Watch),
                (undo.on_hover_text(key(Command::UndoPiece)).clicked(), Ask::Command(Command::UndoPiece)),
            ]
        });
        row.inner.into_iter().find_map(|(clicked, ask)| clicked.then_some(ask))
    }

    fn results_page(&mut self, ui: &mut Ui, services: &Services) -> Option<PathBuf> {
        let game = self.session.game();
        let record = services.records.get(&self.key_of_records);
        let table = record.map(|record| record.table(game.rules())).unwrap_or_default();
        let place = table.iter().position(|best| best.is_of(&self.results.id)).filter(|_| !self.assisted);
        let review = self.results.reviews.get(ui.ctx()).map(|reviews| reviews.map(|all| &all[0]));
        let mut graph = self.results.graph;
        let left = |ui: &mut Ui| {
            self.headline(ui, place, table.len());
            let headline = figures::headline(game);
            rows(ui, figures::of_game(game).into_iter().filter(|row| *row != headline));
            match review {
                Some(Ok(review)) => reviewed(ui, review),
                Some(Err(fault)) => theme::faults(ui, &fault.clone().into()),
                None => _ = theme::note(ui, t("Going over the game…")),
            }
        };
        let mut right = |ui: &mut Ui| {
            graph.tabs(ui);
            graph.show(ui, review.and_then(Result::ok).map_or(&[], |review| &review.course));
            theme::section(ui, t("Your ten best"));
            if table.is_empty() {
                theme::note(ui, t("No game under these rules has set a result yet."));
            }
            best::table_marking(ui, record?, game.rules(), services, place)
        };
        let clicked = if ui.available_width() < TWO_COLUMNS {
            left(ui);
            ui.add_space(10.0);
            ui.scope_builder(UiBuilder::new().id_salt("course and best"), right).inner
        } else {
            let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 22.0);
            ui.columns_const(|[first, second]| {
                (first.spacing_mut().item_spacing.x, second.spacing_mut().item_spacing.x) = (gap, gap);
                first.vertical(left);
                second.vertical(&mut right).inner
            })
        };
        self.results.graph = graph;
        clicked
    }

    /// How it ended, its result, and its place, from 0, in a table of this length.
    fn headline(&self, ui: &mut Ui, place: Option<usize>, listed: usize) {
        if let Some((words, color)) = self.game().outcome().map(ending) {
            ui.label(RichText::new(words).size(24.0).color(color));
        }
        let (label, value) = figures::headline(self.game());
        theme::card().show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new(&label).color(theme::DIM));
            let large = ui.add(Label::new(RichText::new(&value).size(36.0).color(theme::ACCENT)).truncate());
            named(ui.interact(large.rect, large.id.with("headline"), Sense::hover()), &format!("{label} = {value}"));
            if self.has_set_a_record() && place.is_none_or(|place| place == 0) && listed > 0 {
                ui.colored_label(theme::GOOD, t("A new best!"));
            } else if let Some(place) = place {
                ui.label(say!("results-place", place = place + 1));
            } else if self.assisted {
                theme::note(
                    ui,
                    t("A game with an edit, an undo, a step, a hint or the bot sets no record, nor does one taken over."),
                );
            } else if listed == Record::PLACES && self.counts() && Measure::of(self.game()).is_some() {
                theme::note(ui, t("Not among your ten best."));
            }
        });
    }
}

fn reviewed(ui: &mut Ui, review: &Review) {
    let alone = |rows: Vec<(String, [String; 1])>| rows.into_iter().map(|(label, [value])| (label, value));
    theme::section(ui, t("Keys"));
    rows(ui, alone(figures::keys([review])));
    if let Some(remark) = review.finesse_remark() {
        theme::note(ui, remark);
    }
    let clears = figures::clears([review]);
    if !clears.is_empty() {
        theme::section(ui, t("Clears"));
        rows(ui, alone(clears));
    }
}

/// Labels on the left and values on the right. A long value wraps.
fn rows(ui: &mut Ui, rows: impl IntoIterator<Item = Row>) {
    ui.vertical(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, ROW - 2.0);
        for (index, (label, value)) in rows.into_iter().enumerate() {
            let frame = Frame::new().corner_radius(4).inner_margin(vec2(6.0, 1.0));
            let frame = if index % 2 == 0 { frame.fill(theme::CARD) } else { frame };
            let row = frame.show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    let most = ui.available_width() * 0.7;
                    ui.scope(|ui| {
                        ui.set_max_width(most);
                        ui.add(Label::new(RichText::new(&label).color(theme::DIM)).truncate());
                    });
                    ui.with_layout(Layout::top_down(Align::Max), |ui| ui.add(Label::new(&value).wrap()));
                })
            });
            let row = ui.interact(row.response.rect, row.response.id.with("row"), Sense::hover());
            named(row, &format!("{label}: {value}"));
        }
    });
}

/// Shades every other line of a table.
fn stripe(ui: &Ui, row: Rect, index: usize) {
    if index.is_multiple_of(2) {
        ui.painter().rect_filled(row, 4.0, theme::CARD);
    }
}
