//! Playing many seeded games.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant};

use minoforge_engine::{Done, Game, Hook, Outcome, PluginError, StartError};
use minoforge_reach::{Generator, instruction_set};
use minoforge_rules::settings::LevelsBy;
use minoforge_rules::{Fault, Ruleset};
use rayon::prelude::*;

use crate::report::Recorder;
use crate::{Bot, Contender, Ending, Forfeit, GameReport, Manner, Pilot, Strategy};

/// Frames with no lock after which a game is given up: over 18 minutes at 60 a second.
pub(crate) const STALL: i64 = 1 << 16;
/// How long games of lower seeds may go on after a failure, to see whether one of them fails too.
const GRACE: Duration = Duration::from_secs(1);
/// The hooks that only frames call.
const FRAME_HOOKS: [Hook; 7] =
    [Hook::Frame, Hook::Buttons, Hook::Skip, Hook::Wait, Hook::Gravity, Hook::Delay, Hook::DropScore];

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

/// Hands out seeds in order, and calls games off after a failure.
struct Dispatcher<'a> {
    next: AtomicU64,
    stop: &'a AtomicBool,
    /// The lowest seed that has failed, or the end of the seeds.
    end: AtomicU64,
    first_failure: OnceLock<Instant>,
}

impl Dispatcher<'_> {
    fn next_seed(&self) -> Option<u64> {
        Some(self.next.fetch_add(1, Ordering::Relaxed)).filter(|&seed| self.goes_on(seed))
    }

    #[inline]
    fn goes_on(&self, seed: u64) -> bool {
        !self.stop.load(Ordering::Relaxed)
            && seed < self.end.load(Ordering::Relaxed)
            && self.first_failure.get().is_none_or(|failed| failed.elapsed() < GRACE)
    }

    fn fail(&self, seed: u64) {
        self.end.fetch_min(seed, Ordering::Relaxed);
        self.first_failure.get_or_init(Instant::now);
    }
}

impl Simulation {
    /// A human pace, in seconds an input.
    pub const HUMAN_PACE: f64 = 0.2;

    /// Plays one game a seed on the current thread pool, and reports them in order. After `stop` is set it
    /// returns the games that had finished. `finished` is called after each.
    ///
    /// # Errors
    ///
    /// As [`Self::run_each`].
    pub fn run(
        &self,
        rules: &Arc<Ruleset>,
        start: &(dyn Fn(u64) -> Result<Game, StartError> + Sync),
        seeds: Range<u64>,
        stop: &AtomicBool,
        finished: &(dyn Fn() + Sync),
    ) -> Result<Vec<GameReport>, StartError> {
        let (sender, receiver) = mpsc::channel();
        self.run_each(rules, start, seeds, stop, &|report| {
            if sender.send(report).is_ok() {
                finished();
            }
        })?;
        let mut reports: Vec<_> = receiver.try_iter().collect();
        reports.sort_unstable_by_key(|report| report.seed);
        Ok(reports)
    }

