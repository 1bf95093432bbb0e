//! Gathering a game's files from wherever they are into one folder, and mending the names that lead to them.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Fault, FaultKind, Faults, Node, Source, dropped_mod};
use minoforge_session::Script;

use super::{Pack, check_count, check_size, names};
use crate::files::{self, FileKind};
use crate::links::{self, Link, Role};
use crate::modes::spelt;
use crate::shelf::{BUILT_IN, RULESETS, SCRIPTS, Shelf, is_reserved};
use crate::{Library, Mode, Named};

/// Where the files go, from the folder of the game's ruleset. None of it tells where they came from.
pub(super) struct Layout {
    /// That of the ruleset's file, without its ending.
    pub name: String,
    /// The folder for parents and mods.
    pub parts: String,
    /// The folder for tests.
    pub tests: String,
    /// Where the ruleset will be in the data folder, if among other people's files.
    pub home: Option<Source>,
}

/// A game on its way to a [`Layout`].
pub(super) struct Bundle<'a> {
    pub library: &'a Library,
    pub layout: &'a Layout,
    pub game: Arc<Source>,
    pub notes: Vec<String>,
    files: BTreeMap<String, Vec<u8>>,
    /// In lower case: every place that has a file, or must stay empty so that a name goes on finding none.
    taken: BTreeSet<String>,
    /// Where each file that has been named goes.
    places: BTreeMap<PathBuf, String>,
    /// Where the mods of each folder go. They stay together and apart from others, so each can require what it could.
    mod_folders: BTreeMap<PathBuf, String>,
    /// Rulesets that have a place, and whose own names have yet to be followed.
    waiting: VecDeque<(Arc<Source>, String)>,
}

impl<'a> Bundle<'a> {
    /// The ruleset and all that it names.
    pub fn of(game: &Arc<Source>, layout: &'a Layout, library: &'a Library) -> Result<Self, Fault> {
        let own_folder =
            game.path.iter().map(|path| (files::folder_of(path).to_owned(), layout.parts.clone()));
        let mut bundle = Self {
            library,
            layout,
            game: game.clone(),
            notes: Vec::new(),
            files: BTreeMap::new(),
            taken: BTreeSet::new(),
            places: BTreeMap::new(),
            mod_folders: own_folder.collect(),
            waiting: VecDeque::new(),
        };
        let place = bundle.claim("", &layout.name, FileKind::Ruleset.ending());
        bundle.places.extend(game.path.clone().map(|path| (path, place.clone())));
        bundle.waiting.push_back((game.clone(), place));
        bundle.follow_rulesets()?;
        Ok(bundle)
    }

    pub fn to_pack(&self) -> Result<Pack, Fault> {
        Pack::new(self.layout.name.clone() + FileKind::Ruleset.ending(), self.files.clone())
    }

    /// Whether the ruleset is built in, or here already.
    pub fn has(&self, ruleset: &Source) -> bool {
        ruleset.path.as_ref().is_none_or(|path| self.places.contains_key(path))
    }

    /// The mode to write after this ruleset's name. There is none if the bundle is of the game in that very mode,
    /// since its ruleset's file then has the mode in it.
    pub fn mode_after(&self, named: &Named) -> Option<Mode> {
        named.mode.clone().filter(|_| !named.stand_in().is(&self.game))
    }

    /// Whether it is the game, as it is or in a mode.
    pub fn is_own(&self, named: &Named) -> bool {
        named.game.is(&self.game) || named.stand_in().is(&self.game)
    }

    /// The packs that files have come from, apart from the game's own.
    pub fn borrowed_packs(&self) -> Vec<PathBuf> {
        let own = self.game.path.as_deref().and_then(files::pack_of);
        let packs = self.places.keys().filter_map(|path| files::pack_of(path));
        packs.filter(|&pack| Some(pack) != own).map(files::canonical).collect()
    }

    pub fn follow_rulesets(&mut self) -> Result<(), Fault> {
        while let Some((source, place)) = self.waiting.pop_front() {
            let text = self.relinked(&source, &place, links::of_ruleset)?;
            self.put(place, text.into_bytes())?;
        }
        Ok(())
    }

    /// A text as it must read at `place`. What it names is gathered too.
    pub fn relinked(
        &mut self,
        source: &Arc<Source>,
        place: &str,
        links: fn(&Node) -> Vec<Link>,
    ) -> Result<String, Fault> {
        // Only a test can have led to a file that is not TOML, and it goes on failing in the same way.
        let file = Node::parse(source, &mut Faults::default());
        let mut names = Vec::new();
        for link in links(&file) {
            let name =
                self.follow(link.role, &link.name, source, place).map_err(|fault| fault.at(&link.origin))?;
            names.push((link, name));
        }
        Ok(links::renamed(&source.text, names))
    }

