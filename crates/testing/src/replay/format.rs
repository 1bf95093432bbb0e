//! What a replay holds, and how that maps to a session's journal.

use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use minoforge_engine::{Handling, Setup, StartError};
use minoforge_library::{Entry, Launch, Library, Mod, Rulebook, Session};
use minoforge_lua::Script as LuaScript;
use minoforge_rules::{Draft, Fault, Faults, Node, Origin, Source};
use serde::{Deserialize, Serialize};

use super::verify::Fingerprints;
use super::{FORMAT, VERSION, damaged};
use crate::{Script, Snapshot};

/// The most edits in one replay.
const CHANGES: usize = 20_000;

/// A recorded game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    format: String,
    version: u32,
    /// Where its ruleset was: a built-in name, or a path from the replay's folder. Only tests use it.
    ruleset: String,
    options: Vec<(String, String)>,
    set: Vec<toml::Table>,
    /// The merged settings at the start.
    rules: toml::Table,
    mods: Vec<StoredMod>,
    /// How the game began.
    pub setup: Setup,
    inputs: String,
    changes: Vec<Change>,
    pub(super) fingerprints: Vec<u32>,
    /// How it ended.
    pub end: Snapshot,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredMod {
    /// Texts by name, the mod's own file first.
    files: IndexMap<String, String>,
    params: toml::Table,
    added: bool,
}

/// Something that happened after `at` frames and moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Change {
    at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    handling: Option<Handling>,
    /// Each setting that changed, and its new value or none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    settings: Vec<(Vec<String>, Option<toml::Value>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mods: Option<Vec<StoredMod>>,
}

impl Replay {
    /// Records a session that began from `launch`, for a file at `path`.
    pub fn record(
        session: &Session,
        launch: &Launch,
        library: &Library,
        path: &Path,
    ) -> Result<Self, StartError> {
        let first = session.first_rulebook();
        let mut again = Session::new(first.clone(), session.setup().clone())?;
        let mut fingerprints = Fingerprints::default();
        let (mut changes, mut at) = (Vec::new(), 0);
        for entry in session.entries() {
            let old = again.rulebook();
            match entry {
                Entry::Frame(_) | Entry::Act(_) => at += 1,
                Entry::Handling(handling) => {
                    changes.push(Change { at, handling: Some(*handling), ..Change::default() })
                }
                Entry::Rules(new) => {
                    let mods = (old.mods != new.mods).then(|| store(&new.mods));
                    changes.push(Change {
                        at,
                        settings: differences(&old.settings, &new.settings),
                        mods,
                        handling: None,
                    });
                }
            }
            again.apply(entry.clone())?;
            fingerprints.watch(again.game());
        }
        let settings_of = |layer: &Node| {
            layer
                .entries()
                .filter(|entry| entry.0 != "mods")
                .map(|(key, node)| (key.clone(), node.to_toml()))
                .collect()
        };
        Ok(Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            ruleset: library.name_from(launch, path).unwrap_or_default(),
            options: launch.overrides.options.clone(),
            set: launch
                .overrides
                .layers
                .iter()
                .map(settings_of)
                .filter(|set: &toml::Table| !set.is_empty())
                .collect(),
            rules: first.settings.clone(),
            mods: store(&first.mods),
            setup: session.setup().clone(),
            inputs: Script::of(session.entries()).to_string(),
            changes,
            fingerprints: fingerprints.0,
            end: Snapshot::of(session.game()),
        })
    }

    /// The name of its ruleset.
    pub fn title(&self) -> &str {
        self.rules
            .get("name")
            .and_then(toml::Value::as_str)
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.ruleset)
    }

    /// The rules and mods that it began under.
    pub fn rulebook(&self) -> Result<Arc<Rulebook>, Faults> {
        bind(self.rules.clone(), restore(&self.mods)?)
    }

    /// Lays the options and settings that it was launched with under those of `launch`.
    pub fn relaunch(&self, launch: &Launch, library: &Library) -> Launch {
        let mut again = Launch { overrides: Default::default(), ..launch.clone() };
        let offered = library.draft(&again).map(|draft| draft.options).unwrap_or_default();
        again.overrides.options = self
            .options
            .iter()
            .filter(|pick| offered.iter().any(|option| option.name == pick.0))
            .cloned()
            .collect();
        self.set.iter().for_each(|settings| again.add_table(settings));
        again.overrides.options.extend(launch.overrides.options.clone());
        again.overrides.layers.extend(launch.overrides.layers.clone());
        again
    }

    /// Today's version of its ruleset, for a replay at `origin`. A replay that was moved is matched with a
    /// ruleset of the same file name beside it or one folder up.
    pub(crate) fn todays_launch(&self, origin: &Origin, library: &Library) -> Launch {
        let file = self.ruleset.rsplit('/').next().unwrap_or_default();
        let named = |ruleset: &str| Launch { named_at: Some(origin.clone()), ..Launch::of(ruleset) };
        let mut places = [self.ruleset.clone(), file.to_owned(), format!("../{file}")]
            .into_iter()
            .map(|ruleset| named(&ruleset));
        self.relaunch(
            &places.find(|launch| library.source(launch).is_ok()).unwrap_or_else(|| named(&self.ruleset)),
            library,
        )
    }

    /// Today's rulebook, with the recorded mods that the player added at launch.
    pub(super) fn with_added_mods(&self, today: &Rulebook) -> Result<Arc<Rulebook>, Faults> {
        let mut today = today.clone();
        let missing =
            |recorded: &Mod| recorded.added && today.mods.iter().all(|own| own.name() != recorded.name());
        let added: Vec<_> = restore(&self.mods)?.into_iter().filter(missing).collect();
        today.mods.extend(added);
        Ok(today.into())
    }

    /// Its frames and moves.
    pub fn script(&self) -> Result<Script, Fault> {
        Script::parse(&self.inputs).map_err(|fault| damaged(fault.message))
    }

    /// The journal of `script`, its own, with its edits made to `rulebook`.
    pub fn entries<'a>(
        &'a self,
        script: &'a Script,
        mut rulebook: Arc<Rulebook>,
    ) -> impl Iterator<Item = Result<Entry, Faults>> + 'a {
        let (mut inputs, mut changes, mut played) =
            (script.entries().flatten(), self.changes.iter().enumerate().peekable(), 0);
        std::iter::from_fn(move || {
            let Some((index, change)) = changes.next_if(|(_, change)| change.at <= played) else {
                played += 1;
                return inputs.next().map(Ok);
            };
            Some(match change.handling {
                _ if index >= CHANGES => {
                    Err(Fault::new(format!("this replay is past the limit of {CHANGES} edits"), "").into())
                }
                Some(handling) => Ok(Entry::Handling(handling)),
                None => change.apply(&rulebook).map(|edited| {
                    rulebook = edited.clone();
                    Entry::Rules(edited)
                }),
            })
        })
    }
}

