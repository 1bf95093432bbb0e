//! What a test's `expect` and `shows` mean.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::Arc;

use minoforge_engine::Setup;
use minoforge_rules::{Fault, Node, Picture, Point, suggest};
use minoforge_session::{Mismatch, Observation, ObservedPiece, Report, Rulebook, Run, Script, Word};
use serde_json::{Value, json};

use super::bless::{self, Change, Rewrite};
use super::claim::Claim;
use super::file::{item_path, joined, wrong};
use super::tally::Tally;
use super::{Check, Miss, When};
use crate::scope::Scope;

/// What a test expects at each `show` and at the end.
#[derive(Clone, Debug)]
pub struct States {
    /// One for each `show`, or none.
    shows: Vec<State>,
    end: Option<State>,
}

/// What is expected at one moment.
#[derive(Clone, Debug)]
struct State {
    values: Vec<Expected>,
    events: Vec<Claim>,
    table: Node,
    /// The keys that lead to `table` in its file.
    path: Vec<String>,
}

/// One expected value, in the form that snapshots have.
#[derive(Clone, Debug)]
struct Expected {
    key: Vec<String>,
    value: Value,
}

/// Reads a test's expectations, and refuses any that no game could fail.
pub(super) fn read(test: &Node, path: &[String], script: &Script) -> Result<Check, Fault> {
    let shows = test.get("shows").map_or(&[][..], Node::items);
    if let Some(node) = test.get("shows").filter(|_| shows.len() as u64 != script.shows()) {
        let message =
            format!("`shows` has {} entries, but the inputs show {} times", shows.len(), script.shows());
        return Err(Fault::new(message, "give one table for each `show`").at(&node.origin));
    }
    if let Some(error) = test.at(&["expect", "error"]) {
        let alone =
            shows.is_empty() && test.get("expect").is_some_and(|expect| expect.entries().count() == 1);
        let text = error.text().filter(|text| alone && text.contains(char::is_alphanumeric));
        let text = text.ok_or_else(|| wrong(error, "words of the message, and nothing else beside them"))?;
        return Ok(Check::Error(text.to_owned()));
    }
    if shows.is_empty() && test.get("expect").is_none() {
        return Err(nothing_expected());
    }
    let plays = stretches(script);
    let mut states = States { shows: Vec::new(), end: None };
    if let Some(list) = test.get("shows") {
        for (index, show) in shows.iter().enumerate() {
            states.shows.push(State::read(
                show,
                [path, &item_path("shows", list, index)].concat(),
                plays[index],
            )?);
        }
    }
    if let Some(end) = test.get("expect") {
        states.end = Some(State::read(end, [path, &["expect".to_owned()]].concat(), plays[plays.len() - 1])?);
    }
    Ok(Check::States(states))
}

/// Whether anything is played before each `show`, and after the last. The first piece enters before the first.
fn stretches(script: &Script) -> Vec<bool> {
    let (mut all, mut plays) = (Vec::new(), true);
    for &(word, times) in &script.words {
        match word {
            Word::Show => all.extend((0..times).map(|_| std::mem::take(&mut plays))),
            Word::Button(..) => {}
            _ => plays = true,
        }
    }
    all.push(plays);
    all
}

fn nothing_expected() -> Fault {
    Fault::new(
        "this test expects nothing",
        "add a value such as `expect = { score = 0 }`; `--bless` can then correct it",
    )
}

fn entries(table: &Node) -> Result<impl Iterator<Item = (&String, &Node)>, Fault> {
    if table.table().ok_or_else(|| wrong(table, "a table in { }"))?.is_empty() {
        return Err(Fault { message: "this table expects nothing".to_owned(), ..nothing_expected() }
            .at(&table.origin));
    }
    Ok(table.entries())
}

fn check_key(key: &str, node: &Node, model: &Value) -> Result<(), Fault> {
    if model.get(key).is_some() {
        return Ok(());
    }
    let known = model.as_object().into_iter().flat_map(|model| model.keys());
    Err(Fault::new(format!("unknown key `{key}`"), suggest(key, known)).at(&node.key_origin()))
}

