//! Going on by one frame or one piece while the game is paused.

use eframe::egui::Ui;
use minoforge_engine::Game;
use minoforge_rules::Fault;

use super::{Play, Slice, Status};
use crate::keys::Command;
use crate::language::{say, t};
use crate::services::Services;
use crate::theme;

/// The seconds of play after which a piece is taken never to lock.
const PATIENCE: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Frame,
    /// Until the next piece has entered.
    Piece,
}

/// A step under way. Under a slow mod it outlasts a drawn frame.
#[derive(Clone, Copy)]
pub struct Stepping {
    step: Step,
    /// The pieces that must have locked.
    pieces: i64,
    last_frame: i64,
}

impl Stepping {
    pub fn new(step: Step, game: &Game) -> Self {
        let pieces = game.pieces() + i64::from(game.piece().is_some());
        Self {
            step,
            pieces,
            last_frame: game.frame() + (PATIENCE * game.rules().timing.tick_rate.to_f64()) as i64,
        }
    }

    /// After a frame, whether another is due.
    pub fn goes_on(self, game: &Game, services: &mut Services) -> bool {
        let has_entered = game.pieces() >= self.pieces && game.piece().is_some();
        if self.step == Step::Frame || has_entered || game.outcome().is_some() {
            return false;
        }
        if game.frame() >= self.last_frame {
            services.tell(Fault::new(
                t("No new piece came in two minutes of play."),
                t("Hold a drop key while you step, or let the bot play."),
            ));
        }
        game.frame() < self.last_frame
    }
}

/// The buttons on the card of a paused game.
pub fn step_buttons(ui: &mut Ui, game: &Game, services: &Services) -> Option<Command> {
    let commands = [Command::Step(Step::Frame), Command::Step(Step::Piece)];
    let clicked = ui.columns(2, |columns| {
        let mut clicked = None;
        for (ui, command) in columns.iter_mut().zip(commands) {
            ui.spacing_mut().button_padding.x = 2.0;
            let button = super::overlay::wide_button(ui, command.label(), false);
            clicked = clicked.or(button
                .on_hover_text(services.preferences.keys.describe(command))
                .clicked()
                .then_some(command));
        }
        clicked
    });
    ui.vertical_centered(|ui| {
        theme::note(ui, say!("stepped-to", frame = game.frame(), pieces = game.pieces()))
    });
    clicked
}

impl Play {
    /// Pauses, and goes on by one step, with the keys that are held or by the bot.
    pub fn step(&mut self, step: Step) {
        if self.game().outcome().is_some() || matches!(self.status, Status::Failed(_)) || self.is_going_back()
        {
            return;
        }
        self.skip_countdown();
        (self.status, self.assisted) = (Status::Paused, true);
        self.stepping = Some(Stepping::new(step, self.game()));
        for button in std::mem::take(&mut self.held_in_pause) {
            self.keypad.set(button, true);
        }
    }

    /// Spends one slice on the step.
    pub(super) fn step_on(&mut self, services: &mut Services, now: f64) {
        let slice = Slice::start();
        self.prepare_frames(services, now);
        while let Some(stepping) =
            self.stepping.take().filter(|_| self.status == Status::Paused && !self.is_going_back())
        {
            self.run_frame(services, now);
            self.stepping = stepping.goes_on(self.game(), services).then_some(stepping);
            if slice.is_spent() {
                break;
            }
        }
    }
}
