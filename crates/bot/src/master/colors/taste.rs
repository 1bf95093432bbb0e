//! What each thing on a field, and each thing that a move does, is worth.

use minoforge_rules::settings::ClearBy;
use serde::{Deserialize, Serialize};

use crate::master::{Aim, Effort};

/// With fewer nodes than this, a search imagines little or nothing past the previews.
const FAR: u32 = 30_000;

/// One taste for each way of matching.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(in crate::master) struct Tastes {
    groups: Taste,
    lines: Taste,
    diagonals: Taste,
    squares: Taste,
    /// For lines, where there are goal cells to dig out.
    goals: Taste,
    /// For plans of a few pieces, which cannot count on mending what they spoil.
    near_groups: Taste,
    near_diagonals: Taste,
    near_goals: Taste,
}

/// A worth of 1 is about one more step of a chain.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Taste {
    /// A cell; and more, as far as it is not being saved for a chain.
    pub cell: f32,
    pub idle_cell: f32,
    /// More, for one that matches nothing.
    pub junk: f32,
    /// Two that match: side by side, one on the other, and diagonal.
    pub across: f32,
    pub upright: f32,
    pub diagonal: f32,
    /// Three that match: in a line, and round a corner.
    pub triple: f32,
    pub bend: f32,
    /// A cell that is covered by another colour, and an empty place that is covered.
    pub change: f32,
    pub hole: f32,
    /// A goal cell; a change, and any cell, above one; and a match beside or on one.
    pub goal: f32,
    pub change_over_goal: f32,
    pub cell_over_goal: f32,
    pub paired_goal: f32,
    /// A row between the heights of two neighbours, and the square of those rows.
    pub bump: f32,
    pub bump_squared: f32,
    /// A row of a column's height above the mean, times how far it is from the entry, from 0 to 1.
    pub bowl: f32,
    /// The square of a column's rows near the top; and more for the columns of the entry.
    pub high: f32,
    pub high_entry: f32,
    /// The square of the rows' worth of cells by which the whole field is nearly full.
    pub crowd: f32,
    /// An empty place in a column that no piece can get to.
    pub shut: f32,
    /// Times the root of what a plan has been paid, with what its field promises.
    pub pay: f32,
    /// The share of its best chain's worth that a field promises.
    pub promise: f32,
    /// Added to that worth: for each cell that the chain still needs, for each row of the height at which they go, and
    /// for each cell that it clears past the fewest that would do.
    pub need: f32,
    pub fuse_height: f32,
    pub excess: f32,
    /// The share of its pay that a clear loses for each piece that comes before it.
    pub impatience: f32,
    /// A step of a chain that is set off, apart from its pay.
    pub step: f32,
}

impl Tastes {
    pub(super) fn of(&self, by: ClearBy, aim: Aim, effort: Effort) -> Taste {
        let is_near = !matches!(effort, Effort::Nodes(FAR..));
        match by {
            ClearBy::Lines if aim == Aim::Dig => match effort {
                Effort::Glance { .. } => self.near_goals,
                Effort::Nodes(_) => self.goals,
            },
            ClearBy::Lines => self.lines,
            ClearBy::Diagonals if is_near => self.near_diagonals,
            ClearBy::Diagonals => self.diagonals,
            ClearBy::Squares => self.squares,
            ClearBy::Groups | ClearBy::Rows if is_near => self.near_groups,
            ClearBy::Groups | ClearBy::Rows => self.groups,
        }
    }
}
