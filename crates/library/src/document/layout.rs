//! Where a new value goes in the text, so that the file reads as if it had been typed by hand.

use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Fault, Faults, Node, Source, edit};
use toml::{Table, Value};

use super::sections;

/// The most characters of steps that stay on their setting's line.
const ONE_LINE: usize = 80;

fn written(text: &str, path: &[String]) -> Option<Node> {
    Node::parse(&Source::new("", text), &mut Faults::default()).at(path).cloned()
}

/// Like [`edit::set`], but a stage or a choice stays under one heading, and a long table of steps gets its own.
pub(super) fn set(text: &str, path: &[String], value: &Value) -> Result<String, Fault> {
    match (schema::split_layer(path).0, value) {
        ([options, ..], _) if options == "options" => edit::set_dotted(text, path, value),
        ([], Value::Table(steps)) if outgrows_its_line(text, path, value) => {
            edit::set_section(&edit::remove(text, path)?, path, steps)
        }
        _ => match sections::set(text, path, value)? {
            new if opens_braces(text, &new, path) => edit::set_dotted(text, path, value),
            new => Ok(new),
        },
    }
}

/// Whether the value's own table is new and is in braces, where all that followed it would crowd onto one line.
fn opens_braces(old: &str, new: &str, path: &[String]) -> bool {
    let table = &path[..path.len().saturating_sub(1)];
    written(old, table).is_none()
        && written(new, table).is_some_and(|node| node.origin.text().starts_with('{'))
}

fn outgrows_its_line(text: &str, path: &[String], steps: &Value) -> bool {
    let is_on_one_line = |node: Node| {
        let text = node.origin.text();
        (node.table().is_none() || text.starts_with('{')) && !text.contains('\n')
    };
    matches!(schema::root().at(path).map(Kind::required), Some(Kind::Curve(..)))
        && edit::spell(steps).len() > ONE_LINE
        && written(text, path).is_none_or(is_on_one_line)
}

/// The text with this choice under a heading of its own and a line for each setting, unless it has the choice.
pub(super) fn with_choice(text: &str, choice: &[String], settings: &Value) -> Result<String, Fault> {
    fn fill(text: String, path: &[String], table: &Table) -> Result<String, Fault> {
        table.iter().try_fold(text, |text, (key, value)| {
            let path = [path, std::slice::from_ref(key)].concat();
            match (schema::root().at(schema::split_layer(&path).1), value) {
                (Some(Kind::Section(_) | Kind::Map(_)), Value::Table(inner)) if !inner.is_empty() => {
                    fill(text, &path, inner)
                }
                _ => edit::set_dotted(&text, &path, value),
            }
        })
    }
    match settings.as_table() {
        Some(settings) if written(text, choice).is_none_or(|own| own.is_false()) => {
            fill(edit::set_section(text, choice, &Table::new())?, choice, settings)
        }
        _ => Ok(text.to_owned()),
    }
}

/// Like [`edit::remove`], but a choice outlives its last setting.
pub(super) fn remove(text: &str, path: &[String]) -> Result<String, Fault> {
    fn prune(table: &mut Table, path: &[String]) {
        let Some((key, rest)) = path.split_first() else { return };
        if let Some(Value::Table(inner)) = table.get_mut(key).filter(|_| !rest.is_empty()) {
            prune(inner, rest);
            if !inner.is_empty() {
                return;
            }
        }
        table.retain(|other, _| other != key);
    }
    let (choice, setting) = schema::split_layer(path);
    let is_choice = choice.first().is_some_and(|key| key == "options");
    match is_choice.then(|| written(text, choice)).flatten().map(|node| node.to_toml()) {
        Some(Value::Table(mut settings)) => {
            prune(&mut settings, setting);
            edit::set(text, choice, &settings.into())
        }
        _ => edit::remove(text, path),
    }
}
