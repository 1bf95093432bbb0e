//! From names to texts, and from texts to a rulebook.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_lua::Program;
use minoforge_rules::{Draft, Fault, FaultKind, Faults, Origin, Parents, Source, limits, suggest};
use minoforge_session::{Mod, Rulebook};

use crate::files::{self, folder_of, read_text};
use crate::shelf::{RULESETS, SCRIPTS};
use crate::{Launch, builtin};

/// Where rulesets and mods are found. The default has no data folder.
#[derive(Clone, Debug, Default)]
pub struct Library {
    /// The user's data folder.
    pub home: Option<PathBuf>,
    /// Texts that stand in for these files, by canonical path.
    pub unsaved: BTreeMap<PathBuf, String>,
}

impl Library {
    /// The library of whoever runs the program: `MINOFORGE_HOME`, or the platform's data folder.
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("MINOFORGE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "Minoforge")?.data_dir().to_owned());
        chosen.or_else(usual).map(Self::at).unwrap_or_default()
    }

    /// The library whose data folder is `home`.
    pub fn at(home: impl Into<PathBuf>) -> Self {
        Self { home: Some(home.into()), ..Self::default() }
    }

    /// A folder inside the data folder; with none, inside the current one.
    pub fn folder(&self, name: &str) -> PathBuf {
        self.home.clone().unwrap_or_default().join(name)
    }

    /// Loads and checks a ruleset and its mods.
    ///
    /// # Errors
    ///
    /// Every fault of both.
    pub fn load(&self, launch: &Launch) -> Result<Arc<Rulebook>, Faults> {
        self.bind(&self.draft(launch)?, launch)
    }

    /// The text of the ruleset that a launch names.
    ///
    /// # Errors
    ///
    /// If it cannot be found or read.
    pub fn source(&self, launch: &Launch) -> Result<Arc<Source>, Fault> {
        let found = self.source_of(&self.named(launch)?);
        found.map_err(|fault| Fault { origin: launch.named_at.clone(), ..fault })
    }

    /// What a file at `path` would call the ruleset that a launch names.
    ///
    /// # Errors
    ///
    /// If it cannot be found or read.
    pub fn name_from(&self, launch: &Launch, path: &Path) -> Result<String, Fault> {
        let named = self.named(launch)?;
        let namer = Source { name: String::new(), path: Some(files::canonical(path)), text: String::new() };
        Ok(match &named.game.path {
            Some(target) => named.respelt(&files::relative(target, path)),
            None => self.built_in_game_name(&namer, &named.game.name, named.mode.as_ref()),
        })
    }

    /// Merges a ruleset without checking it.
    ///
    /// # Errors
    ///
    /// If it cannot be found or read.
    pub fn draft(&self, launch: &Launch) -> Result<Draft, Fault> {
        Ok(Draft::new(&self.source(launch)?, self, &launch.overrides))
    }

    /// Checks a draft and loads its mods.
    ///
    /// # Errors
    ///
    /// Every fault of both.
    pub fn bind(&self, draft: &Draft, launch: &Launch) -> Result<Arc<Rulebook>, Faults> {
        let (mods, mod_faults) = self.mods(draft, launch);
        match draft.check() {
            Ok(rules) => mod_faults.of_kind(FaultKind::Setting).or(Arc::new(Rulebook {
                rules: rules.into(),
                settings: draft.settings(),
                mods,
            })),
            Err(mut faults) => {
                faults.append(mod_faults.of_kind(FaultKind::Setting));
                Err(faults)
            }
        }
    }

    fn mods(&self, draft: &Draft, launch: &Launch) -> (Vec<Mod>, Faults) {
        let mut faults = Faults::default();
        let mut loaded: Vec<(Mod, Arc<Source>, &Origin)> = Vec::new();
        for (index, (name, origin)) in draft.mods.iter().enumerate() {
            if index == limits::MODS {
                faults.push(
                    Fault::new(format!("this is past the limit of {} mods", limits::MODS), "remove some")
                        .at(origin),
                );
                break;
            }
            let found =
                self.mod_source(&origin.source, name).and_then(|source| Ok((self.compile(&source)?, source)));
            let (program, source) = match found {
                Ok(found) => found,
                Err(fault) => {
                    faults.push(fault.at(origin));
                    continue;
                }
            };
            // A mod that a file inherits and names again runs once.
            if !loaded
                .iter()
                .any(|(_, other, at)| other.is(&source) && (*at == origin || !at.source.is(&origin.source)))
            {
                let added =
                    launch.overrides.layers.iter().any(|layer| layer.origin.source.is(&origin.source));
                loaded.push((Mod::new(program, added), source, origin));
            }
        }
        let mut mods: Vec<_> = loaded.into_iter().map(|entry| entry.0).collect();
        if faults.0.is_empty() {
            set_params(draft, &mut mods, &mut faults);
        }
        (mods, faults)
    }

