//! The names that formulas can read.

use crate::Number;

macro_rules! facts {
    ($(#[doc = $doc:literal] $variant:ident = $name:literal,)*) => {
        /// Something about the game that a formula can read.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Fact { $(#[doc = $doc] $variant,)* }

        impl Fact {
            /// Every fact.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// What formulas call it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// What it means.
            pub fn explanation(self) -> &'static str {
                match self { $(Self::$variant => $doc.trim(),)* }
            }
        }
    };
}

facts! {
    /// The level; in a clear, the level before it.
    Level = "level",
    /// The level that the game started on.
    StartLevel = "start_level",
    /// Columns in the grid.
    Width = "width",
    /// Visible rows in the grid.
    Height = "height",
    /// Frames a second.
    TickRate = "tick_rate",
    /// The time that a row of falling takes.
    Gravity = "gravity",
    /// Lines, or matches, cleared by this lock; when a chain is scored, by this step.
    Lines = "n",
    /// The row of the locked piece's pivot.
    Row = "row",
    /// The level once these lines are counted.
    NewLevel = "new_level",
    /// Lines cleared in the game before this lock.
    TotalLines = "total_lines",
    /// Clears in a row before this one.
    Combo = "combo",
    /// Lines cleared in this run of clears, these included.
    ComboLines = "combo_lines",
    /// Difficult clears in a row before this one, if this one is difficult; otherwise 0.
    BackToBack = "b2b",
    /// 1 for a spin, mini or full; otherwise 0.
    Spin = "spin",
    /// 1 for a mini spin; otherwise 0.
    Mini = "mini",
    /// 1 if the field is now empty; otherwise 0.
    Perfect = "perfect",
    /// 0 for the lock's own clear, then 1, 2... for those that falling cells make.
    Chain = "chain",
    /// Cells that this step has matched and cleared.
    Cells = "cells",
    /// Different colours among them.
    Colors = "colors",
    /// The sum of `scoring.per_match` over this step's matches.
    Matched = "matched",
    /// Goal cells that this step has cleared.
    Goals = "goals",
    /// Goal cells that earlier steps of this chain have cleared.
    EarlierGoals = "earlier_goals",
    /// Pieces locked before this one.
    Pieces = "pieces",
    /// Frames for which this piece was soft-dropped.
    SoftFrames = "soft_frames",
    /// Rows fallen in the unbroken soft drop that ended in the lock.
    SoftRows = "soft_rows",
    /// Steps tried in that soft drop, a blocked one included.
    SoftSteps = "soft_steps",
    /// Rows in this piece's longest hard or sonic drop.
    DropRows = "drop_rows",
    /// The time for which this piece was in play.
    Age = "age",
    /// The lock delay, a time.
    LockDelay = "lock_delay",
    /// The time played.
    Time = "time",
    /// The points that this lock has paid, drop points aside; 0 for a penalty.
    Points = "points",
    /// Cleared rows, or matches, that had a grey cell in them.
    Garbage = "garbage",
    /// 1 if the last clear before this one emptied the field; otherwise 0.
    AfterPerfect = "after_perfect",
    /// The base attack, with what back-to-back and the combo add.
    Sum = "sum",
    /// Columns that the entering piece covers.
    PieceWidth = "piece_width",
    /// Rows that the entering piece covers.
    PieceHeight = "piece_height",
    /// Cells in one match.
    Size = "size",
}

impl Fact {
    /// What a curve over level can read.
    pub const OF_LEVEL: &[Self] = Self::ALL.split_at(Self::Gravity as usize).0;
    /// What a speed or delay other than gravity can read.
    pub const OF_SPEED: &[Self] = Self::ALL.split_at(Self::Lines as usize).0;
    /// What the delays after a lock can read.
    pub const OF_DELAY: &[Self] = Self::ALL.split_at(Self::NewLevel as usize).0;
    /// What scoring can read.
    pub const OF_CLEAR: &[Self] = Self::ALL.split_at(Self::Time as usize).0;
    /// What attack can read.
    pub const OF_ATTACK: &[Self] = Self::ALL.split_at(Self::Sum as usize).0;
    /// What adjusts the sum of an attack's terms can read.
    pub const OF_SUM: &[Self] = Self::ALL.split_at(Self::PieceWidth as usize).0;
    /// What a curve over time can read, outside a lock.
    pub const OF_CLOCK: &[Self] =
        &[Self::Level, Self::StartLevel, Self::Width, Self::Height, Self::TickRate, Self::Time];
    /// What the spacing of falling garbage can read.
    pub const OF_SPACING: &[Self] = &[Self::Width, Self::Height, Self::Lines];
    /// What the spawn position can read.
    pub const OF_SPAWN: &[Self] = &[Self::Width, Self::Height, Self::PieceWidth, Self::PieceHeight];
    /// What the speed level can read.
    pub const OF_SPEED_LEVEL: &[Self] = &[Self::Level, Self::StartLevel, Self::Pieces, Self::Time];
    /// What the worth of one match can read.
    pub const OF_MATCH: &[Self] = &[Self::Size];

    pub(super) fn is_time(self) -> bool {
        matches!(self, Self::Gravity | Self::Age | Self::LockDelay | Self::Time)
    }
}

/// Gives each fact's value; times are in frames.
pub type Facts<'a> = &'a dyn Fn(Fact) -> Number;
