//! The main screen: a game, and beside it the editor of its rules.

mod bars;
mod dialogs;

use std::path::Path;

use eframe::egui::{CentralPanel, Context, Key, KeyboardShortcut, Modifiers, Panel, Ui, UiBuilder};
use minoforge_engine::{Button, Game};
use minoforge_rules::Fault;

use self::dialogs::Dialog;
use crate::app::Request;
use crate::editor::{Document, Editor, Files, Tab};
use crate::keys::{Command, Gesture};
use crate::play::{Play, Stage};
use crate::replays::{Exit, Viewer};
use crate::services::Services;
use crate::theme;

pub struct Workbench {
    pub document: Document,
    files: Files,
    play: Play,
    editor: Editor,
    editor_open: bool,
    /// A test being stepped through, in place of the game.
    viewer: Option<Viewer>,
    dialog: Option<Dialog>,
    /// Where the user is going once unsaved work is settled.
    leaving: Option<Request>,
    /// The document's revision that the game has been given.
    played_revision: u64,
    /// The on-screen button being held.
    on_screen: Option<Button>,
    /// Whether the pointer went down in the editor and is still down.
    dragging: bool,
}

impl Workbench {
    pub fn new(document: Document, services: &mut Services) -> Result<Self, Fault> {
        let play = Play::new(&document.rulebook, services)?;
        let broken = !document.faults.0.is_empty() || matches!(play.stage, Stage::Failed(_));
        let workbench = Self::of(document, play);
        Ok(if broken { workbench.showing_source() } else { workbench })
    }

    fn of(document: Document, play: Play) -> Self {
        let (editor, played_revision) = (Editor::default(), document.revision);
        Self {
            document,
            files: Files::default(),
            play,
            editor,
            editor_open: false,
            viewer: None,
            dialog: None,
            leaving: None,
            played_revision,
            on_screen: None,
            dragging: false,
        }
    }

    pub fn taking_over(play: Play, services: &Services) -> Result<Self, Fault> {
        Ok(Self::of(Document::of_rulebook(play.session.rulebook(), &services.library)?, play))
    }

    #[must_use]
    pub fn started(mut self) -> Self {
        self.resume();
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
        self.viewer.as_ref().map_or(self.play.game(), Viewer::game)
    }

    pub fn takes_keys(&self) -> bool {
        self.dialog.is_none() && self.viewer.is_none()
    }

    pub fn pause(&mut self) {
        self.play.pause();
    }

    fn resume(&mut self) {
        if matches!(self.play.stage, Stage::Ready | Stage::Paused) {
            self.play.stage = Stage::Running;
        }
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
        self.play.keep(&self.document.launch(), services);
        self.document.close();
    }

    /// Closes with no chance to ask: unsaved work stays where the picker will offer it.
    pub fn abandon(mut self, services: &mut Services) {
        services.attempt(self.document.write_recovery());
        self.play.keep(&self.document.launch(), services);
    }

    /// Stands still while nobody can see it. Returns whether the edits would outlive the window.
    pub fn hide(&mut self, services: &mut Services) -> bool {
        self.play.pause();
        self.play.set_music(services, true);
        if let Some(viewer) = &mut self.viewer {
            viewer.pause();
        }
        services.attempt(self.document.write_recovery()).is_some()
    }

