//! Playing many seeded games.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use minoforge_engine::{Done, Game, Hook, Input, Outcome, PluginError, StartError};
use minoforge_reach::{Generator, instruction_set};
use minoforge_rules::settings::LevelsBy;
use minoforge_rules::{Fault, Ruleset};

use crate::dispatch::Dispatcher;
use crate::report::Recorder;
use crate::{Bot, Contender, Ending, Forfeit, GameReport, Manner, Pilot, Player, Strategy};

/// Frames with no lock after which a game is given up: over 18 minutes at 60 a second.
pub(crate) const STALL: i64 = 1 << 16;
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

/// What a thread keeps between its games under one set of rules, since it is slow to make.
pub(crate) struct Kit<'a> {
    generator: &'a OnceLock<Arc<Generator>>,
    bot: Option<(Strategy, Bot)>,
}

impl<'a> Kit<'a> {
    pub fn new(generator: &'a OnceLock<Arc<Generator>>) -> Self {
        Self { generator, bot: None }
    }

    fn new_bot(&self, strategy: Strategy, game: &Game) -> Bot {
        let new = || Arc::new(Generator::new(game.own_rules().clone(), instruction_set()));
        Bot::with(strategy, self.generator.get_or_init(new).clone())
    }

    fn kept_bot(&mut self, strategy: Strategy, game: &Game) -> &mut Bot {
        let kept = self.bot.take().filter(|kept| kept.0 == strategy);
        let kept = kept.unwrap_or_else(|| (strategy, self.new_bot(strategy, game)));
        &mut self.bot.insert(kept).1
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
        let generator = &OnceLock::from(Arc::new(Generator::new(rules.clone(), instruction_set())));
        let player = (&Contender::BuiltIn(self.strategy), Duration::ZERO);
        if self.pace.is_none() {
            Self::check_instant(&start(seeds.start).map_err(|error| naming(seeds.start, error))?)?;
        }
        let (dispatcher, next) = (Dispatcher::new(stop), AtomicU64::new(seeds.start));
        let next = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|seed| seeds.contains(seed));
        let play = |kit: &mut Kit<'_>, seed| {
            let played = self.play(player, kit, start(seed)?, || dispatcher.goes_on(seed), |_| {})?;
            if let Some(game) = played {
                report(game);
            }
            Ok(())
        };
        dispatcher.run(next, || Kit::new(generator), play).map_err(|(seed, error)| naming(seed, error))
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

    /// Plays one game while it `goes_on`, and tells what is `pressed` on each frame. `None` if it was called off.
    pub(crate) fn play(
        &self,
        (contender, think): (&Contender, Duration),
        kit: &mut Kit<'_>,
        mut game: Game,
        goes_on: impl Fn() -> bool,
        mut pressed: impl FnMut(Input),
    ) -> Result<Option<GameReport>, StartError> {
        let manner = Manner { pace: self.pace.unwrap_or_default(), think, ..Manner::default() };
        let mut player: Box<dyn Player> = match (contender, self.pace) {
            (&Contender::BuiltIn(strategy), None) => {
                let bot = kit.kept_bot(strategy, &game);
                return Ok(self.play_out(&mut game, goes_on, |game| Ok(bot.place(game)))?);
            }
            (&Contender::BuiltIn(strategy), Some(_)) => {
                Box::new(Pilot::new(kit.new_bot(strategy, &game), manner.frames(&game)))
            }
            _ => contender.player(&game, manner).map_err(|fault| StartError::Setup(fault.into()))?,
        };
        let mut last = Input::default();
        let report = self.play_out(&mut game, goes_on, |game| {
            if self.pace.is_none() {
                return player.place(game);
            }
            // As a journal has it, so that the journal plays this very game.
            last = player.input(game)?.after(last.held);
            pressed(last);
            Ok(game.step(last))
        })?;
        Ok(report.map(|report| GameReport { obedience: player.obedience(&game), ..report }))
    }

    fn play_out(
        &self,
        game: &mut Game,
        goes_on: impl Fn() -> bool,
        mut advance: impl FnMut(&mut Game) -> Result<Done, Forfeit>,
    ) -> Result<Option<GameReport>, PluginError> {
        let (mut recorder, mut idle) = (Recorder::new(game), 0);
        while game.outcome().is_none() && game.pieces() < self.max_pieces && idle < STALL {
            if !goes_on() {
                return Ok(None);
            }
            match advance(game) {
                Ok(done) => done?,
                Err(forfeit) => {
                    let report = recorder.finish(game, Ending::Forfeited);
                    return Ok(Some(GameReport { forfeit: Some(forfeit), ..report }));
                }
            }
            idle = if recorder.note(game) { 0 } else { idle + 1 };
        }
        let ending = match game.outcome() {
            Some(Outcome::Won) => Ending::Won,
            Some(Outcome::Lost(_)) => Ending::Lost,
            None if idle >= STALL => Ending::Stalled,
            None => Ending::Stopped,
        };
        Ok(Some(recorder.finish(game, ending)))
    }
}

/// The error, with the seed of the game in which a mod or a formula failed.
pub(crate) fn naming(seed: u64, error: StartError) -> StartError {
    match error {
        StartError::Plugin(PluginError(mut fault)) => {
            fault.message = format!("in the game of seed {seed}: {}", fault.message);
            PluginError(fault).into()
        }
        unsuited => unsuited,
    }
}
