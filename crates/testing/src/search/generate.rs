//! Writing a suite for a ruleset: the fewest probes that notice every change that any of them can.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use minoforge_library::{Launch, Library};
use minoforge_rules::{Draft, OptionValues, Stage, edit};
use minoforge_session::Rulebook;
use rayon::prelude::*;

use super::baseline::{Baseline, noticed};
use super::breakdown::{Breakdown, Played};
use super::observe::{Evidence, Keys, keys_named, observe};
use super::progress::part;
use super::shrink::shrink;
use super::{Mutant, Probe, Progress, SearchError, Untried, probes};
use crate::suite::test_table;

const RANDOM_GAMES: usize = 1500;

/// A generated suite.
#[derive(Clone, Debug, Default)]
pub struct Generated {
    /// Its `[[test]]` tables.
    pub tests: Vec<String>,
    /// How many changes to the ruleset they notice.
    pub caught: usize,
    /// How many were tried; no game was found to show the rest.
    pub mutants: usize,
    /// The values that could not be changed.
    pub untried: Vec<Untried>,
}

impl Generated {
    /// The text of a test file that calls its ruleset by this name.
    pub fn file(&self, ruleset: &str) -> String {
        format!(
            "# Written by `minoforge test --generate`. These record what the rules did, not what they should do.\nruleset = {}\n\n{}",
            edit::spell(&ruleset.into()),
            self.tests.join("\n")
        )
    }
}

/// A changed rulebook, and the first probe that shows the change.
struct Target {
    mutant: Mutant,
    rulebook: Arc<Rulebook>,
    witness: Probe,
}

/// Writes tests for the ruleset, and for whatever each of its stages and each choice of its options changes. A puzzle
/// gets a test of its solution too.
///
/// # Errors
///
/// If a ruleset is faulty, or a mod or a formula fails in one of the games.
pub fn generate(launch: &Launch, library: &Library) -> Result<Generated, SearchError> {
    generate_watched(launch, library, &Progress::default())
}

/// [`generate`], for another thread to watch.
///
/// # Errors
///
/// The same, or that it was stopped.
pub fn generate_watched(
    launch: &Launch,
    library: &Library,
    progress: &Progress,
) -> Result<Generated, SearchError> {
    progress.check()?;
    let draft = library.draft(launch)?;
    // The first stage is named too, so that its tests outlast a change of order.
    let mut variants = vec![draft.stage().map(|(_, stage)| (Stage::OPTION.to_owned(), stage.name.clone()))];
    for option in draft.options {
        if let OptionValues::Choices(choices) = option.values {
            variants.extend(
                choices
                    .into_iter()
                    .filter(|choice| *choice != option.chosen)
                    .map(|choice| Some((option.name.clone(), choice))),
            );
        }
    }
    let (mut generated, mut names) = (Generated::default(), BTreeSet::new());
    let (mut tried, mut caught, mut left_alone) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for (place, option) in variants.iter().enumerate() {
        // Finding the games takes about three times as long as choosing among them.
        let whole = part(0.0..1.0, place, variants.len());
        let choosing = part(whole.clone(), 3, 4);
        let launch =
            option.as_ref().map_or_else(|| launch.clone(), |(name, choice)| launch.with_option(name, choice));
        let options = option.as_slice();
        let draft = library.draft(&launch)?;
        let rulebook = library.bind(&draft, &launch)?;
        let (mut mutants, untried) = Mutant::all(&draft, &rulebook);
        generated.untried.extend(untried.into_iter().filter(|one| left_alone.insert(one.identity())));
        // A value that does nothing under one choice may matter under another.
        mutants.retain(|mutant| !caught.contains(&mutant.identity()));
        tried.extend(mutants.iter().map(Mutant::identity));
        let explain = |breakdown: Box<Breakdown>| breakdown.explain(&rulebook, &launch, library);
        progress.begin(whole.start..choosing.start, mutants.len());
        let targets = targets(&draft, &rulebook, mutants, progress).map_err(explain)?;
        progress.check()?;
        let suffix: String = options.iter().map(|(name, choice)| format!(", with {name} {choice}")).collect();
        let solved = probes::solved(&rulebook).map_err(explain)?;
        for Chosen { probe, expectations, shows } in
            cover(&rulebook, solved.as_ref(), &targets, progress, choosing).map_err(explain)?
        {
            caught.extend(shows.into_iter().map(|target| targets[target].mutant.identity()));
            let (mut title, mut count) = (format!("{}{suffix}", probe.name), 1);
            while !names.insert(title.clone()) {
                count += 1;
                title = format!("{}{suffix} ({count})", probe.name);
            }
            generated.tests.push(test_table(&title, options, &probe.scenario, expectations));
        }
        progress.check()?;
    }
    Ok(Generated { caught: caught.len(), mutants: tried.len(), ..generated })
}

