//! What a replay holds, and how that maps to a session's journal.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use minoforge_engine::{Handling, Setup, StartError};
use minoforge_library::{Entry, Launch, Library, Mod, Rulebook, Session, files};
use minoforge_lua::Program;
use minoforge_rules::{Draft, Edition, Fault, Faults, Node, Source};
use serde::{Deserialize, Serialize};

use super::{FORMAT, VERSION, damaged};
use crate::{Script, Snapshot};

/// The most edits in one replay.
const CHANGES: usize = 20_000;

/// A recorded game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    format: String,
    pub(super) version: u32,
    /// The behaviour that the game began with.
    #[serde(default, skip_serializing_if = "is_current")]
    pub(super) edition: Edition,
    /// Where its ruleset was: a built-in name, or a path from the replay's folder. Only tests use it.
    pub(super) ruleset: String,
    pub(super) options: Vec<(String, String)>,
    pub(super) set: Vec<toml::Table>,
    /// The merged settings at the start.
    pub(super) rules: toml::Table,
    pub(super) mods: Vec<StoredMod>,
    /// How the game began.
    pub setup: Setup,
    inputs: String,
    pub(super) changes: Vec<Change>,
    pub(super) fingerprints: Vec<u32>,
    /// How it ended.
    pub end: Snapshot,
    /// The file that it was read from.
    #[serde(skip)]
    pub(super) path: Option<PathBuf>,
}

fn is_current(edition: &Edition) -> bool {
    *edition == Edition::Current
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredMod {
    /// Texts by name, the mod's own file first.
    files: IndexMap<String, String>,
    params: toml::Table,
    pub added: bool,
    /// Where a mod that was added at launch was: a built-in name, or a path from the replay's folder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
}

impl StoredMod {
    /// The name of its own file.
    pub fn file(&self) -> &str {
        self.files.keys().next().map_or("", String::as_str)
    }
}

/// Something that happened after `at` frames and moves.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Change {
    at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    handling: Option<Handling>,
    /// Each setting that changed, and its new value or none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settings: Vec<(Vec<String>, Option<toml::Value>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mods: Option<Vec<StoredMod>>,
    /// A game that is taken over from an old replay moves to today's behaviour with its first edit.
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<Edition>,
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
        let (mut old, mut changes, mut at) = (first, Vec::new(), 0);
        for entry in session.entries() {
            match entry {
                Entry::Frame(_) | Entry::Act(_) => at += 1,
                Entry::Handling(handling) => {
                    changes.push(Change { at, handling: Some(*handling), ..Change::default() })
                }
                Entry::Rules(new) => {
                    changes.push(Change {
                        at,
                        settings: differences(&old.settings, &new.settings),
                        mods: (old.mods != new.mods).then(|| store(&new.mods, path)),
                        edition: Some(new.rules.edition()).filter(|&edition| edition != old.rules.edition()),
                        handling: None,
                    });
                    old = new;
                }
            }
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
            edition: first.rules.edition(),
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
            mods: store(&first.mods, path),
            setup: session.setup().clone(),
            inputs: Script::of(session.entries()).to_string(),
            changes,
            fingerprints: session.checksums().to_vec(),
            path: None,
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
        bind(self.rules.clone(), restore(&self.mods, self.edition)?, self.edition)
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
                let late = || changes.next().map(|_| Err(damaged("an edit comes after its end").into()));
                return inputs.next().map(Ok).or_else(late);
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
        let edition = self.edition.unwrap_or(old.rules.edition());
        bind(
            settings,
            self.mods.as_ref().map_or(Ok(old.mods.clone()), |mods| restore(mods, edition))?,
            edition,
        )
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

fn bind(settings: toml::Table, mods: Vec<Mod>, edition: Edition) -> Result<Arc<Rulebook>, Faults> {
    let mut draft = Draft::of_settings(&settings, "the replay's rules");
    draft.edition = edition;
    Ok(Arc::new(Rulebook { rules: draft.check()?.into(), settings, mods }))
}

/// For a replay at `path`.
fn store(mods: &[Mod], path: &Path) -> Vec<StoredMod> {
    let store = |one: &Mod| {
        let own = one.script.files().next().filter(|_| one.added);
        StoredMod {
            files: one.script.files().map(|(name, source)| (name.to_owned(), source.text.clone())).collect(),
            params: one.params.clone(),
            added: one.added,
            from: own.map(|(_, source)| {
                source.path.as_ref().map_or(one.name(), |file| files::relative(file, path))
            }),
        }
    };
    mods.iter().map(store).collect()
}

fn restore(mods: &[StoredMod], edition: Edition) -> Result<Vec<Mod>, Fault> {
    if mods.len() > minoforge_rules::limits::MODS {
        return Err(damaged("it has too many mods"));
    }
    let restore = |stored: &StoredMod| {
        let read = |name: &str| {
            stored.files.get(name).map(|text| Source::new(name, text)).ok_or_else(|| Program::missing(name))
        };
        let name = stored.files.keys().next().ok_or_else(|| damaged("a mod has no text"))?;
        Ok(Mod {
            script: Program::of_edition(edition, name, read(name)?, &read)?,
            params: stored.params.clone(),
            added: stored.added,
        })
    };
    mods.iter().map(restore).collect()
}
