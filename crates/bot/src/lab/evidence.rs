//! Telling a change from luck, however often one looks and at however many things.

use crate::statistics::student_t;

/// The chance of any false alarm in all the looks before the last game is in.
const EARLY_RISK: f64 = 0.01;
/// The chance of one in the look after it. Games are not normally distributed, so the two leave some of 5% to spare.
const FINAL_RISK: f64 = 0.03;
/// With fewer pairs than this that matters more, and the final risk is cut in proportion.
const AMPLE: f64 = 20.0;
/// With fewer pairs of games, their spread is not known well enough to go by.
pub(super) const FEWEST: usize = 6;
/// The early test is keenest on changes of about 1 / sqrt of this, in standard deviations.
const PRIOR: f64 = 0.5;

/// One look at an experiment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    /// Whether every game is in.
    pub is_final: bool,
    /// How many tests share the risk.
    pub tests: usize,
}

/// The mean of some [contrasts](contrast).
#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence {
    pub mean: f64,
    /// How far from 0 luck alone could put it; none while that has no bound.
    pub margin: Option<f64>,
}

/// How much greater the second is, from -1 to 1. So no one lucky game outweighs the rest.
pub(super) fn contrast([before, after]: [f64; 2]) -> f64 {
    if before == after { 0.0 } else { (after - before) / (after.abs() + before.abs()) }
}

impl Evidence {
    pub fn of(contrasts: &[f64], look: Look) -> Self {
        let count = contrasts.len() as f64;
        let mean = contrasts.iter().sum::<f64>() / count.max(1.0);
        let variance = contrasts.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
        let deviations = if contrasts.len() < FEWEST {
            None
        } else if look.is_final {
            let risk = FINAL_RISK * (count / AMPLE).min(1.0) / look.tests as f64;
            Some(student_t(contrasts.len() - 1, risk) / (count - 1.0).sqrt())
        } else {
            // A few large contrasts that happen to agree would fool a t-test that keeps looking. So there must be enough
            // that their signs alone could be that rare.
            let risk = EARLY_RISK / look.tests as f64;
            let signs = contrasts.iter().filter(|&&contrast| contrast != 0.0).count() as f64;
            sequential_t(count, risk).filter(|_| (1.0 - signs).exp2() <= risk)
        };
        Self { mean, margin: deviations.map(|deviations| deviations * variance.sqrt()) }
    }

    pub fn is_clear(self) -> bool {
        self.margin.is_some_and(|margin| self.mean.abs() > margin)
    }
}

/// The standard deviations that the mean of this many values strays, with this chance over every count there will ever
/// be. It is where the likelihood ratio of the t statistic, mixed over a normal prior, reaches 1 / `risk`.
fn sequential_t(count: f64, risk: f64) -> Option<f64> {
    let weight = count + PRIOR;
    let shrink = (risk * risk * PRIOR / weight).powf(1.0 / count);
    let room = shrink * weight - PRIOR;
    (room > 0.0).then(|| (weight * (1.0 - shrink) / room).sqrt())
}

#[cfg(test)]
mod tests {
    use minoforge_engine::Random;

    use super::*;

    /// In how many of 1000 experiments of 60 pairs, each looked at after every pair, a change is ever found.
    fn alarms(tests: usize, factor: f64, draw: fn(f64) -> f64) -> usize {
        let mut random = Random::new(7, "evidence");
        let mut game = || draw((random.below(1 << 20) as f64 + 0.5) / f64::from(1 << 20));
        let mut is_found = || {
            let contrasts: Vec<_> = (0..60).map(|_| contrast([game(), factor * game()])).collect();
            (1..=60).any(|count| {
                Evidence::of(&contrasts[..count], Look { is_final: count == 60, tests }).is_clear()
            })
        };
        (0..1000).filter(|_| (0..tests).any(|_| is_found())).count()
    }

    #[test]
    fn looking_often_and_at_much_raises_few_false_alarms() {
        let lasting = |luck: f64| -luck.ln();
        let limited = |luck: f64| (-luck.ln()).min(0.5);
        let winning = |luck: f64| luck.round();
        let jackpot = |luck: f64| luck.powi(-3).floor();
        for (tests, draw) in [(1, lasting as fn(f64) -> f64), (5, limited), (5, winning), (5, jackpot)] {
            // 50 are allowed on average, and 14 more are two standard deviations.
            let alarms = alarms(tests, 1.0, draw);
            assert!((10..=64).contains(&alarms), "{alarms} with {tests} tests");
        }
    }

    #[test]
    fn a_halving_is_nearly_always_found() {
        assert!(alarms(1, 0.4, |luck| -luck.ln()) > 930);
    }
}
