//! A game in progress: the only code that spawns, moves and locks pieces.

mod chain;
mod exchange;
mod fall;
mod frame;
mod likeness;
mod lock;
mod moves;
mod play;
mod plugins;
mod progress;
mod shift;
mod snapshot;
mod spawn;
mod start;

use std::ops::Deref;
use std::sync::Arc;

use minoforge_rules::{Color, Picture, Ruleset, Turn};

use self::chain::Clock;
pub use self::likeness::Likeness;
pub use self::play::{Move, PlayError};
pub use self::plugins::PluginSlot;
use self::plugins::Plugins;
pub use self::snapshot::{NoSnapshot, Snapshot};
use crate::{Buttons, Done, Event, Handling, Hook, Plugin, PluginError, Position};

/// A [`Position`], to which it dereferences, and its plugins.
///
/// Once a plugin or a formula has failed, the position may be half-way through a frame, and every call returns that failure.
pub struct Game {
    now: Position,
    plugins: Plugins,
}

/// A move that takes no time.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case", parse_err_ty = minoforge_rules::Fault, parse_err_fn = unknown_action)]
#[non_exhaustive]
pub enum Action {
    /// One shift left.
    Left,
    /// One shift right.
    Right,
    /// A clockwise turn.
    Cw,
    /// A counter-clockwise turn.
    Ccw,
    /// A half turn.
    Flip,
    /// Put the piece aside.
    Hold,
    /// One row down. It never locks, and scores nothing.
    Down,
    /// All the way down, likewise.
    Sink,
    /// Sink, lock, and bring in the next piece.
    Place,
}

fn unknown_action(word: &str) -> minoforge_rules::Fault {
    minoforge_rules::Fault::unknown_word(
        word,
        &Action::ALL.iter().map(|action| action.name()).collect::<Vec<_>>(),
    )
}

impl Action {
    /// Every action.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its word in scripts.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl From<Turn> for Action {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Cw => Self::Cw,
            Turn::Ccw => Self::Ccw,
            Turn::Flip => Self::Flip,
        }
    }
}

impl Game {
    /// Makes a move, if the rules allow it. Between pieces, only `Place` acts: it ends any chain, and brings in the next.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula, in this call or an earlier one.
    pub fn act(&mut self, action: Action) -> Done {
        self.now.output.events.clear();
        self.make(action)
    }

    /// Like [`Self::act`], keeping the events so far.
    fn make(&mut self, action: Action) -> Done {
        match action {
            _ if self.outcome().is_some() => return self.health(),
            Action::Left => _ = self.shift(-1),
            Action::Right => _ = self.shift(1),
            Action::Cw => _ = self.turn(Turn::Cw),
            Action::Ccw => _ = self.turn(Turn::Ccw),
            Action::Flip => _ = self.turn(Turn::Flip),
            Action::Hold => self.hold_piece(Buttons::default()),
            Action::Down => _ = self.descend(1),
            Action::Sink => _ = self.descend(i32::MAX),
            Action::Place => {
                if self.state.chain.is_some() {
                    self.resume_chain(Clock::Stands);
                }
                self.descend(i32::MAX);
                self.lock(self.spin(), Clock::Stands);
                self.spawn_next();
            }
        }
        self.settle()
    }

    /// Uses the player's own handling from now on, where the rules allow. It is no step of the game, so
    /// the events of the last one stay.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula.
    pub fn set_handling(&mut self, handling: Handling) -> Done {
        self.now.state.handling = handling;
        self.now.find_speeds();
        self.ask_piece_delays();
        self.health()
    }

    /// Plays on under other rules and plugins, keeping the stack, score and queue.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula.
    pub fn change_rules(&mut self, rules: Arc<Ruleset>, plugins: Vec<PluginSlot>) -> Done {
        self.now.output.events.clear();
        self.now.change_rules(rules, !self.plugins.loses_one(&plugins));
        self.plugins.replace(plugins, &mut self.now);
        self.ask_piece_delays();
        self.settle_events()
    }

    /// Goes on from another position, with the plugins as they are. [`Self::restore`] takes them back too.
    pub fn set_position(&mut self, position: Position) {
        self.now = position;
    }

    /// The position, to be changed as a plugin may change it.
    pub fn position_mut(&mut self) -> &mut Position {
        &mut self.now
    }

    /// Like [`Position::reshuffle`], and [reseeds](Plugin::reseed) the plugins too.
    pub fn reshuffle(&mut self, seed: u64) {
        self.now.reshuffle(seed);
        self.plugins.reseed(seed);
    }

    /// The plugins, in order.
    pub fn plugins(&self) -> &[Box<dyn Plugin>] {
        self.plugins.list()
    }

    /// The colour that a plugin gives this letter.
    pub fn letter_color(&self, letter: char) -> Option<Color> {
        self.plugins()
            .iter()
            .flat_map(|plugin| plugin.letters())
            .find(|entry| entry.0 == letter)
            .map(|entry| entry.1)
    }

    /// The character that is drawn on a cell with this letter, by a plugin's wish or the ruleset's.
    pub fn letter_glyph(&self, letter: char) -> Option<char> {
        let own = self.plugins().iter().flat_map(|plugin| plugin.glyphs()).find(|entry| entry.0 == letter);
        own.map(|entry| entry.1).or_else(|| self.rules.cell_kinds().get(letter)?.glyph)
    }

    /// Ends a step: loses a game whose garbage has spilled, fills the previews, and tells plugins of a new level or
    /// the end.
    #[inline]
    fn settle(&mut self) -> Done {
        let is_quiet =
            self.now.output.events.is_empty() && self.plugins.is_idle() && self.now.fault.is_none();
        if is_quiet { Ok(()) } else { self.settle_step() }
    }

    /// Only a frame or an action sends, so that a packet which arrives can never set off another at once.
    fn settle_step(&mut self) -> Done {
        if !self.state.exchange.urgent.is_empty() {
            self.release_urgent();
        }
        self.settle_events()
    }

    fn health(&self) -> Done {
        self.now.fault.clone().map_or_else(|| self.plugins.health(), |fault| Err(PluginError(fault)))
    }

    fn settle_events(&mut self) -> Done {
        self.check_spill();
        self.apply_settings();
        self.fill_previews();
        if self.plugins.is_idle() {
            return self.health();
        }
        self.announce_level();
        let ended = self
            .now
            .output
            .events
            .iter()
            .find_map(|event| if let Event::Ended(outcome) = event { Some(*outcome) } else { None });
        if let Some(outcome) = ended {
            self.tell(Hook::End, |plugin, now| plugin.on_end(now, outcome));
        }
        self.apply_settings();
        self.health()
    }

    #[inline]
    fn apply_settings(&mut self) {
        if self.now.apply_settings() {
            self.ask_piece_delays();
        }
    }
}

/// A game that goes on from a position, without plugins.
impl From<Position> for Game {
    fn from(now: Position) -> Self {
        Self { now, plugins: Plugins::new(Vec::new()) }
    }
}

impl Deref for Game {
    type Target = Position;
    #[inline]
    fn deref(&self) -> &Position {
        &self.now
    }
}

impl Position {
    fn level_board(&self) -> Option<&Picture> {
        self.rules.levels.boards.get((self.state.level - self.rules.levels.first) as usize)
    }
}
