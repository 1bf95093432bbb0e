//! Watching a recorded game, or a test's, at any speed or a step at a time.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::Ordering;

use eframe::egui::{Align, Button, CentralPanel, Context, Layout, Panel, Rect, Ui, UiBuilder, vec2};
use minoforge_engine::Game;
use minoforge_rules::{Fault, Faults};
use minoforge_session::{Entry, Journal, Player, Replay, Session};

use super::export::Export;
use super::transport::{Exit, Leap, Transport, complaint, puzzle_button};
use crate::job::Job;
use crate::language::{say, t};
use crate::play::{Effects, Play, Scene, percent_sought, seek_a_slice};
use crate::render::{Footage, instant_seconds};
use crate::services::Services;
use crate::theme;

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
    transport: Transport,
    effects: Effects,
    export: Export,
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

impl Viewer {
    pub fn of_replay(ctx: &Context, replay: Replay) -> Result<Self, Faults> {
        let (title, journal) =
            (crate::picker::game_title(replay.title()), replay.journal(replay.rulebook()?)?);
        let player = replay.player();
        let check = Job::start(ctx, move |stop| {
            let checked = replay.verify_while(|| !stop.load(Ordering::Relaxed));
            checked.map_err(|error| error.to_string()).transpose().into()
        });
        Ok(Self::new(title, Remark::Checking(check), journal)?.played_by(player).playing())
    }

    #[must_use]
    pub fn of_a_bot(self) -> Self {
        self.played_by(Player::Bot)
    }

    /// A game that is taken over from it is recorded as theirs too.
    #[must_use]
    pub fn played_by(mut self, player: Player) -> Self {
        self.session.player = Some(player);
        self
    }

    #[must_use]
    pub fn playing(self) -> Self {
        Self { transport: Transport::new(true, 1.0), ..self }
    }

    pub fn new(title: String, remark: Remark, journal: Journal) -> Result<Self, Fault> {
        let mut session = Session::open(journal).map_err(|error| error.into_fault())?;
        session.player = Some(Player::Unknown);
        Ok(Self {
            title,
            remark,
            end: session.journal().end(),
            session,
            failure: None,
            to: 0,
            to_next_piece: false,
            transport: Transport::new(false, 1.0),
            effects: Effects::default(),
            export: Export::default(),
        })
    }

    /// Goes to the moment that another viewer of the same test had reached.
    #[must_use]
    pub fn in_place_of(self, old: &Self) -> Self {
        let to = if old.to == old.end { self.end } else { old.to.min(self.end) };
        Self { to, transport: Transport::new(old.transport.playing, old.transport.speed), ..self }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn pause(&mut self) {
        self.transport.playing = false;
    }

    /// The game as it is shown, to play on from.
    pub fn take_over(self) -> Play {
        Play::taken_over(self.session)
    }

    fn has_arrived(&self) -> bool {
        self.session.moment() == self.to
    }

    fn go(&mut self, step: Leap) -> Result<(), Fault> {
        (self.to, self.to_next_piece) = match step {
            Leap::NextPiece => self
                .session
                .entrances()
                .next(self.session.moment())
                .map_or((self.end, true), |to| (to, false)),
            Leap::PieceBack => (self.session.entrances().before(self.place()), false),
            Leap::To(to) => (to, false),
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
        self.effects.meet(self.session.game());
        let hurried = seek_a_slice(&mut self.session, self.to, |session| {
            let game = session.game();
            let has_events = || session.journal().entry(session.moment() - 1).is_some_and(Entry::has_events);
            if let Some((services, now)) = heard.filter(|_| has_events()) {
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
                self.go(Leap::To(heading_for))?;
            }
        }
        Ok(())
    }

    fn tick(&mut self, ctx: &Context, services: &Services) -> Result<(), Fault> {
        let at = self.session.moment();
        self.transport.playing &= at < self.end;
        if !self.transport.playing || !self.has_arrived() {
            self.transport.hold();
            self.advance(None);
            return Ok(());
        }
        let instant = self.session.journal().entry(at).and_then(instant_seconds);
        let rate = instant.map_or(self.game().rules().timing.tick_rate.to_f64(), f64::recip);
        self.to = (at + self.transport.due(ctx, rate)).min(self.end);
        self.advance(Some((services, ctx.time())));
        // What did not fit in the slice is not owed.
        self.to = self.session.moment();
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Exit> {
        self.export.show_dialog(ui.ctx(), services);
        let frame = theme::panel(theme::PANEL, 10);
        let (step, mut exit) =
            Panel::bottom("replay controls").frame(frame).show(ui, |ui| self.controls(ui, services)).inner;
        if exit.is_none() {
            let moved = self
                .hear_check()
                .and_then(|()| step.map_or(Ok(()), |step| self.go(step)))
                .and_then(|()| self.tick(ui.ctx(), services));
            exit = services.attempt(moved).is_none().then_some(Exit::Close);
        }
        let film = || Footage::of_game(self.session.journal().clone(), self.end);
        let place = (self.place(), self.end);
        self.export.show(ui, place, services, film);
        // After the controls and apart from them, so that its coming and going changes neither their ids nor their place.
        let remarks = Panel::bottom("replay remarks").frame(frame);
        match (&self.remark, &self.failure) {
            (Remark::Wrong(why), _) => _ = remarks.show(ui, |ui| complaint(ui, why)),
            (Remark::Sound, Some(fault)) => {
                _ = remarks.show(ui, |ui| theme::faults(ui, &fault.clone().into()))
            }
            _ => {}
        }
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 12)).show(ui, |ui| {
            let (session, room) = (&self.session, ui.max_rect());
            let field = Scene::of(session, &self.effects, services).show(ui);
            self.show_work(ui, room);
            if !self.has_arrived() {
                theme::sign(ui, field, &say!("getting-there", percent = percent_sought(session, self.to)));
                ui.ctx().request_repaint();
            }
        });
        exit
    }

    /// It lies over a corner of the scene, so that the field keeps its size when the work ends.
    fn show_work(&self, ui: &mut Ui, room: Rect) {
        let work = match self.remark {
            Remark::Checking(_) => t("Checking that it plays as recorded…"),
            Remark::Retesting => t("Running the tests…"),
            Remark::Sound | Remark::Wrong(_) => return,
        };
        let corner =
            UiBuilder::new().max_rect(room.expand2(vec2(0.0, 10.0))).layout(Layout::bottom_up(Align::Min));
        theme::note(&mut ui.new_child(corner), work);
    }

    /// The moment that the controls show.
    fn place(&self) -> u64 {
        if self.to_next_piece { self.session.moment() } else { self.to }
    }

    fn controls(&mut self, ui: &mut Ui, services: &mut Services) -> (Option<Leap>, Option<Exit>) {
        let (has_arrived, place) = (self.has_arrived(), (self.place(), self.end));
        let caption = say!("viewer-place", title = &self.title, frame = self.game().frame());
        self.transport.show(ui, place, &caption, |ui| {
            let take_over = ui.add_enabled(has_arrived, Button::new(t("Take over here"))).clicked();
            let puzzle = puzzle_button(ui, has_arrived.then_some(&self.session), services);
            self.export.button(ui, true);
            puzzle.or(take_over.then_some(Exit::TakeOver))
        })
    }
}
