//! From the name of a ruleset or a mod to its file.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Fault, FaultKind, Faults, Node, Source, limits, suggest};

use crate::files::{self, FileKind, folder_of};
use crate::library::stem;
use crate::{Launch, Library, builtin};

/// Before a name, it means the built-in, whatever files there are.
pub(crate) const BUILT_IN: &str = "builtin:";

/// Where one of the two sorts of file is kept.
pub(crate) struct Shelf {
    pub kind: FileKind,
    /// Within the data folder, in the order that they are searched.
    pub folders: &'static [&'static str],
    noun: &'static str,
    limit: u64,
    builtin: fn(&str) -> Option<Arc<Source>>,
    names: fn() -> Vec<String>,
}

pub(crate) const RULESETS: Shelf = Shelf {
    kind: FileKind::Ruleset,
    folders: &["rulesets", ""],
    noun: "ruleset",
    limit: limits::RULESET_BYTES,
    builtin: builtin::ruleset,
    names: || [builtin::games(), builtin::parts()].concat(),
};

pub(crate) const SCRIPTS: Shelf = Shelf {
    kind: FileKind::Mod,
    // The window saves a new mod beside its ruleset.
    folders: &["mods", "", "rulesets"],
    noun: "mod",
    limit: limits::MOD_BYTES,
    builtin: |name| builtin::script(&format!("{name}.lua")),
    names: builtin::mods,
};

impl Library {
    /// A name with the file's ending is a path first. A bare one is a built-in first only if it is reserved, so that
    /// a built-in which is added later never takes the place of a user's file.
    pub(crate) fn locate(&self, shelf: &Shelf, namer: &Source, name: &str) -> Result<Arc<Source>, Fault> {
        let name = name.replace('\\', "/");
        if let Some(name) = name.strip_prefix(BUILT_IN) {
            let unknown = || {
                Fault::new(
                    format!("there is no built-in {} `{name}`", shelf.noun),
                    suggest(name, (shelf.names)()),
                )
            };
            return (shelf.builtin)(name).ok_or_else(|| unknown().of_kind(FaultKind::NotFound));
        }
        let bare = shelf.kind.strip(&name);
        let built_in = (shelf.builtin)(&name).filter(|_| bare.is_none());
        if let Some(built_in) = built_in.clone().filter(|_| namer.path.is_none() || is_reserved(shelf, &name))
        {
            return Ok(built_in);
        }
        // What is in a pack reaches only the pack and the built-ins.
        let sealed = namer.path.as_deref().filter(|path| files::pack_of(path).is_some());
        sealed.map(|path| files::beside(path, &name)).transpose()?;
        let beside = namer
            .path
            .iter()
            .map(|path| (folder_of(path).to_owned(), Path::new(&namer.name).with_file_name("")));
        let in_home =
            self.folders(shelf.folders).filter(|_| sealed.is_none()).map(|folder| (folder.clone(), folder));
        let folders: Vec<_> = beside.chain(in_home).collect();
        let exact = [format!("{name}{}", shelf.kind.ending()), name.clone()];
        let other_cases =
            spellings(shelf.kind.ending()).map(|ending| format!("{}{ending}", bare.unwrap_or(&name)));
        for (folder, shown) in &folders {
            for file in exact.clone().into_iter().chain(other_cases.clone()) {
                let path = folder.join(&file);
                if self.is_there(&path) && (built_in.is_none() || self.can_stand_in(shelf, namer, &path)) {
                    return self.read_as(shelf, &path, &shown.join(&file));
                }
            }
        }
        built_in.or_else(|| bare.filter(|_| shelf.kind == FileKind::Mod).and_then(shelf.builtin)).ok_or_else(
            || {
                let is_folder = folders.iter().any(|(folder, _)| folder.join(&name).is_dir());
                let fault = match sealed {
                    Some(_) => Fault::new(
                        format!("there is no {} `{name}`", shelf.noun),
                        "a pack reaches only its own files and the built-in ones",
                    ),
                    None => self.unknown(shelf, &name, is_folder),
                };
                fault.of_kind(FaultKind::NotFound)
            },
        )
    }

    /// What finds this built-in from `namer`: its name, unless a file has that too.
    pub(crate) fn built_in_name(&self, shelf: &Shelf, namer: &Source, name: &str) -> String {
        let is_hidden = self.locate(shelf, namer, name).map_or(true, |found| found.path.is_some());
        if is_hidden { format!("{BUILT_IN}{name}") } else { name.to_owned() }
    }

    /// What a command line in the current folder calls this built-in ruleset or mod.
    pub fn built_in_from_here(&self, source: &Source) -> String {
        let shelf = if FileKind::of(&source.name) == Some(FileKind::Mod) { &SCRIPTS } else { &RULESETS };
        // With its ending, the name would mean a file first.
        self.built_in_name(shelf, &Launch::default().namer(), FileKind::bare(&source.name))
    }

