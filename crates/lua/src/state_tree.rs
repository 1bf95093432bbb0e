//! A running mod's `game.state`, read for people to look at.

use minoforge_engine::Plugin;

use crate::LuaMod;
use crate::api::describe;
use crate::luau::{Slot, Value};

/// How far the entries of a closed table are counted. An open one has at least these sorted.
const COUNTED: usize = 1000;
/// The most entries that one look reads, since each stays on the VM's stack.
const READ: usize = 100_000;
const DEPTH: usize = 100;

/// A value in `game.state`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StateTree {
    /// Anything but a table, in words.
    Plain(String),
    /// A table that it is itself inside: the one at this many keys from the root.
    Cycle(usize),
    /// Any other table.
    Table {
        /// How many entries it has.
        size: usize,
        /// Whether it has more than were counted.
        is_larger: bool,
        /// Those that were asked for, numbered ones first. A key that is not a name is in brackets.
        entries: Vec<(String, StateTree)>,
    },
}

impl StateTree {
    /// The state of a Lua mod; `None` for any other plugin. `wanted` says how many entries to give of the table
    /// under some keys. No code of the mod's runs, and its memory is left exactly as it was.
    pub fn of(plugin: &dyn Plugin, wanted: &dyn Fn(&[String]) -> usize) -> Option<Self> {
        let mut reader = Reader { wanted, keys: Vec::new(), within: Vec::new(), left: READ };
        Some(plugin.as_any()?.downcast_ref::<LuaMod>()?.look_at_state(|state| reader.value(state)))
    }
}

struct Reader<'a> {
    wanted: &'a dyn Fn(&[String]) -> usize,
    keys: Vec<String>,
    /// The identity of each table on the way here.
    within: Vec<usize>,
    left: usize,
}

impl Reader<'_> {
    fn value(&mut self, value: Value<'_>) -> StateTree {
        let Value::Table(table) = value else { return StateTree::Plain(describe(value)) };
        match self.within.iter().position(|&outer| outer == table.identity()) {
            Some(depth) => StateTree::Cycle(depth),
            None => self.table(table),
        }
    }

    fn table(&mut self, table: Slot<'_>) -> StateTree {
        let wanted = if self.keys.len() < DEPTH { (self.wanted)(&self.keys).min(self.left) } else { 0 };
        let most = wanted.max(COUNTED);
        let size = table.count(most + 1);
        let mut found: Vec<_> = (table.entries().take(if wanted == 0 { 0 } else { most }))
            .map(|(key, value)| {
                (if let Value::Number(key) = key { key } else { f64::INFINITY }, label(key), value)
            })
            .collect();
        self.left = self.left.saturating_sub(found.len());
        found.sort_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.cmp(&b.1)));
        self.within.push(table.identity());
        let mut entries = Vec::new();
        for (_, key, value) in found.into_iter().take(wanted) {
            self.keys.push(key.clone());
            entries.push((key, self.value(value)));
            self.keys.pop();
        }
        self.within.pop();
        StateTree::Table { size: size.min(most), is_larger: size > most, entries }
    }
}

fn label(key: Value<'_>) -> String {
    let is_name = |bytes: &[u8]| {
        (1..=64).contains(&bytes.len())
            && !bytes[0].is_ascii_digit()
            && bytes.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_')
    };
    match key {
        Value::Text(text) if is_name(text.bytes()) => String::from_utf8_lossy(text.bytes()).into_owned(),
        _ => format!("[{}]", describe(key)),
    }
}
