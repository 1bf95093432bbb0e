//! Saving a solution as a replay or a test.

use std::path::Path;

use minoforge_bot::solver::Solution;
use minoforge_library::{Library, ReplayFile, files};
use minoforge_rules::{Node, dotted, edit};
use minoforge_session::{Player, Run, Scenario};
use minoforge_testing::suite::test_text;

use super::{Arguments, Question};
use crate::failure::{Failure, Outcome};

pub(super) fn save(
    question: &Question,
    solution: &Solution,
    arguments: &Arguments,
    library: &Library,
) -> Outcome {
    let scenario = Scenario { setup: question.setup.clone(), script: solution.script() };
    let mut run = Run::new(question.rulebook.clone(), scenario.setup.clone())?;
    run.play(&scenario.script, &mut |_| {})?;
    if let Some(path) = &arguments.record {
        ReplayFile::write(
            &library.record(&run.session, &question.launch, path).played_by(Player::Bot),
            path,
        )?;
    }
    if let Some(path) = &arguments.test {
        let options = &question.launch.overrides.options;
        let test =
            test_text("the solution", options, &scenario, &run.observe(), &["status", "lines", "board"]);
        let text = format!("{}\n{test}", head(question, path, library)?);
        files::create(path, text.as_bytes()).map_err(|error| files::unwritable(path, &error))?;
    }
    Ok(())
}

/// The lines with which a test file at `path` names the rules.
fn head(
    Question { launch, rulebook, .. }: &Question,
    path: &Path,
    library: &Library,
) -> Result<String, Failure> {
    let mut text = format!("ruleset = {}\n", edit::spell(&library.name_from(launch, path)?.into()));
    let added = rulebook.mods.iter().filter(|one| one.added).filter_map(|one| one.program.files().next());
    let mods: Vec<_> = added
        .map(|(name, source)| {
            source.path.as_ref().map_or(name.to_owned(), |file| files::relative(file, path))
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
    Ok(text)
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
