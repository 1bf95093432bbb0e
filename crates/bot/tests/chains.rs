//! How the search plays where colours are matched.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use minoforge_bot::{Bot, Effort, Master, Offer, Player, Search, Sight, Strategy, Weights};
use minoforge_engine::{ByColumn, Clear, Game, Move, Outcome, Packet, Packing, Setup};
use minoforge_fixtures::{any_colored_rules, extending, for_all, with_board, with_mod};
use minoforge_reach::{Generator, instruction_sets};
use minoforge_rules::settings::ClearBy;
use minoforge_session::{Observation, Rulebook};
use proptest::prelude::any;

const NODES: u32 = 8_000;
/// A red on the first column sets off a chain of three.
const THREE_STEPS: &str = ".gb.../.rgb../.rgb../yrgb..";

fn start(rulebook: &Rulebook, seed: u64) -> Game {
    rulebook.start(&Setup { seed, ..Setup::default() }).unwrap()
}

fn staged(rulebook: &Rulebook, board: &str, queue: &str) -> Game {
    rulebook
        .start(&Setup { board: Some(board.parse().unwrap()), queue: queue.into(), ..Setup::default() })
        .unwrap()
}

fn glance(pieces: usize, greed: f32) -> Sight {
    Sight { effort: Effort::Glance { pieces, plans: 3 }, greed, ..Sight::full(0) }
}

/// Plays without frames, and gives the locks that cleared.
fn play(game: &mut Game, sight: Sight, pieces: i64) -> Vec<Clear> {
    let (mut bot, mut clears) = (Master::new(Search::default(), sight, 0), Vec::new());
    while game.outcome().is_none() && game.pieces() < pieces {
        bot.place(game).unwrap();
        clears.extend(Some(*game.last_clear()).filter(|clear| clear.lines > 0));
    }
    clears
}

fn longest(clears: &[Clear]) -> u32 {
    clears.iter().map(|clear| clear.chain + 1).max().unwrap_or(0)
}

fn offers(game: &Game) -> Vec<Offer> {
    Generator::of(game.rules().clone()).moves(game).into_iter().map(Offer::from).collect()
}

fn ranked(game: &Game, sight: Sight) -> Vec<Move> {
    Search::default().rank(game, &sight, &offers(game))
}

#[test]
fn it_builds_long_chains_only_where_they_pay_and_it_is_greedy() {
    let chain = |more: &str, sight| {
        let mut game = start(&extending("puyo-tsu", more), 1);
        let clears = play(&mut game, sight, 80);
        assert_eq!(game.outcome(), None);
        longest(&clears)
    };
    assert!(chain("", Sight::full(NODES)) >= 9);
    assert!(chain("", glance(2, 1.0)) >= 7);
    assert!(chain("", glance(2, 0.0)) <= 4);
    assert!(chain("scoring.lines = '10 * cells'", Sight::full(NODES)) <= 4);
}

#[test]
fn it_does_not_save_a_chain_for_ever_on_a_large_field() {
    let rulebook = extending("puyo-tsu", "grid = { width = 10, height = 24 }\ntop_out.cells = [4, 23]");
    assert!(longest(&play(&mut start(&rulebook, 0), Sight::full(4 * NODES), 70)) >= 9);
}

#[test]
fn it_sets_off_a_chain_that_it_would_have_kept_to_cancel_garbage() {
    let after = |garbage| {
        let mut game = staged(&extending("puyo-tsu", ""), THREE_STEPS, "P:ry P:yy P:yg");
        game.receive(Packet::of(garbage)).unwrap();
        (longest(&play(&mut game, Sight::full(NODES), 1)), game.garbage_landed())
    };
    assert_eq!(after(0), (0, 0));
    assert_eq!(after(14), (3, 0));
}

#[test]
fn against_a_rival_it_strikes_once_it_has_enough_to_win() {
    let first_strike = |has_rival| {
        let mut game = start(&extending("puyo-tsu", ""), 2);
        let clears = play(&mut game, Sight { has_rival, ..Sight::full(NODES) }, 60);
        clears.iter().map(|clear| clear.chain + 1).find(|&steps| steps >= 4).unwrap()
    };
    assert!((4..=7).contains(&first_strike(true)));
    assert!(first_strike(false) > 7);
}

#[test]
fn it_digs_through_nuisance() {
    let mut game = staged(&extending("puyo-tsu", ""), &["######"; 7].join("/"), "");
    play(&mut game, Sight::full(NODES), 60);
    let left = game.board().cells().filter(|cell| cell.2.letter == '#').count();
    assert!(game.outcome().is_none() && left <= 21, "{left} of 42 are left");
}

#[test]
fn it_digs_out_goal_cells_sooner_than_lookahead() {
    let (rulebook, mut pieces) = (extending("dr-mario", "levels.start = 10"), [0, 0]);
    for seed in 0..4 {
        let [mut ours, mut theirs] = [seed; 2].map(|seed| start(&rulebook, seed));
        play(&mut ours, Sight::full(4 * NODES), 300);
        assert_eq!(ours.outcome(), Some(Outcome::Won));
        let mut bot = Bot::new(Strategy::Lookahead, rulebook.rules.clone());
        while theirs.outcome().is_none() {
            bot.place(&mut theirs).unwrap();
        }
        pieces = [pieces[0] + ours.pieces(), pieces[1] + theirs.pieces()];
    }
    assert!(pieces[0] < pieces[1], "{pieces:?}");
}

#[test]
fn it_survives_at_the_highest_speed() {
    for (name, more) in [("puyo-tsu", "levels.start = 15"), ("columns", "levels.start = 20")] {
        let mut game = start(&extending(name, more), 0);
        let mut bot = Master::new(Search::default(), Sight::full(NODES), 12);
        while game.outcome().is_none() && game.pieces() < 120 {
            game.step(bot.input(&game).unwrap()).unwrap();
        }
        assert_eq!(game.outcome(), None, "{name}");
    }
}

