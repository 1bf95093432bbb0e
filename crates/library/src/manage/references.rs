//! The names that a ruleset or a test file has for other files, and keeping them true when files move.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Faults, Node, Source};

use super::namer;
use crate::files::{self, FileKind};
use crate::links::{self, Link, Role};
use crate::modes::spelt;
use crate::shelf::SCRIPTS;
use crate::{Library, Mode};

/// Where files go, by their canonical paths.
pub(crate) type Moves = BTreeMap<PathBuf, PathBuf>;

#[derive(PartialEq, Eq)]
enum Target {
    File(PathBuf),
    BuiltIn(String),
}

pub(super) struct Reference {
    pub link: Link,
    /// Whether it is the ruleset of some tests.
    pub is_tested: bool,
    target: Option<(Target, Option<Mode>)>,
}

impl Reference {
    pub fn file(&self) -> Option<&PathBuf> {
        if let Some((Target::File(path), _)) = &self.target { Some(path) } else { None }
    }
}

impl Library {
    /// All that a text makes, in its stages and tests too. Faulty TOML gives those that can be made out.
    pub(super) fn references(&self, source: &Arc<Source>) -> Vec<Reference> {
        let file = Node::parse(source, &mut Faults::default());
        let has_tests = ["ruleset", "test"].iter().any(|key| file.get(key).is_some());
        let follow = |link: Link| Reference {
            is_tested: has_tests && link.role == Role::Ruleset,
            target: self.target(link.role, source, &link.name),
            link,
        };
        let links = if has_tests { links::of_tests(&file) } else { links::of_ruleset(&file) };
        links.into_iter().map(follow).collect()
    }

    /// A path that finds nothing still means the file that would be there.
    fn target(&self, role: Role, from: &Source, name: &str) -> Option<(Target, Option<Mode>)> {
        let found = match role {
            Role::Ruleset => self.named_by(from, name).ok().map(|named| (named.game, named.mode)),
            Role::Mod => self.mod_source(from, name).ok().map(|source| (source, None)),
            Role::Inputs => None,
            Role::DroppedMod => return None,
        };
        if let Some((source, mode)) = found {
            let target = match &source.path {
                Some(path) => Target::File(files::outer(path).to_owned()),
                None => Target::BuiltIn(FileKind::bare(&source.name).to_owned()),
            };
            return Some((target, mode));
        }
        let in_mode = Mode::split(name).filter(|_| role == Role::Ruleset);
        let (name, mode) = in_mode.map_or((name, None), |(game, mode)| (game, Some(mode)));
        let path = files::folder_of(from.path.as_ref()?).join(name);
        (role == Role::Inputs || FileKind::of(name).is_some())
            .then(|| (Target::File(files::canonical(&path)), mode))
    }

    /// The text as a file at `to` must have it after these moves. A name that still finds its file is left as it is.
    pub(crate) fn retargeted(&self, source: &Arc<Source>, to: &Path, moves: &Moves) -> String {
        let (mut names, from) = (Vec::new(), namer(to));
        for Reference { link, target, .. } in self.references(source) {
            let Some((found, mode)) = &target else { continue };
            let path_to = |file| spelt(&files::relative(file, to), mode.as_ref());
            let new = match found {
                Target::File(old) if moves.contains_key(old) => path_to(&moves[old]),
                _ if self.target(link.role, &from, &link.name) == target => continue,
                Target::File(file) => path_to(file),
                Target::BuiltIn(name) if link.role == Role::Mod => self.built_in_name(&SCRIPTS, &from, name),
                Target::BuiltIn(name) => self.built_in_game_name(&from, name, mode.as_ref()),
            };
            names.push((link, new));
        }
        links::renamed(&source.text, names)
    }
}
