//! Synthesising notes.

use std::f32::consts::TAU;

/// Samples a second.
pub(super) const RATE: f32 = 44_100.0;

#[derive(Clone, Copy)]
pub(super) enum Wave {
    Square,
    Pulse,
    Saw,
    Triangle,
    Bell,
    Noise,
}

/// One note. Pitches are MIDI numbers, and times are seconds.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub wave: Wave,
    pub pitch: f32,
    /// Semitones gained by its end.
    pub slide: f32,
    pub length: f32,
    pub gain: f32,
}

impl Note {
    /// Its sample at this time from its start.
    pub fn at(&self, time: f32) -> f32 {
        if !(0.0..self.length).contains(&time) {
            return 0.0;
        }
        let progress = time / self.length;
        let cycles = time * 440.0 * ((self.pitch + self.slide * progress / 2.0 - 69.0) / 12.0).exp2();
        let triangle = 4.0 * (cycles.fract() - 0.5).abs() - 1.0;
        let wave = match self.wave {
            // Sloped edges keep it from buzzing.
            Wave::Square => 0.6 * (4.0 * triangle).clamp(-1.0, 1.0),
            // High for a quarter of each cycle, and so lifted to average nothing.
            Wave::Pulse => 0.6 * (8.0 * triangle - 4.0).clamp(-1.0, 1.0) + 0.3,
            Wave::Saw => 0.8 * (2.0 * cycles.fract() - 1.0) * (8.0 - 8.0 * triangle).min(1.0),
            Wave::Bell => {
                let angle = cycles.fract() * TAU;
                0.8 * angle.sin()
                    + 0.3 * (1.0 - progress).powi(3) * (2.0 * angle).sin()
                    + 0.1 * (4.0 * angle).sin()
            }
            Wave::Triangle => triangle,
            Wave::Noise => noise((cycles * 8.0) as u32),
        };
        wave * self.gain * (time / 0.004).min(1.0) * (1.0 - progress).powi(2)
    }
}

/// A number from -1 to 1 that bears no likeness to its neighbours'.
fn noise(step: u32) -> f32 {
    let mixed = step.wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) as i32) as f32 / i32::MAX as f32
}

/// Notes under way, each with the samples since its start; negative while it waits.
#[derive(Default)]
pub(super) struct Sounding(pub Vec<(Note, i32)>);

impl Sounding {
    pub fn next_sample(&mut self) -> f32 {
        let mut mixed = 0.0;
        self.0.retain_mut(|(note, age)| {
            mixed += note.at(*age as f32 / RATE);
            *age += 1;
            (*age as f32) < note.length * RATE
        });
        mixed
    }
}
