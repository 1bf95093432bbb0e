//! A ruleset with its parents, options and overrides merged, but not yet checked.

mod keys;
mod merge;
mod mod_names;
mod options;
mod own_colors;
mod stages;

use std::sync::{Arc, LazyLock};

pub use mod_names::{dropped_mod, lists_mod, mod_name};
pub use options::{LaunchOption, OptionValues};
pub use stages::Stage;

use crate::schema::declare::Report;
use crate::schema::readers::Declared;
use crate::settings::Header;
use crate::{Edition, Fault, FaultKind, Faults, Node, Origin, Ruleset, Source, Value, compile, limits};

/// Finds the rulesets that `extends` names.
pub trait Parents {
    /// The ruleset that `child` calls `name`.
    ///
    /// # Errors
    ///
    /// If it cannot be found or read.
    fn find(&self, child: &Source, name: &str) -> Result<Arc<Source>, Fault>;
}

/// For rulesets that stand alone.
pub struct NoParents;

impl Parents for NoParents {
    fn find(&self, _: &Source, name: &str) -> Result<Arc<Source>, Fault> {
        Err(Fault::new(format!("`{name}` cannot be extended here"), "write its settings out in full")
            .of_kind(FaultKind::NotFound))
    }
}

/// What the player or the command line lays over a ruleset.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// Launch options: name and value.
    pub options: Vec<(String, String)>,
    /// Tables of settings, later ones winning.
    pub layers: Vec<Node>,
}

/// The merged settings, each still knowing where it was written.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The settings.
    pub root: Node,
    /// The names of the mods, in order.
    pub mods: Vec<(String, Origin)>,
    /// The launch options, and what was chosen.
    pub options: Vec<LaunchOption>,
    /// The `options` table, merged.
    pub declared_options: Option<Arc<Node>>,
    /// The settings and `options` that the defaults and parents give, before the ruleset's own.
    pub inherited: Arc<Node>,
    /// The stages, in order. If there are any, the first of the options is [`Stage::OPTION`], which picks one.
    pub stages: Vec<Stage>,
    /// Every file that was inherited from.
    pub parents: Vec<Arc<Source>>,
    /// The parents in the order in which their settings were laid down: each comes after those that it extends.
    pub applied: Vec<Arc<Source>>,
    /// What was wrong with [`Overrides::options`], which is no fault of the ruleset's. The settings are as they
    /// would be without the picks that are at fault.
    pub option_faults: Faults,
    /// The behaviour that the rules will be played with.
    pub edition: Edition,
    pub(crate) faults: Faults,
    /// False when a file could not be found or parsed. Checks across settings are then skipped, since they would only
    /// report what is missing from that file.
    pub(crate) whole: bool,
    /// Where the ruleset names its parents.
    pub extends: Option<Origin>,
    /// The texts that [`Overrides::layers`] came from.
    pub(crate) overrides: Vec<Arc<Source>>,
    /// Whether the default pieces have been dropped.
    own_pieces: bool,
}