    fn practising(&self) -> bool {
        self.editor_open && self.editor.practising()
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
            self.react(&ctx, gesture, services);
        }
        if self.editor_open || self.viewer.is_some() || self.editor.is_saving_a_test() {
            self.editor.follow_tests(&ctx, &self.document, &mut self.viewer, services);
        }
        let mut request = None;
        Panel::top("workbench bar")
            .frame(theme::panel(theme::PANEL, 8))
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
                self.editor.show(&mut inner, &mut self.document, &self.play, services)
            });
            self.dragging = ctx.input(|input| {
                input.pointer.any_down()
                    && input.pointer.press_origin().is_some_and(|at| shown.response.rect.contains(at))
            });
            self.viewer = shown.inner.viewer.or(self.viewer.take());
            if shown.inner.save {
                self.save(services);
            }
        }
        let editing = self.editor_open && (self.dragging || ctx.text_edit_focused());
        if !editing {
            self.document.end_gesture();
        }
        services.attempt(self.files.keep_recovery(&ctx, &mut self.document));
        for fault in self.document.take_troubles() {
            services.tell(fault);
        }
        if !self.play.is_going_back()
            && std::mem::replace(&mut self.played_revision, self.document.revision) != self.document.revision
        {
            self.follow_edit(&ctx, services);
        }

        let held = covered || editing || ctx.any_popup_open() || !self.takes_keys() || self.practising();
        self.play.tick(&ctx, services, held);
        if self.play.game().outcome().is_some() && !self.play.is_going_back() {
            self.play.keep(&self.document.launch(), services);
        }
        self.stage(ui, services);
        self.dialogs(&ctx, services);
        let is_settled = self.dialog.is_none() && !self.editor.is_saving_a_test();
        request.or(self.leaving.take_if(|_| is_settled))
    }

    /// A game that has not begun starts afresh under the new rules, so that it still counts.
    fn follow_edit(&mut self, ctx: &Context, services: &mut Services) {
        if self.play.session.moment() > 0 {
            return self.play.edit(&self.document.rulebook, services, ctx.time());
        }
        services.adopt_records(&self.document.rulebook);
        let stage = Some(self.play.stage.clone()).filter(|stage| !matches!(stage, Stage::Failed(_)));
        if let Some(play) =
            services.attempt(Play::seeded(&self.document.rulebook, self.play.session.journal().setup().seed))
        {
            self.play = play;
            self.play.stage =
                stage.filter(|_| self.play.stage == Stage::Ready).unwrap_or(self.play.stage.clone());
        }
    }

    fn stage(&mut self, ui: &mut Ui, services: &mut Services) {
        if let Some(mut viewer) = self.viewer.take() {
            match viewer.show(ui, services) {
                Some(Exit::TakeOver) => {
                    self.play.keep(&self.document.launch(), services);
                    self.play = viewer.take_over();
                }
                Some(Exit::Close) => {}
                None => self.viewer = Some(viewer),
            }
            return;
        }
        if services.preferences.screen_buttons {
            Panel::bottom("screen buttons")
                .show_separator_line(false)
                .frame(theme::panel(theme::BACKDROP, 6))
                .show(ui, |ui| self.screen_buttons(ui, services));
        }
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 10)).show(ui, |ui| {
            if self.practising() {
                return self.editor.practice.show(ui, services);
            }
            let field = self.play.scene(services).show(ui);
            if let Some(command) = self.play.overlay(ui, field, services, self.editor_open) {
                self.command(ui.ctx(), command, services);
            }
        });
    }

    fn shortcuts(&mut self, ctx: &Context, services: &mut Services) {
        let pressed = |modifiers, key| {
            ctx.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)))
        };
        if pressed(Modifiers::COMMAND, Key::S) {
            self.save(services);
        }
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y) {
            self.document.redo();
        } else if pressed(Modifiers::COMMAND, Key::Z) {
            self.document.undo();
        }
    }

    fn react(&mut self, ctx: &Context, gesture: Gesture, services: &mut Services) {
        let over = self.play.game().outcome().is_some();
        match gesture {
            Gesture::Release(Command::Game(button)) => {
                self.play.press(button, false);
                self.editor.practice.release(button);
            }
            Gesture::Press(Command::Game(button)) if self.practising() => self.editor.practice.press(button),
            Gesture::Press(Command::Game(_)) | Gesture::Other(_)
                if self.play.stage == Stage::Ready && !self.practising() =>
            {
                self.resume()
            }
            Gesture::Other(Key::Enter) if over => self.command(ctx, Command::Restart, services),
            Gesture::Other(Key::Enter) => self.resume(),
            Gesture::Press(Command::Pause) if over => self.leave(Request::Picker),
            Gesture::Press(command) => self.command(ctx, command, services),
            Gesture::Release(_) | Gesture::Other(_) => {}
        }
    }

    fn command(&mut self, ctx: &Context, command: Command, services: &mut Services) {
        let pace = &mut services.preferences.bot_pace;
        match command {
            Command::Game(button) => self.play.press(button, true),
            Command::Pause if self.play.is_live() => self.play.pause(),
            Command::Pause => self.resume(),
            Command::Restart => self.restart(services),
            Command::UndoPiece => self.play.undo_piece(services),
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Editor => self.editor_open ^= true,
            Command::Bot => {
                self.play.switch_bot();
                self.resume();
            }
            Command::Hint => self.play.switch_hint(),
            Command::Slower => *pace = pace.saturating_add(50).min(1000),
            Command::Faster => *pace = pace.saturating_sub(50).max(50),
        }
        ctx.request_repaint();
    }

    fn restart(&mut self, services: &mut Services) {
        self.play.keep(&self.document.launch(), services);
        let play = Play::new(&self.document.rulebook, services);
        if let Some(play) = services.attempt(play) {
            (self.play, self.played_revision) = (play, self.document.revision);
            services.audio.with(crate::audio::Mixer::rewind);
            self.resume();
        }
    }
}
