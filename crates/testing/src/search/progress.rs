//! Watching a search from another thread, and stopping it.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::SearchError;

/// How far a search has come, and a way to stop it.
#[derive(Debug, Default)]
pub struct Progress {
    phase: Mutex<Phase>,
    is_stopped: AtomicBool,
}

/// A stretch of the whole search, spent on a known number of steps.
#[derive(Debug, Default)]
struct Phase {
    stretch: Range<f32>,
    steps: usize,
    done: usize,
}

impl Progress {
    /// From 0 to 1. It never falls, but some steps take longer than others.
    pub fn share(&self) -> f32 {
        let Phase { stretch, steps, done } = &*self.phase();
        let within = if *steps == 0 { 1.0 } else { *done as f32 / *steps as f32 };
        stretch.start * (1.0 - within) + stretch.end * within
    }

    /// Makes the search end with [`SearchError::Stopped`], once the steps that have begun are over.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    fn phase(&self) -> MutexGuard<'_, Phase> {
        self.phase.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn begin(&self, stretch: Range<f32>, steps: usize) {
        *self.phase() = Phase { stretch, steps, done: 0 };
    }

    /// Once it is stopped, a step is skipped and gives the default. So [`Self::check`] before trusting a result.
    pub(super) fn step<T: Default>(&self, work: impl FnOnce() -> T) -> T {
        if self.is_stopped() {
            return T::default();
        }
        let result = work();
        self.phase().done += 1;
        result
    }

    pub(super) fn check(&self) -> Result<(), SearchError> {
        if self.is_stopped() { Err(SearchError::Stopped) } else { Ok(()) }
    }
}

/// One of `count` equal parts of a stretch.
pub(super) fn part(whole: Range<f32>, index: usize, count: usize) -> Range<f32> {
    let at = |index: usize| whole.start + (whole.end - whole.start) * index as f32 / count as f32;
    at(index)..at(index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_fill_their_stretch_until_it_is_stopped() {
        let progress = Progress::default();
        progress.begin(part(0.0..1.0, 1, 2), 4);
        assert!(progress.step(|| true) && progress.check().is_ok());
        assert_eq!(progress.share(), 0.625);
        progress.stop();
        assert!(!progress.step(|| true) && progress.check().is_err());
        assert_eq!(progress.share(), 0.625);
    }
}
