//! The list of stages, and what adds to it and rearranges it.

use eframe::egui::{
    Align, Button, CollapsingHeader, Label, Layout, RichText, ScrollArea, Sense, TextEdit, Ui,
    ViewportCommand,
};
use minoforge_library::{Document, import};
use minoforge_rules::Faults;
use toml::Table;

use super::goal::Goal;
use super::proofs::Proofs;
use crate::editor::widgets;
use crate::language::{say, t};
use crate::services::Services;
use crate::stages::stage_title;
use crate::theme::{self, named};

#[derive(Default)]
pub(super) struct StageList {
    fumen: String,
    /// The place of the stage that was last scrolled into view.
    revealed: Option<usize>,
}

/// Adds one stage, of the same game as that in force and named by its number.
pub(super) fn add(document: &mut Document, settings: Table) -> Result<(), Faults> {
    let name = |number: usize| say!("stage-name", number);
    document.add_puzzles(vec![(name(document.draft.stages.len() + 1), settings)], true, &name(1))
}

impl StageList {
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, proofs: &Proofs, services: &mut Services) {
        let count = document.draft.stages.len();
        if count > 0 {
            let list = ScrollArea::vertical().id_salt("stages").max_height(146.0).auto_shrink([false, true]);
            list.show(ui, |ui| self.rows(ui, document, proofs));
        } else if super::is_puzzle(document) {
            theme::note(ui, t("This ruleset is one puzzle. With stages it can hold several."));
        } else {
            ui.label(t("A stage is a puzzle: a board, a few pieces and a goal."));
            theme::note(
                ui,
                t("A ruleset with stages is played a stage at a time, and no longer without end."),
            );
        }
        ui.horizontal_wrapped(|ui| buttons(ui, document, services));
        name(ui, document);
    }

    fn rows(&mut self, ui: &mut Ui, document: &mut Document, proofs: &Proofs) {
        let (chosen, mut clicked) = (document.draft.stage().map(|stage| stage.0), None);
        for (place, stage) in document.draft.stages.iter().enumerate() {
            let row = ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let (verdict, color) = proofs.in_brief(&stage.name, document);
                    let label = ui.add(Label::new(RichText::new(&verdict).small().color(color)));
                    let spoken = ui.interact(label.rect, label.id.with("verdict"), Sense::hover());
                    named(spoken, &format!("{}: {verdict}", stage.name));
                    ui.with_layout(
                        Layout::left_to_right(Align::Center)
                            .with_main_justify(true)
                            .with_main_align(Align::Min),
                        |ui| {
                            let text = format!("{}. {}", place + 1, stage_title(&stage.name));
                            let button = ui.add(Button::selectable(chosen == Some(place), text).truncate());
                            if named(button, &format!("edit {}", stage.name)).clicked() {
                                clicked = Some(stage.name.clone());
                            }
                        },
                    );
                });
            });
            if chosen == Some(place) && self.revealed.replace(place) != chosen {
                ui.scroll_to_rect_animation(
                    row.response.rect,
                    None,
                    eframe::egui::style::ScrollAnimation::none(),
                );
            }
        }
        if let Some(name) = clicked {
            document.choose_stage(&name);
        }
    }

    pub fn importer(&mut self, ui: &mut Ui, document: &mut Document, services: &mut Services) {
        let fumen = CollapsingHeader::new(RichText::new(t("Import a fumen")).small()).id_salt("fumen");
        fumen.show(ui, |ui| self.import(ui, document, services));
    }

    fn import(&mut self, ui: &mut Ui, document: &mut Document, services: &mut Services) {
        let text = TextEdit::singleline(&mut self.fumen).hint_text("v115@…").desired_width(f32::INFINITY);
        let text = named(ui.add(text), "fumen");
        ui.horizontal(|ui| {
            if ui.button(t("Paste")).clicked() {
                self.fumen.clear();
                text.request_focus();
                ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            if ui
                .add_enabled(!self.fumen.trim().is_empty(), Button::new(t("Add its pages as stages")))
                .clicked()
            {
                // A fumen's pages are of tetrominoes, and the stage in force may be of another game.
                let rules = &document.rulebook.rules;
                let like_this = "IJLOSTZ".chars().all(|name| rules.piece_named(&name.to_string()).is_some());
                let added = import::fumen_stages(&self.fumen).map_err(Faults::from).and_then(|stages| {
                    document.add_puzzles(stages, like_this, &say!("stage-name", number = 1))
                });
                if services.attempt(added).is_some() {
                    self.fumen.clear();
                }
            }
        });
    }
}

fn buttons(ui: &mut Ui, document: &mut Document, services: &mut Services) {
    let (place, count) = (document.draft.stage().map(|stage| stage.0), document.draft.stages.len());
    let label = t("Add a stage");
    if (if count == 0 { theme::primary(ui, label) } else { ui.button(label) }).clicked() {
        services.attempt(add(document, Goal::Lines(1).settings()));
    }
    let Some(place) = place else { return };
    if ui.button(t("Duplicate")).clicked() {
        document.duplicate_stage();
    }
    let below = Some(place + 1).filter(|&below| below < count);
    for (sign, name, other) in
        [("↑", "raise the stage", place.checked_sub(1)), ("↓", "lower the stage", below)]
    {
        if named(ui.add_enabled(other.is_some(), Button::new(sign)), name).clicked()
            && let Some(other) = other
        {
            document.swap_stage(other);
        }
    }
    if ui.button(t("Delete")).clicked() {
        document.delete_stage();
    }
}

/// While what is typed is empty or another stage's name, the stage keeps the last name that was neither.
fn name(ui: &mut Ui, document: &mut Document) {
    let Some(name) = document.stage().map(str::to_owned) else { return };
    ui.horizontal(|ui| {
        ui.label(t("Name"));
        if let Some(typed) = widgets::line(ui, "stage name", &name) {
            document.rename_stage(typed.trim());
        }
    });
}
