//! A game being played: its clock, its hands, and what is kept of it.

mod attack_terms;
mod attacks;
mod clear_test;
mod clearing;
mod clock;
mod column;
mod countdown;
mod dimming;
mod driver;
mod effects;
mod excerpt;
mod explanation;
mod field;
mod goals;
mod going_back;
pub mod help;
mod hint;
mod keeping;
mod log;
mod meter;
mod mod_rules;
pub mod overlay;
mod pacer;
mod piece;
mod points;
pub mod results;
mod seated;
mod seek;
mod sending;
mod side;
mod sounds;
mod starting;
mod status;
mod stepping;
mod view;

use std::sync::Arc;

pub use attacks::ExplainedAttack;
pub use clear_test::ClearTest;
pub use clock::Clock;
pub use countdown::Countdown;
pub use driver::{Driver, contender};
pub use effects::{Effects, clear_name, counts_matches};
use eframe::egui::Context;
pub use excerpt::Excerpt;
pub use explanation::{Explanation, Link, Term};
pub use hint::{doubt_in_words, out_of_reach};
pub use log::Log;
use minoforge_engine::{Button, Game, Handling, Keypad, Outcome, Setup};
use minoforge_library::{Document, plays_alike, plays_alike_in_matches, record_key};
use minoforge_rules::Fault;
use minoforge_session::{Entry, Rulebook, Session};
pub use pacer::Pacer;
pub use seek::{Slice, percent_sought, seek_a_slice};
pub use side::{Rates, seconds};
pub use status::Status;
pub use stepping::{Step, Stepping, step_buttons};
pub use view::Scene;

use self::hint::Hint;
use crate::keys::Controls;
use crate::services::Services;

pub struct Play {
    pub session: Session,
    pub status: Status,
    pub log: Log,
    pub effects: Effects,
    /// The rules as last edited. The session has others while these fail to start.
    edited: Arc<Rulebook>,
    key_of_records: String,
    keypad: Keypad,
    pacer: Pacer,
    /// What is left of the countdown. None once the first frame has run.
    countdown: Option<Countdown>,
    handling: Handling,
    bot: Option<Driver>,
    hint: Option<Hint>,
    /// Whether anything but the player has had a hand in it, so that it sets no record.
    assisted: bool,
    /// Whether a bot or another game has made any of its moves, so that a win does not solve a puzzle.
    is_borrowed: bool,
    /// The ruleset's stage that it is a game of. The document may have gone on to another.
    pub stage_name: Option<String>,
    /// The moment that an undo is on its way to. The game stands still meanwhile.
    going_back_to: Option<u64>,
    stepping: Option<Stepping>,
    /// The buttons that went down during a pause and are still down. A step presses them all; resuming presses only left
    /// and right.
    held_in_pause: Vec<Button>,
    kept: Option<keeping::Kept>,
    results: results::Results,
}

/// What the editor is shown of a game: one that is played alone, or one side of a match.
#[derive(Clone, Copy)]
pub struct InPlay<'a> {
    pub session: &'a Session,
    pub log: &'a Log,
    pub status: &'a Status,
    pub is_going_back: bool,
}

impl<'a> InPlay<'a> {
    pub fn game(self) -> &'a Game {
        self.session.game()
    }
}

impl Play {
    pub fn new(document: &Document, services: &mut Services) -> Result<Self, Fault> {
        services.adopt_records(&document.rulebook);
        let mut play = Self::seeded(document, services.fresh_seed())?;
        play.heed_countdown_setting(services);
        Ok(play)
    }

    /// A new game. If a mod fails at the start, the game is held without mods.
    pub fn seeded(document: &Document, seed: u64) -> Result<Self, Fault> {
        let (rulebook, setup) = (&document.rulebook, Setup { seed, ..Setup::default() });
        let play = match Session::new(rulebook.clone(), setup.clone()) {
            Ok(session) => Self::of(session),
            Err(error) => {
                let bare = without_mods(rulebook);
                Self {
                    status: Status::Failed(error.into_fault()),
                    edited: rulebook.clone(),
                    assisted: true,
                    countdown: None,
                    ..Self::of(Session::new(bare, setup).map_err(|error| error.into_fault())?)
                }
            }
        };
        let stage_name = document.stage().map(str::to_owned);
        Ok(Self { countdown: play.countdown.filter(|_| stage_name.is_none()), stage_name, ..play })
    }

    /// Plays on from a moment of another game.
    pub fn taken_over(mut session: Session) -> Self {
        session.forget_ahead();
        Self { assisted: true, is_borrowed: true, ..Self::of(session) }
    }

