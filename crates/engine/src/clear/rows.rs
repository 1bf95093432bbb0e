//! A set of rows that needs no allocation.

use minoforge_rules::limits;

const WORDS: usize = (limits::HEIGHT + limits::HIDDEN_ROWS) as usize / 64;

/// Some of a board's rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rows([u64; WORDS]);

impl Rows {
    /// Adds a row; one that no board has is ignored.
    #[inline]
    pub fn insert(&mut self, y: i32) {
        if let Some(word) = self.0.get_mut(y as usize / 64) {
            *word |= 1 << (y % 64);
        }
    }

    /// Whether it has this row.
    #[inline]
    pub fn contains(&self, y: i32) -> bool {
        self.0.get(y as usize / 64).is_some_and(|word| word >> (y % 64) & 1 == 1)
    }

    /// How many rows it has.
    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// The rows, lowest first.
    pub fn iter(&self) -> impl Iterator<Item = i32> + use<> {
        (0..).zip(self.0).flat_map(|(index, mut word)| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as i32)?;
                word &= word - 1;
                Some(index * 64 + bit)
            })
        })
    }
}

impl FromIterator<i32> for Rows {
    fn from_iter<T: IntoIterator<Item = i32>>(rows: T) -> Self {
        let mut set = Self::default();
        for y in rows {
            set.insert(y);
        }
        set
    }
}
