//! Work done on another thread, so that it never stalls a frame.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use eframe::egui::Context;

/// Dropping it asks the work to stop.
pub struct Job<T> {
    result: Arc<OnceLock<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + Sync + 'static> Job<T> {
    pub fn start(ctx: &Context, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let job = Self { result: Arc::default(), stop: Arc::default() };
        let (result, stop, ctx) = (job.result.clone(), job.stop.clone(), ctx.clone());
        std::thread::spawn(move || {
            // One core is left to the game.
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let _ = match rayon::ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build() {
                Ok(pool) => result.set(pool.install(|| work(&stop))),
                Err(_) => result.set(work(&stop)),
            };
            ctx.request_repaint();
        });
        job
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
