//! What keys, pads and buttons do to the workbench.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};
use minoforge_engine::Button;
use minoforge_session::Seat;

use super::dialogs::Dialog;
use super::{Playing, Workbench};
use crate::app::Request;
use crate::keys::{Bindings, Command, Controls, Gesture};
use crate::play::{Play, Status};
use crate::services::Services;
use crate::versus::{Ask, Versus};

impl Workbench {
    /// All that the keyboard does now.
    pub fn keyboard(&self, bindings: &Bindings) -> Controls<'_> {
        if self.shows_board() {
            Controls::of(self.playing.game(), bindings)
        } else {
            self.playing.keyboard(bindings)
        }
    }

    /// What a pad's gesture means now.
    pub fn of_pad(&mut self, pad: usize, gesture: Gesture) -> Option<Gesture> {
        let shows_board = self.shows_board();
        match &mut self.playing {
            Playing::Match(versus) if !shows_board => versus.of_pad(pad, gesture),
            _ => Some(gesture),
        }
    }

    pub(super) fn shortcuts(&mut self, ctx: &Context, services: &mut Services) {
        let pressed = |modifiers, key| {
            ctx.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)))
        };
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::S) {
            self.save_as(services);
        } else if pressed(Modifiers::COMMAND, Key::S) {
            self.save(services);
        }
        if crate::editor::is_typing_elsewhere(ctx) {
            return;
        }
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y) {
            self.document.redo();
        } else if pressed(Modifiers::COMMAND, Key::Z) {
            self.document.undo();
        }
    }

    pub(super) fn react(&mut self, ctx: &Context, gesture: Gesture, services: &mut Services) {
        let over = self.playing.is_over();
        let any_key_starts = self.playing.alone().is_some_and(|play| play.status == Status::Ready);
        let is_contested =
            self.playing.is_live() && self.playing.versus().is_some_and(Versus::is_between_people);
        match gesture {
            Gesture::Release(Command::Game(button)) => {
                self.press(None, button, false);
                self.editor.practice.release(button);
            }
            Gesture::Release(Command::Side(seat, button)) => self.press(Some(seat), button, false),
            Gesture::Press(Command::Game(button)) if self.posing() => self.editor.puzzle.press(button),
            Gesture::Other(_) | Gesture::Press(Command::Pause) if self.posing() => {}
            Gesture::Press(Command::Game(button)) if self.practising() => self.editor.practice.press(button),
            Gesture::Press(Command::Game(_)) | Gesture::Other(_) if any_key_starts && !self.practising() => {
                self.playing.resume(services);
                // The key that starts a countdown may be a direction to hold through it.
                if let (Gesture::Press(Command::Game(button)), Playing::Alone(play)) =
                    (gesture, &mut self.playing)
                    && play.is_counting_down()
                {
                    play.press(button, true);
                }
            }
            Gesture::Other(Key::Enter) if self.next_stage(services).is_some() => {
                self.grant(ctx, Ask::NextStage, services);
            }
            Gesture::Other(Key::Enter) if over => self.command(ctx, Command::Restart, services),
            Gesture::Other(Key::Enter) => match &mut self.playing {
                Playing::Alone(play) if play.is_live() => play.skip_countdown(),
                playing => playing.resume(services),
            },
            Gesture::Press(Command::Pause) if over => self.leave(Request::Picker),
            Gesture::Press(Command::Restart) if is_contested => {}
            Gesture::Press(command) => self.command(ctx, command, services),
            Gesture::Release(_) | Gesture::Other(_) => {}
        }
    }

    fn press(&mut self, seat: Option<Seat>, button: Button, down: bool) {
        match &mut self.playing {
            Playing::Alone(play) => play.press(button, down),
            Playing::Match(versus) => versus.press(seat, button, down),
        }
    }

    pub(super) fn command(&mut self, ctx: &Context, command: Command, services: &mut Services) {
        let (pace, is_live) = (&mut services.preferences.bot_pace, self.playing.is_live());
        match (command, &mut self.playing) {
            (Command::Game(button), _) => self.press(None, button, true),
            (Command::Side(seat, button), _) => self.press(Some(seat), button, true),
            (Command::Pause, playing) if is_live => playing.pause(),
            (Command::Pause, playing) => playing.resume(services),
            (Command::Restart, _) => self.restart(services),
            (Command::Help, _) => self.dialog = Some(Dialog::Help),
            (Command::Editor, _) => self.editor_open ^= true,
            (Command::Step(step), playing) => playing.step(step),
            (_, Playing::Match(_)) => {}
            (Command::UndoPiece, Playing::Alone(play)) => play.undo_piece(services),
            (Command::Bot, Playing::Alone(play)) => {
                if services.attempt(play.switch_bot(services)).is_some() {
                    play.resume();
                }
            }
            (Command::Hint, Playing::Alone(play)) => play.switch_hint(),
            (Command::Slower, _) => *pace = pace.saturating_add(50).min(1000),
            (Command::Faster, _) => *pace = pace.saturating_sub(50).max(50),
        }
        ctx.request_repaint();
    }

    pub(super) fn grant(&mut self, ctx: &Context, ask: Ask, services: &mut Services) {
        match (ask, &mut self.playing) {
            (Ask::Command(command), _) => self.command(ctx, command, services),
            (Ask::SetUp, Playing::Match(versus)) => versus.set_up_again(&self.document, services),
            (Ask::SetUp, Playing::Alone(_)) => {
                let versus = Versus::new(&self.document, services);
                if let Some(versus) = services.attempt(versus) {
                    self.switch_to(Playing::Match(versus.into()), services);
                }
            }
            (Ask::Watch, _) => self.watch(ctx, services),
            (Ask::PlayAlone, _) => _ = self.play_alone(services),
            (Ask::NextStage, _) => {
                if let Some(name) = self.next_stage(services) {
                    self.play_stage(&name, services);
                }
            }
            (Ask::MakePuzzle(seat), _) => self.make_puzzle(seat, services),
        }
        ctx.request_repaint();
    }

    /// Returns whether a new game is ready.
    pub(super) fn play_alone(&mut self, services: &mut Services) -> bool {
        let play = Play::new(&self.document, services);
        let Some(play) = services.attempt(play) else { return false };
        self.switch_to(Playing::Alone(play.into()), services);
        true
    }

    fn switch_to(&mut self, playing: Playing, services: &mut Services) {
        self.playing.keep(&self.document, services);
        (self.playing, self.played_revision) = (playing, self.document.revision);
    }

    pub(super) fn restart(&mut self, services: &mut Services) {
        if let Playing::Match(versus) = &mut self.playing {
            let is_being_set_up = versus.status == Status::Ready;
            versus.set_up_again(&self.document, services);
            self.played_revision = self.document.revision;
            if !is_being_set_up {
                versus.resume(services);
            }
            return;
        }
        let held = self.playing.alone().map(Play::held).unwrap_or_default();
        if self.play_alone(services)
            && let Playing::Alone(play) = &mut self.playing
        {
            services.audio.with(crate::audio::Mixer::rewind);
            play.start_again(held);
        }
    }
}
