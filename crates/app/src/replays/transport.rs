//! The controls under a replay: its place, its steps and its speed.

use eframe::egui::{Context, Key, Modifiers, RichText, ScrollArea, Slider, Ui};
use minoforge_session::Session;

use crate::editor::Moment;
use crate::keys::key_label;
use crate::language::t;
use crate::play::Clock;
use crate::services::Services;
use crate::theme::{self, named};

pub(super) struct Transport {
    pub playing: bool,
    pub speed: f64,
    clock: Clock,
}

/// Where a control sends a viewer.
#[derive(Clone, Copy)]
pub(super) enum Step {
    To(u64),
    PieceBack,
    NextPiece,
}

/// How a viewer is left.
pub enum Exit {
    Close,
    TakeOver,
    MakePuzzle(Box<Moment>),
}

impl Transport {
    pub fn new(playing: bool, speed: f64) -> Self {
        Self { playing, speed, clock: Clock::default() }
    }

    /// How many steps to play now, of a game that has this many a second.
    pub fn due(&mut self, ctx: &Context, rate: f64) -> u64 {
        let due = self.clock.frames(ctx.time(), self.speed * rate, false);
        ctx.request_repaint_after_secs(self.clock.wait(self.speed * rate).max(1.0 / 60.0));
        due.into()
    }

    pub fn hold(&mut self) {
        self.clock.hold();
    }

    /// `more` adds the viewer's own controls, and returns the exit that one of them asks for.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        (at, end): (u64, u64),
        more: impl FnOnce(&mut Ui) -> Option<Exit>,
    ) -> (Option<Step>, Option<Exit>) {
        ui.spacing_mut().slider_width = ui.available_width();
        let mut slid = at;
        named(ui.add(Slider::new(&mut slid, 0..=end).show_value(false)), "position");
        let mut step = (slid != at).then_some(Step::To(slid));
        ui.spacing_mut().slider_width = 90.0;
        let exit = ui.horizontal_wrapped(|ui| {
            let close = ui.button(t("‹ Back")).clicked() || pressed(ui, Key::Escape);
            let steps = [
                (t("‹‹ Piece"), Key::ArrowUp, Step::PieceBack),
                (t("‹ Step"), Key::ArrowLeft, Step::To(at.saturating_sub(1))),
                (t("Step ›"), Key::ArrowRight, Step::To((at + 1).min(end))),
                (t("Piece ››"), Key::ArrowDown, Step::NextPiece),
            ];
            for (label, key, target) in steps {
                if button(ui, label, key) {
                    (step, self.playing) = (Some(target), false);
                }
            }
            if pressed(ui, Key::Space)
                | theme::primary(ui, if self.playing { t("Pause") } else { t("Play") }).clicked()
            {
                (step, self.playing) = (Some(Step::To(if at == end { 0 } else { at })), !self.playing);
                ui.ctx().request_repaint();
            }
            ui.add(
                Slider::new(&mut self.speed, 0.05..=50.0)
                    .logarithmic(true)
                    .max_decimals(2)
                    .suffix("×")
                    .text(t("Speed")),
            );
            more(ui).or(close.then_some(Exit::Close))
        });
        (step, exit.inner)
    }
}

fn pressed(ui: &Ui, key: Key) -> bool {
    !ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Whether the button was clicked, or its key pressed.
pub(super) fn button(ui: &mut Ui, label: &str, key: Key) -> bool {
    ui.button(label).on_hover_text(key_label(key)).clicked() || pressed(ui, key)
}

/// The button that leaves a viewer for a new stage. There is no session while the viewer is on its way to a moment.
pub(super) fn puzzle_button(ui: &mut Ui, session: Option<&Session>, services: &mut Services) -> Option<Exit> {
    let button = ui.add_enabled(session.is_some(), eframe::egui::Button::new(t("Make a puzzle from here")));
    let moment = services.attempt(Moment::of(session.filter(|_| button.clicked())?))?;
    Some(Exit::MakePuzzle(moment.into()))
}

/// Why a game does not play as it should.
pub(super) fn complaint(ui: &mut Ui, why: &str) {
    ScrollArea::vertical()
        .max_height(110.0)
        .auto_shrink([false, true])
        .show(ui, |ui| ui.label(RichText::new(why).monospace().color(theme::BAD)));
}
