//! The field: its size, and how it fills up.

use crate::schema::declare::{section, words};
use crate::schema::readers::{Board, Optional, Places, Switch, Whole, by_level, of};
use crate::{Curve, Fact, Picture, Point, Quantity, limits};

section! {
    /// `[grid]`
    Grid {
        /// Columns.
        width "Field width": i32 = Whole(1, limits::WIDTH),
        /// Visible rows.
        height "Field height": i32 = Whole(1, limits::HEIGHT),
        /// What falls after a clear.
        collapse "What falls": Collapse = of::<Collapse>(),
        /// Whether cells fall after every lock as they do after a clear, so that a piece can come apart as it
        /// lands.
        collapse_at_lock "Falls at locks": bool = Switch,
        ; rare:
        /// Rows above the visible ones that still hold cells. Cells that lock higher are lost.
        hidden "Hidden rows": i32 = Whole(0, limits::HIDDEN_ROWS),
        /// Whether the top of the hidden rows blocks pieces.
        ceiling "Solid ceiling": bool = Switch,
        /// The cells that the game starts with; cut or padded on the right to fit the grid.
        board "Starting board": Picture = Board,
        /// How many cells wide and high each cell of a piece is. Kicks grow to match.
        piece_scale "Piece size factor": i32 = Whole(1, 8),
    }
}

impl Grid {
    /// Whether loose cells fall as each piece locks. Under a collapse that moves none, the switch does nothing.
    #[inline]
    pub fn falls_at_lock(&self) -> bool {
        self.collapse_at_lock && self.collapse.chains()
    }

    /// Visible and hidden rows together.
    #[inline]
    pub fn rows(&self) -> i32 {
        self.height + self.hidden
    }
}

words! {
    /// What falls after a clear.
    Collapse {
        /// Everything above a cleared cell moves down by one, so cells may float.
        Naive = "naive",
        /// Touching cells of one colour fall together, and may clear again.
        Sticky = "sticky",
        /// What is left of each piece falls by itself, and may clear again.
        Cascade = "cascade",
        /// Each cell falls by itself, and may clear again.
        Cells = "cells",
        /// Nothing falls.
        Nothing = "none",
    }
}

impl Collapse {
    /// Whether cells fall until something holds them.
    #[inline]
    pub fn chains(self) -> bool {
        matches!(self, Self::Sticky | Self::Cascade | Self::Cells)
    }
}

section! {
    /// `[garbage]`
    Garbage {
        /// Rows at the start.
        rows "Starting garbage": i32 = Whole(0, limits::HEIGHT),
        /// Cleared rows are replaced until this many have been dealt in all.
        total "Rows to dig in all": Option<i32> = Optional(Whole(1, 1_000_000)),
        /// The time between rows that rise by themselves.
        every "A row rises every": Option<Curve> = Optional(by_level(Quantity::Time, Fact::OF_SPEED)),
        ; rare:
        /// The chance, in percent, that a row's hole is in the same column as the last one's.
        same_hole "Same hole chance": i32 = Whole(0, 100),
    }
}

section! {
    /// `[top_out]`
    TopOut {
        /// What happens when a new piece overlaps the stack.
        block_out "Blocked entry": BlockOut = of::<BlockOut>(),
        /// Whether locking above the field loses. Lines that the piece clears still score.
        lock_out "Locking too high": LockOut = of::<LockOut>(),
        ; rare:
        /// How many of the top visible rows count as above the field.
        margin "Danger rows": i32 = Whole(0, limits::HEIGHT),
        /// Places that lose the game if they are filled once a lock and its chain are over.
        cells "Fatal places": Vec<Point> = Places,
        /// When `block_out` is `unmoved`, the game is lost once this many pieces have locked where they
        /// entered.
        lives "Lives": i32 = Whole(1, 1000),
        /// Whether garbage that pushes cells out of the field loses the game.
        spill "Pushed out loses": bool = Switch,
    }
}

words! {
    /// What an overlap at the spawn does.
    BlockOut {
        /// The game is lost at once.
        Spawn = "spawn",
        /// The piece may move clear; the game is lost if it still overlaps when it locks.
        Lock = "lock",
        /// Overlaps are ignored; the game is lost when pieces lock where they spawned.
        Unmoved = "unmoved",
    }
}

words! {
    /// When locking high loses.
    LockOut {
        /// Never.
        Never = "never",
        /// When all of the piece is above the field.
        All = "all",
        /// When any of its cells is.
        Any = "any",
        /// When any cell at all is above the field, once the lock's chain is over.
        Settled = "settled",
    }
}