impl Change {
    fn apply(&self, old: &Rulebook) -> Result<Arc<Rulebook>, Faults> {
        let mut settings = old.settings.clone();
        for (path, value) in &self.settings {
            let (last, parents) = path.split_last().ok_or_else(|| damaged("an edit names no setting"))?;
            let table = parents.iter().take(16).try_fold(&mut settings, |table, key| {
                table.entry(key).or_insert(toml::Table::new().into()).as_table_mut()
            });
            let table = table.ok_or_else(|| damaged("an edit does not fit the rules"))?;
            match value {
                Some(value) => _ = table.insert(last.clone(), value.clone()),
                None => table.retain(|key, _| key != last),
            }
        }
        bind(settings, self.mods.as_ref().map_or(Ok(old.mods.clone()), |mods| restore(mods))?)
    }
}

/// The changes that turn `old` into `new`, keeping its order: the order of pieces decides what is dealt.
fn differences(old: &toml::Table, new: &toml::Table) -> Vec<(Vec<String>, Option<toml::Value>)> {
    let removed = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (vec![key.clone()], None));
    let mut changes: Vec<_> = removed.collect();
    for (key, value) in new {
        match (old.get(key), value) {
            (Some(before), _) if before.to_string() == value.to_string() => {}
            (Some(toml::Value::Table(before)), toml::Value::Table(after))
                if before.keys().eq(after.keys()) =>
            {
                changes.extend(
                    differences(before, after)
                        .into_iter()
                        .map(|(path, value)| ([vec![key.clone()], path].concat(), value)),
                );
            }
            _ => changes.push((vec![key.clone()], Some(value.clone()))),
        }
    }
    changes
}

fn bind(settings: toml::Table, mods: Vec<Mod>) -> Result<Arc<Rulebook>, Faults> {
    Ok(Arc::new(Rulebook {
        rules: Draft::of_settings(&settings, "the replay's rules").check()?.into(),
        settings,
        mods,
    }))
}

fn store(mods: &[Mod]) -> Vec<StoredMod> {
    let files = |script: &LuaScript| {
        script.files().map(|(name, source)| (name.to_owned(), source.text.clone())).collect()
    };
    mods.iter()
        .map(|one| StoredMod { files: files(&one.script), params: one.params.clone(), added: one.added })
        .collect()
}

fn restore(mods: &[StoredMod]) -> Result<Vec<Mod>, Fault> {
    if mods.len() > minoforge_rules::limits::MODS {
        return Err(damaged("it has too many mods"));
    }
    let restore = |stored: &StoredMod| {
        let read = |name: &str| {
            stored.files.get(name).map(|text| Source::new(name, text)).ok_or_else(|| LuaScript::missing(name))
        };
        let name = stored.files.keys().next().ok_or_else(|| damaged("a mod has no text"))?;
        Ok(Mod {
            script: LuaScript::new(name, read(name)?, &read)?,
            params: stored.params.clone(),
            added: stored.added,
        })
    };
    mods.iter().map(restore).collect()
}
