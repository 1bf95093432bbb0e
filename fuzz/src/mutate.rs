//! Changes that keep a text well formed. Most of libFuzzer's own only make a syntax error in TOML or JSON.

use std::ops::Range;

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;

const NUMBERS: &str = "0 1 2 3 -1 0.5 1e-9 1e300 16 17 31 32 33 63 64 65 127 128 129 255 256 257 1000 9999 32767 -32768 \
                       65536 1000000 2147483647 -2147483648 4294967295 9007199254740992 9223372036854775807 \
                       -9223372036854775808 18446744073709551615";
/// Letters of several bytes, those whose other case has another length, and those that hide.
const LETTERS: [char; 12] =
    ['é', '方', '😀', 'İ', 'ß', '²', '\u{212a}', '\u{301}', '\u{a0}', '\u{feff}', '\u{1b}', '\r'];

pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let change = splice(&data[..size], &mut Rng::with_seed(seed.into()));
    match change.filter(|(span, new)| size - span.len() + new.len() <= most) {
        Some((span, new)) => {
            data.copy_within(span.end..size, span.start + new.len());
            data[span.start..][..new.len()].copy_from_slice(&new);
            size - span.len() + new.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
}

/// A span and what takes its place.
fn splice(text: &[u8], rng: &mut Rng) -> Option<(Range<usize>, Vec<u8>)> {
    let numbers = || runs(text, |byte| byte.is_ascii_digit());
    let words = || runs(text, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let lines = || runs(text, |byte| byte != b'\n');
    let quoted = || runs(text, |byte| byte != b'"').into_iter().skip(1).step_by(2).collect::<Vec<_>>();
    let another = |all: Vec<Range<usize>>, rng: &mut Rng| {
        Some((rng.choice(&all)?.clone(), text[rng.choice(&all)?.clone()].to_vec()))
    };
    match rng.u8(..16) {
        0..3 => Some((rng.choice(numbers())?, rng.choice(NUMBERS.split(' ').collect::<Vec<_>>())?.into())),
        3 => another(words(), rng),
        4 => another(lines(), rng),
        5 => Some((rng.choice(lines())?, Vec::new())),
        6 => another(quoted(), rng),
        7 => {
            let at = rng.usize(..=text.len());
            Some((at..at, rng.choice(LETTERS)?.to_string().into()))
        }
        8..11 => {
            let span = rng.choice(quoted())?;
            let mut inside = [&text[span.clone()], &[0; 32]].concat();
            let size = fuzzer_mutate(&mut inside, span.len(), span.len() + 32);
            inside.truncate(size);
            Some((span, inside))
        }
        _ => None,
    }
}

fn runs(text: &[u8], belongs: impl Fn(u8) -> bool) -> Vec<Range<usize>> {
    let ends = (0..text.len()).filter(|&at| !belongs(text[at])).chain([text.len()]);
    let all = ends.scan(0, |start, end| Some(std::mem::replace(start, end + 1)..end));
    all.filter(|run| !run.is_empty()).collect()
}
