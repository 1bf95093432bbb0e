//! A game being played: its clock, its hands, and what is kept of it.

mod clock;
mod effects;
mod excerpt;
pub mod help;
mod log;
mod overlay;
mod side;
mod view;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

pub use clock::Clock;
pub use effects::Effects;
use eframe::egui::Context;
pub use excerpt::last_pieces;
pub use log::{Link, Log};
use minoforge_bot::{Bot, Pilot, Strategy};
use minoforge_engine::{Button, Event, Game, Handling, Keypad, Placement, Setup};
use minoforge_library::{Entry, Launch, Rulebook, Session, files};
use minoforge_rules::Fault;
use minoforge_testing::replay::{self, Replay};
pub use view::Scene;

use crate::audio::Music;
use crate::services::Services;

pub struct Play {
    pub session: Session,
    pub stage: Stage,
    pub log: Log,
    pub effects: Effects,
    fingerprint: String,
    keypad: Keypad,
    clock: Clock,
    handling: Handling,
    pilot: Option<Pilot>,
    hint: Option<Hint>,
    /// Whether an edit, an undo or the bot has had a hand in it, so that it sets no record.
    assisted: bool,
    /// The journal's length as each piece after the first entered.
    entrances: Vec<u64>,
    /// The journal's length when the game was last recorded, and whether it then set a record.
    kept: Option<(u64, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// Waiting for any key.
    Ready,
    Running,
    Paused,
    /// Held on the last good frame until the mod is mended.
    Failed(Fault),
}

struct Hint {
    bot: Bot,
    /// The place suggested, once the piece in play has been thought about.
    place: Option<Option<Placement>>,
}

impl Play {
    pub fn new(rulebook: &Arc<Rulebook>, services: &Services) -> Result<Self, Fault> {
        // Kept to 32 bits, so that a test can name it.
        Self::seeded(rulebook, services.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 32))
    }

    /// A new game. If a mod fails at the start, the game is held without mods.
    pub fn seeded(rulebook: &Arc<Rulebook>, seed: u64) -> Result<Self, Fault> {
        let setup = Setup { seed, ..Setup::default() };
        Ok(match Session::new(rulebook.clone(), setup.clone()) {
            Ok(session) => Self::of(session, false),
            Err(error) => {
                let bare = Arc::new(Rulebook { mods: Vec::new(), ..Rulebook::clone(rulebook) });
                Self {
                    stage: Stage::Failed(error.into_fault()),
                    ..Self::of(Session::new(bare, setup).map_err(|error| error.into_fault())?, true)
                }
            }
        })
    }

