//! What the bots that match colours share: a packing for the grid, a piece's drops, and how high the stack may go.

use std::ops::Range;

use minoforge_engine::{ByColumn, ByRow, Field, Packing, Placement, Position, Resolver};
use minoforge_rules::{PieceId, Point, Ruleset};

/// Makes something that works on fields, whichever packing they have.
pub(crate) trait Packer: Sized {
    type Made;

    /// A grid `is_vast` if its fields are on the heap.
    fn make<K: Packing>(self, resolver: Resolver<K>, is_vast: bool) -> Self::Made;

    /// Makes it with the fastest packing that holds this game's grid.
    fn packed(self, game: &Position) -> Self::Made {
        if let Some(resolver) = Resolver::<ByColumn>::new(game) {
            self.make(resolver, false)
        } else if let Some(resolver) = Resolver::<ByRow<[u128; 2]>>::new(game) {
            self.make(resolver, false)
        } else if let Some(resolver) = Resolver::<ByRow<[u128; 6]>>::new(game) {
            self.make(resolver, false)
        } else {
            self.make(Resolver::<ByRow>::new(game).expect("a Vec holds any grid"), true)
        }
    }
}

/// Each state and column from which a piece can be dropped, at row 0.
#[inline(always)]
pub(crate) fn drops(rules: &Ruleset, piece: PieceId) -> impl Iterator<Item = Placement> {
    (0..=u8::MAX).zip(&rules.piece(piece).states).flat_map(move |(state, drawn)| {
        let columns = (0..=rules.grid.width - drawn.shape.width()).step_by(rules.shift.step as usize);
        columns.map(move |x| Placement { piece, state, x, y: 0 })
    })
}

/// What the stack must stay out of. All pieces are taken to enter where the first does.
pub(crate) struct Ceiling {
    /// The height of a column that is full.
    pub limit: i32,
    /// The columns in which a piece enters, and its lowest row.
    pub entry: Range<i32>,
    pub entry_row: i32,
    fatal: Vec<Point>,
}

impl Ceiling {
    pub fn of(rules: &Ruleset) -> Self {
        let first = &rules.pieces()[0];
        let entry = &first.states[usize::from(first.spawn_state)];
        Self {
            limit: rules.grid.height - rules.top_out.margin,
            entry: entry.spawn.x..entry.spawn.x + entry.shape.width(),
            entry_row: entry.spawn.y,
            fatal: rules.top_out.cells.to_vec(),
        }
    }

    /// Whether a column of this height is in a new piece's way.
    #[inline(always)]
    pub fn blocks_entry(&self, x: i32, height: i32) -> bool {
        self.entry.contains(&x) && height > self.entry_row
    }

    /// Whether one of `top_out.cells` is filled.
    #[inline(always)]
    pub fn is_touched<K: Packing>(&self, resolver: &Resolver<K>, field: &Field<K>) -> bool {
        self.fatal.iter().any(|&place| resolver.has(field, place))
    }
}
