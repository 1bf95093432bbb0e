//! Watching a recorded game, or a test's, at any speed or a step at a time.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::Ordering;

use eframe::egui::{CentralPanel, Context, Key, Modifiers, Panel, RichText, ScrollArea, Slider, Ui};
use minoforge_engine::Game;
use minoforge_rules::{Fault, Faults};
use minoforge_session::{Entry, Journal, Replay, Session};

use crate::job::Job;
use crate::language::{say, t};
use crate::play::{Clock, Effects, Play, Scene, percent_sought, seek_a_slice};
use crate::services::Services;
use crate::theme::{self, named};

pub struct Viewer {
    title: String,
    pub remark: Remark,
    session: Session,
    /// The journal's length, or less once the game is found to end or fail sooner.
    end: u64,
    /// What stopped the game there.
    failure: Option<Fault>,
    /// The moment to be shown.
    to: u64,
    /// Whether the seek in progress ends at the next piece.
    to_next_piece: bool,
    playing: bool,
    speed: f64,
    clock: Clock,
    effects: Effects,
}

/// What is known about the game as a whole.
pub enum Remark {
    /// A replay is being compared with its record.
    Checking(Job<Mutex<Option<Result<Session, String>>>>),
    /// A test is being run again.
    Retesting,
    Sound,
    Wrong(String),
}

/// How the viewer is left.
pub enum Exit {
    Close,
    TakeOver,
}

/// Where a control sends the viewer.
enum Step {
    To(u64),
    NextPiece,
}

impl Viewer {
    pub fn of_replay(ctx: &Context, replay: Replay) -> Result<Self, Faults> {
        let (title, journal) = (t(replay.title()).to_owned(), replay.journal(replay.rulebook()?)?);
        let check = Job::start(ctx, move |stop| {
            let checked = replay.verify_while(|| !stop.load(Ordering::Relaxed));
            checked.map_err(|error| error.to_string()).transpose().into()
        });
        Ok(Self { playing: true, ..Self::new(title, Remark::Checking(check), journal)? })
    }

    pub fn new(title: String, remark: Remark, journal: Journal) -> Result<Self, Fault> {
        let session = Session::open(journal).map_err(|error| error.into_fault())?;
        Ok(Self {
            title,
            remark,
            end: session.journal().end(),
            session,
            failure: None,
            to: 0,
            to_next_piece: false,
            playing: false,
            speed: 1.0,
            clock: Clock::default(),
            effects: Effects::default(),
        })
    }

