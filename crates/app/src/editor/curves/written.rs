//! A curve as its file has it, and changing one place of it.

use std::collections::BTreeMap;

use toml::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Formula,
    List,
    Steps,
}

#[derive(Clone, PartialEq)]
pub(super) struct Written {
    pub form: Shape,
    /// Each holds from its place to the next.
    pub entries: BTreeMap<i32, Value>,
}

impl Written {
    /// A list starts at `first`, and a formula holds from `lowest`.
    pub fn of(value: &Value, first: i32, lowest: i32) -> Self {
        let (form, entries) = match value {
            Value::Array(list) => (Shape::List, (first..).zip(list.iter().cloned()).collect()),
            // The rules were checked, so every key is a number.
            Value::Table(steps) => {
                let step = |(key, value): (&String, &Value)| Some((key.trim().parse().ok()?, value.clone()));
                (Shape::Steps, steps.iter().filter_map(step).collect())
            }
            formula => (Shape::Formula, [(lowest, formula.clone())].into()),
        };
        Self { form, entries }
    }

    /// With `value` at `place`. If the game `goes_on` past it, what held there before takes over again.
    #[must_use]
    pub fn with(mut self, place: i32, value: Value, goes_on: bool) -> Self {
        let held = self.entries.range(..=place).next_back().map(|(&from, held)| (from, held.clone()));
        match &held {
            Some((from, held)) if self.form == Shape::List => {
                self.entries.extend((*from..place).map(|at| (at, held.clone())))
            }
            _ => self.form = Shape::Steps,
        }
        if goes_on {
            self.entries.entry(place + 1).or_insert(held.map_or(0.into(), |held| held.1));
        }
        self.entries.insert(place, value);
        self
    }

    /// Without the entry at `place`, so that the one before holds on. The first cannot go, nor any but a list's last.
    pub fn without(mut self, place: i32) -> Option<Self> {
        let (&first, &last) = self.entries.keys().next().zip(self.entries.keys().next_back())?;
        if place == first || (self.form == Shape::List && place != last) {
            return None;
        }
        self.entries.remove(&place)?;
        // A formula that took over again after that point now needs no entry to do so.
        let held = self.entries.range(..place).next_back().map(|held| held.1);
        if self.entries.get(&(place + 1)) == held {
            self.entries.remove(&(place + 1));
        }
        Some(self)
    }

    pub fn into_value(self) -> Value {
        match self.form {
            Shape::List => Value::Array(self.entries.into_values().collect()),
            Shape::Formula => self.entries.into_values().next().unwrap_or(0.into()),
            Shape::Steps => toml::Table::from_iter(
                self.entries.into_iter().map(|(place, value)| (place.to_string(), value)),
            )
            .into(),
        }
    }
}
