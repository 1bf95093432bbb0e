//! How well the bots play.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::sync::atomic::AtomicBool;

use minoforge_bot::{Bot, Distribution, Ending, GameReport, Pilot, Simulation, Strategy};
use minoforge_engine::{Button, Buttons, Move, Outcome, Setup, Spin};
use minoforge_fixtures::{RulesText, any_rules, extending, for_all, load, with_board};
use minoforge_library::builtin;
use minoforge_reach::{Generator, instruction_sets};
use minoforge_session::{Observation, Rulebook};
use proptest::prelude::{Just, Strategy as _, any, prop_oneof};
use proptest::sample::select;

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
            let game = games(&rulebook, Strategy::Lookahead, pace, 1, 60).remove(0);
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
    let lasted = for_all(60, (any_rules(), select(&Strategy::ALL[..])), |(rules, strategy)| {
        let rulebook = rules.0;
        let end = |level| {
            let mut game = rulebook.start(&Setup::default()).unwrap();
            let mut bot = Bot::with(strategy, Generator::new(rulebook.rules.clone(), level).into());
            for _ in 0..15 {
                bot.place(&mut game).unwrap();
            }
            Observation::of(&game)
        };
        let ends: Vec<_> = instruction_sets().into_iter().map(|set| end(set.1)).collect();
        assert!(ends.iter().all(|end| *end == ends[0]));
        let report = games(&rulebook, strategy, Some(0.1), 1, 10).remove(0);
        let mut game = rulebook.start(&Setup::default()).unwrap();
        let tick_rate = rulebook.rules.timing.tick_rate.to_f64();
        let mut pilot =
            Pilot::new(Bot::new(strategy, rulebook.rules.clone()), (0.1 * tick_rate).round() as i32);
        for _ in 0..(report.duration * tick_rate).round() as i64 {
            game.step(pilot.input(&game)).unwrap();
        }
        assert_eq!(
            (report.score, report.lines, report.pieces, report.level),
            (game.score(), game.lines(), game.pieces(), game.level())
        );
        let ending = match game.outcome() {
            Some(Outcome::Won) => Ending::Won,
            Some(Outcome::Lost(_)) => Ending::Lost,
            None if game.pieces() == 10 => Ending::Stopped,
            None => Ending::Stalled,
        };
        assert_eq!(report.ending, ending);
        report.pieces == 10
    });
    let lasted = lasted.into_iter().filter(|&lasted| lasted).count();
    assert!(lasted > 20, "the pilot placed ten pieces in only {lasted} games");
}

#[test]
fn each_instant_placement_is_one_that_the_game_allows_with_its_spin() {
    let rules = prop_oneof![Just("extends = 'srs-plus'".to_owned()).prop_map(RulesText::of), any_rules()];
    let case = (with_board(rules, 50), any::<u64>(), select(&Strategy::ALL[..]));
    let spins = for_all(250, case, |((rules, board), seed, strategy)| {
        let mut game = rules.0.start(&Setup { seed, board: Some(board.0), ..Setup::default() }).unwrap();
        let (mut bot, mut spins) = (Bot::new(strategy, rules.0.rules.clone()), 0);
        for _ in 0..20 {
            let mut checked = game.snapshot().unwrap().game();
            bot.place(&mut game).unwrap();
            if game.pieces() > checked.pieces() && checked.piece().is_some() {
                let clear = game.last_clear();
                assert_eq!(checked.play(Move::to(clear.piece).with_spin(clear.spin)), Ok(()));
                assert!(checked.state() == game.state());
                spins += u32::from(clear.spin != Spin::None);
            }
        }
        spins
    });
    assert!(spins.iter().sum::<u32>() > 5);
}

