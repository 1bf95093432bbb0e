//! Summing up a batch of games.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::FRAC_PI_2;

use serde::Serialize;

use crate::{Ending, Forfeit, GameReport, Obedience};

const BINS: usize = 12;

/// How one measure is spread.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Distribution {
    /// The mean.
    pub mean: f64,
    /// Half the width of the mean's 95% confidence interval; none for a single game.
    pub ci95: Option<f64>,
    /// The lowest.
    pub min: f64,
    /// The middle one.
    pub median: f64,
    /// The highest.
    pub max: f64,
    /// Counts in equal bins from `min` to `max`.
    pub histogram: Vec<u64>,
}

impl Distribution {
    /// Whether it was made from no values, so that its figures mean nothing.
    pub fn is_empty(&self) -> bool {
        self.histogram.is_empty()
    }

    /// How many values it was made from.
    pub fn count(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// The spread of these values.
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        let (Some(&min), Some(&max), count) = (values.first(), values.last(), values.len() as f64) else {
            return Self::default();
        };
        let mean = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let mut histogram = vec![0; BINS];
        for value in &values {
            histogram[(((value - min) / (max - min) * BINS as f64) as usize).min(BINS - 1)] += 1;
        }
        let median = (values[values.len() / 2] + values[(values.len() - 1) / 2]) / 2.0;
        Self {
            mean,
            ci95: (count > 1.0).then(|| student_t(values.len() - 1, 0.05) * (variance / count).sqrt()),
            min,
            median,
            max,
            histogram,
        }
    }
}

/// The size that Student's t exceeds, either way, with this chance.
pub(crate) fn student_t(freedom: usize, chance: f64) -> f64 {
    // With more, it is the normal distribution to within 0.3%.
    let freedom = freedom.min(1000);
    // Where t = sqrt(freedom) tan(angle), the chance of less is a finite sum of the cosine's powers.
    let within = |angle: f64| {
        let (sine, cosine) = angle.sin_cos();
        let is_odd = freedom % 2 == 1;
        let (mut term, mut sum) = (if is_odd { cosine } else { 1.0 }, 0.0);
        for power in (freedom % 2..freedom - 1).step_by(2) {
            sum += term;
            term *= cosine * cosine * (power + 1) as f64 / (power + 2) as f64;
        }
        if is_odd { (angle + sine * sum) / FRAC_PI_2 } else { sine * sum }
    };
    let (mut low, mut high) = (0.0, FRAC_PI_2);
    for _ in 0..32 {
        let middle = f64::midpoint(low, high);
        (low, high) = if within(middle) < 1.0 - chance { (middle, high) } else { (low, middle) };
    }
    (freedom as f64).sqrt() * high.tan()
}

/// A batch of games, summed up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// How many there were.
    pub games: usize,
    /// Pieces in all of them.
    pub pieces: i64,
    /// How many ended in each way but a forfeit.
    pub endings: [(Ending, usize); 4],
    /// Each reason for which games were forfeited, and how many, in the order that they first came.
    pub forfeits: Vec<(Forfeit, usize)>,
    /// For an outside bot, how much of what it asked for was done.
    pub obedience: Option<Obedience>,
    /// Each of [`GameReport::MEASURES`].
    pub measures: Vec<(&'static str, Distribution)>,
    /// How many games ended on each grade, in the order of their mean scores.
    pub grades: Vec<(String, usize)>,
    /// Each number that mods showed, over the games that ended with it shown.
    pub hud: Vec<(String, Distribution)>,
}

impl Summary {
    /// Sums up these games.
    pub fn of(games: &[GameReport]) -> Self {
        let count = |ending| (ending, games.iter().filter(|game| game.ending == ending).count());
        Self {
            games: games.len(),
            pieces: games.iter().map(|game| game.pieces).sum(),
            endings: [Ending::Won, Ending::Lost, Ending::Stopped, Ending::Stalled].map(count),
            forfeits: forfeits(games),
            obedience: games.iter().filter_map(|game| game.obedience).reduce(|sum, game| sum + game),
            measures: GameReport::MEASURES
                .iter()
                .map(|(name, read)| (*name, Distribution::of(games.iter().map(read))))
                .collect(),
            grades: grades(games),
            hud: labels(games)
                .map(|label| {
                    (label.to_owned(), Distribution::of(games.iter().filter_map(|game| game.shown(label))))
                })
                .collect(),
        }
    }

