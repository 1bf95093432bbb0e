//! A game being played: its clock, its hands, and what is kept of it.

mod clearing;
mod clock;
mod column;
mod effects;
mod excerpt;
mod explanation;
mod field;
mod goals;
mod going_back;
pub mod help;
mod hint;
mod log;
mod mod_rules;
mod overlay;
mod points;
mod seek;
mod side;
mod sounds;
mod view;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

pub use clock::Clock;
pub use effects::{Effects, counts_matches};
use eframe::egui::Context;
pub use excerpt::Excerpt;
pub use explanation::{Explanation, Link, Term};
pub use log::Log;
use minoforge_bot::{Bot, Pilot, Strategy};
use minoforge_engine::{Button, Game, Handling, Keypad, Outcome, Setup};
use minoforge_library::files::{self, FileKind};
use minoforge_library::{Launch, record_key};
use minoforge_rules::Fault;
use minoforge_session::{Entry, Rulebook, Session};
pub use seek::{percent_sought, seek_a_slice};
pub use view::Scene;

use self::hint::Hint;
use self::seek::Slice;
use crate::audio::Music;
use crate::services::Services;

pub struct Play {
    pub session: Session,
    pub stage: Stage,
    pub log: Log,
    pub effects: Effects,
    /// The rules as last edited. The session has others while these fail to start.
    edited: Arc<Rulebook>,
    key_of_records: String,
    keypad: Keypad,
    clock: Clock,
    handling: Handling,
    pilot: Option<Pilot>,
    hint: Option<Hint>,
    /// Whether anything but the player has had a hand in it, so that it sets no record.
    assisted: bool,
    /// The moment that an undo is on its way to. The game stands still meanwhile.
    going_back_to: Option<u64>,
    /// How far the game has lately fallen behind its clock, in drawn frames.
    lag: u32,
    /// The frame on which the game was last recorded, and whether it then set a record.
    kept: Option<(i64, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// Waiting for any key.
    Ready,
    Running,
    Paused,
    /// Held on the last good frame until the mod or the formula is mended.
    Failed(Fault),
}

/// The lag from which the player is told.
const NOTICEABLE_LAG: u32 = 4;

impl Play {
    pub fn new(rulebook: &Arc<Rulebook>, services: &mut Services) -> Result<Self, Fault> {
        services.adopt_records(rulebook);
        // Kept to 32 bits, so that a test can name it.
        Self::seeded(rulebook, services.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 32))
    }

    /// A new game. If a mod fails at the start, the game is held without mods.
    pub fn seeded(rulebook: &Arc<Rulebook>, seed: u64) -> Result<Self, Fault> {
        let setup = Setup { seed, ..Setup::default() };
        Ok(match Session::new(rulebook.clone(), setup.clone()) {
            Ok(session) => Self::of(session),
            Err(error) => {
                let bare = Arc::new(Rulebook { mods: Vec::new(), ..Rulebook::clone(rulebook) });
                Self {
                    stage: Stage::Failed(error.into_fault()),
                    edited: rulebook.clone(),
                    assisted: true,
                    ..Self::of(Session::new(bare, setup).map_err(|error| error.into_fault())?)
                }
            }
        })
    }

    /// Plays on from a moment of another game.
    pub fn taken_over(mut session: Session) -> Self {
        session.forget_ahead();
        Self { assisted: true, ..Self::of(session) }
    }

