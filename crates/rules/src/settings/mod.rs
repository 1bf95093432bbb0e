//! Every setting, declared once. The doc comments are also the editor's help and the reference page;
//! defaults are in `base.toml`.

mod cells;
mod control;
mod dealing;
mod field;
mod header;
mod pieces;
mod progress;
mod versus;

pub use cells::*;
pub use control::*;
pub use dealing::*;
pub use field::*;
pub use header::*;
use indexmap::IndexMap;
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
        name: String = Text,
        /// One line about the game.
        description: String = Text,
        /// The heading that the picker lists it under.
        group: String = Text,
        /// The field.
        grid: Grid = of::<Grid>(),
        /// The pieces, by name. `NAME = false` removes an inherited one.
        pieces: IndexMap<String, PieceSettings> = Map(of::<PieceSettings>()),
        /// The colours that pieces are dealt.
        palette: Palette = of::<Palette>(),
        /// Kinds of cell, by their letter in boards.
        cells: IndexMap<String, CellSettings> = Map(of::<CellSettings>()),
        /// What makes cells clear.
        clear: Clearing = of::<Clearing>(),
        /// How pieces turn.
        rotation: Rotation = of::<Rotation>(),
        /// Kick tables, by name. A table lists the tests of each turn, under `0-1` (from state 0 to 1),
        /// `cw`, `ccw`, `flip` or `any`. The first free test wins; a turn that is not listed has only `[0, 0]`.
        kicks: IndexMap<String, IndexMap<String, Vec<Kick>>> = Map(Map(Kicks)),
        /// Where pieces enter.
        spawn: Spawn = of::<Spawn>(),
        /// Which piece comes next.
        randomizer: Randomizer = of::<Randomizer>(),
        /// Previews and hold.
        queue: QueueSettings = of::<QueueSettings>(),
        /// Gravity and delays.
        timing: Timing = of::<Timing>(),
        /// Moving sideways.
        shift: Shift = of::<Shift>(),
        /// Soft and hard drops.
        drop: Drops = of::<Drops>(),
        /// When a piece locks.
        lock: Lock = of::<Lock>(),
        /// Which turns count as spins.
        spins: Spins = of::<Spins>(),
        /// Points.
        scoring: Scoring = of::<Scoring>(),
        /// How the level rises.
        levels: Levels = of::<Levels>(),
        /// How the game is won: by reaching any one of these.
        goal: Goal = of::<Goal>(),
        /// How the game is lost.
        top_out: TopOut = of::<TopOut>(),
        /// Grey rows with holes.
        garbage: Garbage = of::<Garbage>(),
        /// A random field to start on.
        fill: Fill = of::<Fill>(),
        /// What a lock sends to an opponent. A lock makes `adjust(base + back_to_back + combo) * multiplier`, rounded,
        /// plus `bonus`.
        attack: Attack = of::<Attack>(),
        /// What becomes of the garbage that an opponent sends.
        incoming: Incoming = of::<Incoming>(),
        /// How two players' games make a match.
        versus: Versus = of::<Versus>(),
        /// How the field is drawn.
        look: Look = of::<Look>(),
        /// Values for mods' parameters, under each mod's file name without `.lua`.
        params: IndexMap<String, IndexMap<String, Option<toml::Value>>> = Map(Map(Raw(Kind::Parameter))),
    }
}
