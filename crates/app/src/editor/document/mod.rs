//! The ruleset being edited and its mods, as text. Every edit is an edit of that text.

mod disk;
mod recovery;
mod settings;
mod watch;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_library::files::{self, FileKind};
use minoforge_library::{Launch, Library, Rulebook};
use minoforge_rules::{Draft, Fault, Faults, Node, Source, edit};
pub use recovery::Recovery;
pub use settings::change;

use self::recovery::Keeper;
use self::watch::Watch;
use crate::language::t;
use crate::services::Services;

const UNDO_STEPS: usize = 500;

/// What undo restores.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct State {
    /// The ruleset's text, and that of each mod that has been edited.
    texts: BTreeMap<PathBuf, String>,
    /// Mods that were added at launch.
    added_mods: Vec<String>,
}

pub struct Document {
    /// The merged settings of the text as it stands, faulty or not.
    pub draft: Draft,
    pub faults: Faults,
    /// The last good rules.
    pub rulebook: Arc<Rulebook>,
    /// Rises whenever [`Self::rulebook`] is replaced.
    pub revision: u64,
    /// The ruleset's own file, parsed.
    own: Node,
    path: PathBuf,
    /// The built-in that it extends, until it has a file.
    builtin: Option<String>,
    /// Options and settings from the launch.
    launch: Launch,
    library: Library,
    state: State,
    /// Each file's text when it was last read or saved.
    on_disk: BTreeMap<PathBuf, String>,
    /// Those of them that have since gone, or cannot be read.
    unreadable: BTreeSet<PathBuf>,
    /// What has gone wrong that the user has yet to be told.
    troubles: Vec<Fault>,
    undo: Vec<State>,
    redo: Vec<State>,
    /// What the drag or typing in progress is changing; all of it is one step of undo.
    gesture: Option<String>,
    watch: Option<Watch>,
    /// Whether there may be files that the watch has not heard of.
    has_new_sources: bool,
    keeper: Keeper,
}

impl Document {
    /// A built-in becomes a short file that extends it, not yet saved.
    pub fn open(launch: &Launch, services: &Services) -> Result<Self, Fault> {
        let source = services.library.source(launch)?;
        let (launch, added_mods) = without_mods(launch);
        let (path, text) = match &source.path {
            Some(path) => (path.clone(), source.text.clone()),
            None => (
                free_path(services, &format!("my-{}", source.name.replace('/', "-"))),
                extending(&source.name),
            ),
        };
        let on_disk = source.path.iter().map(|path| (path.clone(), text.clone())).collect();
        let state = State { texts: [(path.clone(), text)].into(), added_mods };
        Self::new(path, source.path.is_none().then(|| source.name.clone()), launch, state, on_disk, services)
    }

    /// A ruleset with no file yet, named after the file that `launch` names.
    pub fn unsaved(launch: &Launch, text: String, services: &Services) -> Result<Self, Fault> {
        let path = free_path(
            services,
            &Path::new(&launch.ruleset).file_stem().unwrap_or_default().to_string_lossy(),
        );
        let (launch, added_mods) = without_mods(launch);
        let state = State { texts: [(path.clone(), text)].into(), added_mods };
        Self::new(path, None, launch, state, BTreeMap::new(), services)
    }

    /// The rules and mods of a replay. Its texts choose no path: the mods' folders are numbered, and their
    /// files' names are cut down to plain ones.
    pub fn of_rulebook(rulebook: &Rulebook, services: &Services) -> Result<Self, Fault> {
        let path = free_path(services, "from-replay");
        let (mut settings, mut state, mut names) = (rulebook.settings.clone(), State::default(), Vec::new());
        for (index, one) in rulebook.mods.iter().enumerate() {
            let folder = path.with_extension("mods").join(index.to_string());
            let inside = |name: &str| {
                FileKind::bare(name)
                    .split('/')
                    .map(plain)
                    .fold(folder.clone(), |path, part| path.join(part))
                    .with_extension("lua")
            };
            state.texts.extend(one.script.files().map(|(name, source)| (inside(name), source.text.clone())));
            names.extend(one.script.files().next().map(|file| files::relative(&inside(file.0), &path)));
        }
        settings.insert("mods".into(), names.into());
        if let (Some(toml::Value::Table(levels)), None) =
            (settings.get_mut("levels"), &rulebook.rules.levels.every)
        {
            levels.insert("every".into(), false.into());
        }
        state.texts.insert(path.clone(), settings.to_string());
        let mut document = Self::new(path, None, Launch::default(), state, BTreeMap::new(), services)?;
        document.keeper.untouched = Some(document.state.clone());
        Ok(document)
    }

    fn new(
        path: PathBuf,
        builtin: Option<String>,
        launch: Launch,
        state: State,
        on_disk: BTreeMap<PathBuf, String>,
        services: &Services,
    ) -> Result<Self, Fault> {
        let (library, blank) = (services.library.clone(), Source::new("", ""));
        let draft = Draft::new(&blank, &library, &Default::default());
        let rulebook = library.bind(&draft, &launch).map_err(|faults| Fault::new(faults.to_string(), ""))?;
        let (own, keeper) = (draft.root.clone(), Keeper::new(services));
        let (faults, undo, redo, gesture, watch) = Default::default();
        let mut document = Self {
            draft,
            faults,
            rulebook,
            revision: 0,
            own,
            path,
            builtin,
            launch,
            library,
            state,
            on_disk,
            unreadable: BTreeSet::new(),
            troubles: Vec::new(),
            undo,
            redo,
            gesture,
            watch,
            has_new_sources: true,
            keeper,
        };
        document.rebuild();
        Ok(document)
    }

