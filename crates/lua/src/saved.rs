//! `game.state`, carried from one VM to the next when a mod is reloaded, or given by a test.

use rustc_hash::FxHashMap;

use crate::api::{Checked, from_toml};
use crate::luau::{Anchor, Stack, Value};

/// Plain data, with shared tables and cycles kept. Functions and metatables belong to the old code, and are dropped.
pub(crate) struct SavedState {
    root: Option<Datum>,
    tables: Vec<Vec<(Datum, Datum)>>,
    strings: Vec<Vec<u8>>,
}

#[derive(Clone, Copy)]
enum Datum {
    Boolean(bool),
    Number(f64),
    String(usize),
    Table(usize),
}

/// A state whose tables are still being read.
#[derive(Default)]
pub(crate) struct Gathering {
    root: Option<Datum>,
    found: Vec<Anchor>,
    strings: Vec<Vec<u8>>,
    /// By identity.
    seen: FxHashMap<usize, Datum>,
}

impl Gathering {
    fn datum(&mut self, value: Value<'_>) -> Option<Datum> {
        match value {
            Value::Boolean(flag) => Some(Datum::Boolean(flag)),
            Value::Number(number) => Some(Datum::Number(number)),
            Value::Text(text) => Some(*self.seen.entry(text.identity()).or_insert_with(|| {
                self.strings.push(text.bytes().to_vec());
                Datum::String(self.strings.len() - 1)
            })),
            Value::Table(table) => Some(*self.seen.entry(table.identity()).or_insert_with(|| {
                self.found.push(table.anchor());
                Datum::Table(self.found.len() - 1)
            })),
            _ => None,
        }
    }

    /// Reads every table that the root leads to.
    pub fn gather(mut self, stack: &mut Stack<'_>) -> SavedState {
        let mut tables = Vec::new();
        while let Some(&table) = self.found.get(tables.len()) {
            let mut entries = Vec::new();
            stack.scope(|stack| {
                if let Value::Table(table) = stack.anchored(table) {
                    table.visit(|key, value| entries.extend(self.datum(key).zip(self.datum(value))));
                }
            });
            tables.push(entries);
        }
        for anchor in self.found {
            stack.release(anchor);
        }
        SavedState { root: self.root, tables, strings: self.strings }
    }
}

impl SavedState {
    pub fn root(state: Value<'_>) -> Gathering {
        let mut gathering = Gathering::default();
        gathering.root = gathering.datum(state);
        gathering
    }

    /// Builds the state again, and hands it to `keep`.
    pub fn restore(&self, stack: &mut Stack<'_>, keep: impl for<'s> FnOnce(&'s Stack<'_>, Value<'s>)) {
        let anchors: Vec<_> =
            self.tables.iter().map(|_| stack.scope(|stack| stack.table(0).anchor())).collect();
        for (&table, entries) in anchors.iter().zip(&self.tables) {
            for &(key, entry) in entries {
                stack.scope(|stack| {
                    if let Value::Table(table) = stack.anchored(table) {
                        table.set(self.value(key, &anchors, stack), self.value(entry, &anchors, stack));
                    }
                });
            }
        }
        keep(stack, self.root.map_or(Value::Nil, |root| self.value(root, &anchors, stack)));
        for anchor in anchors {
            stack.release(anchor);
        }
    }

    fn value<'s>(&self, datum: Datum, tables: &[Anchor], stack: &'s Stack<'_>) -> Value<'s> {
        match datum {
            Datum::Boolean(flag) => Value::Boolean(flag),
            Datum::Number(number) => Value::Number(number),
            Datum::String(index) => stack.text(&self.strings[index]),
            Datum::Table(index) => stack.anchored(tables[index]),
        }
    }
}

/// The most values in a state that a test gives.
const GIVEN: usize = 10_000;

/// Gives keys of `game.state` these values.
pub(crate) fn lay_over(stack: &Stack<'_>, game: Value<'_>, given: &toml::Table) -> Checked<()> {
    let mut values: Vec<_> = given.values().collect();
    let mut next = 0;
    while let Some(value) = values.get(next) {
        match value {
            toml::Value::Float(number) if !number.is_finite() => {
                return Err(format!("expected a finite number, got {number}"));
            }
            toml::Value::Array(items) => values.extend(items),
            toml::Value::Table(entries) => values.extend(entries.values()),
            _ => {}
        }
        next += 1;
    }
    if values.len() > GIVEN {
        return Err(format!("this is past the limit of {GIVEN} values"));
    }
    let Value::Table(game) = game else { return Ok(()) };
    match game.get(stack.text("state")) {
        Value::Table(state) if !state.is_frozen() => {
            for (key, value) in given {
                state.set(stack.text(key), from_toml(value, stack));
            }
            Ok(())
        }
        _ => Err("its game.state is not a table that can be changed".to_owned()),
    }
}