    /// Plays one game a seed on the current thread pool until `stop` is set, and reports each as it ends.
    ///
    /// # Errors
    ///
    /// The first failure stops every game, and names its seed. With no pace, rules that need frames are refused.
    pub fn run_each(
        &self,
        rules: &Arc<Ruleset>,
        start: &(dyn Fn(u64) -> Result<Game, StartError> + Sync),
        seeds: Range<u64>,
        stop: &AtomicBool,
        report: &(dyn Fn(GameReport) + Sync),
    ) -> Result<(), StartError> {
        let generator = Arc::new(Generator::new(rules.clone(), instruction_set()));
        let new_bot = || Bot::with(self.strategy, generator.clone());
        let play = |bot: &mut Bot, game: Game, seed, dispatcher: &Dispatcher<'_>| {
            let Some(pace) = self.pace else {
                return Ok(self.play(game, seed, dispatcher, |game| Ok(bot.place(game)))?.map(|end| end.0));
            };
            let mut pilot = Pilot::new(new_bot(), Manner { pace, ..Manner::default() }.frames(&game));
            Ok(self.play(game, seed, dispatcher, |game| Ok(game.step(pilot.input(game))))?.map(|end| end.0))
        };
        self.dispatch(start, seeds, stop, report, &new_bot, &play)
    }

    /// Like [`Self::run_each`], with any bot in place of [`Self::strategy`]. An outside program is started anew for each
    /// game, and has this long to `think` about each piece. A forfeit ends only its own game.
    ///
    /// # Errors
    ///
    /// As [`Self::run_each`]; and a [`StartError::Setup`] if the program cannot play the rules, or cannot be started.
    pub fn run_contender(
        &self,
        contender: &Contender,
        think: Duration,
        start: &(dyn Fn(u64) -> Result<Game, StartError> + Sync),
        seeds: Range<u64>,
        stop: &AtomicBool,
        report: &(dyn Fn(GameReport) + Sync),
    ) -> Result<(), StartError> {
        if let &Contender::BuiltIn(strategy) = contender {
            let first = start(seeds.start).map_err(|error| naming(seeds.start, error))?;
            return Self { strategy, ..*self }.run_each(first.rules(), start, seeds, stop, report);
        }
        let manner = Manner { pace: self.pace.unwrap_or_default(), think, ..Manner::default() };
        let play = |(): &mut (), game: Game, seed, dispatcher: &Dispatcher<'_>| {
            let mut player =
                contender.player(&game, manner).map_err(|fault| StartError::Setup(fault.into()))?;
            let end = self.play(game, seed, dispatcher, |game| match self.pace {
                Some(_) => player.input(game).map(|input| game.step(input)),
                None => player.place(game),
            })?;
            Ok(end.map(|(report, game)| GameReport { obedience: player.obedience(&game), ..report }))
        };
        self.dispatch(start, seeds, stop, report, &|| (), &play)
    }

    /// Has each thread `play` one seed after another, with a `kit` that it keeps between games.
    fn dispatch<K>(
        &self,
        start: &(dyn Fn(u64) -> Result<Game, StartError> + Sync),
        seeds: Range<u64>,
        stop: &AtomicBool,
        report: &(dyn Fn(GameReport) + Sync),
        kit: &(impl Fn() -> K + Sync),
        play: &(impl Fn(&mut K, Game, u64, &Dispatcher<'_>) -> Result<Option<GameReport>, StartError> + Sync),
    ) -> Result<(), StartError> {
        if self.pace.is_none() {
            Self::check_instant(&start(seeds.start).map_err(|error| naming(seeds.start, error))?)?;
        }
        let dispatcher = Dispatcher {
            next: seeds.start.into(),
            end: seeds.end.into(),
            stop,
            first_failure: OnceLock::new(),
        };
        let work = |_| {
            let mut kit = kit();
            while let Some(seed) = dispatcher.next_seed() {
                match start(seed).and_then(|game| play(&mut kit, game, seed, &dispatcher)) {
                    Ok(Some(game)) => report(game),
                    Ok(None) => {}
                    Err(error) => {
                        dispatcher.fail(seed);
                        return Some((seed, error));
                    }
                }
            }
            None
        };
        let workers = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
        workers
            .filter_map(work)
            .min_by_key(|failure| failure.0)
            .map_or(Ok(()), |(seed, error)| Err(naming(seed, error)))
    }

    /// Refuses a game that would be another game if it were played without frames.
    ///
    /// # Errors
    ///
    /// A [`StartError::Setup`] that names the setting or the hook.
    pub fn check_instant(game: &Game) -> Result<(), StartError> {
        let rules = game.rules();
        let clocks = [
            (rules.goal.time.is_some(), "`goal.time`"),
            (rules.levels.by == LevelsBy::Time, "`levels.by`"),
            (rules.garbage.every.is_some(), "`garbage.every`"),
        ];
        let by_setting =
            clocks.iter().find(|clock| clock.0).map(|clock| format!("{} goes by the clock", clock.1));
        let by_plugin = game.plugins().iter().find_map(|plugin| {
            let hook = FRAME_HOOKS.into_iter().find(|&hook| plugin.hooks().contains(hook))?;
            Some(format!("{} needs them for `{}`", plugin.name(), hook.name()))
        });
        by_setting.or(by_plugin).map_or(Ok(()), |why| Err(Self::needs_frames(&why)))
    }

    /// The refusal to play without frames, for this reason.
    pub fn needs_frames(why: &str) -> StartError {
        let fix = "leave out --instant; `--pace 0` is the fastest play that has frames";
        StartError::Setup(Fault::new(format!("--instant plays no frames, but {why}"), fix).into())
    }

    /// The report, and the game at its end; `None` if it was called off.
    fn play(
        &self,
        mut game: Game,
        seed: u64,
        dispatcher: &Dispatcher<'_>,
        mut advance: impl FnMut(&mut Game) -> Result<Done, Forfeit>,
    ) -> Result<Option<(GameReport, Game)>, PluginError> {
        let (mut recorder, mut idle) = (Recorder::new(&game), 0);
        while game.outcome().is_none() && game.pieces() < self.max_pieces && idle < STALL {
            if !dispatcher.goes_on(seed) {
                return Ok(None);
            }
            match advance(&mut game) {
                Ok(done) => done?,
                Err(forfeit) => {
                    let report =
                        GameReport { forfeit: Some(forfeit), ..recorder.finish(&game, Ending::Forfeited) };
                    return Ok(Some((report, game)));
                }
            }
            idle = if recorder.note(&game) { 0 } else { idle + 1 };
        }
        let ending = match game.outcome() {
            Some(Outcome::Won) => Ending::Won,
            Some(Outcome::Lost(_)) => Ending::Lost,
            None if idle >= STALL => Ending::Stalled,
            None => Ending::Stopped,
        };
        Ok(Some((recorder.finish(&game, ending), game)))
    }
}

fn naming(seed: u64, error: StartError) -> StartError {
    match error {
        StartError::Plugin(PluginError(mut fault)) => {
            fault.message = format!("in the game of seed {seed}: {}", fault.message);
            PluginError(fault).into()
        }
        unsuited => unsuited,
    }
}
