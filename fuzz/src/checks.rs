//! What several targets ask of a fault, a notation or a game.

use std::fmt::{Debug, Display};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use fastrand::Rng;
use minoforge_engine::Setup;
use minoforge_library::{Launch, Library};
use minoforge_rules::Faults;
use minoforge_session::{Rulebook, Run, Script};

pub static GUIDELINE: LazyLock<Arc<Rulebook>> = LazyLock::new(|| built_in("guideline"));
/// A game of rows, and one whose pieces have letters.
pub static GAMES: LazyLock<[Arc<Rulebook>; 2]> = LazyLock::new(|| [GUIDELINE.clone(), built_in("puyo-tsu")]);

fn built_in(name: &str) -> Arc<Rulebook> {
    Library::default().load(&Launch::of(name)).unwrap()
}

/// Where a target reads several things, an input's first line says which it is.
pub fn labelled(input: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = input.splitn(2, |&byte| byte == b'\n');
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}

/// Choices that are the same whenever the input is.
pub fn luck(text: &str) -> Rng {
    Rng::with_seed(BuildHasherDefault::<DefaultHasher>::new().hash_one(text))
}

/// The value, or else the faults must have words, places in their texts, and nothing that a terminal would obey.
pub fn accepted<T>(result: Result<T, impl Into<Faults>>) -> Option<T> {
    let faults: Faults = match result {
        Ok(value) => return Some(value),
        Err(faults) => faults.into(),
    };
    assert!(!faults.0.is_empty(), "it is refused for no reason");
    for fault in faults.0.iter().take(3) {
        assert!(!fault.message.is_empty(), "{fault:?}");
        if let Some(origin) = &fault.origin {
            assert!(origin.source.text.get(origin.span.clone()).is_some(), "{fault:?} is not in its text");
        }
        assert_printable(&fault.to_string());
        fault.repairs();
    }
    None
}

pub fn assert_printable(text: &str) {
    assert!(!text.contains(|letter: char| letter.is_control() && !"\n\t".contains(letter)), "{text:?}");
}

/// A notation's value, which must print as a text that means the same.
pub fn read_back<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Into<Faults> + Debug> + Display + PartialEq + Debug,
{
    accepted(text.parse()).inspect(|value: &T| assert_eq!(&value.to_string().parse::<T>().unwrap(), value))
}

/// Whether it is soon played. A script may well ask for hours, and that is no fault.
pub fn is_short(script: &Script) -> bool {
    script.words.iter().map(|word| word.1).sum::<u64>() <= 3000 && script.shows() <= 20
}

pub fn play(rulebook: &Arc<Rulebook>, setup: Setup, script: &Script) {
    let started = Run::new(rulebook.clone(), setup).map_err(|error| error.into_fault());
    if let Some(mut run) = accepted(started)
        && accepted(run.play(script, &mut |_| {}).map_err(|error| *error.0)).is_some()
    {
        run.observe();
    }
}

/// Plays a few pieces, by moves and by frames.
pub fn play_a_little(rulebook: &Arc<Rulebook>, setup: Setup) {
    static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
        let text = "cw left*5 place hold flip right*5 ccw place garbage:2 +left +cw wait:15 -left -cw +soft wait:20 \
                    -soft +hard wait:1 -hard wait:30 place*4";
        text.parse().unwrap()
    });
    play(rulebook, setup, &SCRIPT);
}
