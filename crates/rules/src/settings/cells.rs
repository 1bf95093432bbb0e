//! Cells: their kinds, how pieces come by them, and what makes them clear.

use crate::schema::declare::{section, words};
use crate::schema::readers::{Letter, Letters, Optional, Paint, Set, Switch, Whole, by_level, of};
use crate::{Color, Curve, Fact, Quantity, limits};

section! {
    /// `[cells.LETTER]`
    CellSettings {
        /// Its colour. If not given, that of the letter that it is `like`, or the usual one for its own.
        color "Cell colour": Option<Color> = Optional(Paint),
        /// How it differs from an ordinary cell.
        is "Traits": Vec<CellTrait> = Set(of::<CellTrait>()),
        /// Another letter that it matches, as a virus does a capsule of its colour.
        like "Matches as": Option<char> = Optional(Letter),
        /// A character that is drawn on it.
        glyph "Symbol": Option<char> = Optional(Letter),
    }
}

words! {
    /// One way in which a cell differs from an ordinary one.
    CellTrait {
        /// It never falls.
        Fixed = "fixed",
        /// It counts toward a row or a match, but stays.
        Unclearable = "unclearable",
        /// It counts toward no row or match.
        Unmatchable = "unmatchable",
        /// It goes when a cell that shares a side with it is matched.
        Fragile = "fragile",
        /// Clearing the last such cell wins.
        Goal = "goal",
    }
}

section! {
    /// `[palette]`
    Palette {
        /// The letters that are dealt to the cells of pieces, such as `"rgby"`. One that is written twice is twice
        /// as likely. With none, a piece has its own colour.
        letters "Colours": Vec<char> = Letters,
        /// The size of a bag that holds the letters as evenly as can be. If not given, each is drawn at random.
        bag "Colour bag size": Option<i32> = Optional(Whole(1, 100_000)),
    }
}

section! {
    /// `[clear]`
    Clearing {
        /// What clears.
        by "Match rule": ClearBy = of::<ClearBy>(),
        /// The fewest cells in a group or a line, or the side of a square.
        size "Size of a match": i32 = Whole(2, limits::WIDTH),
        ; rare:
        /// Whether cells in the hidden rows take part.
        hidden "In hidden rows": bool = Switch,
    }
}

words! {
    /// What clears.
    ClearBy {
        /// Full rows, whatever their colours.
        Rows = "rows",
        /// Cells of one colour that are joined by their sides.
        Groups = "groups",
        /// Cells of one colour in a line, across or upright.
        Lines = "lines",
        /// Cells of one colour in a line, across, upright or diagonal.
        Diagonals = "lines-and-diagonals",
        /// Squares of one colour, which may overlap.
        Squares = "squares",
    }
}

section! {
    /// `[fill]`
    Fill {
        /// How many cells are scattered over the field at the start. They never make a row or a match.
        count "Cells scattered": Curve = by_level(Quantity::Count, Fact::OF_LEVEL),
        /// The letters of the scattered cells. They are used in equal numbers, as nearly as can be.
        letters "Their colours": Vec<char> = Letters,
        /// How many of the lowest rows they lie in.
        rows "Rows they lie in": Curve = by_level(Quantity::Count, Fact::OF_LEVEL),
        ; rare:
        /// Two scattered cells that are exactly this far apart, across or upright, never have the same
        /// colour.
        apart "Same colour apart": Option<i32> = Optional(Whole(1, limits::WIDTH)),
    }
}