    /// How many games were forfeited.
    pub fn forfeited(&self) -> usize {
        self.forfeits.iter().map(|forfeit| forfeit.1).sum()
    }

    /// How each measure changes from `before` to `after`, game by game on the seeds that both have.
    pub fn changes(before: &[GameReport], after: &[GameReport]) -> Vec<(&'static str, Distribution)> {
        let change = |read: fn(&GameReport) -> f64| {
            Distribution::of(pairs(before, after).map(|(old, new)| read(new) - read(old)))
        };
        GameReport::MEASURES.iter().map(|(name, read)| (*name, change(*read))).collect()
    }

    /// The same for each number that mods showed in `after`.
    pub fn hud_changes(before: &[GameReport], after: &[GameReport]) -> Vec<(String, Distribution)> {
        let change = |label| {
            pairs(before, after).filter_map(move |(old, new)| Some(new.shown(label)? - old.shown(label)?))
        };
        labels(after).map(|label| (label.to_owned(), Distribution::of(change(label)))).collect()
    }

    /// The labels under which mods showed numbers in these games, in the order that they first come.
    pub fn labels(games: &[GameReport]) -> Vec<&str> {
        labels(games).collect()
    }
}

fn pairs<'a>(
    before: &'a [GameReport],
    after: &'a [GameReport],
) -> impl Iterator<Item = (&'a GameReport, &'a GameReport)> {
    after
        .iter()
        .filter_map(|new| Some((&before[before.binary_search_by_key(&new.seed, |old| old.seed).ok()?], new)))
}

fn labels(games: &[GameReport]) -> impl Iterator<Item = &str> {
    let mut seen = BTreeSet::new();
    games
        .iter()
        .flat_map(|game| &game.hud)
        .map(|shown| shown.0.as_str())
        .filter(move |label| seen.insert(*label))
}

fn forfeits(games: &[GameReport]) -> Vec<(Forfeit, usize)> {
    let mut counts: Vec<(Forfeit, usize)> = Vec::new();
    for forfeit in games.iter().filter_map(|game| game.forfeit.as_ref()) {
        match counts.iter_mut().find(|known| known.0 == *forfeit) {
            Some(known) => known.1 += 1,
            None => counts.push((forfeit.clone(), 1)),
        }
    }
    counts
}

fn grades(games: &[GameReport]) -> Vec<(String, usize)> {
    let mut scores: BTreeMap<&str, (usize, i128)> = BTreeMap::new();
    for game in games {
        if let Some(grade) = &game.grade {
            let (count, total) = scores.entry(grade).or_default();
            (*count, *total) = (*count + 1, *total + i128::from(game.score));
        }
    }
    let mut grades: Vec<_> = scores.into_iter().collect();
    grades.sort_by_key(|&(_, (count, total))| total / count as i128);
    grades.into_iter().map(|(grade, (count, _))| (grade.to_owned(), count)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students() {
        // Variance 2.5 and t = 2.776 give 2.776 x sqrt(0.5).
        let spread = Distribution::of([1.0, 2.0, 3.0, 4.0, 5.0].into_iter());
        assert_eq!((spread.mean, spread.median, spread.histogram.iter().sum::<u64>()), (3.0, 3.0, 5));
        assert!((spread.ci95.unwrap() - 1.963).abs() < 0.001);
    }

    #[test]
    fn students_t_is_as_the_tables_have_it() {
        let tables =
            [(1, 0.05, 12.706), (2, 0.05, 4.303), (5, 0.01, 4.032), (10, 0.001, 4.587), (120, 0.05, 1.980)];
        for (freedom, chance, point) in tables {
            assert!((student_t(freedom, chance) - point).abs() < 0.001, "{freedom}, {chance}");
        }
    }
}
