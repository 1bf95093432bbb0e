//! The one piece of music: sixteen bars in D Dorian, at 126 beats a minute.

use super::mixer::{Note, RATE, Wave};

/// Samples in an eighth note.
const EIGHTH: u32 = 10_500;
/// Samples before it repeats.
pub(super) const LENGTH: u32 = EIGHTH * 8 * BARS.len() as u32;

/// Each bar's root and third, and its melody in eighths, where 0 holds the note before.
const BARS: [(u8, u8, [u8; 8]); 16] = [
    (38, 3, [74, 0, 77, 81, 0, 79, 77, 0]),
    (41, 4, [81, 0, 84, 81, 0, 77, 79, 0]),
    (43, 4, [83, 0, 79, 74, 0, 79, 83, 0]),
    (38, 3, [81, 0, 0, 77, 74, 0, 0, 0]),
    (38, 3, [74, 0, 77, 81, 0, 86, 84, 0]),
    (36, 4, [84, 0, 79, 76, 0, 79, 84, 0]),
    (43, 4, [83, 81, 79, 0, 74, 0, 71, 0]),
    (45, 3, [72, 0, 76, 0, 69, 0, 0, 0]),
    (41, 4, [69, 72, 77, 0, 77, 76, 77, 0]),
    (36, 4, [67, 72, 76, 0, 76, 74, 76, 0]),
    (43, 4, [71, 74, 79, 0, 83, 0, 79, 0]),
    (38, 3, [77, 0, 81, 0, 86, 0, 0, 0]),
    (41, 4, [84, 0, 81, 77, 0, 81, 84, 0]),
    (43, 4, [86, 0, 83, 79, 0, 74, 79, 0]),
    (45, 3, [81, 0, 76, 0, 72, 74, 76, 0]),
    (38, 3, [74, 0, 0, 0, 69, 0, 72, 0]),
];

/// The sample at this position.
pub(super) fn at(position: u32) -> f32 {
    let step = (position / EIGHTH) as usize;
    let ((root, third, melody), beat) = (BARS[step / 8], step % 8);
    let (eighth, into) = (EIGHTH as f32 / RATE, (position % EIGHTH) as f32 / RATE);
    let note = |wave, pitch: u8, eighths: f32, gain| Note {
        wave,
        pitch: pitch.into(),
        slide: 0.0,
        length: eighths * eighth,
        gain,
    };

    let struck = melody[..=beat].iter().rposition(|&pitch| pitch != 0).unwrap_or(0);
    let held = 1 + melody[struck + 1..].iter().take_while(|&&pitch| pitch == 0).count();
    note(Wave::Pulse, melody[struck], held as f32, 0.25).at((beat - struck) as f32 * eighth + into)
        + note(Wave::Triangle, root + [0, 12, 7, 12][beat % 4], 1.0, 0.33).at(into)
        + note(Wave::Triangle, root + 24 + [0, third, 7, third][beat % 4], 1.0, 0.1).at(into)
        + note(Wave::Noise, 90, if beat % 4 == 2 { 0.4 } else { 0.1 }, 0.06).at(into)
}
