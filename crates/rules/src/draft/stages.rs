//! Ordered puzzles within one ruleset, of which one is played at a time.

use super::{Builder, Draft, LaunchOption, OptionValues};
use crate::{Fault, Node, Origin, limits, suggest};

/// One stage of a ruleset.
#[derive(Clone, Debug)]
pub struct Stage {
    /// Its key under `stages`.
    pub name: String,
    /// Where it is first named.
    pub origin: Origin,
    /// What each file says of it, parents first.
    pub layers: Vec<Node>,
}

impl Stage {
    /// The launch option that picks a stage, by its name or its number from 1.
    pub const OPTION: &str = "stage";
    /// What that option does.
    pub const OPTION_HELP: &str = "The stage to play.";
}

impl Draft {
    /// The stage that these settings are of, and its place in [`Self::stages`].
    pub fn stage(&self) -> Option<(usize, &Stage)> {
        let chosen = &self.options.iter().find(|option| option.name == Stage::OPTION)?.chosen;
        self.stages.iter().enumerate().find(|(_, stage)| stage.name == *chosen)
    }
}

fn declare_stage(stages: &mut Vec<Stage>, name: &str, node: &Node) -> Result<(), Fault> {
    match stages.iter().position(|stage| stage.name == name) {
        Some(known) if node.is_false() => _ = stages.remove(known),
        None if node.is_false() => {
            let known = stages.iter().map(|stage| &stage.name);
            return Err(Fault::misspelt(
                format!("there is no inherited stage `{name}` to remove"),
                name,
                known,
            ));
        }
        _ if node.table().is_none() => {
            let fix = format!("write its settings under [{}]", crate::dotted(&["stages", name]));
            return Err(Fault::new(format!("the stage `{name}` is not a table"), fix));
        }
        Some(known) => stages[known].layers.push(node.clone()),
        None if stages.iter().any(|stage| stage.name.trim() == name.trim()) => {
            return Err(Fault::new(
                format!("only spaces tell `{name}` from another stage"),
                "give it another name",
            ));
        }
        None if stages.len() == limits::STAGES => {
            let message = format!("this is past the limit of {} stages", limits::STAGES);
            return Err(Fault::new(message, "split them among several rulesets"));
        }
        None => stages.push(Stage {
            name: name.to_owned(),
            origin: node.key_origin(),
            layers: vec![node.clone()],
        }),
    }
    Ok(())
}

impl Builder<'_> {
    pub(super) fn declare_stages(&mut self, layer: &Node) {
        let Some(stages) = &mut self.stages else { return };
        for (path, entry) in super::names(layer, "replace") {
            match path {
                "stages" | "stages.*" => stages.clear(),
                // Emptied and not removed, so that it keeps its place if this layer gives it again.
                _ if let Some(name) = path.strip_prefix("stages.")
                    && let Some(stage) = stages.iter_mut().find(|stage| stage.name == name) =>
                {
                    stage.layers.clear();
                }
                _ if let Some((name, inner)) =
                    path.strip_prefix("stages.").and_then(|rest| rest.split_once('.'))
                    && (name == "*" || stages.iter().any(|stage| stage.name == name)) =>
                {
                    let fix = format!("write `replace = [\"{inner}\"]` in the stage itself");
                    self.draft
                        .faults
                        .push(Fault::new("`replace` cannot reach into a stage", fix).at(&entry.origin));
                }
                _ => {}
            }
        }
        for (name, node) in layer.get("stages").into_iter().flat_map(Node::entries) {
            if let Err(fault) = declare_stage(stages, name, node) {
                self.draft.faults.push(fault.at(&node.key_origin()));
                if stages.len() == limits::STAGES {
                    break;
                }
            }
        }
        stages.retain(|stage| !stage.layers.is_empty());
    }

    /// Picks a stage and applies what it extends, so that the options of those games are offered. Returns its own
    /// layers, which come after the options: a puzzle's proof must not hang on them.
    pub(super) fn enter_stage(&mut self, picks: &[(String, String)]) -> Vec<Node> {
        let stages = self.stages.take().unwrap_or_default();
        if stages.is_empty() {
            return Vec::new();
        }
        let pick = picks.iter().rfind(|pick| pick.0 == Stage::OPTION).map(|pick| pick.1.trim());
        let chosen = pick.map_or(Ok(&stages[0]), |pick| find(&stages, pick)).unwrap_or_else(|fault| {
            self.draft.option_faults.push(fault);
            &stages[0]
        });
        self.draft.options.push(LaunchOption {
            name: Stage::OPTION.to_owned(),
            description: Stage::OPTION_HELP.to_owned(),
            values: OptionValues::Choices(stages.iter().map(|stage| stage.name.clone()).collect()),
            chosen: chosen.name.clone(),
        });
        let layers = chosen.layers.clone();
        // The game that a stage is played in does not rename the ruleset.
        let titles = ["name", "description", "group"].map(|key| (key, self.draft.root.get(key).cloned()));
        for layer in &layers {
            self.apply_parents(layer);
        }
        if let Some(root) = self.draft.root.table_mut() {
            root.extend(titles.into_iter().filter_map(|(key, title)| Some((key.to_owned(), title?))));
        }
        let options = self.draft.root.at_mut(&["options"]).and_then(Node::table_mut);
        if let Some(rival) = options.and_then(|options| options.shift_remove(Stage::OPTION)) {
            let message = format!("a ruleset with stages has the option `{}` already", Stage::OPTION);
            self.draft.faults.push(Fault::new(message, "give this one another name").at(&rival.key_origin()));
        }
        self.draft.stages = stages;
        layers
    }
}

/// A name goes before a number, and one in the same case before one in another.
fn find<'a>(stages: &'a [Stage], pick: &str) -> Result<&'a Stage, Fault> {
    let named = |is_it: &dyn Fn(&str) -> bool| stages.iter().find(|stage| is_it(stage.name.trim()));
    let numbered = || stages.get(pick.parse::<usize>().ok()?.checked_sub(1)?);
    let found =
        named(&|name| name == pick).or_else(|| named(&|name| name.to_lowercase() == pick.to_lowercase()));
    found.or_else(numbered).ok_or_else(|| {
        let nearest =
            Some(suggest(pick, stages.iter().map(|stage| &stage.name))).filter(|fix| fix.ends_with('?'));
        let fix =
            nearest.unwrap_or_else(|| format!("give its name, or its number from 1 to {}", stages.len()));
        Fault::new(format!("there is no stage `{pick}`"), fix)
    })
}
