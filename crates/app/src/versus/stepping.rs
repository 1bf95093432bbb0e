//! Going on by one frame or one piece while a match is paused.

use super::Versus;
use super::rounds::Phase;
use crate::play::{Slice, Status, Step, Stepping};
use crate::services::Services;

impl Versus {
    /// Pauses, and goes on by one step of the main side. The waits between rounds are passed over.
    pub fn take_step(&mut self, step: Step) {
        self.pause();
        self.stepping = (self.status == Status::Paused).then(|| Stepping::new(step, self.game()));
    }

    /// Spends one slice on the step.
    pub(super) fn step_on(&mut self, services: &mut Services, now: f64) {
        let slice = Slice::start();
        while let Some(stepping) = self.stepping.take().filter(|_| self.status == Status::Paused) {
            self.phase = match self.phase {
                Phase::Verdict(_) => Phase::Verdict(0),
                Phase::Countdown(_) => Phase::Playing,
                phase => phase,
            };
            if let Err(failure) = self.beat(services, now) {
                self.fail(failure);
            } else if self.is_over() {
                self.status = Status::Running;
            }
            let goes_on = self.phase == Phase::Playing && stepping.goes_on(self.game(), services);
            self.stepping = goes_on.then_some(stepping);
            if slice.is_spent() {
                break;
            }
        }
    }
}
