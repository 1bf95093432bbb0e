//! Writing a game out as a test.

use std::path::Path;

use minoforge_engine::Setup;
use minoforge_library::{Launch, files};
use minoforge_rules::{Node, dotted, edit, mod_name};
use minoforge_session::{Observation, Rulebook, Scenario, Script};
use serde_json::{Value, json};

/// A `[[test]]` table that expects these keys of the state at the end.
pub fn test_text(
    name: &str,
    options: &[(String, String)],
    scenario: &Scenario,
    end: &Observation,
    keys: &[&str],
) -> String {
    let expectations = keys.iter().map(|&key| (key, expected_value(key, end)));
    test_table(name, options, scenario, expectations)
}

/// The lines that give a test in the file `path` the mods and settings that were added at launch.
pub fn launch_lines(launch: &Launch, rulebook: &Rulebook, path: &Path) -> String {
    let mut text = String::new();
    let added = rulebook.mods.iter().filter(|one| one.added).filter_map(|one| one.program.files().next());
    let mods: Vec<_> = added
        .map(|(name, source)| match &source.path {
            Some(file) => files::relative(file, path),
            // Its plain name could find a user's copy instead.
            None => format!("builtin:{}", mod_name(name)),
        })
        .collect();
    if !mods.is_empty() {
        text += &format!("mods = {}\n", edit::spell(&mods.into()));
    }
    let (mut settings, mut replaced) = (Vec::new(), Vec::new());
    for layer in &launch.overrides.layers {
        for path in layer.get("replace").into_iter().flat_map(Node::items).filter_map(Node::text) {
            let key = format!("set.{path}");
            settings.retain(|(other, _): &(String, _)| *other != key && !is_within(other, &key));
            replaced.push(path);
        }
        gather(layer, &mut vec!["set"], &mut settings);
    }
    settings.retain(|(key, _)| key != "set.mods" && key != "set.replace");
    settings
        .extend((!replaced.is_empty()).then(|| ("set.replace".to_owned(), edit::spell(&replaced.into()))));
    settings.sort_by_key(|(key, _)| key != "set.replace");
    text.extend(settings.iter().map(|(key, value)| format!("{key} = {value}\n")));
    text
}

/// Adds each value under its dotted key, in place of any that it overrides.
fn gather<'a>(node: &'a Node, path: &mut Vec<&'a str>, settings: &mut Vec<(String, String)>) {
    if node.table().is_none() {
        let key = dotted(path);
        settings.retain(|(other, _)| *other != key && !is_within(other, &key) && !is_within(&key, other));
        settings.push((key, edit::spell(&node.to_toml())));
    }
    for (key, inner) in node.entries() {
        path.push(key);
        gather(inner, path, settings);
        path.pop();
    }
}

fn is_within(inner: &str, outer: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| rest.starts_with('.'))
}

/// One key of a state, as a test expects it.
pub(crate) fn expected_value(key: &str, end: &Observation) -> toml::Value {
    match key {
        "board" => end.board.join("/").into(),
        "queue" => end.queue.join(" ").into(),
        _ => to_toml(&json!(end)[key]),
    }
}

/// A `[[test]]` table with these expectations.
pub(crate) fn test_table<'a>(
    name: &str,
    options: &[(String, String)],
    scenario: &Scenario,
    expectations: impl IntoIterator<Item = (&'a str, toml::Value)>,
) -> String {
    let mut text = format!("[[test]]\nname = {}\n", edit::spell(&name.into()));
    if !options.is_empty() {
        let options: toml::Table =
            options.iter().map(|(name, value)| (name.clone(), value.clone().into())).collect();
        text += &format!("options = {}\n", edit::spell(&options.into()));
    }
    text.extend(
        arguments(&scenario.setup, &scenario.script)
            .map(|(key, value)| format!("{key} = {}\n", spell(key, &value))),
    );
    text.extend(
        expectations.into_iter().map(|(key, value)| format!("expect.{key} = {}\n", spell(key, &value))),
    );
    text
}

/// A board too long for a line is drawn row by row.
fn spell(key: &str, value: &toml::Value) -> String {
    match value.as_str() {
        Some(board) if key == "board" && board.len() > 70 && !board.contains('\'') => {
            format!("'''\n{}\n'''", board.replace('/', "\n"))
        }
        _ => edit::spell(value),
    }
}

/// The arguments of `run` that are not at their defaults.
pub(super) fn arguments(setup: &Setup, script: &Script) -> impl Iterator<Item = (&'static str, toml::Value)> {
    let number = |number: i64| (number != 0).then(|| number.into());
    let text = |text: String| (!text.is_empty()).then(|| text.into());
    let all = [
        ("seed", number(setup.seed as i64)),
        ("score", number(setup.score)),
        ("lines", number(setup.lines)),
        ("pieces", number(setup.pieces)),
        ("frame", number(setup.frame)),
        ("state", (!setup.state.0.is_empty()).then(|| setup.state.0.clone().into())),
        ("level", setup.level.map(Into::into)),
        ("board", setup.board.as_ref().map(|board| board.to_string().into())),
        ("hold", setup.hold.as_ref().map(|hold| hold.trim().into())),
        ("queue", text(setup.queue.to_string())),
        ("start", setup.start.as_ref().map(|start| start.to_string().into())),
        ("inputs", text(script.to_string())),
    ];
    all.into_iter().filter_map(|(key, value)| Some((key, value?)))
}

/// TOML has no null, so tests write `false`.
pub(super) fn to_toml(value: &Value) -> toml::Value {
    toml::Value::try_from(value).unwrap_or(false.into())
}