    /// The text of the mod that `namer` calls `name`.
    ///
    /// # Errors
    ///
    /// If it cannot be found or read.
    pub fn mod_source(&self, namer: &Source, name: &str) -> Result<Arc<Source>, Fault> {
        self.locate(&SCRIPTS, namer, name)
    }

    /// Compiles a mod, with the files that it requires.
    ///
    /// # Errors
    ///
    /// If it does not compile, is past a limit, or its top level fails.
    pub fn compile(&self, source: &Arc<Source>) -> Result<Program, Fault> {
        self.compile_noting(source, &|_, _| {})
    }

    /// The same, telling `note` of each file that is read from the mod's folder, by its path from there.
    pub(crate) fn compile_noting(
        &self,
        source: &Arc<Source>,
        note: &dyn Fn(&str, &Source),
    ) -> Result<Program, Fault> {
        let read = |file: &str| {
            let Some(path) = &source.path else {
                return builtin::script(file).ok_or_else(|| Program::missing(file));
            };
            let exists = |found: &PathBuf| files::exists(found) || self.unsaved.contains_key(found);
            let inside = Some(files::canonical(&folder_of(path).join(file)))
                .filter(|found| exists(found) && found.starts_with(folder_of(path)));
            let found = inside.ok_or_else(|| Program::missing(file))?;
            let unreadable = |_| {
                Fault::new(
                    format!(
                        "{file} cannot be read as UTF-8 text within the limit of {} KiB",
                        limits::MOD_BYTES >> 10
                    ),
                    "",
                )
            };
            self.read(&found, &Path::new(&source.name).with_file_name(file), limits::MOD_BYTES)
                .inspect(|read| note(file, read))
                .map_err(unreadable)
        };
        Program::new(
            &Path::new(&source.name).file_name().unwrap_or_default().to_string_lossy(),
            source.clone(),
            &read,
        )
    }

    /// Reads a file, or its unsaved text. Messages call it `shown`.
    ///
    /// # Errors
    ///
    /// As for [`files::read_text`].
    pub fn read(&self, path: &Path, shown: &Path, limit: u64) -> Result<Arc<Source>, Fault> {
        let canonical = files::canonical(path);
        let text = self.unsaved.get(&canonical).cloned().map_or_else(|| read_text(path, limit), Ok)?;
        Ok(Arc::new(Source { name: shown.display().to_string(), path: Some(canonical), text }))
    }
}

impl Parents for Library {
    fn find(&self, child: &Source, name: &str) -> Result<Arc<Source>, Fault> {
        self.locate(&RULESETS, child, name).map_err(|fault| self.explain_parent(child, name, fault))
    }
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn set_params(draft: &Draft, mods: &mut [Mod], faults: &mut Faults) {
    let names: Vec<_> = mods.iter().map(Mod::name).collect();
    for (name, values) in draft.root.get("params").into_iter().flat_map(|params| params.entries()) {
        if !names.contains(name) && !draft.is_inherited(values) {
            let fix = if names.is_empty() { "list it in `mods`".to_owned() } else { suggest(name, &names) };
            faults.push(
                Fault::new(format!("no mod called `{name}` is switched on"), fix).at(&values.key_origin()),
            );
        }
        for target in mods.iter_mut().filter(|target| target.name() == *name) {
            for (key, value) in values.entries() {
                let is_declared = target.program.manifest().params.iter().any(|param| param.name == *key);
                if let Err(fault) = target.set_param(key, value.to_toml()) {
                    faults.push(fault.at(&if is_declared {
                        value.origin.clone()
                    } else {
                        value.key_origin()
                    }));
                }
            }
        }
    }
}
