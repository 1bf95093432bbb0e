//! Laying one file's settings over those that it inherits.

use std::str::FromStr;
use std::sync::Arc;

use indexmap::IndexMap;

use super::Draft;
use crate::schema::{self, Kind};
use crate::{Fault, Faults, Node, Picture, Shape, Source, Value};

/// Giving the first key removes these inherited ones.
const DISPLACES: [(&str, &[&str]); 6] = [
    ("choices", &["sets", "min", "max"]),
    ("sets", &["choices", "default"]),
    ("every", &["thresholds"]),
    ("thresholds", &["every"]),
    ("shape", &["states", "pivot", "state_count", "spawn_state", "centre_offsets"]),
    ("states", &["shape", "pivot", "state_count", "spawn_state", "centre_offsets"]),
];

/// Keys that say how to merge. The merged settings do not have them.
const DIRECTIONS: [&str; 5] = ["extends", "mods", "replace", "adapt", "stages"];
/// Keys that draw a piece, and so displace the default pieces.
pub(super) const DRAWINGS: [&str; 2] = ["shape", "states"];

impl Draft {
    /// Whether merging uses up this top-level key, so that only a file's own text shows it.
    pub fn uses_up(key: &str) -> bool {
        DIRECTIONS.contains(&key) || key == "options"
    }

    /// Whether a value at this path draws a piece.
    pub fn draws_piece(path: &[&str]) -> bool {
        matches!(path, ["pieces", _, key] if DRAWINGS.contains(key))
    }

    /// The keys beside this one that a file cannot give with it, since each displaces the other.
    pub fn rivals(path: &[&str]) -> Vec<&'static str> {
        let Some((key, table)) = path.split_last() else { return Vec::new() };
        let displaces =
            |key: &str, other: &str| DISPLACES.iter().any(|rule| rule.0 == key && rule.1.contains(&other));
        let beside = schema::root().at(table).map_or(&[][..], Kind::fields).iter().map(|field| field.key);
        beside.filter(|other| displaces(key, other) && displaces(other, key)).collect()
    }
}

pub(super) fn overlay(root: &mut Node, layer: &Node, faults: &mut Faults) {
    if let (Some(pieces), Some(adaptations)) = (root.at_mut(&["pieces"]), layer.get("adapt")) {
        adapt(pieces, adaptations, faults);
    }
    merge(root, layer, schema::root(), faults);
    if let Some(table) = root.table_mut() {
        table.retain(|key, _| !DIRECTIONS.contains(&key.as_str()));
    }
}

fn merge(target: &mut Node, layer: &Node, kind: &Kind, faults: &mut Faults) {
    let (Kind::Section(_) | Kind::Map(_), Some(entries)) = (kind, layer.table()) else {
        *target = layer.clone();
        return;
    };
    let mut table = target.table_mut().map(std::mem::take).unwrap_or_default();
    for (key, displaced) in DISPLACES {
        // `every = false` asks for one level, so it too takes the thresholds away.
        let given = entries.get(key).is_some_and(|node| key == "every" || !node.is_false());
        if matches!(kind, Kind::Section(_)) && given {
            table.retain(|key, _| !displaced.contains(&key.as_str()));
        }
    }
    // The stages are kept apart, so one that a layer removes is not to be found here.
    for (key, node) in entries.iter().filter(|entry| entry.0 != "stages" || matches!(kind, Kind::Map(_))) {
        let Some(inner) = kind.get(key) else { continue };
        if node.is_false() && matches!(kind, Kind::Map(_)) && !matches!(inner, Kind::Parameter) {
            if table.shift_remove(key).is_none() {
                let fault =
                    Fault::misspelt(format!("there is no inherited `{key}` to remove"), key, table.keys());
                faults.push(fault.at(&node.key_origin()));
            }
        } else {
            let empty = || node.with(Value::Table(IndexMap::new()));
            merge(table.entry(key.clone()).or_insert_with(empty), node, inner, faults);
        }
    }
    *target = layer.with(Value::Table(table));
}

fn adapt(pieces: &mut Node, adaptations: &Node, faults: &mut Faults) {
    let Some(kind) = schema::root().at(&["pieces", "*"]) else { return };
    let shape = |piece: &Node| {
        let drawing = piece.get("shape").or(piece.at(&["states", "0"]))?;
        Shape::drawn(&Picture::from_str(drawing.text()?).ok()?)
    };
    let turned = |(_, entry)| (shape(entry).into_iter().flat_map(Shape::turns).collect::<Vec<_>>(), entry);
    let adaptations: Vec<_> = adaptations.entries().map(turned).collect();
    for piece in pieces.table_mut().into_iter().flat_map(IndexMap::values_mut) {
        let Some(shape) = shape(piece) else { continue };
        if let Some((_, entry)) = adaptations.iter().find(|(turns, _)| turns.contains(&shape)) {
            merge(piece, entry, kind, faults);
        }
    }
}

/// Takes the settings at a dotted path, in which `*` is every key, back to their defaults.
pub(super) fn reset(root: &mut Node, path: &str) -> Result<(), Fault> {
    let keys: Vec<_> = path.split('.').collect();
    let mut kind = schema::root();
    for key in &keys {
        let known = kind.fields().iter().map(|field| field.key);
        let unknown = || Fault::misspelt(format!("there is no setting `{path}` to replace"), key, known);
        kind = kind.get(key).ok_or_else(unknown)?;
    }
    reset_keys(root, Some(Draft::defaults()), &keys);
    Ok(())
}

fn reset_keys(node: &mut Node, default: Option<&Node>, keys: &[&str]) {
    let (Some(table), Some((first, rest))) = (node.table_mut(), keys.split_first()) else { return };
    let chosen = if *first == "*" { table.keys().cloned().collect() } else { vec![(*first).to_owned()] };
    for key in chosen {
        let default = default.and_then(|default| default.get(&key));
        match (rest, default) {
            ([], Some(default)) => _ = table.insert(key, default.clone()),
            ([], None) => _ = table.shift_remove(&key),
            _ => {
                if let Some(child) = table.get_mut(&key) {
                    reset_keys(child, default, rest);
                }
            }
        }
    }
}

/// Drops missing pieces from an inherited randomizer, so that it serves any set of pieces. The ruleset's
/// own names are kept, to be reported.
pub(super) fn forget_missing_pieces(root: &mut Node, parents: &[Arc<Source>]) {
    let pieces: Vec<String> =
        root.get("pieces").into_iter().flat_map(Node::entries).map(|e| e.0.clone()).collect();
    let exists = |name: &str| pieces.iter().any(|piece| piece == name);
    let inherited = |node: &Node| parents.iter().any(|parent| parent.is(&node.origin.source));
    if let (Some(randomizer), Some(kind)) = (root.at_mut(&["randomizer"]), schema::root().get("randomizer")) {
        forget(randomizer, kind, &exists, &inherited);
    }
}

fn forget(node: &mut Node, kind: &Kind, exists: &dyn Fn(&str) -> bool, inherited: &dyn Fn(&Node) -> bool) {
    if matches!(kind, Kind::Queue) && inherited(node) {
        let names = node.items().iter().filter_map(Node::text).flat_map(str::split_whitespace);
        node.value = Value::Text(names.filter(|name| exists(name)).collect::<Vec<_>>().join(" "));
    }
    let Some(table) = node.table_mut() else { return };
    if matches!(kind, Kind::Map(_)) {
        table.retain(|key, entry| !inherited(entry) || key.split_whitespace().all(exists));
    }
    for (key, entry) in table {
        if let Some(kind) = kind.get(key) {
            forget(entry, kind, exists, inherited);
        }
    }
}
