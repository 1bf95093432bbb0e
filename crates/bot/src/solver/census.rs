//! Finding out which of a pattern's queues can be solved.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use minoforge_engine::Setup;
use minoforge_reach::Generator;
use minoforge_rules::Fault;
use minoforge_session::Rulebook;

use super::inquiry::Inquiry;
use super::watch::{Halt, Share, Turn};
use super::{Doubt, Finding, Objective, Pattern, Puzzle, Watch, tiling, time};

const UNKNOWN: u8 = 0;
const SOLVABLE: u8 = 1;
const UNSOLVABLE: u8 = 2;

/// What is known of each queue of a pattern.
#[derive(Debug)]
pub struct Census {
    /// One for each run of queues that differ only in pieces which could not be played.
    marks: Vec<AtomicU8>,
    run: u64,
    doubt: OnceLock<Doubt>,
}

impl Census {
    /// Tries each queue in place of the setup's, on the threads of the current rayon pool. The rules must have
    /// `queue.pieces`, so that nothing follows it.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::solve`].
    pub fn take(
        rulebook: &Arc<Rulebook>,
        setup: &Setup,
        pattern: &Pattern,
        objective: Objective,
        watch: &Watch<'_>,
    ) -> Result<Self, Fault> {
        let puzzle = |number| {
            let setup = Setup { queue: pattern.queue(number, &rulebook.rules), ..setup.clone() };
            Puzzle::new(rulebook.clone(), setup, objective)
        };
        let (game, share) = (puzzle(0).start()?, Share::whole());
        let (generator, turn) = (Generator::of(game.rules().clone()), Turn::new(watch, u64::MAX));
        watch.begin(pattern.queues(), 0);
        let is_timeless = setup.start.is_none() && !time::matters(rulebook, &game, objective);
        let survey = tiling::Survey::of(&game, pattern, objective, &generator).filter(|_| is_timeless);
        let run = survey.as_ref().map_or(1, tiling::Survey::run);
        let marks = (0..pattern.queues() / run).map(|_| UNKNOWN.into()).collect();
        let census = Self { marks, run, doubt: OnceLock::new() };
        let mark = |number: u64, is_solvable| {
            census.marks[number as usize].store(if is_solvable { SOLVABLE } else { UNSOLVABLE }, Relaxed);
        };
        let one_by_one = |_: &mut (), number: usize, _: super::watch::Pulse<'_>| {
            watch.check()?;
            let (puzzle, aside) = (puzzle(number as u64), watch.aside());
            match Inquiry::new(&puzzle, puzzle.start()?, &generator, &aside, share.of_one_thread())?
                .decide()?
            {
                Finding::Solved(_) => mark(number as u64, true),
                Finding::Unsolvable => mark(number as u64, false),
                Finding::Unknown(doubt) => _ = census.doubt.set(doubt),
            }
            watch.advance(1);
            Ok(None::<()>)
        };
        let ended = match survey {
            Some(survey) => survey.take(&turn, share, &mark),
            None => turn.first(&mut vec![(); share.threads], census.marks.len(), one_by_one).map(drop),
        };
        match ended {
            Err(Halt::Failed(fault)) => return Err(*fault),
            Err(Halt::Doubt(doubt)) => _ = census.doubt.set(doubt),
            Ok(()) | Err(Halt::Spent) => {}
        }
        Ok(census)
    }

    /// How many queues have been solved.
    pub fn solvable(&self) -> u64 {
        self.marked(SOLVABLE).count() as u64
    }

    /// The numbers of those that have been proved to have no solution.
    pub fn unsolvable(&self) -> impl Iterator<Item = u64> {
        self.marked(UNSOLVABLE)
    }

    /// How many are neither, and why; `None` if there are none.
    pub fn unknown(&self) -> Option<(u64, Doubt)> {
        Some(self.marked(UNKNOWN).count() as u64).filter(|&count| count > 0).zip(self.doubt.get().copied())
    }

    fn marked(&self, wanted: u8) -> impl Iterator<Item = u64> {
        let runs = (0..).zip(&self.marks).filter(move |(_, mark)| mark.load(Relaxed) == wanted);
        runs.flat_map(|(number, _)| number * self.run..(number + 1) * self.run)
    }
}
