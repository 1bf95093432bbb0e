//! Watching a recorded match.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use eframe::egui::{Button, CentralPanel, Context, Key, Panel, Ui};
use minoforge_rules::Fault;
use minoforge_session::{Match, MatchReplay, Player, Round, Seat, SideFault};

use super::export::Export;
use super::tape::Tape;
use super::transport::{Exit, Leap, Transport, button, complaint, puzzle_button};
use crate::job::Job;
use crate::language::{say, t};
use crate::play::{Effects, Scene, Slice};
use crate::render::{Footage, LINGER};
use crate::services::Services;
use crate::theme::{self, named};
use crate::versus::{Scoreboard, show_match, side_name};

/// The rounds that play as recorded, and what is wrong with the one after them.
type Checked = (Vec<Round>, Option<String>);

pub struct MatchViewer {
    title: String,
    replay: Arc<MatchReplay>,
    /// Only playing both games together shows where each tick is, so nothing is shown before this ends.
    check: Option<Job<Mutex<Checked>>>,
    tape: Option<Tape>,
    wrong: Option<String>,
    /// The side that is stepped by its pieces, and taken over.
    seat: Seat,
    transport: Transport,
    /// The ticks for which a round's end has been shown.
    lingered: u64,
    effects: [Effects; 2],
    export: Export,
}

fn check(replay: &MatchReplay, stop: &AtomicBool) -> Checked {
    let mut rounds = Vec::new();
    for round in replay.rounds() {
        match round.verify_while(|| !stop.load(Ordering::Relaxed)) {
            Ok(Some(round)) => rounds.push(round),
            Ok(None) => break,
            Err(error) => return (rounds, Some(error.to_string())),
        }
    }
    (rounds, None)
}

fn no_effects() -> [Effects; 2] {
    Seat::BOTH.map(|_| Effects::in_match(false))
}

impl MatchViewer {
    pub fn new(ctx: &Context, replay: MatchReplay) -> Self {
        let replay = Arc::new(replay);
        let is_person = |seat: Seat| replay.rounds()[0].sides[seat.index()].player() == Player::Person;
        let seat = Seat::BOTH.into_iter().find(|&seat| is_person(seat)).unwrap_or(Seat::Left);
        Self {
            title: crate::picker::game_title(&replay.title()),
            replay: replay.clone(),
            check: Some(Job::start(ctx, move |stop| check(&replay, stop).into())),
            tape: None,
            wrong: None,
            seat,
            transport: Transport::new(true, 1.0),
            lingered: 0,
            effects: no_effects(),
            export: Export::default(),
        }
    }

    pub fn round(&self) -> Option<&Round> {
        self.tape.as_ref().map(Tape::round)
    }

    pub fn pause(&mut self) {
        self.transport.playing = false;
    }

    /// The match as it is shown, and the side to play on with.
    pub fn take_over(self) -> Result<Option<(Match, Seat)>, Fault> {
        let contest = self.tape.map(|tape| tape.into_match(self.replay.first_to)).transpose()?;
        Ok(contest.map(|contest| (contest, self.seat)))
    }

    fn hear_check(&mut self) -> Result<(), SideFault> {
        let checked =
            self.check.as_ref().and_then(|job| Some(std::mem::take(&mut *job.result()?.lock().ok()?)));
        if let Some((rounds, wrong)) = checked {
            self.wrong = wrong.map(|why| say!("round-is-wrong", number = rounds.len() + 1, why));
            (self.check, self.tape) = (None, Tape::new(rounds)?);
        }
        Ok(())
    }

