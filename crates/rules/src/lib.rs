//! The rule language: TOML text becomes a [`Draft`], and a draft a checked [`Ruleset`].
//!
//! ```
//! use minoforge_rules::Ruleset;
//!
//! let rules = Ruleset::from_toml("grid.width = 12")?;
//! assert_eq!((rules.grid.width, rules.pieces().len()), (12, 7));
//!
//! let faults = Ruleset::from_toml("grid.widht = 12").unwrap_err();
//! assert!(faults.to_string().contains("did you mean `width`?"));
//! # Ok::<(), minoforge_rules::Faults>(())
//! ```

mod cell_kind;
mod change;
mod color;
mod compile;
mod curve;
mod draft;
pub mod edit;
mod edition;
mod fault;
mod formula;
mod idle;
pub mod limits;
mod melody;
mod mend;
mod number;
mod picture;
mod piece;
mod point;
mod ruleset;
pub mod schema;
pub mod settings;
mod shape;
mod source;
mod tile;
mod tree;

pub use cell_kind::{CellKind, CellKinds};
pub use change::Change;
pub use color::Color;
pub use curve::Curve;
pub use draft::{
    Draft, LaunchOption, NoParents, OptionValues, Overrides, Parents, Stage, dropped_mod, lists_mod, mod_name,
};
pub use edition::Edition;
pub use fault::{Fault, FaultKind, Faults, nearest, suggest};
pub use formula::{Fact, Facts, Formula, Quantity};
pub use idle::Idle;
pub use melody::{Drum, Melody, Tone};
pub use mend::{Mend, Remedy, Repair};
pub use number::Number;
pub use picture::{FumenPage, Mino, Picture};
pub use piece::{Kick, Piece, PieceId, PieceState, Slot, Transition, Turn};
pub use point::Point;
pub use ruleset::{Dealing, Ruleset};
pub use shape::Shape;
pub use source::{Origin, Source, printable};
pub use tile::{Patch, Shade, Tile};
pub use tree::{Node, Value, dotted};