#[test]
fn it_plays_for_what_a_mod_pays_and_avoids_what_one_punishes() {
    let puyo = extending("puyo-tsu", "");
    let pays = "return { on_score = function(game, clear) return clear.chain == 1 and 5000 or 0 end }";
    let clears = play(&mut start(&with_mod(&puyo, pays), 0), Sight::full(3 * NODES), 70);
    let paid = clears.iter().filter(|clear| clear.points > 0).count();
    assert!(paid >= 8, "only {paid} chains of two");

    let kills = "return { on_clear = function(game, clear) if clear.chain >= 2 then game:lose() end end }";
    for sight in [Sight::full(3 * NODES), glance(2, 1.0)] {
        let mut game = start(&with_mod(&puyo, kills), 0);
        play(&mut game, sight, 70);
        assert_eq!(game.outcome(), None, "{sight:?}");
    }
}

#[test]
fn a_mods_failure_does_not_count_against_a_move() {
    let fails = "return { on_clear = function() error('oops') end }";
    let mut game = staged(&with_mod(&extending("puyo-tsu", ""), fails), THREE_STEPS, "P:ry P:yy P:yg");
    let failure = Master::new(Search::default(), glance(1, 0.0), 0).place(&mut game).unwrap_err();
    assert!(failure.0.message.contains("oops"), "{failure}");
}

#[test]
fn it_adds_to_matches_that_a_mod_holds_back() {
    let mut game = staged(&extending("lumines", ""), "", "P:oooo P:oooo P:oooo P:owwo P:owwo P:owwo");
    let mut search = Search::default();
    for _ in 0..3 {
        game.play_unchecked(search.rank(&game, &glance(1, 1.0), &offers(&game))[0]).unwrap();
    }
    // Three blocks apart would be three squares.
    assert!(game.board().matches(game.rules()).len() >= 5, "{}", game.board().picture());
}

#[test]
fn a_bias_counts_and_every_offer_is_ranked() {
    let game = staged(&extending("puyo-tsu", ""), THREE_STEPS, "");
    for sight in [Sight::full(4 * NODES), glance(3, 1.0)] {
        let (usual, mut offers) = (ranked(&game, sight), offers(&game));
        assert!(usual.len() == offers.len() && offers.iter().all(|offer| usual.contains(&offer.way)));
        let worst = *usual.last().unwrap();
        offers.iter_mut().find(|offer| offer.way == worst).unwrap().bias = 20.0;
        assert_eq!(Search::default().rank(&game, &sight, &offers)[0], worst);
    }
}

#[test]
fn it_goes_by_no_piece_that_cannot_be_seen() {
    let puyo = extending("puyo-tsu", "");
    for rulebook in [&puyo, &with_mod(&puyo, "return { on_lock = function() end }")] {
        let ranking = |unseen, rest| {
            ["P:yb P:yy", "P:gb P:by", "P:bg P:gy"].map(|first| {
                let game = staged(rulebook, THREE_STEPS, &format!("{first} {rest}"));
                ranked(&game, Sight { unseen, ..Sight::full(25 * NODES) })
            })
        };
        assert_eq!(ranking(0, "P:gb P:rr P:rr"), ranking(0, "P:gb P:yb P:gg"));
        assert_eq!(ranking(1, "P:gb"), ranking(1, "P:rr"));
        assert_ne!(ranking(0, "P:gb"), ranking(0, "P:rr"));
    }
}

#[test]
fn it_builds_the_same_chains_on_every_instruction_set() {
    let end = |level| {
        let mut game = start(&extending("puyo-tsu", ""), 3);
        let mut bot = Master::new(Search::new(Weights::built_in(), level), Sight::full(5 * NODES), 0);
        for _ in 0..40 {
            bot.place(&mut game).unwrap();
        }
        Observation::of(&game)
    };
    let ends: Vec<_> = instruction_sets().into_iter().map(|set| end(set.1)).collect();
    assert!(ends.iter().all(|end| *end == ends[0]));
}

#[test]
fn it_plays_any_matching_rules_and_alike_on_every_instruction_set() {
    let cleared =
        for_all(80, (with_board(any_colored_rules(), 40), any::<u64>()), |((rules, board), seed)| {
            let rulebook = rules.0;
            if rulebook.rules.clear.by == ClearBy::Rows {
                return false;
            }
            let sight = if seed % 3 == 0 { glance(3, 0.7) } else { Sight::full((seed >> 8) as u32 % 12_000) };
            let end = |level| {
                let setup = Setup { seed, board: Some(board.0.clone()), ..Setup::default() };
                let mut game = rulebook.start(&setup).unwrap();
                let mut bot = Master::new(Search::new(Weights::built_in(), level), sight, 3);
                for piece in 0..6 {
                    game.receive(Packet::of(piece / 4 * 3)).unwrap();
                    bot.place(&mut game).unwrap();
                }
                for _ in 0..30 {
                    game.step(bot.input(&game).unwrap()).unwrap();
                }
                (Observation::of(&game), game.lines() > 0)
            };
            // Only a field of one vector has code for each set.
            let grid = &rulebook.rules.grid;
            let sets = if ByColumn::new(grid.width, grid.rows()).is_some() { usize::MAX } else { 1 };
            let ends: Vec<_> = instruction_sets().into_iter().take(sets).map(|set| end(set.1)).collect();
            assert!(ends.iter().all(|end| *end == ends[0]));
            ends[0].1
        });
    let cleared = cleared.into_iter().filter(|&cleared| cleared).count();
    assert!(cleared > 10, "only {cleared} games had a match");
}
