//! Everything that decides how a game plays.

use std::path::Path;
use std::sync::Arc;

use minoforge_engine::{Game, Hook, OwnButton, Plugin, PluginError, PluginSlot, Setup, StartError};
use minoforge_lua::Program;
use minoforge_lua::lexer::{self, Token};
use minoforge_rules::{Draft, Fault, FaultKind, Faults, Ruleset, Source};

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
    pub program: Program,
    /// The parameters that the ruleset sets.
    pub params: toml::Table,
    /// Whether it was added at launch, rather than by the ruleset.
    pub added: bool,
}

impl Mod {
    /// A mod with every parameter at its default. `added` is as for [`Self::added`].
    pub fn new(program: Program, added: bool) -> Self {
        Self { program, params: toml::Table::new(), added }
    }

    /// Gives one of its parameters a value.
    ///
    /// # Errors
    ///
    /// If it has no such parameter, or the value does not suit it.
    pub fn set_param(&mut self, key: &str, value: toml::Value) -> Result<(), Fault> {
        let declared = &self.program.manifest().params;
        let checked = match declared.iter().find(|param| param.name == key) {
            Some(param) => param.check(&value).map_err(|why| {
                // Lua's numbers are all floats, which TOML would write as `3.0`.
                let default = param.default.as_float().map_or(param.default.to_string(), |n| n.to_string());
                Fault::new(why, format!("the default is {default}"))
            }),
            None => {
                let known = declared.iter().map(|param| &param.name);
                Err(Fault::misspelt("the mod has no such parameter", key, known))
            }
        };
        let name = self.name();
        checked.map_err(|fault| Fault {
            kind: FaultKind::Setting,
            message: format!("params.{name}.{key}: {}", fault.message),
            setting: vec!["params".to_owned(), name.clone(), key.to_owned()],
            ..fault
        })?;
        self.params.insert(key.to_owned(), value);
        Ok(())
    }

    /// Whether it may win the game, as far as its text shows.
    pub fn may_win(&self) -> bool {
        self.names("win") || self.program.manifest().hooks.contains(Hook::Win)
    }

    /// Its file's name without `.lua`.
    pub fn name(&self) -> String {
        let file = Path::new(self.program.files().next().map_or("", |file| file.0));
        file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether its text has this word as a hook, a field or a method, or as a text that could serve as a key.
    pub fn names(&self, word: &str) -> bool {
        self.program.files().any(|(_, source)| {
            let text = &source.text;
            lexer::tokens(text).into_iter().any(|(token, span)| match token {
                Token::Word if text[span.clone()] == *word => {
                    let before = text[..span.start].trim_end();
                    word.starts_with("on_") || (before.ends_with(['.', ':']) && !before.ends_with(".."))
                }
                Token::Text => text[span].trim_matches(['"', '\'']) == word,
                _ => false,
            })
        })
    }
}

impl Rulebook {
    /// The rules of a text that extends nothing and names no mod. A library loads the others.
    ///
    /// # Errors
    ///
    /// Every fault of the text.
    pub fn from_toml(text: &str) -> Result<Self, Faults> {
        let draft = Draft::alone(text);
        if let Some((name, origin)) = draft.mods.first() {
            let fix = "load the ruleset through a library, or add the mod's text with `with_lua`";
            return Err(Fault::new(format!("there is no mod `{name}`"), fix)
                .of_kind(FaultKind::NotFound)
                .at(origin)
                .into());
        }
        Ok(Self { rules: draft.check()?.into(), settings: draft.settings(), mods: Vec::new() })
    }

    /// Adds a mod of one file, after the others, with the parameters that the rules give it under `params`.
    ///
    /// # Errors
    ///
    /// If it does not compile, its top level fails, or one of those parameters does not suit it.
    pub fn with_lua(mut self, file_name: &str, text: &str) -> Result<Self, Fault> {
        let mut new = Mod::new(Program::alone(Source::new(file_name, text))?, true);
        let given = self.settings.get("params").and_then(|params| params.get(new.name())?.as_table());
        for (key, value) in given.into_iter().flatten() {
            new.set_param(key, value.clone())?;
        }
        self.mods.push(new);
        Ok(self)
    }

    /// Starts a game, with each mod in a fresh VM.
    ///
    /// # Errors
    ///
    /// If the setup does not suit the rules, or a mod fails as it starts.
    pub fn start(&self, setup: &Setup) -> Result<Game, StartError> {
        let plugins =
            (0..self.mods.len()).map(|index| self.plugin(index, setup.seed)).collect::<Result<_, _>>()?;
        Game::new(self.rules.clone(), setup, plugins)
    }

    /// Whether it has a goal, or a mod that may win the game, as far as the mod's text shows.
    pub fn can_be_won(&self) -> bool {
        self.rules.has_goal() || self.mods.iter().any(Mod::may_win)
    }

    /// The buttons that its mods declare.
    ///
    /// # Errors
    ///
    /// If there are too many.
    pub fn own_buttons(&self) -> Result<Vec<OwnButton>, Fault> {
        OwnButton::gather(self.mods.iter().flat_map(|one| &one.program.manifest().buttons))
    }

    /// The plugins of a game that moves here from `old`. A mod that has not changed is not restarted.
    pub(crate) fn plugins_after(&self, old: &Self, seed: u64) -> Result<Vec<PluginSlot>, PluginError> {
        let slot = |index: usize| {
            let same = |&place: &usize| {
                old.mods[place] == self.mods[index] && old.plugin_name(place) == self.plugin_name(index)
            };
            (0..old.mods.len()).find(same).map_or_else(
                || self.plugin(index, seed).map(PluginSlot::New),
                |place| Ok(PluginSlot::Kept(place)),
            )
        };
        (0..self.mods.len()).map(slot).collect()
    }

    fn plugin(&self, index: usize, seed: u64) -> Result<Box<dyn Plugin>, PluginError> {
        let Mod { program, params, .. } = &self.mods[index];
        Ok(Box::new(program.start(&self.plugin_name(index), seed, params)?))
    }

    /// Its file's name, numbered if an earlier mod has the same.
    fn plugin_name(&self, index: usize) -> String {
        let name = self.mods[index].name();
        match self.mods[..index].iter().filter(|earlier| earlier.name() == name).count() {
            0 => format!("{name}.lua"),
            earlier => format!("{name}.lua ({})", earlier + 1),
        }
    }

    /// The settings without the name, description and group.
    pub fn play_settings(&self) -> toml::Table {
        let mut settings = self.settings.clone();
        settings.retain(|key, _| !["name", "description", "group"].contains(&key));
        settings
    }
}
