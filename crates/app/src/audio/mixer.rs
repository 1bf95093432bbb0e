//! Music and effects, mixed into samples.

use super::music;

/// Samples a second.
pub(super) const RATE: f32 = 44_100.0;
const VOICES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Shift,
    Turn,
    Blocked,
    Drop,
    Lock,
    Hold,
    /// With how many lines.
    Clear(u32),
    /// A further step of a chain, with how many came before it.
    Chain(u32),
    /// A MIDI number, held for this many milliseconds.
    Note(u8, u32),
    Level,
    Boom,
    Win,
    Lose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Music {
    /// Silent, and back at the start.
    #[default]
    Stopped,
    /// Silent, to go on from where it was.
    Paused,
    Playing,
}

#[derive(Clone, Copy)]
pub(super) enum Wave {
    Pulse,
    Triangle,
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
            Wave::Pulse => 0.6 * (4.0 * triangle).clamp(-1.0, 1.0),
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

#[derive(Default)]
pub struct Mixer {
    pub music: Music,
    /// From 0 to 1.
    pub music_volume: f32,
    pub effects_volume: f32,
    /// Samples into the piece.
    position: u32,
    /// Each note, and the samples since its start; negative while it waits.
    voices: Vec<(Note, i32)>,
}

impl Mixer {
    pub fn play(&mut self, sound: Sound) {
        use Wave::{Noise, Pulse, Triangle};
        let run: &[f32] = &[72.0, 76.0, 79.0, 84.0, 88.0, 91.0];
        let (wave, pitches, slide, length, gain): (_, &[f32], _, _, _) = match sound {
            Sound::Shift => (Triangle, &[79.0], 0.0, 0.03, 0.15),
            Sound::Turn => (Pulse, &[76.0], 7.0, 0.06, 0.2),
            Sound::Blocked => (Pulse, &[43.0], -2.0, 0.07, 0.25),
            Sound::Drop => (Noise, &[70.0], -24.0, 0.1, 0.25),
            Sound::Lock => (Triangle, &[48.0], -10.0, 0.1, 0.6),
            Sound::Hold => (Triangle, &[69.0, 74.0], 0.0, 0.08, 0.3),
            Sound::Clear(lines) => (Pulse, &run[..(lines as usize + 1).min(run.len())], 0.0, 0.2, 0.3),
            Sound::Chain(_) => (Pulse, &run[..3], 0.0, 0.24, 0.3),
            Sound::Note(pitch, millis) => (Triangle, &[pitch.into()], 0.0, millis as f32 / 1000.0, 0.5),
            Sound::Level => (Triangle, &[67.0, 72.0, 76.0, 79.0, 84.0], 0.0, 0.25, 0.4),
            Sound::Boom => (Noise, &[52.0], -20.0, 0.6, 0.6),
            Sound::Win => (Pulse, &[67.0, 72.0, 76.0, 79.0, 76.0, 79.0, 84.0], 0.0, 0.5, 0.3),
            Sound::Lose => (Pulse, &[64.0, 60.0, 57.0, 52.0, 45.0], -1.0, 0.6, 0.3),
        };
        // A tone higher at each step, until it would be shrill.
        let rise = if let Sound::Chain(step) = sound { 2.0 * step.min(12) as f32 } else { 0.0 };
        let notes = (0..).zip(pitches).map(|(index, &pitch)| {
            (Note { wave, pitch: pitch + rise, slide, length, gain }, -index * (length * RATE / 4.0) as i32)
        });
        self.voices.extend(notes);
        self.voices.drain(..self.voices.len().saturating_sub(VOICES));
    }

    /// Takes the music back to its start.
    pub fn rewind(&mut self) {
        self.position = 0;
    }

    pub fn render(&mut self, samples: &mut [f32]) {
        if self.music == Music::Stopped {
            self.rewind();
        }
        for sample in samples {
            let mut mixed = 0.0;
            if self.music == Music::Playing {
                mixed = music::at(self.position) * self.music_volume;
                self.position = (self.position + 1) % music::LENGTH;
            }
            for (note, age) in &mut self.voices {
                mixed += note.at(*age as f32 / RATE) * self.effects_volume;
                *age += 1;
            }
            *sample = mixed.clamp(-1.0, 1.0);
        }
        self.voices.retain(|(note, age)| (*age as f32) < note.length * RATE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixer(music: Music) -> Mixer {
        Mixer { music, music_volume: 1.0, effects_volume: 1.0, ..Mixer::default() }
    }

    fn render(mixer: &mut Mixer, samples: usize) -> Vec<f32> {
        let mut rendered = vec![9.0; samples];
        mixer.render(&mut rendered);
        rendered
    }

    fn loudest(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
    }

    #[test]
    fn music_and_effects_sound_together_each_at_its_own_volume() {
        let music = render(&mut mixer(Music::Playing), 2000);
        let [effect, both] = [Music::Stopped, Music::Playing].map(|music| {
            let mut mixer = Mixer { music_volume: 0.5, ..mixer(music) };
            mixer.play(Sound::Turn);
            render(&mut mixer, 2000)
        });
        assert!(loudest(&music) > 0.1 && loudest(&effect) > 0.05);
        assert!((0..2000).all(|index| (both[index] - effect[index] - music[index] / 2.0).abs() < 1e-6));
    }

    /// How often the first twentieth of a second crosses zero upward.
    fn cycles(sound: Sound) -> usize {
        let mut mixer = mixer(Music::Stopped);
        mixer.play(sound);
        render(&mut mixer, 2205).windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    }

    #[test]
    fn a_note_has_its_pitch_and_a_chain_rises() {
        assert_eq!([69, 81].map(|pitch| cycles(Sound::Note(pitch, 500))), [22, 44]);
        let steps = [Sound::Clear(1), Sound::Chain(1), Sound::Chain(2), Sound::Chain(9)].map(cycles);
        assert!(steps.is_sorted_by(|lower, higher| lower < higher), "{steps:?}");
    }

    #[test]
    fn a_pause_resumes_where_it_was_and_a_stop_starts_again() {
        let whole = render(&mut mixer(Music::Playing), 2000);
        for (silence, rest) in [(Music::Paused, &whole[1000..]), (Music::Stopped, &whole[..1000])] {
            let mut mixer = mixer(Music::Playing);
            render(&mut mixer, 1000);
            mixer.music = silence;
            assert_eq!(loudest(&render(&mut mixer, 500)), 0.0);
            mixer.music = Music::Playing;
            assert_eq!(render(&mut mixer, 1000), rest);
        }
    }

    #[test]
    fn every_effect_is_heard_and_ends_and_the_music_never_clips() {
        use Sound::*;
        for sound in [Shift, Turn, Blocked, Drop, Lock, Hold, Clear(1), Clear(99), Level, Boom, Win, Lose] {
            let mut mixer = mixer(Music::Stopped);
            mixer.play(sound);
            assert!(
                loudest(&render(&mut mixer, 2 * RATE as usize)) > 0.05 && mixer.voices.is_empty(),
                "{sound:?}"
            );
        }
        assert!(loudest(&render(&mut mixer(Music::Playing), music::LENGTH as usize)) < 0.8);
    }
}
