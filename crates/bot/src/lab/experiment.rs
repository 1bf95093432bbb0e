//! Who plays which rules, and how one of those games is played.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use minoforge_engine::{Game, Input, Setup, StartError};
use minoforge_rules::Fault;
use minoforge_session::{Entry, Journal, Rulebook};

use super::edit::Edit;
use crate::report::Recorder;
use crate::simulate::Kit;
use crate::{Contender, GameReport, Manner, Simulation, Strategy};

/// Every player of a panel plays every variant of the rules, once on each seed.
#[derive(Clone, Debug)]
pub struct Experiment {
    /// The rules. The first is the baseline, with which the others are compared.
    pub variants: Vec<Arc<Rulebook>>,
    /// Who plays, the weakest first.
    pub panel: Vec<Contender>,
    /// The seeds.
    pub seeds: Range<u64>,
    /// As [`Simulation::pace`].
    pub pace: Option<f64>,
    /// As [`Manner::think`].
    pub think: Duration,
    /// Where a game is stopped.
    pub max_pieces: i64,
    /// Whether to keep the journals of games that cannot be played again, so that they can be watched.
    pub keeps_journals: bool,
}

/// One finished game of an experiment.
#[derive(Clone, Debug)]
pub struct Played {
    pub(super) variant: usize,
    pub(super) player: usize,
    pub(super) report: GameReport,
    /// How long a thread took over it.
    pub(super) busy: Duration,
    /// Whether its buttons make another game under the baseline, points apart. Only tried where that is in doubt.
    pub(super) strays: bool,
    pub(super) journal: Option<Arc<Journal>>,
}

/// A game under the baseline that is given the buttons of a game under a variant.
struct Shadow {
    game: Game,
    recorder: Recorder,
    has_failed: bool,
}

impl Shadow {
    fn follow(&mut self, input: Input) {
        self.has_failed = self.has_failed || self.game.step(input).is_err();
        self.recorder.note(&self.game);
    }

    fn strays_from(self, report: &GameReport) -> bool {
        let own = self.recorder.finish(&self.game, report.ending);
        self.has_failed || (own.course, own.level) != (report.course, report.level)
    }
}

impl Experiment {
    /// The name of the panel of all the built-in player models.
    pub const PEOPLE: &str = "people";
    /// The usual number of games.
    pub const GAMES: u64 = 100;
    /// The usual limit of pieces.
    pub const MAX_PIECES: i64 = 2000;

    /// With the usual games, limit and pace.
    pub fn new(variants: Vec<Arc<Rulebook>>, panel: Vec<Contender>) -> Self {
        let Manner { pace, think, .. } = Manner::default();
        let (seeds, max_pieces) = (0..Self::GAMES, Self::MAX_PIECES);
        Self { variants, panel, seeds, pace: Some(pace), think, max_pieces, keeps_journals: false }
    }

    /// The panel that the user names: [`Self::PEOPLE`], or one bot.
    ///
    /// # Errors
    ///
    /// If there is no such bot.
    pub fn panel_named(name: &str) -> Result<Vec<Contender>, Fault> {
        if name == Self::PEOPLE { Ok(Contender::people()) } else { Ok(vec![name.parse()?]) }
    }

    /// How many games each player plays under each variant.
    pub fn games(&self) -> usize {
        self.seeds.end.saturating_sub(self.seeds.start) as usize
    }

    /// How a variant differs from the baseline.
    pub(super) fn edit(&self, variant: usize) -> Edit<'_> {
        Edit::between(&self.variants[0], &self.variants[variant]).met_by(&self.panel)
    }

    /// Whether only play can tell if a variant's mods change more than the points. Its games then have a [`Shadow`].
    pub(super) fn is_shadowed(&self, variant: usize) -> bool {
        self.pace.is_some() && self.edit(variant).needs_shadow()
    }

    /// `None` if it was called off.
    pub(super) fn play(
        &self,
        (variant, player, seed): (usize, usize, u64),
        is_shadowed: bool,
        kit: &mut Kit<'_>,
        goes_on: impl Fn() -> bool,
    ) -> Result<Option<Played>, StartError> {
        let is_outside = matches!(self.panel[player], Contender::Outside(_));
        let (started, setup) = (Instant::now(), Setup { seed, ..Setup::default() });
        let mut journal = (self.keeps_journals && is_outside && self.pace.is_some())
            .then(|| Journal::new(self.variants[variant].clone(), setup.clone()));
        // A baseline that cannot start is reported by its own game.
        let baseline = is_shadowed.then(|| self.variants[0].start(&setup).ok()).flatten();
        let mut shadow =
            baseline.map(|game| Shadow { recorder: Recorder::new(&game), game, has_failed: false });
        let pressed = |input| {
            if let Some(journal) = &mut journal {
                journal.push(Entry::Frame(input));
            }
            if let Some(shadow) = &mut shadow {
                shadow.follow(input);
            }
        };
        let game = self.variants[variant].start(&setup)?;
        let report =
            self.simulation().play((&self.panel[player], self.think), kit, game, goes_on, pressed)?;
        Ok(report.map(|report| Played {
            variant,
            player,
            busy: started.elapsed(),
            strays: shadow.is_some_and(|shadow| shadow.strays_from(&report)),
            journal: journal.map(Arc::new),
            report,
        }))
    }

    /// Plays a reported game again, for its journal. `None` once `stop` is set.
    ///
    /// # Errors
    ///
    /// If it does not go as it did, which an outside bot's need not; or if it was played without frames.
    pub fn play_again(
        &self,
        (variant, player): (usize, usize),
        reported: &GameReport,
        stop: &AtomicBool,
    ) -> Result<Option<Journal>, Fault> {
        let (rulebook, setup) = (&self.variants[variant], Setup { seed: reported.seed, ..Setup::default() });
        let game = rulebook.start(&setup).map_err(StartError::into_fault)?;
        let (mut journal, generator) = (Journal::new(rulebook.clone(), setup), OnceLock::new());
        let played = self.simulation().play(
            (&self.panel[player], self.think),
            &mut Kit::new(&generator),
            game,
            || !stop.load(Ordering::Relaxed),
            |input| journal.push(Entry::Frame(input)),
        );
        match played.map_err(StartError::into_fault)? {
            Some(report) if report != *reported || self.pace.is_none() => Err(Fault::new(
                format!("the game of seed {} cannot be played again as it went", reported.seed),
                "",
            )),
            report => Ok(report.map(|_| journal)),
        }
    }

    fn simulation(&self) -> Simulation {
        Simulation { strategy: Strategy::default(), pace: self.pace, max_pieces: self.max_pieces }
    }
}
