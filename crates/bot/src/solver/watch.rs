//! Sharing a search among threads, stopping it, and seeing how far it is.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::{Duration, Instant};

use minoforge_engine::PluginError;
use minoforge_rules::Fault;
use rayon::prelude::*;

use super::Doubt;

/// When a search must stop, and how far it has come.
#[derive(Debug)]
pub struct Watch<'a> {
    stop: &'a AtomicBool,
    deadline: Option<Instant>,
    done: AtomicU64,
    total: AtomicU64,
    pieces: AtomicUsize,
}

/// How far a search is through its present round.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// Queues, or first moves, that are done with.
    pub done: u64,
    /// All of them.
    pub total: u64,
    /// The length of the solutions that are being looked for; 0 while queues are counted.
    pub pieces: usize,
}

impl<'a> Watch<'a> {
    /// A search stops once `stop` is set, or `limit` has passed from now.
    pub fn new(stop: &'a AtomicBool, limit: Option<Duration>) -> Self {
        let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { stop, deadline, done: 0.into(), total: 0.into(), pieces: 0.into() }
    }

    /// It may be asked from any thread.
    pub fn progress(&self) -> Progress {
        Progress {
            done: self.done.load(Relaxed),
            total: self.total.load(Relaxed),
            pieces: self.pieces.load(Relaxed),
        }
    }

    /// The same limits, for a part of the work whose progress is not shown.
    pub(super) fn aside(&self) -> Self {
        Self { deadline: self.deadline, ..Self::new(self.stop, None) }
    }

    pub(super) fn begin(&self, total: u64, pieces: usize) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
        self.pieces.store(pieces, Relaxed);
    }

    pub(super) fn advance(&self, by: u64) {
        self.done.fetch_add(by, Relaxed);
    }

    pub(super) fn check(&self) -> Result<(), Halt> {
        if self.stop.load(Relaxed) {
            Err(Halt::Doubt(Doubt::Stopped))
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Halt::Doubt(Doubt::OutOfTime))
        } else {
            Ok(())
        }
    }
}

/// Why a part of a search has ended early.
#[derive(Debug)]
pub(super) enum Halt {
    Doubt(Doubt),
    /// It has had its turn, or another part has made it needless.
    Spent,
    Failed(Box<Fault>),
}

impl From<PluginError> for Halt {
    fn from(error: PluginError) -> Self {
        Self::Failed(error.0)
    }
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Failed(fault.into())
    }
}

/// The threads and the memory that one search may use.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub threads: usize,
    /// For each of the few large things that it keeps at one time.
    pub bytes: usize,
}

impl Share {
    pub fn whole() -> Self {
        Self { threads: rayon::current_num_threads(), bytes: 200 << 20 }
    }

    pub fn of_one_thread(self) -> Self {
        Self { threads: 1, bytes: self.bytes / self.threads }
    }
}

/// One turn at searching, of so many positions.
pub(super) struct Turn<'a> {
    pub watch: &'a Watch<'a>,
    positions: AtomicU64,
    most: u64,
    /// The first task that has ended the turn.
    decided: AtomicUsize,
}

/// A task's hold on its turn.
#[derive(Clone, Copy)]
pub(super) struct Pulse<'a> {
    turn: &'a Turn<'a>,
    task: usize,
}

impl<'a> Turn<'a> {
    pub fn new(watch: &'a Watch<'a>, most: u64) -> Self {
        Self { watch, positions: 0.into(), most, decided: usize::MAX.into() }
    }

    /// For work that is not shared out.
    pub fn pulse(&self) -> Pulse<'_> {
        Pulse { turn: self, task: 0 }
    }

    /// Shares tasks out in order, and gives what the first of them finds, so that threads do not change the answer.
    pub fn first<W: Send, T: Send>(
        &self,
        workers: &mut [W],
        tasks: usize,
        work: impl Fn(&mut W, usize, Pulse<'_>) -> Result<Option<T>, Halt> + Sync,
    ) -> Result<Option<T>, Halt> {
        let next = AtomicUsize::new(0);
        self.decided.store(usize::MAX, Relaxed);
        let take_tasks = |worker: &mut W| loop {
            let task = Some(next.fetch_add(1, Relaxed))
                .filter(|&task| task < tasks.min(self.decided.load(Relaxed)))?;
            if let Some(end) = work(worker, task, Pulse { turn: self, task }).transpose() {
                self.decided.fetch_min(task, Relaxed);
                return Some((task, end));
            }
        };
        let ends: Vec<_> = workers.par_iter_mut().filter_map(take_tasks).collect();
        let weight = |end: &Result<T, Halt>| match end {
            Ok(_) | Err(Halt::Failed(_)) => 0,
            Err(Halt::Doubt(_)) => 1,
            Err(Halt::Spent) => 2,
        };
        ends.into_iter().min_by_key(|(task, end)| (weight(end), *task)).map(|end| end.1).transpose()
    }
}

impl Pulse<'_> {
    /// Whether to go on.
    pub fn check(self) -> Result<(), Halt> {
        if self.turn.decided.load(Relaxed) < self.task { Err(Halt::Spent) } else { self.turn.watch.check() }
    }

    /// The same, counting one more position.
    pub fn beat(self) -> Result<(), Halt> {
        if self.turn.positions.fetch_add(1, Relaxed) >= self.turn.most {
            Err(Halt::Spent)
        } else {
            self.check()
        }
    }
}
