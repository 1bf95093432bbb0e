//! Plugins written in Rust: their hooks, their snapshots, and their say in `play`.

use minoforge_engine::{
    Action, Answer, Clear, Game, Hook, Hooks, Move, Placement, PlayError, Plugin, PluginSnapshot, Position,
    Setup,
};
use minoforge_fixtures::{extending, with_mod};
use minoforge_rules::PieceId;

/// Pays one more at each lock, and keeps pieces out of the first column. It lists only the first hook.
#[derive(Clone, Default)]
struct Miser {
    locks: i64,
    has_snapshots: bool,
}

impl Plugin for Miser {
    fn name(&self) -> &str {
        "miser"
    }

    fn hooks(&self) -> Hooks {
        Hook::Score.into()
    }

    fn snapshot(&self) -> Option<Box<dyn PluginSnapshot>> {
        self.has_snapshots.then(|| Box::new(self.clone()) as _)
    }

    fn on_score(&mut self, _: &mut Position, _: &Clear) -> Answer<i64> {
        self.locks += 1;
        Ok(Some(self.locks))
    }

    fn on_try_move(&mut self, _: &mut Position, to: Placement, _: bool) -> Answer<bool> {
        Ok(Some(to.x > 0))
    }
}

fn game(has_snapshots: bool) -> Game {
    let setup = Setup { queue: "O O O".into(), ..Setup::default() };
    Game::new(
        extending("guideline", "").rules.clone(),
        &setup,
        vec![Box::new(Miser { locks: 0, has_snapshots })],
    )
    .unwrap()
}

#[test]
fn a_hook_that_is_written_is_called_although_it_is_not_listed() {
    let mut game = game(false);
    for _ in 0..9 {
        game.act(Action::Left).unwrap();
    }
    assert_eq!(game.piece().unwrap().x, 1);
}

#[test]
fn a_snapshot_takes_a_plugin_back_or_names_the_one_that_it_cannot() {
    assert_eq!(game(false).snapshot().err().unwrap().plugin, "miser");
    let mut game = game(true);
    game.act(Action::Place).unwrap();
    let after_one = game.snapshot().unwrap();
    for _ in 0..2 {
        game.act(Action::Place).unwrap();
        assert_eq!(game.score(), 1 + 2);
        game.restore(&after_one);
    }
}

#[test]
fn play_refuses_what_is_illegal_and_leaves_the_game_as_it_was() {
    let mut game = game(true);
    let (before, floor) = (game.state().clone(), game.ghost().unwrap());
    let refused = [
        (Move::to(Placement { x: 0, ..floor }), PlayError::Unreachable),
        (Move::to(Placement { x: i32::MAX, y: i32::MIN, ..floor }), PlayError::Unreachable),
        (Move::to(floor).with_spin(minoforge_engine::Spin::Full), PlayError::Unreachable),
        (Move::to(Placement { state: 9, ..floor }), PlayError::NoSuchState),
        (Move::to(Placement { piece: PieceId(200), ..floor }), PlayError::NoSuchState),
    ];
    for (wanted, error) in refused {
        assert_eq!((game.play(wanted), game.state()), (Err(error), &before), "{wanted:?}");
    }
    game.act(Action::Hold).unwrap();
    assert_eq!(game.play(Move::to(floor).with_hold(true)), Err(PlayError::NoHold));
    assert_eq!((game.play(Move::to(Placement { x: 1, ..floor })), game.score()), (Ok(()), 1));
}

#[test]
fn play_says_when_a_plugin_without_snapshots_has_led_the_piece_astray() {
    let mut game = game(false);
    let floor = game.ghost().unwrap();
    assert_eq!(game.play(Move::to(Placement { x: 0, ..floor })), Err(PlayError::Strayed));
    assert_eq!(game.pieces(), 0);
}

#[test]
fn play_finds_a_way_that_only_a_mod_opens() {
    let setup = Setup {
        board: Some("#########./..#######./..#######.".parse().unwrap()),
        queue: "O".into(),
        ..Setup::default()
    };
    let plain = extending("guideline", "");
    let tunnelling = with_mod(&plain, "return { on_try_turn = function() return { { x = 0, y = -3 } } end }");
    let [mut plain, mut tunnelling] = [plain, tunnelling].map(|rulebook| rulebook.start(&setup).unwrap());
    let cave = Move::to(Placement { x: 0, y: 0, ..plain.piece().unwrap() });
    assert_eq!((plain.play(cave), tunnelling.play(cave)), (Err(PlayError::Unreachable), Ok(())));
    assert!(tunnelling.board().cell(0, 0).is_some());
}

#[test]
fn a_hook_that_calls_one_that_is_not_written_is_still_called() {
    struct Relay;
    impl Plugin for Relay {
        fn name(&self) -> &str {
            "relay"
        }

        fn on_lock(&mut self, game: &mut Position, _: &Clear) -> minoforge_engine::Done {
            game.set_score(game.pieces());
            self.on_frame(game)
        }
    }
    let mut game =
        Game::new(extending("guideline", "").rules.clone(), &Setup::default(), vec![Box::new(Relay)])
            .unwrap();
    for _ in 0..5 {
        game.act(Action::Place).unwrap();
    }
    assert_eq!(game.score(), 5);
}