/// The mutants that some game shows.
fn targets(
    draft: &Draft,
    rulebook: &Arc<Rulebook>,
    mutants: Vec<Mutant>,
    progress: &Progress,
) -> Played<Vec<Target>> {
    let baseline = Baseline::new(rulebook, 0, RANDOM_GAMES, progress)?;
    let target = |mutant: Mutant| -> Played<_> {
        let Some(changed) = mutant.apply(draft, rulebook) else { return Ok(None) };
        let Some(mut witness) = baseline.witness(&changed)? else { return Ok(None) };
        if witness.is_random() {
            witness.scenario = shrink(witness.scenario, rulebook, |scenario| {
                baseline.shows(&changed, scenario).map(|keys| keys != 0)
            })?;
            witness.name = format!("a game that depends on {}", mutant.setting());
        }
        Ok(Some(Target { mutant, rulebook: changed, witness }))
    };
    let results: Vec<_> =
        mutants.into_par_iter().filter_map(|mutant| progress.step(|| target(mutant).transpose())).collect();
    results.into_iter().collect()
}

/// A probe that is to be a test.
struct Chosen<'a> {
    probe: &'a Probe,
    expectations: Vec<(&'static str, toml::Value)>,
    /// The targets that it is there for.
    shows: Vec<usize>,
}

/// Takes the witness that shows the most changes not yet shown, over and over, each with the keys that it needs.
/// A solution is taken first, whatever it shows.
fn cover<'a>(
    rulebook: &Rulebook,
    solved: Option<&'a Probe>,
    targets: &'a [Target],
    progress: &Progress,
    stretch: Range<f32>,
) -> Played<Vec<Chosen<'a>>> {
    let mut candidates: Vec<(&Probe, Evidence)> = Vec::new();
    for witness in solved.into_iter().chain(targets.iter().map(|target| &target.witness)) {
        if candidates.iter().all(|(probe, _)| probe.scenario != witness.scenario) {
            candidates.extend(observe(rulebook, &witness.scenario)?.map(|end| (witness, end)));
        }
    }
    // A kick's probe shows little but kicks, so trying only those saves most of the work on a large set of pieces.
    let row = |(probe, end): &(&Probe, Evidence)| {
        let keys = |target: &Target| {
            let related = probe.topic.contains("kick") == target.witness.topic.contains("kick")
                || target.mutant.path[0] == "pieces"
                || probe.scenario == target.witness.scenario;
            if related { noticed(end, &target.rulebook, &probe.scenario).0 } else { 0 }
        };
        targets.iter().map(keys).collect::<Vec<Keys>>()
    };
    progress.begin(stretch, candidates.len());
    let table: Option<Vec<_>> = candidates.par_iter().map(|one| progress.step(|| Some(row(one)))).collect();
    let Some(table) = table else { return Ok(Vec::new()) };
    let mut left: Vec<usize> = (0..targets.len()).collect();
    let mut chosen = Vec::new();
    let gain =
        |index: usize, left: &[usize]| left.iter().filter(|&&target| table[index][target] != 0).count();
    let most = |left: &[usize]| {
        (0..table.len()).rev().max_by_key(|&index| gain(index, left)).filter(|&best| gain(best, left) > 0)
    };
    let is_solution = |probe: &Probe| solved.is_some_and(|solved| solved.scenario == probe.scenario);
    let mut first = candidates.iter().position(|candidate| is_solution(candidate.0));
    while let Some(best) = first.take().or_else(|| most(&left)) {
        let (probe, end) = &candidates[best];
        let shows: Vec<_> = left.extract_if(.., |target| table[best][*target] != 0).collect();
        let mut needs: Vec<Keys> = shows.iter().map(|&target| table[best][target]).collect();
        needs.sort_by_key(|keys| keys.count_ones());
        let outcome = if is_solution(probe) { keys_named(&["status", "lines"]) } else { 0 };
        let keys = needs.into_iter().fold(outcome, |keys, need| {
            if keys & need == 0 { keys | 1 << need.trailing_zeros() } else { keys }
        });
        let others: Vec<_> = shows
            .iter()
            .filter_map(|&target| noticed(end, &targets[target].rulebook, &probe.scenario).1)
            .collect();
        let expectations = end.expectations(keys, &others.iter().collect::<Vec<_>>());
        chosen.push((best, Chosen { probe, expectations, shows }));
    }
    chosen.sort_unstable_by_key(|entry| entry.0);
    Ok(chosen.into_iter().map(|entry| entry.1).collect())
}
