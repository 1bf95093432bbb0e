//! The letters that a piece's cells have, and dealing them.

use std::sync::Arc;

use minoforge_rules::{Fault, Piece, PieceId, Point, Ruleset, Slot, suggest};

use crate::{Placement, Random};

/// One letter for each of a piece's cells, in reading order of its state 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Letters(Option<Arc<[char]>>);

impl Letters {
    /// Those that the piece is drawn with.
    pub const DRAWN: Self = Self(None);

    /// Whether they are those that the piece is drawn with.
    #[inline]
    pub fn are_drawn(&self) -> bool {
        self.0.is_none()
    }

    /// The letters of a text, for this piece.
    ///
    /// # Errors
    ///
    /// If it has not one for each cell.
    pub fn parse(text: &str, piece: &Piece) -> Result<Self, Fault> {
        let (letters, cells): (Vec<char>, _) = (text.chars().collect(), piece.slots.len());
        if letters.len() != cells
            || !letters.iter().all(|&letter| minoforge_rules::Picture::is_letter(letter))
        {
            let message =
                format!("`{}` has {cells} cells, so it cannot have the letters `{text}`", piece.name);
            return Err(Fault::new(
                message,
                "give one letter for each cell, in reading order of its state 0",
            ));
        }
        let as_drawn = piece.slots.iter().zip(&letters).all(|(slot, &letter)| *slot == Slot::Drawn(letter));
        Ok(Self((!as_drawn).then(|| letters.into())))
    }

    /// Letters to picture a piece with: its dealt cells take the palette's in turn.
    pub fn sample(rules: &Ruleset, piece: PieceId) -> Self {
        let (piece, mut palette) = (rules.piece(piece), rules.palette.letters.iter().copied().cycle());
        if rules.palette.letters.is_empty() {
            return Self::DRAWN;
        }
        Self::dealt(piece, |_| palette.next().unwrap_or(piece.letter))
    }

    /// The letters that a piece gets, if `draw` gives the one for each slot that is dealt.
    pub fn dealt(piece: &Piece, mut draw: impl FnMut(usize) -> char) -> Self {
        let mut letters = Vec::with_capacity(piece.slots.len());
        for (index, slot) in piece.slots.iter().enumerate() {
            letters.push(match *slot {
                Slot::Drawn(letter) => letter,
                Slot::Dealt => draw(index),
                Slot::As(earlier) => letters[usize::from(earlier)],
            });
        }
        Self(piece.slots.contains(&Slot::Dealt).then(|| letters.into()))
    }

    /// The letter of one slot. A piece that has turned into a larger one uses its letters over again.
    #[inline]
    pub fn at(&self, piece: &Piece, slot: u8) -> char {
        match &self.0 {
            None => piece.drawn_letter(slot),
            Some(letters) => letters[usize::from(slot) % letters.len()],
        }
    }

    /// All of them, as one text.
    pub fn spelled(&self, piece: &Piece) -> String {
        (0..piece.slots.len()).map(|slot| self.at(piece, slot as u8)).collect()
    }
}

/// A piece as it waits in the queue or in hold: `T`, or `P:rg`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dealt {
    /// The kind of piece.
    pub piece: PieceId,
    /// Its letters.
    pub letters: Letters,
}

impl From<PieceId> for Dealt {
    #[inline]
    fn from(piece: PieceId) -> Self {
        Self { piece, letters: Letters::DRAWN }
    }
}

impl Dealt {
    /// Reads `NAME` or `NAME:LETTERS`.
    ///
    /// # Errors
    ///
    /// If the rules have no such piece, or it has not that many cells.
    pub fn parse(text: &str, rules: &Ruleset) -> Result<Self, Fault> {
        let (name, letters) =
            text.split_once(':').map_or((text, None), |(name, letters)| (name, Some(letters)));
        let piece = rules.piece_named(name.trim()).ok_or_else(|| {
            let fix = suggest(name, rules.pieces().iter().map(|piece| &piece.name));
            Fault::new(format!("there is no piece `{name}`"), fix + " (put spaces between names)")
        })?;
        let letters =
            letters.map(|letters| Letters::parse(letters.trim(), rules.piece(piece))).transpose()?;
        Ok(Self { piece, letters: letters.unwrap_or_default() })
    }

    /// The pieces that checked settings name.
    pub(crate) fn all_of<'a>(
        names: impl IntoIterator<Item = &'a String>,
        rules: &Ruleset,
    ) -> impl Iterator<Item = Self> {
        names.into_iter().filter_map(|name| Self::parse(name, rules).ok())
    }

    /// How it is written.
    pub fn written(&self, rules: &Ruleset) -> String {
        let piece = rules.piece(self.piece);
        if self.letters.are_drawn() {
            piece.name.clone()
        } else {
            format!("{}:{}", piece.name, self.letters.spelled(piece))
        }
    }
}

/// One cell of a piece, at its place on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlacedCell {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
    /// Its letter.
    pub letter: char,
}

impl PlacedCell {
    /// Its place.
    #[inline]
    pub fn place(self) -> Point {
        Point::new(self.x, self.y)
    }
}

impl Placement {
    /// Its cells, if the piece has these letters.
    #[inline]
    pub fn lettered(self, rules: &Ruleset, letters: &Letters) -> impl Iterator<Item = PlacedCell> {
        let (piece, state) = (rules.piece(self.piece), rules.state(self.piece, self.state));
        let cell =
            |(Point { x, y }, &slot): (Point, &u8)| PlacedCell { x, y, letter: letters.at(piece, slot) };
        self.cells(rules).zip(&state.slots).map(cell)
    }

    /// Whether both leave the same cells, if the piece has these letters.
    pub fn is_alike(self, other: Self, rules: &Ruleset, letters: &Letters) -> bool {
        self.piece == other.piece
            && self.covers_same(other, rules)
            && self.lettered(rules, letters).eq(other.lettered(rules, letters))
    }
}

/// The palette's draws. They have a stream of their own, so colours do not disturb which pieces come.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Painter {
    random: Random,
    /// How many of each of the palette's letters the bag holds.
    bag: Vec<u32>,
}

impl Painter {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed, "letters"), bag: Vec::new() }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.random = Self::new(seed).random;
    }

    pub fn empty_bag(&mut self) {
        self.bag.clear();
    }

    /// Deals letters to a piece that has been given none.
    #[inline]
    pub fn paint(&mut self, rules: &Ruleset, dealt: Dealt) -> Dealt {
        if rules.palette.letters.is_empty() || !dealt.letters.are_drawn() {
            return dealt;
        }
        let letters = Letters::dealt(rules.piece(dealt.piece), |_| rules.palette.letters[self.draw(rules)]);
        Dealt { letters, ..dealt }
    }

    fn draw(&mut self, rules: &Ruleset) -> usize {
        let kinds = rules.palette.letters.len();
        let Some(size) = rules.palette.bag.map(|size| size as usize) else {
            return self.random.below(kinds as u64) as usize;
        };
        if self.bag.iter().all(|&count| count == 0) {
            // What does not divide evenly begins at a random letter, so that none is favoured.
            let first = self.random.below(kinds as u64) as usize;
            self.bag = (0..kinds)
                .map(|kind| (size / kinds + usize::from((kind + first) % kinds < size % kinds)) as u32)
                .collect();
        }
        let drawn =
            crate::dealer::draw(&mut self.random, self.bag.iter().copied()).unwrap_or_default().index();
        self.bag[drawn] -= 1;
        drawn
    }
}
