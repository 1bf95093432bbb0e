//! Each batch's measures, as a table.

use std::io;

use minoforge_bot::{Distribution, Ending, Summary};
use minoforge_rules::printable;

use super::Batch;
use crate::Out;
use crate::commands::phrases::{counted, obedience};

pub(super) fn print(batches: &[Batch<'_>], max_pieces: i64, out: Out<'_>) -> io::Result<()> {
    let mean = |spread: &Distribution| {
        format!("{} ± {}", rounded(spread.mean), spread.ci95.map_or("?".to_owned(), rounded))
    };
    for batch in batches {
        let summary = Summary::of(batch.games);
        let endings = summary.endings.into_iter().chain([(Ending::Forfeited, summary.forfeited())]);
        let endings = endings.filter(|ending| ending.1 > 0).map(|(ending, count)| match ending {
            Ending::Stopped => format!(", {count} stopped at {max_pieces} pieces"),
            _ => format!(", {count} {ending:?}").to_lowercase(),
        });
        let (label, endings): (_, String) = (printable(batch.label), endings.collect());
        let player = batch.player.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
        writeln!(
            out,
            "{label}{player}: {}{endings}; {} in {:.2} s",
            counted(summary.games, "game"),
            counted(summary.pieces, "piece"),
            batch.seconds
        )?;
        outside(&summary, out)?;
        if summary.games == 0 {
            continue;
        }
        let baseline = batch.baseline.unwrap_or_default();
        let change = if batch.baseline.is_some() { "  change on the same seeds" } else { "" };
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
        let changes = Summary::changes(baseline, batch.games).into_iter().map(|change| change.1);
        let hud_changes = Summary::hud_changes(baseline, batch.games).into_iter().map(|change| change.1);
        for ((name, spread), change) in own.chain(shown).zip(changes.chain(hud_changes)) {
            let change = if !change.is_empty() {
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
        writeln!(out, "  {games} forfeited: {}", printable(&why.0))?;
    }
    if summary.forfeits.len() > LISTED {
        writeln!(out, "  --json and --rows give the other {} reasons", summary.forfeits.len() - LISTED)?;
    }
    if let Some(line) = summary.obedience.and_then(obedience) {
        writeln!(out, "  {line}")?;
    }
    Ok(())
}

/// To one decimal, or as many as it takes for a small figure not to read as 0.
pub(super) fn rounded(figure: f64) -> String {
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
