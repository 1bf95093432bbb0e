//! A player model's TOML.

use std::ops::RangeInclusive;
use std::sync::Arc;

use minoforge_rules::{Fault, Faults, Node, Source, Value, suggest};

use super::{BUILT_IN, Limits, Person};

/// The key that names a built-in model to start from.
const EXTENDS: &str = "extends";

/// Where one key's value goes, and what it may be.
enum Slot<'a> {
    Number(&'a mut f64, RangeInclusive<f64>),
    Count(&'a mut usize, usize),
    Switch(&'a mut bool),
}

impl Limits {
    fn slots(&mut self) -> [(&'static str, Slot<'_>); 13] {
        [
            ("reaction", Slot::Number(&mut self.reaction, 0.0..=10.0)),
            ("surprise", Slot::Number(&mut self.surprise, 0.0..=10.0)),
            ("taps", Slot::Number(&mut self.taps, 0.5..=60.0)),
            ("das", Slot::Switch(&mut self.das)),
            ("previews", Slot::Count(&mut self.previews, 5)),
            ("hold", Slot::Switch(&mut self.hold)),
            ("spins", Slot::Switch(&mut self.spins)),
            ("tucks", Slot::Number(&mut self.tucks, 0.0..=1.0)),
            ("greed", Slot::Number(&mut self.greed, 0.0..=1.0)),
            ("blur", Slot::Number(&mut self.blur, 0.0..=10.0)),
            ("misdrops", Slot::Number(&mut self.misdrops, 0.0..=1.0)),
            ("no_ghost", Slot::Number(&mut self.no_ghost, 1.0..=100.0)),
            ("nerves", Slot::Number(&mut self.nerves, 0.0..=100.0)),
        ]
    }
}

impl Slot<'_> {
    fn fill(&mut self, value: &Value) -> Option<()> {
        match (self, value) {
            (Self::Number(slot, range), &Value::Float(number)) if range.contains(&number) => **slot = number,
            (slot @ Self::Number(..), &Value::Int(number)) => slot.fill(&Value::Float(number as f64))?,
            (Self::Count(slot, most), &Value::Int(count)) => {
                **slot = usize::try_from(count).ok().filter(|count| count <= most)?;
            }
            (Self::Switch(slot), &Value::Bool(is_on)) => **slot = is_on,
            _ => return None,
        }
        Some(())
    }

    fn wanted(&self) -> String {
        match self {
            Self::Number(_, range) => format!("a number from {} to {}", range.start(), range.end()),
            Self::Count(_, most) => format!("a whole number from 0 to {most}"),
            Self::Switch(_) => "true or false".into(),
        }
    }
}

pub(super) fn limits(source: &Arc<Source>) -> Result<Limits, Fault> {
    let mut faults = Faults::default();
    let file = Node::parse(source, &mut faults);
    if let Some(fault) = faults.0.into_iter().next() {
        return Err(fault);
    }
    let parent = file.get(EXTENDS).map(parent).transpose()?;
    let mut limits = parent.unwrap_or_default();
    let mut slots = limits.slots();
    let keys = slots.each_ref().map(|slot| slot.0);
    for (key, node) in file.entries().filter(|entry| entry.0 != EXTENDS) {
        let Some((_, slot)) = slots.iter_mut().find(|slot| slot.0 == key) else {
            let fix = suggest(key, keys.iter().chain([&EXTENDS]));
            return Err(Fault::new(format!("a player model has no `{key}`"), fix).at(&node.key_origin()));
        };
        if slot.fill(&node.value).is_none() {
            let fix =
                if node.text().is_some_and(|text| !text.is_empty()) { "write it without quotes" } else { "" };
            return Err(Fault::new(format!("`{key}` must be {}", slot.wanted()), fix).at(&node.origin));
        }
    }
    match keys.iter().find(|key| parent.is_none() && file.get(key).is_none()) {
        Some(key) => Err(Fault::new(
            format!("the player model {} does not give `{key}`", source.name),
            format!("add it, or take the rest from a built-in model with `{EXTENDS} = \"casual\"`"),
        )),
        None => Ok(limits),
    }
}

fn parent(node: &Node) -> Result<Limits, Fault> {
    let name = if let Value::Text(name) = &node.value { name } else { node.origin.text() };
    let found = Person::built_in().iter().find(|person| person.name.eq_ignore_ascii_case(name.trim()));
    found.map(|person| person.limits).ok_or_else(|| {
        let fix = suggest(name, BUILT_IN.map(|model| model.0));
        Fault::new(format!("there is no built-in player model `{name}`"), fix).at(&node.origin)
    })
}
