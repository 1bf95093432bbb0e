//! Making a given move with buttons.

use minoforge_bot::Hands;
use minoforge_engine::{Action, Button, Game, Input, Move, Placement, Spin, Walk};
use minoforge_fixtures::for_all;
use proptest::prelude::any;
use proptest::sample::select;

use crate::{SLOT, set_up};

fn copy(game: &Game) -> Game {
    game.snapshot().unwrap().game()
}

/// Lets the hands finish. Returns each frame's buttons.
fn finish(hands: &mut Hands, game: &mut Game) -> Vec<Input> {
    let mut inputs = Vec::new();
    while hands.are_busy(game) {
        let input = hands.input(game);
        game.step(input).unwrap();
        inputs.push(input);
        assert!(inputs.len() < 10_000);
    }
    inputs
}

#[track_caller]
fn assert_made(game: &Game, wanted: Move) {
    let lock = game.last_clear();
    assert!(
        lock.piece.covers_same(wanted.at, game.rules()) && lock.spin == wanted.spin,
        "{wanted:?}: {lock:?}"
    );
}

fn the_double(game: &Game) -> Move {
    let piece = game.rules().piece_named("T").unwrap();
    Move::to(Placement { piece, state: 2, x: 3, y: 0 }).with_spin(Spin::Full)
}

#[test]
fn under_gentle_gravity_every_legal_move_is_made_with_its_spin() {
    let pieces = select(&["I", "O", "T", "L", "J", "S", "Z"][..]);
    let inputs = (any::<[(u16, u16); 6]>(), pieces, select(&["duel", "league"][..]), select(&[1, 6][..]));
    let spins = for_all(30, inputs, |(rows, piece, ruleset, pace)| {
        let row = |(a, b): (u16, u16)| {
            (0..10).map(|x| if (a & b) >> x & 1 == 1 { '#' } else { '.' }).collect::<String>()
        };
        let start = set_up(ruleset, "lock.reset = 'unlimited'", &rows.map(row).join("/"), piece);
        let moves: Vec<_> = Walk::of(&start, None).unwrap().moves().map(|way| way.0).collect();
        for &wanted in &moves {
            let (mut game, mut hands) = (copy(&start), Hands::new(pace));
            assert_eq!(hands.aim(&game, wanted), Some(wanted.spin), "{wanted:?} in {game:?}");
            finish(&mut hands, &mut game);
            assert_made(&game, wanted);
        }
        moves.iter().filter(|way| way.spin != Spin::None).count()
    });
    assert!(spins.iter().sum::<usize>() > 0);
}

#[test]
fn a_spin_is_made_after_a_hold_with_any_sort_of_drop_and_lock() {
    let settings = [
        "",
        "drop.soft = 'sonic'",
        "drop.soft = 'off'",
        "drop.soft_locks = true",
        "drop.hard = 'sonic'",
        "drop.hard = 'off'",
        "drop = { hard = 'off', soft = 'off' }",
        "lock.when = 'blocked'",
        "lock.reset = 'step'",
        "lock.resets = 1",
        "timing.gravity = '20G'",
        "timing.gravity = 'never'\ndrop.soft_speed = '2f'",
        "mods = 'zen'",
    ];
    for more in settings {
        let (mut game, mut hands) = (set_up("duel", more, SLOT, "O T"), Hands::new(12));
        let wanted = the_double(&game).with_hold(true);
        assert_eq!(hands.aim(&game, wanted), Some(Spin::Full), "{more}");
        finish(&mut hands, &mut game);
        assert_made(&game, wanted);
    }
}

#[test]
fn a_soft_drop_is_let_go_half_way_for_a_tuck_and_presses_keep_to_the_pace() {
    let board = "##......../........../........../##......../##......../##......../##........";
    let mut game = set_up("duel", "timing.gravity = 'never'\ndrop.soft_speed = '2f'", board, "O");
    let (wanted, mut hands) = (Move::to(Placement { x: 0, y: 4, ..game.piece().unwrap() }), Hands::new(12));
    assert_eq!(hands.aim(&game, wanted), Some(Spin::None));
    let inputs = finish(&mut hands, &mut game);
    assert_made(&game, wanted);
    let presses: Vec<_> = (0..inputs.len()).filter(|&frame| !inputs[frame].pressed.is_empty()).collect();
    assert!(presses.len() >= 3 && presses.windows(2).all(|pair| pair[1] - pair[0] >= 12), "{presses:?}");
    assert_eq!(inputs.last(), Some(&Input::tap(Button::Hard)));
}

#[test]
fn a_piece_that_strays_is_brought_back() {
    let (mut game, mut hands) = (set_up("duel", "", SLOT, "O T"), Hands::new(3));
    let wanted = the_double(&game).with_hold(true);
    hands.aim(&game, wanted).unwrap();
    for nudge in [Action::Right, Action::Ccw, Action::Right, Action::Down] {
        for _ in 0..5 {
            game.step(hands.input(&game)).unwrap();
        }
        game.act(nudge).unwrap();
    }
    finish(&mut hands, &mut game);
    assert_made(&game, wanted);
}

#[test]
fn cells_that_cannot_have_the_spin_get_the_best_that_they_can() {
    let (mut game, mut hands) = (set_up("duel", "", ".#########", "T"), Hands::new(12));
    let wanted = Move::to(Placement { state: 1, x: 0, y: 0, ..game.piece().unwrap() });
    assert_eq!(hands.aim(&game, wanted.with_spin(Spin::Full)), Some(Spin::Mini));
    finish(&mut hands, &mut game);
    assert_made(&game, wanted.with_spin(Spin::Mini));
}

#[test]
fn a_move_for_which_there_is_no_time_is_not_begun() {
    let game = set_up("duel", "timing.gravity = '20G'\nlock = { reset = 'step', delay = '2f' }", "", "O");
    let (far, mut hands) = (Move::to(Placement { x: 0, ..game.ghost().unwrap() }), Hands::new(12));
    assert_eq!((hands.aim(&game, far), hands.are_busy(&game)), (None, false));
}
