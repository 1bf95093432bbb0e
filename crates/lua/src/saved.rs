//! `game.state`, carried from one VM to the next when a mod is reloaded.

use std::collections::HashMap;

use mlua::{Lua, Table, Value};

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

impl SavedState {
    pub fn of(state: &Value) -> Self {
        let (mut found, mut strings) = (Vec::<Table>::new(), Vec::new());
        let mut seen = HashMap::new();
        let mut datum = |value: &Value, found: &mut Vec<Table>| match value {
            Value::Boolean(flag) => Some(Datum::Boolean(*flag)),
            Value::Integer(number) => Some(Datum::Number(*number as f64)),
            Value::Number(number) => Some(Datum::Number(*number)),
            Value::String(text) => Some(*seen.entry(text.to_pointer()).or_insert_with(|| {
                strings.push(text.as_bytes().to_vec());
                Datum::String(strings.len() - 1)
            })),
            Value::Table(table) => Some(*seen.entry(table.to_pointer()).or_insert_with(|| {
                found.push(table.clone());
                Datum::Table(found.len() - 1)
            })),
            _ => None,
        };
        let root = datum(state, &mut found);
        let mut tables = Vec::new();
        while let Some(table) = found.get(tables.len()).cloned() {
            let entries = table.pairs::<Value, Value>().flatten();
            tables.push(
                entries
                    .filter_map(|(key, value)| Some((datum(&key, &mut found)?, datum(&value, &mut found)?)))
                    .collect(),
            );
        }
        Self { root, tables, strings }
    }

    pub fn restore(&self, lua: &Lua) -> mlua::Result<Value> {
        let tables = self.tables.iter().map(|_| lua.create_table()).collect::<Result<Vec<_>, _>>()?;
        let strings =
            self.strings.iter().map(|bytes| lua.create_string(bytes)).collect::<Result<Vec<_>, _>>()?;
        let value = |datum| match datum {
            Datum::Boolean(flag) => Value::Boolean(flag),
            Datum::Number(number) => Value::Number(number),
            Datum::String(index) => Value::String(strings[index].clone()),
            Datum::Table(index) => Value::Table(tables[index].clone()),
        };
        for (table, entries) in tables.iter().zip(&self.tables) {
            entries.iter().try_for_each(|&(key, entry)| table.raw_set(value(key), value(entry)))?;
        }
        Ok(self.root.map_or(Value::Nil, value))
    }
}
