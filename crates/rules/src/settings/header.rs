//! The keys that say how a ruleset is put together.

use indexmap::IndexMap;

use super::PieceSettings;
use crate::schema::Kind;
use crate::schema::declare::section;
use crate::schema::readers::{List, Map, Optional, Raw, Text, Whole, of};

section! {
    /// The keys that are used up in merging.
    Header {
        /// Rulesets to inherit from: built-in names, or paths from this file. Later ones win.
        extends "Based on": Vec<String> = List(Text),
        /// Lua mods, run in order after the inherited ones: paths from this file, or built-in names.
        mods "Mods": Vec<String> = List(Text),
        /// Choices that the player makes at launch, by name.
        options "Options": IndexMap<String, OptionSettings> = Map(of::<OptionSettings>()),
        /// Puzzles to play in order, by name. Each holds the settings that it lays over the ruleset, such as
        /// `grid.board`, `queue.pieces` and a goal. `NAME = false` removes an inherited one.
        stages "Stages": IndexMap<String, Option<toml::Value>> = Map(Raw(Kind::Layer)),
        ; rare:
        /// Settings to take back to their defaults before this file applies, such as `"scoring"`, `"mods"`
        /// or `"pieces.*.kicks"`.
        replace "Not inherited": Vec<String> = List(Text),
        /// For rotation systems: settings for each inherited piece that has this shape, however it is turned.
        /// No piece is added.
        adapt "Pieces by shape": IndexMap<String, PieceSettings> = Map(of::<PieceSettings>()),
    }
}

section! {
    /// One launch option: either `choices`, or a number that `sets` one setting.
    OptionSettings {
        /// What the option does.
        description "Description": String = Text,
        /// The settings that each choice lays over the ruleset.
        choices "Choices": IndexMap<String, Option<toml::Value>> = Map(Raw(Kind::Layer)),
        /// The choice made when the player makes none; the first if this is not given.
        default "Default choice": Option<String> = Optional(Text),
        /// The setting that a number option sets, such as `"levels.start"`.
        sets "Number goes to": Option<String> = Optional(Text),
        /// The lowest number.
        min "Lowest number": i32 = Whole(-1_000_000_000, 1_000_000_000),
        /// The highest number.
        max "Highest number": i32 = Whole(-1_000_000_000, 1_000_000_000),
    }
}
