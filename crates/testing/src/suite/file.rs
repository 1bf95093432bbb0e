//! Reading a test file.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use minoforge_engine::{ModStates, Setup};
use minoforge_library::Launch;
use minoforge_library::files::{self, FileKind};
use minoforge_rules::{Fault, Faults, Node, Source, Value, limits, suggest};
use minoforge_session::Script;

use super::revise::Place;
use super::{Case, Suite, expect};

/// Keys that a file can give for all its tests, and a test for itself.
const SHARED: [&str; 15] = [
    "ruleset", "mods", "set", "options", "seed", "board", "queue", "start", "score", "lines", "level",
    "hold", "frame", "pieces", "state",
];
const OWN: [&str; 5] = ["name", "inputs", "inputs_file", "expect", "shows"];

impl Suite {
    /// Reads one file's tests. A file with neither `ruleset` nor `test` has none.
    pub fn parse(source: &Arc<Source>) -> Self {
        let mut faults = Faults::default();
        let file = Node::parse(source, &mut faults);
        let is_suite = ["ruleset", "test", "tests"].iter().any(|key| file.get(key).is_some())
            || FileKind::of(&source.name) == Some(FileKind::Test);
        if !is_suite || !faults.0.is_empty() {
            return Self {
                faults: if is_suite || source.text.contains("[[test") { faults } else { Faults::default() },
                ..Self::default()
            };
        }
        unknown_keys(&file, &["test"], &mut faults);
        let tests = file.get("test").map_or(&[][..], Node::items);
        if tests.is_empty() {
            faults.push(Fault::new("this file has no tests", "add a [[test]] table").at(&file.origin));
        }
        let line_ends: Vec<_> = source.text.match_indices('\n').map(|(at, _)| at).collect();
        let mut cases = Vec::new();
        for (index, test) in tests.iter().enumerate() {
            let mut own_faults = Faults::default();
            unknown_keys(test, &OWN, &mut own_faults);
            let line = line_ends.partition_point(|&end| end < test.origin.span.start) + 1;
            match read_case(&file, test, index, line) {
                Ok(case) if own_faults.0.is_empty() => cases.push(case),
                Ok(_) => {}
                Err(fault) => own_faults.push(fault.at(&test.origin)),
            }
            faults.append(own_faults);
        }
        Self { cases, faults, skipped: Vec::new() }
    }
}

fn unknown_keys(table: &Node, own: &[&str], faults: &mut Faults) {
    let known = || SHARED.iter().chain(own);
    for (key, node) in table.entries().filter(|(key, _)| !known().any(|known| known == key)) {
        faults.push(Fault::new(format!("unknown key `{key}`"), suggest(key, known())).at(&node.key_origin()));
    }
}

pub(super) fn wrong(node: &Node, wanted: &str) -> Fault {
    Fault::new(format!("expected {wanted}, found {}", node.quoted()), format!("write {wanted}"))
        .at(&node.origin)
}

/// The keys that lead to an item of the list under `key`. One table may stand for a list of one.
pub(super) fn item_path(key: &str, list: &Node, index: usize) -> Vec<String> {
    [key.to_owned()].into_iter().chain(list.table().is_none().then(|| index.to_string())).collect()
}

/// Text, or a list of texts joined by `between`.
pub(super) fn joined(node: &Node, between: &str) -> Result<String, Fault> {
    let parts = node.items().iter().map(|item| item.text().ok_or_else(|| wrong(item, "text in quotes")));
    Ok(parts.collect::<Result<Vec<_>, _>>()?.join(between))
}

