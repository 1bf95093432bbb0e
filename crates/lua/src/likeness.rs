//! Writing out all that a mod can reach, so that two copies of it can be seen to be alike.
//!
//! An image of the VM would not serve: it has garbage in it, which differs with the way that a game came about.

use std::collections::hash_map::Entry;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use crate::luau::{Slot, Stack, Value};

/// The most values that are gone through. Past it, playing on is cheaper than comparing.
const VALUES: usize = 20_000;

/// Returns false if it meets too much, or a coroutine, whose stack cannot be read.
pub(crate) fn hash_reachable(stack: &Stack<'_>, table: Value<'_>, mut hasher: &mut dyn Hasher) -> bool {
    let sandbox = &stack.core().sandbox;
    sandbox.state.borrow().random.hash(&mut hasher);
    let mut walk = Walk { hasher, numbers: FxHashMap::default(), found: Vec::new(), values: 0 };
    // The mark of the last `return` serves only messages.
    if let Some(Value::Table(mark)) = sandbox.last_return.get().map(|&mark| stack.anchored(mark)) {
        walk.numbers.insert(mark.identity(), u32::MAX);
    }
    let game = sandbox.bindings.get().map_or(Value::Nil, |bindings| stack.anchored(bindings.game));
    walk.all([table, game, Value::Table(stack.globals())]).is_some()
}

struct Walk<'s, 'h> {
    hasher: &'h mut dyn Hasher,
    /// Each table and function by its identity, numbered as it was met.
    numbers: FxHashMap<usize, u32>,
    found: Vec<Value<'s>>,
    values: usize,
}

impl<'s> Walk<'s, '_> {
    fn all(&mut self, roots: [Value<'s>; 3]) -> Option<()> {
        roots.into_iter().try_for_each(|root| self.meet(root))?;
        while let Some(value) = self.found.pop() {
            match value {
                Value::Table(table) => {
                    self.hasher.write_u8(table.is_frozen().into());
                    self.meet(table.metatable().map_or(Value::Nil, Value::Table))?;
                    table.entries().try_for_each(|(key, value)| self.meet(key).and(self.meet(value)))?;
                }
                Value::Function(function) => {
                    // Another closure may come to have the same address, but then not the same line.
                    (function.identity(), function.first_line()).hash(&mut self.hasher);
                    function.upvalues().try_for_each(|value| self.meet(value))?;
                }
                _ => {}
            }
            self.hasher.write_u8(u8::MAX);
        }
        Some(())
    }

    fn meet(&mut self, value: Value<'s>) -> Option<()> {
        self.values += 1;
        let mut number = |slot: Slot<'s>| {
            let next = self.numbers.len() as u32;
            match self.numbers.entry(slot.identity()) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(place) => {
                    self.found.push(value);
                    *place.insert(next)
                }
            }
        };
        match value {
            Value::Nil => self.hasher.write_u8(0),
            Value::Boolean(flag) => (1_u8, flag).hash(&mut self.hasher),
            Value::Number(number) => (2_u8, number.to_bits()).hash(&mut self.hasher),
            Value::Text(text) => (3_u8, text.bytes()).hash(&mut self.hasher),
            Value::Table(slot) => (4_u8, number(slot)).hash(&mut self.hasher),
            Value::Function(slot) => (5_u8, number(slot)).hash(&mut self.hasher),
            Value::Other(_) => return None,
        }
        (self.values <= VALUES).then_some(())
    }
}
