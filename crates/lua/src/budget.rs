//! What one call into a mod may spend. Everything is counted, so a mod fails alike on every machine;
//! the clock is only a backstop.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// Loop turns, calls and returns.
const STEPS: u64 = 1_000_000;
/// Bytes that a mod may hold.
pub(crate) const MEMORY: usize = 16 << 20;
/// Bytes that one call may allocate, freed or not.
const ALLOCATION: usize = 64 << 20;
/// Prints, messages and effects.
const OUTPUTS: u32 = 200;
const BACKSTOP: Duration = Duration::from_millis(500);
/// One step can hide milliseconds of string work, so the clock is read often.
const STEPS_PER_CLOCK_READING: u64 = 16;

#[derive(Default)]
pub(crate) struct Budget {
    steps: Cell<u64>,
    next_reading: Cell<u64>,
    memory: Cell<usize>,
    allocated: Cell<usize>,
    outputs: Cell<u32>,
    started: Cell<Option<Instant>>,
}

/// A budget that ran out.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Overrun {
    Steps,
    Memory,
    Allocation,
    Outputs,
    Stack,
    Time,
}

impl Budget {
    pub fn renew(&self) {
        self.steps.set(0);
        self.next_reading.set(STEPS_PER_CLOCK_READING);
        self.allocated.set(0);
        self.outputs.set(0);
        self.started.set(None);
    }

    /// One step, with the memory now in use.
    #[inline]
    pub fn step(&self, memory: usize) -> Result<(), Overrun> {
        self.allocated.set(self.allocated.get() + memory.saturating_sub(self.memory.replace(memory)));
        if self.allocated.get() > ALLOCATION { Err(Overrun::Allocation) } else { self.spend(1) }
    }

    #[inline]
    pub fn spend(&self, steps: u64) -> Result<(), Overrun> {
        self.steps.set(self.steps.get().saturating_add(steps));
        if self.steps.get() > STEPS {
            return Err(Overrun::Steps);
        }
        if self.steps.get() < self.next_reading.get() {
            return Ok(());
        }
        self.next_reading.set(self.steps.get() + STEPS_PER_CLOCK_READING);
        let now = Instant::now();
        let started = self.started.get().unwrap_or(now);
        self.started.set(Some(started));
        if now - started > BACKSTOP { Err(Overrun::Time) } else { Ok(()) }
    }

    pub fn output(&self) -> Result<(), Overrun> {
        self.outputs.set(self.outputs.get() + 1);
        if self.outputs.get() > OUTPUTS { Err(Overrun::Outputs) } else { Ok(()) }
    }
}

impl Overrun {
    /// The overrun that one of Luau's own errors reports.
    pub fn behind(message: &str) -> Option<Self> {
        if message.ends_with("not enough memory") || message.contains("memory allocation error") {
            Some(Self::Memory)
        } else {
            message.ends_with("stack overflow").then_some(Self::Stack)
        }
    }

    /// What went wrong, and a fix.
    pub fn explain(self) -> (String, &'static str) {
        match self {
            Self::Steps => (
                format!("ran past its budget of {STEPS} steps"),
                "look for an endless loop, or spread the work over frames",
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
                    "was aborted at the time limit of {} ms; this is not a game result",
                    BACKSTOP.as_millis()
                ),
                "do less work in one call",
            ),
        }
    }
}
