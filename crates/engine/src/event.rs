//! What happened in a step, for sound, animation, logs and tests.

use std::sync::Arc;

use minoforge_rules::{PieceId, Point, Turn};

use crate::{Attack, AttackId, Cell, Packet};

/// The effects that a plugin can ask for.
pub const EFFECTS: [&str; 11] =
    ["turn", "drop", "lock", "clear", "blocked", "level", "win", "lose", "boom", "shake", "flash"];

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece entered the field.
    Spawned(PieceId),
    /// The piece moved this many columns.
    Shifted(i32),
    /// The piece turned.
    Turned {
        /// The button.
        turn: Turn,
        /// The kick test that won, from 0.
        kick: usize,
    },
    /// A pressed shift or turn was refused.
    Blocked,
    /// The player dropped the piece this many rows.
    Dropped(DropKind, i32),
    /// This piece was put aside.
    Held(PieceId),
    /// A plugin put this piece in place of the one in play.
    Replaced(PieceId),
    /// A piece joined the board. [`Self::Scored`] follows once its chain has ended, which may be frames later.
    Locked {
        /// The cells that it added to the field.
        cells: i32,
    },
    /// Rows or matches were cleared.
    Cleared {
        /// How many.
        lines: u32,
        /// The cells that went.
        cells: i32,
    },
    /// That clear came of cells falling, after this many steps of its chain.
    Chained(u32),
    /// A lock is over and paid for; [`crate::Position::last_clear`] says what came of it.
    Scored,
    /// A plugin changed a lock's points.
    Repriced {
        /// The plugin's place in the list.
        plugin: usize,
        /// By how much.
        by: i64,
    },
    /// The level changed to this.
    Level(i32),
    /// A row of garbage rose.
    Garbage {
        /// The cells gained, less those pushed out.
        cells: i32,
    },
    /// An opponent's garbage fell from above.
    Showered {
        /// How many cells that was.
        amount: i64,
        /// Those that found room.
        cells: i32,
    },
    /// What it cleared as it fell paid these points.
    Windfall(i64),
    /// The attack of a lock, or of what garbage cleared as it fell, was worked out. It may have come to nothing.
    WorkedOutAttack(Arc<Attack>),
    /// A plugin made an attack apart from any lock.
    PluginAttacked {
        /// Which attack it is.
        id: AttackId,
        /// How much.
        amount: u32,
    },
    /// A packet of attack was made.
    Attacked(u32),
    /// Attack cancelled this much incoming garbage.
    Cancelled(u32),
    /// A packet left for the opponent.
    Sent(Packet),
    /// What became of one packet of an attack. [`Self::Cancelled`] and [`Self::Sent`] tell the same without naming it.
    Released {
        /// Which attack it was of.
        id: AttackId,
        /// The incoming garbage that it cancelled. A plugin may let that be more than the packet held.
        cancelled: u32,
        /// What left for the opponent.
        sent: u32,
    },
    /// A packet of this much arrived from the opponent.
    Arrived(u32),
    /// A level's board, an edit or a plugin changed cells.
    Redrawn {
        /// The cells gained.
        cells: i32,
    },
    /// A plugin cleared these cells, outside any chain.
    Swept(Vec<(Point, Cell)>),
    /// A plugin has something to tell the player.
    Message(String),
    /// A plugin asks for one of the [`EFFECTS`].
    Effect(String),
    /// A plugin asks for a note.
    Note {
        /// Its MIDI number: 60 is middle C.
        pitch: u8,
        /// How long it lasts.
        frames: i32,
    },
    /// A plugin wrote to the console.
    Printed(String),
    /// The game ended.
    Ended(Outcome),
}

/// How the player moved a piece down.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub enum DropKind {
    /// Soft drop.
    Soft,
    /// Hard or sonic drop.
    Hard,
    /// The soft drop that ended in the lock, paid for then.
    PushDown,
}

impl DropKind {
    /// What mods and tests call it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A goal was reached.
    Won,
    /// The player lost.
    Lost(Loss),
}

impl Outcome {
    /// Why the game was lost, if it was.
    pub fn loss(self) -> Option<Loss> {
        if let Self::Lost(reason) = self { Some(reason) } else { None }
    }
}

/// Why a game was lost.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Loss {
    /// A new piece had no room, or a place that must stay free was filled.
    BlockOut,
    /// A piece locked too high.
    LockOut,
    /// Garbage pushed cells out of the field.
    Garbage,
    /// The queue ran out.
    OutOfPieces,
    /// A plugin said so.
    #[strum(serialize = "mod")]
    Plugin,
}

impl Loss {
    /// What mods and tests call it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
