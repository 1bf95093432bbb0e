//! The order in which an experiment's games are played, so that there is something to say early.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use minoforge_engine::StartError;

use super::{Experiment, Played};
use crate::dispatch::Dispatcher;
use crate::simulate::{Kit, naming};

/// The pieces by which each player starts ahead of the next. Weak players' games are short, so they tell most soonest.
const HEAD_START: i64 = 400;
/// The pieces that a game is charged as it starts, so that many threads do not all take one player's.
const DEPOSIT: i64 = 20;

/// The games of an experiment that are yet to be played.
///
/// Each player goes through the seeds in order, and plays each under every variant before the next. The players share
/// the time by pieces.
#[derive(Clone, Debug)]
pub struct Agenda {
    pub(super) experiment: Arc<Experiment>,
    /// By variant and player, how many of the first seeds have been played.
    pub(super) done: Vec<Vec<usize>>,
}

/// A game that could not be played.
#[derive(Debug)]
pub struct Mishap {
    /// Under which of [`Experiment::variants`].
    pub variant: usize,
    /// Why. The failure of a mod or a formula names the seed.
    pub error: StartError,
}

/// One player's way through its games.
struct Lane {
    /// How many seeds times variants it has passed.
    passed: usize,
    pieces: i64,
}

fn locked(lanes: &Mutex<Vec<Lane>>) -> MutexGuard<'_, Vec<Lane>> {
    lanes.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Agenda {
    /// Plays them on the current thread pool until `stop` is set, and reports each as it ends.
    ///
    /// # Errors
    ///
    /// The first failure, which stops every game.
    pub fn run(&self, stop: &AtomicBool, report: &(dyn Fn(Played) + Sync)) -> Result<(), Mishap> {
        let experiment = &*self.experiment;
        let lane = |player| Lane { passed: 0, pieces: HEAD_START * player as i64 };
        let lanes = Mutex::new((0..experiment.panel.len()).map(lane).collect());
        let shadowed: Vec<_> = (0..self.done.len()).map(|variant| experiment.is_shadowed(variant)).collect();
        let generators: Vec<_> = experiment.variants.iter().map(|_| OnceLock::new()).collect();
        let dispatcher = Dispatcher::new(stop);
        let play = |kits: &mut Vec<Kit<'_>>, number| {
            let turn @ (variant, player, _) = self.turn(number);
            let goes_on = || dispatcher.goes_on(number);
            if let Some(played) = experiment.play(turn, shadowed[variant], &mut kits[variant], goes_on)? {
                locked(&lanes)[player].pieces += played.report.pieces;
                report(played);
            }
            Ok(())
        };
        let kits = || generators.iter().map(Kit::new).collect();
        dispatcher.run(|| self.next(&mut locked(&lanes)), kits, play).map_err(|(number, error)| {
            let (variant, _, seed) = self.turn(number);
            Mishap { variant, error: naming(seed, error) }
        })
    }

    /// The number of the next game of the player who has had least time. Numbers rise with the seed.
    fn next(&self, lanes: &mut [Lane]) -> Option<u64> {
        let (variants, players) = (self.done.len(), lanes.len());
        loop {
            let open = lanes
                .iter_mut()
                .enumerate()
                .filter(|lane| lane.1.passed < self.experiment.games() * variants);
            let (player, lane) = open.min_by_key(|lane| lane.1.pieces)?;
            let place = lane.passed;
            lane.passed += 1;
            if place / variants >= self.done[place % variants][player] {
                lane.pieces += DEPOSIT;
                return Some((place * players + player) as u64);
            }
        }
    }

    /// The variant, player and seed of the game with this number.
    fn turn(&self, number: u64) -> (usize, usize, u64) {
        let (variants, players) = (self.done.len(), self.experiment.panel.len());
        let (place, player) = (number as usize / players, number as usize % players);
        (place % variants, player, self.experiment.seeds.start + (place / variants) as u64)
    }
}
