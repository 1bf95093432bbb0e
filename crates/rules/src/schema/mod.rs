//! The description of every setting, from which the parser, the JSON Schema, the reference page and the
//! editor's widgets all follow.

pub(crate) mod declare;
mod json;
pub(crate) mod readers;
mod reference;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

pub use json::json_schema;
pub use reference::reference;

use self::declare::{Reader, Report};
use crate::settings::{Header, KickTest, Settings};
use crate::{Curve, Fact, Node, Quantity};

/// One key of a table.
#[derive(Clone, Debug)]
pub struct Field {
    /// The key.
    pub key: &'static str,
    /// What the editor calls it.
    pub label: &'static str,
    /// What it does.
    pub explanation: String,
    /// What it holds.
    pub kind: Kind,
    /// Whether most rulesets leave it alone.
    pub rare: bool,
}

/// One of the words that a setting accepts.
#[derive(Clone, Debug)]
pub struct Keyword {
    /// The word.
    pub name: &'static str,
    /// What it means.
    pub explanation: &'static str,
}

/// What a curve varies with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// The level.
    Level,
    /// The lines cleared at once.
    Lines,
    /// The cells in a match.
    Size,
    /// The clears in a row before this one.
    Combo,
    /// The whole seconds played.
    Time,
}

impl Axis {
    /// Where a list starts, in a game whose lowest level is this.
    pub fn first(self, first_level: i32) -> i32 {
        match self {
            Self::Level => first_level,
            Self::Lines | Self::Size | Self::Combo => 1,
            Self::Time => 0,
        }
    }

    /// What the manual calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Lines => "lines",
            Self::Size => "size",
            Self::Combo => "combo",
            Self::Time => "seconds",
        }
    }
}

/// What a formula measures and can read.
#[derive(Clone, Copy, Debug)]
pub struct FormulaKind {
    /// What it measures.
    pub quantity: Quantity,
    /// What it can read.
    pub facts: &'static [Fact],
}

/// What a setting holds.
#[derive(Clone, Debug)]
pub enum Kind {
    /// `true` or `false`.
    Switch,
    /// A whole number.
    Whole(RangeInclusive<i64>),
    /// Any number.
    Decimal(RangeInclusive<i64>),
    /// Free text.
    Text,
    /// A colour.
    Color,
    /// One of some words.
    Choice(Vec<Keyword>),
    /// Each of some words once, in any order.
    Order(Vec<Keyword>),
    /// Any of some words.
    Set(Vec<Keyword>),
    /// One character.
    Letter,
    /// Letters of cells, as one text.
    Letters,
    /// `[x, y]`.
    Point,
    /// A list of places on the field.
    Places,
    /// A piece's cells, drawn.
    Shape,
    /// A board, drawn.
    Board,
    /// Piece names, split by spaces.
    Queue,
    /// A turn's tests.
    Kicks,
    /// A number or formula.
    Formula(FormulaKind),
    /// A constant, list, table of steps or formula.
    Curve(FormulaKind, Axis),
    /// Settings to lay over the ruleset's own.
    Layer,
    /// Whatever a mod declares.
    Parameter,
    /// The inner kind, or `false` for none.
    Optional(Box<Kind>),
    /// A list.
    List(Box<Kind>),
    /// A table whose keys the author chooses.
    Map(Box<Kind>),
    /// A table with known keys.
    Section(Vec<Field>),
}

impl Kind {
    /// The kind of a table's entry or a list's item.
    pub fn get(&self, key: &str) -> Option<&Self> {
        match self {
            Self::Section(fields) => fields.iter().find(|field| field.key == key).map(|field| &field.kind),
            Self::Map(inner) | Self::List(inner) => Some(inner),
            Self::Optional(inner) => inner.get(key),
            _ => None,
        }
    }

    /// The kind at the end of a path of keys.
    pub fn at(&self, path: &[impl AsRef<str>]) -> Option<&Self> {
        path.iter().try_fold(self, |kind, key| kind.get(key.as_ref()))
    }

    /// The kind itself, whether or not it is optional.
    pub fn required(&self) -> &Self {
        if let Self::Optional(inner) = self { inner } else { self }
    }

    /// The curve in `node`, if this is the kind of a curve and `node` holds a sound one.
    pub fn curve(&self, node: &Node) -> Option<Curve> {
        let (Self::Curve(formula, axis), mut report) = (self.required(), Report::default()) else {
            return None;
        };
        readers::Varying(*formula, *axis)
            .read(node, &mut report)
            .ok()
            .filter(|_| report.faults.0.is_empty() && !node.is_false())
    }

    /// A section's fields; none for any other kind.
    pub fn fields(&self) -> &[Field] {
        if let Self::Section(fields) = self { fields } else { &[] }
    }
}

/// The kind of a kick test that is written as a table.
pub fn kick_test() -> Kind {
    Kind::Section(KickTest::fields())
}

/// The declaration of the last key of a path from the top of a ruleset, unless its author chose that key.
pub fn field(path: &[impl AsRef<str>]) -> Option<&'static Field> {
    let (key, table) = path.split_last()?;
    root().at(table)?.required().fields().iter().find(|field| field.key == key.as_ref())
}

/// A path in a file as the choice or stage that it leads into, if any, and the setting within that.
pub fn split_layer<K: AsRef<str>>(path: &[K]) -> (&[K], &[K]) {
    let is_layer = |&length: &usize| matches!(root().at(&path[..length]), Some(Kind::Layer));
    path.split_at((1..path.len()).find(is_layer).unwrap_or(0))
}

/// The kind of a whole ruleset file.
pub fn root() -> &'static Kind {
    static ROOT: LazyLock<Kind> =
        LazyLock::new(|| Kind::Section([Header::fields(), Settings::fields()].concat()));
    &ROOT
}
