//! Replays as files: where a game came from, and today's version of that.

use std::path::Path;
use std::sync::Arc;

use minoforge_rules::{Fault, Node, Origin, Source};
use minoforge_session::{AddedMod, Provenance, Replay, Session};

use crate::{Launch, Library, files};

/// A replay, and the place that its paths start from.
#[derive(Clone, Debug)]
pub struct ReplayFile {
    /// What the file holds.
    pub replay: Replay,
    /// The file, as a place for faults.
    pub origin: Origin,
}

impl Library {
    /// Records a session that began from `launch`, for a file at `path`.
    pub fn record(&self, session: &Session, launch: &Launch, path: &Path) -> Replay {
        let settings_of = |layer: &Node| {
            let settings = layer.entries().filter(|entry| entry.0 != "mods");
            settings.map(|(key, node)| (key.clone(), node.to_toml())).collect::<toml::Table>()
        };
        let provenance = Provenance {
            // Rules that were never saved have no name to be found by.
            ruleset: self.name_from(launch, path).unwrap_or_default(),
            options: launch.overrides.options.clone(),
            set: launch.overrides.layers.iter().map(settings_of).filter(|set| !set.is_empty()).collect(),
        };
        Replay::launched(session, provenance, &|file| files::relative(file, path))
    }
}

impl ReplayFile {
    /// Reads a replay.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is no replay that this release knows.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let name = path.display().to_string();
        let named = |fault: Fault| Fault { message: format!("{name}: {}", fault.message), ..fault };
        let replay = Replay::from_bytes(&files::read_bytes(path, Replay::BYTES)?).map_err(named)?;
        let source = Arc::new(Source { name, path: Some(path.to_owned()), text: String::new() });
        Ok(Self { replay, origin: Origin { source, span: 0..0 } })
    }

    /// Saves a replay, replacing any file at `path`.
    ///
    /// # Errors
    ///
    /// If it is too large, or the file cannot be written.
    pub fn write(replay: &Replay, path: &Path) -> Result<(), Fault> {
        replay
            .to_bytes()
            .and_then(|bytes| files::write_bytes(path, &bytes))
            .map_err(|error| files::unwritable(path, &error))
    }

    /// Lays the options, settings and mods that it was launched with under those of `launch`.
    pub fn relaunch(&self, launch: &Launch, library: &Library) -> Launch {
        let Provenance { options, set, .. } = &self.replay.provenance;
        let mut again = Launch { overrides: Default::default(), ..launch.clone() };
        // A ruleset that cannot be found is reported when it is loaded.
        let (offered, mods) =
            library.draft(launch).map(|draft| (draft.options, draft.mods)).unwrap_or_default();
        let picks = options.iter().filter(|pick| offered.iter().any(|option| option.name == pick.0));
        again.overrides.options = picks.cloned().collect();
        for settings in set {
            again.add_table(settings);
        }
        let is_new = |added: &AddedMod<'_>| mods.iter().all(|(name, _)| stem(name) != stem(added.file));
        let find = |added: AddedMod<'_>| {
            let exists = |name: &String| library.mod_source(&self.origin.source, name).is_ok();
            places(added.from.unwrap_or(added.file)).find(exists).or(added.from.map(str::to_owned))
        };
        let added: Vec<_> = self.replay.added_mods().filter(is_new).filter_map(find).collect();
        if !added.is_empty() {
            let layer = toml::Table::from_iter([("mods".to_owned(), added.into())]);
            again.overrides.layers.push(Node::from_toml(&layer.into(), &self.origin));
        }
        again.overrides.options.extend(launch.overrides.options.clone());
        again.overrides.layers.extend(launch.overrides.layers.clone());
        again
    }

    /// How to launch today's version of its ruleset.
    pub fn todays_launch(&self, library: &Library) -> Launch {
        let named = |ruleset: String| Launch { named_at: Some(self.origin.clone()), ..Launch::of(ruleset) };
        let recorded = &self.replay.provenance.ruleset;
        let found = places(recorded).map(named).find(|launch| library.source(launch).is_ok());
        self.relaunch(&found.unwrap_or_else(|| named(recorded.clone())), library)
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
