//! Playing through stages, and making a new one from a game.

use std::rc::Rc;

use eframe::egui::{Align, Button, Label, Layout, RichText, ScrollArea, Ui};
use minoforge_library::{Document, Stages};
use minoforge_rules::Faults;
use minoforge_session::Seat;

use super::{Playing, Workbench};
use crate::app::Request;
use crate::editor::{Moment, Tab};
use crate::keys::Command;
use crate::language::t;
use crate::play::{Play, help, is_same};
use crate::services::Services;
use crate::stages::{progress, stage_buttons, stage_title};
use crate::theme::{self, named};
use crate::versus::Ask;

impl Workbench {
    /// With the rules of another game, and one stage that begins at this moment of it.
    pub fn of_moment(moment: &Moment, services: &mut Services) -> Result<Self, Faults> {
        let mut document = Document::of_rulebook(&moment.rulebook, &services.library)?;
        moment.add_to(&mut document)?;
        let mut workbench = Self::alone(document, services)?;
        workbench.open_puzzle_tab();
        Ok(workbench)
    }

    fn open_puzzle_tab(&mut self) {
        (self.editor_open, self.editor.tab, self.editor.puzzle.in_game) = (true, Tab::Puzzle, false);
    }

    /// Of the game on show, or of one side of the match.
    pub(super) fn make_puzzle(&mut self, seat: Option<Seat>, services: &mut Services) {
        let session = match (&self.viewer, &self.playing) {
            (Some(viewer), _) => viewer.session(),
            (None, Playing::Alone(play)) => &play.session,
            (None, Playing::Match(versus)) => versus.round().side(seat.unwrap_or(versus.main_seat())),
        };
        if let Some(moment) = services.attempt(Moment::of(session)) {
            self.add_puzzle(moment, services);
        }
    }

    /// A moment of a game with other rules needs a ruleset of its own, so unsaved work is asked about first.
    pub(super) fn add_puzzle(&mut self, moment: Moment, services: &mut Services) {
        if !is_same(&moment.rulebook, &self.document.rulebook) {
            return self.leave(Request::MakePuzzle(moment.into()));
        }
        self.playing.keep(&self.document, services);
        if services.attempt(moment.add_to(&mut self.document)).is_some() {
            self.viewer = None;
            self.play_alone(services);
            self.open_puzzle_tab();
        }
    }

    fn stages(&mut self) -> Rc<Stages> {
        // A faulty edit may change the list too, though it makes no new revision.
        let names = self.document.draft.stages.iter().map(|stage| &stage.name);
        if self.stages.0 != self.document.revision || names.ne(self.stages.1.names()) {
            self.stages = (self.document.revision, self.document.stages().into());
        }
        self.stages.1.clone()
    }

    pub(super) fn play_stage(&mut self, name: &str, services: &mut Services) {
        self.playing.keep(&self.document, services);
        self.document.choose_stage(name);
        if self.document.faults.0.is_empty() {
            self.restart(services);
        } else {
            (self.editor_open, self.editor.tab) = (true, Tab::Source);
        }
    }

    /// Where a win leads: to the stage after this one, and from the last to any that was skipped.
    pub(super) fn next_stage(&mut self, services: &Services) -> Option<String> {
        let stages = self.playing.alone().is_some_and(Play::has_won).then(|| self.stages())?;
        let (place, stage) = self.document.draft.stage()?;
        let skipped = || stages.first_unsolved(&services.records).filter(|name| *name != stage.name);
        stages.names().get(place + 1).map(String::as_str).or_else(skipped).map(str::to_owned)
    }

    /// The bar over a game whose pieces run out: what is asked, and the ways to try again.
    pub(super) fn puzzle_bar(&mut self, ui: &mut Ui, services: &mut Services) {
        let Some(play) = self.playing.alone() else { return };
        let (game, has_hint) = (play.game(), play.has_hint());
        // A stage that says nothing of itself has the whole game's description, which is no news.
        let is_described = self.document.stage().is_none() || self.document.stage_describes_itself();
        let description = t(if is_described { &game.rules().description } else { "" }).to_owned();
        let goal = help::goals_in_words(game).join(" ");
        let (mut command, mut picked) = (None, None);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let buttons = [
                    (t("Hint"), Command::Hint),
                    (t("Undo a piece"), Command::UndoPiece),
                    (t("Retry"), Command::Restart),
                ];
                for (label, its) in buttons {
                    let button = ui.add(Button::new(label).selected(its == Command::Hint && has_hint));
                    if button.on_hover_text(services.preferences.keys.describe(its)).clicked() {
                        command = Some(its);
                    }
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    picked = self.stage_menu(ui, services)
                });
            });
        });
        ui.horizontal_wrapped(|ui| {
            if !goal.is_empty() {
                ui.add(Label::new(RichText::new(goal).color(theme::GOOD)));
            }
            ui.add(Label::new(description));
        });
        if let Some(name) = picked {
            self.play_stage(&name, services);
        } else if let Some(command) = command {
            self.grant(ui.ctx(), Ask::Command(command), services);
        }
    }

    /// Returns the name of another stage to play.
    fn stage_menu(&mut self, ui: &mut Ui, services: &Services) -> Option<String> {
        let stages = &*self.stages();
        let (place, stage) = self.document.draft.stage()?;
        let (names, mut picked) = (stages.names(), None);
        for (sign, name, other) in
            [("‹", "stage before", place.checked_sub(1)), ("›", "stage after", Some(place + 1))]
        {
            let other = other.and_then(|other| names.get(other));
            if named(ui.add_enabled(other.is_some(), Button::new(sign)), name).clicked() {
                picked = other.cloned();
            }
        }
        let tick = if stages.is_solved(place, &services.records) { " ✓" } else { "" };
        let heading = format!("{} / {}   {}{tick}", place + 1, names.len(), stage_title(&stage.name));
        ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Truncate);
        let menu = ui.menu_button(RichText::new(&heading).size(16.0), |ui| {
            theme::note(ui, progress(stages, &services.records));
            let list = ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 160.0);
            list.show(ui, |ui| stage_buttons(ui, stages, Some(&stage.name), &services.records)).inner
        });
        menu.response.on_hover_text(t("Pick a stage"));
        picked.or(menu.inner.flatten())
    }
}
