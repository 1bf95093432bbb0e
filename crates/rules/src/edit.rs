//! Changing one value in a TOML text and leaving the rest as its author wrote it.

use std::ops::Range;

use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike};

use crate::{Fault, Faults, Node, Source, Value};

/// The text with the value at `path` set. Where it replaces a value, only the parts that differ change.
pub fn set(text: &str, path: &[impl AsRef<str>], value: &toml::Value) -> Result<String, Fault> {
    let mut document = document(text)?;
    let root = Node::parse(&Source::new("", text), &mut Faults::default());
    let mut splices = Vec::new();
    if root.at(path).is_some_and(|old| differences(old, value, &mut splices)) {
        splices.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = text.to_owned();
        splices.into_iter().for_each(|(span, new)| text.replace_range(span, &new));
        return Ok(text);
    }
    let Some((last, parents)) = path.split_last() else { return Ok(text.to_owned()) };
    let blank_line = if text.trim().is_empty() { "" } else { "\n" };
    let mut item = document.as_item_mut();
    for key in parents {
        // A heading cannot follow dotted keys or sit in braces, so new tables take their parent's style.
        let child = match &*item {
            Item::Table(parent) => {
                let mut table = Table::new();
                table.set_implicit(true);
                table.set_dotted(parent.is_dotted());
                table.decor_mut().set_prefix(blank_line);
                Item::Table(table)
            }
            _ => toml_edit::value(InlineTable::new()),
        };
        item = match item {
            Item::ArrayOfTables(_) => item.get_mut(key.as_ref().parse::<usize>().unwrap_or(usize::MAX)),
            _ => item.as_table_like_mut().map(|table| {
                let entry = table.entry(key.as_ref()).or_insert(child.clone());
                if !entry.is_table_like() && !entry.is_array_of_tables() {
                    *entry = child;
                }
                entry
            }),
        }
        .ok_or_else(|| not_a_table(path))?;
    }
    let table = item.as_table_like_mut().ok_or_else(|| not_a_table(path))?;
    table.remove(last.as_ref());
    table.insert(last.as_ref(), Item::Value(inline(value)));
    if let Some(braces) = item.as_inline_table_mut() {
        braces.fmt();
    }
    Ok(document.to_string())
}

/// The text with an existing value at `path` replaced by this TOML.
pub fn set_text(text: &str, path: &[impl AsRef<str>], spelling: &str) -> Result<String, Fault> {
    let root = Node::parse(&Source::new("", text), &mut Faults::default());
    let span = root.at(path).ok_or_else(|| not_a_table(path))?.origin.span.clone();
    Ok([&text[..span.start], spelling, &text[span.end..]].concat())
}

/// The text without the value at `path`, nor the tables that this leaves empty. Comment lines stay.
pub fn remove(text: &str, path: &[impl AsRef<str>]) -> Result<String, Fault> {
    let mut document = document(text)?;
    let root = Node::parse(&Source::new("", text), &mut Faults::default());
    let Some(old) = root.at(path) else { return Ok(text.to_owned()) };
    remove_from(document.as_table_mut(), path);
    let edited = document.to_string();
    // The document model drops the comments above a key along with it, so put them back.
    let above: Vec<_> = text.lines().take(old.key_origin().line() - 1).collect();
    let kept = edited.lines().zip(&above).take_while(|(new, old)| new == *old).count();
    let comments: String = above[kept..]
        .iter()
        .filter(|line| line.trim().starts_with('#'))
        .map(|line| format!("{line}\n"))
        .collect();
    let at: usize = edited.split_inclusive('\n').take(kept).map(str::len).sum();
    Ok(format!("{}{comments}{}", &edited[..at], &edited[at..]))
}

fn remove_from(table: &mut dyn TableLike, path: &[impl AsRef<str>]) {
    let Some((first, rest)) = path.split_first() else { return };
    let emptied = table.get_mut(first.as_ref()).and_then(Item::as_table_like_mut).is_some_and(|inner| {
        remove_from(inner, rest);
        inner.is_empty()
    });
    if rest.is_empty() || emptied {
        table.remove(first.as_ref());
    }
}

/// A value as TOML text on one line.
pub fn spell(value: &toml::Value) -> String {
    inline(value).to_string()
}

fn inline(value: &toml::Value) -> toml_edit::Value {
    match value {
        toml::Value::Array(items) => items.iter().map(inline).collect(),
        toml::Value::Table(table) => table.iter().map(|(key, value)| (key, inline(value))).collect(),
        toml::Value::String(text) => text.into(),
        toml::Value::Integer(int) => (*int).into(),
        toml::Value::Float(float) => (*float).into(),
        toml::Value::Boolean(flag) => (*flag).into(),
        toml::Value::Datetime(date) => (*date).into(),
    }
}

/// Lists the smallest replacements that turn `old` into `new`; false if `old` is not one run of text.
fn differences(old: &Node, new: &toml::Value, splices: &mut Vec<(Range<usize>, String)>) -> bool {
    match (&old.value, new) {
        _ if old.to_toml() == *new => true,
        (Value::List(old), toml::Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).all(|(old, new)| differences(old, new, splices))
        }
        (Value::Table(old), toml::Value::Table(new))
            if old.len() == new.len() && old.keys().all(|key| new.contains_key(key)) =>
        {
            old.iter().all(|(key, old)| differences(old, &new[key], splices))
        }
        (Value::Table(_), _) if !old.origin.text().starts_with('{') => false,
        _ => {
            splices.push((old.origin.span.clone(), spell(new)));
            true
        }
    }
}

fn document(text: &str) -> Result<DocumentMut, Fault> {
    text.parse()
        .map_err(|error: toml_edit::TomlError| Fault::new(error.message(), "mend the TOML text first"))
}

fn not_a_table(path: &[impl AsRef<str>]) -> Fault {
    Fault::new(format!("`{}` is not inside a table", crate::dotted(path)), "mend the TOML text first")
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "# Mine\nname = 'x'\n\n[grid]  # the field\n# Narrow.\nwidth   = 8 # columns\n\n\
                        [scoring]\nlines = [\n  1, # single\n  3,\n]\n";

    #[test]
    fn setting_changes_only_the_value() {
        assert_eq!(set(TEXT, &["grid", "width"], &12.into()).unwrap(), TEXT.replace("= 8", "= 12"));
        assert_eq!(set(TEXT, &["scoring", "lines"], &vec![1, 4].into()).unwrap(), TEXT.replace("3,", "4,"));
    }

    #[test]
    fn new_keys_join_their_table() {
        let taller = set(TEXT, &["grid", "height"], &9.into()).unwrap();
        assert_eq!(taller, TEXT.replace("columns\n", "columns\nheight = 9\n"));
        let piece = set(TEXT, &["pieces", "U", "shape"], &"#.#/###".into()).unwrap();
        assert_eq!(piece, format!("{TEXT}\n[pieces.U]\nshape = \"#.#/###\"\n"));
    }

    #[test]
    fn removing_keeps_comment_lines() {
        let text = "name = 'x'\n[grid]\n# Narrow.\nwidth = 8\nheight = 9\n";
        assert_eq!(remove(text, &["grid", "width"]).unwrap(), text.replace("width = 8\n", ""));
        assert_eq!(remove("name = 'x'\n\n[grid]\nwidth = 8\n", &["grid", "width"]).unwrap(), "name = 'x'\n");
    }
}
