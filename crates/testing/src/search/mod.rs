//! Searching for short games in which two rulebooks differ: the ground of `diff`, `--mutate` and `--generate`.

mod diff;
mod generate;
mod mutants;
mod mutate;
mod probes;
mod random;
mod shrink;

pub use diff::{Diff, SettingDiff, Witness, diff};
pub use generate::{Generated, generate};
use minoforge_engine::Game;
use minoforge_library::{Entry, Rulebook};
pub use mutants::Mutant;
pub use mutate::{MutationReport, mutate};
pub use random::random_game;

use crate::Snapshot;
use crate::suite::Scenario;

/// What a test can expect, the most telling first.
const KEYS: [&str; 11] =
    ["status", "score", "lines", "level", "grade", "hud", "piece", "board", "hold", "queue", "frame"];

/// A short game aimed at one rule.
#[derive(Clone, Debug)]
struct Probe {
    /// The sort of rule; one difference is enough to show for each.
    topic: String,
    name: String,
    scenario: Scenario,
}

impl Probe {
    /// Whether it was made at random, and so needs shrinking.
    fn is_random(&self) -> bool {
        self.topic == random::TOPIC
    }
}

/// The game at the scenario's end; `None` if it cannot be played under these rules.
fn play(rulebook: &Rulebook, scenario: &Scenario) -> Option<Game> {
    let mut game = rulebook.start(&scenario.setup).ok()?;
    for entry in scenario.script.entries() {
        match entry {
            _ if game.outcome().is_some() => break,
            Some(Entry::Frame(input)) => game.step(input).ok()?,
            Some(Entry::Act(action)) => game.act(action).ok()?,
            _ => {}
        }
    }
    Some(game)
}

fn observe(rulebook: &Rulebook, scenario: &Scenario) -> Option<Snapshot> {
    play(rulebook, scenario).map(|game| Snapshot::of(&game))
}

/// A bit for each of the [`KEYS`] in which the states differ; every bit if only the first could be played.
fn differing(a: &Snapshot, b: Option<&Snapshot>) -> u16 {
    let Some(b) = b else { return u16::MAX };
    let differs = [
        a.status != b.status,
        a.score != b.score,
        a.lines != b.lines,
        a.level != b.level,
        a.grade != b.grade,
        // A test can only expect the labels that it names.
        a.hud.iter().any(|(label, value)| b.hud.get(label) != Some(value)),
        a.piece != b.piece,
        a.board != b.board,
        a.hold != b.hold,
        a.queue != b.queue,
        a.frame != b.frame,
    ];
    differs.iter().rev().fold(0, |bits, &differs| bits << 1 | u16::from(differs))
}

fn keys_in(bits: u16) -> Vec<&'static str> {
    KEYS.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1).map(|(_, key)| *key).collect()
}

/// A rulebook, the probes for it, and what each gives.
struct Baseline {
    probes: Vec<(Probe, Snapshot)>,
}

impl Baseline {
    /// Directed probes, then `games` random ones. A mod slows each game tenfold, so it gets fewer.
    fn new(rulebook: &Rulebook, seed: u64, games: usize) -> Self {
        let games = if rulebook.mods.is_empty() { games } else { games / 8 };
        let probes =
            probes::all(rulebook, seed).into_iter().chain(random::games(&rulebook.rules, seed, games));
        Self {
            probes: probes
                .filter_map(|probe| observe(rulebook, &probe.scenario).map(|end| (probe, end)))
                .collect(),
        }
    }

    /// The first probe that tells `other` from `rulebook`, which this baseline was made for.
    fn witness(&self, rulebook: &Rulebook, other: &Rulebook) -> Option<Probe> {
        let tells =
            |probe: &Probe, end: &Snapshot| differing(end, observe(other, &probe.scenario).as_ref()) != 0;
        if rulebook.rules.pieces() != other.rules.pieces() {
            // A kick that only the other rules can reach has no probe here.
            let mut own = probes::kicks(&other.rules, Some(&rulebook.rules)).into_iter();
            let early = self
                .probes
                .iter()
                .take_while(|(probe, _)| !probe.topic.contains("kick"))
                .find(|(probe, end)| tells(probe, end));
            let mut ours = probes::kicks(&rulebook.rules, Some(&other.rules)).into_iter();
            let check =
                |probe: &Probe| observe(rulebook, &probe.scenario).is_some_and(|end| tells(probe, &end));
            if let Some(probe) =
                early.map(|found| found.0.clone()).or_else(|| ours.find(check)).or_else(|| own.find(check))
            {
                return Some(probe);
            }
        }
        self.probes.iter().find(|(probe, end)| tells(probe, end)).map(|found| found.0.clone())
    }
}
