//! The main screen: a game or a match, and beside it the editor of its rules.

mod aids;
mod bars;
mod commands;
mod conflict;
mod dialogs;
mod pads;
mod playing;
mod puzzles;
mod results;

use std::path::Path;
use std::rc::Rc;

use eframe::egui::{CentralPanel, Panel, Ui, UiBuilder};
use minoforge_engine::Game;
use minoforge_library::Stages;
use minoforge_rules::Fault;
use minoforge_session::{Match, Round, Seat};

use self::aids::Strip;
pub use self::aids::{Aid, aid_settings};
use self::dialogs::Dialog;
use self::playing::Playing;
use crate::app::Request;
use crate::editor::{Document, Editor, Files, Tab};
use crate::keys::Gesture;
use crate::play::{Play, Status};
use crate::replays::{Exit, Viewer};
use crate::services::Services;
use crate::theme;
use crate::versus::{Ask, Versus, is_made_for_matches};

pub struct Workbench {
    pub document: Document,
    files: Files,
    playing: Playing,
    editor: Editor,
    editor_open: bool,
    /// A test being stepped through, in place of the game.
    viewer: Option<Viewer>,
    watching: Option<results::Watching>,
    dialog: Option<Dialog>,
    /// Where the user is going once unsaved work is settled.
    leaving: Option<Request>,
    /// The document's revision that the game has been given.
    played_revision: u64,
    strip: Strip,
    /// Whether the pointer went down in the editor and is still down.
    dragging: bool,
    /// The document's stages, as they were at one revision.
    stages: (u64, Rc<Stages>),
}

impl Workbench {
    /// With a game, or with a match if that is what the ruleset is mainly for.
    pub fn new(document: Document, services: &mut Services) -> Result<Self, Fault> {
        if is_made_for_matches(&document.rulebook) {
            Self::versus(document, services)
        } else {
            Self::alone(document, services)
        }
    }

    pub fn alone(document: Document, services: &mut Services) -> Result<Self, Fault> {
        let play = Play::new(&document, services)?;
        Ok(Self::of(document, Playing::Alone(play.into())).showing_faults())
    }

    pub fn versus(document: Document, services: &mut Services) -> Result<Self, Fault> {
        let versus = Versus::new(&document, services)?;
        Ok(Self::of(document, Playing::Match(versus.into())).showing_faults())
    }

    fn showing_faults(self) -> Self {
        let broken = !self.document.faults.0.is_empty() || matches!(self.playing.status(), Status::Failed(_));
        if broken { self.showing_source() } else { self }
    }

    fn of(document: Document, playing: Playing) -> Self {
        let (editor, played_revision) = (Editor::default(), document.revision);
        let stages = (document.revision, document.stages().into());
        Self {
            document,
            files: Files::default(),
            playing,
            editor,
            editor_open: false,
            viewer: None,
            watching: None,
            dialog: None,
            leaving: None,
            played_revision,
            strip: Strip::default(),
            dragging: false,
            stages,
        }
    }

    pub fn taking_over(play: Play, services: &Services) -> Result<Self, Fault> {
        Ok(Self::of(
            Document::of_rulebook(play.session.rulebook(), &services.library)?,
            Playing::Alone(play.into()),
        ))
    }

    pub fn taking_over_match(contest: Match, seat: Seat, services: &Services) -> Result<Self, Fault> {
        let document = Document::of_rulebook(contest.round().side(seat).rulebook(), &services.library)?;
        Ok(Self::of(document, Playing::Match(Versus::taken_over(contest, seat, services).into())))
    }

    /// A match still waits at its set-up card.
    #[must_use]
    pub fn started(mut self) -> Self {
        if let Playing::Alone(play) = &mut self.playing {
            play.resume();
        }
        self
    }

    #[must_use]
    pub fn editing(self) -> Self {
        Self { editor_open: true, ..self }
    }

    #[must_use]
    pub fn showing_source(mut self) -> Self {
        self.editor.tab = Tab::Source;
        self.editing()
    }

    pub fn game(&self) -> &Game {
        let watched = self.watching.as_ref().and_then(results::Watching::game);
        self.viewer.as_ref().map(Viewer::game).or(watched).unwrap_or(self.playing.game())
    }

    pub fn round(&self) -> Option<&Round> {
        self.playing.versus().map(Versus::round)
    }

    pub fn takes_keys(&self) -> bool {
        self.dialog.is_none() && self.viewer.is_none() && (self.watching.is_none() || self.practising())
    }

    pub fn pause(&mut self) {
        self.playing.pause();
    }

    pub fn add_mod(&mut self, path: &Path) {
        self.document.add_mod(path);
    }

    /// Goes elsewhere, after asking about unsaved work.
    pub fn leave(&mut self, to: Request) {
        self.leaving = Some(to);
        self.dialog = self.document.is_dirty().then_some(Dialog::Unsaved);
    }

    pub fn close(mut self, services: &mut Services) {
        self.playing.keep(&self.document, services);
        self.document.close();
    }

    /// Closes with no chance to ask: unsaved work stays where the picker will offer it.
    pub fn abandon(mut self, services: &mut Services) {
        services.attempt(self.document.write_recovery());
        self.playing.keep(&self.document, services);
    }

    /// Stands still while nobody can see it. Returns whether the edits would outlive the window.
    pub fn hide(&mut self, services: &mut Services) -> bool {
        self.playing.pause();
        self.playing.hush(services);
        if let Some(viewer) = &mut self.viewer {
            viewer.pause();
        }
        if let Some(watching) = &mut self.watching {
            watching.pause();
        }
        services.attempt(self.document.write_recovery()).is_some()
    }

