//! What each thing on a board, and each thing that a move does, is worth.

use serde::{Deserialize, Serialize};

use super::shaft::ShaftTaste;

/// A value of 1: what one line pays, in the plain clear that pays best by the line.
pub(super) const UNIT: f32 = 1000.0;

/// One taste for each kind of play.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(in crate::master) struct Tastes {
    /// Alone, with a long queue.
    pub(super) solo: Taste,
    /// Against garbage.
    pub(super) versus: Taste,
    /// With a short queue, where no plan can count on mending what it spoils.
    pub(super) short: Taste,
    /// Where a piece lands as it enters, and has little time to slide to its place.
    pub(super) sliding: Taste,
    /// For a glance.
    pub(super) near: Taste,
    /// Alone, beside a shaft.
    pub(super) combo: Taste,
}

/// Each is in [`UNIT`]s, or is a factor on something that the rules pay. So one taste serves any scoring. One that is
/// left out is 0.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Taste {
    /// An empty place with a cell somewhere above.
    pub hole: f32,
    /// More, if it is open to one side.
    pub open_hole: f32,
    /// A run of holes in a column.
    pub hole_run: f32,
    /// A row that has any.
    pub holed_row: f32,
    /// A cell above its column's highest hole.
    pub cover: f32,
    /// More, if that hole is in the highest row that has one.
    pub top_cover: f32,
    /// A change between filled and empty along a row.
    pub transition: f32,
    /// A row between the heights of two neighbours, the lowest column apart; and the square of those rows.
    pub bump: f32,
    pub bump_squared: f32,
    /// Two neighbours of one height.
    pub flat: f32,
    /// Each row past the first, and past the second, by which another column lies below both its neighbours.
    pub pit: f32,
    pub deep_pit: f32,
    /// The square of a column's rows above the lowest.
    pub heap: f32,
    /// A row that a piece must climb on its way to a wall, where pieces land as they enter.
    pub climb: f32,
    /// How far the cells are from lying equally on a chessboard's two colours.
    pub parity: f32,
    /// A row's worth of the stack.
    pub stack: f32,
    /// A row that is full but for the lowest column; and enough of them for the best clear.
    pub well_row: f32,
    pub well_ready: f32,
    /// That column is at a wall, next to that, or next again.
    pub well_at_wall: f32,
    pub well_second: f32,
    pub well_third: f32,
    /// A low stack with no holes, times what a perfect clear pays.
    pub perfectible: f32,
    /// A row of the tallest column; the square of its rows past half-way; and the same for the columns of the entry.
    pub top: f32,
    pub high: f32,
    pub high_entry: f32,
    /// A row of garbage that is coming or has come.
    pub garbage: f32,
    /// Times what a spin gains, for a slot that is ready for it, one line short of that, or more.
    pub slot: f32,
    pub half_slot: f32,
    pub bare_slot: f32,
    /// Likewise, for having its piece in hold, and for using that piece on something else.
    pub hold_spinner: f32,
    pub waste: f32,
    /// Having in hold a piece that can make the best plain clear.
    pub hold_tall: f32,
    /// Times what back-to-back, and the combo, would add to the next clear.
    pub streak: f32,
    pub combo: f32,
    /// Times what a clear pays.
    pub pay: f32,
    /// A line that is cleared, where lines are worth saving.
    pub burn: f32,
    /// A second of play, where time counts.
    pub second: f32,
    /// The share of its pay that a clear loses for each piece that comes before it.
    pub impatience: f32,
    /// With this, the stack is built beside a shaft, and has no well and no slots.
    pub shaft: Option<ShaftTaste>,
}
