//! Who plays a game by its buttons: a bot that is built in, or an outside program.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use minoforge_engine::{Done, Game, Input};
use minoforge_rules::{Fault, suggest};

use crate::tbp::Outsider;
use crate::{Bot, Human, Master, Obedience, Person, Pilot, Program, Search, Sight, Simulation, Strategy};

/// What comes before an outside bot's command.
const OUTSIDE: &str = "tbp:";
/// The strongest bot's name, which `:NODES` may follow.
const MASTER: &str = "master";
/// The most nodes that it may be given, which take some seconds a piece.
const MOST_NODES: u32 = 100_000_000;

/// A bot as the user names it, such as `lookahead` or `tbp:./my-bot`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contender {
    /// One of ours.
    BuiltIn(Strategy),
    /// The strongest of ours, which judges this many boards a piece.
    Master(u32),
    /// A player model, which has a pace of its own and needs frames.
    Person(Arc<Person>),
    /// A program of the user's.
    Outside(Program),
}

/// How a bot is to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    /// Seconds an input.
    pub pace: f64,
    /// How long an outside program may think about each piece.
    pub think: Duration,
    /// Whether the game stands still while it does. In a window it does not, and the piece falls meanwhile.
    pub waits: bool,
    /// How far across the field, from 0 to 1, a built-in bot puts its first piece; by default, where it likes. Two
    /// alike that are dealt alike would otherwise play one game twice.
    pub opening: Option<f64>,
    /// Whether the game is one side of a match, so that it must be ready for garbage from the start.
    pub has_rival: bool,
}

impl Default for Manner {
    fn default() -> Self {
        Self {
            pace: Simulation::HUMAN_PACE,
            think: Duration::from_millis(20),
            waits: true,
            opening: None,
            has_rival: false,
        }
    }
}

impl Manner {
    /// Frames between inputs.
    pub(crate) fn frames(self, game: &Game) -> i32 {
        (self.pace * game.rules().timing.tick_rate.to_f64()).round() as i32
    }
}

/// Why a player cannot go on, as a sentence. It loses the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit(pub String);

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Forfeit {}

/// A bot at the controls of one game. It follows whatever happens to that game, edits and garbage included.
pub trait Player: Send {
    /// The buttons for the next frame.
    ///
    /// # Errors
    ///
    /// If it cannot go on.
    fn input(&mut self, game: &Game) -> Result<Input, Forfeit>;

    /// Locks one piece, or holds it, with no frames. The inner result is the game's own.
    ///
    /// # Errors
    ///
    /// If it cannot go on.
    fn place(&mut self, game: &mut Game) -> Result<Done, Forfeit>;

    /// The game is paused, so it need not think until it is next asked.
    fn rest(&mut self) {}

    /// For an outside bot, how much of what it asked for has been done in this game so far.
    fn obedience(&mut self, _game: &Game) -> Option<Obedience> {
        None
    }
}

impl Player for Pilot {
    fn input(&mut self, game: &Game) -> Result<Input, Forfeit> {
        Ok(Self::input(self, game))
    }

    fn place(&mut self, game: &mut Game) -> Result<Done, Forfeit> {
        Ok(self.bot().place(game))
    }
}

impl Contender {
    /// The built-in player models, from the weakest up.
    pub fn people() -> Vec<Self> {
        Person::built_in().iter().cloned().map(Self::Person).collect()
    }

    /// Sets it to play this game.
    ///
    /// # Errors
    ///
    /// If it cannot play these rules, or cannot be started.
    pub fn player(&self, game: &Game, manner: Manner) -> Result<Box<dyn Player>, Fault> {
        let pace = manner.frames(game);
        match self {
            Self::BuiltIn(strategy) => Ok(Box::new(Pilot::new(
                Bot::new(*strategy, game.rules().clone()).opening(manner.opening),
                pace,
            ))),
            Self::Master(nodes) => Ok(Box::new(
                Master::new(
                    Search::default(),
                    Sight { has_rival: manner.has_rival, ..Sight::full(*nodes) },
                    pace,
                )
                .opening(manner.opening),
            )),
            Self::Person(person) => {
                let character = manner.opening.map_or(0, f64::to_bits);
                Ok(Box::new(Human::new(Search::default(), *person.limits(), character)))
            }
            Self::Outside(program) => Ok(Box::new(Outsider::start(program, game, manner)?)),
        }
    }

    /// Tells whether it can play this game's rules, and starts no program.
    ///
    /// # Errors
    ///
    /// Why it cannot.
    pub fn check(&self, game: &Game) -> Result<(), Fault> {
        match self {
            Self::BuiltIn(_) | Self::Master(_) | Self::Person(_) => Ok(()),
            Self::Outside(_) => Outsider::check(game),
        }
    }

    /// What results and replays call it. That is never a whole command, which may hold private paths.
    pub fn name(&self) -> String {
        match self {
            Self::Outside(program) => program.name(),
            Self::Person(person) => person.name().to_owned(),
            _ => self.to_string(),
        }
    }
}

/// A name that ends in `.toml` is the path of a player model, which is read.
impl FromStr for Contender {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        if let Some(command) = text.strip_prefix(OUTSIDE) {
            command.parse().map(Self::Outside)
        } else if text == MASTER {
            Ok(Self::Master(Master::NODES))
        } else if let Some((MASTER, nodes)) = text.split_once(':') {
            let fault = || {
                let fix = format!("write a whole number from 1 to {MOST_NODES}, as in `{MASTER}:20000`");
                Fault::new(format!("`{nodes}` is not a count of nodes for `{MASTER}`"), fix)
            };
            nodes
                .parse()
                .ok()
                .filter(|nodes| (1..=MOST_NODES).contains(nodes))
                .map(Self::Master)
                .ok_or_else(fault)
        } else if let Some(person) = Person::built_in().iter().find(|person| person.name() == text) {
            Ok(Self::Person(person.clone()))
        } else if Path::new(text).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
            Person::load(Path::new(text)).map(|person| Self::Person(person.into()))
        } else if text == "default" {
            Ok(Self::BuiltIn(Strategy::default()))
        } else {
            text.parse().map(Self::BuiltIn).map_err(|fault: Fault| {
                let people = Person::built_in().iter().map(|person| person.name());
                let known =
                    Strategy::ALL.iter().map(|strategy| strategy.name()).chain([MASTER]).chain(people);
                let others = format!(
                    "a player model's file ends in .toml, and an outside program is `{OUTSIDE}COMMAND`"
                );
                let fix = format!("{} ({others})", suggest(text, known));
                Fault { message: format!("there is no bot `{text}`"), fix, ..fault }
            })
        }
    }
}

/// As the user would type it.
impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(strategy) => strategy.fmt(f),
            Self::Master(Master::NODES) => f.write_str(MASTER),
            Self::Master(nodes) => write!(f, "{MASTER}:{nodes}"),
            Self::Person(person) => f.write_str(person.source()),
            Self::Outside(program) => write!(f, "{OUTSIDE}{program}"),
        }
    }
}
