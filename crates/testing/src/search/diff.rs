//! How two rulesets differ in play.

use std::collections::BTreeMap;

use minoforge_library::{Launch, Library};
use minoforge_rules::printable;
use minoforge_session::{Mismatch, Rulebook, Scenario};
use rayon::prelude::*;

use super::breakdown::{Breakdown, SearchError};
use super::observe::{EVENTS, Evidence, Keys, UNTESTABLE, keys_named, observe, play_watching};
use super::settings::{self, SettingDiff};
use super::shrink::shrink;
use super::{Probe, probes, random};
use crate::suite::{run_command, test_table};

const RANDOM_GAMES: usize = 4000;
/// Witnesses shown for one sort of rule, such as kicks.
const PER_SORT: usize = 3;

/// Of the choices of options under which more settings differ, those that are searched as well.
const CHOICES_PLAYED: usize = 3;

/// How two rulebooks differ.
#[derive(Clone, Debug)]
pub struct Diff {
    /// The settings that differ after inheritance, names and descriptions aside.
    pub settings: Vec<SettingDiff>,
    /// Games that they play differently.
    pub witnesses: Vec<Witness>,
    /// Differences in play that could not be written as tests. Those of one game are sought only where it has no witness.
    pub untestable: Vec<String>,
    /// How many games were played under both.
    pub tried: usize,
}

/// A game that two rulebooks play differently.
#[derive(Clone, Debug)]
pub struct Witness {
    /// What it is about.
    pub name: String,
    /// The game.
    pub scenario: Scenario,
    /// The options that it is played under.
    options: Vec<(String, String)>,
    /// What holds under the first rulebook only.
    expectations: Vec<(&'static str, toml::Value)>,
    /// What happens under the second.
    instead: Vec<String>,
}

/// What came of playing under both, unless a game broke down under the one with this index.
type Compared<T> = Result<T, (usize, Box<Breakdown>)>;

/// The two rulebooks.
struct Pair<'a>([&'a Rulebook; 2]);

/// Compares the settings, then searches for games that tell the two apart. It does the same under each choice of
/// an option that both offer.
///
/// # Errors
///
/// If a ruleset is faulty, or a mod or a formula fails in one of the games.
pub fn diff(sides: [(&Launch, &Rulebook); 2], library: &Library) -> Result<Diff, SearchError> {
    let mut diff = in_play(sides, library)?;
    let mut searches = 0;
    for (option, choice) in settings::compare_options(sides.map(|side| side.0), library, &mut diff.settings)?
    {
        let launches = sides.map(|(launch, _)| launch.with_option(&option, &choice));
        let rulebooks = [library.load(&launches[0])?, library.load(&launches[1])?];
        let mut more = settings::differences(&rulebooks[0], &rulebooks[1]);
        more.retain(|setting| !diff.settings.contains(setting));
        if !more.is_empty() && searches < CHOICES_PLAYED {
            searches += 1;
            let found = in_play([0, 1].map(|side| (&launches[side], &*rulebooks[side])), library)?;
            let options = vec![(option.clone(), choice.clone())];
            diff.witnesses.extend(
                found.witnesses.into_iter().map(|witness| Witness { options: options.clone(), ..witness }),
            );
            diff.untestable.extend(found.untestable);
            diff.tried += found.tried;
        }
        let under = |setting: SettingDiff| SettingDiff {
            key: format!("{} (when `{option}` is {choice})", setting.key),
            ..setting
        };
        diff.settings.extend(more.into_iter().map(under));
    }
    Ok(diff)
}

fn in_play(sides: [(&Launch, &Rulebook); 2], library: &Library) -> Result<Diff, SearchError> {
    let command = |scenario: &Scenario| run_command(sides[1].0, &scenario.setup, &scenario.script, library);
    Pair(sides.map(|side| side.1))
        .search(&command)
        .map_err(|(side, breakdown)| breakdown.explain(sides[side].1, sides[side].0, library))
}

