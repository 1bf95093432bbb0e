//! Pieces as the engine uses them: every state, spawn place and kick worked out.

use crate::settings::{KickCondition, Lean, SpinRule};
use crate::{Color, Point, Shape};

/// A piece's place in its ruleset's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PieceId(pub u8);

impl PieceId {
    /// For indexing a list with one entry a piece.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The three turn buttons.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "kebab-case", parse_err_ty = crate::Fault, parse_err_fn = unknown_turn)]
pub enum Turn {
    /// Clockwise.
    Cw,
    /// Counter-clockwise.
    Ccw,
    /// A half turn.
    Flip,
}

fn unknown_turn(word: &str) -> crate::Fault {
    crate::Fault::unknown_word(word, &Turn::ALL.map(Turn::name))
}

impl Turn {
    /// Every turn.
    pub const ALL: [Self; 3] = [Self::Cw, Self::Ccw, Self::Flip];

    /// What scripts and kick tables call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The keys under which a kick table may list this turn between two states, the most exact first.
    pub(crate) fn kick_keys(self, from: usize, to: usize) -> [String; 3] {
        [format!("{from}-{to}"), self.name().to_owned(), "any".to_owned()]
    }
}

/// One kind of piece.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// Its name in queues.
    pub name: String,
    /// Its letter in boards.
    pub letter: char,
    /// Its colour.
    pub color: Color,
    /// What its cells are, in reading order of state 0; never empty. A piece's scale adds none.
    pub slots: Vec<Slot>,
    /// Its states in turn order; never empty.
    pub states: Vec<PieceState>,
    /// The state that it enters in.
    pub spawn_state: u8,
    /// How its spins are recognised.
    pub spin: SpinRule,
}

/// How one cell of a piece comes by its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// It always has this one.
    Drawn(char),
    /// It is dealt one from the palette.
    Dealt,
    /// It has the same as this earlier slot.
    As(u8),
}

impl Piece {
    /// The letter of a slot, in a piece that has been dealt none.
    #[inline]
    pub fn drawn_letter(&self, slot: u8) -> char {
        if let Slot::Drawn(letter) = self.slots[usize::from(slot)] { letter } else { self.letter }
    }

    /// Whether each of its cells has the piece's own letter.
    pub fn is_plain(&self) -> bool {
        self.slots.iter().all(|&slot| slot == Slot::Drawn(self.letter))
    }
}

/// One orientation of a piece. Places are those of the lower left corner of its shape.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceState {
    /// Its cells.
    pub shape: Shape,
    /// The same as [`Shape::cells`] gives, kept as a list since that is quicker to go through.
    pub cells: Vec<Point>,
    /// For each of those, its place among [`Piece::slots`].
    pub slots: Vec<u8>,
    /// The pivot's cell, from the shape's corner.
    pub pivot: Point,
    /// The column that off-centre kick tests go by, from the shape's corner.
    pub centre: i32,
    /// Where it enters the field.
    pub spawn: Point,
    /// The one direction in which it sticks out from the pivot, which tells a full spin from a mini.
    pub front: Option<Point>,
    pub(crate) turns: [Option<Transition>; 3],
}

impl PieceState {
    /// What this button does, if the rules allow it.
    #[inline]
    pub fn turn(&self, turn: Turn) -> Option<&Transition> {
        self.turns[turn as usize].as_ref()
    }
}

/// Where a turn leads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Transition {
    /// The way that it goes, which need not be its button's.
    pub(crate) way: Turn,
    /// The piece afterwards.
    pub piece: PieceId,
    /// The state afterwards.
    pub state: u8,
    /// How far the shape's corner moves before any kick.
    pub offset: Point,
    /// The tests, in order.
    pub kicks: Vec<Kick>,
}

/// One place to try in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kick {
    /// How far the piece moves.
    pub by: Point,
    /// When it is tried.
    pub when: KickCondition,
    /// A button that must be held too.
    pub held: Option<Lean>,
}
