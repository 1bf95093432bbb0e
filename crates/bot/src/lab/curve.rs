//! Survival curves: the share of games that are not yet lost.

use serde::Serialize;

use super::{Challenge, Results};
use crate::{Ending, GameReport};

/// What a curve shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Chart {
    /// The share of games that are not lost on reaching each level.
    Level,
    /// The share that are not lost after so many seconds.
    Time,
    /// The share that are not lost after so many pieces.
    Pieces,
    /// The share that are won after so many seconds.
    Finishing,
}

impl Chart {
    /// The steps of the curve, as place and share. Each share holds from its place up to the next, and the last place is
    /// as far as the games tell. Levels start from `first_level`.
    ///
    /// A game that is broken off counts only as far as it went, and the others stand for it from there on, as Kaplan and
    /// Meier have it. One that is won can no longer be lost, nor one that is lost be won.
    fn steps(self, games: &[GameReport], first_level: i32) -> Vec<[f64; 2]> {
        let place = |game: &GameReport| match self {
            // A game that is lost on a level has reached it, and fails to reach the next.
            Self::Level => f64::from(game.level + i32::from(game.ending == Ending::Lost)),
            Self::Time | Self::Finishing => game.duration,
            Self::Pieces => game.pieces as f64,
        };
        let mut ends: Vec<_> = games.iter().map(|game| (place(game), game.ending)).collect();
        ends.sort_by(|a, b| a.0.total_cmp(&b.0));
        let Some(&(lowest, _)) = ends.first() else { return Vec::new() };
        let start = if self == Self::Level { lowest.min(first_level.into()) } else { 0.0 };
        let (mut playing, mut lost, mut won, mut left) = (1.0, 0.0, 0.0, ends.len());
        let share = |lost: f64, won| if self == Self::Finishing { won } else { (1.0 - lost).max(0.0) };
        let mut steps = vec![[start, share(lost, won)]];
        for together in ends.chunk_by(|a, b| a.0 == b.0) {
            let part =
                |ending| playing * together.iter().filter(|end| end.1 == ending).count() as f64 / left as f64;
            let (losing, winning) = (part(Ending::Lost), part(Ending::Won));
            (lost, won, playing) = (lost + losing, won + winning, playing - losing - winning);
            left -= together.len();
            if left == 0 || steps.last().is_some_and(|last| last[1] != share(lost, won)) {
                steps.push([together[0].0, share(lost, won)]);
            }
        }
        steps
    }
}

impl Results {
    /// The charts that say something of these games, the most fitting first.
    pub fn charts(&self) -> Vec<Chart> {
        let variants = &self.experiment().variants;
        let games = || {
            (0..variants.len())
                .flat_map(|variant| self.players().flat_map(move |player| self.games(variant, player)))
        };
        let (has_frames, start) = (self.experiment().pace.is_some(), variants[0].rules.start_level());
        let is_raced =
            variants.iter().any(|rules| matches!(Challenge::of(rules), Challenge::Race | Challenge::Puzzle));
        let offered = [
            (Chart::Level, games().any(|game| game.level > start + 1)),
            (Chart::Time, has_frames),
            (Chart::Pieces, true),
            (Chart::Finishing, has_frames && is_raced),
        ];
        offered.into_iter().filter_map(|(chart, is_offered)| is_offered.then_some(chart)).collect()
    }

    /// One player's curve under one variant, as steps of place and share. Each share holds from its place up to the next.
    pub fn curve(&self, chart: Chart, variant: usize, player: usize) -> Vec<[f64; 2]> {
        chart.steps(self.games(variant, player), self.experiment().variants[variant].rules.start_level())
    }

    /// That curve's share at a place; nothing beyond where the games tell.
    pub fn share_at(
        &self,
        chart: Chart,
        (variant, player): (usize, usize),
    ) -> impl Fn(f64) -> Option<f64> + use<> {
        let (steps, games) = (self.curve(chart, variant, player), self.games(variant, player));
        let is_closed = games.iter().all(|game| matches!(game.ending, Ending::Won | Ending::Lost));
        move |place| {
            let [end, last] = *steps.last()?;
            let is_known = place <= end
                || (is_closed && chart != Chart::Level)
                || (last < 1e-9 && chart != Chart::Finishing);
            steps.iter().rfind(|step| step[0] <= place).map(|step| step[1]).filter(|_| is_known)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_is_broken_off_is_no_loss_and_a_win_never_becomes_one() {
        let games = |endings: [Ending; 4]| {
            let game = |(at, ending): (i32, _)| GameReport {
                pieces: 10 * i64::from(at),
                level: at,
                ending,
                ..GameReport::default()
            };
            (1..).zip(endings).map(game).collect::<Vec<_>>()
        };
        let (lost, won, stopped) = (Ending::Lost, Ending::Won, Ending::Stopped);
        // The two that are left stand for the one that was stopped: 3/4 x 1/2.
        let censored = games([lost, stopped, lost, stopped]);
        assert_eq!(
            Chart::Pieces.steps(&censored, 1),
            [[0.0, 1.0], [10.0, 0.75], [30.0, 0.375], [40.0, 0.375]]
        );
        let raced = games([lost, won, lost, won]);
        assert_eq!(Chart::Pieces.steps(&raced, 1), [[0.0, 1.0], [10.0, 0.75], [30.0, 0.5], [40.0, 0.5]]);
        assert_eq!(Chart::Level.steps(&games([lost; 4]), 1)[..3], [[1.0, 1.0], [2.0, 0.75], [3.0, 0.5]]);
    }
}
