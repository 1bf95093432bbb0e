//! Player models: the limits of one kind of person, which are the same under every ruleset.

mod human;
mod read;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use minoforge_library::files::read_text;
use minoforge_rules::{Fault, Source};

pub use self::human::Human;

/// The built-in models, from the weakest up.
const BUILT_IN: [(&str, &str); 4] = [
    ("beginner", include_str!("../../people/beginner.toml")),
    ("casual", include_str!("../../people/casual.toml")),
    ("skilled", include_str!("../../people/skilled.toml")),
    ("expert", include_str!("../../people/expert.toml")),
];
/// The most bytes in a model's file.
const LARGEST: u64 = 64 << 10;

/// A player model.
///
/// ```
/// use minoforge_bot::Person;
/// use minoforge_rules::Source;
///
/// let person = Person::parse("tapper", &Source::new("tapper.toml", "extends = 'casual'\ntaps = 12"))?;
/// assert_eq!((person.name(), person.limits().taps), ("tapper", 12.0));
/// # Ok::<(), minoforge_rules::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    name: String,
    /// What names it on a command line.
    source: String,
    limits: Limits,
}

/// No limit is ever NaN.
impl Eq for Person {}

/// What a [`Person`] cannot do, and does badly.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Limits {
    /// The median seconds from a piece's entry to the first key.
    pub reaction: f64,
    /// The seconds more, where the rules show no preview.
    pub surprise: f64,
    /// Presses a second.
    pub taps: f64,
    /// Whether a direction is held down where DAS is quicker than tapping.
    pub das: bool,
    /// How many previews are planned with.
    pub previews: usize,
    /// Whether hold is used.
    pub hold: bool,
    /// Whether spins are built for, and a piece is turned as it enters.
    pub spins: bool,
    /// The share of pieces for which places under overhangs are noticed.
    pub tucks: f64,
    /// How much is risked for what the rules pay, from 0 to 1.
    pub greed: f64,
    /// The usual error in judging a move. Leaving a hole costs about 1.
    pub blur: f64,
    /// The share of pieces that land a column or a turn off.
    pub misdrops: f64,
    /// How many times as common those are where the rules show no ghost.
    pub no_ghost: f64,
    /// What is added to blur and misdrops, as a multiple of themselves, when a piece leaves just time to place it.
    pub nerves: f64,
}

impl Person {
    /// `beginner`, `casual`, `skilled` and `expert`.
    pub fn built_in() -> &'static [Arc<Self>] {
        static ALL: LazyLock<[Arc<Person>; 4]> = LazyLock::new(|| {
            BUILT_IN.map(|(name, text)| {
                Person::parse(name, &Source::new(name, text)).expect("every model's test reads them").into()
            })
        });
        &*ALL
    }

    /// Reads a model's text.
    ///
    /// # Errors
    ///
    /// The first fault in it.
    pub fn parse(name: &str, source: &Arc<Source>) -> Result<Self, Fault> {
        Ok(Self { name: name.into(), source: source.name.clone(), limits: read::limits(source)? })
    }

    /// Reads a model's file, which gives it its name.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or has a fault.
    pub fn load(path: &Path) -> Result<Self, Fault> {
        let source = Source::new(path.display().to_string(), read_text(path, LARGEST)?);
        Self::parse(&path.file_stem().unwrap_or_default().to_string_lossy(), &source)
    }

    /// What results call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A built-in one's name, or the path of its file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// What its file says.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }
}
