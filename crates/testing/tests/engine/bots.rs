//! How well the bots play.

use std::sync::atomic::AtomicBool;

use minoforge_bot::{Bot, Distribution, Ending, GameReport, Pilot, Simulation, Strategy};
use minoforge_engine::reach::{Generator, instruction_sets};
use minoforge_engine::{Outcome, Random, Setup};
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
        let rulebook = extending(&name, &more);
        let instant = Simulation::check_instant(&rulebook.start(&Setup::default()).unwrap()).is_ok();
        for pace in instant.then_some(None).into_iter().chain([Some(Simulation::HUMAN_PACE)]) {
            let game = games(&rulebook, Strategy::Lookahead, pace, 1, 60)[0];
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
    let lasted = seeds(60).into_par_iter().filter(|&seed| {
        let (text, rulebook) = random_rules(&mut Random::new(seed, "bots"));
        let strategy = Strategy::ALL[seed as usize % 3];
        let end = |level| {
            let mut game = rulebook.start(&Setup::default()).unwrap();
            let mut bot = Bot::with(strategy, Generator::new(rulebook.rules.clone(), level).into());
            for _ in 0..15 {
                bot.place(&mut game).unwrap();
            }
            Snapshot::of(&game)
        };
        let ends: Vec<_> = instruction_sets().into_iter().map(|set| end(set.1)).collect();
        assert!(ends.iter().all(|end| *end == ends[0]), "seed {seed}\n{text}");
        let report = games(&rulebook, strategy, Some(0.1), 1, 10)[0];
        let mut game = rulebook.start(&Setup::default()).unwrap();
        let tick_rate = rulebook.rules.timing.tick_rate.to_f64();
        let mut pilot =
            Pilot::new(Bot::new(strategy, rulebook.rules.clone()), (0.1 * tick_rate).round() as i32);
        for _ in 0..(report.duration * tick_rate).round() as i64 {
            game.step(pilot.input(&game)).unwrap();
        }
        assert_eq!(
            (report.score, report.lines, report.pieces, report.level),
            (game.score(), game.lines(), game.pieces(), game.level()),
            "seed {seed}\n{text}"
        );
        let ending = match game.outcome() {
            Some(Outcome::Won) => Ending::Won,
            Some(Outcome::Lost(_)) => Ending::Lost,
            None if game.pieces() == 10 => Ending::Stopped,
            None => Ending::Stalled,
        };
        assert_eq!(report.ending, ending, "seed {seed}\n{text}");
        report.pieces == 10
    });
    let lasted = lasted.count();
    assert!(lasted > 20, "the pilot placed ten pieces in only {lasted} games");
}