    /// Gathers what `namer` calls `name`, and gives its name from `place`.
    pub fn follow(&mut self, role: Role, name: &str, namer: &Source, place: &str) -> Result<String, Fault> {
        let shelf = if role == Role::Mod { &SCRIPTS } else { &RULESETS };
        let found = match role {
            Role::DroppedMod => return Ok(format!("mods.{}", dropped_mod(name).unwrap_or(name))),
            Role::Inputs => self.script(name, namer).map(|source| (source, None)),
            Role::Mod => self.library.mod_source(namer, name).map(|source| (source, None)),
            Role::Ruleset => self.library.named_by(namer, name).map(|named| {
                let source = if self.is_own(&named) { &self.game } else { &named.game };
                (source.clone(), self.mode_after(&named))
            }),
        };
        let (source, mode) = match found {
            Ok(found) => found,
            // It may be in a choice that a child has replaced, or in a test that expects just this.
            Err(fault) if fault.kind == FaultKind::NotFound => {
                self.notes.push(format!("{}: {}", namer.name, fault.message));
                return Ok(self.missing(name, place));
            }
            Err(fault) => return Err(fault),
        };
        let Some(path) = &source.path else {
            let name = FileKind::bare(&source.name);
            return Ok(match mode {
                Some(mode) => format!("{BUILT_IN}{}", mode.of(name)),
                None => self.built_in(shelf, name, place),
            });
        };
        if !self.places.contains_key(path) {
            let new = match role {
                Role::Mod => self.add_mod(&source, path)?,
                Role::Ruleset => {
                    let new =
                        self.claim(&self.layout.parts, &super::title_of(&source.name), shelf.kind.ending());
                    self.waiting.push_back((source.clone(), new.clone()));
                    new
                }
                Role::Inputs | Role::DroppedMod => {
                    let new = self.claim(&self.layout.tests, &crate::library::stem(path), ".txt");
                    self.put(new.clone(), source.text.clone().into_bytes())?;
                    new
                }
            };
            self.places.insert(path.clone(), new);
        }
        let folder = Path::new(place).parent().unwrap_or(Path::new(""));
        let way = pathdiff::diff_paths(&self.places[path], folder).unwrap_or_default();
        Ok(spelt(&way.to_string_lossy().replace('\\', "/"), mode.as_ref()))
    }

    /// What to write for a name that finds nothing: one that finds nothing from `place` either, and that gives away
    /// none of the author's folders.
    fn missing(&mut self, name: &str, place: &str) -> String {
        let file = name.rsplit(['/', '\\']).next().unwrap_or_default();
        let folder = place.rsplit_once('/').map_or("", |(folder, _)| folder);
        let rivals =
            ["", ".toml", ".lua"].map(|ending| join(folder, &format!("{file}{ending}")).to_lowercase());
        let is_found =
            self.places.values().chain(self.files.keys()).any(|file| rivals.contains(&file.to_lowercase()));
        self.taken.extend(rivals);
        if is_found { format!("missing/{file}") } else { file.to_owned() }
    }

    fn script(&self, name: &str, namer: &Source) -> Result<Arc<Source>, Fault> {
        let path = files::beside(namer.path.as_deref().unwrap_or(Path::new(".")), name)?;
        if !files::exists(&path) {
            return Err(Fault::new(format!("there is no file `{name}`"), "").of_kind(FaultKind::NotFound));
        }
        self.library.read(&path, &path, Script::FILE_BYTES)
    }

    /// What will find this built-in from `place`.
    fn built_in(&mut self, shelf: &Shelf, name: &str, place: &str) -> String {
        let folder = place.rsplit_once('/').map_or("", |(folder, _)| folder);
        let rival = join(folder, &format!("{name}{}", shelf.kind.ending())).to_lowercase();
        let is_hidden =
            self.places.values().chain(self.files.keys()).any(|file| file.to_lowercase() == rival)
                || self
                    .layout
                    .home
                    .as_ref()
                    .is_some_and(|home| self.library.built_in_name(shelf, home, name) != name);
        self.taken.insert(rival);
        if is_hidden && !is_reserved(shelf, name) { format!("{BUILT_IN}{name}") } else { name.to_owned() }
    }

    /// A mod keeps its file's name, which names its parameters and chooses its random numbers.
    fn add_mod(&mut self, source: &Arc<Source>, path: &Path) -> Result<String, Fault> {
        let name = Path::new(&source.name).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let texts = RefCell::new(vec![(name.clone(), source.text.clone())]);
        // One that a test expects to fail still needs the files that it read until then.
        let _ = self.library.compile_noting(source, &|file, read| {
            texts.borrow_mut().push((file.to_owned(), read.text.clone()));
        });
        let (texts, from) = (texts.into_inner(), files::folder_of(path));
        let fits = |folder: &str| {
            texts.iter().all(|(file, text)| {
                let place = join(folder, file);
                let is_here = self.files.get(&place).is_some_and(|bytes| bytes == text.as_bytes());
                is_here || !self.taken.contains(&place.to_lowercase())
            }) && !self.places.values().any(|other| *other == join(folder, &name))
        };
        let is_new = |folder: &str| self.mod_folders.values().all(|other| other != folder) && fits(folder);
        let folder = (self.mod_folders.get(from).filter(|folder| fits(folder)).cloned())
            .unwrap_or_else(|| files::first_free(&join(&self.layout.parts, "mods"), is_new));
        self.mod_folders.entry(from.to_owned()).or_insert_with(|| folder.clone());
        for (file, text) in texts {
            self.put(join(&folder, &file), text.into_bytes())?;
        }
        Ok(join(&folder, &name))
    }

    /// A free place in a folder, for a file whose name does not matter to the game.
    pub fn claim(&mut self, folder: &str, name: &str, ending: &str) -> String {
        let is_free = |stem: &str| !self.taken.contains(&format!("{stem}{ending}").to_lowercase());
        // The layout's name has been chosen already.
        let name = if name == self.layout.name { name.to_owned() } else { names::portable(name) };
        let place = files::first_free(&join(folder, &name), is_free) + ending;
        self.taken.insert(place.to_lowercase());
        place
    }

    pub fn put(&mut self, place: String, bytes: Vec<u8>) -> Result<(), Fault> {
        self.taken.insert(place.to_lowercase());
        self.files.insert(place, bytes);
        check_count(self.files.len())?;
        check_size(self.files.values().map(|bytes| bytes.len() as u64).sum())
    }
}

fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}
