//! Watching a recorded game, or a test's, at any speed or a step at a time.

use eframe::egui::{CentralPanel, Key, Modifiers, Panel, RichText, ScrollArea, Slider, Ui};
use minoforge_engine::{Event, Game};
use minoforge_library::{Entry, Session};
use minoforge_rules::Fault;
use minoforge_testing::replay::Replay;

use crate::language::{t, tf};
use crate::play::{Clock, Effects, Scene};
use crate::services::Services;
use crate::theme::{self, named};

pub struct Viewer {
    title: String,
    /// What a failing test expected.
    remark: String,
    whole: Session,
    /// The journal's length after each lock.
    locks: Vec<u64>,
    shown: Session,
    playing: bool,
    speed: f64,
    clock: Clock,
    effects: Effects,
}

pub enum Wish {
    Close,
    TakeOver(Box<Session>),
}

impl Viewer {
    pub fn of_replay(replay: &Replay) -> Result<Self, Fault> {
        let whole = replay.verify().map_err(|error| Fault::new(error.to_string(), ""))?;
        Ok(Self { playing: true, ..Self::new(t(replay.title()).to_owned(), String::new(), whole)? })
    }

    /// At the start of a session that has been played through.
    pub fn new(title: String, remark: String, whole: Session) -> Result<Self, Fault> {
        let start = || whole.at(0).map_err(|error| error.into_fault());
        let (mut again, mut locks) = (start()?, Vec::new());
        for entry in whole.entries() {
            again.apply(entry.clone()).map_err(|error| *error.0)?;
            locks.extend(
                again
                    .game()
                    .events()
                    .iter()
                    .any(|event| matches!(event, Event::Locked { .. }))
                    .then(|| again.length()),
            );
        }
        Ok(Self {
            title,
            remark,
            shown: start()?,
            whole,
            locks,
            playing: false,
            speed: 1.0,
            clock: Clock::default(),
            effects: Effects::default(),
        })
    }

    pub fn game(&self) -> &Game {
        self.shown.game()
    }

    /// With `heard`, what happens on the way is seen and heard.
    fn seek(&mut self, to: u64, heard: Option<(&Services, f64)>) -> Result<(), Fault> {
        if to < self.shown.length() {
            (self.shown, self.effects) =
                (self.whole.at(to).map_err(|error| error.into_fault())?, Effects::default());
        }
        let from = self.shown.length();
        for entry in self.whole.entries().skip(from as usize).take((to - from) as usize) {
            self.shown.apply(entry.clone()).map_err(|error| *error.0)?;
            heard
                .filter(|_| !matches!(entry, Entry::Handling(_)))
                .into_iter()
                .for_each(|(services, now)| self.effects.watch(self.shown.game(), &services.audio, now));
        }
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Wish> {
        let (now, end) = (ui.ctx().time(), self.whole.length());
        self.playing &= self.shown.length() < end;
        if self.playing {
            // Moves that take no time would flash past at a frame each.
            let instant =
                matches!(self.whole.entries().nth(self.shown.length() as usize), Some(Entry::Act(_)));
            let rate = self.speed * if instant { 5.0 } else { self.game().rules().timing.tick_rate.to_f64() };
            let to = self.shown.length() + u64::from(self.clock.frames(now, rate, false));
            let sought = self.seek(to.min(end), Some((services, now)));
            self.playing = services.attempt(sought).is_some();
            ui.ctx().request_repaint_after_secs(self.clock.wait(rate).max(1.0 / 60.0));
        } else {
            self.clock.hold();
        }

        let (mut wish, mut to) = (None, self.shown.length());
        Panel::bottom("replay controls")
            .frame(theme::panel(theme::PANEL, 10))
            .show(ui, |ui| wish = self.controls(ui, &mut to));
        let sought = self.seek(to, None);
        services.attempt(sought);
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 12)).show(ui, |ui| {
            Scene {
                game: self.game(),
                effects: &self.effects,
                hint: None,
                record: None,
                services,
                with_keys: false,
            }
            .show(ui);
        });
        wish
    }

    fn controls(&mut self, ui: &mut Ui, to: &mut u64) -> Option<Wish> {
        let (at, end) = (*to, self.whole.length());
        let free = !ui.ctx().text_edit_focused();
        let pressed = |ui: &Ui, key| free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if !self.remark.is_empty() {
            ScrollArea::vertical()
                .max_height(110.0)
                .auto_shrink([false, true])
                .show(ui, |ui| ui.label(RichText::new(&self.remark).monospace().color(theme::BAD)));
        }
        ui.spacing_mut().slider_width = ui.available_width();
        named(ui.add(Slider::new(to, 0..=end).show_value(false)), "position");
        ui.spacing_mut().slider_width = 90.0;
        ui.horizontal_wrapped(|ui| {
            let close = ui.button(t("‹ Back")).clicked() || pressed(ui, Key::Escape);
            let steps = [
                (
                    t("‹‹ Piece"),
                    Key::ArrowUp,
                    self.locks.iter().copied().rfind(|&lock| lock < at).unwrap_or(0),
                ),
                (t("‹ Step"), Key::ArrowLeft, at.saturating_sub(1)),
                (t("Step ›"), Key::ArrowRight, (at + 1).min(end)),
                (
                    t("Piece ››"),
                    Key::ArrowDown,
                    self.locks.iter().copied().find(|&lock| lock > at).unwrap_or(end),
                ),
            ];
            for (label, key, target) in steps {
                if ui.button(label).on_hover_text(crate::keys::key_label(key)).clicked() || pressed(ui, key) {
                    (*to, self.playing) = (target, false);
                }
            }
            if pressed(ui, Key::Space)
                | theme::primary(ui, if self.playing { t("Pause") } else { t("Play") }).clicked()
            {
                (*to, self.playing) = (if at == end { 0 } else { at }, !self.playing);
                ui.ctx().request_repaint();
            }
            ui.add(Slider::new(&mut self.speed, 0.05..=50.0).logarithmic(true).max_decimals(2).suffix("×"));
            let take_over =
                ui.button(t("Take over here")).clicked().then(|| self.whole.at(at).ok()).flatten();
            ui.label(
                RichText::new(tf("{}, frame {}", &[&self.title, &self.game().frame()])).color(theme::DIM),
            );
            take_over.map(|session| Wish::TakeOver(session.into())).or(close.then_some(Wish::Close))
        })
        .inner
    }
}
