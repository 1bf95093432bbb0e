//! How two rulesets differ, on paper and in play.

use std::collections::BTreeMap;

use minoforge_library::Rulebook;
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{dotted, edit, printable};
use rayon::prelude::*;
use serde::Serialize;

use super::shrink::shrink;
use super::{Probe, differing, keys_in, observe, probes, random};
use crate::suite::{Scenario, test_text};
use crate::{Mismatch, Snapshot};

const RANDOM_GAMES: usize = 4000;
/// Witnesses shown for one sort of rule, such as kicks.
const PER_SORT: usize = 3;

/// How two rulebooks differ.
#[derive(Clone, Debug)]
pub struct Diff {
    /// The settings that differ after inheritance, names and descriptions aside.
    pub settings: Vec<SettingDiff>,
    /// Games that they play differently.
    pub witnesses: Vec<Witness>,
    /// How many games were tried.
    pub tried: usize,
}

/// One setting that differs.
#[derive(Clone, Debug, Serialize)]
pub struct SettingDiff {
    /// Its dotted key.
    pub key: String,
    /// Its value in each, as TOML.
    pub values: [Option<String>; 2],
}

/// A game that two rulebooks play differently.
#[derive(Clone, Debug)]
pub struct Witness {
    /// What it is about.
    pub name: String,
    /// The game.
    pub scenario: Scenario,
    /// How it ends under each.
    pub ends: [Snapshot; 2],
}

/// Compares the settings, then searches for games that tell the two apart.
pub fn diff(a: &Rulebook, b: &Rulebook) -> Diff {
    let mut settings = Vec::new();
    compare(
        &mut Vec::new(),
        schema::root(),
        [Some(&a.play_settings().into()), Some(&b.play_settings().into())],
        &mut settings,
    );
    if a.mods != b.mods {
        let names = |rulebook: &Rulebook| {
            Some(edit::spell(&rulebook.mods.iter().map(|one| one.name()).collect::<Vec<_>>().into()))
        };
        let (first, second) = (names(a), names(b));
        let second = if first == second {
            Some("the same names, with other code or parameters".to_owned())
        } else {
            second
        };
        settings.push(SettingDiff { key: "mods".to_owned(), values: [first, second] });
    }

    let games = if a.mods.is_empty() && b.mods.is_empty() { RANDOM_GAMES } else { RANDOM_GAMES / 8 };
    let probes_of = |rulebook: &Rulebook| {
        probes::all(rulebook, 0)
            .into_iter()
            .chain(random::games(&rulebook.rules, 0, games / 2))
            .collect::<Vec<_>>()
    };
    let (mut all, more) = rayon::join(|| probes_of(a), || probes_of(b));
    all.extend(more);
    let ends = |scenario: &Scenario| Some([observe(a, scenario)?, observe(b, scenario)?]);
    let bits = |scenario: &Scenario| {
        ends(scenario).map_or(0, |[a, b]| differing(&a, Some(&b)) | differing(&b, Some(&a)))
    };
    // A difference in what is dealt shows in every game, so it counts only where dealing is the topic.
    let background =
        bits(&Scenario::default()) & !bits_of(&["status", "score", "lines", "level", "board", "piece"]);
    let relevant =
        |probe: &Probe| bits(&probe.scenario) & if probe.topic == "deal" { u16::MAX } else { !background };
    let telling: Vec<&Probe> = all.par_iter().filter(|probe| relevant(probe) != 0).collect();

    let mut topics: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let mut chosen: Vec<&Probe> = Vec::new();
    for probe in telling.iter().filter(|probe| !probe.is_random()) {
        let shown = topics.entry(probe.topic.split(" of ").next().unwrap_or_default()).or_default();
        if shown.len() < PER_SORT && !shown.contains(&probe.topic.as_str()) {
            shown.push(&probe.topic);
            chosen.push(probe);
        }
    }
    if chosen.is_empty() {
        chosen.extend(telling.first());
    }
    let witness = |probe: &&Probe| {
        let wanted = relevant(probe);
        // A directed probe is already plain, and its name would no longer fit if it changed.
        let scenario = if probe.is_random() {
            shrink(probe.scenario.clone(), |scenario| bits(scenario) & wanted != 0)
        } else {
            probe.scenario.clone()
        };
        Some(Witness { name: probe.name.clone(), ends: ends(&scenario)?, scenario })
    };
    Diff { settings, witnesses: chosen.par_iter().filter_map(witness).collect(), tried: all.len() }
}

fn bits_of(keys: &[&str]) -> u16 {
    super::KEYS.iter().enumerate().filter(|(_, key)| keys.contains(key)).map(|(index, _)| 1 << index).sum()
}

fn compare(
    path: &mut Vec<String>,
    kind: &Kind,
    values: [Option<&toml::Value>; 2],
    found: &mut Vec<SettingDiff>,
) {
    let tables = values.map(|value| value.and_then(toml::Value::as_table));
    if let (Kind::Section(_) | Kind::Map(_), [Some(a), Some(b)]) = (kind, tables) {
        if path == &["pieces"]
            && a.len() == b.len()
            && a.keys().all(|key| b.contains_key(key))
            && !a.keys().eq(b.keys())
        {
            let order = |table: &toml::Table| Some(table.keys().cloned().collect::<Vec<_>>().join(" "));
            found.push(SettingDiff { key: "the order of pieces".to_owned(), values: [order(a), order(b)] });
        }
        for key in a.keys().chain(b.keys().filter(|key| !a.contains_key(*key))) {
            path.push(key.clone());
            compare(path, kind.get(key).unwrap_or(&Kind::Text), [a.get(key), b.get(key)], found);
            path.pop();
        }
    } else if values[0] != values[1] {
        found.push(SettingDiff { key: dotted(path), values: values.map(|value| value.map(edit::spell)) });
    }
}

impl Witness {
    /// A test that passes under the first rulebook and fails under the second, which is called `other`.
    pub fn test(&self, other: &str) -> String {
        let [first, second] = &self.ends;
        let keys = keys_in(differing(first, Some(second)));
        let keys = if keys.is_empty() { vec!["status"] } else { keys };
        let theirs = Mismatch::between(first, second).into_iter().map(|mismatch| {
            printable(&format!("# under {other}: {} = {}", mismatch.key.join("."), mismatch.actual)) + "\n"
        });
        test_text(&self.name, &[], &self.scenario, first, &keys) + &theirs.collect::<String>()
    }
}
