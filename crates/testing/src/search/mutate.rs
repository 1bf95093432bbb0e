//! Finding the rule values that no test notices.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use minoforge_library::{Library, Rulebook};
use minoforge_rules::Draft;
use rayon::prelude::*;

use super::{Baseline, Mutant};
use crate::suite::{Case, Check, Suite};

/// Not the seed that `generate` uses, and more games, so that this can find what that missed.
const SEED: u64 = 7;
const RANDOM_GAMES: usize = 3000;

/// What came of changing each value in turn.
#[derive(Clone, Debug, Default)]
pub struct MutationReport {
    /// How many changes some test noticed.
    pub caught: usize,
    /// Changes that no test noticed, although some game shows them.
    pub missed: Vec<Mutant>,
    /// Changes that no test noticed, and that no game was found to show.
    pub harmless: Vec<Mutant>,
}

/// The tests that share one set of rules.
struct Group<'a> {
    draft: Draft,
    rulebook: Arc<Rulebook>,
    cases: Vec<&'a Case>,
    /// Whether its rules are a ruleset as players get it, with no `set` or added mods.
    plain: bool,
    baseline: OnceLock<Baseline>,
}

/// Mutates every ruleset that the suite tests, parents and defaults included. The suite should pass as it is.
pub fn mutate(suite: &Suite, library: &Library) -> MutationReport {
    let mut by_launch: BTreeMap<String, Vec<&Case>> = BTreeMap::new();
    for case in suite.cases.iter().filter(|case| !matches!(case.check, Check::Error(_))) {
        by_launch.entry(case.launch_key()).or_default().push(case);
    }
    let groups: Vec<Group<'_>> =
        by_launch.into_values().filter_map(|cases| Group::new(cases, library)).collect();
    let in_tests =
        |mutant: &Mutant| suite.cases.iter().any(|case| case.origin.source.is(&mutant.origin.source));
    let mut seen = BTreeSet::new();
    let mut mutants: Vec<_> =
        groups.iter().flat_map(|group| Mutant::all(&group.draft, &group.rulebook)).collect();
    mutants.retain(|mutant| !in_tests(mutant) && seen.insert(mutant.identity()));
    // The user's own files first, the defaults last.
    mutants.sort_by_cached_key(|mutant| {
        (
            mutant.origin.source.path.is_none(),
            mutant.origin.source.is(&Draft::defaults().origin.source),
            mutant.identity(),
        )
    });

    let noticed = |mutant: &Mutant| {
        groups.iter().any(|group| {
            group
                .mutated(mutant)
                .is_some_and(|rules| group.cases.iter().any(|case| case.judge(Ok(rules.clone())).is_err()))
        })
    };
    let any_plain = groups.iter().any(|group| group.plain);
    let changes_play = |mutant: &Mutant| {
        let mut versions = groups
            .iter()
            .filter(|group| group.plain || !any_plain)
            .filter_map(|group| Some((group, group.mutated(mutant)?)));
        versions.next().is_some_and(|(group, rules)| {
            let baseline = group.baseline.get_or_init(|| Baseline::new(&group.rulebook, SEED, RANDOM_GAMES));
            baseline.witness(&group.rulebook, &rules).is_some()
        })
    };
    let (caught, survivors): (Vec<_>, Vec<_>) = mutants.into_par_iter().partition(noticed);
    let (missed, harmless) = survivors.into_par_iter().partition(changes_play);
    MutationReport { caught: caught.len(), missed, harmless }
}

impl<'a> Group<'a> {
    fn new(cases: Vec<&'a Case>, library: &Library) -> Option<Self> {
        let launch = &cases.first()?.launch;
        let draft = library.draft(launch).ok()?;
        let rulebook = library.bind(&draft, launch).ok()?;
        Some(Self {
            plain: launch.overrides.layers.is_empty(),
            draft,
            rulebook,
            cases,
            baseline: OnceLock::new(),
        })
    }

    fn mutated(&self, mutant: &Mutant) -> Option<Arc<Rulebook>> {
        mutant.apply(&self.draft, &self.rulebook)
    }
}