impl Draft {
    /// The defaults that every ruleset inherits.
    pub fn defaults() -> &'static Node {
        static BASE: LazyLock<Node> = LazyLock::new(|| {
            Node::parse(&Source::new("defaults", include_str!("../base.toml")), &mut Faults::default())
        });
        &BASE
    }

    /// Merges the defaults, the parents, `source`, its options, its stage and the overrides, in that order.
    pub fn new(source: &Arc<Source>, parents: &dyn Parents, overrides: &Overrides) -> Self {
        let draft = Self {
            root: Self::defaults().clone(),
            mods: Vec::new(),
            options: Vec::new(),
            declared_options: None,
            inherited: Arc::new(Self::defaults().with(Value::Table(Default::default()))),
            stages: Vec::new(),
            parents: Vec::new(),
            applied: Vec::new(),
            option_faults: Faults::default(),
            faults: Faults::default(),
            whole: true,
            edition: Edition::Current,
            extends: None,
            overrides: overrides.layers.iter().map(|layer| layer.origin.source.clone()).collect(),
            own_pieces: false,
        };
        let mut builder =
            Builder { draft, finder: parents, chain: Vec::new(), layers: 0, stages: Some(Vec::new()) };
        let file = builder.parse(source);
        builder.draft.extends = file.get("extends").map(|node| node.origin.clone());
        builder.apply_file(source, &file);
        for layer in &overrides.layers {
            builder.declare_stages(layer);
        }
        let stage = builder.enter_stage(&overrides.options);
        builder.apply_options(&overrides.options);
        for layer in &stage {
            builder.lay(layer);
        }
        for layer in &overrides.layers {
            keys::check(layer, &mut builder.draft.faults);
            builder.apply(layer);
        }
        let mut draft = builder.draft;
        merge::forget_missing_pieces(&mut draft.root, &draft.parents);
        draft
    }

    /// The draft of a text that extends nothing.
    pub fn alone(text: &str) -> Self {
        Self::new(&Source::new("ruleset", text), &NoParents, &Overrides::default())
    }

    /// Checks everything, and reports every fault. An override may still lead to a dead end, such as pieces that
    /// never lock, since a test does that on purpose to hold a piece still.
    ///
    /// # Errors
    ///
    /// Every fault, in reading order.
    pub fn check(&self) -> Result<Ruleset, Faults> {
        compile::ruleset(self).map_err(|faults| faults.of_kind(FaultKind::Setting))
    }

    /// Like [`Self::check`], with overrides held to the same standard as files.
    ///
    /// # Errors
    ///
    /// Every fault, in reading order.
    pub fn check_for_play(&self) -> Result<Ruleset, Faults> {
        Self { overrides: Vec::new(), ..self.clone() }.check()
    }

    /// The settings as one table that extends nothing and gives the same rules.
    pub fn settings(&self) -> toml::Table {
        self.root.entries().map(|(key, node)| (key.clone(), node.to_toml())).collect()
    }

    /// A draft of settings that were merged earlier.
    pub fn of_settings(settings: &toml::Table, name: &str) -> Self {
        let layer =
            Node::from_toml(&settings.clone().into(), &Origin { source: Source::new(name, ""), span: 0..0 });
        Self::of_layers(name, &Overrides { layers: vec![layer], ..Overrides::default() })
    }

    /// The same, with further layers over the first.
    pub(crate) fn of_layers(name: &str, overrides: &Overrides) -> Self {
        // Settings with no level step have none, rather than the default one.
        Self::new(&Source::new(name, "levels.every = false"), &NoParents, overrides)
    }

    /// Whether the pieces are the default ones, which declaring any other would displace.
    pub fn has_default_pieces(&self) -> bool {
        !self.own_pieces
    }

    /// Whether the text is a parent that has no file, or the defaults: one that the user cannot mend.
    pub fn is_built_in(&self, source: &Source) -> bool {
        let mut inherited = self.parents.iter().chain([&Self::defaults().origin.source]);
        source.path.is_none() && inherited.any(|parent| parent.is(source))
    }

    /// Whether the value comes from a parent or the defaults.
    pub fn is_inherited(&self, node: &Node) -> bool {
        self.parents
            .iter()
            .chain([&Self::defaults().origin.source])
            .any(|parent| parent.is(&node.origin.source))
    }
}

struct Builder<'a> {
    draft: Draft,
    finder: &'a dyn Parents,
    /// The files being applied, children first.
    chain: Vec<Arc<Source>>,
    layers: usize,
    /// Those that have been declared so far; `None` once one has been picked.
    stages: Option<Vec<Stage>>,
}

