//! What a game's options would do to a mode. They are laid over its file, so they could undo it.

use std::sync::Arc;

use minoforge_rules::{Draft, Faults, Node, Overrides, Parents, Source, limits};
use minoforge_session::Mod;

use crate::Library;

/// The keys of `[levels]` that say whether they rise.
const PACE: [&str; 3] = ["every", "thresholds", "by"];

/// What a mode needs of the levels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Levels {
    Any,
    Stay,
    RiseFrom(i32),
}

/// What no option may change.
pub(super) struct Kept<'a> {
    pub sections: &'a [&'a str],
    pub levels: Levels,
    pub dropped_mods: &'a [String],
}

/// One of a game's options. One that sets a number has a single choice, its least.
pub(super) struct GameOption<'a> {
    pub name: &'a str,
    choices: Vec<Choice<'a>>,
}

struct Choice<'a> {
    name: &'a str,
    is_default: bool,
    /// Its own settings, and those of all that it extends.
    layers: Vec<Node>,
    /// Whether it brings a mod that wins or ranks the game.
    has_own_ending: bool,
}

/// Which mods end the game. Each is compiled once, however many choices bring it.
struct Endings<'a> {
    library: &'a Library,
    known: Vec<(Arc<Source>, bool)>,
}

/// What must go from an option.
pub(super) enum Loss<'a> {
    Whole,
    Choices(Vec<&'a str>),
}

impl<'a> GameOption<'a> {
    pub fn all_of(game: &'a Draft, library: &Library) -> Vec<Self> {
        let declared = game.declared_options.iter().flat_map(|options| options.entries());
        let mut endings = Endings { library, known: Vec::new() };
        declared.map(|(name, option)| Self { name, choices: choices_of(option, &mut endings) }).collect()
    }

    /// Whether the game's levels may rise as they do only because this is left as it is.
    pub fn sets_the_pace(&self) -> bool {
        self.choices.iter().any(|choice| choice.is_default && choice.sets_the_pace())
    }

    /// Whether the levels rise only because of its default: under a choice that says nothing of them, there is just one.
    pub fn hides_one_level(&self, game: &Draft, parents: &dyn Parents) -> bool {
        let silent = self.choices.iter().find(|choice| !choice.sets_the_pace());
        // A game that extends nothing has declared its options itself.
        let own = game.extends.as_ref().or(game.declared_options.as_ref().map(|options| &options.origin));
        silent.zip(own).filter(|_| self.sets_the_pace()).is_some_and(|(choice, own)| {
            let options = vec![(self.name.to_owned(), choice.name.to_owned())];
            let draft = Draft::new(&own.source, parents, &Overrides { options, ..Overrides::default() });
            draft.check().is_ok_and(|rules| rules.last_level() == rules.start_level())
        })
    }

    /// The choices that would undo the mode. The whole option goes if its default is among them, or if the choices
    /// that are left change nothing in the mode.
    pub fn loss(&self, kept: &Kept<'_>) -> Loss<'a> {
        let (lost, left): (Vec<_>, Vec<_>) = self.choices.iter().partition(|choice| {
            choice.has_own_ending || choice.layers.iter().any(|layer| kept.is_undone_by(layer))
        });
        let layers = || left.iter().flat_map(|choice| &choice.layers);
        let is_pointless = layers().all(|layer| kept.is_unmoved_by(layer))
            && (!lost.is_empty() || layers().any(|layer| layer.get("params").is_some()));
        if is_pointless || lost.iter().any(|choice| choice.is_default) {
            Loss::Whole
        } else {
            Loss::Choices(lost.iter().map(|choice| choice.name).collect())
        }
    }
}

impl Choice<'_> {
    fn sets_the_pace(&self) -> bool {
        self.layers.iter().any(|layer| PACE.iter().any(|key| layer.at(&["levels", key]).is_some()))
    }
}