#[test]
fn the_bot_sees_what_a_cascade_will_clear() {
    let [naive, cascade] =
        ["naive", "cascade"].map(|how| load(&format!("grid = {{ width = 6, collapse = '{how}' }}")).unwrap());
    let [mut blind, mut seeing] =
        [&naive, &cascade].map(|rulebook| Bot::new(Strategy::Dellacherie, rulebook.rules.clone()));
    let mut chains = [0, 0];
    for seed in 0..20 {
        let mut game = cascade.start(&Setup { seed, ..Setup::default() }).unwrap();
        while game.pieces() < 300 && game.outcome().is_none() {
            let start = game.snapshot().unwrap();
            let mut as_if_naive = start.game();
            as_if_naive.change_rules(naive.rules.clone(), Vec::new()).unwrap();
            // The game goes on from the blind choice, so that both are asked about the same boards.
            let choices = [seeing.choose(&game, None), blind.choose(&as_if_naive, None)];
            for (choice, chains) in choices.into_iter().zip(&mut chains) {
                game.restore(&start);
                game.play_unchecked(choice.unwrap()).unwrap();
                *chains += game.last_clear().chain;
            }
        }
    }
    assert!(chains[0] > chains[1] * 11 / 10, "{chains:?}");
}

#[test]
fn the_bot_survives_the_matching_games_without_frames() {
    let endings = [
        ("puyo-tsu", "", Ending::Stopped),
        ("columns", "", Ending::Stopped),
        ("dr-mario", "levels.start = 10", Ending::Won),
    ];
    for (name, more, ending) in endings {
        for report in games(&extending(name, more), Strategy::Lookahead, None, 3, 250) {
            assert_eq!(report.ending, ending, "{name}: {report:?}");
        }
    }
}

#[test]
fn the_default_bot_wins_or_lasts_at_the_default_pace() {
    let won = ["dr-mario", "blitz", "nes-b", "bombliss", "zone", "tgm3", "shirase", "death"];
    let endless = ["puyo-tsu", "columns", "lumines", "squares"];
    for (names, max_pieces, ending) in [(&won[..], 2000, Ending::Won), (&endless[..], 250, Ending::Stopped)] {
        for name in names {
            let pace = Some(Simulation::HUMAN_PACE);
            for report in games(&extending(name, ""), Strategy::default(), pace, 2, max_pieces) {
                assert_eq!(report.ending, ending, "{name}: {report:?}");
            }
        }
    }
}

#[test]
fn a_slow_pace_still_loses_where_the_lock_delay_is_short() {
    for report in games(&extending("shirase", ""), Strategy::default(), Some(2.0), 2, 2000) {
        assert_eq!(report.ending, Ending::Lost, "{report:?}");
    }
}

#[test]
fn the_pilot_turns_and_holds_a_piece_as_it_enters_only_if_it_has_seen_it() {
    let initial_buttons = |more: &str| {
        let rulebook = extending("shirase", more);
        let mut game = rulebook.start(&Setup::default()).unwrap();
        let (mut pilot, mut held) =
            (Pilot::new(Bot::new(Strategy::default(), rulebook.rules.clone()), 12), Buttons::empty());
        for _ in 0..2000 {
            let input = pilot.input(&game);
            if game.waiting().is_some() {
                held |= input.held;
            }
            game.step(input).unwrap();
        }
        held
    };
    assert_eq!(initial_buttons(""), Button::Cw | Button::Ccw | Button::Hold);
    assert_eq!(initial_buttons("queue.previews = 0"), Buttons::empty());
}

#[test]
fn the_pilot_slides_over_no_cell_on_which_gravity_would_lock_the_piece() {
    // The way to the deep side is over a ledge just below the entry, and is longer than a row's fall takes.
    let rules = "pieces.dot.shape = '#'\nspawn = { x = 0, y = 3, fall = false }\nlock.when = 'blocked'\n\
        timing.gravity = '20f'\nqueue.hold = false\n\
        grid = { width = 8, height = 6, board = '.######./.######./#######.' }";
    let rulebook = load(rules).unwrap();
    let mut game = rulebook.start(&Setup::default()).unwrap();
    let mut pilot = Pilot::new(Bot::new(Strategy::Dellacherie, rulebook.rules.clone()), 12);
    while game.pieces() == 0 {
        game.step(pilot.input(&game)).unwrap();
    }
    assert_eq!((game.last_clear().piece.x, game.last_clear().piece.y), (0, 1));
}
