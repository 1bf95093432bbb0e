//! Changing values in a TOML text and leaving the rest as its author wrote it.
//!
//! The text is cut and joined, never printed afresh. A comment belongs to the entry that it stands above or after.
//! When that entry goes, the comment stays on a line of its own, with a blank line before the next entry.

mod align;
mod batch;
mod brackets;
mod changes;
mod lines;
mod moving;
mod outline;
mod plan;

pub use batch::Batch;
pub use moving::{relocate, rename};

use crate::Fault;

/// The text with the value at `path` set. Where it replaces a value, only the parts that differ change.
///
/// # Errors
///
/// If the text is not TOML, or the path does not fit it.
pub fn set(text: &str, path: &[impl AsRef<str>], value: &toml::Value) -> Result<String, Fault> {
    let mut batch = Batch::new(text)?;
    batch.set(path, value)?;
    Ok(batch.finish())
}

/// Like [`set`], but a new value is given by dotted keys in the nearest table that there is, with no new heading.
///
/// # Errors
///
/// If the text is not TOML, or the path does not fit it.
pub fn set_dotted(text: &str, path: &[impl AsRef<str>], value: &toml::Value) -> Result<String, Fault> {
    let mut batch = Batch::new(text)?;
    batch.set_dotted(path, value)?;
    Ok(batch.finish())
}

/// Like [`set`], but a new table gets a heading of its own and a line for each key, unless it would be inside brackets.
///
/// # Errors
///
/// If the text is not TOML, or the path does not fit it.
pub fn set_section(text: &str, path: &[impl AsRef<str>], table: &toml::Table) -> Result<String, Fault> {
    let mut batch = Batch::new(text)?;
    batch.set_section(path, table)?;
    Ok(batch.finish())
}

/// The text with an existing value at `path` replaced by this TOML.
///
/// # Errors
///
/// If the text is not TOML, or the path does not fit it.
pub fn set_text(text: &str, path: &[impl AsRef<str>], spelling: &str) -> Result<String, Fault> {
    let mut batch = Batch::new(text)?;
    batch.set_text(path, spelling)?;
    Ok(batch.finish())
}

/// The text without the value at `path`, nor the tables that this leaves empty.
///
/// # Errors
///
/// If the text is not TOML, or the path does not fit it.
pub fn remove(text: &str, path: &[impl AsRef<str>]) -> Result<String, Fault> {
    let mut batch = Batch::new(text)?;
    batch.remove(path);
    Ok(batch.finish())
}

/// A value as TOML text, with any table in braces.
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
        assert_eq!(remove(text, &["grid", "width"]).unwrap(), text.replace("width = 8", ""));
        assert_eq!(remove("name = 'x'\n\n[grid]\nwidth = 8\n", &["grid", "width"]).unwrap(), "name = 'x'\n");
    }
}
