//! How well the bots play.

use std::sync::atomic::AtomicBool;

use minoforge_bot::{Bot, Distribution, GameReport, Simulation, Strategy};
use minoforge_engine::reach::{Generator, instruction_sets};
use minoforge_engine::{Random, Setup};
use minoforge_library::{Rulebook, builtin};
use minoforge_testing::Snapshot;
use rayon::prelude::*;

use crate::random_rules::random_rules;
use crate::{extending, seeds};

fn games(
    rulebook: &Rulebook,
    strategy: Strategy,
    pace: Option<f64>,
    games: u64,
    max_pieces: i64,
) -> Vec<GameReport> {
    let start = |seed| rulebook.start(&Setup { seed, ..Setup::default() });
    Simulation { strategy, pace, max_pieces }
        .run(&rulebook.rules, &start, 0..games, &AtomicBool::new(false), &|| ())
        .unwrap()
}

#[test]
fn the_bot_clears_lines_in_every_shipped_ruleset_and_with_every_mod() {
    let modded = builtin::mods()
        .into_iter()
        .filter(|name| name != "nes-console")
        .map(|name| ("guideline".to_owned(), format!("mods = '{name}'")));
    for (name, more) in builtin::games().into_iter().map(|name| (name, String::new())).chain(modded) {
        for pace in [None, Some(Simulation::HUMAN_PACE)] {
            let game = games(&extending(&name, &more), Strategy::Lookahead, pace, 1, 60)[0];
            assert!(game.lines >= 3, "{name} {more} at {pace:?}: {game:?}");
        }
    }
}

#[test]
fn the_published_bots_clear_what_they_should_on_ten_by_ten() {
    for (strategy, published) in [(Strategy::Dellacherie, 2426.0), (Strategy::Bcts, 3891.0)] {
        let played = games(&extending("research", "grid.height = 10"), strategy, None, 600, i64::MAX);
        let mean = Distribution::of(played.iter().map(|game| game.lines as f64)).mean;
        assert!((mean / published - 1.0).abs() < 0.08, "{strategy:?}: {mean}");
    }
}

#[test]
fn the_default_bot_plays_for_the_rulesets_own_score() {
    for rulebook in [extending("guideline", ""), extending("doubling", "goal.score = false")] {
        let [ours, bcts] = [Strategy::Lookahead, Strategy::Bcts]
            .map(|bot| games(&rulebook, bot, None, 4, 1000).iter().map(|game| game.score).sum::<i64>());
        assert!(2 * ours > 3 * bcts, "{}: {ours} against {bcts}", rulebook.rules.name);
    }
}

#[test]
fn bots_play_any_rules_and_alike_on_every_instruction_set() {
    seeds(60).into_par_iter().for_each(|seed| {
        let (text, rulebook) = random_rules(&mut Random::new(seed, "bots"));
        let strategy = Strategy::ALL[seed as usize % 3];
        let end = |level| {
            let mut game = rulebook.start(&Setup::default()).unwrap();
            let mut bot = Bot::with(strategy, Generator::new(rulebook.rules.clone(), level).into());
            (0..15).for_each(|_| bot.place(&mut game).unwrap());
            Snapshot::of(&game)
        };
        let ends: Vec<_> = instruction_sets().into_iter().map(|set| end(set.1)).collect();
        assert!(ends.iter().all(|end| *end == ends[0]), "seed {seed}\n{text}");
        assert_eq!(games(&rulebook, strategy, Some(0.1), 1, 10).len(), 1);
    });
}
