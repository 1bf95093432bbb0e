//! What one call into a mod may spend.
//!
//! Steps, library work and memory are counted, and garbage is collected at counted points, so a mod fails alike on
//! every run and machine. Processor time is only a backstop, for work that hides inside one step.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use minoforge_rules::Edition;

use crate::luau::Stack;

/// Loop turns, calls and returns.
const STEPS: u64 = 1_000_000;
/// What library functions do, in about a byte or an entry each.
const WORK: u64 = 100_000_000;
/// Bytes that a mod may hold.
const MEMORY: usize = 16 << 20;
/// Bytes that a mod may have at one instant, garbage and slack included.
pub(super) const PEAK: usize = 64 << 20;
/// Bytes that one call may allocate, freed or not.
const ALLOCATION: usize = 64 << 20;
/// The least garbage that is worth a collection: for a small mod, and for one near its limit.
const GARBAGE: [usize; 2] = [256 << 10, 2 << 20];
/// Prints, messages and effects.
const OUTPUTS: u32 = 200;
const BACKSTOP: Duration = Duration::from_secs(1);
/// Processor time is slow to read, so only calls that have lasted this long are watched.
const WATCHED_AFTER: Duration = Duration::from_millis(20);

/// What the call in progress has spent, besides its steps.
#[derive(Default)]
pub(crate) struct Budget {
    work: Cell<u64>,
    allocated: Cell<usize>,
    outputs: Cell<u32>,
    /// The work that each step stands for, while a costly pattern is being matched.
    pub pattern_price: Cell<u64>,
    /// When the clock was first read.
    pub started: Cell<Option<Instant>>,
    /// Whether it has been judged.
    pub checked: Cell<bool>,
    /// The thread's processor time at which it is aborted.
    deadline: Cell<Option<Duration>>,
    /// The soonest that it could reach that. Reading processor time at every step would itself use it up.
    safe_until: Cell<Option<Instant>>,
}

/// What decides when garbage is next collected. It is part of a mod's state.
#[derive(Clone, Copy, Default)]
pub(crate) struct Collector {
    /// The memory in use when it was last looked at.
    seen: usize,
    pub collect_at: usize,
}

/// A budget that ran out.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Overrun {
    Steps,
    Work,
    Memory,
    Allocation,
    Outputs,
    Stack,
    Time,
}

impl Budget {
    #[inline]
    pub fn renew(&self, started: Option<Instant>) {
        self.work.set(0);
        self.allocated.set(0);
        self.outputs.set(0);
        self.pattern_price.set(0);
        self.started.set(started);
        self.checked.set(false);
        self.deadline.set(None);
        self.safe_until.set(None);
    }

    pub fn work(&self, work: u64, edition: Edition) -> Result<(), Overrun> {
        self.work.set(self.work.get().saturating_add(work));
        if self.work.get() > WORK && edition != Edition::First { Err(Overrun::Work) } else { Ok(()) }
    }

    pub fn output(&self) -> Result<(), Overrun> {
        self.outputs.set(self.outputs.get() + 1);
        if self.outputs.get() > OUTPUTS { Err(Overrun::Outputs) } else { Ok(()) }
    }

    /// Judges steps, memory and time. Returns the last step that may pass unjudged.
    pub fn judge(&self, stack: &Stack<'_>, collector: &Cell<Collector>) -> Result<u64, Overrun> {
        // The clock comes first, so that a call is timed with its collection.
        self.checked.set(true);
        self.judge_time()?;
        if stack.core().starved.get() {
            return Err(Overrun::Memory);
        }
        if stack.core().steps.get() > STEPS {
            return Err(Overrun::Steps);
        }
        collector.set(self.judge_memory(stack, collector.get())?);
        Ok(STEPS)
    }

    fn judge_memory(&self, stack: &Stack<'_>, collector: Collector) -> Result<Collector, Overrun> {
        let used = stack.memory();
        self.allocated.set(self.allocated.get() + used.saturating_sub(collector.seen));
        if self.allocated.get() > ALLOCATION {
            return Err(Overrun::Allocation);
        }
        if used < collector.collect_at {
            return Ok(Collector { seen: used, ..collector });
        }
        // Collecting is bounded by what is allocated, so its time is not held against the mod.
        let watched = self.deadline.get().map(|deadline| (deadline, ThreadTime::now()));
        let next = Collector::after_collecting(stack);
        self.deadline.set(watched.map(|(deadline, since)| deadline + since.elapsed()));
        if next.seen > MEMORY { Err(Overrun::Memory) } else { Ok(next) }
    }

    fn judge_time(&self) -> Result<(), Overrun> {
        let now = Instant::now();
        let started = self.started.get().unwrap_or(now);
        self.started.set(Some(started));
        if now < self.safe_until.get().unwrap_or(started + WATCHED_AFTER) {
            return Ok(());
        }
        let spent = ThreadTime::now().as_duration();
        let deadline = self.deadline.get().unwrap_or(spent + BACKSTOP);
        self.deadline.set(Some(deadline));
        self.safe_until.set(Some(now + deadline.saturating_sub(spent)));
        if spent > deadline { Err(Overrun::Time) } else { Ok(()) }
    }
}

impl Collector {
    pub fn after_collecting(stack: &Stack<'_>) -> Self {
        stack.collect_garbage();
        let live = stack.memory();
        Self {
            seen: live,
            collect_at: live + live.clamp(GARBAGE[0], MEMORY.saturating_sub(live).max(GARBAGE[1])),
        }
    }
}

impl Overrun {
    /// What went wrong, and a fix.
    pub fn explain(self) -> (String, &'static str) {
        match self {
            Self::Steps => (
                format!("ran past its budget of {STEPS} steps"),
                "look for an endless loop, or spread the work over frames",
            ),
            Self::Work => (
                format!("ran past its budget of {WORK} steps inside library functions"),
                "give them shorter texts, patterns and tables, or call them less often",
            ),
            Self::Memory => (format!("ran past its memory limit of {} MiB", MEMORY >> 20), "keep less data"),
            Self::Allocation => (
                format!("ran past its budget of {} MiB of memory allocated in one call", ALLOCATION >> 20),
                "build smaller strings and tables",
            ),
            Self::Outputs => (
                format!("ran past its budget of {OUTPUTS} prints, messages and effects in one call"),
                "print less",
            ),
            Self::Stack => (
                "ran past its limit on recursion: stack overflow".to_owned(),
                "look for a function that always calls itself",
            ),
            Self::Time => (
                format!(
                    "was aborted at the limit of {} ms of processor time; this is not a game result",
                    BACKSTOP.as_millis()
                ),
                "do less work in one call",
            ),
        }
    }
}
