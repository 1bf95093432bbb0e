//! How a rulebook plays its probes, for changed rulebooks to be held against.

use std::sync::Arc;

use minoforge_rules::settings::LevelsBy;
use minoforge_session::{Rulebook, Scenario};

use super::breakdown::Played;
use super::observe::{EVENTS, EVERY_KEY, Evidence, Keys, observe};
use super::{Probe, Progress, probes, random};

/// A rulebook, the probes for it, and what each gives.
pub(super) struct Baseline {
    rulebook: Arc<Rulebook>,
    probes: Vec<(Probe, Evidence)>,
}

impl Baseline {
    /// Directed probes, then `games` random ones. A mod slows each game tenfold, so it gets fewer.
    /// Once the search is stopped, the rest are left out.
    pub fn new(rulebook: &Arc<Rulebook>, seed: u64, games: usize, progress: &Progress) -> Played<Self> {
        let games = if rulebook.mods.is_empty() { games } else { games / 8 };
        let mut probes = Vec::new();
        let short = probes::all(rulebook, seed)?.into_iter().chain(random::games(rulebook, seed, games));
        for probe in short.take_while(|_| !progress.is_stopped()) {
            probes.extend(observe(rulebook, &probe.scenario)?.map(|end| (probe, end)));
        }
        // Short probes make better tests. But they cannot set a mod's counts or that of cells.
        let is_needed = !rulebook.mods.is_empty() || rulebook.rules.levels.by == LevelsBy::Cells;
        let longs = (!progress.is_stopped()).then(|| random::long_games(rulebook));
        for long in longs.into_iter().flatten() {
            probes.extend(observe(rulebook, &long.scenario)?.filter(|_| is_needed).map(|end| (long, end)));
        }
        Ok(Self { rulebook: rulebook.clone(), probes })
    }

    /// The keys by which a test of this scenario would notice the change.
    pub fn shows(&self, changed: &Rulebook, scenario: &Scenario) -> Played<Keys> {
        Ok(observe(&self.rulebook, scenario)?.map_or(0, |end| noticed(&end, changed, scenario).0))
    }

    /// The first probe that tells `changed` from this rulebook.
    pub fn witness(&self, changed: &Rulebook) -> Played<Option<Probe>> {
        let tells = |(probe, end): &&(Probe, Evidence)| noticed(end, changed, &probe.scenario).0 != 0;
        let (ours, theirs) = (&self.rulebook.rules, &changed.rules);
        let kicks_from = self.probes.iter().take_while(|(probe, _)| !probe.topic.contains("kick")).count();
        let (early, late) = self.probes.split_at(kicks_from);
        if let Some((probe, _)) = early.iter().find(tells) {
            return Ok(Some(probe.clone()));
        }
        if ours.pieces() != theirs.pieces() {
            // A kick that only the changed rules can reach has no probe here.
            for probe in
                probes::kicks(ours, Some(theirs)).into_iter().chain(probes::kicks(theirs, Some(ours)))
            {
                if self.shows(changed, &probe.scenario)? != 0 {
                    return Ok(Some(probe));
                }
            }
        }
        Ok(late.iter().find(tells).map(|found| found.0.clone()))
    }
}

/// The keys by which a test that expects `end` fails under the changed rules, and how the game then comes out.
pub(super) fn noticed(end: &Evidence, changed: &Rulebook, scenario: &Scenario) -> (Keys, Option<Evidence>) {
    // With no mod or opponent, an event that changes nothing else is only a name for what happened.
    let seen =
        if changed.mods.is_empty() && !changed.rules.attacks() { EVERY_KEY & !EVENTS } else { EVERY_KEY };
    match observe(changed, scenario) {
        Ok(Some(other)) => (end.differing(&other) & seen, Some(other)),
        // A game that the change refuses or breaks fails its test, whatever that expects.
        Ok(None) | Err(_) => (EVERY_KEY, None),
    }
}