impl State {
    fn read(table: &Node, path: Vec<String>, plays: bool) -> Result<Self, Fault> {
        let mut model =
            json!(Observation { piece: Some(ObservedPiece::default()), ..Observation::default() });
        // These are left out of a state that has none.
        (model["results"], model["rank"], model["settings"]) = (json!({}), Value::Null, Value::Null);
        let mut state = Self { values: Vec::new(), events: Vec::new(), table: table.clone(), path };
        for (key, node) in entries(table)? {
            check_key(key, node, &model)?;
            let mut expect = |inner: Option<&String>, value| {
                state.values.push(Expected { key: [key].into_iter().chain(inner).cloned().collect(), value });
            };
            match key.as_str() {
                "piece" if !node.is_false() => {
                    for (part, node) in entries(node)? {
                        check_key(part, node, &model[key])?;
                        expect(Some(part), value(part, node)?);
                    }
                }
                "hud" | "results" if matches!(node.value, minoforge_rules::Value::List(_)) => {
                    expect(None, labels(node)?)
                }
                "hud" | "results" if node.entries().next().is_none() => {
                    return Err(Fault {
                        fix: "give a label's value, as in `{ Bombs = 2 }`, or list all that are shown, as in `[]`".to_owned(),
                        ..entries(node).err().unwrap_or_else(nothing_expected)
                    });
                }
                "hud" | "results" => {
                    for (label, node) in entries(node)? {
                        expect(Some(label), value("hud", node)?);
                    }
                }
                "events" if node.items().is_empty() => return Err(nothing_expected().at(&node.origin)),
                "events" if !plays => {
                    let message = "no event can happen here, since nothing is played after the last `show`";
                    return Err(Fault::new(message, "expect these events at that `show`").at(&node.origin));
                }
                "events" => state.events = Claim::all(node)?,
                _ => expect(None, value(key, node)?),
            }
        }
        Ok(state)
    }

    /// Refuses an absence that these rules are nowhere near breaking.
    fn check(&self, scope: &Scope) -> Result<(), Fault> {
        for key in ["hud", "results"] {
            let labels = self.table.get(key).into_iter().flat_map(Node::entries);
            for (label, node) in labels.filter(|label| label.1.is_false()) {
                if let Some(fix) = scope.label_fix(key, label) {
                    let message = format!("no mod of this test shows the label `{label}`");
                    return Err(Fault::new(message, fix).at(&node.key_origin()));
                }
            }
        }
        self.events.iter().try_for_each(|claim| claim.check(scope))
    }

    fn compare(
        &self,
        when: When,
        actual: &Observation,
        tally: &Tally<'_>,
        scope: &Scope,
        found: &mut Vec<Miss>,
    ) {
        let state = json!(actual);
        let [hud, results] =
            [&actual.hud, &actual.results].map(|rows| sorted(rows.keys().map(String::as_str)));
        let prefix = match when {
            When::Show(index) => vec!["shows".to_owned(), index.to_string()],
            When::End | When::Frame(_) => Vec::new(),
        };
        let seen = LazyCell::new(|| Arc::new(actual.clone()));
        let mut report = |key: &[String], expected, actual, change: Option<Change>| {
            let blessed = change.map(|change| Rewrite { path: [&self.path, key].concat(), change });
            let mismatch = Mismatch { key: [&prefix, key].concat(), expected, actual };
            found.push(Miss { mismatch, blessed, when, seen: Arc::clone(&seen) });
        };
        let mut missing_piece = false;
        for Expected { key, value } in &self.values {
            let actual = match &key[..] {
                [only] if only == "hud" => &hud,
                [only] if only == "results" => &results,
                _ => key.iter().fold(&state, |within, key| &within[key]),
            };
            if key[0] == "piece" && key.len() > 1 && state["piece"].is_null() {
                missing_piece = true;
            } else if !same(value, actual) {
                let blessed = self.table.at(key).and_then(|old| bless::value(key, old, actual));
                report(key, value.clone(), actual.clone(), blessed);
            }
        }
        if let Some(piece) = self.table.get("piece").filter(|_| missing_piece) {
            report(
                &["piece".to_owned()],
                json!(piece.to_toml()),
                Value::Null,
                Some(Change::Value(false.into())),
            );
        }
        if let Some(events) = self.table.get("events").filter(|_| !tally.holds()) {
            let (expected, quoted) = (json!(events.to_toml()), json!(tally.quote(&actual.events)));
            report(&["events".to_owned()], expected, quoted, bless::events(events, tally, scope));
        }
    }
}