    fn practising(&self) -> bool {
        self.editor_open && self.editor.practising()
    }

    /// Whether a puzzle's board stands in for the game, to be painted.
    fn posing(&self) -> bool {
        self.editor_open && self.viewer.is_none() && self.editor.posing(&self.document)
    }

    /// `covered` is true while a dialog of the window's is over it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        gestures: &[Gesture],
        covered: bool,
    ) -> Option<Request> {
        let ctx = ui.ctx().clone();
        services.attempt(self.files.follow(&ctx, &mut self.document));
        if self.dialog.is_none() && !covered {
            self.shortcuts(&ctx, services);
        }
        for &gesture in gestures {
            self.fold_aids_after(gesture, &mut services.preferences);
            self.react(&ctx, gesture, services);
        }
        if self.editor_open || self.viewer.is_some() || self.editor.is_saving_a_test() {
            self.editor.follow_tests(&ctx, &self.document, &mut self.viewer, services);
        }
        let mut request = None;
        Panel::top("workbench bar")
            .show_separator_line(false)
            .frame(theme::panel(theme::PANEL, 5))
            .show(ui, |ui| request = self.top_bar(ui, services));
        if self.editor_open {
            let room = ui.available_width();
            let panel = Panel::right("editor")
                .default_size((room * 0.42).max(420.0))
                .size_range(380.0..=(room - 300.0).max(380.0));
            let shown = panel.frame(theme::panel(theme::PANEL, 10)).show(ui, |ui| {
                // Drawn apart from the panel, so that a wide row never pushes the field aside.
                let mut inner = ui.new_child(UiBuilder::new().max_rect(ui.max_rect()));
                ui.take_available_space();
                self.editor.show(&mut inner, &mut self.document, self.playing.beside(), services)
            });
            self.dragging = ctx.input(|input| {
                input.pointer.any_down()
                    && input.pointer.press_origin().is_some_and(|at| shown.response.rect.contains(at))
            });
            self.viewer = shown.inner.viewer.or(self.viewer.take());
            if shown.inner.save {
                self.save(services);
            } else if shown.inner.save_as {
                self.save_as(services);
            }
        }
        if !self.editor_open || self.editor.tab != Tab::Puzzle {
            self.editor.puzzle.rest();
        }
        let painting = self.posing() && ctx.input(|input| input.pointer.any_down());
        let editing = self.editor_open && (self.dragging || painting || ctx.text_edit_focused());
        if !editing {
            self.document.end_gesture();
        }
        services.attempt(self.files.keep_recovery(&ctx, &mut self.document));
        for fault in self.document.take_troubles() {
            services.tell(fault);
        }
        if !self.playing.alone().is_some_and(Play::is_going_back)
            && std::mem::replace(&mut self.played_revision, self.document.revision) != self.document.revision
        {
            self.playing.follow_edit(&self.document, services, ctx.time());
        }

        let held = covered || editing || ctx.any_popup_open() || !self.takes_keys() || self.shows_board();
        self.settle_strip(&services.preferences);
        self.playing.tick(&ctx, &self.document, services, held);
        self.show_middle(ui, services);
        self.dialogs(&ctx, services);
        let is_settled = self.dialog.is_none() && !self.editor.is_saving_a_test();
        request.or(self.leaving.take_if(|_| is_settled))
    }

    fn show_middle(&mut self, ui: &mut Ui, services: &mut Services) {
        if let Some(mut viewer) = self.viewer.take() {
            match viewer.show(ui, services) {
                Some(Exit::TakeOver) => {
                    self.playing.keep(&self.document, services);
                    self.playing = Playing::Alone(viewer.take_over().into());
                }
                Some(Exit::MakePuzzle(moment)) => {
                    self.viewer = Some(viewer);
                    self.add_puzzle(*moment, services);
                }
                Some(Exit::Close) => {}
                None => self.viewer = Some(viewer),
            }
            return;
        }
        if self.posing() {
            let panel = CentralPanel::default().frame(theme::panel(theme::BACKDROP, 10));
            if panel.show(ui, |ui| self.editor.puzzle.show_board(ui, &mut self.document, services)).inner {
                self.editor.puzzle.in_game = self.play_alone(services);
                self.playing.resume(services);
                ui.ctx().request_repaint();
            }
            return;
        }
        if !self.practising() && self.playing.alone().is_some_and(Play::is_puzzle) {
            let bar = Panel::top("puzzle bar").resizable(false).show_separator_line(false);
            bar.frame(theme::panel(theme::CARD, 8)).show(ui, |ui| self.puzzle_bar(ui, services));
        }
        let has_next = self.next_stage(services).is_some();
        if self.show_results(ui, services, has_next) {
            return;
        }
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 10)).show(ui, |ui| {
            // The buttons are in the scene's panel, so that its backdrop goes on under them.
            let (room, strip) = self.split_off_strip(ui.max_rect());
            let asked = self.scene(&mut ui.new_child(UiBuilder::new().max_rect(room)), services, has_next);
            if let Some(strip) = strip {
                self.show_strip(&mut ui.new_child(UiBuilder::new().max_rect(strip)), services);
            }
            if let Some(ask) = asked {
                self.grant(ui.ctx(), ask, services);
            }
        });
    }

    fn scene(&mut self, ui: &mut Ui, services: &mut Services, has_next: bool) -> Option<Ask> {
        if self.practising() {
            self.editor.practice.show(ui, services);
            return None;
        }
        match &mut self.playing {
            Playing::Alone(play) => {
                let field = play.scene(services).show(ui);
                play.overlay(ui, field, services, self.editor_open, has_next)
            }
            Playing::Match(versus) => versus.show(ui, &mut self.document, services, self.editor_open),
        }
    }
}