fn read_case(file: &Node, test: &Node, index: usize, line: usize) -> Result<Case, Fault> {
    let get = |key: &str| test.get(key).or(file.get(key));
    let text =
        |key, between| get(key).filter(|node| !node.is_false()).map(|node| joined(node, between)).transpose();
    let whole = |key, low: i64, high: i64| {
        let read = |node: &Node| match node.value {
            Value::Int(number) => Some(number),
            _ => node.number()?.whole(),
        };
        let check = |node| {
            read(node)
                .filter(|number| (low..=high).contains(number))
                .ok_or_else(|| wrong(node, &format!("a whole number from {low} to {high}")))
        };
        get(key).map(check).transpose()
    };
    let setup = Setup {
        seed: whole("seed", 0, i64::MAX)?.unwrap_or(0) as u64,
        board: notation(get("board"), "/")?,
        queue: text("queue", " ")?.unwrap_or_default().into(),
        start: notation(get("start"), "")?,
        score: whole("score", -limits::SCORE, limits::SCORE)?.unwrap_or(0),
        lines: whole("lines", 0, limits::SCORE)?.unwrap_or(0),
        level: whole("level", 0, limits::LEVEL.into())?.map(|level| level as i32),
        hold: text("hold", "")?,
        frame: whole("frame", 0, i32::MAX.into())?.unwrap_or(0),
        pieces: whole("pieces", 0, i32::MAX.into())?.unwrap_or(0),
        state: read_states(file, test)?,
    };
    let (script, inputs_file) = read_script(test)?;
    let all = file.get("test").unwrap_or(test);
    let path = item_path("test", all, index);
    Ok(Case {
        name: text("name", " ")?.unwrap_or_else(|| format!("test {}", index + 1)),
        origin: test.origin.clone(),
        launch: read_launch(file, test)?,
        check: expect::read(test, &path, &script)?,
        place: Place::new(test, path, all.items().len()),
        line,
        inputs_file,
        inputs_at: test.get("inputs").or(test.get("inputs_file")).map(|node| node.origin.clone()),
        setup,
        script,
    })
}

/// A test's values lie over those of its file.
fn read_states(file: &Node, test: &Node) -> Result<ModStates, Fault> {
    let mut states = ModStates::default();
    for node in [file, test].into_iter().filter_map(|table| table.get("state")) {
        let wanted = "a table for each mod, as in `state.bombs = { blasted = 2 }`";
        for (name, state) in node.table().ok_or_else(|| wrong(node, wanted))? {
            let toml::Value::Table(values) = state.to_toml() else { return Err(wrong(state, wanted)) };
            states.add(name, values);
        }
    }
    Ok(states)
}

fn notation<T: FromStr<Err = Fault>>(node: Option<&Node>, between: &str) -> Result<Option<T>, Fault> {
    let read = |node: &Node| joined(node, between)?.parse().map_err(|fault: Fault| fault.at(&node.origin));
    node.filter(|node| !node.is_false()).map(read).transpose()
}

fn read_script(test: &Node) -> Result<(Script, Option<PathBuf>), Fault> {
    let (node, text, file) = match (test.get("inputs"), test.get("inputs_file")) {
        (None, None) => return Ok((Script::default(), None)),
        (Some(inputs), None) => (inputs, joined(inputs, "\n"), None),
        (None, Some(name)) => {
            let namer = name.origin.source.path.as_deref().unwrap_or(Path::new("."));
            let file = files::beside(namer, &joined(name, "")?).map_err(|fault| fault.at(&name.origin))?;
            (name, files::read_text(&file, Script::FILE_BYTES), Some(file))
        }
        (Some(_), Some(both)) => {
            return Err(Fault::new("`inputs` is given too", "keep one of the two").at(&both.origin));
        }
    };
    Ok((text.and_then(|text| text.parse::<Script>()).map_err(|fault| fault.at(&node.origin))?, file))
}

fn read_launch(file: &Node, test: &Node) -> Result<Launch, Fault> {
    let missing =
        || Fault::new("this test has no ruleset", "put `ruleset = \"guideline\"` at the top of the file");
    let ruleset = test.get("ruleset").or(file.get("ruleset")).ok_or_else(missing)?;
    let mut launch = Launch { named_at: Some(ruleset.origin.clone()), ..Launch::of(joined(ruleset, "")?) };
    for scope in [file, test] {
        let table = |key| {
            scope.get(key).map(|node| node.table().ok_or_else(|| wrong(node, "a table in { }"))).transpose()
        };
        for (name, value) in table("options")?.into_iter().flatten() {
            launch
                .overrides
                .options
                .push((name.clone(), value.text().map_or_else(|| value.quoted(), str::to_owned)));
        }
        // `"grid.width" = 12` in quotes means what `--set grid.width=12` does.
        for (key, value) in table("set")?.into_iter().flatten() {
            launch.overrides.layers.push(value.under(key));
        }
        if let Some(mods) = scope.get("mods") {
            launch.overrides.layers.push(mods.under("mods"));
        }
    }
    Ok(launch)
}
