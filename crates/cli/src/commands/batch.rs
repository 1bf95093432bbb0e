//! What the commands that play many games share: threads, a progress bar and Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::ProgressBar;
use minoforge_rules::Fault;
use rayon::ThreadPool;

use crate::failure::remark;

/// Set by Ctrl-C.
pub static STOP: AtomicBool = AtomicBool::new(false);

pub fn pace(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.0..=10.0).contains(seconds)).ok_or("write seconds from 0 to 10")
}

/// So many threads, or one for each core. From now on, Ctrl-C stops their games rather than the program.
pub fn pool(threads: Option<u16>) -> Result<ThreadPool, Fault> {
    // Without the handler, Ctrl-C just ends the program as usual.
    let _ = ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed));
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, usize::from))
        .build()
        .map_err(|error| Fault::new(format!("cannot start the threads: {error}"), "give fewer --threads"))
}

pub fn is_stopped() -> bool {
    STOP.load(Ordering::Relaxed)
}

pub fn remark_if_stopped() {
    if is_stopped() {
        remark("Interrupted: these are the games that had finished, so short ones are favoured.");
    }
}

/// What `play` reports before Ctrl-C, in any order. It runs on the pool alone, so that a slow mod cannot hold up the answer.
pub fn gather<T: Send + 'static, E: Send + 'static>(
    pool: &ThreadPool,
    progress: &ProgressBar,
    play: impl FnOnce(&AtomicBool, &(dyn Fn(T) + Sync)) -> Result<(), E> + Send + 'static,
) -> Result<Vec<T>, E> {
    let mut games = Vec::new();
    gather_into(pool, progress, &mut games, play).map(|()| games)
}

/// The same, handed on as it comes, so that no game is held twice.
pub fn gather_into<T: Send + 'static, E: Send + 'static>(
    pool: &ThreadPool,
    progress: &ProgressBar,
    gathered: &mut impl Extend<T>,
    play: impl FnOnce(&AtomicBool, &(dyn Fn(T) + Sync)) -> Result<(), E> + Send + 'static,
) -> Result<(), E> {
    let ((finished, games), (done, outcome), progress) = (mpsc::channel(), mpsc::channel(), progress.clone());
    pool.spawn(move || {
        let report = |game| progress.inc(finished.send(game).is_ok().into());
        // Nothing listens after Ctrl-C.
        let _ = done.send(play(&STOP, &report));
    });
    loop {
        let outcome = outcome.recv_timeout(Duration::from_millis(20));
        gathered.extend(games.try_iter());
        match outcome {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Timeout) if !is_stopped() => {}
            Err(_) => return Ok(()),
        }
    }
}
