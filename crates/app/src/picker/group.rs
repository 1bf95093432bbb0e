//! The headings of the list.

use crate::language::t;

/// The order of the built-in groups. Any other comes after these.
const ORDER: [&str; 8] =
    ["Modern", "Versus", "Modes", "Puzzles", "Classics", "Matching", "Variants", "Founding games"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Group {
    Recent,
    Favourites,
    Own,
    /// Their own group tells them from the copies that are made of them.
    Packs,
    BuiltIn(String),
}

impl Group {
    /// What the settings call it.
    pub fn key(&self) -> &str {
        match self {
            Self::Recent => "recent",
            Self::Favourites => "favourites",
            Self::Own => "own",
            Self::Packs => "packs",
            Self::BuiltIn(name) => name,
        }
    }

    pub fn heading(&self) -> &str {
        match self {
            Self::Recent => t("Recent"),
            Self::Favourites => t("Favourites"),
            Self::Own => t("Your rulesets"),
            Self::Packs => t("Packs"),
            Self::BuiltIn(name) => t(name),
        }
    }

    pub fn rank(&self) -> (usize, String) {
        let place = match self {
            Self::Recent => 0,
            Self::Favourites => 1,
            Self::Own => 2,
            Self::Packs => 3,
            Self::BuiltIn(name) => 4 + ORDER.iter().position(|known| known == name).unwrap_or(ORDER.len()),
        };
        (place, self.key().to_owned())
    }
}