    /// Goes to the moment that another viewer of the same test had reached.
    #[must_use]
    pub fn in_place_of(self, old: &Self) -> Self {
        let to = if old.to == old.end { self.end } else { old.to.min(self.end) };
        Self { to, playing: old.playing, speed: old.speed, ..self }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// The game as it is shown, to play on from.
    pub fn take_over(self) -> Play {
        Play::taken_over(self.session)
    }

    fn has_arrived(&self) -> bool {
        self.session.moment() == self.to
    }

    fn go(&mut self, step: Step) -> Result<(), Fault> {
        (self.to, self.to_next_piece) = match step {
            Step::NextPiece => self
                .session
                .entrances()
                .next(self.session.moment())
                .map_or((self.end, true), |to| (to, false)),
            Step::To(to) => (to, false),
        };
        if self.to_next_piece {
            return Ok(());
        }
        if self.to < self.session.moment() {
            self.effects = Effects::default();
        }
        self.session.jump_toward(self.to).map_err(|error| *error.0)
    }

    /// Spends one slice on the way. With `heard`, what happens is seen and heard.
    fn advance(&mut self, heard: Option<(&Services, f64)>) {
        let from = self.session.moment();
        let hurried = seek_a_slice(&mut self.session, self.to, |session| {
            let game = session.game();
            // This one leaves the events of the entry before it.
            let is_silent =
                || matches!(session.journal().entry(session.moment() - 1), Some(Entry::Handling(_)));
            if let Some((services, now)) = heard.filter(|_| !is_silent()) {
                self.effects.watch(game, &services.audio, now);
            }
            if game.outcome().is_some() {
                self.end = session.moment();
            }
            let entered = || session.entrances().next(from).is_some();
            if game.outcome().is_some() || (self.to_next_piece && entered()) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if hurried != Ok(true) {
            (self.to, self.to_next_piece) = (self.session.moment(), false);
        }
        if let Err(fault) = hurried {
            (self.end, self.failure) = (self.session.moment(), Some(fault));
        }
    }

    /// Takes up the check's verdict, and its session, whose snapshots span the whole game.
    fn hear_check(&mut self) -> Result<(), Fault> {
        let Remark::Checking(job) = &self.remark else { return Ok(()) };
        let Some(verdict) = job.result().and_then(|verdict| verdict.lock().ok()?.take()) else {
            return Ok(());
        };
        match verdict {
            Err(why) => self.remark = Remark::Wrong(why),
            Ok(checked) => {
                let next_piece = || checked.entrances().next(self.session.moment()).unwrap_or(self.end);
                let heading_for = if self.to_next_piece { next_piece() } else { self.to };
                (self.session, self.remark) = (checked, Remark::Sound);
                self.go(Step::To(heading_for))?;
            }
        }
        Ok(())
    }

    fn tick(&mut self, ctx: &Context, services: &Services) -> Result<(), Fault> {
        let at = self.session.moment();
        self.playing &= at < self.end;
        if !self.playing || !self.has_arrived() {
            self.clock.hold();
            self.advance(None);
            return Ok(());
        }
        // Moves that take no time would flash past at a frame each.
        let instant = matches!(self.session.journal().entry(at), Some(Entry::Act(_)));
        let rate = self.speed * if instant { 5.0 } else { self.game().rules().timing.tick_rate.to_f64() };
        let due = self.clock.frames(ctx.time(), rate, false);
        self.to = (at + u64::from(due)).min(self.end);
        self.advance(Some((services, ctx.time())));
        // What did not fit in the slice is not owed.
        self.to = self.session.moment();
        ctx.request_repaint_after_secs(self.clock.wait(rate).max(1.0 / 60.0));
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Exit> {
        let (mut exit, mut step) = (None, None);
        let frame = theme::panel(theme::PANEL, 10);
        Panel::bottom("replay controls").frame(frame).show(ui, |ui| exit = self.controls(ui, &mut step));
        if exit.is_none() {
            let moved = self
                .hear_check()
                .and_then(|()| step.map_or(Ok(()), |step| self.go(step)))
                .and_then(|()| self.tick(ui.ctx(), services));
            exit = services.attempt(moved).is_none().then_some(Exit::Close);
        }
        // After the controls and apart from them, so that its coming and going changes neither their ids nor their place.
        if !matches!((&self.remark, &self.failure), (Remark::Sound, None)) {
            Panel::bottom("replay remarks").frame(frame).show(ui, |ui| self.remarks(ui));
        }
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 12)).show(ui, |ui| {
            let session = &self.session;
            let scene = Scene {
                session,
                effects: &self.effects,
                hint: None,
                record: None,
                services,
                with_keys: false,
            };
            let field = scene.show(ui);
            if !self.has_arrived() {
                theme::sign(ui, field, &say!("getting-there", percent = percent_sought(session, self.to)));
                ui.ctx().request_repaint();
            }
        });
        exit
    }

    fn remarks(&self, ui: &mut Ui) {
        match (&self.remark, &self.failure) {
            (Remark::Checking(_), _) => _ = theme::note(ui, t("Checking that it plays as recorded…")),
            (Remark::Retesting, _) => _ = theme::note(ui, t("Running the tests…")),
            (Remark::Wrong(why), _) => {
                ScrollArea::vertical()
                    .max_height(110.0)
                    .auto_shrink([false, true])
                    .show(ui, |ui| ui.label(RichText::new(why).monospace().color(theme::BAD)));
            }
            (Remark::Sound, Some(fault)) => theme::faults(ui, &fault.clone().into()),
            (Remark::Sound, None) => {}
        }
    }

    fn controls(&mut self, ui: &mut Ui, step: &mut Option<Step>) -> Option<Exit> {
        let (at, end) = (if self.to_next_piece { self.session.moment() } else { self.to }, self.end);
        let free = !ui.ctx().text_edit_focused();
        let pressed = |ui: &Ui, key| free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        ui.spacing_mut().slider_width = ui.available_width();
        let mut slid = at;
        named(ui.add(Slider::new(&mut slid, 0..=end).show_value(false)), "position");
        *step = (slid != at).then_some(Step::To(slid));
        ui.spacing_mut().slider_width = 90.0;
        ui.horizontal_wrapped(|ui| {
            let close = ui.button(t("‹ Back")).clicked() || pressed(ui, Key::Escape);
            let steps = [
                (t("‹‹ Piece"), Key::ArrowUp, Step::To(self.session.entrances().before(at))),
                (t("‹ Step"), Key::ArrowLeft, Step::To(at.saturating_sub(1))),
                (t("Step ›"), Key::ArrowRight, Step::To((at + 1).min(end))),
                (t("Piece ››"), Key::ArrowDown, Step::NextPiece),
            ];
            for (label, key, target) in steps {
                if ui.button(label).on_hover_text(crate::keys::key_label(key)).clicked() || pressed(ui, key) {
                    (*step, self.playing) = (Some(target), false);
                }
            }
            if pressed(ui, Key::Space)
                | theme::primary(ui, if self.playing { t("Pause") } else { t("Play") }).clicked()
            {
                (*step, self.playing) = (Some(Step::To(if at == end { 0 } else { at })), !self.playing);
                ui.ctx().request_repaint();
            }
            ui.add(
                Slider::new(&mut self.speed, 0.05..=50.0)
                    .logarithmic(true)
                    .max_decimals(2)
                    .suffix("×")
                    .text(t("Speed")),
            );
            let take_over = eframe::egui::Button::new(t("Take over here"));
            let take_over = ui.add_enabled(self.has_arrived(), take_over).clicked();
            ui.label(
                RichText::new(say!("viewer-place", title = &self.title, frame = self.game().frame()))
                    .color(theme::DIM),
            );
            take_over.then_some(Exit::TakeOver).or(close.then_some(Exit::Close))
        })
        .inner
    }
}
