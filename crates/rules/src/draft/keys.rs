//! Finding misspelt keys, in every file and option whether or not it wins the merge.

use crate::schema::{self, Kind};
use crate::{Fault, Faults, Mend, Node, dotted, nearest, suggest};

pub(super) fn check(layer: &Node, faults: &mut Faults) {
    walk(layer, schema::root(), &mut Vec::new(), faults);
}

fn walk<'a>(node: &'a Node, kind: &Kind, path: &mut Vec<&'a str>, faults: &mut Faults) {
    match kind {
        Kind::Layer => {
            let barred: &[&str] = if path[0] == "stages" { &["stages", "options"] } else { &["stages"] };
            for (key, inner) in barred.iter().filter_map(|key| Some((key, node.get(key)?))) {
                let message = format!("`{}` cannot have `{key}` of its own", dotted(path));
                faults.push(Fault::new(message, "move them to the top level").at(&inner.key_origin()));
            }
            check(node, faults);
        }
        Kind::Kicks => {
            for test in node.items().iter().filter(|test| test.table().is_some()) {
                walk(test, &schema::kick_test(), path, faults);
            }
        }
        Kind::Section(_) | Kind::Map(_) => {
            for (key, child) in node.entries() {
                path.push(key);
                match kind.get(key) {
                    Some(kind) => walk(child, kind, path, faults),
                    None => {
                        let fault = Fault::new(format!("unknown setting `{}`", dotted(path)), fix(key, kind));
                        faults.push(fault.mended_by(mend(key, kind, path.len())).at(&child.key_origin()));
                    }
                }
                path.pop();
            }
        }
        _ => {}
    }
}

/// The sections that have this key.
fn homes(key: &str) -> impl Iterator<Item = &'static str> {
    let sections = schema::root().fields().iter();
    sections
        .filter(move |section| section.kind.fields().iter().any(|field| field.key == key))
        .map(|home| home.key)
}

fn mend(key: &str, table: &Kind, depth: usize) -> Mend {
    let top = schema::root().get(key).map(|_| None);
    Mend::Key {
        wrong: key.to_owned(),
        nearest: nearest(key, table.fields().iter().map(|field| field.key)),
        homes: homes(key).map(Some).chain(top).collect(),
        depth,
    }
}

/// The nearest key in this table, or else the table where this very key belongs.
fn fix(key: &str, table: &Kind) -> String {
    let nearest = suggest(key, table.fields().iter().map(|field| field.key));
    if nearest.ends_with('?') {
        nearest
    } else if let Some(section) = homes(key).next() {
        format!("`{key}` belongs under [{section}]; here, {nearest}")
    } else if schema::root().get(key).is_some() {
        format!("`{key}` belongs at the top level, above the first [heading]")
    } else {
        nearest
    }
}
