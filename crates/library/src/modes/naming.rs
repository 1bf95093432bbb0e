//! From a name, with or without a mode, to its game; and back.

use std::sync::Arc;

use minoforge_rules::{Fault, FaultKind, Source, nearest};

use super::{ATTACK_PARTS, Mode};
use crate::files::FileKind;
use crate::pack::title_of;
use crate::shelf::{BUILT_IN, RULESETS};
use crate::{Launch, Library};

/// What a name on the command line, in a test or in a replay stands for.
#[derive(Clone, Debug)]
pub struct Named {
    /// The game's own text, whatever the mode.
    pub game: Arc<Source>,
    /// What follows the `+`.
    pub mode: Option<Mode>,
}

impl Named {
    /// Another name for the game, followed by the mode.
    pub fn respelt(&self, game: &str) -> String {
        spelt(game, self.mode.as_ref())
    }

    /// What files that are made from it are called, before their endings: `mine` or `mine-sprint`.
    pub fn file_stem(&self) -> String {
        let title = title_of(&self.game.name);
        self.mode.as_ref().map_or_else(|| title.clone(), |mode| format!("{title}-{mode}"))
    }

    /// The name and place of its text, without the text. That of a mode is as if it lay beside the game's file.
    pub(crate) fn stand_in(&self) -> Source {
        let path = self.game.path.as_ref().map(|path| {
            path.with_file_name(self.respelt(&path.file_name().unwrap_or_default().to_string_lossy()))
        });
        Source { name: self.respelt(&self.game.name), path, text: String::new() }
    }
}

pub(crate) fn spelt(game: &str, mode: Option<&Mode>) -> String {
    mode.map_or_else(|| game.to_owned(), |mode| mode.of(game))
}

impl Library {
    /// The game and the mode that a launch names.
    ///
    /// # Errors
    ///
    /// If the game cannot be found or read, or there is no such mode.
    pub fn named(&self, launch: &Launch) -> Result<Named, Fault> {
        self.named_by(&launch.namer(), &launch.ruleset)
            .map_err(|fault| Fault { origin: launch.named_at.clone(), ..fault })
    }

    /// The same for what `namer` calls `name`.
    pub(crate) fn named_by(&self, namer: &Source, name: &str) -> Result<Named, Fault> {
        let (game, mode) =
            self.split_mode(namer, name).map_or((name, None), |(game, mode)| (game, Some(mode)));
        let found = self.locate(&RULESETS, namer, game).map_err(|fault| {
            match self.after_a_game(namer, game, &fault) {
                Some(_) if mode.is_some() => {
                    Fault::new(format!("`{name}` names more than one mode"), "choose one").of_kind(fault.kind)
                }
                Some((_, word)) => unknown_mode(word).of_kind(fault.kind),
                None => fault,
            }
        });
        Ok(Named { game: found?, mode })
    }

    /// A file of the whole name comes first, unless the game is given as a file with its ending.
    pub(super) fn split_mode<'a>(&self, namer: &Source, name: &'a str) -> Option<(&'a str, Mode)> {
        let (game, mode) = Mode::split(name)?;
        let is_exact = FileKind::of(game).is_some() && self.finds(namer, game);
        (is_exact || !self.finds(namer, name)).then_some((game, mode))
    }

    /// Whether there is such a file or built-in, readable or not.
    fn finds(&self, namer: &Source, name: &str) -> bool {
        !self.locate(&RULESETS, namer, name).is_err_and(|fault| fault.kind == FaultKind::NotFound)
    }

    /// What finds this built-in game from `namer`, in this mode if there is one.
    pub(crate) fn built_in_game_name(&self, namer: &Source, game: &str, mode: Option<&Mode>) -> String {
        let name = spelt(&self.built_in_name(&RULESETS, namer, game), mode);
        if mode.is_some() && self.finds(namer, &name) { format!("{BUILT_IN}{name}") } else { name }
    }

    /// The two sides of the `+` in a name that found nothing, if the first is a game.
    fn after_a_game<'a>(&self, namer: &Source, name: &'a str, fault: &Fault) -> Option<(&'a str, &'a str)> {
        name.rsplit_once('+').filter(|(game, _)| fault.kind == FaultKind::NotFound && self.finds(namer, game))
    }

    /// Says what to write in `extends`, if a name there found nothing because it has a mode.
    pub(crate) fn explain_parent(&self, child: &Source, name: &str, fault: Fault) -> Fault {
        let Some((game, word)) = self.after_a_game(child, name, &fault) else { return fault };
        let modes = modes_like(word);
        let meant = nearest(word, modes.iter().map(Mode::to_string));
        let mode = modes.iter().find(|mode| Some(mode.to_string()) == meant).unwrap_or(&modes[0]);
        let part = match mode {
            Mode::Versus(attack) => format!("{ATTACK_PARTS}{attack}"),
            _ => format!("parts/{mode}"),
        };
        let fix = format!(
            "name `{game}` and then a part, such as `{part}`; `minoforge new ruleset NAME --from {}` writes that out",
            mode.of(game)
        );
        Fault::new(format!("`extends` cannot name a game in a mode, as `{name}` does"), fix)
            .of_kind(fault.kind)
    }
}

/// Those whose names begin so, or else all.
fn modes_like(word: &str) -> Vec<Mode> {
    let begun: Vec<_> = Mode::all().filter(|mode| mode.to_string().starts_with(word)).collect();
    if begun.is_empty() { Mode::all().collect() } else { begun }
}

fn unknown_mode(word: &str) -> Fault {
    let names: Vec<_> = modes_like(word).iter().map(Mode::to_string).collect();
    let message = format!("there is no mode `{word}`");
    if names.iter().all(|name| name.starts_with(word)) {
        Fault::new(message, format!("use one of: {}", names.join(", ")))
    } else {
        Fault::misspelt(message, word, names)
    }
}
