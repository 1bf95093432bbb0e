//! Small changes to each value of a ruleset.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use minoforge_lua::{Param, ParamKind};
use minoforge_rules::schema::{self, Axis, Kind};
use minoforge_rules::{Draft, Node, Origin, dotted, edit, printable};
use minoforge_session::{Mod, Rulebook};
use rayon::iter::Either;
use rayon::prelude::*;

use super::changes::changes;
use super::probes;

/// Settings that no test can see.
const UNSEEN: [&str; 8] =
    ["name", "description", "group", "look", "color", "glyph", "player_handling", "versus"];
const PARAMS: &str = "params";

/// One value, changed.
#[derive(Clone, Debug)]
pub struct Mutant {
    /// The keys that lead to it.
    pub path: Vec<String>,
    /// Where it was written.
    pub origin: Origin,
    /// What it was.
    pub from: toml::Value,
    /// What it becomes.
    pub to: toml::Value,
}

/// A value, or a whole set of rules, that could not be changed.
#[derive(Clone, Debug)]
pub struct Untried {
    /// Where it was written.
    pub origin: Origin,
    /// Why not.
    pub reason: String,
}

/// One change to make to a value. The first of its ways that leaves valid rules is used.
struct Site {
    path: Vec<String>,
    origin: Origin,
    from: toml::Value,
    ways: Vec<toml::Value>,
}

impl Mutant {
    /// Each change to the draft and to its mods' parameters, and the values for which there is no valid one.
    pub(super) fn all(draft: &Draft, rulebook: &Rulebook) -> (Vec<Self>, Vec<Untried>) {
        let mut sites = Vec::new();
        walk(&draft.root, schema::root(), &mut Vec::new(), &mut sites);
        // A game that is played alone has no use for these, unless someone has written them.
        sites.retain(|site| {
            let is_default = site.origin.source.is(&Draft::defaults().origin.source);
            match site.path[0].as_str() {
                "attack" => !is_default || rulebook.rules.attacks(),
                "incoming" => !is_default || probes::receives(rulebook),
                _ => true,
            }
        });
        for one in &rulebook.mods {
            sites.extend(one.program.manifest().params.iter().map(|param| param_site(one, param, draft)));
        }
        let in_parts: HashSet<_> = sites
            .windows(2)
            .filter(|pair| pair[0].path == pair[1].path)
            .map(|pair| pair[0].path.clone())
            .collect();
        sites.into_par_iter().partition_map(|Site { path, origin, from, ways }| {
            let mut mutant = Self { path, origin, to: from.clone(), from };
            for to in ways {
                mutant.to = to;
                if mutant.to != mutant.from && mutant.apply(draft, rulebook).is_some() {
                    return Either::Left(mutant);
                }
            }
            let part = if in_parts.contains(&mutant.path) { "one part of " } else { "" };
            let reason = format!(
                "{}: no valid change to {part}{} was found",
                mutant.setting(),
                edit::spell(&mutant.from)
            );
            Either::Right(Untried { origin: mutant.origin, reason })
        })
    }

    /// Equal for the same change of the same text, whichever ruleset inherits it.
    pub(super) fn identity(&self) -> (String, usize, String) {
        let param = if self.path[0] == PARAMS { self.setting() } else { String::new() };
        (self.origin.source.name.clone(), self.origin.span.start, param + &self.to.to_string())
    }

    /// The rulebook of `draft` with this change; `None` if the draft lacks the value or the result is faulty.
    pub(super) fn apply(&self, draft: &Draft, rulebook: &Rulebook) -> Option<Arc<Rulebook>> {
        let is_here =
            |origin: &Origin| origin.span == self.origin.span && origin.source.is(&self.origin.source);
        if let [section, name, key] = &self.path[..]
            && section == PARAMS
        {
            let (mut changed, mut found) = (rulebook.clone(), false);
            for one in changed.mods.iter_mut().filter(|one| one.name() == *name) {
                let param = one.program.manifest().params.iter().find(|param| param.name == *key);
                if param.is_some_and(|param| {
                    is_here(&param_site(one, param, draft).origin) && param.check(&self.to).is_ok()
                }) {
                    one.params.insert(key.clone(), self.to.clone());
                    found = true;
                }
            }
            return found.then(|| changed.into());
        }
        draft.root.at(&self.path).filter(|node| is_here(&node.origin))?;
        let mut draft = draft.clone();
        *draft.root.at_mut(&self.path)? = Node::from_toml(&self.to, &self.origin);
        let rules = draft.check().ok()?.into();
        Some(Arc::new(Rulebook { rules, settings: draft.settings(), mods: rulebook.mods.clone() }))
    }

    /// The setting, without the indices within its value.
    pub fn setting(&self) -> String {
        dotted(self.setting_path())
    }

