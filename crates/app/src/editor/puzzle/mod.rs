//! The Puzzle tab: the ruleset's stages, each a board, a queue and a goal, and whether they can be solved.

mod board;
mod goal;
mod list;
mod marks;
mod moment;
mod proofs;
mod queue;
mod solution;

use eframe::egui::{Panel, ScrollArea, Ui};
use minoforge_engine::Button;
use minoforge_library::change;
use minoforge_rules::Picture;
pub use moment::Moment;

use self::board::Tool;
use self::list::StageList;
use self::proofs::Proofs;
use self::queue::Place;
use self::solution::Walkthrough;
use super::{Asks, Document, widgets};
use crate::draw::Palette;
use crate::language::t;
use crate::services::Services;
use crate::theme;

#[derive(Default)]
pub struct PuzzleTab {
    /// Whether the stage is being played, in place of its board being painted.
    pub in_game: bool,
    list: StageList,
    tool: Tool,
    /// The piece that is selected in the queue.
    place: Option<Place>,
    proofs: Proofs,
    walkthrough: Walkthrough,
}

/// Whether there is a stage, or the ruleset is one puzzle by itself.
pub(super) fn is_puzzle(document: &Document) -> bool {
    document.stage().is_some()
        || document.value(&["queue", "pieces"]).is_some_and(|pieces| !pieces.is_false())
}

impl PuzzleTab {
    /// Stops the searches, while nobody is looking.
    pub fn rest(&mut self) {
        self.proofs.rest();
    }

    /// The game's keys step through the solution.
    pub fn press(&mut self, button: Button) {
        if let Some(solution) = self.proofs.solution() {
            self.walkthrough.press(button, &solution);
        }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        services: &mut Services,
        asks: &mut Asks,
    ) {
        let (stage, count) = (document.stage().map(str::to_owned), document.draft.stages.len());
        if self.in_game && is_puzzle(document) {
            self.in_game = !theme::primary(ui, t("Back to painting")).clicked();
        }
        self.list.show(ui, document, &self.proofs, services);
        if document.stage() != stage.as_deref() {
            self.place = None;
        }
        if is_puzzle(document) {
            ui.horizontal(|ui| {
                ui.label(t("Description"));
                let said = document.stage().is_none() || document.stage_describes_itself();
                let text = if said { document.texts_at(&["description"]).concat() } else { String::new() };
                if let Some(text) = widgets::line(ui, "stage description", &text) {
                    let value = (!text.is_empty()).then(|| text.into());
                    document.edit_stage("description", vec![change(&["description"], value)]);
                }
            });
            queue::show(ui, document, &mut self.place, services);
            goal::show(ui, document);
        }
        ui.add_space(6.0);
        self.list.importer(ui, document, services);
        // A new stage is there to be painted.
        self.in_game &= document.draft.stages.len() <= count;
        asks.save |= self.walkthrough.take_wish_to_save();
        self.proofs.follow(ui.ctx(), document);
    }

    /// The middle of the window. Returns whether the user wants to play the stage.
    pub fn show_board(&mut self, ui: &mut Ui, document: &mut Document, services: &mut Services) -> bool {
        let (rulebook, mut plays) = (document.rulebook.clone(), false);
        let panel = Panel::right("puzzle tools").exact_size((ui.available_width() * 0.44).min(330.0));
        let panel = panel.resizable(false).show_separator_line(false).frame(theme::panel(theme::BACKDROP, 8));
        let mut letter = Picture::GREY;
        self.walkthrough.follow(document);
        panel.show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                letter = self.tool.controls(ui, document, Palette::of(&rulebook, services));
                ui.add_space(6.0);
                let play =
                    ui.add_enabled_ui(document.faults.0.is_empty(), |ui| theme::primary(ui, t("Play it")));
                plays = play.inner.clicked();
                ui.separator();
                // Last, since it arrives when it likes.
                self.proofs.verdict(ui, document);
                if let Some(solution) = self.proofs.solution() {
                    self.walkthrough.controls(ui, &solution, document, services);
                }
            });
        });
        let palette = Palette::of(&rulebook, services);
        match self.proofs.solution().filter(|_| self.walkthrough.is_open()) {
            Some(solution) => self.walkthrough.show(ui, &solution, palette),
            None => self.tool.show(ui, document, palette, letter),
        }
        self.proofs.follow(ui.ctx(), document);
        plays
    }
}
