//! Every expectation in the shipped suites can fail.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use minoforge_library::Library;
use minoforge_rules::Source;
use minoforge_session::{Happening, Observation, ObservedPiece, Rulebook};
use minoforge_testing::suite::{Check, Suite};
use proptest::prelude::*;
use serde_json::json;
use toml::Value;

/// One value that a shipped test expects.
struct Expectation {
    source: Arc<Source>,
    /// Its file, with only its own test.
    file: Value,
    path: Vec<String>,
    rulebook: Result<Arc<Rulebook>, minoforge_rules::Faults>,
}

static SHIPPED: LazyLock<Vec<Expectation>> = LazyLock::new(|| {
    let library = Library::default();
    let mut suite = Suite::find(
        &["../../tests", "tests/shown"].map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)),
        &library,
    );
    suite.cases.retain(|case| !matches!(case.check, Check::Replay(_)));
    let (mut all, mut rulebooks) = (Vec::new(), suite.rulebooks(&library).into_iter());
    for cases in suite.cases.chunk_by(|a, b| a.origin.source.is(&b.origin.source)) {
        let source = &cases[0].origin.source;
        let mut file: toml::Table = source.text.parse().unwrap();
        let tests = file.remove("test").unwrap();
        assert_eq!(tests.as_array().unwrap().len(), cases.len(), "{}", source.name);
        for (test, rulebook) in tests.as_array().unwrap().iter().zip(&mut rulebooks) {
            file.insert("test".to_owned(), vec![test.clone()].into());
            let mut paths = Vec::new();
            for key in ["expect", "shows"].into_iter().filter(|&key| test.get(key).is_some()) {
                leaves(&test[key], vec!["test".to_owned(), "0".to_owned(), key.to_owned()], &mut paths);
            }
            let expectation = |path| Expectation {
                source: source.clone(),
                file: file.clone().into(),
                path,
                rulebook: rulebook.clone(),
            };
            all.extend(paths.into_iter().map(expectation));
        }
    }
    all
});

fn leaves(value: &Value, path: Vec<String>, found: &mut Vec<Vec<String>>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Table(table) => table.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) if !items.is_empty() => {
            (0..).map(|index: u32| index.to_string()).zip(items).collect()
        }
        _ => return found.push(path),
    };
    for (key, child) in children {
        leaves(child, [&path[..], &[key]].concat(), found);
    }
}

fn within<'a>(file: &'a mut Value, path: &[String]) -> &'a mut Value {
    path.iter().fold(file, |within, key| match within {
        Value::Array(items) => &mut items[key.parse::<usize>().unwrap()],
        table => &mut table[key.as_str()],
    })
}

impl Expectation {
    /// Whether its test passes with the value changed so. The changed test must still be a valid one.
    fn passes_after(&self, change: impl Fn(&Value) -> Value) -> bool {
        let mut file = self.file.clone();
        let value = within(&mut file, &self.path);
        *value = change(value);
        let text = toml::to_string(&file).unwrap();
        let suite = Suite::parse(&Arc::new(Source { text, ..Source::clone(&self.source) }));
        assert!(suite.faults.0.is_empty(), "{}", suite.faults);
        suite.cases[0].judge(self.rulebook.clone()).is_ok()
    }

    /// Another value of the same form. An event is negated; `by` is not 0.
    fn falsified(&self, value: &Value, by: i64) -> Value {
        let is_under = |key: &str| {
            self.path.iter().any(|own| own == key)
                && !self.path.iter().any(|own| own == "hud" || own == "results")
        };
        match value {
            Value::Integer(number) => (number + by).into(),
            Value::String(event) if is_under("events") => {
                event.strip_prefix("no ").map_or(format!("no {event}"), str::to_owned).into()
            }
            Value::String(board) if is_under("board") => {
                let cells: Vec<_> =
                    board.match_indices(|letter: char| letter != '/' && !letter.is_whitespace()).collect();
                let Some(&(at, cell)) = cells.get(by.unsigned_abs() as usize % cells.len().max(1)) else {
                    return "#".into();
                };
                [&board[..at], if cell == "." { "#" } else { "." }, &board[at + cell.len()..]].concat().into()
            }
            Value::String(text) => format!("{text}{by}").into(),
            Value::Array(_) if is_under("marks") => vec![vec![by, 0]].into(),
            Value::Array(_) => vec!["#"].into(),
            _ if self.path.ends_with(&["piece".to_owned()]) => toml::toml! { state = 0 }.into(),
            _ => by.into(),
        }
    }
}

#[test]
fn each_shipped_expectation_holds_as_it_is_and_fails_when_it_is_changed() {
    assert!(SHIPPED.len() > 1000, "only {} were found", SHIPPED.len());
    for one in SHIPPED.iter() {
        assert!(one.passes_after(Value::clone), "{:?} in {}", one.path, one.file);
        assert!(!one.passes_after(|value| one.falsified(value, 1)), "{:?} in {}", one.path, one.file);
    }
}

#[test]
fn those_expectations_have_every_key_and_every_event() {
    let keys = json!(Observation { piece: Some(ObservedPiece::default()), ..Observation::default() });
    let keys = [&keys, &keys["piece"]].into_iter().flat_map(|table| table.as_object().unwrap().keys());
    for key in keys.map(String::as_str).chain(["results", "rank", "settings", "error"]) {
        assert!(SHIPPED.iter().any(|one| one.path.iter().any(|own| own == key)), "no test expects `{key}`");
    }
    let events = SHIPPED.iter().filter(|one| one.path.iter().any(|own| own == "events"));
    let words: Vec<_> = events
        .filter_map(|one| {
            Some(within(&mut one.file.clone(), &one.path).as_str()?.split(' ').next()?.to_owned())
        })
        .collect();
    for kind in Happening::kinds() {
        assert!(words.iter().any(|word| word == kind.word), "no test expects `{}`", kind.word);
    }
}

proptest! {
    #[test]
    fn no_change_to_a_shipped_expectation_passes(which: prop::sample::Index, by in prop_oneof![-300..0_i64, 1..300_i64]) {
        let one = which.get(&SHIPPED);
        prop_assert!(!one.passes_after(|value| one.falsified(value, by)), "{:?} in {}", one.path, one.file);
    }
}
