//! The names that a ruleset or a test file has for other files, and keeping them true when files move.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Faults, Node, Source};

use super::namer;
use crate::Library;
use crate::files::{self, FileKind};
use crate::links::{self, Link, Role};
use crate::shelf::{RULESETS, SCRIPTS, Shelf};

/// Where files go, by their canonical paths.
pub(crate) type Moves = BTreeMap<PathBuf, PathBuf>;

fn shelf_of(role: Role) -> Option<&'static Shelf> {
    match role {
        Role::Ruleset => Some(&RULESETS),
        Role::Mod => Some(&SCRIPTS),
        Role::Inputs => None,
    }
}

#[derive(PartialEq, Eq)]
enum Target {
    File(PathBuf),
    BuiltIn(String),
}

pub(super) struct Reference {
    pub link: Link,
    /// Whether it is the ruleset of some tests.
    pub is_tested: bool,
    target: Option<Target>,
}

impl Reference {
    pub fn file(&self) -> Option<&PathBuf> {
        if let Some(Target::File(path)) = &self.target { Some(path) } else { None }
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
    fn target(&self, role: Role, from: &Source, name: &str) -> Option<Target> {
        match shelf_of(role).and_then(|shelf| self.locate(shelf, from, name).ok()) {
            Some(found) => Some(match &found.path {
                Some(path) => Target::File(files::outer(path).to_owned()),
                None => Target::BuiltIn(FileKind::bare(&found.name).to_owned()),
            }),
            None if role == Role::Inputs || FileKind::of(name).is_some() => {
                Some(Target::File(files::canonical(&files::folder_of(from.path.as_ref()?).join(name))))
            }
            None => None,
        }
    }

    /// The text as a file at `to` must have it after these moves. A name that still finds its file is left as it is.
    pub(crate) fn retargeted(&self, source: &Arc<Source>, to: &Path, moves: &Moves) -> String {
        let (mut names, from) = (Vec::new(), namer(to));
        for Reference { link, target, .. } in self.references(source) {
            let new = match (&target, shelf_of(link.role)) {
                (Some(Target::File(old)), _) if moves.contains_key(old) => files::relative(&moves[old], to),
                _ if self.target(link.role, &from, &link.name) == target => continue,
                (Some(Target::File(file)), _) => files::relative(file, to),
                (Some(Target::BuiltIn(name)), Some(shelf)) => self.built_in_name(shelf, &from, name),
                _ => continue,
            };
            names.push((link, new));
        }
        links::renamed(&source.text, names)
    }
}
