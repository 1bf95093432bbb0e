//! The ruleset being edited and its mods, as text. Every edit is an edit of that text.

mod disk;
mod layout;
mod mod_files;
mod naming;
mod options;
mod outside;
mod parts_and_mods;
mod puzzles;
mod recipe;
mod recovery;
mod sections;
mod settings;
mod sharing;
mod stages;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Draft, Fault, Faults, Node, Source, Stage, edit};
use minoforge_session::Rulebook;
pub use mod_files::BadModName;
pub use outside::{Conflict, Outside};
pub use puzzles::{board_value, previews_for};
pub(crate) use recipe::Recipe;
pub use recovery::Recovery;
pub use settings::{Change, change};

use self::recovery::Keeper;
use crate::files::{self, FileKind};
use crate::{Launch, Library};

const UNDO_STEPS: usize = 500;

/// What undo restores.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct State {
    /// The ruleset's text, and that of each mod that has been edited.
    texts: BTreeMap<PathBuf, String>,
    /// Mods that were added at launch.
    added_mods: Vec<String>,
    /// The old files of mods that have been renamed since the last save.
    #[serde(default)]
    renamed_mods: BTreeSet<PathBuf>,
}

/// A ruleset being edited, with undo. Its text is the truth: each edit changes the user's own words and no others.
///
/// ```
/// use minoforge_library::{Document, Launch, Library};
///
/// let mut document = Document::open(&Launch::of("guideline"), &Library::default())?;
/// document.set(&["grid", "width"], 12);
/// assert_eq!(document.rulebook.rules.grid.width, 12);
/// document.undo();
/// assert_eq!(document.text(), "extends = \"guideline\"\n");
/// # Ok::<(), minoforge_rules::Fault>(())
/// ```
pub struct Document {
    /// The merged settings of the text as it stands, faulty or not.
    pub draft: Draft,
    /// What is wrong with the text as it stands.
    pub faults: Faults,
    /// The last good rules.
    pub rulebook: Arc<Rulebook>,
    /// Rises whenever [`Self::rulebook`] is replaced.
    pub revision: u64,
    /// The ruleset's own file, parsed.
    own: Node,
    path: PathBuf,
    /// The built-in or the pack that it extends, until it has a file.
    builtin: Option<String>,
    /// The text that it was opened with, which only extends that built-in or pack.
    untouched_text: Option<String>,
    /// Options and settings from the launch.
    launch: Launch,
    library: Library,
    state: State,
    /// Each file's text when it was last read or saved.
    on_disk: BTreeMap<PathBuf, String>,
    /// Those of them that have since gone, or cannot be read.
    unreadable: BTreeSet<PathBuf>,
    outside: Option<Outside>,
    /// What has gone wrong that the user has yet to be told.
    troubles: Vec<Fault>,
    undo: Vec<State>,
    redo: Vec<State>,
    /// What the drag or typing in progress is changing; all of it is one step of undo.
    gesture: Option<String>,
    /// Whether there may be files that [`Self::new_sources`] has not given.
    has_new_sources: bool,
    keeper: Keeper,
}

