//! What a replay holds, and how that maps to a session's journal.

use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use minoforge_engine::{Handling, Setup};
use minoforge_lua::Program;
use minoforge_rules::{Draft, Edition, Fault, Faults, Source};
use serde::{Deserialize, Serialize};

use super::{FORMAT, VERSION, damaged};
use crate::{Entry, Journal, Mod, Observation, Player, Rulebook, Script, Session};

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
    /// How it was launched. Only tests use that.
    #[serde(flatten)]
    pub provenance: Provenance,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    player: Option<Player>,
    /// The merged settings at the start.
    pub(super) rules: toml::Table,
    pub(super) mods: Vec<StoredMod>,
    /// How the game began.
    pub setup: Setup,
    inputs: String,
    pub(super) changes: Vec<Change>,
    pub(super) fingerprints: Vec<u32>,
    /// How it ended.
    pub end: Observation,
}

/// How a recorded game was launched, so that it can be tried under today's version of its files.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Provenance {
    /// A built-in name, or a path from the replay's folder.
    pub ruleset: String,
    /// The options chosen.
    pub options: Vec<(String, String)>,
    /// The settings that were laid over the ruleset.
    pub set: Vec<toml::Table>,
}

/// A mod that was added at launch.
#[derive(Clone, Copy, Debug)]
pub struct AddedMod<'a> {
    /// The name of its own file.
    pub file: &'a str,
    /// A built-in name, or a path from the replay's folder. Version 1 did not record it.
    pub from: Option<&'a str>,
}

fn is_current(edition: &Edition) -> bool {
    *edition == Edition::Current
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    fn as_added(&self) -> AddedMod<'_> {
        AddedMod { file: self.files.keys().next().map_or("", String::as_str), from: self.from.as_deref() }
    }
}

/// Something that happened after `at` frames, moves and packets.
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
    pub mods: Option<Vec<StoredMod>>,
    /// A game that is taken over from an old replay moves to today's behaviour with its first edit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edition: Option<Edition>,
}

impl Replay {
    /// Records a session up to its present moment.
    pub fn of(session: &Session) -> Self {
        Self::launched(session, Provenance::default(), &|file| file.display().to_string())
    }

    /// The same, with how it was launched. `path_of` gives the way to a mod's file from the replay's folder.
    pub fn launched(session: &Session, provenance: Provenance, path_of: &dyn Fn(&Path) -> String) -> Self {
        let (journal, first) = (session.journal(), session.journal().rulebook());
        let (mut old, mut changes, mut at) = (first, Vec::new(), 0);
        for entry in journal.entries(..session.moment()) {
            match entry {
                Entry::Frame(_) | Entry::Act(_) | Entry::Drop(_) | Entry::Garbage(_) => at += 1,
                Entry::Handling(handling) => {
                    changes.push(Change { at, handling: Some(*handling), ..Change::default() })
                }
                Entry::Rules(new) => {
                    changes.push(Change {
                        at,
                        settings: differences(&old.settings, &new.settings),
                        mods: (old.mods != new.mods).then(|| store(&new.mods, path_of)),
                        edition: Some(new.rules.edition()).filter(|&edition| edition != old.rules.edition()),
                        handling: None,
                    });
                    old = new;
                }
            }
        }
        // A button's number means the same for as long as the mods do.
        let keeps_mods = changes.iter().all(|change| change.mods.is_none());
        let buttons = if keeps_mods { session.game().own_buttons() } else { &[] };
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            edition: first.rules.edition(),
            provenance,
            player: session.player,
            rules: first.settings.clone(),
            mods: store(&first.mods, path_of),
            setup: journal.setup().clone(),
            inputs: Script::of(journal.entries(..session.moment())).named(buttons).to_string(),
            changes,
            fingerprints: session.locks().iter().map(|lock| lock.1).collect(),
            end: Observation::of(session.game()),
        }
    }

    /// Notes that this player had a hand in it, besides any that its session knew of.
    #[must_use]
    pub fn played_by(self, player: Player) -> Self {
        Self { player: self.player.max(Some(player)), ..self }
    }

    /// Who played it.
    pub fn player(&self) -> Player {
        self.player.unwrap_or(Player::Unknown)
    }

    /// The mods that were added at launch.
    pub fn added_mods(&self) -> impl Iterator<Item = AddedMod<'_>> {
        self.mods.iter().filter(|stored| stored.added).map(StoredMod::as_added)
    }

    /// Records where each of those is now. The places of mods that joined in play are never looked at, and are dropped.
    ///
    /// # Errors
    ///
    /// The first that `place` gives.
    pub fn move_added_mods(
        &mut self,
        mut place: impl FnMut(AddedMod<'_>) -> Result<Option<String>, Fault>,
    ) -> Result<(), Fault> {
        for stored in self.mods.iter_mut().filter(|stored| stored.added) {
            stored.from = place(stored.as_added())?;
        }
        for stored in self.changes.iter_mut().flat_map(|change| &mut change.mods).flatten() {
            stored.from = None;
        }
        Ok(())
    }

    /// The name of its ruleset.
    pub fn title(&self) -> &str {
        self.rules
            .get("name")
            .and_then(toml::Value::as_str)
            .filter(|name| !name.is_empty())
            .unwrap_or(&self.provenance.ruleset)
    }

    /// The rules and mods that it began under.
    ///
    /// # Errors
    ///
    /// Their faults, which only a damaged replay has.
    pub fn rulebook(&self) -> Result<Arc<Rulebook>, Faults> {
        bind(self.rules.clone(), restore(&self.mods, self.edition)?, self.edition)
    }

    /// Its journal, begun under `rulebook` and with its edits made to that. [`Self::rulebook`] gives its own.
    ///
    /// # Errors
    ///
    /// If it is damaged, or an edit makes those rules faulty.
    pub fn journal(&self, mut rulebook: Arc<Rulebook>) -> Result<Journal, Faults> {
        if self.changes.len() > CHANGES {
            return Err(Fault::new(format!("this replay is past the limit of {CHANGES} edits"), "").into());
        }
        let script: Script = self.inputs.parse().map_err(|fault: Fault| damaged(fault.message))?;
        let mut journal = Journal::new(rulebook.clone(), self.setup.clone());
        let buttons = rulebook.own_buttons()?;
        script.check(&buttons)?;
        let (mut inputs, mut played) = (script.entries(&buttons).flatten(), 0);
        for change in &self.changes {
            while played < change.at {
                journal.push(inputs.next().ok_or_else(|| damaged("an edit comes after its end"))?);
                played += 1;
            }
            journal.push(match change.handling {
                Some(handling) => Entry::Handling(handling),
                None => {
                    rulebook = change.apply(&rulebook)?;
                    Entry::Rules(rulebook.clone())
                }
            });
        }
        for entry in inputs {
            journal.push(entry);
        }
        Ok(journal)
    }
}

