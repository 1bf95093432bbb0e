//! What belongs to a ruleset's file, and what else relies on it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Source, limits};

use super::free;
use super::references::Moves;
use crate::files::{self, FileKind};
use crate::library::stem;
use crate::links::Role;
use crate::{Library, Recorded};

/// How many folders deep other files are looked for.
const DEPTH: usize = 8;

/// A ruleset's file, and the files that have to do with it.
pub struct Family {
    /// If this is a link, the link itself.
    pub(super) file: PathBuf,
    /// The test files that test nothing else.
    pub(super) tests: Vec<Arc<Source>>,
    /// The input scripts that only those play, in the `tests` folder beside it.
    pub(super) scripts: BTreeSet<PathBuf>,
    /// All that is in its `NAME.mods` folder.
    pub(super) mods: Vec<PathBuf>,
    /// Other rulesets and test files that name it.
    pub(super) users: Vec<Arc<Source>>,
    /// Other files that name some of `mods`, and not the ruleset itself.
    pub(super) borrowers: Vec<Arc<Source>>,
    /// Whether any other file at all names some of `mods`.
    pub(super) lends_mods: bool,
    /// Replays that are kept as tests of it.
    pub(super) replays: Vec<PathBuf>,
}

impl Family {
    /// The ruleset's file.
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// The files that would not work without it, and would not go with it.
    pub fn dependents(&self) -> Vec<&Path> {
        let users = self.users.iter().filter_map(|user| user.path.as_deref());
        users.chain(self.replays.iter().map(PathBuf::as_path).filter(|replay| !self.keeps(replay))).collect()
    }

    /// Whether a file is in the folder of tests that is named after it.
    pub(super) fn keeps(&self, file: &Path) -> bool {
        file.starts_with(files::folder_of(&self.file).join("tests").join(stem(&self.file)))
    }
}

impl Library {
    /// Looks beside the file, in its test folders, among the user's rulesets and tests, and at these other files.
    pub fn family(&self, file: &Path, elsewhere: &[PathBuf]) -> Family {
        let file = files::canonical(files::folder_of(file)).join(file.file_name().unwrap_or_default());
        let (real, mut near, mut mods) = (files::canonical(&file), BTreeSet::new(), BTreeSet::new());
        for folder in self.folders(&[""]).chain([files::folder_of(&file).to_owned()]) {
            list(&folder, 1, &mut near);
        }
        for place in self
            .folders(&["rulesets", "tests"])
            .chain(files::test_folders(&file))
            .chain(elsewhere.iter().cloned())
        {
            list(&place, DEPTH, &mut near);
        }
        // A link's target is someone else's to keep.
        if !mods_folder(&file).is_symlink() {
            list(&mods_folder(&file), DEPTH, &mut mods);
        }
        let (tests, scripts, users, borrowers, replays) = Default::default();
        let mods = mods.into_iter().collect();
        let mut family = Family { file, tests, scripts, mods, users, borrowers, lends_mods: false, replays };
        let near: BTreeSet<_> = near.iter().map(|path| files::canonical(path)).collect();
        let others: Vec<_> =
            near.into_iter().filter(|path| *path != real && !family.mods.contains(path)).collect();
        let mut named_by_others = Vec::new();
        for path in others {
            match FileKind::of(&path) {
                Some(FileKind::Replay) if self.is_replay_of(&path, &real) => family.replays.push(path),
                // One that cannot be read relies on nothing.
                Some(FileKind::Ruleset | FileKind::Test) => {
                    if let Ok(source) = self.read(&path, &path, limits::RULESET_BYTES) {
                        named_by_others.extend(self.place_in(&mut family, source, &real));
                    }
                }
                _ => {}
            }
        }
        let tests = files::folder_of(&family.file).join("tests");
        family.scripts.retain(|script| {
            let is_own = script.starts_with(&tests) && !named_by_others.contains(script);
            is_own && script.is_file() && FileKind::of(script).is_none()
        });
        family
    }

    /// Notes what another file is to the ruleset. Returns the files that it names, unless it is one of its own tests.
    fn place_in(&self, family: &mut Family, source: Arc<Source>, real: &PathBuf) -> Vec<PathBuf> {
        let references = self.references(&source);
        let mut tested = references.iter().filter(|reference| reference.is_tested).peekable();
        if tested.peek().is_some() && tested.all(|reference| reference.file() == Some(real)) {
            let scripts = references.iter().filter(|reference| reference.link.role == Role::Inputs);
            family.scripts.extend(scripts.filter_map(|reference| reference.file().cloned()));
            family.tests.push(source);
            return Vec::new();
        }
        let named: Vec<_> = references.iter().filter_map(|reference| reference.file().cloned()).collect();
        let borrows = named.iter().any(|file| family.mods.contains(file));
        family.lends_mods |= borrows;
        if named.iter().any(|file| files::pack_of(file).unwrap_or(file) == real) {
            family.users.push(source);
        } else if borrows {
            family.borrowers.push(source);
        }
        named
    }

    fn is_replay_of(&self, path: &Path, ruleset: &Path) -> bool {
        let games = match Recorded::read(path) {
            Ok(Recorded::Game(game)) => vec![*game],
            Ok(Recorded::Match(contest)) => contest.games().map(|game| game.2).collect(),
            Err(_) => Vec::new(),
        };
        let mut named = games.iter().filter_map(|game| self.named(&game.todays_launch(self)).ok());
        named.any(|named| named.game.path.as_deref().map(files::outer) == Some(ruleset))
    }
}

/// Where the mods of a copy are kept, under the names that its parameters and tests know them by.
pub(super) fn mods_folder(ruleset: &Path) -> PathBuf {
    ruleset.with_extension("mods")
}

/// The name of a test file once its ruleset has another, if it is named after that.
pub(super) fn test_name(test: &Path, old: &Path, new: &Path) -> Option<String> {
    let rest = test.file_name()?.to_str()?.strip_prefix(&stem(old))?;
    rest.starts_with(['.', '-']).then(|| stem(new) + rest)
}

/// Where a ruleset's files go when it goes from `old` to `new`. None of the places is taken.
pub(super) fn moves<'a>(
    (old, new): (&Path, &Path),
    tests: impl Iterator<Item = &'a PathBuf>,
    mods: &[PathBuf],
) -> Moves {
    let mut moves = Moves::from([(old.to_owned(), new.to_owned())]);
    for test in tests {
        let wanted = test_name(test, old, new).map_or(test.clone(), |name| test.with_file_name(name));
        let place = free(&wanted, |path| moves.values().any(|other| other == path));
        moves.insert(test.clone(), place);
    }
    let folder = free(&mods_folder(new), |_| false);
    let inside =
        |file: &PathBuf| Some((file.clone(), folder.join(file.strip_prefix(mods_folder(old)).ok()?)));
    moves.extend(mods.iter().filter_map(inside));
    moves
}

/// The file, or the files in the folder. Links to folders are followed only at the top.
fn list(place: &Path, depth: usize, found: &mut BTreeSet<PathBuf>) {
    if place.is_file() {
        found.insert(place.to_owned());
    }
    for entry in place.read_dir().into_iter().flatten().flatten() {
        if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            found.insert(entry.path());
        } else if depth > 1 {
            list(&entry.path(), depth - 1, found);
        }
    }
}
