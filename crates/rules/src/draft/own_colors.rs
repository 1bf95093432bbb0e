//! Letting a colour that is given after a look's palettes win over them.
//!
//! Merged settings forget their order, and replays keep only those, so it is written into `look.own_colors`.

use crate::{Node, Value};

/// To be called before `layer` is laid over `root`.
pub(super) fn note(root: &mut Node, layer: &Node) {
    let is_given =
        |key| root.at(&["look", key]).is_some_and(|node| !node.is_false() && !node.items().is_empty());
    if !is_given("palettes") && !is_given("grey") {
        return;
    }
    let Some(own) = root.at_mut(&["look", "own_colors"]) else { return };
    let entries =
        ["pieces", "cells"].into_iter().filter_map(|table| layer.get(table)).flat_map(Node::entries);
    let mut names: Vec<&str> =
        own.items().iter().filter_map(Node::text).flat_map(str::split_whitespace).collect();
    for (name, color) in entries.filter_map(|(name, entry)| Some((name, entry.get("color")?))) {
        names.retain(|known| known != name);
        names.extend((!color.is_false()).then_some(name.as_str()));
    }
    own.value = Value::Text(names.join(" "));
}
