//! Finding the rule values that no test notices.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use minoforge_library::{Launch, Library};
use minoforge_rules::{Draft, Faults, Origin};
use minoforge_session::Rulebook;
use rayon::prelude::*;

use super::baseline::Baseline;
use super::breakdown::Played;
use super::progress::part;
use super::{Mutant, Progress, SearchError, Untried};
use crate::suite::{Case, Check, Suite};

/// Not the seed that `generate` uses, and more games, so that this can find what that missed.
const SEED: u64 = 7;
const RANDOM_GAMES: usize = 3000;
/// About the share of the time that goes on running the tests; the rest goes on searching for games.
const TESTING: f32 = 0.3;

/// What came of changing each value in turn.
#[derive(Clone, Debug, Default)]
pub struct MutationReport {
    /// How many changes some test noticed.
    pub caught: usize,
    /// Changes that no test noticed, although some game shows them.
    pub missed: Vec<Mutant>,
    /// Changes that no test noticed, and that no game was found to show.
    pub harmless: Vec<Mutant>,
    /// What could not be changed.
    pub untried: Vec<Untried>,
}

/// The tests that share one set of rules.
struct Group<'a> {
    draft: Draft,
    rulebook: Arc<Rulebook>,
    launch: &'a Launch,
    cases: Vec<&'a Case>,
}

/// Mutates every ruleset that the suite tests, parents, defaults and mods' parameters included. The suite should
/// pass as it is.
///
/// # Errors
///
/// If the suite does not pass, or a mod or a formula fails in a search.
pub fn mutate(suite: &Suite, library: &Library) -> Result<MutationReport, SearchError> {
    mutate_watched(suite, library, &Progress::default())
}

/// [`mutate`], for another thread to watch.
///
/// # Errors
///
/// The same, or that it was stopped.
pub fn mutate_watched(
    suite: &Suite,
    library: &Library,
    progress: &Progress,
) -> Result<MutationReport, SearchError> {
    progress.check()?;
    let mut by_launch: BTreeMap<String, Vec<&Case>> = BTreeMap::new();
    for case in &suite.cases {
        by_launch.entry(case.launch_key()).or_default().push(case);
    }
    let (mut groups, mut untried) = (Vec::new(), Vec::new());
    for cases in by_launch.into_values() {
        if cases.iter().all(|case| matches!(case.check, Check::Error(_))) {
            let reason = "its rules are only expected to fail, so they were not changed".to_owned();
            untried.push(Untried { origin: cases[0].origin.clone(), reason });
        } else {
            groups.push(Group::new(cases, library)?);
        }
    }
    let mutants = mutants_of(&groups, suite, &mut untried);

    let noticed = |mutant: &Mutant| {
        groups.iter().any(|group| {
            group
                .mutated(mutant)
                .is_some_and(|rules| group.cases.iter().any(|case| case.judge(Ok(rules.clone())).is_err()))
        })
    };
    progress.begin(0.0..TESTING, mutants.len());
    let (caught, survivors): (Vec<_>, Vec<_>) =
        mutants.into_par_iter().partition(|mutant| progress.step(|| noticed(mutant)));
    progress.check()?;
    // A change is judged in the rulesets as players get them, if any of those has the value.
    let in_plain: Vec<_> = survivors
        .par_iter()
        .map(|mutant| groups.iter().any(|group| group.is_plain() && group.mutated(mutant).is_some()))
        .collect();
    let mut alters_play = vec![false; survivors.len()];
    for (place, group) in groups.iter().enumerate() {
        let open = (0..survivors.len())
            .filter(|&index| !alters_play[index] && (group.is_plain() || !in_plain[index]));
        let altering =
            group.altering(&survivors, open.collect(), progress, part(TESTING..1.0, place, groups.len()));
        progress.check()?;
        for index in
            altering.map_err(|breakdown| breakdown.explain(&group.rulebook, group.launch, library))?
        {
            alters_play[index] = true;
        }
    }
    let mut report = MutationReport { caught: caught.len(), untried, ..MutationReport::default() };
    for (mutant, alters_play) in survivors.into_iter().zip(alters_play) {
        if alters_play { &mut report.missed } else { &mut report.harmless }.push(mutant);
    }
    Ok(report)
}

/// Each distinct change, the user's own files first and the defaults last. What a test sets itself is left alone.
fn mutants_of(groups: &[Group<'_>], suite: &Suite, untried: &mut Vec<Untried>) -> Vec<Mutant> {
    let in_tests = |origin: &Origin| {
        // A replay's own settings are not in any file.
        let sets = |case: &Case| {
            case.launch.overrides.layers.iter().any(|layer| layer.origin.source.is(&origin.source))
        };
        suite.cases.iter().any(|case| case.origin.source.is(&origin.source) || sets(case))
    };
    let (mut mutants, mut unchanged, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    for group in groups {
        let (own, left) = Mutant::all(&group.draft, &group.rulebook);
        mutants.extend(
            own.into_iter().filter(|mutant| !in_tests(&mutant.origin) && seen.insert(mutant.identity())),
        );
        unchanged
            .extend(left.into_iter().filter(|one| !in_tests(&one.origin) && seen.insert(one.identity())));
    }
    untried.append(&mut unchanged);
    mutants.sort_by_cached_key(|mutant| {
        let source = &mutant.origin.source;
        (source.path.is_none(), source.is(&Draft::defaults().origin.source), mutant.identity())
    });
    mutants
}

impl<'a> Group<'a> {
    fn new(cases: Vec<&'a Case>, library: &Library) -> Result<Self, Faults> {
        let launch = &cases[0].launch;
        let draft = library.draft(launch)?;
        Ok(Self { rulebook: library.bind(&draft, launch)?, draft, launch, cases })
    }

    /// Whether its rules are a ruleset as players get it, with no `set` or added mods.
    fn is_plain(&self) -> bool {
        self.launch.overrides.layers.is_empty()
    }

    fn mutated(&self, mutant: &Mutant) -> Option<Arc<Rulebook>> {
        mutant.apply(&self.draft, &self.rulebook)
    }

    /// Those of the `open` mutants that some game under these rules shows.
    fn altering(
        &self,
        mutants: &[Mutant],
        open: Vec<usize>,
        progress: &Progress,
        stretch: Range<f32>,
    ) -> Played<Vec<usize>> {
        progress.begin(stretch, open.len());
        // With mods, the probes are played even if no mutant is left, since one of them may fail.
        if open.is_empty() && self.rulebook.mods.is_empty() {
            return Ok(open);
        }
        let baseline = Baseline::new(&self.rulebook, SEED, RANDOM_GAMES, progress)?;
        let shown = |index: usize| -> Played<_> {
            let Some(changed) = self.mutated(&mutants[index]) else { return Ok(None) };
            Ok(baseline.witness(&changed)?.map(|_| index))
        };
        let results: Vec<_> =
            open.into_par_iter().filter_map(|index| progress.step(|| shown(index).transpose())).collect();
        results.into_iter().collect()
    }
}
