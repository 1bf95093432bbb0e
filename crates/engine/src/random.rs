//! Seeded random streams. Replays depend on every bit of this file.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// One of a game's independent streams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg64);

impl std::hash::Hash for Random {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.clone().bits().hash(hasher);
    }
}

impl Random {
    /// The stream called `name` in the game with this seed.
    pub fn new(seed: u64, name: &str) -> Self {
        const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let stream = name.bytes().fold(1, |hash: u128, byte| (hash ^ u128::from(byte)).wrapping_mul(ODD));
        Self(Pcg64::new((u128::from(seed) ^ stream).wrapping_mul(ODD), stream))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if that is 0.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u64
    }

    /// One of the items.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u64) as usize)
    }
}