    /// The keys that lead to [`Self::setting`].
    pub fn setting_path(&self) -> &[String] {
        if self.path[0] == PARAMS {
            return &self.path;
        }
        let within = |length: &usize| {
            matches!(schema::root().at(&self.path[..*length]), Some(Kind::Section(_) | Kind::Map(_)))
        };
        &self.path[..(0..self.path.len()).rfind(within).unwrap_or(0) + 1]
    }
}

impl Untried {
    /// Equal for the same text, whichever ruleset inherits it.
    pub(super) fn identity(&self) -> (String, usize, String) {
        (self.origin.source.name.clone(), self.origin.span.start, self.reason.clone())
    }
}

impl fmt::Display for Mutant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let change = format!("{}: {} -> {}", self.setting(), edit::spell(&self.from), edit::spell(&self.to));
        write!(f, "{}: {}", self.origin, printable(&change))
    }
}

/// A mod's parameter, where the ruleset sets it or else where the mod gives its default.
fn param_site(one: &Mod, param: &Param, draft: &Draft) -> Site {
    let path = vec![PARAMS.to_owned(), one.name(), param.name.clone()];
    let (origin, from) = match draft.root.at(&path) {
        Some(set) => (set.origin.clone(), set.to_toml()),
        None => (declaration(one, param).unwrap_or_else(|| draft.root.origin.clone()), param.default.clone()),
    };
    let ways = match &param.kind {
        ParamKind::Boolean => vec![true.into(), false.into()],
        ParamKind::Text => vec![format!("{}x", from.as_str().unwrap_or_default()).into()],
        ParamKind::Choice(choices) => choices.iter().cloned().map(Into::into).collect(),
        &ParamKind::Number { min, max, .. } => {
            let now = from.as_float().or(from.as_integer().map(|whole| whole as f64)).unwrap_or_default();
            let near = [now + 1.0, now - 1.0, now.midpoint(max), now.midpoint(min)];
            return Site { path, origin, from: plain(now), ways: near.map(plain).into() };
        }
    };
    Site { path, origin, from, ways }
}

fn plain(number: f64) -> toml::Value {
    if (number as i64) as f64 == number { (number as i64).into() } else { number.into() }
}

/// The first line of the mod that assigns to the parameter's name, from `params` on.
fn declaration(one: &Mod, param: &Param) -> Option<Origin> {
    let (_, source) = one.program.files().next()?;
    let assigns = |line: &str| {
        line.split(&param.name)
            .skip(1)
            .any(|after| after.trim_start_matches(['"', ']', ' ']).starts_with('='))
    };
    let mut lines = (1..).zip(source.text.lines()).skip_while(|(_, line)| !line.contains(PARAMS));
    Some(Origin::of_line(source, lines.find(|(_, line)| assigns(line)).map_or(1, |(number, _)| number)))
}

/// Adds each change to make at or under this node.
fn walk(node: &Node, kind: &Kind, path: &mut Vec<String>, sites: &mut Vec<Site>) {
    let kind = kind.required();
    let is_list = matches!(node.value, minoforge_rules::Value::List(_));
    let mut change_whole = || {
        let from = node.to_toml();
        let mut changes = changes(&from, kind, path.last().map_or("", String::as_str));
        if changes.is_empty() {
            changes.push(Vec::new());
        }
        let site = |ways| Site { path: path.clone(), origin: node.origin.clone(), from: from.clone(), ways };
        sites.extend(changes.into_iter().map(site));
    };
    let items = || node.items().iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect();
    let children: Vec<(String, &Node)> = match kind {
        _ if node.table().is_some() => {
            // The size, combo or time at which a price begins is as much a rule as the price.
            if matches!(kind, Kind::Curve(_, Axis::Size | Axis::Combo | Axis::Time)) {
                change_whole();
            }
            node.entries().map(|(key, child)| (key.clone(), child)).collect()
        }
        Kind::List(_) | Kind::Curve(..) | Kind::Kicks if is_list => items(),
        Kind::Places if node.items().first().is_some_and(|first| first.number().is_none()) => items(),
        Kind::List(inner) => return walk(node, inner, path, sites),
        _ => return change_whole(),
    };
    let kick_test = matches!(kind, Kind::Kicks).then(schema::kick_test);
    for (key, child) in children {
        let inner = match kind {
            Kind::Section(_) if UNSEEN.contains(&key.as_str()) => continue,
            _ if path.is_empty() && key == PARAMS => continue,
            Kind::Kicks if key == "when" => &Kind::Text,
            Kind::Kicks if key == "held" => {
                kick_test.as_ref().and_then(|test| test.get(&key)).unwrap_or(kind)
            }
            Kind::Kicks if child.table().is_none() => &Kind::Point,
            _ => kind.get(&key).unwrap_or(kind),
        };
        path.push(key);
        walk(child, inner, path, sites);
        path.pop();
    }
}
