//! Rewriting expectations to match what happens now.

use minoforge_rules::{Fault, Node, edit};
use serde_json::Value;

use super::{Case, Check};
use crate::Mismatch;

/// The text of the test's file with these values expected instead, and nothing else changed.
pub fn bless(text: &str, case: &Case, mismatches: &[Mismatch]) -> Result<String, Fault> {
    let Check::States { index, test } = &case.check else { return Ok(text.to_owned()) };
    let mut text = text.to_owned();
    for Mismatch { key, actual, .. } in mismatches {
        let within =
            if key[0] == "shows" { key.clone() } else { [&["expect".to_owned()], &key[..]].concat() };
        let Some(old) = test.at(&within) else { continue };
        let path = [&["test".to_owned(), index.to_string()], &within[..]].concat();
        let new = written_like(old, &key[key.len() - 1], actual);
        text = match new.as_str().filter(|_| old.text().is_some_and(|old| old.contains('\n'))) {
            Some(rows) => edit::set_text(&text, &path, &format!("'''\n{}\n'''", rows.replace('/', "\n")))?,
            None => edit::set(&text, &path, &new)?,
        };
    }
    Ok(text)
}

/// The value in the form that its author chose for the old one.
fn written_like(old: &Node, key: &str, actual: &Value) -> toml::Value {
    let texts = || actual.as_array().into_iter().flatten().filter_map(Value::as_str);
    match key {
        "board" if old.text().is_some() => texts().collect::<Vec<_>>().join("/").into(),
        "queue" if old.text().is_some() => texts().collect::<Vec<_>>().join(" ").into(),
        "events" => {
            // Only the sorts of event that the test asked about.
            let sort = |event: &str| {
                event.strip_prefix("no ").unwrap_or(event).split(' ').next().unwrap_or_default().to_owned()
            };
            let mut sorts: Vec<_> = old.items().iter().filter_map(Node::text).map(sort).collect();
            sorts.dedup();
            let happened = texts().filter(|event| sorts.contains(&sort(event))).map(str::to_owned);
            let absent = sorts
                .iter()
                .filter(|asked| texts().all(|event| sort(event) != **asked))
                .map(|asked| format!("no {asked}"));
            happened.chain(absent).collect::<Vec<_>>().into()
        }
        _ => super::write::to_toml(actual),
    }
}
