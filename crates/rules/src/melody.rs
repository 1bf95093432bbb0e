//! One voice of a tune, and how it is written.

use std::sync::Arc;

use crate::{Fault, limits, suggest};

const DRUMS: [(&str, Drum); 3] = [("kick", Drum::Kick), ("snare", Drum::Snare), ("hat", Drum::Hat)];

/// What is struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A pitch, as a MIDI number: middle C is 60.
    Note(u8),
    /// A drum.
    Drum(Drum),
}

/// A piece of the drum kit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drum {
    /// The bass drum.
    Kick,
    /// The snare.
    Snare,
    /// The hi-hat.
    Hat,
}

/// Steps of equal length, which repeat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Melody {
    /// What each step strikes, and for how many steps that is held.
    steps: Arc<[Option<(Tone, u16)>]>,
}

impl Melody {
    /// Reads words such as `C5 - F#4 . | Bb4`, in which `|` only marks the bars for the reader.
    ///
    /// # Errors
    ///
    /// If a word is not a note, or there are too many.
    pub fn of_notes(text: &str) -> Result<Self, Fault> {
        Self::read(text, |word| {
            pitch(word).map(Tone::Note).ok_or_else(|| {
                let fix = "write a letter from A to G, then # or b if needed, then an octave from 0 to 8, as in F#4";
                Fault::new(format!("`{word}` is not a note"), fix)
            })
        })
    }

    /// Reads words such as `kick hat snare .`.
    ///
    /// # Errors
    ///
    /// If a word is not a drum, or there are too many.
    pub fn of_drums(text: &str) -> Result<Self, Fault> {
        Self::read(text, |word| {
            let found = DRUMS.iter().find(|drum| drum.0.eq_ignore_ascii_case(word));
            found.map(|drum| Tone::Drum(drum.1)).ok_or_else(|| {
                Fault::new(format!("`{word}` is not a drum"), suggest(word, DRUMS.iter().map(|drum| drum.0)))
            })
        })
    }

    fn read(text: &str, tone: impl Fn(&str) -> Result<Tone, Fault>) -> Result<Self, Fault> {
        let is_gap = |letter: char| letter.is_whitespace() || "|,".contains(letter);
        let (mut steps, mut sounding) = (Vec::<Option<(Tone, u16)>>::new(), None);
        for (index, word) in text.split(is_gap).filter(|word| !word.is_empty()).enumerate() {
            if index == limits::MELODY {
                let message = format!("this voice is past the limit of {} steps", limits::MELODY);
                return Err(Fault::new(message, "shorten it; each voice repeats by itself"));
            }
            steps.push(None);
            match word {
                "." => sounding = None,
                "-" => {
                    if let Some((_, held)) = sounding.and_then(|struck: usize| steps[struck].as_mut()) {
                        *held += 1;
                    }
                }
                word => (steps[index], sounding) = (Some((tone(word)?, 1)), Some(index)),
            }
        }
        Ok(Self { steps: steps.into() })
    }

    /// The steps before it repeats.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    /// What is struck at this step of the tune, and for how many steps.
    pub fn struck_at(&self, step: usize) -> Option<(Tone, u16)> {
        self.steps[step.checked_rem(self.steps.len())?]
    }
}

fn pitch(word: &str) -> Option<u8> {
    let (letter, shift, octave) = match word.chars().collect::<Vec<_>>()[..] {
        [letter, octave] => (letter, 0, octave),
        [letter, '#' | '♯', octave] => (letter, 1, octave),
        [letter, 'b' | '♭', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = "C D EF G A B".find(letter.to_ascii_uppercase())?;
    (12 * (octave.to_digit(9)? as u8 + 1) + semitone as u8).checked_add_signed(shift)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_pitches_and_lengths_and_repeat() {
        let melody = Melody::of_notes("- C4 - - | a4 . - bb3, B♯8").unwrap();
        let struck: Vec<_> = (0..11).filter_map(|step| Some((step, melody.struck_at(step)?))).collect();
        let expected = [(1, 60, 3), (4, 69, 1), (7, 58, 1), (8, 120, 1), (10, 60, 3)];
        assert_eq!(struck, expected.map(|(step, pitch, held)| (step, (Tone::Note(pitch), held))));
        assert_eq!(Melody::of_notes(" | ").unwrap().struck_at(3), None);
    }

    #[test]
    fn a_wrong_word_is_named_and_length_has_a_limit() {
        for word in ["H4", "C", "C9", "C#", "kick", "é4"] {
            assert_eq!(Melody::of_notes(word).unwrap_err().message, format!("`{word}` is not a note"));
        }
        assert!(Melody::of_drums("kick snar").unwrap_err().fix.contains("snare"));
        assert_eq!(Melody::of_drums(&"hat ".repeat(limits::MELODY)).unwrap().length(), limits::MELODY);
        assert!(Melody::of_drums(&"hat ".repeat(limits::MELODY + 1)).unwrap_err().message.contains("4096"));
    }
}
