//! Requests from outside to end the program, which the window grants once it has kept its work.

use std::io;
use std::sync::atomic::{AtomicI32, Ordering};

use eframe::egui::Context;

/// The signal that has come, or 0.
static RECEIVED: AtomicI32 = AtomicI32::new(0);

pub fn received() -> bool {
    RECEIVED.load(Ordering::Relaxed) != 0
}

#[cfg(unix)]
pub fn listen(ctx: &Context) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let (mut signals, ctx) = (signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?, ctx.clone());
    std::thread::spawn(move || {
        for signal in &mut signals {
            // A second Ctrl-C does not wait. The others often come in pairs.
            if RECEIVED.swap(signal, Ordering::Relaxed) == SIGINT && signal == SIGINT {
                obey();
            }
            ctx.request_repaint();
        }
    });
    Ok(())
}

#[cfg(windows)]
pub fn listen(ctx: &Context) -> io::Result<()> {
    const INTERRUPT: i32 = 2;
    let ctx = ctx.clone();
    let interrupted = move || {
        if RECEIVED.swap(INTERRUPT, Ordering::Relaxed) == INTERRUPT {
            obey();
        }
        ctx.request_repaint();
    };
    ctrlc::set_handler(interrupted).map_err(io::Error::other)
}

/// If a signal has come, ends the program with the status that a shell gives it.
pub fn obey() {
    if received() {
        std::process::exit(128 + RECEIVED.load(Ordering::Relaxed));
    }
}
