//! Replays as files: where a game came from, and today's version of that.

use std::path::Path;
use std::sync::Arc;

use minoforge_rules::{Fault, Faults, Node, Origin, Source, lists_mod, mod_name};
use minoforge_session::{AddedMod, MatchReplay, Provenance, Recording, Replay, Seat, Session};

use crate::{Launch, Library, files};

/// A replay, and the place that its paths start from.
#[derive(Clone, Debug)]
pub struct ReplayFile {
    /// What the file holds.
    pub replay: Replay,
    /// The file, as a place for faults.
    pub origin: Origin,
}

/// A match's replay, and the place that its paths start from.
#[derive(Clone, Debug)]
pub struct MatchFile {
    /// What the file holds.
    pub replay: MatchReplay,
    /// The file, as a place for faults.
    pub origin: Origin,
}

/// A replay file of either kind.
#[derive(Clone, Debug)]
pub enum Recorded {
    /// One player's game.
    Game(Box<ReplayFile>),
    /// A match.
    Match(MatchFile),
}

impl Recorded {
    /// Reads a replay.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is no replay that this release knows.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Ok(match read(path, Recording::from_bytes)? {
            (Recording::Game(replay), origin) => Self::Game(ReplayFile { replay: *replay, origin }.into()),
            (Recording::Match(replay), origin) => Self::Match(MatchFile { replay, origin }),
        })
    }
}

fn read<T>(path: &Path, unpack: fn(&[u8]) -> Result<T, Fault>) -> Result<(T, Origin), Fault> {
    let name = path.display().to_string();
    let named = |fault: Fault| Fault { message: format!("{name}: {}", fault.message), ..fault };
    let replay = unpack(&files::read_bytes(path, Replay::BYTES)?).map_err(named)?;
    let source = Arc::new(Source { name, path: Some(path.to_owned()), text: String::new() });
    Ok((replay, Origin { source, span: 0..0 }))
}

fn write(bytes: std::io::Result<Vec<u8>>, path: &Path) -> Result<(), Fault> {
    bytes.and_then(|bytes| files::write_bytes(path, &bytes)).map_err(|error| files::unwritable(path, &error))
}

impl MatchFile {
    /// Saves a match's replay, replacing any file at `path`. [`Library::record`] makes each of its games.
    ///
    /// # Errors
    ///
    /// If it is too large, or the file cannot be written.
    pub fn write(replay: &MatchReplay, path: &Path) -> Result<(), Fault> {
        write(replay.to_bytes(), path)
    }

    /// Each of its games by itself, with its round from 0 and its seat.
    pub fn games(&self) -> impl Iterator<Item = (usize, Seat, ReplayFile)> {
        self.replay.rounds().iter().enumerate().flat_map(move |(index, round)| {
            Seat::BOTH.map(|seat| {
                (
                    index,
                    seat,
                    ReplayFile { replay: round.sides[seat.index()].clone(), origin: self.origin.clone() },
                )
            })
        })
    }
}

impl Library {
    /// Records a session that began from `launch`, for a file at `path`.
    pub fn record(&self, session: &Session, launch: &Launch, path: &Path) -> Replay {
        let settings_of = |layer: &Node| {
            let settings = layer.entries().filter(|entry| entry.0 != "mods");
            let table: toml::Table = settings.map(|(key, node)| (key.clone(), node.to_toml())).collect();
            let typed = Source { text: table.to_string(), ..Source::clone(&layer.origin.source) };
            self.retargeted(&typed.into(), path, &Default::default()).parse().unwrap_or(table)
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
    /// Reads the replay of one player's game.
    ///
    /// # Errors
    ///
    /// As for [`Recorded::read`], or if it is of a match.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        read(path, Replay::from_bytes).map(|(replay, origin)| Self { replay, origin })
    }

    /// Saves a replay, replacing any file at `path`.
    ///
    /// # Errors
    ///
    /// If it is too large, or the file cannot be written.
    pub fn write(replay: &Replay, path: &Path) -> Result<(), Fault> {
        write(replay.to_bytes(), path)
    }

    /// Lays the options, settings and mods that it was launched with under those of `launch`.
    pub fn relaunch(&self, launch: &Launch, library: &Library) -> Launch {
        let Provenance { options, set, .. } = &self.replay.provenance;
        let mut again = Launch { overrides: Default::default(), ..launch.clone() };
        // A stage or a choice may bring options and mods of its own.
        let mut as_recorded = launch.clone();
        as_recorded.overrides.options.splice(..0, options.iter().cloned());
        // A ruleset that cannot be found is reported when it is loaded.
        let (offered, mods) =
            library.draft(&as_recorded).map(|draft| (draft.options, draft.mods)).unwrap_or_default();
        let picks = options.iter().filter(|pick| offered.iter().any(|option| option.name == pick.0));
        again.overrides.options = picks.cloned().collect();
        for settings in set {
            // Its names start from the replay, and so stay inside a pack.
            let (name, path) = ("--set".to_owned(), self.origin.source.path.clone());
            let source = Arc::new(Source { name, path, text: settings.to_string() });
            again.overrides.layers.push(Node::parse(&source, &mut Faults::default()));
        }
        let is_new =
            |added: &AddedMod<'_>| mods.iter().all(|(name, _)| !lists_mod(name, mod_name(added.file)));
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
pub(crate) fn places(recorded: &str) -> impl Iterator<Item = String> {
    let file = recorded.rsplit('/').next().unwrap_or(recorded);
    [recorded.to_owned(), file.to_owned(), format!("../{file}")].into_iter()
}