    /// A file does not stand in for a built-in of its name in its own text, or if it holds that one's tests.
    fn can_stand_in(&self, shelf: &Shelf, namer: &Source, path: &Path) -> bool {
        FileKind::of(path) == Some(shelf.kind)
            && namer.path != Some(files::canonical(path))
            && !(shelf.kind == FileKind::Ruleset && self.read(path, path, shelf.limit).is_ok_and(has_tests))
    }

    /// A file that cannot be looked at may be there, and reading it says why not.
    fn is_there(&self, path: &Path) -> bool {
        match path.symlink_metadata() {
            _ if files::pack_of(path).is_some() => files::exists(path),
            Ok(_) => !path.is_dir(),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => true,
            Err(_) => !self.unsaved.is_empty() && self.unsaved.contains_key(&files::canonical(path)),
        }
    }

    /// Reads a file, unless it is plainly of another sort.
    fn read_as(&self, shelf: &Shelf, path: &Path, shown: &Path) -> Result<Arc<Source>, Fault> {
        let read = || self.read(path, shown, shelf.limit);
        let name = shown.display();
        let (what, fix) = match FileKind::of(path) {
            None => return read(),
            Some(kind) if kind == shelf.kind => return read(),
            Some(FileKind::Test) if shelf.kind == FileKind::Ruleset && !read().is_ok_and(has_tests) => {
                return read();
            }
            Some(FileKind::Pack) if shelf.kind == FileKind::Ruleset => {
                let ruleset = files::ruleset_in(path)?;
                return self.read(&path.join(&ruleset), &shown.join(&ruleset), shelf.limit);
            }
            Some(FileKind::Pack) => ("a pack", "name it in `extends`, or play it by itself".to_owned()),
            Some(FileKind::Test) => ("a file of tests", format!("run them with `minoforge test {name}`")),
            Some(FileKind::Ruleset) => ("a ruleset", "name it in `extends`, or play it by itself".to_owned()),
            Some(FileKind::Mod) => ("a mod", add_to_a_game(&name.to_string())),
            Some(FileKind::Replay) => (
                "a replay",
                format!("watch it with `minoforge {name}`, or verify it with `minoforge replay {name}`"),
            ),
            Some(FileKind::Rul) => {
                let ruleset = shown.with_extension("toml");
                (
                    "a NullpoMino rule",
                    format!("make a ruleset of it: `minoforge import {name} > {}`", ruleset.display()),
                )
            }
        };
        Err(Fault::new(format!("{name} is {what}, not a {}", shelf.noun), fix).of_kind(FaultKind::File))
    }

    /// The fault of a name that finds nothing.
    fn unknown(&self, shelf: &Shelf, name: &str, is_folder: bool) -> Fault {
        let own = self.scan(shelf.folders, shelf.kind.ending()).files;
        let known = (shelf.names)().into_iter().chain(own.iter().map(|path| stem(path)));
        let message = format!("there is no {} `{name}`", shelf.noun);
        let misspelt = Fault::misspelt(&message, shelf.kind.strip(name).unwrap_or(name), known);
        let fix = match misspelt.mend {
            _ if shelf.kind == FileKind::Ruleset && (SCRIPTS.builtin)(name).is_some() => {
                format!("that is a mod; {}", add_to_a_game(name))
            }
            Some(_) => return misspelt,
            _ if is_folder => "that is a folder; name a file".to_owned(),
            _ => "check the path, or see the built-in names with `minoforge list`".to_owned(),
        };
        Fault::new(message, fix)
    }

    /// These folders of the data folder; `""` is the data folder itself.
    pub(crate) fn folders(&self, names: &[&str]) -> impl Iterator<Item = PathBuf> {
        self.home.iter().flat_map(|home| {
            names.iter().map(|name| if name.is_empty() { home.clone() } else { home.join(name) })
        })
    }
}

fn has_tests(source: Arc<Source>) -> bool {
    let mut faults = Faults::default();
    Node::parse(&source, &mut faults).get("ruleset").is_some() && faults.0.is_empty()
}

pub(crate) fn is_reserved(shelf: &Shelf, name: &str) -> bool {
    builtin::is_reserved(&format!("{}{}", name.to_lowercase(), shelf.kind.ending()))
}

fn add_to_a_game(name: &str) -> String {
    format!("add it to a game with `--mod {name}`, or list it in a ruleset's `mods`")
}

/// An ending in every other mix of upper and lower case. Trying each is cheaper than listing a large folder.
fn spellings(ending: &str) -> impl Iterator<Item = String> + Clone {
    (1..1_u32 << (ending.len() - 1)).map(|capitals| {
        let cased = |(index, letter): (usize, char)| {
            if (capitals << 1) >> index & 1 == 1 { letter.to_ascii_uppercase() } else { letter }
        };
        ending.char_indices().map(cased).collect()
    })
}
