//! What a game's mods tell the player of their rules, and which of the ruleset's they may overrule unsaid.

use minoforge_engine::Hook;
use minoforge_lua::HowToPlay;
use minoforge_session::Mod;

use crate::language::{decimal, say, t};

/// A part of the help that mods can add to.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    Winning,
    Losing,
    Clearing,
    Points,
    Attack,
    Other,
}

impl Topic {
    fn of(self, stated: &HowToPlay) -> &[String] {
        match self {
            Self::Winning => &stated.winning,
            Self::Losing => &stated.losing,
            Self::Clearing => &stated.clearing,
            Self::Points => &stated.points,
            Self::Attack => &[],
            Self::Other => &stated.other,
        }
    }

    /// Whether the mod has a hook that decides this, or code that may.
    fn is_open_to(self, one: &Mod) -> bool {
        let program = &one.program;
        let has_any = |hooks: &[Hook]| hooks.iter().any(|&hook| program.manifest().hooks.contains(hook));
        match self {
            Self::Winning => has_any(&[Hook::Win]) || program.may_call("win"),
            Self::Losing => has_any(&[Hook::Lose]) || program.may_call("lose"),
            Self::Clearing => {
                has_any(&[Hook::Rows, Hook::Match, Hook::Collapse])
                    || program.may_call("clear")
                    || program.may_call("remove_rows")
            }
            Self::Points => has_any(&[Hook::Score, Hook::DropScore, Hook::Match]) || program.may_set("score"),
            Self::Attack => {
                has_any(&[Hook::Attack, Hook::Cancel, Hook::Incoming]) || program.may_call("send")
            }
            Self::Other => false,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct ModRules<'a>(pub &'a [Mod]);

impl<'a> ModRules<'a> {
    fn stated(self) -> impl Iterator<Item = (&'a Mod, &'a HowToPlay)> {
        self.0.iter().filter_map(|one| Some((one, one.program.manifest().how_to_play.as_ref()?)))
    }

    /// The mods that state no rules.
    pub fn silent(self) -> impl Iterator<Item = &'a Mod> {
        self.0.iter().filter(|one| one.program.manifest().how_to_play.is_none())
    }

    pub fn replace_clearing(self) -> bool {
        self.stated().any(|(_, stated)| stated.replaces_clearing)
    }

    pub fn replace_points(self) -> bool {
        self.stated().any(|(_, stated)| stated.replaces_points)
    }

    pub fn stated_on(self, topic: Topic) -> bool {
        self.stated().any(|(_, stated)| !topic.of(stated).is_empty())
    }

    /// Their sentences, and a warning of each mod that may decide this and does not say how.
    pub fn on(self, topic: Topic) -> Vec<String> {
        let mut lines = Vec::new();
        for one in self.0 {
            let stated = one.program.manifest().how_to_play.as_ref().map_or(&[][..], |all| topic.of(all));
            lines.extend(stated.iter().filter_map(|sentence| filled(t(sentence), one)));
            if stated.is_empty() && topic.is_open_to(one) {
                lines.push(say!("mod-may-change", name = crate::language::name_of_mod(one)));
            }
        }
        lines
    }

    /// Letters, each with what such a cell does.
    pub fn cells(self) -> Vec<(char, String)> {
        let mut cells = Vec::new();
        for (one, stated) in self.stated() {
            for (letters, sentence) in &stated.cells {
                if let Some((letters, sentence)) = filled(letters, one).zip(filled(t(sentence), one)) {
                    cells.extend(letters.chars().map(|letter| (letter, sentence.clone())));
                }
            }
        }
        cells
    }
}

/// The text with the values of the parameters that it names; nothing if one of them is switched off.
fn filled(text: &str, one: &Mod) -> Option<String> {
    let mut text = text.to_owned();
    for param in &one.program.manifest().params {
        let name = format!("{{{}}}", param.name);
        if text.contains(&name) {
            let value = match one.params.get(&param.name).unwrap_or(&param.default) {
                toml::Value::Integer(number) => (*number != 0).then(|| decimal(*number as f64))?,
                toml::Value::Float(number) => (*number != 0.0).then(|| decimal(*number))?,
                toml::Value::String(text) => (!text.is_empty()).then(|| text.clone())?,
                other => other.as_bool()?.then(String::new)?,
            };
            text = text.replace(&name, &value);
        }
    }
    Some(text)
}
