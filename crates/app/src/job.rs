//! Work done on another thread, so that it never stalls a frame.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use eframe::egui::Context;

use crate::language::Voice;
use crate::machine;

/// Dropping it asks the work to stop.
pub struct Job<T> {
    result: Arc<OnceLock<T>>,
    stop: Arc<AtomicBool>,
    is_delivered: Cell<bool>,
}

impl<T: Send + Sync + 'static> Job<T> {
    pub fn start(ctx: &Context, work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let job = Self { result: Arc::default(), stop: Arc::default(), is_delivered: false.into() };
        let (result, stop, ctx) = (job.result.clone(), job.stop.clone(), ctx.clone());
        let voice = Voice::of_this_thread();
        let work = move |stop: &AtomicBool| {
            voice.adopt();
            work(stop)
        };
        machine::current().spawn(Box::new(move || {
            // One core is left to the game.
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let _ = match rayon::ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build() {
                Ok(pool) => result.set(pool.install(|| work(&stop))),
                Err(_) => result.set(work(&stop)),
            };
            ctx.request_repaint();
        }));
        job
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }

    /// For a result that rearranges controls: it waits for a click or a drag to end, which would otherwise
    /// be lost or land on another control.
    pub fn result_between_clicks(&self, ctx: &Context) -> Option<&T> {
        let result = self.result()?;
        if !self.is_delivered.get() {
            self.is_delivered.set(is_between_clicks(ctx));
        }
        self.is_delivered.get().then_some(result)
    }
}

/// Whether controls may move on this frame without spoiling a click or a drag. As one ends, it asks for the next frame.
pub fn is_between_clicks(ctx: &Context) -> bool {
    let (down, released) = ctx.input(|input| (input.pointer.any_down(), input.pointer.any_released()));
    if released {
        ctx.request_repaint();
    }
    !down && !released
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
