//! Giving a value another key, or another table.

use toml::{Table, Value};

use super::Batch;
use crate::{Fault, dotted};

fn value_at(text: &str, path: &[impl AsRef<str>]) -> Option<Value> {
    let root = Value::from(text.parse::<Table>().ok()?);
    let inner = path.iter().map(AsRef::as_ref).try_fold(&root, |value, key| match value {
        Value::Array(items) => items.get(key.parse::<usize>().ok()?),
        _ => value.get(key),
    });
    inner.cloned()
}

/// The text with the last key of `path` changed, in every heading and line that has it. A table joins one that
/// already has the new name.
///
/// # Errors
///
/// If the text is not TOML, the path does not fit it, or a value would be lost.
pub fn rename(text: &str, path: &[impl AsRef<str>], name: &str) -> Result<String, Fault> {
    let mut to: Vec<&str> = path.iter().map(AsRef::as_ref).collect();
    to.pop();
    to.push(name);
    if value_at(text, &to).is_some() {
        return relocate(text, path, &to);
    }
    Batch::new(text)?.rename(path, name)
}

/// The text with the value at `from` written at `to` instead. Its comments stay where they were.
///
/// # Errors
///
/// As for [`rename`].
pub fn relocate(text: &str, from: &[impl AsRef<str>], to: &[impl AsRef<str>]) -> Result<String, Fault> {
    let absent = || Fault::new(format!("there is no `{}` to move", dotted(from)), "");
    let value = value_at(text, from).ok_or_else(absent)?;
    let to: Vec<&str> = to.iter().map(AsRef::as_ref).collect();
    // The removal comes second, or it could take away a table that is to hold the value.
    super::remove(&joined(text, &to, &value)?, from)
}

fn joined(text: &str, path: &[&str], value: &Value) -> Result<String, Fault> {
    match (value_at(text, path), value) {
        (None, _) => super::set(text, path, value),
        (Some(Value::Table(_)), Value::Table(table)) => table
            .iter()
            .try_fold(text.to_owned(), |text, (key, value)| joined(&text, &[path, &[key]].concat(), value)),
        (Some(_), _) => {
            Err(Fault::new(format!("`{}` is already given", dotted(path)), "keep one of the two"))
        }
    }
}
