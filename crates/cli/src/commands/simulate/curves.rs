//! Survival curves and sweeps, as text.

use std::io;

use minoforge_bot::lab::{Chart, Measure, clock, round_step};
use minoforge_rules::printable;

use super::tables::rounded;
use super::{Batch, Findings};
use crate::Out;

/// The most places at which a curve is read.
const COLUMNS: f64 = 16.0;
/// The length of a sweep's longest bar.
const BAR: f64 = 40.0;

/// What tells a batch from the others.
fn names(findings: &Findings, batches: &[&Batch<'_>]) -> (Vec<String>, usize) {
    let name = |batch: &&Batch<'_>| match &batch.player {
        Some(player) if findings.labels.len() > 1 => format!("{player:9} {}", printable(batch.label)),
        Some(player) => player.clone(),
        None => printable(batch.label),
    };
    let names: Vec<_> = batches.iter().map(name).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    (names, width)
}

/// The most fitting curve of each batch, and for a race when it is won.
pub(super) fn survival(findings: &Findings, out: Out<'_>) -> io::Result<()> {
    let (results, batches) = (&findings.results, findings.batches());
    let batches: Vec<_> = batches.iter().filter(|batch| !batch.games.is_empty()).collect();
    let (charts, is_won) = (results.charts(), results.measures().contains(&Measure::Finishing));
    for &chart in charts.iter().filter(|&&chart| chart == charts[0] || (chart == Chart::Finishing && is_won))
    {
        let steps = batches.iter().flat_map(|batch| results.curve(chart, batch.place.0, batch.place.1));
        let places: Vec<_> = steps.map(|step| step[0]).collect();
        let Some(last) = places.iter().copied().reduce(f64::max) else { continue };
        let places = ticks(chart, places.into_iter().fold(last, f64::min), last);
        let (title, axis) = match chart {
            Chart::Level => ("Games not lost on reaching each level, %", "level"),
            Chart::Time => ("Games not lost by each time, %", "time"),
            Chart::Pieces => ("Games not lost after so many pieces, %", "pieces"),
            Chart::Finishing => ("Games won by each time, %", "time"),
        };
        let is_time = matches!(chart, Chart::Time | Chart::Finishing);
        let heads: Vec<_> =
            places.iter().map(|&at| if is_time { clock(at) } else { at.to_string() }).collect();
        let column = heads.iter().map(String::len).fold(3, usize::max) + 2;
        let (names, width) = names(findings, &batches);
        let row = |name: &str, cells: &[String]| {
            let cells: String = cells.iter().map(|cell| format!("{cell:>column$}")).collect();
            format!("  {name:0$}{cells}", width.max(axis.len()))
        };
        writeln!(out, "\n{title}\n{}", row(axis, &heads))?;
        for (batch, name) in batches.iter().zip(&names) {
            let share_at = results.share_at(chart, batch.place);
            let cell =
                |&at: &f64| share_at(at).map(|share| format!("{:.0}", 100.0 * share)).unwrap_or_default();
            writeln!(out, "{}", row(name, &places.iter().map(cell).collect::<Vec<_>>()).trim_end())?;
        }
    }
    Ok(())
}

/// Round places from the first to about the last.
fn ticks(chart: Chart, first: f64, last: f64) -> Vec<f64> {
    let step = match chart {
        Chart::Time | Chart::Finishing => {
            let seconds = [1.0, 2.0, 5.0, 10.0, 15.0, 30.0].into_iter().find(|step| last / step < COLUMNS);
            seconds.unwrap_or_else(|| 60.0 * round_step(last / 60.0, COLUMNS))
        }
        Chart::Level | Chart::Pieces => round_step(last - first, COLUMNS),
    };
    (0..=((last - first) / step).ceil() as u32).map(|count| first + step * f64::from(count)).collect()
}

/// For each measure of how hard the rules are, a bar for each player and value.
pub(super) fn sweep(findings: &Findings, out: Out<'_>) -> io::Result<()> {
    let Some(first) = findings.sweep else { return Ok(()) };
    let batches = findings.batches();
    let batches: Vec<_> = batches.iter().filter(|batch| batch.place.0 >= first).collect();
    let (names, width) = names(findings, &batches);
    for measure in findings.results.measures() {
        let (title, scale) = match measure {
            Measure::Survival => ("Pieces lasted", 1.0),
            Measure::Finishing => ("Games won, %", 100.0),
            Measure::Time => ("Seconds to win", 1.0),
            Measure::Pieces => ("Pieces to win", 1.0),
            Measure::Score => ("Score", 1.0),
            Measure::Lines => ("Lines", 1.0),
            Measure::Attack => ("Attack", 1.0),
        };
        let spreads: Vec<_> = batches.iter().map(|batch| measure.spread(batch.games)).collect();
        let most = spreads.iter().map(|spread| spread.mean).fold(f64::MIN_POSITIVE, f64::max);
        writeln!(out, "\n{title}: mean ± 95%")?;
        for (name, spread) in names.iter().zip(&spreads).filter(|row| !row.1.is_empty()) {
            let margin = spread.ci95.map_or("?".to_owned(), |margin| rounded(scale * margin));
            let bar = "█".repeat((BAR * spread.mean / most).round() as usize);
            writeln!(out, "  {name:width$}{:>12} ± {margin:8} {bar}", rounded(scale * spread.mean))?;
        }
    }
    Ok(())
}