impl Change {
    pub fn edit(&self, settings: &mut toml::Table) -> Result<(), Fault> {
        for (path, value) in &self.settings {
            let (last, parents) = path.split_last().ok_or_else(|| damaged("an edit names no setting"))?;
            let table = parents.iter().take(16).try_fold(&mut *settings, |table, key| {
                table.entry(key).or_insert(toml::Table::new().into()).as_table_mut()
            });
            let table = table.ok_or_else(|| damaged("an edit does not fit the rules"))?;
            match value {
                Some(value) => _ = table.insert(last.clone(), value.clone()),
                None => table.retain(|key, _| key != last),
            }
        }
        Ok(())
    }

    fn apply(&self, old: &Rulebook) -> Result<Arc<Rulebook>, Faults> {
        let mut settings = old.settings.clone();
        self.edit(&mut settings)?;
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

pub(super) fn bind(settings: toml::Table, mods: Vec<Mod>, edition: Edition) -> Result<Arc<Rulebook>, Faults> {
    let mut draft = Draft::of_settings(&settings, "the replay's rules");
    draft.edition = edition;
    Ok(Arc::new(Rulebook { rules: draft.check()?.into(), settings, mods }))
}

fn store(mods: &[Mod], path_of: &dyn Fn(&Path) -> String) -> Vec<StoredMod> {
    let store = |one: &Mod| {
        let own = one.program.files().next().filter(|_| one.added);
        StoredMod {
            files: one.program.files().map(|(name, source)| (name.to_owned(), source.text.clone())).collect(),
            params: one.params.clone(),
            added: one.added,
            from: own.map(|(_, source)| source.path.as_ref().map_or(one.name(), |file| path_of(file))),
        }
    };
    mods.iter().map(store).collect()
}

pub(super) fn restore(mods: &[StoredMod], edition: Edition) -> Result<Vec<Mod>, Fault> {
    if mods.len() > minoforge_rules::limits::MODS {
        return Err(damaged("it has too many mods"));
    }
    let restore = |stored: &StoredMod| {
        let read = |name: &str| {
            stored.files.get(name).map(|text| Source::new(name, text)).ok_or_else(|| Program::missing(name))
        };
        let name = stored.files.keys().next().ok_or_else(|| damaged("a mod has no text"))?;
        Ok(Mod {
            program: Program::of_edition(edition, name, read(name)?, &read)?,
            params: stored.params.clone(),
            added: stored.added,
        })
    };
    mods.iter().map(restore).collect()
}
