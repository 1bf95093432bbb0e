//! How each player does under one set of rules.

use minoforge_session::Rulebook;

use super::measure::is_broken_off;
use super::{Challenge, Fare, Levels, Measure, Results, Statement, Who};
use crate::{Distribution, Ending, GameReport};

/// A statement for each player that has a game to go by.
pub(super) fn fares(results: &Results, variant: usize) -> impl Iterator<Item = Statement> {
    results.players().filter_map(move |player| {
        let who = Who::of(&results.experiment().panel, [player]);
        Some(Statement::Fares(who, fare(results, variant, player)?))
    })
}

fn fare(results: &Results, variant: usize, player: usize) -> Option<Fare> {
    let experiment = results.experiment();
    let (rulebook, games) = (&experiment.variants[variant], results.games(variant, player));
    let whole = || games.iter().filter(|game| !is_broken_off(game));
    whole().next()?;
    let share = |ending| whole().filter(|game| game.ending == ending).count() as f64 / whole().count() as f64;
    let median = |read: fn(&GameReport) -> f64| Distribution::of(whole().map(read)).median;
    Some(if share(Ending::Won) == 0.0 && share(Ending::Stopped) >= 0.5 {
        Fare::Outlasts { limit: experiment.max_pieces, share: share(Ending::Stopped) }
    } else if share(Ending::Won) == 0.0 {
        Fare::Lasts {
            pieces: median(|game| game.pieces as f64),
            seconds: experiment.pace.map(|_| median(|game| game.duration)),
            losses: losses(games, rulebook),
        }
    } else if Challenge::of(rulebook) == Challenge::Timed {
        Fare::Scores { share: 1.0 - share(Ending::Lost), points: Measure::Score.spread(games).median }
    } else {
        Fare::Finishes {
            share: share(Ending::Won),
            pieces: Measure::Pieces.spread(games).median,
            seconds: experiment.pace.map(|_| Measure::Time.spread(games).median),
        }
    })
}

/// Nothing unless most games are lost, and the level can rise.
pub(super) fn losses(games: &[GameReport], rulebook: &Rulebook) -> Option<Levels> {
    let (rules, lost) = (&rulebook.rules, games.iter().filter(|game| game.ending == Ending::Lost));
    let mut levels: Vec<_> = lost.map(|game| game.level).collect();
    levels.sort_unstable();
    let rises = rules.last_level() > rules.start_level() || levels.first() != levels.last();
    let runs = levels.windows(games.len() / 2 + 1).map(|run| Levels { from: run[0], to: run[run.len() - 1] });
    let held = |run: &Levels| {
        levels.partition_point(|&at| at <= run.to) - levels.partition_point(|&at| at < run.from)
    };
    runs.min_by_key(|run| (run.to - run.from, std::cmp::Reverse(held(run)))).filter(|_| rises)
}
