//! Playing the tune that a ruleset's `[look]` gives.

use std::sync::LazyLock;

use minoforge_library::{Launch, Library};
use minoforge_rules::settings::{Instrument, Look};
use minoforge_rules::{Drum, Melody, Tone};

use super::note::{Note, RATE, Sounding, Wave};

/// The voices of a game that gives none.
static USUAL: LazyLock<[Option<Melody>; 4]> = LazyLock::new(|| {
    let part = Library::default().load(&Launch::of("parts/music/steady"));
    voices(&part.expect("a built-in part loads").rules.look)
});

fn voices(look: &Look) -> [Option<Melody>; 4] {
    [&look.lead, &look.harmony, &look.bass, &look.drums].map(Clone::clone)
}

/// Plays one tune, round and round.
#[derive(Default)]
pub struct Band {
    /// The lead, harmony, bass and drums.
    voices: [Option<Melody>; 4],
    instrument: Instrument,
    /// In seconds.
    step_length: f32,
    next_step: usize,
    /// The samples until then.
    wait: f32,
    sounding: Sounding,
}

impl Band {
    /// A change of tempo or instrument is taken up in its stride, and other notes start from the top.
    pub fn follow(&mut self, look: &Look) {
        let voices = match voices(look) {
            _ if !look.music => Default::default(),
            [None, None, None, None] => USUAL.clone(),
            own => own,
        };
        if voices != self.voices {
            self.voices = voices;
            self.rewind();
        }
        (self.instrument, self.step_length) =
            (look.instrument, 60.0 / (look.tempo * look.steps_a_beat) as f32);
    }

    pub(super) fn rewind(&mut self) {
        (self.next_step, self.wait) = (0, 0.0);
        self.sounding.0.clear();
    }

    pub(super) fn next_sample(&mut self) -> f32 {
        if self.wait <= 0.0 {
            self.strike();
            self.wait += self.step_length * RATE;
        }
        self.wait -= 1.0;
        self.sounding.next_sample()
    }

    fn strike(&mut self) {
        let lead = match self.instrument {
            Instrument::Square => Wave::Square,
            Instrument::Pulse => Wave::Pulse,
            Instrument::Saw => Wave::Saw,
            Instrument::Triangle => Wave::Triangle,
            Instrument::Bell => Wave::Bell,
        };
        let timbres = [(lead, 0.23), (Wave::Triangle, 0.1), (Wave::Triangle, 0.3), (Wave::Noise, 0.0)];
        for (melody, (wave, gain)) in self.voices.iter().zip(timbres) {
            let Some((tone, steps)) = melody.as_ref().and_then(|melody| melody.struck_at(self.next_step))
            else {
                continue;
            };
            let (wave, pitch, slide, length, gain) = match tone {
                Tone::Note(pitch) => (wave, pitch.into(), 0.0, f32::from(steps) * self.step_length, gain),
                Tone::Drum(Drum::Kick) => (Wave::Triangle, 46.0, -22.0, 0.11, 0.26),
                Tone::Drum(Drum::Snare) => (Wave::Noise, 84.0, -6.0, 0.11, 0.08),
                Tone::Drum(Drum::Hat) => (Wave::Noise, 92.0, 0.0, 0.03, 0.05),
            };
            self.sounding.0.push((Note { wave, pitch, slide, length, gain }, 0));
        }
        self.next_step += 1;
    }
}

#[cfg(test)]
mod tests {
    use minoforge_library::builtin;

    use super::*;

    fn heard(ruleset: &str, settings: &[(&str, &str)], seconds: f32) -> Vec<f32> {
        let (mut launch, mut band) = (Launch::of(ruleset), Band::default());
        for (key, value) in settings {
            launch.set(key, value).unwrap();
        }
        band.follow(&Library::default().load(&launch).unwrap().rules.look);
        (0..(seconds * RATE) as usize).map(|_| band.next_sample()).collect()
    }

    #[test]
    fn a_games_own_notes_sound_at_their_pitch_and_tempo_and_alone() {
        for instrument in ["square", "pulse", "saw", "triangle", "bell"] {
            let settings =
                [("look.lead", "A4 - . A5"), ("look.tempo", "300"), ("look.instrument", instrument)];
            let samples = heard("guideline", &settings, 0.5);
            // A step is a tenth of a second. The middle half of each is counted.
            let cycles = |step: &[f32]| {
                step[1102..3307].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
            };
            let counted: Vec<_> = samples.chunks_exact(4410).map(cycles).collect();
            let is_near =
                counted.iter().zip([22, 22, 0, 44, 22]).all(|(&heard, written)| heard.abs_diff(written) <= 1);
            assert!(is_near, "{instrument}: {counted:?}");
        }
        assert!(heard("guideline", &[("look.music", "false")], 0.5).iter().all(|&sample| sample == 0.0));
    }

    #[test]
    fn each_shipped_tune_is_its_own_keeps_its_voices_together_and_never_clips() {
        let mut openings = Vec::new();
        for part in builtin::parts().into_iter().filter(|part| part.starts_with("parts/music/")) {
            let voices = voices(&Library::default().load(&Launch::of(&part)).unwrap().rules.look);
            let lengths: Vec<_> = voices.iter().flatten().map(Melody::length).collect();
            assert!(lengths.iter().all(|length| lengths[0] % length == 0), "{part}: {lengths:?}");
            let samples = heard(&part, &[], 32.0);
            let loudest = samples.iter().fold(0.0, |most, sample| sample.abs().max(most));
            assert!((0.2..0.85).contains(&loudest), "{part}: {loudest}");
            assert!(!openings.contains(&samples), "{part}");
            openings.push(samples);
        }
        assert!(openings.len() >= 5 && openings.contains(&heard("guideline", &[], 32.0)));
    }
}
