//! Everything that decides how a game plays.

use std::path::Path;
use std::sync::Arc;

use minoforge_engine::{Game, Plugin, PluginError, Seat, Setup, StartError};
use minoforge_lua::Script;
use minoforge_rules::Ruleset;

/// Checked rules and compiled mods. It needs no file.
#[derive(Clone, Debug)]
pub struct Rulebook {
    /// The rules.
    pub rules: Arc<Ruleset>,
    /// The merged settings that they were made from, defaults included.
    pub settings: toml::Table,
    /// The mods, in order.
    pub mods: Vec<Mod>,
}

/// A mod and its parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Mod {
    /// Its code.
    pub script: Script,
    /// The parameters that the ruleset sets.
    pub params: toml::Table,
    /// Whether it was added at launch, rather than by the ruleset.
    pub added: bool,
}

impl Mod {
    /// Its file's name without `.lua`.
    pub fn name(&self) -> String {
        crate::library::stem(Path::new(self.script.files().next().map_or("", |file| file.0)))
    }
}

impl Rulebook {
    /// Starts a game, with each mod in a fresh VM.
    pub fn start(&self, setup: &Setup) -> Result<Game, StartError> {
        let plugins =
            (0..self.mods.len()).map(|index| self.plugin(index, setup.seed)).collect::<Result<_, _>>()?;
        Game::new(self.rules.clone(), setup, plugins)
    }

    /// The plugins of a game that moves here from `old`. A mod that has not changed is not restarted.
    pub(crate) fn seats(&self, old: &Self, seed: u64) -> Result<Vec<Seat>, PluginError> {
        let seat = |index: usize| {
            let same = |&place: &usize| {
                old.mods[place] == self.mods[index] && old.plugin_name(place) == self.plugin_name(index)
            };
            (0..old.mods.len())
                .find(same)
                .map_or_else(|| self.plugin(index, seed).map(Seat::New), |place| Ok(Seat::Kept(place)))
        };
        (0..self.mods.len()).map(seat).collect()
    }

    fn plugin(&self, index: usize, seed: u64) -> Result<Box<dyn Plugin>, PluginError> {
        let Mod { script, params, .. } = &self.mods[index];
        Ok(Box::new(script.start(&self.plugin_name(index), seed, params)?))
    }

    /// Its file's name, numbered if an earlier mod has the same.
    fn plugin_name(&self, index: usize) -> String {
        let name = self.mods[index].name();
        match self.mods[..index].iter().filter(|earlier| earlier.name() == name).count() {
            0 => format!("{name}.lua"),
            earlier => format!("{name}.lua ({})", earlier + 1),
        }
    }

    /// Whether both play alike because they say the same, whatever they are called and however they look.
    pub fn same_play(&self, other: &Self) -> bool {
        self.play_settings() == other.play_settings() && self.mods == other.mods
    }

    /// The settings without the name, description and group.
    pub fn play_settings(&self) -> toml::Table {
        let mut settings = self.settings.clone();
        settings.retain(|key, _| !["name", "description", "group"].contains(&key));
        settings
    }
}
