//! Watching a recorded game, or a test's, at any speed or a step at a time.

use std::ops::ControlFlow;
use std::sync::Arc;

use eframe::egui::{CentralPanel, Context, Key, Modifiers, Panel, RichText, ScrollArea, Slider, Ui};
use minoforge_engine::Game;
use minoforge_library::{Entry, Rulebook};
use minoforge_rules::{Fault, Faults};
use minoforge_testing::replay::Replay;

use crate::job::Job;
use crate::language::{t, tf};
use crate::play::{Clock, Effects, Entrances, Journal, Play, Scene, Seek};
use crate::services::Services;
use crate::theme::{self, named};

pub struct Viewer {
    title: String,
    pub remark: Remark,
    journal: Journal,
    /// The journal's length, or less once the game is found to end or fail sooner.
    end: u64,
    /// What stopped the game there.
    failure: Option<Fault>,
    shown: Seek,
    /// Those of the pieces that have been passed.
    entrances: Entrances,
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
    Checking(Job<Result<(), String>>),
    /// A test is being run again.
    Retesting,
    Sound,
    Wrong(String),
}

pub enum Wish {
    Close,
    TakeOver,
}

/// Where a control sends the viewer.
enum Step {
    To(u64),
    NextPiece,
}

/// A replay's entries, with its edits made to `rulebook`.
pub fn journal_of(replay: &Replay, rulebook: Arc<Rulebook>) -> Result<Journal, Faults> {
    let (script, mut journal) = (replay.script()?, Journal::new(rulebook.clone(), replay.setup.clone()));
    for entry in replay.entries(&script, rulebook) {
        journal.push(entry?);
    }
    Ok(journal)
}

impl Viewer {
    pub fn of_replay(ctx: &Context, replay: Replay) -> Result<Self, Faults> {
        let (title, journal) = (t(replay.title()).to_owned(), journal_of(&replay, replay.rulebook()?)?);
        let check = Job::start(ctx, move |_| replay.verify().map(drop).map_err(|error| error.to_string()));
        Ok(Self { playing: true, ..Self::new(title, Remark::Checking(check), journal)? })
    }

    pub fn new(title: String, remark: Remark, journal: Journal) -> Result<Self, Fault> {
        let session = journal.start()?;
        Ok(Self {
            title,
            remark,
            end: journal.length(),
            journal,
            failure: None,
            entrances: Entrances::new(&session),
            shown: Seek { session, to: 0 },
            to_next_piece: false,
            playing: false,
            speed: 1.0,
            clock: Clock::default(),
            effects: Effects::default(),
        })
    }

    /// Goes to the moment that another viewer of the same test had reached.
    #[must_use]
    pub fn in_place_of(mut self, old: &Self) -> Self {
        self.shown.to = if old.shown.to == old.end { self.end } else { old.shown.to.min(self.end) };
        Self { playing: old.playing, speed: old.speed, ..self }
    }

    pub fn game(&self) -> &Game {
        self.shown.session.game()
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// The game as it is shown, to play on from.
    pub fn take_over(self) -> Play {
        Play::taken_over(self.shown.session, self.entrances)
    }

    fn go(&mut self, step: Step) -> Result<(), Fault> {
        self.to_next_piece = matches!(step, Step::NextPiece);
        match step {
            Step::NextPiece => self.shown.to = self.end,
            Step::To(to) if to >= self.shown.session.length() => self.shown.to = to,
            Step::To(to) => {
                (self.shown, self.effects) = (Seek::back(&self.shown.session, to)?, Effects::default())
            }
        }
        Ok(())
    }

    /// Spends one slice on the way. With `heard`, what happens is seen and heard.
    fn advance(&mut self, heard: Option<(&Services, f64)>) -> Result<(), Fault> {
        let from = self.shown.session.length();
        let advanced = self.shown.advance(self.journal.entries(), |entry, session| {
            let game = session.game();
            self.entrances.watch(session);
            if let Some((services, now)) = heard.filter(|_| !matches!(entry, Entry::Handling(_))) {
                self.effects.watch(game, &services.audio, now);
            }
            if game.outcome().is_some() {
                self.end = session.length();
            }
            let entered = self.entrances.after(game.pieces()).is_some_and(|moment| moment > from);
            if game.outcome().is_some() || (self.to_next_piece && entered) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if let Err(fault) = advanced {
            (self.end, self.failure, self.to_next_piece) = (self.shown.session.length(), Some(fault), false);
            self.shown = Seek::back(&self.shown.session, self.end)?;
        }
        Ok(())
    }

    fn tick(&mut self, ctx: &Context, services: &Services) -> Result<(), Fault> {
        let at = self.shown.session.length();
        self.playing &= at < self.end;
        if !self.playing || !self.shown.has_arrived() {
            self.clock.hold();
            return self.advance(None);
        }
        // Moves that take no time would flash past at a frame each.
        let instant = matches!(self.journal.entries().nth(at as usize), Some(Entry::Act(_)));
        let rate = self.speed * if instant { 5.0 } else { self.game().rules().timing.tick_rate.to_f64() };
        let due = self.clock.frames(ctx.time(), rate, false);
        self.go(Step::To((at + u64::from(due)).min(self.end)))?;
        self.advance(Some((services, ctx.time())))?;
        if self.shown.session.length() > at {
            // What did not fit in the slice is not owed.
            self.shown.to = self.shown.session.length();
        }
        ctx.request_repaint_after_secs(self.clock.wait(rate).max(1.0 / 60.0));
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Wish> {
        let (mut wish, mut step) = (None, None);
        Panel::bottom("replay controls").frame(theme::panel(theme::PANEL, 10)).show(ui, |ui| {
            self.remarks(ui);
            wish = self.controls(ui, &mut step);
        });
        if wish.is_none() {
            let moved =
                step.map_or(Ok(()), |step| self.go(step)).and_then(|()| self.tick(ui.ctx(), services));
            wish = services.attempt(moved).is_none().then_some(Wish::Close);
        }
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 12)).show(ui, |ui| {
            let session = &self.shown.session;
            let scene = Scene {
                session,
                effects: &self.effects,
                hint: None,
                record: None,
                services,
                with_keys: false,
            };
            let field = scene.show(ui);
            if !self.shown.has_arrived() {
                theme::sign(ui, field, &tf("Getting there… {}%", &[&self.shown.percent()]));
                ui.ctx().request_repaint();
            }
        });
        wish
    }

    fn remarks(&mut self, ui: &mut Ui) {
        if let Remark::Checking(job) = &self.remark
            && let Some(verdict) = job.result()
        {
            self.remark = verdict.clone().map_or_else(Remark::Wrong, |()| Remark::Sound);
        }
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

    fn controls(&mut self, ui: &mut Ui, step: &mut Option<Step>) -> Option<Wish> {
        let (at, end) =
            (if self.to_next_piece { self.shown.session.length() } else { self.shown.to }, self.end);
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
                (t("‹‹ Piece"), Key::ArrowUp, Step::To(self.entrances.before(at))),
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
            let take_over = ui.add_enabled(self.shown.has_arrived(), take_over).clicked();
            ui.label(
                RichText::new(tf("{}, frame {}", &[&self.title, &self.game().frame()])).color(theme::DIM),
            );
            take_over.then_some(Wish::TakeOver).or(close.then_some(Wish::Close))
        })
        .inner
    }
}
