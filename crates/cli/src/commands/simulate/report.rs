//! Printing and saving what a simulation found.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use minoforge_bot::{Distribution, Ending, Obedience, Summary};
use minoforge_library::files;
use minoforge_rules::printable;
use serde_json::{Map, Value, json};

use super::Batch;
use crate::Out;
use crate::failure::Outcome;

fn object(measures: Vec<(impl Into<String>, Distribution)>) -> Map<String, Value> {
    measures
        .into_iter()
        .map(|(name, spread)| (name.into(), json!((!spread.is_empty()).then_some(spread))))
        .collect()
}

fn forfeited(summary: &Summary) -> usize {
    summary.forfeits.iter().map(|forfeit| forfeit.1).sum()
}

/// The first batch, with any others under `variants`.
pub(super) fn json(batches: &[Batch], out: Out<'_>) -> io::Result<()> {
    let describe = |batch: &Batch| {
        let summary = Summary::of(&batch.games);
        let endings: Map<_, _> = summary
            .endings
            .iter()
            .map(|(ending, count)| (format!("{ending:?}").to_lowercase(), json!(count)))
            .collect();
        let mut all = json!({ "rules": batch.label, "games": summary.games, "pieces": summary.pieces, "seconds": batch.seconds, "endings": endings });
        if let Some(obedience) = summary.obedience {
            all["endings"]["forfeited"] = forfeited(&summary).into();
            let forfeits =
                summary.forfeits.iter().map(|(why, games)| json!({ "why": why.0, "games": games }));
            (all["forfeits"], all["obedience"]) = (forfeits.collect(), json!(obedience));
        }
        for (name, spread) in object(summary.measures) {
            all[name] = spread;
        }
        all["grades"] = summary.grades.into_iter().collect();
        all["hud"] = object(summary.hud).into();
        all
    };
    let Some((first, others)) = batches.split_first() else { return Ok(()) };
    let mut all = describe(first);
    if !others.is_empty() {
        let with_change = |batch: &Batch| {
            let mut variant = describe(batch);
            variant["change"] = object(Summary::changes(&first.games, &batch.games)).into();
            variant["change"]["hud"] = object(Summary::hud_changes(&first.games, &batch.games)).into();
            variant
        };
        all["variants"] = others.iter().map(with_change).collect();
    }
    writeln!(out, "{all}")
}

pub(super) fn text(batches: &[Batch], max_pieces: i64, out: Out<'_>) -> io::Result<()> {
    let mean = |spread: &Distribution| {
        format!("{} ± {}", rounded(spread.mean), spread.ci95.map_or("?".to_owned(), rounded))
    };
    for (index, batch) in batches.iter().enumerate() {
        let summary = Summary::of(&batch.games);
        let endings = summary.endings.into_iter().chain([(Ending::Forfeited, forfeited(&summary))]);
        let endings = endings.filter(|ending| ending.1 > 0).map(|(ending, count)| match ending {
            Ending::Stopped => format!(", {count} stopped at {max_pieces} pieces"),
            _ => format!(", {count} {ending:?}").to_lowercase(),
        });
        let (label, endings): (_, String) = (printable(&batch.label), endings.collect());
        writeln!(
            out,
            "{label}: {} games{endings}; {} pieces in {:.2} s",
            summary.games, summary.pieces, batch.seconds
        )?;
        outside(&summary, out)?;
        if summary.games == 0 {
            continue;
        }
        let change = if index > 0 { "  change on the same seeds" } else { "" };
        writeln!(
            out,
            "  {:16}{:>24}{:>12}{:>12}{:>12}  {:12}{change}",
            "", "mean ± 95%", "min", "median", "max", "min to max"
        )?;
        let own = summary.measures.iter().map(|(name, spread)| ((*name).to_owned(), spread));
        // A number that some games do not show says how many do.
        let shown = summary.hud.iter().map(|(label, spread)| match spread.count() as usize {
            count if count < summary.games => (format!("{} ({count})", printable(label)), spread),
            _ => (printable(label), spread),
        });
        let changes = Summary::changes(&batches[0].games, &batch.games).into_iter().map(|change| change.1);
        let hud_changes =
            Summary::hud_changes(&batches[0].games, &batch.games).into_iter().map(|change| change.1);
        for ((name, spread), change) in own.chain(shown).zip(changes.chain(hud_changes)) {
            let change = if index > 0 && !change.is_empty() {
                format!("  {}{}", if change.mean >= 0.0 { "+" } else { "" }, mean(&change))
            } else {
                String::new()
            };
            let [min, median, max] = [spread.min, spread.median, spread.max]
                .map(|figure| if figure.fract() == 0.0 { figure.to_string() } else { rounded(figure) });
            writeln!(
                out,
                "  {name:16}{:>24}{min:>12}{median:>12}{max:>12}  {}{change}",
                mean(spread),
                bars(&spread.histogram)
            )?;
        }
        if !summary.grades.is_empty() {
            let grades: Vec<_> = summary
                .grades
                .iter()
                .map(|(grade, count)| format!("{} ({count})", printable(grade)))
                .collect();
            writeln!(out, "  {:16}{}", "grades", grades.join(", "))?;
        }
    }
    Ok(())
}