    fn of(session: Session) -> Self {
        let handling = session
            .journal()
            .entries(..)
            .filter_map(|entry| if let Entry::Handling(handling) = entry { Some(*handling) } else { None })
            .last();
        let log = Log::new(session.game());
        Self {
            key_of_records: record_key(session.rulebook()),
            edited: session.rulebook().clone(),
            going_back_to: None,
            lag: 0,
            handling: handling.unwrap_or_default(),
            stage: Stage::Ready,
            effects: Effects::default(),
            keypad: Keypad::default(),
            clock: Clock::default(),
            pilot: None,
            hint: None,
            kept: None,
            session,
            log,
            assisted: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn is_live(&self) -> bool {
        self.stage == Stage::Running && self.game().outcome().is_none()
    }

    pub fn press(&mut self, button: Button, down: bool) {
        // A pad offers every button that a mod could declare.
        let exists = button.own_index().is_none() || self.game().own_button(button).is_some();
        if !down || (exists && self.is_live() && self.pilot.is_none()) {
            self.keypad.set(button, down);
        }
    }

    pub fn pause(&mut self) {
        if self.is_live() {
            self.stage = Stage::Paused;
        }
    }

    pub fn has_bot(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn switch_bot(&mut self) {
        self.keypad = Keypad::default();
        self.pilot = self
            .pilot
            .is_none()
            .then(|| Pilot::new(Bot::new(Strategy::default(), self.game().rules().clone()), 1));
    }

    pub fn has_hint(&self) -> bool {
        self.hint.is_some()
    }

    pub fn switch_hint(&mut self) {
        self.hint = self.hint.is_none().then(|| Hint::new(self.game()));
    }

    /// Moves the game to edited rules, and resumes it if a failure had stopped it.
    pub fn edit(&mut self, rulebook: &Arc<Rulebook>, services: &mut Services, now: f64) {
        if is_same(&self.edited, rulebook) {
            return;
        }
        self.edited = rulebook.clone();
        if matches!(self.stage, Stage::Failed(_)) {
            self.stage = Stage::Running;
        }
        self.take_edits(services, now);
    }

    fn take_edits(&mut self, services: &mut Services, now: f64) {
        if self.is_going_back() || is_same(self.session.rulebook(), &self.edited) {
            return;
        }
        if !self.session.rulebook().same_play(&self.edited) {
            self.assisted = true;
            self.log.note_edit();
        }
        if let Some(hint) = &mut self.hint {
            hint.forget();
        }
        self.apply(Entry::Rules(self.edited.clone()), services, now);
        self.key_of_records = record_key(self.session.rulebook());
    }

    fn apply(&mut self, entry: Entry, services: &mut Services, now: f64) {
        // This one leaves the events of the entry before it.
        let is_silent = matches!(entry, Entry::Handling(_));
        if let Err(error) = self.session.apply(entry) {
            self.log.watch_console(self.session.events_before_failure());
            self.stage = Stage::Failed(*error.0);
            return;
        }
        if !is_silent {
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
        if self.is_live() && !held && !self.is_going_back() {
            self.run_frames(ctx, services);
        } else {
            self.clock.hold();
        }
        if self.is_going_back() {
            self.catch_up(services, ctx.time());
            ctx.request_repaint();
        }
        if let Some(hint) = self.hint.as_mut().filter(|_| self.going_back_to.is_none()) {
            hint.think(self.session.game());
            self.assisted = true;
        }
        self.set_music(services, held);
    }

    /// Frames that do not fit in one slice are not owed, so the game slows down and the window does not.
    fn run_frames(&mut self, ctx: &Context, services: &mut Services) {
        let (now, rate) = (ctx.time(), self.game().rules().timing.tick_rate.to_f64());
        if self.handling != services.preferences.handling {
            self.handling = services.preferences.handling;
            self.apply(Entry::Handling(self.handling), services, now);
        }
        self.assisted |= self.pilot.is_some();
        let (slice, due, mut played) =
            (Slice::start(), self.clock.frames(now, rate, self.keypad.has_press()), 0);
        while played < due && self.is_live() && (played == 0 || !slice.is_spent()) {
            let game = self.session.game();
            let input = match &mut self.pilot {
                Some(pilot) => {
                    pilot.set_pace((f64::from(services.preferences.bot_pace) / 1000.0 * rate).round() as i32);
                    pilot.input(game)
                }
                None => self.keypad.frame_in_order(&game.rules().timing.order),
            };
            self.apply(Entry::Frame(input), services, now);
            played += 1;
        }
        if slice.is_spent() && (played < due || slice.used().as_secs_f64() * rate > played.into()) {
            self.lag = (self.lag + 1).min(4 * NOTICEABLE_LAG);
        } else if played > 0 {
            self.lag = self.lag.saturating_sub(1);
        }
        ctx.request_repaint_after_secs(if self.keypad.has_press() {
            0.0
        } else {
            self.clock.wait(rate) + ctx.input(|input| input.predicted_dt)
        });
    }

    pub fn set_music(&self, services: &Services, held: bool) {
        let music = match (self.game().outcome(), &self.stage) {
            (Some(_), _) | (_, Stage::Ready) => Music::Stopped,
            (None, Stage::Running) if !held => Music::Playing,
            _ => Music::Paused,
        };
        services.audio.with(|mixer| mixer.music = music);
    }

    /// Saves the replay and counts the result, unless that is done or nothing was played.
    pub fn keep(&mut self, launch: &Launch, services: &mut Services) {
        while self.is_going_back() {
            self.catch_up(services, 0.0);
        }
        let frame = self.game().frame();
        if self.game().pieces() == 0 || self.kept.is_some_and(|kept| kept.0 == frame) {
            return;
        }
        let needs_a_win =
            self.session.rulebook().mods.iter().any(|one| one.program.manifest().only_wins_rank);
        let counts = !self.assisted && (!needs_a_win || self.game().outcome() == Some(Outcome::Won));
        self.kept = Some((frame, counts && services.count_game(&self.key_of_records, self.game())));
        let stamp =
            jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H-%M-%S%.3f").to_string().replace('.', "-");
        let path = services.library.folder("replays").join(stamp + FileKind::Replay.ending());
        let bytes = services.library.record(&self.session, launch, &path).to_bytes();
        let saved = bytes
            .and_then(|bytes| files::create(&path, &bytes))
            .map_err(|error| files::unwritable(&path, &error));
        services.attempt(saved);
    }

    pub fn scene<'a>(&'a self, services: &'a Services) -> Scene<'a> {
        let hint = self.hint.as_ref().and_then(Hint::choice);
        Scene {
            session: &self.session,
            effects: &self.effects,
            hint,
            record: services.records.get(&self.key_of_records),
            services,
            with_keys: true,
        }
    }
}

fn is_same(a: &Rulebook, b: &Rulebook) -> bool {
    a.rules == b.rules && a.mods == b.mods
}
