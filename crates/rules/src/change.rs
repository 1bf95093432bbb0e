//! Changing one setting of a game that is being played.

use std::sync::{Arc, Mutex, PoisonError};

use crate::schema::{self, Kind};
use crate::{Draft, Fault, Faults, Node, Overrides, Ruleset, Source, suggest};

/// The most sets of changes whose rules one ruleset keeps.
const REMEMBERED: usize = 16;
/// Times that have been counted would come to mean something else.
const SETTLED: &str = "timing.tick_rate";
/// These have done their work before any hook is called.
const OF_THE_START: [&str; 6] =
    ["grid.board", "fill", "levels.start", "timing.first_wait", "queue.pieces", "queue.held"];

/// A new value for one setting of a section, such as `look.ghost`. Pieces, kicks and kinds of cell are beyond it.
///
/// ```
/// use minoforge_rules::{Change, Ruleset};
///
/// let rules = Ruleset::from_toml("")?.changed(&[Change::new("queue.previews", 3.into())?])?;
/// assert_eq!(rules.queue.previews, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    key: String,
    /// As TOML.
    value: String,
}

impl Change {
    /// Gives the setting at a dotted key this value.
    ///
    /// # Errors
    ///
    /// If there is no such setting, or it cannot change in play.
    pub fn new(key: &str, value: toml::Value) -> Result<Self, Fault> {
        Self::check_key(key).map(|()| Self { key: key.to_owned(), value: value.to_string() })
    }

    /// Its dotted key.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Checks that the setting at a dotted key can change in play.
    ///
    /// # Errors
    ///
    /// If there is no such setting, or it cannot.
    pub fn check_key(key: &str) -> Result<(), Fault> {
        let sections = schema::root().fields();
        let (section, name) = key.split_once('.').unwrap_or((key, ""));
        match schema::root().get(section) {
            _ if OF_THE_START.contains(&key) || OF_THE_START.contains(&section) => Err(Fault::new(
                format!("`{key}` is only read before the game starts"),
                "set it in the ruleset",
            )),
            Some(kind @ Kind::Section(_)) if key != SETTLED && kind.get(name).is_some() => Ok(()),
            Some(kind) if key == SETTLED || !matches!(kind, Kind::Section(_)) => {
                Err(Fault::new(format!("`{key}` cannot change in play"), "set it in the ruleset"))
            }
            _ => {
                let keys = sections.iter().flat_map(|section| {
                    section.kind.fields().iter().map(move |field| format!("{}.{}", section.key, field.key))
                });
                let nearest = Some(suggest(key, keys)).filter(|nearest| nearest.ends_with('?'));
                let fix = nearest.unwrap_or("name a section and a key, such as `look.ghost`".to_owned());
                Err(Fault::new(format!("there is no setting `{key}`"), fix))
            }
        }
    }
}

/// As a line of a ruleset: `look.ghost = false`.
impl std::fmt::Display for Change {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} = {}", self.key, self.value)
    }
}

/// The rules that some sets of changes have made of a ruleset.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variants(Arc<Mutex<Vec<Variant>>>);

type Variant = (Vec<Change>, Arc<Ruleset>);

impl Ruleset {
    /// These rules with some settings changed.
    ///
    /// # Errors
    ///
    /// The faults that the changes bring.
    pub fn changed(&self, changes: &[Change]) -> Result<Self, Faults> {
        let text: String = changes.iter().map(|change| format!("{change}\n")).collect();
        let mut faults = Faults::default();
        let layer = Node::parse(&Source::new("a mod's settings", text), &mut faults);
        let layers = faults.or(vec![Node::clone(&self.written), layer])?;
        let mut draft = Draft::of_layers("a mod's settings", &Overrides { layers, ..Overrides::default() });
        draft.edition = self.edition;
        // Some checks are not made of a game with mods, which can move, drop or spare a piece in their own way.
        draft.mods.push(("the mod that changes them".to_owned(), draft.root.origin.clone()));
        draft.check()
    }

    /// The same, remembered: each game under a mod tends to make the changes that the last did.
    ///
    /// # Errors
    ///
    /// As for [`Self::changed`].
    pub fn shared_changed(&self, changes: &[Change]) -> Result<Arc<Self>, Faults> {
        let known = || self.variants.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, rules)) = known().iter().find(|known| known.0 == changes) {
            return Ok(rules.clone());
        }
        let (rules, mut known) = (Arc::new(self.changed(changes)?), known());
        if known.len() < REMEMBERED {
            known.push((changes.to_vec(), rules.clone()));
        }
        Ok(rules)
    }

    /// The value of the setting at a dotted key, as it was written; `None` if it is not given.
    pub fn written(&self, key: &str) -> Option<toml::Value> {
        self.written.at(&key.split('.').collect::<Vec<_>>()).map(Node::to_toml)
    }
}
