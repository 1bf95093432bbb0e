//! Playing many seeded games.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use minoforge_engine::reach::{Generator, instruction_set};
use minoforge_engine::{Event, Game, Outcome, PluginError, Spin, StartError};
use minoforge_rules::Ruleset;
use rayon::prelude::*;
use serde::Serialize;

use crate::{Bot, Pilot, Strategy};

/// Frames with no lock after which a game is given up: over 18 minutes at 60 a second.
const STALL: i64 = 1 << 16;

/// How to play a batch of games.
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    /// The bot.
    pub strategy: Strategy,
    /// Seconds an input; with none, pieces are placed without frames.
    pub pace: Option<f64>,
    /// Where a game is stopped.
    pub max_pieces: i64,
}

/// How a simulated game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It was won.
    Won,
    /// It was lost.
    Lost,
    /// It reached the limit of pieces.
    #[default]
    Stopped,
    /// No piece would lock.
    Stalled,
}

/// One game, as one row of a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct GameReport {
    /// Its seed.
    pub seed: u64,
    /// How it ended.
    pub ending: Ending,
    /// Points.
    pub score: i64,
    /// Lines.
    pub lines: i64,
    /// Pieces locked.
    pub pieces: i64,
    /// Its length in the game's own time.
    pub duration: f64,
    /// The level reached.
    pub level: i32,
    /// Clears of one line.
    pub singles: u64,
    /// Clears of two.
    pub doubles: u64,
    /// Clears of three.
    pub triples: u64,
    /// Clears of four or more.
    pub quads: u64,
    /// Spins that cleared lines.
    pub spins: u64,
    /// Clears that emptied the field.
    pub perfect_clears: u64,
    /// The most pieces that entered between two of one kind.
    pub longest_drought: i64,
}

impl Simulation {
    /// A human pace, in seconds an input.
    pub const HUMAN_PACE: f64 = 0.2;

    /// Plays one game a seed on the current thread pool, and reports them in order. After `stop` is set it
    /// returns the games that had finished. `finished` is called after each.
    pub fn run(
        &self,
        rules: &Arc<Ruleset>,
        start: &(dyn Fn(u64) -> Result<Game, StartError> + Sync),
        seeds: Range<u64>,
        stop: &AtomicBool,
        finished: &(dyn Fn() + Sync),
    ) -> Result<Vec<GameReport>, StartError> {
        let generator = Arc::new(Generator::new(rules.clone(), instruction_set()));
        let new_bot = || Bot::with(self.strategy, generator.clone());
        let play = |bot: &mut Bot, seed| {
            if stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
            let report = match self.pace {
                None => self.play(start(seed)?, stop, |game| bot.place(game))?,
                Some(seconds) => {
                    let mut pilot =
                        Pilot::new(new_bot(), (seconds * rules.timing.tick_rate.to_f64()).round() as i32);
                    self.play(start(seed)?, stop, |game| game.step(pilot.input(game)))?
                }
            };
            Ok(report.inspect(|_| finished()))
        };
        // Collected whole, so that the error told is the lowest seed's on any number of threads.
        let results: Vec<Result<_, StartError>> = seeds.into_par_iter().map_init(new_bot, play).collect();
        results.into_iter().filter_map(Result::transpose).collect()
    }

    fn play(
        &self,
        mut game: Game,
        stop: &AtomicBool,
        mut advance: impl FnMut(&mut Game) -> Result<(), PluginError>,
    ) -> Result<Option<GameReport>, PluginError> {
        let mut report = GameReport { seed: game.seed(), ..GameReport::default() };
        let (mut last_seen, mut idle) = (vec![0; game.rules().pieces().len()], 0);
        while game.outcome().is_none() && game.pieces() < self.max_pieces && idle < STALL {
            if stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
            advance(&mut game)?;
            idle += 1;
            for event in game.events() {
                match *event {
                    Event::Locked { .. } => {
                        idle = 0;
                        report.count(game.last_clear());
                    }
                    Event::Spawned(piece) => {
                        let since = std::mem::replace(&mut last_seen[piece.index()], game.pieces() + 1);
                        report.longest_drought = report.longest_drought.max(game.pieces() - since);
                    }
                    _ => {}
                }
            }
        }
        let ending = match game.outcome() {
            Some(Outcome::Won) => Ending::Won,
            Some(Outcome::Lost(_)) => Ending::Lost,
            None if idle >= STALL => Ending::Stalled,
            None => Ending::Stopped,
        };
        let duration = game.frame() as f64 / game.rules().timing.tick_rate.to_f64();
        Ok(Some(GameReport {
            ending,
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            duration,
            level: game.level(),
            ..report
        }))
    }
}

type Measure = fn(&GameReport) -> f64;

impl GameReport {
    #[inline]
    fn count(&mut self, clear: &minoforge_engine::Clear) {
        self.singles += u64::from(clear.lines == 1);
        self.doubles += u64::from(clear.lines == 2);
        self.triples += u64::from(clear.lines == 3);
        self.quads += u64::from(clear.lines >= 4);
        self.spins += u64::from(clear.lines > 0 && clear.spin != Spin::None);
        self.perfect_clears += u64::from(clear.perfect);
    }

    /// Each measure's name, and how to read it from a game.
    pub const MEASURES: [(&str, Measure); 12] = [
        ("score", |game| game.score as f64),
        ("lines", |game| game.lines as f64),
        ("placed", |game| game.pieces as f64),
        ("duration", |game| game.duration),
        ("level", |game| game.level.into()),
        ("singles", |game| game.singles as f64),
        ("doubles", |game| game.doubles as f64),
        ("triples", |game| game.triples as f64),
        ("quads", |game| game.quads as f64),
        ("spins", |game| game.spins as f64),
        ("perfect_clears", |game| game.perfect_clears as f64),
        ("longest_drought", |game| game.longest_drought as f64),
    ];
}