impl Kept<'_> {
    fn is_undone_by(&self, layer: &Node) -> bool {
        let is_kept = |path: &str| self.sections.contains(&path.split('.').next().unwrap_or(path));
        let level = |key| layer.at(&["levels", key]);
        let changes_pace = match self.levels {
            Levels::Any => false,
            Levels::Stay => {
                ["every", "thresholds"].into_iter().filter_map(level).any(|step| !step.is_false())
                    || level("by").and_then(Node::text) == Some("counter")
                    || texts(layer, "replace")
                        .any(|path| ["levels", "levels.*", "levels.every"].contains(&path))
            }
            Levels::RiseFrom(start) => {
                let max = level("max").and_then(|max| max.to_toml().as_integer());
                level("every").is_some_and(Node::is_false) || max.is_some_and(|max| max <= start.into())
            }
        };
        let mut kinds = layer.get("cells").into_iter().flat_map(Node::entries);
        changes_pace
            || layer.entries().any(|(key, _)| is_kept(key))
            || texts(layer, "replace").any(is_kept)
            || kinds.any(|(_, kind)| texts(kind, "is").any(|word| word.eq_ignore_ascii_case("goal")))
            || layer.at(&["queue", "pieces"]).is_some_and(|pieces| !pieces.is_false())
    }

    /// Whether it sets nothing but parameters of the mods that are left out.
    fn is_unmoved_by(&self, layer: &Node) -> bool {
        layer.entries().all(|(key, value)| {
            key == "params" && value.entries().all(|(name, _)| self.dropped_mods.contains(name))
        })
    }
}

/// Whether a mod would win or rank the game in its own way.
pub(super) fn ends_the_game(one: &Mod) -> bool {
    one.may_win() || one.names("rank_by")
}

impl Endings<'_> {
    /// Whether a layer lists such a mod. One that is missing or faulty is reported when its choice is picked.
    fn any_in(&mut self, layer: &Node) -> bool {
        texts(layer, "mods").any(|name| {
            let Ok(source) = self.library.mod_source(&layer.origin.source, name) else { return false };
            if let Some(&(_, ends)) = self.known.iter().find(|known| known.0.is(&source)) {
                return ends;
            }
            let ends =
                self.library.compile(&source).is_ok_and(|program| ends_the_game(&Mod::new(program, false)));
            self.known.push((source, ends));
            ends
        })
    }
}

fn texts<'a>(layer: &'a Node, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    layer.get(key).into_iter().flat_map(Node::items).filter_map(Node::text).map(str::trim)
}

fn choices_of<'a>(option: &'a Node, endings: &mut Endings<'_>) -> Vec<Choice<'a>> {
    if let Some(setting) = option.get("sets").and_then(Node::text) {
        let least = option.get("min").map_or(0.into(), Node::to_toml);
        let layers = vec![Node::from_toml(&least, &option.origin).under(setting)];
        return vec![Choice { name: setting, is_default: false, layers, has_own_ending: false }];
    }
    let default = option.get("default").and_then(Node::text).map(str::to_lowercase);
    let choice = |(index, (name, layer)): (usize, (&'a String, &Node))| {
        let layers = with_parents(layer, endings.library);
        Choice {
            name,
            is_default: default.as_ref().map_or(index == 0, |default| *default == name.to_lowercase()),
            has_own_ending: layers.iter().any(|layer| endings.any_in(layer)),
            layers,
        }
    };
    option.get("choices").into_iter().flat_map(Node::entries).enumerate().map(choice).collect()
}

/// A parent that is missing or faulty is reported when the choice is picked.
fn with_parents(choice: &Node, parents: &dyn Parents) -> Vec<Node> {
    let (mut layers, mut next) = (vec![choice.clone()], 0);
    while let Some(layer) = layers.get(next).filter(|_| next < limits::LAYERS) {
        let found: Vec<_> = texts(layer, "extends")
            .filter_map(|name| parents.find(&layer.origin.source, name).ok())
            .collect();
        for parent in found {
            if !layers[1..].iter().any(|known| known.origin.source.is(&parent)) {
                layers.push(Node::parse(&parent, &mut Faults::default()));
            }
        }
        next += 1;
    }
    layers
}
