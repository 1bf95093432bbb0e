//! A variant's games beside the baseline's, seed by seed.

use super::evidence::{Evidence, Look, contrast};
use super::fare::losses;
use super::{Challenge, Change, Measure, Results, Who};
use crate::{Ending, GameReport};

/// A change that rounds to 0% is none, however sure.
const LEAST: f64 = 0.005;

/// One player, by its place in the panel, or with none all of them together.
pub(super) type Subject = Option<usize>;

#[derive(Clone, Copy)]
pub(super) struct Comparison<'a> {
    pub results: &'a Results,
    pub variant: usize,
}

/// What one measure shows of one subject.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub subject: Subject,
    pub change: Change,
    pub evidence: Evidence,
}

impl Finding {
    /// Whether luck does not explain it, and the means bear it out.
    pub fn is_clear(&self) -> bool {
        let [before, after] = self.change.means;
        let shift = self.change.share.unwrap_or((after - before).signum());
        self.evidence.is_clear() && shift * self.evidence.mean.signum() >= LEAST
    }

    pub fn is_worse(&self) -> bool {
        (self.evidence.mean < 0.0) != self.change.measure.is_better_low()
    }
}

impl<'a> Comparison<'a> {
    /// One player's games on the seeds that both sides have.
    pub fn sides(self, player: usize) -> [&'a [GameReport]; 2] {
        let sides = [0, self.variant].map(|variant| self.results.games(variant, player));
        sides.map(|games| &games[..sides[0].len().min(sides[1].len())])
    }

    pub fn pairs(self, player: usize) -> impl Iterator<Item = [&'a GameReport; 2]> + Clone {
        let [before, after] = self.sides(player);
        before.iter().zip(after).map(Into::into)
    }

    pub fn all_pairs(self) -> impl Iterator<Item = [&'a GameReport; 2]> + Clone {
        self.results.players().flat_map(move |player| self.pairs(player))
    }

    pub fn objectives(self) -> [Challenge; 2] {
        [0, self.variant].map(|variant| Challenge::of(&self.results.experiment().variants[variant]))
    }

    /// What a measure shows of each player, and of all together if there are several.
    pub fn findings(self, measure: Measure, look: Look) -> Vec<Finding> {
        let players = self.results.players();
        let values = |player| {
            // To reach the limit before the goal is no failure.
            let read = |games: [&GameReport; 2]| {
                measure.pair(games).filter(|_| {
                    measure != Measure::Finishing || games.iter().all(|game| game.ending != Ending::Stopped)
                })
            };
            self.pairs(player).map(read).collect::<Vec<_>>()
        };
        let values: Vec<_> = players.clone().map(values).collect();
        let contrast_at = |player: usize, place: usize| {
            // Two games that were not lost say nothing of which would last longer.
            let is_lost = self.sides(player).iter().any(|games| games[place].ending == Ending::Lost);
            values[player][place].filter(|_| is_lost || measure != Measure::Survival).map(contrast)
        };
        let own = |player: usize| {
            let contrasts: Vec<_> =
                (0..values[player].len()).filter_map(|place| contrast_at(player, place)).collect();
            let change = self.change(measure, player, values[player].iter().flatten())?;
            Some(Finding { subject: Some(player), change, evidence: Evidence::of(&contrasts, look) })
        };
        let mut findings: Vec<_> = players.clone().filter_map(own).collect();
        if findings.len() > 1 {
            // The players of one seed share its luck, so the seed counts once.
            let of_seed = |place| mean(players.clone().filter_map(|player| contrast_at(player, place)));
            let contrasts: Vec<_> =
                (0..values.iter().map(Vec::len).min().unwrap_or(0)).filter_map(of_seed).collect();
            let evidence = Evidence::of(&contrasts, look);
            findings.push(Finding { subject: None, change: together(&findings), evidence });
        }
        findings
    }

    fn change<'v>(
        self,
        measure: Measure,
        player: usize,
        values: impl Iterator<Item = &'v [f64; 2]> + Clone,
    ) -> Option<Change> {
        let side = |side: usize| mean(values.clone().map(|pair| pair[side]));
        let means @ [before, after] = [side(0)?, side(1)?];
        let (sides, longer) = (self.sides(player), usize::from(after > before));
        let is_cut_short = |side: usize| sides[side].iter().any(|game| game.ending != Ending::Lost);
        let variants = &self.results.experiment().variants;
        let (was, now) = (losses(sides[0], &variants[0]), losses(sides[1], &variants[self.variant]));
        Some(Change {
            who: Who::of(&self.results.experiment().panel, [player]),
            measure,
            means,
            share: (before > 0.0 && after >= 0.0).then(|| after / before - 1.0),
            is_understated: measure == Measure::Survival && is_cut_short(longer) && !is_cut_short(1 - longer),
            losses: now.filter(|_| measure.is_decisive() && now != was),
        })
    }
}

fn together(findings: &[Finding]) -> Change {
    let changes = findings.iter().map(|finding| &finding.change);
    let means = [0, 1].map(|side| mean(changes.clone().map(|change| change.means[side])).unwrap_or_default());
    let measure = findings[0].change.measure;
    let share = match measure {
        Measure::Finishing => (means[0] > 0.0).then(|| means[1] / means[0] - 1.0),
        _ => mean(changes.filter_map(|change| change.share)),
    };
    Change { who: Who::Everyone, measure, means, share, is_understated: false, losses: None }
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
