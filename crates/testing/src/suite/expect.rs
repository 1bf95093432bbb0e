//! What a test's `expect` and `shows` mean.

use minoforge_rules::{Fault, Node, Picture, suggest};
use serde_json::{Value, json};

use super::file::{joined, wrong};
use crate::run::EVENT_WORDS;
use crate::{Mismatch, PieceSnapshot, Script, Snapshot};

/// Checks a test's expectations. Returns the error that it expects, if that is what it expects.
pub(super) fn check(test: &Node, script: &Script) -> Result<Option<String>, Fault> {
    let shows = test.get("shows").map_or(&[][..], Node::items);
    if !shows.is_empty() && shows.len() as u64 != script.shows() {
        let message =
            format!("`shows` has {} entries, but the inputs show {} times", shows.len(), script.shows());
        return Err(Fault::new(message, "give one table for each `show`"));
    }
    if let Some(error) = test.at(&["expect", "error"]) {
        let alone =
            shows.is_empty() && test.get("expect").is_some_and(|expect| expect.entries().count() == 1);
        let text = error.text().filter(|text| alone && !text.is_empty());
        return Ok(Some(
            text.ok_or_else(|| wrong(error, "part of the message, and nothing else beside it"))?.to_owned(),
        ));
    }
    let model = json!(Snapshot { piece: Some(PieceSnapshot::default()), ..Snapshot::default() });
    let states: Vec<_> = shows.iter().chain(test.get("expect")).collect();
    if states.is_empty() {
        return Err(nothing_expected());
    }
    states.into_iter().try_for_each(|state| check_table(state, &model)).map(|()| None)
}

fn nothing_expected() -> Fault {
    Fault::new(
        "this test expects nothing",
        "add a value such as `expect = { score = 0 }`; `--bless` can then correct it",
    )
}

fn check_table(table: &Node, model: &Value) -> Result<(), Fault> {
    if table.table().ok_or_else(|| wrong(table, "a table in { }"))?.is_empty() {
        return Err(nothing_expected().at(&table.origin));
    }
    for (key, node) in table.entries() {
        let known = model.as_object().into_iter().flat_map(|model| model.keys());
        let unknown =
            || Fault::new(format!("unknown key `{key}`"), suggest(key, known)).at(&node.key_origin());
        let inner = model.get(key).ok_or_else(unknown)?;
        match key.as_str() {
            "piece" if !node.is_false() => check_table(node, inner)?,
            "events" => check_events(node)?,
            _ => _ = expected(key, node).map_err(|fault| fault.at(&node.origin))?,
        }
    }
    Ok(())
}

fn check_events(events: &Node) -> Result<(), Fault> {
    if events.items().is_empty() {
        return Err(nothing_expected().at(&events.origin));
    }
    for event in events.items() {
        let text = joined(event, "")?;
        let word = text.strip_prefix("no ").unwrap_or(&text).split(' ').next().unwrap_or_default();
        if !EVENT_WORDS.contains(&word) {
            return Err(Fault::new(format!("there is no event `{word}`"), suggest(word, EVENT_WORDS))
                .at(&event.origin));
        }
    }
    Ok(())
}

/// An expected value in the form that snapshots have.
fn expected(key: &str, node: &Node) -> Result<Value, Fault> {
    Ok(match key {
        _ if node.is_false() => Value::Null,
        "board" => json!(Picture::parse(&joined(node, "/")?)?.trimmed().lines()),
        "queue" => json!(joined(node, " ")?.split_whitespace().collect::<Vec<_>>()),
        "status" => json!(joined(node, "")?.to_lowercase()),
        "cells" | "marks" => {
            let mut cells: Vec<(i32, i32)> =
                node.to_toml().try_into().map_err(|_| wrong(node, "a list of [x, y]"))?;
            cells.sort_unstable();
            json!(cells)
        }
        _ => node
            .number()
            .and_then(|number| number.whole())
            .map_or_else(|| json!(node.to_toml()), |whole| json!(whole)),
    })
}

/// Where `states`, one for each `show` and one for the end, are not what the test expects.
pub(super) fn mismatches(test: &Node, states: &[Snapshot]) -> Vec<Mismatch> {
    let mut found = Vec::new();
    for (index, (node, state)) in
        test.get("shows").map_or(&[][..], Node::items).iter().zip(states).enumerate()
    {
        compare(&["shows".to_owned(), index.to_string()], node, &json!(state), &mut found);
    }
    if let (Some(node), Some(state)) = (test.get("expect"), states.last()) {
        compare(&[], node, &json!(state), &mut found);
    }
    found
}

fn compare(path: &[String], table: &Node, actual: &Value, found: &mut Vec<Mismatch>) {
    let in_hud = path.last().is_some_and(|key| key == "hud");
    for (key, node) in table.entries() {
        let (path, actual) = ([path, std::slice::from_ref(key)].concat(), &actual[key]);
        if node.entries().next().is_some() && actual.is_object() {
            compare(&path, node, actual, found);
            continue;
        }
        let expected = expected(if in_hud { "" } else { key }, node).unwrap_or_default();
        let matches = match actual {
            Value::Array(events) if key == "events" => events_match(node, events),
            // A grade or a HUD value may be written as the number that it looks like.
            Value::String(text) if expected.is_number() => {
                text.parse().is_ok_and(|read: Value| read == expected)
            }
            _ => expected == *actual,
        };
        if !matches {
            found.push(Mismatch { key: path, expected, actual: actual.clone() });
        }
    }
}

/// Each expected event must begin an actual one, in order; one after `no` must begin none.
fn events_match(expected: &Node, actual: &[Value]) -> bool {
    let begins = |event: &Value, words: &str| {
        event
            .as_str()
            .and_then(|event| event.strip_prefix(words))
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    };
    let mut rest = actual.iter();
    expected.items().iter().filter_map(Node::text).all(|words| match words.strip_prefix("no ") {
        Some(words) => !actual.iter().any(|event| begins(event, words)),
        None => rest.any(|event| begins(event, words)),
    })
}