/// What only an outside bot has: forfeits, and moves that there was no time to make.
fn outside(summary: &Summary, out: Out<'_>) -> io::Result<()> {
    const LISTED: usize = 5;
    for (why, games) in summary.forfeits.iter().take(LISTED) {
        writeln!(out, "  {games} forfeited: {why}")?;
    }
    if summary.forfeits.len() > LISTED {
        writeln!(out, "  --json and --rows give the other {} reasons", summary.forfeits.len() - LISTED)?;
    }
    if let Some(Obedience { moves: moves @ 1.., moves_made, spins, spins_made, .. }) = summary.obedience {
        writeln!(
            out,
            "  made as the bot asked: {moves_made} of {moves} moves, {spins_made} of {spins} spins"
        )?;
    }
    Ok(())
}

/// To one decimal, or as many as it takes for a small figure not to read as 0.
fn rounded(figure: f64) -> String {
    let decimals = if figure == 0.0 { 1.0 } else { -figure.abs().log10().floor() };
    format!("{figure:.0$}", decimals.clamp(1.0, 9.0) as usize)
}

fn bars(histogram: &[u64]) -> String {
    let most = histogram.iter().copied().max().unwrap_or(0).max(1);
    histogram
        .iter()
        .map(|count| [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(count * 8).div_ceil(most) as usize])
        .collect()
}

pub(super) fn rows(batches: &[Batch], path: &Path) -> Outcome {
    let write = || {
        let is_csv = files::has_ending(path, ".csv");
        let (mut table, mut lines) = (csv::Writer::from_writer(Vec::new()), Vec::new());
        let labels: BTreeSet<_> = batches.iter().flat_map(|batch| Summary::labels(&batch.games)).collect();
        for (index, (batch, game)) in
            batches.iter().flat_map(|batch| batch.games.iter().map(move |game| (batch, game))).enumerate()
        {
            let mut row = Map::from_iter([("rules".to_owned(), json!(batch.label))]);
            row.append(json!(game).as_object_mut().unwrap_or(&mut Map::new()));
            if let Some(obedience) = game.obedience {
                row.insert("forfeit".to_owned(), json!(game.forfeit.as_ref().map(|why| &why.0)));
                row.append(json!(obedience).as_object_mut().unwrap_or(&mut Map::new()));
            }
            row.extend(labels.iter().map(|label| (format!("hud.{label}"), json!(game.shown(label)))));
            if !is_csv {
                writeln!(lines, "{}", Value::Object(row))?;
                continue;
            }
            if index == 0 {
                table.write_record(row.keys().map(|key| printable(key)))?;
            }
            table.write_record(row.values().map(|value| match value {
                Value::Null => String::new(),
                Value::String(text) => inert(text),
                _ => value.to_string(),
            }))?;
        }
        files::write_bytes(
            path,
            &if is_csv { table.into_inner().map_err(|error| error.into_error())? } else { lines },
        )
    };
    Ok(write().map_err(|error| files::unwritable(path, &error))?)
}

/// Text that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