impl Pair<'_> {
    fn search(&self, command: &dyn Fn(&Scenario) -> String) -> Compared<Diff> {
        // What differs from the start shows in every game, so it counts only where dealing is the topic.
        let in_play = keys_named(&[
            "status", "score", "lines", "level", "attack", "sent", "incoming", "board", "piece",
        ]);
        let background = self.differing(&Scenario::default(), 0)?.unwrap_or(0) & !in_play;
        let ignored = |probe: &Probe| if probe.topic == "deal" { 0 } else { background };
        let probes = self.probes()?;
        let mut results = Vec::new();
        // In batches, so that a failure ends the search soon, and is the same one on any number of threads.
        for batch in probes.chunks(64) {
            let played: Vec<_> =
                batch.par_iter().map(|probe| self.differing(&probe.scenario, ignored(probe))).collect();
            results.extend(played.into_iter().collect::<Compared<Vec<_>>>()?);
        }
        let found = || probes.iter().zip(&results).filter_map(|(probe, keys)| Some((probe, (*keys)?)));
        let mut diff = Diff {
            settings: settings::differences(self.0[0], self.0[1]),
            witnesses: Vec::new(),
            untestable: Vec::new(),
            tried: found().count(),
        };
        for (probe, keys) in choose(found().filter(|(_, keys)| keys & !UNTESTABLE != 0).collect()) {
            // A directed probe is already plain, and its name would no longer fit if it changed.
            let scenario = if probe.is_random() {
                self.shortest(probe, keys, ignored(probe))?
            } else {
                probe.scenario.clone()
            };
            diff.witnesses
                .extend(self.ends(&scenario)?.map(|ends| Witness::new(probe, scenario, &ends, keys)));
        }
        if self.0[0].rules.versus != self.0[1].rules.versus && self.0.iter().any(|side| side.is_versus()) {
            diff.untestable
                .push("The rules of a match differ, which no game of one player can show.".to_owned());
        }
        if !diff.witnesses.is_empty() {
            return Ok(diff);
        }
        if let Some((probe, _)) = found().find(|(_, keys)| *keys == UNTESTABLE) {
            let scenario = self.shortest(probe, UNTESTABLE, ignored(probe))?;
            let what: Vec<_> = match self.ends(&scenario)? {
                Some([a, b]) if a.end.events == b.end.events => a.looks.differences(&b.looks).collect(),
                _ => vec!["The events"],
            };
            let game = command(&scenario);
            let told = |what| format!("{what} differ in a way that could not be written as a test: {game}");
            diff.untestable.extend(what.into_iter().map(told));
        }
        for (probe, _) in probes.iter().zip(&results).filter(|(_, keys)| keys.is_none()) {
            if let Some(witness) = self.refusal(probe)? {
                diff.witnesses.push(witness);
                break;
            }
        }
        Ok(diff)
    }

    fn probes(&self) -> Compared<Vec<Probe>> {
        let games =
            if self.0.iter().all(|side| side.mods.is_empty()) { RANDOM_GAMES } else { RANDOM_GAMES / 8 };
        let of = |side: usize| -> Compared<_> {
            let mut probes = probes::all(self.0[side], 0).map_err(|breakdown| (side, breakdown))?;
            probes.extend(random::games(self.0[side], 0, games / 2));
            probes.extend(random::long_games(self.0[side]));
            Ok(probes)
        };
        let (first, second) = rayon::join(|| of(0), || of(1));
        Ok([first?, second?].concat())
    }

    /// How the game comes out under each; `None` if its setup does not suit both.
    fn ends(&self, scenario: &Scenario) -> Compared<Option<[Evidence; 2]>> {
        let end = |side: usize| observe(self.0[side], scenario).map_err(|breakdown| (side, breakdown));
        Ok(end(0)?.zip(end(1)?).map(Into::into))
    }

    /// The keys that differ, other than the `ignored`; `None` if the setup does not suit both.
    fn differing(&self, scenario: &Scenario, ignored: Keys) -> Compared<Option<Keys>> {
        Ok(self.ends(scenario)?.map(|[a, b]| match a.differing(&b) & !ignored {
            0 => a.subtly_differing(&b) & !ignored,
            keys => keys,
        }))
    }

    fn shortest(&self, probe: &Probe, keys: Keys, ignored: Keys) -> Compared<Scenario> {
        shrink(probe.scenario.clone(), self.0[0], |scenario| {
            Ok(self.differing(scenario, ignored)?.unwrap_or(0) & keys != 0)
        })
    }

    /// A witness that the probe's game can begin, or its script be played, under only one of the two.
    fn refusal(&self, probe: &Probe) -> Compared<Option<Witness>> {
        let unplayed = Scenario { setup: probe.scenario.setup.clone(), ..Scenario::default() };
        match self.refused(unplayed, "begin")? {
            None => self.refused(probe.scenario.clone(), "be played"),
            found => Ok(found),
        }
    }

    fn refused(&self, scenario: Scenario, verb: &str) -> Compared<Option<Witness>> {
        let play = |side: usize| {
            play_watching(self.0[side], &scenario, |_| {}).map_err(|breakdown| (side, breakdown))
        };
        let (expectation, instead) = match (play(0)?, play(1)?) {
            (Ok(game), Err(fault)) => (("status", game.status().into()), fault.message),
            (Err(fault), Ok(_)) => (("error", fault.message.into()), format!("the game can {verb}")),
            _ => return Ok(None),
        };
        let name = format!("a game that can {verb} under only one of the two");
        Ok(Some(Witness {
            name,
            scenario,
            options: Vec::new(),
            expectations: vec![expectation],
            instead: vec![instead],
        }))
    }
}

/// A few directed probes of each sort, or else the first random one.
fn choose(telling: Vec<(&Probe, Keys)>) -> Vec<(&Probe, Keys)> {
    let mut topics: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let mut chosen = Vec::new();
    for &(probe, keys) in telling.iter().filter(|(probe, _)| !probe.is_random()) {
        let shown = topics.entry(probe.topic.split(" of ").next().unwrap_or_default()).or_default();
        if shown.len() < PER_SORT && !shown.contains(&probe.topic.as_str()) {
            shown.push(&probe.topic);
            chosen.push((probe, keys));
        }
    }
    if chosen.is_empty() {
        chosen.extend(telling.first());
    }
    chosen
}

impl Witness {
    /// `found` are the keys for which the probe was chosen.
    fn new(probe: &Probe, scenario: Scenario, [first, second]: &[Evidence; 2], found: Keys) -> Self {
        let keys = first.differing(second) | (found & EVENTS);
        let mut mismatches = Mismatch::between(&first.end, &second.end);
        mismatches.retain(|mismatch| keys & EVENTS != 0 || mismatch.key != ["events"]);
        let instead =
            mismatches.iter().map(|mismatch| format!("{} = {}", mismatch.key.join("."), mismatch.actual));
        Self {
            name: probe.name.clone(),
            scenario,
            options: Vec::new(),
            expectations: first.expectations(keys, &[second]),
            instead: instead.collect(),
        }
    }

    /// A test that passes under the first rulebook and fails under the second, which is called `other`.
    pub fn test(&self, other: &str) -> String {
        let theirs = self.instead.iter().map(|line| printable(&format!("# under {other}: {line}")) + "\n");
        test_table(&self.name, &self.options, &self.scenario, self.expectations.clone())
            + &theirs.collect::<String>()
    }
}
