//! Points, levels and goals.

use indexmap::IndexMap;

use crate::Quantity::{Count, CountOrTime, Time};
use crate::schema::declare::{section, words};
use crate::schema::readers::{
    BY_LINES, BY_SIZE, Board, Large, List, Map, Optional, Switch, Whole, by_level, formula, of,
};
use crate::{Curve, Fact, Formula, Picture, limits};

section! {
    /// `[scoring]`. A lock pays `(base * back_to_back + combo + perfect_clear) * multiplier`, rounded down.
    Scoring {
        /// Base points for 1, 2, 3... lines, or matches, at once.
        lines "Points for lines": Curve = BY_LINES,
        /// The factor on everything that a lock pays, such as `"level"`.
        multiplier "Score multiplier": Curve = by_level(Count, Fact::OF_CLEAR),
        /// Base points for a full spin, instead of `lines`. To pay for a spin that clears nothing, write
        /// steps that start at 0.
        spin "Points for spins": Option<Curve> = Optional(BY_LINES),
        /// Base points for a mini spin, instead of `lines`.
        mini "Points for minis": Option<Curve> = Optional(BY_LINES),
        /// The factor on the base points of a difficult clear that follows another.
        back_to_back "Back-to-back factor": Curve = BY_LINES,
        /// Added for a clear that follows a clear, such as `"50 * combo"`.
        combo "Combo bonus": Curve = BY_LINES,
        /// Added for a clear that empties the field.
        perfect_clear "Perfect clear bonus": Curve = BY_LINES,
        /// Points for each row of soft drop, paid as it falls.
        soft_drop "Soft drop points": Curve = by_level(Count, Fact::OF_LEVEL),
        /// Points for each row of hard drop.
        hard_drop "Hard drop points": Curve = by_level(Count, Fact::OF_LEVEL),
        ; rare:
        /// What one match is worth, by its `size` in cells. It pays nothing by itself: other formulas read
        /// the total for one step of a chain as `matched`.
        per_match "Worth of a match": Option<Curve> = Optional(BY_SIZE),
        /// Drop points paid at the lock, such as `"soft_rows"`.
        push_down "Drop points at lock": Curve = by_level(Count, Fact::OF_CLEAR),
        /// The fewest lines that make a clear difficult, and so count for back-to-back. A spin that clears
        /// lines is always difficult.
        difficult_lines "Lines to be difficult": i32 = Whole(1, limits::HEIGHT),
        /// Whether a clear that empties the field is difficult too, however few its lines.
        difficult_perfect "Perfect is difficult": bool = Switch,
        /// Where the score stops.
        max "Score limit": Option<i64> = Optional(Large(1)),
    }
}

section! {
    /// `[levels]`
    Levels {
        /// What raises the level.
        by "Level up by": LevelsBy = of::<LevelsBy>(),
        /// A new level begins at each multiple of this: with 10, at 10, 20, 30 and so on. Giving it drops
        /// inherited `thresholds`.
        every "Level up every": Option<Formula> = Optional(formula(CountOrTime, &[])),
        /// Where the second level begins, then the third, and so on. The last entry of a list begins the last
        /// level. Giving it drops an inherited `every`.
        thresholds "Level up at": Option<Curve> = Optional(by_level(CountOrTime, Fact::OF_LEVEL)),
        /// The level that a game starts on; the lowest if not given.
        start "Starting level": Option<i32> = Optional(Whole(0, limits::LEVEL)),
        /// The highest level.
        max "Highest level": Option<i32> = Optional(Whole(0, limits::LEVEL)),
        ; rare:
        /// The lowest level. A list with one value for each level starts here.
        first "Lowest level": i32 = Whole(0, limits::LEVEL),
        /// A hidden level that gravity, delays, DAS and ARR use in place of the one shown, such as
        /// `"level + pieces / 10"`.
        speed "Speed level": Option<Formula> = Optional(formula(Count, Fact::OF_SPEED_LEVEL)),
        /// What a `counter` gains as each piece but the first enters.
        per_piece "Levels for a piece": i32 = Whole(0, 100),
        /// What a `counter` gains from a clear.
        per_clear "Levels for a clear": Curve = BY_LINES,
        /// Levels at which a `counter` waits: new pieces do not raise it, and only a clear does.
        stops "Level stops": Vec<i32> = List(Whole(0, limits::LEVEL)),
        /// A board for each level from the lowest. Reaching the level wipes the field and fills it from this.
        boards "Each level's board": Vec<Picture> = List(Board),
        /// The score at which each grade begins, by its name.
        grades "Grades": IndexMap<String, i64> = Map(Large(0)),
    }
}

words! {
    /// What raises the level.
    LevelsBy {
        /// Lines, or matches, cleared.
        Lines = "lines",
        /// Cells cleared.
        Cells = "cells",
        /// Points.
        Score = "score",
        /// Pieces locked.
        Pieces = "pieces",
        /// Time played; plain numbers are seconds.
        Time = "time",
        /// The level is itself a counter of pieces and lines.
        Counter = "counter",
    }
}

section! {
    /// `[goal]`
    Goal {
        /// Lines, or matches, to clear.
        lines "Lines to clear": Option<i64> = Optional(Large(1)),
        /// Points to score.
        score "Score to reach": Option<i64> = Optional(Large(1)),
        /// Time to last.
        time "Time to last": Option<Formula> = Optional(formula(Time, &[])),
        /// The level to reach.
        level "Level to reach": Option<i32> = Optional(Whole(1, limits::LEVEL)),
        /// Pieces to lock.
        pieces "Pieces to place": Option<i64> = Optional(Large(1)),
        /// Whether clearing the last grey cell wins.
        garbage "Clear all garbage": bool = Switch,
        /// Whether emptying the field wins.
        perfect_clear "Empty the field": bool = Switch,
        /// A test that wins as soon as a lock passes it, such as `"spin and n == 3"` or `"chain >= 4"`.
        clear "A winning clear": Option<Formula> = Optional(formula(Count, Fact::OF_CLEAR)),
    }
}
