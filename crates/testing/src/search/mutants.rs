//! Small changes to each value of a ruleset.

use std::fmt;
use std::sync::Arc;

use minoforge_library::Rulebook;
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Draft, Node, Origin, Picture, dotted, edit, printable};

/// Settings that no test can see.
const UNSEEN: [&str; 6] = ["name", "description", "group", "look", "color", "player_handling"];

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

impl Mutant {
    /// Each change to the draft that leaves a valid ruleset.
    pub(super) fn all(draft: &Draft, rulebook: &Rulebook) -> Vec<Self> {
        use rayon::prelude::*;
        let mut sites = Vec::new();
        walk(&draft.root, schema::root(), &mut Vec::new(), &mut sites);
        sites
            .into_par_iter()
            .filter_map(|choices| {
                choices.into_iter().find(|mutant: &Self| mutant.apply(draft, rulebook).is_some())
            })
            .collect()
    }

    /// Equal for the same change of the same text, whichever ruleset inherits it.
    pub(super) fn identity(&self) -> (String, usize, String) {
        (self.origin.source.name.clone(), self.origin.span.start, self.to.to_string())
    }

    /// The rulebook of `draft` with this change; `None` if the draft lacks the value or the result is faulty.
    pub(super) fn apply(&self, draft: &Draft, rulebook: &Rulebook) -> Option<Arc<Rulebook>> {
        let written_here =
            |node: &&Node| node.origin.span == self.origin.span && node.origin.source.is(&self.origin.source);
        draft.root.at(&self.path).filter(written_here)?;
        let mut draft = draft.clone();
        *draft.root.at_mut(&self.path)? = Node::from_toml(&self.to, &self.origin);
        let mut mods = rulebook.mods.clone();
        if let [section, name, key] = &self.path[..]
            && section == "params"
        {
            for target in mods.iter_mut().filter(|target| target.name() == *name) {
                target
                    .script
                    .manifest()
                    .params
                    .iter()
                    .find(|param| param.name == *key)?
                    .check(&self.to)
                    .ok()?;
                target.params.insert(key.clone(), self.to.clone());
            }
        }
        Some(Arc::new(Rulebook { rules: draft.check().ok()?.into(), settings: toml::Table::new(), mods }))
    }

    /// The setting, without the indices within its value.
    pub fn setting(&self) -> String {
        let within = |length: &usize| {
            matches!(schema::root().at(&self.path[..*length]), Some(Kind::Section(_) | Kind::Map(_)))
        };
        dotted(&self.path[..(0..self.path.len()).rfind(within).unwrap_or(0) + 1])
    }
}

impl fmt::Display for Mutant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let change = format!("{}: {} -> {}", self.setting(), edit::spell(&self.from), edit::spell(&self.to));
        write!(f, "{}: {}", self.origin, printable(&change))
    }
}

/// Adds, for each change to make, the ways to make it; the first that is valid is used.
fn walk(node: &Node, kind: &Kind, path: &mut Vec<String>, sites: &mut Vec<Vec<Mutant>>) {
    let kind = kind.required();
    let is_list = matches!(node.value, minoforge_rules::Value::List(_));
    let children: Vec<(String, &Node)> = match kind {
        _ if node.table().is_some() => node.entries().map(|(key, child)| (key.clone(), child)).collect(),
        Kind::List(_) | Kind::Curve(..) | Kind::Kicks if is_list => {
            node.items().iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
        }
        Kind::List(inner) => return walk(node, inner, path, sites),
        _ => {
            let from = node.to_toml();
            let mutant =
                |to| Mutant { path: path.clone(), origin: node.origin.clone(), from: from.clone(), to };
            let ways =
                |ways: Vec<toml::Value>| ways.into_iter().filter(|to| *to != from).map(mutant).collect();
            return sites
                .extend(changes(&from, kind, path.last().map_or("", String::as_str)).into_iter().map(ways));
        }
    };
    for (key, child) in children {
        let inner = match kind {
            Kind::Section(_) if UNSEEN.contains(&key.as_str()) => continue,
            Kind::Kicks if key == "when" => &Kind::Text,
            Kind::Kicks if child.table().is_none() => &Kind::Point,
            _ => kind.get(&key).unwrap_or(kind),
        };
        path.push(key);
        walk(child, inner, path, sites);
        path.pop();
    }
}

