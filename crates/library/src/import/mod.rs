//! Turning NullpoMino's `.rul` files and fumens into rulesets.

mod fumen;
mod pieces;
mod properties;
mod settings;

use std::sync::Arc;

use minoforge_rules::{Draft, Fault, Source, edit};

pub use self::fumen::{fumen, fumen_stages};
use self::properties::Properties;
use crate::Library;

/// An imported rule.
#[derive(Clone, Debug)]
pub struct Imported {
    /// The ruleset, which ends with a comment that lists `left_out`.
    pub text: String,
    /// Each key whose effect the ruleset lacks, with its value and the reason.
    pub left_out: Vec<String>,
}

/// The ruleset being written: table, key and value.
type Written = Vec<(&'static str, String, toml::Value)>;

/// Converts the text of a `.rul` file.
///
/// # Errors
///
/// If it is no such rule, or has a value that cannot be read.
pub fn nullpomino(source: &Arc<Source>, library: &Library) -> Result<Imported, Fault> {
    let mut rule = Properties::read(source)?;
    let name = rule.text("strRuleName");
    let style = rule.number("style", 0)?;
    if style != 0 {
        let game = ["Avalanche", "Physician", "SPF"].get(style as usize - 1).unwrap_or(&"another game");
        let message =
            format!("`{name}` is a rule for {game} (style {style}), which is not a line-clearing game");
        return Err(rule.fault("style", message, "only rules with style=0 can be imported"));
    }
    let mut written: Written = vec![
        ("", "name".into(), name.into()),
        ("", "description".into(), "Imported from NullpoMino.".into()),
    ];
    settings::convert(&mut rule, &mut written)?;
    pieces::convert(&mut rule, &mut written)?;

    let mut text = "# A .rul file holds no gravity, scoring, levels or delays, so those are the defaults, within its clamps.\n".to_owned();
    let mut heading = "";
    written.sort_by_key(|(table, ..)| {
        minoforge_rules::schema::root().fields().iter().position(|field| field.key == *table)
    });
    for (table, key, value) in written {
        let is_default =
            Draft::defaults().at(&[table, &key]).is_some_and(|default| default.to_toml() == value);
        if !is_default {
            if std::mem::replace(&mut heading, table) != table {
                text += &format!("\n[{table}]\n");
            }
            text += &format!("{key} = {}\n", edit::spell(&value));
        }
    }
    let left_out = rule.left_out();
    text += if left_out.is_empty() { "" } else { "\n# Not carried over:\n" };
    text.extend(left_out.iter().map(|line| format!("#   {line}\n")));
    // A value that NullpoMino allows may still be past a limit here.
    let checked = Draft::new(
        &Source::new(format!("{} as a ruleset", source.name), &text),
        library,
        &Default::default(),
    )
    .check();
    if let Some(fault) = checked.err().and_then(|faults| faults.0.into_iter().next()) {
        return Err(fault);
    }
    Ok(Imported { text, left_out })
}
