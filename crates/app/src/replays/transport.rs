//! The controls under a replay: its place, its steps and its speed.

use eframe::egui::{Button, Context, Key, Label, Modifiers, RichText, ScrollArea, Slider, TextWrapMode, Ui};
use minoforge_session::Session;

use crate::editor::Moment;
use crate::keys::key_label;
use crate::language::t;
use crate::play::Clock;
use crate::services::Services;
use crate::theme::{self, named};

const SPEEDS: [f64; 10] = [0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 50.0];

pub(super) struct Transport {
    pub playing: bool,
    pub speed: f64,
    clock: Clock,
}

/// Where a control sends a viewer.
#[derive(Clone, Copy)]
pub(super) enum Leap {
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
        caption: &str,
        more: impl FnOnce(&mut Ui) -> Option<Exit>,
    ) -> (Option<Leap>, Option<Exit>) {
        let (mut step, close) = ui.horizontal(|ui| self.timeline(ui, (at, end), caption)).inner;
        ui.spacing_mut().slider_width = 90.0;
        let exit = ui.horizontal_wrapped(|ui| {
            // A button that does not fit goes to the next line whole.
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            let steps = [
                (t("‹‹ Piece"), Key::ArrowUp, Leap::PieceBack),
                (t("‹ Step"), Key::ArrowLeft, Leap::To(at.saturating_sub(1))),
                (t("Step ›"), Key::ArrowRight, Leap::To((at + 1).min(end))),
                (t("Piece ››"), Key::ArrowDown, Leap::NextPiece),
            ];
            for (label, key, target) in steps {
                if button(ui, label, key) {
                    (step, self.playing) = (Some(target), false);
                }
            }
            self.speed(ui);
            more(ui).or(close.then_some(Exit::Close))
        });
        (step, exit.inner)
    }

    /// The upper row. Its parts have fixed widths, so that the slider holds still. Also returns whether to go back.
    fn timeline(&mut self, ui: &mut Ui, (at, end): (u64, u64), caption: &str) -> (Option<Leap>, bool) {
        let close = button(ui, t("‹ Back"), Key::Escape);
        let label = RichText::new(if self.playing { t("Pause") } else { t("Play") }).color(theme::BACKDROP);
        let play = ui.add_sized([64.0, ui.spacing().interact_size.y], Button::new(label).fill(theme::ACCENT));
        let toggles = pressed(ui, Key::Space) | play.on_hover_text(key_label(Key::Space)).clicked();

        ui.spacing_mut().slider_width = ui.available_width() - (ui.available_width() * 0.4).min(240.0);
        let mut to = at;
        named(ui.add(Slider::new(&mut to, 0..=end).show_value(false).trailing_fill(true)), "position");
        ui.add(Label::new(RichText::new(caption).color(theme::DIM)).truncate());
        for (key, place) in [(Key::Home, 0), (Key::End, end)] {
            if pressed(ui, key) {
                to = place;
            }
        }
        if toggles {
            (to, self.playing) = (if at == end { 0 } else { at }, !self.playing);
            ui.ctx().request_repaint();
        }
        ((toggles || to != at).then_some(Leap::To(to)), close)
    }

    /// The keys go through round speeds, which are hard to hit with the slider.
    fn speed(&mut self, ui: &mut Ui) {
        let slider = Slider::new(&mut self.speed, SPEEDS[0]..=SPEEDS[SPEEDS.len() - 1]).logarithmic(true);
        ui.add(slider.max_decimals(2).suffix("×").text(t("Speed"))).on_hover_text(format!(
            "{}  {}",
            key_label(Key::Minus),
            key_label(Key::Equals)
        ));
        if pressed(ui, Key::Minus) {
            self.speed = SPEEDS.into_iter().rfind(|&speed| speed < self.speed).unwrap_or(self.speed);
        }
        if pressed(ui, Key::Equals) || pressed(ui, Key::Plus) {
            self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(self.speed);
        }
        ui.add_space(6.0);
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
    let button = ui.add_enabled(session.is_some(), Button::new(t("Make a puzzle from here")));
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
