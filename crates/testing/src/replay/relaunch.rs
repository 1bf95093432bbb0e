//! Finding today's version of the ruleset and mods that a replay was launched with.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_library::{Launch, Library, Mod, Rulebook};
use minoforge_rules::{Faults, Node, Origin, Source};

use super::Replay;
use super::format::StoredMod;

impl Replay {
    /// Lays the options, settings and mods that it was launched with under those of `launch`.
    pub fn relaunch(&self, launch: &Launch, library: &Library) -> Launch {
        let mut again = Launch { overrides: Default::default(), ..launch.clone() };
        // A ruleset that cannot be found is reported when it is loaded.
        let (offered, mods) =
            library.draft(launch).map(|draft| (draft.options, draft.mods)).unwrap_or_default();
        let picks = self.options.iter().filter(|pick| offered.iter().any(|option| option.name == pick.0));
        again.overrides.options = picks.cloned().collect();
        for settings in &self.set {
            again.add_table(settings);
        }
        let namer = self.origin();
        let is_new = |stored: &&StoredMod| {
            stored.added && mods.iter().all(|(name, _)| stem(name) != stem(stored.file()))
        };
        let find = |stored: &StoredMod| {
            let name = stored.from.as_deref().unwrap_or(stored.file());
            places(name).find(|name| library.mod_source(&namer.source, name).is_ok()).or(stored.from.clone())
        };
        let added: Vec<_> = self.mods.iter().filter(is_new).filter_map(find).collect();
        if !added.is_empty() {
            let layer = toml::Table::from_iter([("mods".to_owned(), added.into())]);
            again.overrides.layers.push(Node::from_toml(&layer.into(), &namer));
        }
        again.overrides.options.extend(launch.overrides.options.clone());
        again.overrides.layers.extend(launch.overrides.layers.clone());
        again
    }

    /// Today's version of its ruleset, for a replay at `origin`.
    pub(crate) fn todays_launch(&self, origin: &Origin, library: &Library) -> Launch {
        let named = |ruleset: String| Launch { named_at: Some(origin.clone()), ..Launch::of(ruleset) };
        let found = places(&self.ruleset).map(named).find(|launch| library.source(launch).is_ok());
        self.relaunch(&found.unwrap_or_else(|| named(self.ruleset.clone())), library)
    }

    /// Today's rulebook. Version 1 did not record where an added mod was, so one that cannot be found by its name
    /// is taken from the replay.
    pub(super) fn with_lost_mods(&self, today: &Rulebook) -> Result<Arc<Rulebook>, Faults> {
        let is_lost = |(stored, recorded): &(&StoredMod, Mod)| {
            stored.added
                && stored.from.is_none()
                && today.mods.iter().all(|own| own.name() != recorded.name())
        };
        let lost = self.mods.iter().zip(self.rulebook()?.mods.clone()).filter(is_lost).map(|pair| pair.1);
        Ok(Rulebook { mods: today.mods.iter().cloned().chain(lost).collect(), ..today.clone() }.into())
    }

    /// Where its paths start from.
    fn origin(&self) -> Origin {
        let path = self.path.clone().unwrap_or_else(|| PathBuf::from("the replay"));
        Origin {
            source: Arc::new(Source {
                name: path.display().to_string(),
                path: Some(path),
                text: String::new(),
            }),
            span: 0..0,
        }
    }
}

/// Where a file may be: as recorded, or, if the replay has been moved, beside it or one folder up.
fn places(recorded: &str) -> impl Iterator<Item = String> {
    let file = recorded.rsplit('/').next().unwrap_or(recorded);
    [recorded.to_owned(), file.to_owned(), format!("../{file}")].into_iter()
}

fn stem(name: &str) -> Option<&std::ffi::OsStr> {
    Path::new(name).file_stem()
}
