//! Any game in any mode, by a name such as `guideline+sprint`.

mod fitting;
mod naming;
mod options;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

pub use fitting::{Fitting, Unsuited};
use minoforge_rules::settings::ClearBy;
use minoforge_rules::{Draft, Fault, Faults, Node, Ruleset, Source};
pub use naming::Named;
pub(crate) use naming::spelt;

use crate::shelf::RULESETS;
use crate::{Launch, Library, builtin, files};

const ATTACK_PARTS: &str = "parts/attack/";

/// What a game can be played for, in place of its own goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A race to clear some lines or matches.
    Sprint,
    /// A race to clear garbage.
    Dig,
    /// Points against the clock.
    Ultra,
    /// Points over a long game.
    Marathon,
    /// A match, under the built-in attack part of this name.
    Versus(String),
}

impl Mode {
    /// Those for one player.
    pub const ALONE: [Self; 4] = [Self::Sprint, Self::Dig, Self::Ultra, Self::Marathon];

    fn all() -> impl Iterator<Item = Self> {
        Self::ALONE.into_iter().chain(attack_names().into_iter().map(Self::Versus))
    }

    /// The names of the built-in attack parts, those that best suit these rules first: garbage of their own sort,
    /// which can be cancelled.
    pub fn attacks(rules: &Ruleset) -> Vec<String> {
        let mut names = attack_names();
        names.sort_by_cached_key(|name| {
            let part = builtin::ruleset(&format!("{ATTACK_PARTS}{name}"));
            let part = part.map(|part| Node::parse(&part, &mut Faults::default()));
            let incoming = |key| part.as_ref()?.at(&["incoming", key]);
            let showers = incoming("from").and_then(Node::text) == Some("above");
            (showers != matches_colors(rules), incoming("cancel").is_some_and(Node::is_false))
        });
        names
    }

    /// What to launch a ruleset by, to play it in this mode.
    pub fn of(&self, ruleset: &str) -> String {
        format!("{ruleset}+{self}")
    }

    /// The game and the mode in such a name.
    pub fn split(name: &str) -> Option<(&str, Self)> {
        let (game, suffix) = name.rsplit_once('+')?;
        Some((game, Self::all().find(|mode| mode.to_string() == suffix)?))
    }

    /// Its name for people, which follows the game's after a colon.
    pub fn title(&self) -> &'static str {
        match self {
            Self::Sprint => "Sprint",
            Self::Dig => "Dig",
            Self::Ultra => "Ultra",
            Self::Marathon => "Marathon",
            Self::Versus(_) => "Versus",
        }
    }

    /// What the player is to do.
    pub fn description(&self) -> &'static str {
        match self {
            Self::Sprint => "Race to the goal as fast as you can.",
            Self::Dig => "Clear away the garbage as fast as you can.",
            Self::Ultra => "Score as much as you can before the time is up.",
            Self::Marathon => "Last to the end, and score as much as you can.",
            Self::Versus(_) => "Send garbage, and outlast your opponent.",
        }
    }

    /// The part that gives these rules this mode.
    fn part(&self, rules: &Ruleset) -> String {
        match self {
            Self::Versus(attack) => format!("{ATTACK_PARTS}{attack}"),
            Self::Sprint | Self::Dig | Self::Marathon if matches_colors(rules) => {
                format!("parts/matching/{self}")
            }
            _ => format!("parts/{self}"),
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Versus(attack) => write!(f, "versus-{attack}"),
            _ => f.write_str(&self.title().to_lowercase()),
        }
    }
}

fn matches_colors(rules: &Ruleset) -> bool {
    rules.clear.by != ClearBy::Rows
}

fn attack_names() -> Vec<String> {
    let parts = builtin::parts();
    let names = parts.iter().filter_map(|part| part.strip_prefix(ATTACK_PARTS));
    names.filter(|name| *name != "none").map(str::to_owned).collect()
}

impl Library {
    /// The launch of the game alone, and the mode, if a launch names both.
    pub fn mode_of(&self, launch: &Launch) -> Option<(Launch, Mode)> {
        let (game, mode) = self.split_mode(&launch.namer(), &launch.ruleset)?;
        Some((Launch { named_at: launch.named_at.clone(), ..Launch::of(game) }, mode))
    }

    /// The text that a name stands for.
    pub(crate) fn source_of(&self, named: &Named) -> Result<Arc<Source>, Fault> {
        let Named { game, mode: Some(mode) } = named else { return Ok(named.game.clone()) };
        let file = game.path.as_ref().and_then(|path| path.file_name()).map(|file| file.to_string_lossy());
        let mut stand_in = named.stand_in();
        stand_in.text = self.text_in_mode(game, file.as_deref().unwrap_or(&game.name), mode, &stand_in)?;
        Ok(stand_in.into())
    }

    /// The text of a new file at `path` that plays as the launch's ruleset does.
    ///
    /// # Errors
    ///
    /// If the ruleset cannot be found or read, or its mode does not suit it.
    pub fn text_extending(&self, launch: &Launch, path: &Path) -> Result<String, Fault> {
        let Some((game, mode)) = self.mode_of(launch) else {
            return Ok(crate::document::extending(&self.name_from(launch, path)?));
        };
        let source = self.named(launch)?.game;
        let name = match source.path.as_deref().filter(|file| files::pack_of(file).is_some()) {
            Some(packed) => files::relative(files::outer(packed), path),
            None => self.name_from(&game, path)?,
        };
        let namer = Source { name: String::new(), path: Some(files::canonical(path)), text: String::new() };
        self.text_in_mode(&source, &name, &mode, &namer)
    }

    /// `namer` is the file that the text is for, which calls the game `name`.
    fn text_in_mode(
        &self,
        game: &Arc<Source>,
        name: &str,
        mode: &Mode,
        namer: &Source,
    ) -> Result<String, Fault> {
        let draft = Draft::new(game, self, &Default::default());
        let rulebook = self.bind(&draft, &Launch::default()).map_err(|faults| {
            let unknown = || Fault::new(format!("`{name}` cannot be played"), "");
            faults.0.into_iter().next().unwrap_or_else(unknown)
        })?;
        let fitting = mode.fit(&draft, &rulebook, self).map_err(|why| {
            Fault::new(
                format!("`{}` cannot be played as {mode}. {}", game.name, why.reason()),
                "choose another mode",
            )
        })?;
        let part = self.built_in_name(&RULESETS, namer, &mode.part(&rulebook.rules));
        let title = Some(rulebook.rules.name.clone()).filter(|title| !title.is_empty());
        let title = title.unwrap_or_else(|| crate::library::stem(Path::new(name)));
        Ok(fitting.text(&format!("{title}: {}", mode.title()), mode.description(), [name, &part]))
    }
}
