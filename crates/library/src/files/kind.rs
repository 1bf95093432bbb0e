//! What a file's ending says that it is.

use std::path::Path;

/// A sort of file that the product reads. Endings are matched in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// `.test.toml`
    Test,
    /// Any other `.toml`. It may still hold tests.
    Ruleset,
    /// `.lua`
    Mod,
    /// `.replay`
    Replay,
    /// `.rul`, a rule to import.
    Rul,
    /// `.minoforge`, a game with all its files.
    Pack,
}

impl FileKind {
    /// A test comes before a ruleset, whose ending it shares.
    const ALL: [Self; 6] = [Self::Test, Self::Ruleset, Self::Mod, Self::Replay, Self::Rul, Self::Pack];

    /// The kind of a file or a name, if its ending is one of ours.
    pub fn of(path: impl AsRef<Path>) -> Option<Self> {
        let name = path.as_ref().file_name()?.to_string_lossy();
        Self::ALL.into_iter().find(|kind| kind.strip(&name).is_some())
    }

    /// The ending that new files are given, with its dot.
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Test => ".test.toml",
            Self::Ruleset => ".toml",
            Self::Mod => ".lua",
            Self::Replay => ".replay",
            Self::Rul => ".rul",
            Self::Pack => ".minoforge",
        }
    }

    /// The name without this kind's ending, if it has it.
    pub fn strip(self, name: &str) -> Option<&str> {
        has_ending(name, self.ending()).then(|| &name[..name.len() - self.ending().len()])
    }

    /// The name without whichever of our endings it has.
    pub fn bare(name: &str) -> &str {
        Self::ALL.into_iter().find_map(|kind| kind.strip(name)).unwrap_or(name)
    }
}

/// Whether a path ends in this ASCII ending, such as `.csv`, in any case.
pub fn has_ending(path: impl AsRef<Path>, ending: &str) -> bool {
    let bytes = path.as_ref().as_os_str().as_encoded_bytes();
    bytes
        .len()
        .checked_sub(ending.len())
        .is_some_and(|at| bytes[at..].eq_ignore_ascii_case(ending.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endings_are_matched_in_any_case() {
        assert_eq!(FileKind::of("a/UP.TOML"), Some(FileKind::Ruleset));
        assert_eq!(FileKind::of("方.Test.toml"), Some(FileKind::Test));
        assert_eq!(FileKind::of("a.test.toml.txt"), None);
        assert_eq!(FileKind::of("lua"), None);
        assert_eq!(FileKind::bare("方块.LUA"), "方块");
    }
}