    fn tick(&mut self, ctx: &Context, step: Option<Leap>, services: &Services) -> Result<(), SideFault> {
        self.hear_check()?;
        let Some(tape) = &mut self.tape else { return Ok(()) };
        let from = tape.place();
        match step {
            Some(Leap::To(place)) => tape.seek(place)?,
            Some(Leap::NextPiece) => tape.next_piece(self.seat)?,
            Some(Leap::PieceBack) => tape.piece_back(self.seat)?,
            None => {}
        }
        if tape.place() != from {
            (self.effects, self.lingered) = (no_effects(), 0);
        }
        self.transport.playing &= tape.place() < tape.end();
        if !self.transport.playing {
            self.transport.hold();
            return Ok(());
        }
        let (slice, rate) = (Slice::start(), tape.round().tick_rate().to_f64());
        for seat in Seat::BOTH {
            self.effects[seat.index()].meet(tape.round().game(seat));
        }
        for _ in 0..self.transport.due(ctx, rate) {
            if !tape.is_at_a_rounds_end() {
                tape.advance(|seat, game| {
                    self.effects[seat.index()].watch(game, &services.audio, ctx.time())
                })?;
            } else if (self.lingered as f64) < LINGER * rate {
                self.lingered += 1;
            } else {
                (self.effects, self.lingered) = (no_effects(), 0);
                tape.seek(tape.place() + 1)?;
            }
            if slice.is_spent() {
                break;
            }
        }
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Exit> {
        self.export.show_dialog(ui.ctx(), services);
        let frame = theme::panel(theme::PANEL, 10);
        let (step, mut exit) =
            Panel::bottom("replay controls").frame(frame).show(ui, |ui| self.controls(ui, services)).inner;
        if exit.is_none() {
            let moved = self.tick(ui.ctx(), step, services).map_err(Fault::from);
            exit = services.attempt(moved).is_none().then_some(Exit::Close);
        }
        if let Some(tape) = &self.tape {
            let film = || Footage::of_match(self.replay.clone(), tape.rounds());
            self.export.show(ui, (tape.place(), tape.end()), services, film);
        }
        if let Some(why) = &self.wrong {
            Panel::bottom("replay remarks").frame(frame).show(ui, |ui| complaint(ui, why));
        }
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 12)).show(ui, |ui| {
            if let Some(tape) = &self.tape {
                let round = (tape.round(), tape.number);
                let board = Scoreboard {
                    names: &self.replay.players,
                    wins: tape.wins(),
                    first_to: self.replay.first_to,
                    round,
                };
                let scene = |seat: Seat| Scene::of(round.0.side(seat), &self.effects[seat.index()], services);
                show_match(ui, &board, Seat::BOTH.map(scene));
            } else if self.check.is_some() {
                theme::note(ui, t("Checking that it plays as recorded…"));
            }
        });
        exit
    }

    fn controls(&mut self, ui: &mut Ui, services: &mut Services) -> (Option<Leap>, Option<Exit>) {
        let (tape, mut leap) = (self.tape.as_ref(), None);
        let place = tape.map_or((0, 1), |tape| (tape.place(), tape.end()));
        let frame = tape.map_or(0, |tape| tape.round().game(self.seat).frame());
        let caption = say!("viewer-place", title = &self.title, frame);
        let (step, exit) = self.transport.show(ui, place, &caption, |ui| {
            if button(ui, t("‹ Round"), Key::PageUp) {
                leap = tape.map(|tape| {
                    tape.start_of(tape.number.saturating_sub(usize::from(tape.round().tick() == 0)))
                });
            }
            if button(ui, t("Round ›"), Key::PageDown) {
                leap = tape.map(|tape| tape.start_of(tape.number + 1));
            }
            for seat in Seat::BOTH {
                named(
                    ui.radio_value(&mut self.seat, seat, side_name(seat)),
                    &format!("{} side", seat.name()),
                )
                .on_hover_text(t("The side that is stepped by its pieces, and taken over."));
            }
            let take_over = ui.add_enabled(tape.is_some(), Button::new(t("Take over here"))).clicked();
            let puzzle = puzzle_button(ui, tape.map(|tape| tape.round().side(self.seat)), services);
            self.export.button(ui, tape.is_some());
            puzzle.or(take_over.then_some(Exit::TakeOver))
        });
        (leap.map(Leap::To).or(step), exit)
    }
}
