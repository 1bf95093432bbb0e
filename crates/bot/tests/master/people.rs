//! How the player models play.

use std::ops::RangeInclusive;

use minoforge_bot::{Contender, Distribution, Manner};
use minoforge_engine::{Game, Outcome};
use minoforge_fixtures::extending;
use minoforge_session::Observation;
use rayon::prelude::*;

use crate::{played, start};

const MODELS: [&str; 4] = ["beginner", "casual", "skilled", "expert"];

fn measure(rules: (&str, &str), model: &str, games: u64, of: impl Fn(&Game) -> f64 + Sync) -> Distribution {
    let rulebook = extending(rules.0, rules.1);
    let game = |seed| of(&played(start(&rulebook, seed), model, 1000));
    Distribution::of((0..games).into_par_iter().map(game).collect::<Vec<_>>().into_iter())
}

fn assert_within(ranges: [RangeInclusive<f64>; 4], median: impl Fn(&str) -> f64) {
    for (model, range) in MODELS.into_iter().zip(ranges) {
        let median = median(model);
        assert!(range.contains(&median), "{model}: {median} is not in {range:?}");
    }
}

#[test]
fn they_clear_as_many_lines_of_nes_as_people_do() {
    assert_within([10.0..=30.0, 45.0..=75.0, 90.0..=130.0, 200.0..=290.0], |model| {
        measure(("nes", ""), model, 31, |game| game.lines() as f64).median
    });
}

#[test]
fn they_sprint_as_fast_as_people_do() {
    let seconds =
        |game: &Game| if game.outcome() == Some(Outcome::Won) { game.frame() as f64 / 60.0 } else { 1e6 };
    assert_within([140.0..=300.0, 85.0..=140.0, 45.0..=85.0, 19.0..=40.0], |model| {
        measure(("sprint", ""), model, 11, seconds).median
    });
}

#[test]
fn a_plainly_harder_rule_ends_games_sooner() {
    for (model, parent, usual, harder) in [
        ("expert", "nes", "levels.start = 18", "levels.start = 19"),
        ("skilled", "nes", "levels.start = 9", "levels.start = 9\nqueue.previews = 0"),
        ("casual", "nes", "", "grid.height = 12"),
        ("casual", "guideline", "", "timing.gravity = '20G'"),
        ("beginner", "guideline", "", "mods = 'worst-piece'"),
    ] {
        let [usual_pieces, harder_pieces] =
            [usual, harder].map(|more| measure((parent, more), model, 12, |game| game.pieces() as f64).mean);
        assert!(
            harder_pieces < 0.9 * usual_pieces,
            "{model}, {harder}: {harder_pieces} against {usual_pieces}"
        );
    }
}

#[test]
fn no_model_presses_faster_than_its_file_says_even_to_save_a_piece() {
    for contender in Contender::people() {
        let Contender::Person(person) = &contender else { panic!("{contender:?}") };
        let mut game = start(&extending("guideline", "timing.gravity = '20G'\nlock.delay = '12f'"), 0);
        let (mut player, mut presses) = (contender.player(&game, Manner::default()).unwrap(), Vec::new());
        while game.outcome().is_none() && game.pieces() < 40 {
            let input = player.input(&game).unwrap();
            presses.extend((!input.pressed.is_empty()).then_some(game.frame()));
            game.step(input).unwrap();
        }
        let least = (60.0 / person.limits().taps) as i64;
        assert!(presses.windows(2).all(|pair| pair[1] - pair[0] >= least), "{contender}: {presses:?}");
        assert!(presses.len() > 40 || person.limits().reaction > 0.2, "{contender}: {presses:?}");
    }
}

#[test]
fn previews_that_a_model_does_not_look_at_change_nothing() {
    for parent in ["guideline", "puyo-tsu"] {
        let end = |more| played(start(&extending(parent, more), 0), "casual", 60).board().stack().to_vec();
        assert_eq!(end("queue.previews = 1"), end("queue.previews = 5"), "{parent}");
    }
}

#[test]
fn a_seed_gives_one_game() {
    let rulebook = extending("guideline", "");
    let end = |seed| Observation::of(&played(start(&rulebook, seed), "casual", 40));
    assert!(end(1) == end(1) && end(1) != end(2));
}
