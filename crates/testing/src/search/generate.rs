//! Writing a suite for a ruleset: the fewest probes that notice every change that any of them can.

use std::collections::BTreeSet;
use std::sync::Arc;

use minoforge_library::{Launch, Library, Rulebook};
use minoforge_rules::{Faults, OptionValues};
use rayon::prelude::*;

use super::shrink::shrink;
use super::{Baseline, Mutant, Probe, differing, keys_in, observe};
use crate::suite::{Scenario, test_text};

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
}

/// A changed rulebook, and the first probe that shows the change.
struct Target {
    setting: String,
    rulebook: Arc<Rulebook>,
    witness: Probe,
}

/// Writes tests for the ruleset, and for whatever each choice of its options changes.
pub fn generate(launch: &Launch, library: &Library) -> Result<Generated, Faults> {
    let mut variants = vec![Vec::new()];
    for option in library.draft(launch)?.options {
        if let OptionValues::Choices(choices) = option.values {
            variants.extend(
                choices
                    .into_iter()
                    .filter(|choice| *choice != option.chosen)
                    .map(|choice| vec![(option.name.clone(), choice)]),
            );
        }
    }
    let (mut generated, mut seen, mut names) = (Generated::default(), BTreeSet::new(), BTreeSet::new());
    for options in variants {
        let mut launch = launch.clone();
        launch.overrides.options.extend(options.clone());
        let draft = library.draft(&launch)?;
        let rulebook = library.bind(&draft, &launch)?;
        let mut mutants = Mutant::all(&draft, &rulebook);
        mutants.retain(|mutant| seen.insert(mutant.identity()));
        let baseline = Baseline::new(&rulebook, 0, RANDOM_GAMES);
        let target = |mutant: &Mutant| {
            let changed = mutant.apply(&draft, &rulebook)?;
            let mut witness = baseline.witness(&rulebook, &changed)?;
            if witness.is_random() {
                witness.scenario =
                    shrink(witness.scenario, |scenario| shows(&rulebook, &changed, scenario) != 0);
                witness.name = format!("a game that depends on {}", mutant.setting());
            }
            Some(Target { setting: mutant.setting(), rulebook: changed, witness })
        };
        let targets: Vec<_> = mutants.par_iter().filter_map(target).collect();
        generated.mutants += mutants.len();
        generated.caught += targets.len();
        for (probe, keys) in cover(&rulebook, &targets) {
            let suffix: String =
                options.iter().map(|(name, choice)| format!(", with {name} {choice}")).collect();
            let mut titles = (1..).map(|count| {
                format!(
                    "{}{suffix}{}",
                    probe.name,
                    if count > 1 { format!(" ({count})") } else { String::new() }
                )
            });
            let title = titles.find(|title| names.insert(title.clone())).unwrap_or_default();
            let end = observe(&rulebook, &probe.scenario).unwrap_or_default();
            generated.tests.push(test_text(&title, &options, &probe.scenario, &end, &keys_in(keys)));
        }
    }
    Ok(generated)
}

fn shows(rulebook: &Rulebook, changed: &Rulebook, scenario: &Scenario) -> u16 {
    observe(rulebook, scenario).map_or(0, |end| differing(&end, observe(changed, scenario).as_ref()))
}

/// Takes the witness that shows the most changes not yet shown, over and over, each with the keys that it needs.
fn cover<'a>(rulebook: &Rulebook, targets: &'a [Target]) -> Vec<(&'a Probe, u16)> {
    let mut candidates: Vec<&Probe> = Vec::new();
    for target in targets {
        if candidates.iter().all(|probe| probe.scenario != target.witness.scenario) {
            candidates.push(&target.witness);
        }
    }
    // A kick's probe shows little but kicks, so trying only those saves most of the work on a large set of pieces.
    let row = |probe: &&Probe| {
        let end = observe(rulebook, &probe.scenario).unwrap_or_default();
        let related = |target: &Target| {
            probe.topic.contains("kick") == target.witness.topic.contains("kick")
                || target.setting.starts_with("pieces")
        };
        let bits = |target: &Target| {
            if related(target) {
                differing(&end, observe(&target.rulebook, &probe.scenario).as_ref())
            } else {
                0
            }
        };
        targets.iter().map(bits).collect::<Vec<u16>>()
    };
    let table: Vec<_> = candidates.par_iter().map(row).collect();
    let mut left: Vec<usize> = (0..targets.len()).collect();
    let mut chosen = Vec::new();
    let gain =
        |index: usize, left: &[usize]| left.iter().filter(|&&target| table[index][target] != 0).count();
    while let Some(best) =
        (0..table.len()).rev().max_by_key(|&index| gain(index, &left)).filter(|&best| gain(best, &left) > 0)
    {
        let mut needs: Vec<u16> =
            left.iter().map(|&target| table[best][target]).filter(|&bits| bits != 0).collect();
        needs.sort_by_key(|bits| bits.count_ones());
        chosen.push((
            best,
            needs.into_iter().fold(0, |keys, bits| {
                if keys & bits == 0 { keys | 1 << bits.trailing_zeros() } else { keys }
            }),
        ));
        left.retain(|&target| table[best][target] == 0);
    }
    chosen.sort_unstable();
    chosen.into_iter().map(|(index, keys)| (candidates[index], keys)).collect()
}
