//! Pieces: their cells, how they enter, and how they turn.

use crate::schema::declare::{section, words};
use crate::schema::readers::{
    Drawing, List, Offset, Optional, Paint, Pivot, Switch, Text, Whole, formula, of,
};
use crate::{Color, Fact, Formula, Picture, Point, Quantity, limits};

section! {
    /// `[pieces.NAME]`
    PieceSettings {
        /// Its cells: `#` and `.`, top row first, with rows split by `/` or newlines. Its other states are
        /// derived by turning it about the pivot. In place of `#`, a cell can have a colour's letter, or a digit:
        /// cells with one digit are dealt one colour.
        shape "Shape": Option<Picture> = Optional(Drawing),
        /// Instead of `shape`: every state, drawn in clockwise order. The pictures' lower left corners line up.
        states "Drawn states": Option<Vec<Picture>> = Optional(List(Drawing)),
        /// Its colour.
        color "Piece colour": Option<Color> = Optional(Paint),
        /// How likely it is, or how many of it a bag holds; 1 if not given. 0 is never dealt.
        weight "How often it comes": Option<i32> = Optional(Whole(0, 1000)),
        /// The point that it turns about, from the picture's lower left cell; halves name a corner between
        /// cells. The picture's middle if not given.
        pivot "Turns about": Option<Point> = Optional(Pivot),
        /// Its kick table, `auto` or `none`; `rotation.kicks` if not given.
        kicks "Kick table": Option<String> = Optional(Text),
        ; rare:
        /// How many states are derived from `shape`; 4 if not given, or 1 with `turns_into`.
        state_count "Number of states": Option<i32> = Optional(Whole(1, 4)),
        /// The piece that it becomes when it turns from its last state, keeping its top left corner.
        turns_into "Turns into": Option<String> = Optional(Text),
        /// The state that it enters in.
        spawn_state "Enters in state": i32 = Whole(0, limits::STATES as i32 - 1),
        /// How far from the usual spawn place it enters.
        spawn_offset "Entry offset": Point = Offset,
        /// The `off-centre` kick tests take the pivot's column as the piece's centre. This moves that column
        /// to the right, by one number for each state.
        centre_offsets "Centre columns": Option<Vec<i32>> = Optional(List(Whole(-16, 16))),
        /// How its spins are recognised; `spins.rule` if not given.
        spin "Spin rule": Option<SpinRule> = Optional(of::<SpinRule>()),
        /// The character that stands for it in boards; the first of its name if not given.
        letter "Letter in boards": Option<String> = Optional(Text),
    }
}

section! {
    /// `[rotation]`
    Rotation {
        /// The kick table of pieces that name none: one from `[kicks]`, `none`, or `auto` for nudges
        /// that suit the piece's size.
        kicks "Kick table": String = Text,
        /// Which way the two turn buttons turn.
        direction "Turn direction": Direction = of::<Direction>(),
        /// Whether the half-turn button works.
        half_turns "Half turns": bool = Switch,
        /// Whether a turn leaves the piece as it is, and moves each colour on to the next cell in reading order.
        cycles "Cycle colours": bool = Switch,
        ; rare:
        /// The time within which a second press makes a half turn, if both quarter turns are refused.
        second_press "Double-tap time": Option<Formula> = Optional(formula(Quantity::Time, &[])),
        /// What a turn button held as a piece enters does.
        initial "Turn on entry (IRS)": InitialTurn = of::<InitialTurn>(),
        /// Whether a held turn button also turns a piece that enters because of a hold.
        initial_on_hold "IRS after a hold": bool = Switch,
        /// Whether a turned piece that crosses a wall is first pushed back inside.
        push_inside "Push off walls": bool = Switch,
        /// How many upward kicks one piece may use; any number if not given.
        upward_kicks "Most upward kicks": Option<i32> = Optional(Whole(0, 1000)),
        /// Whether counter-clockwise wins when both buttons are pressed at once.
        ccw_wins "Counter-clockwise wins": bool = Switch,
    }
}

words! {
    /// Which way the turn buttons turn.
    Direction {
        /// Each button turns its own way.
        Both = "both",
        /// Both turn clockwise.
        Cw = "cw",
        /// Both turn counter-clockwise, and derived states are numbered that way.
        Ccw = "ccw",
    }
}

words! {
    /// What a turn button held at the spawn does.
    InitialTurn {
        /// Nothing.
        Off = "off",
        /// The piece enters turned, if that is free.
        Plain = "plain",
        /// The piece enters turned, kicking if it must.
        Kicks = "kicks",
    }
}

section! {
    /// A kick test written as a table.
    KickTest {
        /// How far the piece moves.
        by "Moves by": Point = Offset,
        /// When the test is tried.
        when "Tried when": KickCondition = of::<KickCondition>(),
        /// A button that must be held too.
        held "Button held": Option<Lean> = Optional(of::<Lean>()),
    }
}

words! {
    /// A button that a kick can depend on.
    Lean {
        /// Left.
        Left = "left",
        /// Right.
        Right = "right",
        /// Soft drop.
        Soft = "soft",
    }
}

words! {
    /// When a kick is tried.
    KickCondition {
        /// Always.
        Always = "always",
        /// The piece rests on something.
        Grounded = "grounded",
        /// The plain turn crosses a wall.
        Wall = "wall",
        /// The piece touches a wall or a cell sideways.
        Touching = "touching",
        /// The plain turn's first blocked cell, in reading order, is outside the pivot's column.
        FirstOffCentre = "first-off-centre",
        /// Any of the plain turn's blocked cells is outside the pivot's column.
        AnyOffCentre = "any-off-centre",
        /// Some of the piece is within the visible rows.
        Visible = "visible",
    }
}

section! {
    /// `[spawn]`
    Spawn {
        /// The leftmost column of an entering piece, rounded down to a whole number of `shift.step`.
        x "Entry column": Formula = formula(Quantity::Count, Fact::OF_SPAWN),
        /// The lowest row of an entering piece.
        y "Entry row": Formula = formula(Quantity::Count, Fact::OF_SPAWN),
        ; rare:
        /// Whether it then falls one row at once, if that row is free.
        fall "Drops a row at once": bool = Switch,
        /// How many rows it may be lifted when its place is blocked.
        lift "Lift when blocked": i32 = Whole(0, limits::HIDDEN_ROWS),
    }
}

section! {
    /// `[spins]`
    Spins {
        /// How spins are recognised, for pieces that do not say. The last movement must be a turn.
        rule "Spin rule": SpinRule = of::<SpinRule>(),
        /// Whether a `corners` spin is only a mini if its open corner is on the side that the piece points
        /// to.
        minis "Mini spins": bool = Switch,
        ; rare:
        /// A mini becomes a full spin if its turn used this kick test, counted from 1. Half turns do not
        /// count.
        full_kick "Kick for a full spin": Option<i32> = Optional(Whole(1, limits::KICKS as i32)),
        /// Whether any piece that turns and then cannot move left, right or up is at least a mini, whatever its rule.
        stuck_minis "Stuck is a mini": bool = Switch,
    }
}

words! {
    /// How a spin is recognised.
    SpinRule {
        /// Never.
        Never = "none",
        /// Three of the four cells diagonal to the pivot are blocked.
        Corners = "corners",
        /// The piece cannot move left, right or up.
        Immobile = "immobile",
        /// As `immobile`, but it counts as a mini.
        ImmobileMini = "immobile-mini",
    }
}
