//! Declaring a setting once: its Rust field, its parser and its description.

use super::Kind;
use crate::formula::Written;
use crate::{Edition, Fault, Faults, Node, Origin, dotted};

/// Turns one kind of TOML value into one Rust type.
pub(crate) trait Reader {
    type Value: Default;

    fn kind(&self) -> Kind;

    /// An error is about `node` itself; faults in its parts go to `report`.
    fn read(&self, node: &Node, report: &mut Report) -> Result<Self::Value, Fault>;
}

/// The faults found so far, and the setting being read.
#[derive(Default)]
pub(crate) struct Report {
    pub faults: Faults,
    pub edition: Edition,
    path: Vec<String>,
}

impl Report {
    pub fn of(edition: Edition) -> Self {
        Self { edition, ..Self::default() }
    }

    /// The place of the value being read.
    pub fn place_of(&self, node: &Node) -> Written {
        Written { setting: self.path.clone(), origin: node.origin.clone(), edition: self.edition }
    }

    /// Reads one part of the current value. After a fault it gives a stand-in, so that reading goes on.
    pub fn read<R: Reader>(&mut self, reader: &R, key: &str, node: Option<&Node>) -> R::Value {
        let Some(node) = node else { return R::Value::default() };
        self.path.push(key.to_owned());
        let value = reader.read(node, self).unwrap_or_else(|fault| {
            self.add(self.path.clone(), &node.origin, fault);
            R::Value::default()
        });
        self.path.pop();
        value
    }

    /// Blames the setting at `path`, or its nearest table if it was never written.
    pub fn blame(&mut self, root: &Node, path: &[&str], fault: Fault) {
        let node = (0..=path.len()).rev().find_map(|length| root.at(&path[..length])).unwrap_or(root);
        self.add(path.iter().map(|key| (*key).to_owned()).collect(), &node.origin, fault);
    }

    pub fn add(&mut self, setting: Vec<String>, origin: &Origin, fault: Fault) {
        let message = format!("{}: {}", dotted(&setting), fault.message);
        self.faults.push(Fault { message, setting, ..fault }.at(origin));
    }

    /// Whether everything at, above or under `path` was read, so that checks on it will not mislead.
    pub fn sound(&self, path: &[&str]) -> bool {
        let touches = |fault: &Fault| fault.setting.iter().zip(path).all(|(a, b)| a == b);
        !self.faults.0.iter().any(|fault| !fault.setting.is_empty() && touches(fault))
    }
}

/// A fault for a value of the wrong sort.
pub(crate) fn expected(what: &str, node: &Node, fix: impl Into<String>) -> Fault {
    Fault::new(format!("expected {what}, found {}", node.quoted()), fix)
}

/// A struct of settings, each with its label. Those after `rare:` are folded away in the editor.
macro_rules! section {
    (
        $(#[doc = $doc:literal])+ $name:ident {
            $($(#[doc = $help:literal])+ $key:ident $label:literal: $type:ty = $reader:expr,)*
            $(; rare: $(
                $(#[doc = $rare_help:literal])+
                $rare_key:ident $rare_label:literal: $rare_type:ty = $rare_reader:expr,
            )*)?
        }
    ) => {
        section!(@all $(#[doc = $doc])+ $name {
            $(false [$($help)+] $key $label: $type = $reader,)*
            $($(true [$($rare_help)+] $rare_key $rare_label: $rare_type = $rare_reader,)*)?
        });
    };
    (@all $(#[doc = $doc:literal])+ $name:ident {
        $($rare:literal [$($help:literal)+] $key:ident $label:literal: $type:ty = $reader:expr,)*
    }) => {
        $(#[doc = $doc])+
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct $name { $($(#[doc = $help])+ pub $key: $type,)* }

        impl $crate::schema::readers::Declared for $name {
            fn kind() -> $crate::schema::Kind {
                $crate::schema::Kind::Section(Self::fields())
            }

            fn read(
                node: &$crate::Node,
                report: &mut $crate::schema::declare::Report,
            ) -> Result<Self, $crate::Fault> {
                $crate::schema::readers::table(node)?;
                Ok(Self { $($key: report.read(&$reader, stringify!($key), node.get(stringify!($key))),)* })
            }
        }

        impl $name {
            pub(crate) fn fields() -> Vec<$crate::schema::Field> {
                vec![$($crate::schema::Field {
                    key: stringify!($key),
                    label: $label,
                    explanation: concat!($($help),+).trim().to_owned(),
                    kind: $crate::schema::declare::Reader::kind(&$reader),
                    rare: $rare,
                },)*]
            }
        }
    };
}

/// An enum whose variants are written as words.
macro_rules! words {
    ($(#[doc = $doc:literal])+ $name:ident {
        #[doc = $first_help:literal] $first:ident = $first_word:literal,
        $(#[doc = $help:literal] $variant:ident = $word:literal,)*
    }) => {
        $(#[doc = $doc])+
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name { #[doc = $first_help] #[default] $first, $(#[doc = $help] $variant,)* }

        impl $name {
            /// Every variant.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant,)*];

            /// The word that rulesets write.
            pub fn name(self) -> &'static str {
                match self { Self::$first => $first_word, $(Self::$variant => $word,)* }
            }
        }

        impl $crate::schema::readers::Declared for $name {
            fn kind() -> $crate::schema::Kind {
                use $crate::schema::Keyword;
                $crate::schema::Kind::Choice(vec![
                    Keyword { name: $first_word, explanation: $first_help.trim() },
                    $(Keyword { name: $word, explanation: $help.trim() },)*
                ])
            }

            fn read(node: &$crate::Node, _: &mut $crate::schema::declare::Report) -> Result<Self, $crate::Fault> {
                $crate::schema::readers::word(node, Self::ALL, Self::name)
            }
        }
    };
}

pub(crate) use section;
pub(crate) use words;
