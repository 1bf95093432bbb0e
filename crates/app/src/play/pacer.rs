//! Playing the frames that are due, as far as a drawn frame has time for them.

use eframe::egui::Context;

use super::Clock;
use super::seek::Slice;
use crate::language::t;

/// The lag from which the player is told.
const NOTICEABLE_LAG: u32 = 4;

#[derive(Default)]
pub struct Pacer {
    clock: Clock,
    /// How far the game has lately fallen behind its clock, in drawn frames.
    lag: u32,
}

impl Pacer {
    /// Frames that do not fit in one slice are not owed, so the game slows down and the window does not.
    /// `frame` plays one, and returns whether the game goes on. `urgent` is as for [`Clock::frames`].
    pub fn run(&mut self, ctx: &Context, rate: f64, urgent: bool, mut frame: impl FnMut() -> bool) {
        let (slice, due) = (Slice::start(), self.clock.frames(ctx.time(), rate, urgent));
        let (mut played, mut goes_on) = (0, true);
        while played < due && goes_on && (played == 0 || !slice.is_spent()) {
            goes_on = frame();
            played += 1;
        }
        if slice.is_spent() && (played < due || slice.used().as_secs_f64() * rate > played.into()) {
            self.lag = (self.lag + 1).min(4 * NOTICEABLE_LAG);
        } else if played > 0 {
            self.lag = self.lag.saturating_sub(1);
        }
        ctx.request_repaint_after_secs(self.clock.wait(rate) + ctx.input(|input| input.predicted_dt));
    }

    /// Time from now until the next run does not count.
    pub fn hold(&mut self) {
        self.clock.hold();
    }

    /// What to tell the player, if the game has fallen behind.
    pub fn warning(&self, has_mods: bool) -> Option<&'static str> {
        (self.lag >= NOTICEABLE_LAG).then(|| {
            if has_mods {
                t("The game is running slowly. The Mods tab shows what each mod costs.")
            } else {
                t("The game is running slowly.")
            }
        })
    }
}
