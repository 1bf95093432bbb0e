//! Pieces as the engine uses them: every state, spawn place and kick worked out.

use crate::settings::{KickCondition, SpinRule};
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
    /// Its states in turn order; never empty.
    pub states: Vec<PieceState>,
    /// The state that it enters in.
    pub spawn_state: u8,
    /// How its spins are recognised.
    pub spin: SpinRule,
}

/// One orientation of a piece. Places are those of the lower left corner of its shape.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceState {
    /// Its cells.
    pub shape: Shape,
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
}
