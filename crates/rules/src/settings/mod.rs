//! Every setting, declared once. The text after a key is its label in the editor. The doc comments are also
//! the editor's help and the reference page; defaults are in `base.toml`.

mod cells;
mod control;
mod dealing;
mod field;
mod header;
mod look;
mod pieces;
mod progress;
mod versus;

pub use cells::*;
pub use control::*;
pub use dealing::*;
pub use field::*;
pub use header::*;
use indexmap::IndexMap;
pub use look::*;
pub use pieces::*;
pub use progress::*;
pub use versus::*;

use crate::Kick;
use crate::schema::Kind;
use crate::schema::declare::section;
use crate::schema::readers::{Kicks, Map, Raw, Text, of};

section! {
    /// A ruleset's settings, after inheritance.
    Settings {
        /// The name that players see.
        name "Name": String = Text,
        /// One line about the game.
        description "Description": String = Text,
        /// The heading that the picker lists it under.
        group "Listed under": String = Text,
        /// The field.
        grid "The field": Grid = of::<Grid>(),
        /// The pieces, by name. `NAME = false` removes an inherited one.
        pieces "Pieces": IndexMap<String, PieceSettings> = Map(of::<PieceSettings>()),
        /// The colours that pieces are dealt.
        palette "Colours dealt": Palette = of::<Palette>(),
        /// Kinds of cell, by their letter in boards.
        cells "Kinds of cell": IndexMap<String, CellSettings> = Map(of::<CellSettings>()),
        /// What makes cells clear.
        clear "What clears": Clearing = of::<Clearing>(),
        /// How pieces turn.
        rotation "Turning": Rotation = of::<Rotation>(),
        /// Kick tables, by name. A table lists the tests of each turn, under `0-1` (from state 0 to 1),
        /// `cw`, `ccw`, `flip` or `any`. The first free test wins; a turn that is not listed has only `[0, 0]`.
        kicks "Kick tables": IndexMap<String, IndexMap<String, Vec<Kick>>> = Map(Map(Kicks)),
        /// Where pieces enter.
        spawn "Where pieces enter": Spawn = of::<Spawn>(),
        /// Which piece comes next.
        randomizer "Randomizer": Randomizer = of::<Randomizer>(),
        /// Previews and hold.
        queue "Previews and hold": QueueSettings = of::<QueueSettings>(),
        /// Gravity and delays.
        timing "Gravity and delays": Timing = of::<Timing>(),
        /// Moving sideways.
        shift "Moving sideways": Shift = of::<Shift>(),
        /// Soft and hard drops.
        drop "Dropping": Drops = of::<Drops>(),
        /// When a piece locks.
        lock "Locking": Lock = of::<Lock>(),
        /// Which turns count as spins.
        spins "Spins": Spins = of::<Spins>(),
        /// Points.
        scoring "Scoring": Scoring = of::<Scoring>(),
        /// How the level rises.
        levels "Levels": Levels = of::<Levels>(),
        /// How the game is won: by reaching any one of these.
        goal "Goal": Goal = of::<Goal>(),
        /// How the game is lost.
        top_out "Losing": TopOut = of::<TopOut>(),
        /// Grey rows with holes.
        garbage "Garbage rows": Garbage = of::<Garbage>(),
        /// A random field to start on.
        fill "A random field": Fill = of::<Fill>(),
        /// What a lock sends to an opponent. A lock makes `adjust(base + back_to_back + combo) * multiplier`, rounded,
        /// plus `bonus`.
        attack "Attack": Attack = of::<Attack>(),
        /// What becomes of the garbage that an opponent sends.
        incoming "Incoming garbage": Incoming = of::<Incoming>(),
        /// How two players' games make a match.
        versus "Rounds of a match": Versus = of::<Versus>(),
        /// How the game looks and sounds.
        look "Look": Look = of::<Look>(),
        /// Values for mods' parameters, under each mod's file name without `.lua`.
        params "Mod parameters": IndexMap<String, IndexMap<String, Option<toml::Value>>> = Map(Map(Raw(Kind::Parameter))),
    }
}