    /// Plays on from a session.
    pub fn of(session: Session, assisted: bool) -> Self {
        let handling = session
            .entries()
            .filter_map(|entry| if let Entry::Handling(handling) = entry { Some(*handling) } else { None })
            .last();
        let mut log = Log::default();
        log.watch(session.game());
        Self {
            fingerprint: session.rulebook().fingerprint(),
            entrances: vec![session.length()],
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
            assisted,
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn is_live(&self) -> bool {
        self.stage == Stage::Running && self.game().outcome().is_none()
    }

    pub fn press(&mut self, button: Button, down: bool) {
        if !down || (self.is_live() && self.pilot.is_none()) {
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
        self.hint = self
            .hint
            .is_none()
            .then(|| Hint { bot: Bot::new(Strategy::default(), self.game().rules().clone()), place: None });
    }

    /// The journal's length as the piece entered that came `back` pieces before the one in play.
    pub fn entrance(&self, back: usize) -> u64 {
        self.entrances[self.entrances.len().saturating_sub(back + 1)]
    }

    /// Goes back to where the last piece locked had just entered, under today's rules.
    pub fn undo_piece(&mut self, services: &mut Services, now: f64) {
        let back = usize::from(self.game().piece().is_some());
        let (length, rulebook) = (self.entrance(back), self.session.rulebook().clone());
        if services.attempt(self.session.rewind(length).map_err(|error| error.into_fault())).is_some() {
            self.entrances.retain(|&entrance| entrance <= length);
            (self.assisted, self.effects, self.keypad) = (true, Effects::default(), Keypad::default());
            self.apply(Entry::Handling(self.handling), services, now);
            self.edit(&rulebook, services, now);
            self.hint.iter_mut().for_each(|hint| hint.place = None);
        }
    }

    /// Moves the game to edited rules, and resumes it if a mod had stopped it.
    pub fn edit(&mut self, rulebook: &Arc<Rulebook>, services: &Services, now: f64) {
        let old = self.session.rulebook();
        if old.rules == rulebook.rules && old.mods == rulebook.mods {
            return;
        }
        self.assisted |= !old.same_play(rulebook);
        self.fingerprint = rulebook.fingerprint();
        if matches!(self.stage, Stage::Failed(_)) {
            self.stage = Stage::Running;
        }
        self.apply(Entry::Rules(rulebook.clone()), services, now);
    }

    fn apply(&mut self, entry: Entry, services: &Services, now: f64) {
        let is_edit = matches!(entry, Entry::Rules(_));
        let is_silent = matches!(entry, Entry::Handling(_));
        if let Err(error) = self.session.try_apply(entry) {
            self.stage = Stage::Failed(*error.0);
            return;
        }
        let game = self.session.game();
        if !is_silent {
            self.effects.watch(game, &services.audio, now);
            self.log.watch(game);
        }
        let spawned = !is_silent && game.events().iter().any(|event| matches!(event, Event::Spawned(_)));
        if spawned && !game.events().iter().any(|event| matches!(event, Event::Held(_))) {
            self.entrances.push(self.session.length());
        }
        self.hint.iter_mut().filter(|_| spawned || is_edit).for_each(|hint| hint.place = None);
    }

    /// Runs the frames that are due. With `held`, the game stands still for now.
    pub fn tick(&mut self, ctx: &Context, services: &Services, held: bool) {
        let (now, rate) = (ctx.time(), self.game().rules().timing.tick_rate.to_f64());
        if self.is_live() && !held {
            if self.handling != services.preferences.handling {
                self.handling = services.preferences.handling;
                self.apply(Entry::Handling(self.handling), services, now);
            }
            self.assisted |= self.pilot.is_some() || self.hint.is_some();
            for _ in 0..self.clock.frames(now, rate, self.keypad.has_press()) {
                let game = self.session.game();
                let input = match &mut self.pilot {
                    _ if self.stage != Stage::Running || game.outcome().is_some() => break,
                    Some(pilot) => {
                        pilot.set_pace(
                            (f64::from(services.preferences.bot_pace) / 1000.0 * rate).round() as i32
                        );
                        pilot.input(game)
                    }
                    None => self.keypad.frame_in_order(&game.rules().timing.order),
                };
                self.apply(Entry::Frame(input), services, now);
            }
            ctx.request_repaint_after_secs(if self.keypad.has_press() {
                0.0
            } else {
                self.clock.wait(rate) + ctx.input(|input| input.predicted_dt)
            });
        } else {
            self.clock.hold();
        }
        if let Some(Hint { bot, place: place @ None }) = &mut self.hint {
            (*place, self.assisted) =
                (Some(bot.choose(self.session.game(), None).map(|choice| choice.at)), true);
        }
        let music = match (self.game().outcome(), &self.stage) {
            (Some(_), _) | (_, Stage::Ready) => Music::Stopped,
            (None, Stage::Running) if !held => Music::Playing,
            _ => Music::Paused,
        };
        services.audio.with(|mixer| mixer.music = music);
    }

    /// Saves the replay and counts the result, unless that is done or nothing was played.
    pub fn keep(&mut self, launch: &Launch, services: &mut Services) {
        let length = self.session.length();
        if self.game().pieces() == 0 || self.kept.is_some_and(|kept| kept.0 == length) {
            return;
        }
        self.kept = Some((length, !self.assisted && services.count_game(&self.fingerprint, self.game())));
        let stamp =
            jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H-%M-%S%.3f").to_string().replace('.', "-");
        let path = services.folder("replays").join(stamp).with_extension(replay::ENDING);
        let saved = Replay::record(&self.session, launch, &services.library, &path)
            .map_err(|error| error.into_fault())
            .and_then(|replay| {
                replay
                    .to_bytes()
                    .and_then(|bytes| files::create(&path, &bytes))
                    .map_err(|error| files::unwritable(&path, &error))
            });
        services.attempt(saved);
    }

    pub fn scene<'a>(&'a self, services: &'a Services) -> Scene<'a> {
        let hint = self.hint.as_ref().and_then(|hint| hint.place.flatten());
        Scene {
            game: self.game(),
            effects: &self.effects,
            hint,
            record: services.records.get(&self.fingerprint),
            services,
            with_keys: true,
        }
    }
}