/// The labels that `hud` lists.
fn labels(list: &Node) -> Result<Value, Fault> {
    let labels = list.items().iter().map(|item| item.text().ok_or_else(|| wrong(item, "a label in quotes")));
    Ok(sorted(labels.collect::<Result<Vec<_>, _>>()?))
}

fn sorted<'a>(labels: impl IntoIterator<Item = &'a str>) -> Value {
    json!(BTreeSet::from_iter(labels))
}

fn value(key: &str, node: &Node) -> Result<Value, Fault> {
    Ok(match key {
        _ if node.is_false() => Value::Null,
        "board" => {
            json!(
                Picture::from_str(&joined(node, "/")?)
                    .map_err(|fault| fault.at(&node.origin))?
                    .trimmed()
                    .lines()
            )
        }
        "queue" => json!(joined(node, " ")?.split_whitespace().collect::<Vec<_>>()),
        "status" => json!(joined(node, "")?.to_lowercase()),
        "cells" | "marks" => {
            let mut cells: Vec<Point> =
                node.to_toml().try_into().map_err(|_| wrong(node, "a list of [x, y]"))?;
            cells.sort_unstable();
            json!(cells)
        }
        _ if node.table().is_some() => return Err(wrong(node, "a single value")),
        _ => node
            .number()
            .and_then(|number| number.whole())
            .map_or_else(|| json!(node.to_toml()), |whole| json!(whole)),
    })
}

fn same(expected: &Value, actual: &Value) -> bool {
    match actual {
        // A grade or a HUD value may be written as the number that it looks like.
        Value::String(text) if expected.is_number() => {
            text.parse().is_ok_and(|read: Value| read == *expected)
        }
        _ => expected == actual,
    }
}

impl States {
    /// Plays the game, and returns where it is not as expected.
    pub(super) fn mismatches(
        &self,
        rulebook: Arc<Rulebook>,
        setup: &Setup,
        script: &Script,
    ) -> Result<Vec<Miss>, Fault> {
        let last = script.shows() as usize;
        let tally_of = |stretch: usize| {
            let state = if stretch == last { self.end.as_ref() } else { self.shows.get(stretch) };
            Tally::new(state.map_or(&[][..], |state| &state.events))
        };
        let mut run = Run::new(rulebook.clone(), setup.clone()).map_err(|error| error.into_fault())?;
        let scope = Scope::new(&rulebook, run.game());
        self.shows.iter().chain(&self.end).try_for_each(|state| state.check(&scope))?;
        let (mut found, mut stretch, mut tally) = (Vec::new(), 0, tally_of(0));
        let mut watch = |output: Report<'_>| match output {
            Report::Event(event) => tally.note(event, &rulebook.rules),
            Report::Show(actual) => {
                if let Some(state) = self.shows.get(stretch) {
                    state.compare(When::Show(stretch), &actual, &tally, &scope, &mut found);
                }
                stretch += 1;
                tally = tally_of(stretch);
            }
        };
        run.play(script, &mut watch).map_err(|error| *error.0)?;
        if let Some(state) = &self.end {
            state.compare(When::End, &run.observe(), &tally, &scope, &mut found);
        }
        Ok(found)
    }
}
