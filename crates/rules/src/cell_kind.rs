//! What each letter on the board stands for.

use crate::settings::CellTrait;
use crate::{Color, Picture};

/// What the cells with one letter are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellKind {
    /// The letter.
    pub letter: char,
    /// Its colour.
    pub color: Color,
    /// A character that is drawn on it.
    pub glyph: Option<char>,
    /// The letter that it matches as: its own, unless it is `like` another.
    pub like: char,
    /// Shared by the kinds that match each other. They count from 0.
    pub class: u16,
    /// Whether it is a colour or a kind that the ruleset declares, rather than grey or a piece's own.
    pub declared: bool,
    pub(crate) traits: u8,
}

impl CellKind {
    /// Whether it has this trait.
    #[inline]
    pub fn is(&self, quality: CellTrait) -> bool {
        self.traits >> quality as u8 & 1 == 1
    }
}

/// Every kind of cell in a ruleset.
#[derive(Clone, Debug, PartialEq)]
pub struct CellKinds {
    /// Grey first.
    all: Vec<CellKind>,
    /// The place in `all` of each ASCII letter.
    ascii: [u16; 128],
}

impl CellKinds {
    pub(crate) fn new(all: Vec<CellKind>) -> Self {
        debug_assert_eq!(all[0].letter, Picture::GREY);
        let place =
            |code: usize| all.iter().position(|kind| kind.letter as usize == code).unwrap_or(0) as u16;
        Self { ascii: std::array::from_fn(place), all }
    }

    /// All of them, grey first.
    pub fn all(&self) -> &[CellKind] {
        &self.all
    }

    /// The kind with this letter, if the ruleset has one.
    pub fn get(&self, letter: char) -> Option<&CellKind> {
        Some(self.of(letter)).filter(|kind| kind.letter == letter)
    }

    /// How a cell with this letter behaves. One that the ruleset does not know, such as a mod's, is like grey.
    #[inline]
    pub fn of(&self, letter: char) -> &CellKind {
        &self.all[self.index(letter)]
    }

    /// The place of that kind in [`Self::all`].
    #[inline]
    pub fn index(&self, letter: char) -> usize {
        match self.ascii.get(letter as usize) {
            Some(&index) => index.into(),
            None => self.all.iter().position(|kind| kind.letter == letter).unwrap_or(0),
        }
    }

    /// Whether any has this trait.
    pub fn any(&self, quality: CellTrait) -> bool {
        self.all.iter().any(|kind| kind.is(quality))
    }
}