impl Builder<'_> {
    fn parse(&mut self, source: &Arc<Source>) -> Node {
        let mut syntax = Faults::default();
        let file = Node::parse(source, &mut syntax);
        self.draft.whole &= syntax.0.is_empty();
        self.draft.faults.append(syntax);
        keys::check(&file, &mut self.draft.faults);
        file
    }

    fn apply_file(&mut self, source: &Arc<Source>, file: &Node) {
        self.chain.push(source.clone());
        self.apply_parents(file);
        if self.chain.len() == 1 {
            self.draft.inherited = Arc::new(self.draft.root.clone());
        }
        self.lay(file);
        self.chain.pop();
    }

    fn apply(&mut self, layer: &Node) {
        self.apply_parents(layer);
        self.lay(layer);
    }

    fn apply_parents(&mut self, layer: &Node) {
        let mut report = Report::default();
        let _ = Header::read(layer, &mut report);
        self.draft.faults.append(report.faults);

        for (name, node) in names(layer, "extends") {
            if let Err(fault) = self.inherit(name, &node.origin.source) {
                self.draft.whole = false;
                self.draft.faults.push(fault.at(&node.origin));
            }
        }
    }

    /// Lays down a layer's own settings.
    fn lay(&mut self, layer: &Node) {
        for (path, node) in names(layer, "replace") {
            match path {
                "stages" => {}
                "mods" | "mods.*" => self.draft.mods.clear(),
                _ if let Some(name) = dropped_mod(path) => self.draft.drop_mod(name),
                _ => merge::reset(&mut self.draft.root, path)
                    .unwrap_or_else(|fault| self.draft.faults.push(fault.at(&node.origin))),
            }
        }
        self.draft
            .mods
            .extend(names(layer, "mods").map(|(name, node)| (name.to_owned(), node.origin.clone())));
        self.declare_stages(layer);
        self.drop_default_pieces(layer);
        own_colors::note(&mut self.draft.root, layer);
        merge::overlay(&mut self.draft.root, layer, &mut self.draft.faults);
    }

    fn inherit(&mut self, name: &str, child: &Source) -> Result<(), Fault> {
        let parent = self.finder.find(child, name)?;
        if let Some(start) = self.chain.iter().position(|link| link.is(&parent)) {
            let cycle: Vec<_> =
                self.chain[start..].iter().chain([&parent]).map(|link| link.name.as_str()).collect();
            return Err(Fault::new(
                format!("`extends` makes a cycle: {}", cycle.join(" -> ")),
                "remove one link",
            ));
        }
        if self.chain.len() > limits::EXTENDS_DEPTH {
            let message = format!("`extends` is past the limit of {} deep", limits::EXTENDS_DEPTH);
            return Err(Fault::new(message, "merge some of these files"));
        }
        if self.layers >= limits::LAYERS {
            let message = format!("`extends` is past the limit of {} files in all", limits::LAYERS);
            return Err(Fault::new(message, "merge some of these files"));
        }
        let others = self.chain.iter().take(1).chain(&self.draft.parents);
        let bytes: usize = others.filter(|other| !other.is(&parent)).map(|other| other.text.len()).sum();
        if bytes + parent.text.len() > limits::LAYER_BYTES {
            let message = format!("`extends` is past the limit of {} MiB in all", limits::LAYER_BYTES >> 20);
            return Err(Fault::new(message, "make these files smaller"));
        }
        let file = self.parse(&parent);
        let seen = self.draft.parents.iter().any(|known| known.is(&parent));
        // A shared ancestor applies once, so that two variants of one game combine. A part, or a file that
        // the ruleset names itself, is meant to win where it stands.
        if seen && self.chain.len() > 1 && file.get("replace").is_none() {
            return Ok(());
        }
        if !seen {
            self.draft.parents.push(parent.clone());
        }
        self.layers += 1;
        self.apply_file(&parent, &file);
        self.draft.applied.push(parent);
        Ok(())
    }

    fn drop_default_pieces(&mut self, layer: &Node) {
        let mut pieces = layer.get("pieces").into_iter().flat_map(Node::entries);
        let draws = pieces.any(|(_, piece)| merge::DRAWINGS.iter().any(|key| piece.get(key).is_some()));
        let replaces = names(layer, "replace").any(|(path, _)| path == "pieces");
        if draws
            && (replaces || !self.draft.own_pieces)
            && let Some(pieces) = self.draft.root.at_mut(&["pieces"])
        {
            pieces.value = Value::Table(Default::default());
        }
        self.draft.own_pieces |= draws;
    }
}

/// The texts listed under a header key.
fn names<'a>(layer: &'a Node, key: &str) -> impl Iterator<Item = (&'a str, &'a Node)> + use<'a> {
    layer.get(key).into_iter().flat_map(Node::items).filter_map(|node| Some((node.text()?.trim(), node)))
}
