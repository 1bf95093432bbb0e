//! A fixed timestep, whatever the screen's rate.

/// The longest gap that is caught up on. After a longer stall the game goes on from where it was.
const STALL: f64 = 0.25;

#[derive(Default)]
pub struct Clock {
    last: Option<f64>,
    /// Frames owed; negative after one was run early.
    owed: f64,
}

impl Clock {
    /// The frames to run at time `now`, at `rate` a second. With `urgent`, the next frame is run early if
    /// none is due, so that a press shows at once.
    pub fn frames(&mut self, now: f64, rate: f64, urgent: bool) -> u32 {
        let gap = self.last.replace(now).map_or(0.0, |last| now - last);
        self.owed += if gap > STALL { 1.0 } else { gap * rate };
        // The slack keeps a screen of the same rate from running two frames and then none.
        let due = (self.owed + 0.25).floor().max(if urgent && self.owed > -1.0 { 1.0 } else { 0.0 });
        self.owed -= due;
        due as u32
    }

    /// Seconds until the next frame is due.
    pub fn wait(&self, rate: f64) -> f32 {
        ((0.75 - self.owed) / rate).clamp(0.0, STALL / 2.0) as f32
    }

    /// Time from now until the next call does not count.
    pub fn hold(&mut self) {
        self.last = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_frames_on_any_screen_however_often_keys_are_pressed() {
        for screen in [24, 30, 60, 75, 144, 240] {
            for presses in [usize::MAX, 13] {
                let mut clock = Clock::default();
                let frames: u32 = (0..=10 * screen)
                    .map(|draw| clock.frames(draw as f64 / screen as f64, 60.0, draw % presses == 1))
                    .sum();
                assert!(frames.abs_diff(600) <= 1, "{frames} at {screen} Hz");
            }
        }
    }

    #[test]
    fn a_press_runs_a_frame_at_once_and_a_stall_is_not_caught_up() {
        let mut clock = Clock::default();
        assert_eq!(
            [
                clock.frames(0.0, 60.0, false),
                clock.frames(0.001, 60.0, true),
                clock.frames(1.0 / 60.0, 60.0, false)
            ],
            [0, 1, 0]
        );
        assert_eq!(clock.frames(5.0, 60.0, false), 1);
    }
}
