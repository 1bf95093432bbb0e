//! Music and effects, mixed into samples.

use super::music::Band;
use super::note::{Note, RATE, Sounding, Wave};

const VOICES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Shift,
    Turn,
    Blocked,
    Drop,
    Lock,
    Hold,
    /// With how many lines, and how many clears in a row came before it.
    Clear(u32, u32),
    /// The clear was a spin.
    Spin,
    /// It left the field empty.
    Perfect,
    /// A further step of a chain, with how many came before it.
    Chain(u32),
    /// A MIDI number, held for this many milliseconds.
    Note(u8, u32),
    /// A figure of a countdown.
    Count,
    Go,
    /// The stack has come near to losing.
    Danger,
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

#[derive(Default)]
pub struct Mixer {
    pub music: Music,
    /// From 0 to 1.
    pub music_volume: f32,
    pub effects_volume: f32,
    pub band: Band,
    effects: Sounding,
}

impl Mixer {
    pub fn play(&mut self, sound: Sound) {
        use Wave::{Bell, Noise, Square, Triangle};
        let run: &[f32] = &[72.0, 76.0, 79.0, 84.0, 88.0, 91.0];
        let (wave, pitches, slide, length, gain): (_, &[f32], _, _, _) = match sound {
            Sound::Shift => (Triangle, &[79.0], 0.0, 0.03, 0.15),
            Sound::Turn => (Square, &[76.0], 7.0, 0.06, 0.2),
            Sound::Blocked => (Square, &[43.0], -2.0, 0.07, 0.25),
            Sound::Drop => (Noise, &[70.0], -24.0, 0.1, 0.25),
            Sound::Lock => (Triangle, &[48.0], -10.0, 0.1, 0.6),
            Sound::Hold => (Triangle, &[69.0, 74.0], 0.0, 0.08, 0.3),
            Sound::Clear(lines, _) => (Square, &run[..(lines as usize + 1).min(run.len())], 0.0, 0.2, 0.3),
            Sound::Spin => (Bell, &[86.0, 91.0], 2.0, 0.18, 0.2),
            Sound::Perfect => (Bell, &[84.0, 88.0, 91.0, 96.0, 100.0], 0.0, 0.45, 0.22),
            Sound::Chain(_) => (Square, &run[..3], 0.0, 0.24, 0.3),
            Sound::Note(pitch, millis) => (Triangle, &[pitch.into()], 0.0, millis as f32 / 1000.0, 0.5),
            Sound::Count => (Triangle, &[72.0], 0.0, 0.12, 0.55),
            Sound::Go => (Bell, &[79.0, 84.0], 0.0, 0.3, 0.35),
            Sound::Danger => (Square, &[70.0, 64.0, 70.0, 64.0], -1.0, 0.3, 0.16),
            Sound::Level => (Triangle, &[67.0, 72.0, 76.0, 79.0, 84.0], 0.0, 0.25, 0.4),
            Sound::Boom => (Noise, &[52.0], -20.0, 0.6, 0.6),
            Sound::Win => (Square, &[67.0, 72.0, 76.0, 79.0, 76.0, 79.0, 84.0], 0.0, 0.5, 0.3),
            Sound::Lose => (Square, &[64.0, 60.0, 57.0, 52.0, 45.0], -1.0, 0.6, 0.3),
        };
        // Higher at each step, until it would be shrill. Combos run longer than chains, and so rise by less.
        let rise = match sound {
            Sound::Chain(step) => 2.0 * step.min(12) as f32,
            Sound::Clear(_, combo) => combo.min(16) as f32,
            _ => 0.0,
        };
        let notes = (0..).zip(pitches).map(|(index, &pitch)| {
            (Note { wave, pitch: pitch + rise, slide, length, gain }, -index * (length * RATE / 4.0) as i32)
        });
        self.effects.0.extend(notes);
        self.effects.0.drain(..self.effects.0.len().saturating_sub(VOICES));
    }

    pub(super) fn forget_effects(&mut self) {
        self.effects.0.clear();
    }

    /// Takes the music back to its start.
    pub fn rewind(&mut self) {
        self.band.rewind();
    }

    pub fn render(&mut self, samples: &mut [f32]) {
        if self.music == Music::Stopped {
            self.rewind();
        }
        for sample in samples {
            let music = if self.music == Music::Playing { self.band.next_sample() } else { 0.0 };
            let mixed = music * self.music_volume + self.effects.next_sample() * self.effects_volume;
            *sample = mixed.clamp(-1.0, 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use minoforge_library::{Launch, Library};

    use super::*;

    fn mixer(music: Music) -> Mixer {
        let mut mixer = Mixer { music, music_volume: 1.0, effects_volume: 1.0, ..Mixer::default() };
        mixer.band.follow(&Library::default().load(&Launch::of("guideline")).unwrap().rules.look);
        mixer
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
    fn a_note_has_its_pitch_and_chains_and_combos_rise() {
        assert_eq!([69, 81].map(|pitch| cycles(Sound::Note(pitch, 500))), [22, 44]);
        let steps = [Sound::Clear(1, 0), Sound::Chain(1), Sound::Chain(2), Sound::Chain(9)].map(cycles);
        let combos = [0, 1, 2, 10].map(|combo| cycles(Sound::Clear(1, combo)));
        for rising in [steps, combos] {
            assert!(rising.is_sorted_by(|lower, higher| lower < higher), "{rising:?}");
        }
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
        for sound in [
            Shift,
            Turn,
            Blocked,
            Drop,
            Lock,
            Hold,
            Clear(1, 0),
            Clear(99, 99),
            Spin,
            Perfect,
            Count,
            Go,
            Danger,
            Level,
            Boom,
            Win,
            Lose,
        ] {
            let mut mixer = mixer(Music::Stopped);
            mixer.play(sound);
            assert!(
                loudest(&render(&mut mixer, 2 * RATE as usize)) > 0.05 && mixer.effects.0.is_empty(),
                "{sound:?}"
            );
        }
        assert!(loudest(&render(&mut mixer(Music::Playing), 32 * RATE as usize)) < 0.8);
    }
}