fn changes(value: &toml::Value, kind: &Kind, key: &str) -> Vec<Vec<toml::Value>> {
    use toml::Value::{Array, Boolean, Float, Integer, String as Text};
    let texts = |texts: &[&str]| vec![texts.iter().map(|&text| text.into()).collect()];
    match (value, kind) {
        (Boolean(flag), _) => vec![vec![Boolean(!flag)]],
        (Integer(number), _) => vec![vec![Integer(number + 1), Integer(number - 1)]],
        (Float(number), _) => vec![vec![Float(number + 1.0), Float(number - 1.0)]],
        (Array(items), Kind::Point) => {
            let replaced =
                |index: usize, item| Array([&items[..index], &[item], &items[index + 1..]].concat());
            (0..items.len())
                .map(|index| {
                    changes(&items[index], kind, key)
                        .concat()
                        .into_iter()
                        .map(|item| replaced(index, item))
                        .collect()
                })
                .collect()
        }
        (Array(items), Kind::Order(_)) => {
            let swapped = |index: usize| {
                let mut items = items.clone();
                items.swap(index - 1, index);
                vec![Array(items)]
            };
            (1..items.len()).map(swapped).collect()
        }
        (Text(_), Kind::Choice(words)) => texts(&words.iter().map(|word| word.name).collect::<Vec<_>>()),
        (Text(_), Kind::Text) if key == "kicks" => texts(&["none", "auto"]),
        (Text(_), Kind::Text) if key == "when" => texts(&["always"]),
        (Text(_), Kind::Text) if key == "turns_into" => vec![vec![Boolean(false)]],
        (Text(names), Kind::Queue) => names
            .split_whitespace()
            .next()
            .map(|first| vec![names.trim()[first.len()..].trim().into()])
            .into_iter()
            .collect(),
        (Text(text), Kind::Shape | Kind::Board) => {
            let picture = Picture::parse(text).unwrap_or_default();
            let without = |(gone_x, gone_y, _)| {
                let letter =
                    |x, y| if (x, y) == (gone_x, gone_y) { Picture::EMPTY } else { picture.letter(x, y) };
                Picture::draw(picture.width(), picture.height(), letter).to_string().into()
            };
            picture.cells().next().map(|cell| vec![without(cell), "##".into()]).into_iter().collect()
        }
        (Text(formula), Kind::Formula(_) | Kind::Curve(..)) => formula_changes(formula),
        _ => Vec::new(),
    }
}

/// Each number in the formula raised by one in its last digit, or else lowered; with none, the whole doubled.
fn formula_changes(formula: &str) -> Vec<Vec<toml::Value>> {
    let mut sites = Vec::new();
    let mut previous = ' ';
    for (start, letter) in formula.char_indices() {
        let in_word = previous.is_alphanumeric() || previous == '_';
        previous = letter;
        let digits = formula[start..].bytes().take_while(u8::is_ascii_digit).count();
        let (before, after) = (&formula[..start], &formula[start + digits..]);
        if let (false, false, Ok(number)) =
            (in_word, after.starts_with('.'), formula[start..start + digits].parse::<i64>())
        {
            let width = if before.ends_with('.') { digits } else { 1 };
            let steps = [number.saturating_add(1), number - 1].into_iter().filter(|&number| number >= 0);
            sites.push(steps.map(|number| format!("{before}{number:0width$}{after}").into()).collect());
        }
    }
    if sites.is_empty() { vec![vec![format!("2 * ({formula})").into()]] } else { sites }
}
