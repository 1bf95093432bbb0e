//! Sharing numbered games out among threads, and calling them off after a failure.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use minoforge_engine::StartError;
use rayon::prelude::*;

/// How long games of lower numbers may go on after a failure, to see whether one of them fails too.
const GRACE: Duration = Duration::from_secs(1);

pub(crate) struct Dispatcher<'a> {
    stop: &'a AtomicBool,
    lowest_failure: AtomicU64,
    first_failure: OnceLock<Instant>,
}

impl<'a> Dispatcher<'a> {
    pub fn new(stop: &'a AtomicBool) -> Self {
        Self { stop, lowest_failure: u64::MAX.into(), first_failure: OnceLock::new() }
    }

    /// Whether the game with this number is still wanted.
    #[inline]
    pub fn goes_on(&self, number: u64) -> bool {
        !self.stop.load(Ordering::Relaxed)
            && number < self.lowest_failure.load(Ordering::Relaxed)
            && self.first_failure.get().is_none_or(|failed| failed.elapsed() < GRACE)
    }

    /// Has each thread of the pool `play` the `next` game until there is none, with a `kit` that it keeps between
    /// games. Returns the failure with the lowest number.
    pub fn run<K>(
        &self,
        next: impl Fn() -> Option<u64> + Sync,
        kit: impl Fn() -> K + Sync,
        play: impl Fn(&mut K, u64) -> Result<(), StartError> + Sync,
    ) -> Result<(), (u64, StartError)> {
        let work = |_| {
            let mut kit = kit();
            while let Some(number) = next().filter(|&number| self.goes_on(number)) {
                if let Err(error) = play(&mut kit, number) {
                    self.lowest_failure.fetch_min(number, Ordering::Relaxed);
                    self.first_failure.get_or_init(Instant::now);
                    return Some((number, error));
                }
            }
            None
        };
        let workers = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
        workers.filter_map(work).min_by_key(|failure| failure.0).map_or(Ok(()), Err)
    }
}
