//! `--json`

use minoforge_bot::lab::{Chart, Statement, Verdict, Who};
use minoforge_bot::{Distribution, Summary};
use serde_json::{Map, Value, json};

use super::{Batch, Findings, words};

/// The most steps of a curve; of more, some are left out evenly.
const STEPS: usize = 500;

/// One bot's results, or each player's under its name; and the verdict beside them.
pub(super) fn of(findings: &Findings) -> Value {
    let (mut all, batches) = (Map::new(), findings.batches());
    for own in batches.chunks(findings.labels.len()) {
        let mut first = batch(findings, &own[0]);
        if own.len() > 1 {
            first
                .insert("variants".into(), own[1..].iter().map(|variant| batch(findings, variant)).collect());
        }
        match &own[0].player {
            Some(name) => _ = all.insert(name.clone(), first.into()),
            None => all = first,
        }
    }
    let verdicts: Vec<_> =
        findings.judged().map(|variant| (variant, findings.results.verdict(variant))).collect();
    all.insert("verdict".into(), verdicts.iter().flat_map(|verdict| words::sentences(&verdict.1)).collect());
    if findings.labels.len() > 1 {
        let comparisons =
            verdicts.iter().map(|(variant, verdict)| comparison(&findings.labels[*variant], verdict));
        all.insert("comparisons".into(), comparisons.collect());
    }
    all.into()
}

fn comparison(label: &str, verdict: &Verdict) -> Value {
    let change = |statement: &Statement| {
        let Statement::Change(change) = statement else { return None };
        let player = match &change.who {
            Who::Players(names) => names.first(),
            Who::Bot(name) => Some(name),
            Who::Everyone => None,
        };
        let [before, after] = change.means;
        Some(
            json!({ "bot": player, "measure": change.measure, "before": before, "after": after, "share": change.share }),
        )
    };
    let changes: Vec<_> = verdict.statements.iter().filter_map(change).collect();
    json!({ "rules": label, "call": verdict.call, "sentences": words::sentences(verdict), "changes": changes })
}

fn object(measures: Vec<(impl Into<String>, Distribution)>) -> Map<String, Value> {
    measures
        .into_iter()
        .map(|(name, spread)| (name.into(), json!((!spread.is_empty()).then_some(spread))))
        .collect()
}

fn batch(findings: &Findings, batch: &Batch<'_>) -> Map<String, Value> {
    let summary = Summary::of(batch.games);
    let endings: Map<_, _> = summary
        .endings
        .iter()
        .map(|(ending, count)| (format!("{ending:?}").to_lowercase(), json!(count)))
        .collect();
    let mut all = json!({ "rules": batch.label, "games": summary.games, "pieces": summary.pieces, "seconds": batch.seconds, "endings": endings });
    if let Some(obedience) = summary.obedience {
        all["endings"]["forfeited"] = summary.forfeited().into();
        let forfeits = summary.forfeits.iter().map(|(why, games)| json!({ "why": why.0, "games": games }));
        (all["forfeits"], all["obedience"]) = (forfeits.collect(), json!(obedience));
    }
    for (name, spread) in object(summary.measures) {
        all[name] = spread;
    }
    all["grades"] = summary.grades.into_iter().collect();
    all["hud"] = object(summary.hud).into();
    // By level even where that says little, so that a player's keys do not depend on how the others did.
    let others = findings.results.charts().into_iter().filter(|&chart| chart != Chart::Level);
    for chart in [Chart::Level].into_iter().chain(others) {
        let steps = findings.results.curve(chart, batch.place.0, batch.place.1);
        let is_kept = |at: &usize| at.is_multiple_of(steps.len().div_ceil(STEPS)) || at + 1 == steps.len();
        all["curves"][format!("{chart:?}").to_lowercase()] =
            (0..steps.len()).filter(is_kept).map(|at| json!(steps[at])).collect();
    }
    if let Some(baseline) = batch.baseline {
        all["change"] = object(Summary::changes(baseline, batch.games)).into();
        all["change"]["hud"] = object(Summary::hud_changes(baseline, batch.games)).into();
    }
    all.as_object_mut().map(std::mem::take).unwrap_or_default()
}