    fn of(session: Session) -> Self {
        let handling = session
            .journal()
            .entries(..)
            .filter_map(|entry| if let Entry::Handling(handling) = entry { Some(*handling) } else { None })
            .last();
        let (log, mut effects) = (Log::new(session.game()), Effects::default());
        effects.meet(session.game());
        Self {
            key_of_records: record_key(session.rulebook()),
            edited: session.rulebook().clone(),
            going_back_to: None,
            stepping: None,
            held_in_pause: Vec::new(),
            handling: handling.unwrap_or_default(),
            status: Status::Ready,
            // A puzzle is thought about first, and so needs none.
            countdown: (!session.game().rules().is_finite()).then_some(Countdown::FULL),
            effects,
            keypad: Keypad::default(),
            pacer: Pacer::default(),
            bot: None,
            hint: None,
            kept: None,
            results: results::Results::default(),
            session,
            log,
            assisted: false,
            is_borrowed: false,
            stage_name: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn is_live(&self) -> bool {
        self.status == Status::Running && self.game().outcome().is_none()
    }

    pub fn has_won(&self) -> bool {
        self.game().outcome() == Some(Outcome::Won) && !self.is_going_back()
    }

    /// Whether it is a stage, or its pieces run out.
    pub fn is_puzzle(&self) -> bool {
        self.stage_name.is_some() || self.game().rules().is_finite()
    }

    /// Whether it is a puzzle with an end of its own, which gets a short card in place of the results.
    fn ends_briefly(&self) -> bool {
        self.is_puzzle() && self.game().rules().has_goal()
    }

    /// Whether the document now holds another puzzle than this, to which no game can be carried over.
    pub fn is_outdated_by(&self, document: &Document) -> bool {
        let is_another =
            self.stage_name.as_deref() != document.stage() || !plays_alike(&self.edited, &document.rulebook);
        is_another && (self.is_puzzle() || document.stage().is_some() || document.rulebook.rules.is_finite())
    }

    pub fn press(&mut self, button: Button, down: bool) {
        let is_heard = has_button(self.game(), button) && self.bot.is_none();
        self.held_in_pause.retain(|held| *held != button);
        let is_playing = self.is_live() && !self.is_counting_down();
        // Also after the end, since a direction may be held on into the next game.
        let is_carried = self.status == Status::Running && Countdown::carries(button);
        if !down || (is_heard && (is_playing || is_carried)) {
            self.keypad.set(button, down);
        } else if is_heard && matches!(self.status, Status::Paused | Status::Failed(_)) {
            self.held_in_pause.push(button);
        }
    }

    pub fn pause(&mut self) {
        if self.is_live() {
            self.status = Status::Paused;
            self.stand_still();
        }
    }

    pub fn resume(&mut self) {
        if matches!(self.status, Status::Ready | Status::Paused) {
            self.stepping = None;
            self.run_on();
        }
    }

    pub fn has_bot(&self) -> bool {
        self.bot.is_some()
    }

    pub fn switch_bot(&mut self, services: &Services) -> Result<(), Fault> {
        (self.keypad, self.countdown) = (Keypad::default(), None);
        if self.bot.take().is_none() {
            self.bot = Some(Driver::new(
                contender(&services.preferences.bot)?,
                self.game(),
                bot_pace(services),
                None,
            )?);
        }
        Ok(())
    }

    pub fn has_hint(&self) -> bool {
        self.hint.is_some()
    }

    pub fn switch_hint(&mut self) {
        self.hint = self.hint.is_none().then(Hint::default);
    }

    /// Moves the game to edited rules, and resumes it if a failure had stopped it.
    pub fn edit(&mut self, rulebook: &Arc<Rulebook>, services: &mut Services, now: f64) {
        if is_same(&self.edited, rulebook) {
            return;
        }
        self.edited = rulebook.clone();
        if matches!(self.status, Status::Failed(_)) {
            self.run_on();
        }
        self.take_edits(services, now);
    }

    fn take_edits(&mut self, services: &mut Services, now: f64) {
        if self.is_going_back() || is_same(self.session.rulebook(), &self.edited) {
            return;
        }
        // An edit of attack costs no record, but the log explains attacks too.
        if !plays_alike_in_matches(self.session.rulebook(), &self.edited) {
            // A game that has ended stays as it was kept, for its results. An undo brings the edit in.
            if self.game().outcome().is_some() {
                return;
            }
            self.assisted |= !plays_alike(self.session.rulebook(), &self.edited);
            self.log.note_edit();
        }
        if let Some(hint) = &mut self.hint {
            hint.forget();
        }
        self.apply(Entry::Rules(self.edited.clone()), services, now);
        self.key_of_records = record_key(self.session.rulebook());
    }

    fn apply(&mut self, entry: Entry, services: &mut Services, now: f64) {
        let has_events = entry.has_events();
        if let Err(error) = self.session.apply(entry) {
            self.log.watch_console(self.session.events_before_failure());
            self.status = Status::Failed(*error.0);
            return;
        }
        if has_events {
            let game = self.session.game();
            self.effects.watch(game, &services.audio, now);
            self.log.watch(game);
            if let Some(hint) = &mut self.hint {
                hint.watch(game);
            }
        }
    }

    /// Runs the frames that are due. With `held`, the game stands still for now.
    pub fn tick(&mut self, ctx: &Context, services: &mut Services, held: bool) {
        self.heed_countdown_setting(services);
        if self.is_live() && !held && !self.is_going_back() {
            if self.is_counting_down() {
                self.count_down(ctx, services);
            } else {
                self.run_frames(ctx, services);
            }
        } else if self.stepping.is_some() && !held {
            self.pacer.hold();
            self.step_on(services, ctx.time());
            ctx.request_repaint();
        } else {
            self.stand_still();
        }
        if self.is_going_back() {
            self.catch_up(services, ctx.time());
            ctx.request_repaint();
        }
        if let Some(hint) = self.hint.as_mut().filter(|_| self.going_back_to.is_none()) {
            hint.think(ctx, &self.session);
            self.assisted |= self.session.game().outcome().is_none();
        }
        self.set_music(services, held);
    }

    fn stand_still(&mut self) {
        self.pacer.hold();
        if let Some(bot) = &mut self.bot {
            bot.rest();
        }
    }

    fn prepare_frames(&mut self, services: &mut Services, now: f64) {
        if self.handling != services.preferences.handling {
            self.handling = services.preferences.handling;
            self.apply(Entry::Handling(self.handling), services, now);
        }
        self.assisted |= self.bot.is_some();
        self.is_borrowed |= self.bot.is_some();
        if self.bot.is_some() {
            self.session.player = Some(minoforge_session::Player::Bot);
        }
    }

    fn run_frames(&mut self, ctx: &Context, services: &mut Services) {
        let (now, rate) = (ctx.time(), self.game().rules().timing.tick_rate.to_f64());
        self.prepare_frames(services, now);
        let mut pacer = std::mem::take(&mut self.pacer);
        pacer.run(ctx, rate, self.keypad.has_press(), || {
            if self.is_live() {
                self.run_frame(services, now);
            }
            self.is_live()
        });
        self.pacer = pacer;
        if self.keypad.has_press() {
            ctx.request_repaint();
        }
    }

    /// A bot that cannot go on hands the game back, paused.
    fn run_frame(&mut self, services: &mut Services, now: f64) {
        let game = self.session.game();
        let input = match &mut self.bot {
            Some(bot) => bot.input(game, bot_pace(services)),
            None => Ok(self.keypad.frame_in_order(&game.rules().timing.order)),
        };
        match input {
            Ok(input) => self.apply(Entry::Frame(input), services, now),
            Err(forfeit) => {
                services.tell(Fault::new(forfeit.0, ""));
                (self.bot, self.status) = (None, Status::Paused);
            }
        }
    }

    pub fn set_music(&self, services: &Services, held: bool) {
        let is_over = self.game().outcome().is_some();
        self.status.set_music(services, self.game(), is_over, held || self.is_counting_down());
    }

    pub fn scene<'a>(&'a self, services: &'a Services) -> Scene<'a> {
        Scene {
            hint: self.hint.as_ref().and_then(Hint::choice),
            record: services.records.get(&self.key_of_records),
            controls: Some(Controls::of(self.game(), &services.preferences.keys)),
            ..Scene::of(&self.session, &self.effects, services)
        }
    }

    pub fn in_play(&self) -> InPlay<'_> {
        InPlay {
            session: &self.session,
            log: &self.log,
            status: &self.status,
            is_going_back: self.is_going_back(),
        }
    }
}

/// In seconds an input.
fn bot_pace(services: &Services) -> f64 {
    f64::from(services.preferences.bot_pace) / 1000.0
}

/// Whether the game has this button. A pad sends all that a mod could declare, whether or not one has.
pub fn has_button(game: &Game, button: Button) -> bool {
    button.own_index().is_none() || game.own_button(button).is_some()
}

/// What is shown while a mod fails to start.
pub fn without_mods(rulebook: &Rulebook) -> Arc<Rulebook> {
    Arc::new(Rulebook { mods: Vec::new(), ..rulebook.clone() })
}

pub fn is_same(a: &Rulebook, b: &Rulebook) -> bool {
    a.rules == b.rules && a.mods == b.mods
}