    /// Whether the text has ever been free of faults. Until then [`Self::rulebook`] has the default rules.
    pub fn has_loaded(&self) -> bool {
        self.revision > 0
    }

    pub fn text(&self) -> &str {
        self.text_of(&self.path).unwrap_or_default()
    }

    /// The text here of a file that has been opened for editing.
    pub fn text_of(&self, path: &Path) -> Option<&str> {
        self.state.texts.get(path).map(String::as_str)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn title(&self) -> String {
        let name = t(&self.rulebook.rules.name);
        if name.is_empty() {
            self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
        } else {
            name.to_owned()
        }
    }

    /// The library as it would be if everything were saved.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// How to launch these rules: by the built-in's own name, while there is no file.
    pub fn launch(&self) -> Launch {
        self.launch_as(self.builtin.clone().unwrap_or_else(|| self.path.to_string_lossy().into_owned()))
    }

    fn launch_as(&self, ruleset: String) -> Launch {
        let mut launch = Launch { ruleset, ..self.launch.clone() };
        launch.add_mods(&self.state.added_mods);
        launch
    }

    pub fn options(&self) -> &[(String, String)] {
        &self.launch.overrides.options
    }

    pub fn set_options(&mut self, picks: Vec<(String, String)>) {
        self.launch.overrides.options = picks;
        self.rebuild();
    }

    fn rebuild(&mut self) {
        self.library.unsaved.clone_from(&self.state.texts);
        let source = Arc::new(Source {
            name: self.path.display().to_string(),
            path: Some(self.path.clone()),
            text: self.text().to_owned(),
        });
        self.own = Node::parse(&source, &mut Faults::default());
        let mut launch = self.launch_as(String::new());
        self.draft = Draft::new(&source, &self.library, &launch.overrides);
        if !self.draft.option_faults.0.is_empty() {
            // An edit took the option away, or its choice.
            launch.overrides.options.retain(|pick| {
                self.draft.options.iter().any(|option| (&option.name, &option.chosen) == (&pick.0, &pick.1))
            });
            self.draft = Draft::new(&source, &self.library, &launch.overrides);
        }
        match self.library.bind(&self.draft, &launch) {
            Ok(rulebook) => {
                (self.rulebook, self.faults, self.revision) = (rulebook, Faults::default(), self.revision + 1)
            }
            Err(faults) => self.faults = faults,
        }
        self.keeper.note_change();
        self.has_new_sources = true;
    }

    pub fn take_troubles(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.troubles)
    }

    /// Makes one change, which joins the last in a step of undo if it is part of the same gesture.
    fn change(&mut self, what: &str, change: impl FnOnce(&mut State)) {
        let before = self.state.clone();
        change(&mut self.state);
        if self.state == before {
            return;
        }
        if self.gesture.replace(what.to_owned()).is_none_or(|last| last != what) {
            self.undo.push(before);
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
        }
        self.redo.clear();
        self.rebuild();
    }

    /// Replaces a file's text; `was` is what it holds on disk, if it is there.
    pub fn set_text(&mut self, path: &Path, was: Option<&str>, text: String) {
        if let (Some(was), false) = (was, self.state.texts.contains_key(path)) {
            self.on_disk.insert(path.to_owned(), was.to_owned());
            for state in self.undo.iter_mut().chain(&mut self.redo).chain([&mut self.state]) {
                state.texts.entry(path.to_owned()).or_insert_with(|| was.to_owned());
            }
        }
        self.change(&path.to_string_lossy(), |state| _ = state.texts.insert(path.to_owned(), text));
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        (!self.undo.is_empty(), !self.redo.is_empty())
    }

    pub fn undo(&mut self) {
        let earlier = self.undo.pop();
        self.redo.extend(earlier.map(|state| std::mem::replace(&mut self.state, state)));
        self.end_gesture();
        self.rebuild();
    }

    pub fn redo(&mut self) {
        let later = self.redo.pop();
        self.undo.extend(later.map(|state| std::mem::replace(&mut self.state, state)));
        self.end_gesture();
        self.rebuild();
    }
}

/// A launch without the mods that it adds, and their names.
fn without_mods(launch: &Launch) -> (Launch, Vec<String>) {
    let (mut launch, mut names) = (launch.clone(), Vec::new());
    for layer in launch.overrides.layers.extract_if(.., |layer| layer.origin.source.name == "--mod") {
        names.extend(
            layer.get("mods").into_iter().flat_map(Node::items).filter_map(Node::text).map(str::to_owned),
        );
    }
    (launch, names)
}

fn extending(builtin: &str) -> String {
    format!("extends = {}\n", edit::spell(&builtin.into()))
}

/// A name with nothing in it that a path could take for more than a name.
fn plain(name: &str) -> String {
    let words: Vec<_> = name
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
        .collect();
    Some(words.join("-").chars().take(60).collect::<String>())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| "untitled".to_owned())
}

fn free_path(services: &Services, name: &str) -> PathBuf {
    let numbered =
        (1..).map(|number| if number == 1 { plain(name) } else { format!("{}-{number}", plain(name)) });
    let mut paths = numbered.map(|name| files::canonical(&services.folder("rulesets").join(name + ".toml")));
    paths.find(|path| !path.exists() && !path.with_extension("mods").exists()).unwrap_or_default()
}