impl Document {
    /// A built-in or a pack becomes a short file that extends it, not yet saved.
    ///
    /// # Errors
    ///
    /// If the ruleset cannot be found or read. Faults in its text are [`Self::faults`].
    pub fn open(launch: &Launch, library: &Library) -> Result<Self, Fault> {
        let (source, named) = (library.source(launch)?, library.named(launch)?);
        let (launch, added_mods) = without_mods(launch);
        let pack = source.path.as_deref().filter(|path| files::pack_of(path).is_some()).map(files::outer);
        let (path, builtin) = match (&source.path, pack) {
            _ if let Some(mode) = &named.mode => {
                let path = free_path(library, &format!("my-{}", named.file_stem()));
                let name = match &named.game.path {
                    Some(file) => {
                        // The game is named from this folder, and no path leads out of one that is not there.
                        let folder = files::folder_of(&path);
                        std::fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, &error))?;
                        mode.of(&files::outer(file).to_string_lossy())
                    }
                    None => {
                        library.built_in_game_name(&Launch::default().namer(), &named.game.name, Some(mode))
                    }
                };
                (path, Some(name))
            }
            (_, Some(pack)) => {
                let path = free_path(library, &format!("my-{}", crate::library::stem(pack)));
                (path, Some(pack.to_string_lossy().into_owned()))
            }
            (Some(path), None) => (path.clone(), None),
            (None, None) => {
                let path = free_path(library, &format!("my-{}", source.name.replace('/', "-")));
                let name = library.name_from(&launch, &path)?;
                (path, Some(name))
            }
        };
        let text = builtin
            .as_deref()
            .map_or_else(|| Ok(source.text.clone()), |name| opening(name, &path, library))?;
        let on_disk = builtin.is_none().then(|| (path.clone(), text.clone())).into_iter().collect();
        let state = State { texts: [(path.clone(), text)].into(), added_mods, ..State::default() };
        Self::new(path, builtin, launch, state, on_disk, library)
    }

    /// A ruleset with no file yet, named after the file that `launch` names.
    ///
    /// # Errors
    ///
    /// If the launch's settings are faulty by themselves.
    pub fn unsaved(launch: &Launch, text: String, library: &Library) -> Result<Self, Fault> {
        let path =
            free_path(library, &Path::new(&launch.ruleset).file_stem().unwrap_or_default().to_string_lossy());
        let (launch, added_mods) = without_mods(launch);
        let state = State { texts: [(path.clone(), text)].into(), added_mods, ..State::default() };
        Self::new(path, None, launch, state, BTreeMap::new(), library)
    }

    /// The rules and mods of a replay. Its texts choose no path: the mods' folders are numbered, and their
    /// files' names are cut down to plain ones.
    ///
    /// # Errors
    ///
    /// As for [`Self::unsaved`].
    pub fn of_rulebook(rulebook: &Rulebook, library: &Library) -> Result<Self, Fault> {
        let path = free_path(library, "from-replay");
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
            state.texts.extend(one.program.files().map(|(name, source)| (inside(name), source.text.clone())));
            names.extend(one.program.files().next().map(|file| files::relative(&inside(file.0), &path)));
        }
        settings.insert("mods".into(), names.into());
        // An inherited option may have set those of a mod that was left out. Only a parent may do that.
        if let Some(toml::Value::Table(params)) = settings.get_mut("params") {
            params.retain(|name, _| rulebook.mods.iter().any(|one| one.name() == name));
        }
        if let (Some(toml::Value::Table(levels)), None) =
            (settings.get_mut("levels"), &rulebook.rules.levels.every)
        {
            levels.insert("every".into(), false.into());
        }
        state.texts.insert(path.clone(), settings.to_string());
        let mut document = Self::new(path, None, Launch::default(), state, BTreeMap::new(), library)?;
        document.keeper.untouched = Some(document.state.clone());
        Ok(document)
    }

    fn new(
        path: PathBuf,
        builtin: Option<String>,
        launch: Launch,
        state: State,
        on_disk: BTreeMap<PathBuf, String>,
        library: &Library,
    ) -> Result<Self, Fault> {
        let (library, blank) = (library.clone(), Source::new("", ""));
        let draft = Draft::new(&blank, &library, &Default::default());
        let rulebook = library.bind(&draft, &launch).map_err(|faults| Fault::new(faults.to_string(), ""))?;
        let (own, keeper) = (draft.root.clone(), Keeper::new(&library));
        let (faults, undo, redo, gesture) = Default::default();
        let mut document = Self {
            draft,
            faults,
            rulebook,
            revision: 0,
            own,
            untouched_text: builtin.as_deref().and_then(|name| opening(name, &path, &library).ok()),
            path,
            builtin,
            launch,
            library,
            state,
            on_disk,
            unreadable: BTreeSet::new(),
            outside: None,
            troubles: Vec::new(),
            undo,
            redo,
            gesture,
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

    /// The ruleset's own text.
    pub fn text(&self) -> &str {
        self.text_of(&self.path).unwrap_or_default()
    }

    /// The text here of a file that has been opened for editing.
    pub fn text_of(&self, path: &Path) -> Option<&str> {
        self.state.texts.get(path).map(String::as_str)
    }

    /// The ruleset's file, which may not exist yet.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The ruleset's name, or else its file's.
    pub fn title(&self) -> String {
        let name = &self.rulebook.rules.name;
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

    /// Whether it is still the built-in, the pack or the game in a mode that was opened: it has no file and no edits.
    fn is_untouched(&self) -> bool {
        self.builtin.is_some() && self.untouched_text.as_deref() == Some(self.text())
    }

    fn launch_as(&self, ruleset: String) -> Launch {
        let mut launch = Launch { ruleset, ..self.launch.clone() };
        launch.add_mods(&self.state.added_mods);
        launch
    }

    /// The options chosen.
    pub fn options(&self) -> &[(String, String)] {
        &self.launch.overrides.options
    }

    /// Chooses options. That changes no text.
    pub fn set_options(&mut self, picks: Vec<(String, String)>) {
        self.launch.overrides.options = picks;
        self.rebuild();
    }

    /// The text as it stands under other options: its merged settings, and its rules or its faults.
    pub fn under_options(&self, picks: &[(String, String)]) -> (Draft, Result<Arc<Rulebook>, Faults>) {
        self.recipe().under(picks)
    }

    fn recipe(&self) -> Recipe {
        Recipe { source: self.source(), library: self.library.clone(), launch: self.launch_as(String::new()) }
    }

    fn source(&self) -> Arc<Source> {
        Arc::new(Source {
            name: self.path.display().to_string(),
            path: Some(self.path.clone()),
            text: self.text().to_owned(),
        })
    }

    fn rebuild(&mut self) {
        self.library.unsaved.clone_from(&self.state.texts);
        let mut syntax = Faults::default();
        self.own = Node::parse(&self.source(), &mut syntax);
        let before = self.draft.stage().map(|(place, stage)| (place, stage.name.clone()));
        let mut bound;
        (self.draft, bound) = self.under_options(self.options());
        // Half-typed text may lack stages that it will have again.
        if syntax.0.is_empty() && (before.is_some() || self.stage().is_some()) {
            let is_gone = |name: &String| {
                self.options().contains(&(Stage::OPTION.to_owned(), name.clone()))
                    && self.draft.stages.iter().all(|stage| stage.name != *name)
            };
            let stand_in = before.filter(|before| is_gone(&before.1)).and_then(|(place, _)| {
                Some(self.draft.stages.get(place).or(self.draft.stages.last())?.name.clone())
            });
            if stand_in.is_some() {
                self.launch.pick_stage(stand_in.as_deref());
                (self.draft, bound) = self.under_options(self.options());
            }
            // By name, so that it stays in force when the stages move, and replays and tests say which it was.
            let name = self.stage().map(str::to_owned);
            self.launch.pick_stage(name.as_deref());
            // One stage may lack another's options.
            let offered = &self.draft.options;
            self.launch.overrides.options.retain(|pick| offered.iter().any(|option| option.name == pick.0));
        }
        match bound {
            Ok(rulebook) => {
                (self.rulebook, self.faults, self.revision) = (rulebook, Faults::default(), self.revision + 1)
            }
            Err(faults) => self.faults = faults,
        }
        self.keeper.note_change();
        self.has_new_sources = true;
    }

    /// What has gone wrong since this was last called, such as an edit that could not be made.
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

    /// Makes the next change a new step of undo.
    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        (!self.undo.is_empty(), !self.redo.is_empty())
    }

    /// Takes back the last step.
    pub fn undo(&mut self) {
        let earlier = self.undo.pop();
        self.redo.extend(earlier.map(|state| std::mem::replace(&mut self.state, state)));
        self.rebuild_after_step();
    }

    /// Makes the step again that was last taken back.
    pub fn redo(&mut self) {
        let later = self.redo.pop();
        self.undo.extend(later.map(|state| std::mem::replace(&mut self.state, state)));
        self.rebuild_after_step();
    }

    fn rebuild_after_step(&mut self) {
        let before = self.stages_as_written();
        self.end_gesture();
        self.rebuild();
        self.show_changed_stage(&before);
        self.forget_lost_picks();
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

/// The text of a file at `path` that stands for a built-in, a pack or a game in a mode.
fn opening(name: &str, path: &Path, library: &Library) -> Result<String, Fault> {
    let launch = Launch::of(name);
    if library.mode_of(&launch).is_some() {
        library.text_extending(&launch, path)
    } else {
        Ok(extending(name))
    }
}

pub(crate) fn extending(builtin: &str) -> String {
    format!("extends = {}\n", edit::spell(&builtin.into()))
}

/// A name with nothing in it that a path could take for more than a name, or Windows for a device.
pub(crate) fn plain(name: &str) -> String {
    let words: Vec<_> = name
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
        .collect();
    match words.join("-").chars().take(60).collect::<String>() {
        name if name.is_empty() => "untitled".to_owned(),
        name if crate::pack::is_device(&name) => name + "-1",
        name => name,
    }
}

fn free_path(library: &Library, name: &str) -> PathBuf {
    let named = |name: &str| files::canonical(&library.folder("rulesets").join(format!("{name}.toml")));
    let is_free = |name: &str| !named(name).exists() && !named(name).with_extension("mods").exists();
    named(&files::first_free(&plain(name), is_free))
}
