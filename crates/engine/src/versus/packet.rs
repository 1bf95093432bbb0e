//! Garbage on its way from one game to another.

use std::fmt;

use arrayvec::ArrayString;
use minoforge_rules::limits;

/// One attack's garbage: rows or cells, as the game that gets it counts them.
///
/// ```
/// use minoforge_engine::Packet;
///
/// assert_eq!(Packet::of(3).tinted("rb".chars().collect()).to_string(), "3:rb");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Packet {
    /// How much it is.
    pub amount: u32,
    /// Its colours.
    pub tint: Tint,
}

impl Packet {
    /// This much garbage, up to [`limits::PACKET`], with no colours of its own.
    pub fn of(amount: u32) -> Self {
        Self { amount: amount.min(limits::PACKET), tint: Tint::default() }
    }

    /// The same in these colours.
    #[must_use]
    pub fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    /// Adds another to it, as far as the limit allows. Returns how much that was.
    pub(super) fn absorb(&mut self, other: Self) -> u32 {
        let added = other.amount.min(limits::PACKET.saturating_sub(self.amount));
        self.amount += added;
        added
    }
}

impl fmt::Display for Packet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.amount, if self.tint.0.is_empty() { "" } else { ":" }, self.tint.0)
    }
}

/// The letters that a packet's rows or cells take in turn. It keeps the first of those that it is given: eight, or
/// fewer if they are not ASCII.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tint(ArrayString<8>);

impl Tint {
    /// Its letters.
    pub fn letters(&self) -> impl Iterator<Item = char> + Clone {
        self.0.chars()
    }

    /// The same, once this many rows or cells have taken their letters.
    #[must_use]
    pub(super) fn after(self, taken: u32) -> Self {
        let count = self.letters().count();
        self.letters().cycle().skip(taken as usize % count.max(1)).take(count).collect()
    }
}

impl Extend<char> for Tint {
    fn extend<I: IntoIterator<Item = char>>(&mut self, letters: I) {
        // Scripts and replays spell a tint as part of one word.
        let fits_a_word = |letter: &char| !"#()*".contains(*letter) && !letter.is_whitespace();
        for letter in letters.into_iter().filter(fits_a_word) {
            if self.0.try_push(letter).is_err() {
                break;
            }
        }
    }
}

impl FromIterator<char> for Tint {
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Self {
        let mut tint = Self::default();
        tint.extend(letters);
        tint
    }
}
