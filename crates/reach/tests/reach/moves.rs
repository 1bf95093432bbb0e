//! The move generator against the game's own moves.

use std::collections::BTreeSet;

use minoforge_engine::{Action, Game, Move, PlayError, Position, Setup, Spin, Start};
use minoforge_fixtures::for_all;
use minoforge_reach::Generator;
use minoforge_rules::{PieceId, Point};

use crate::{Case, any_case, generators, piece};

/// What tells one move from another: hold, piece, cells, spin and letters.
type Key = (bool, PieceId, Vec<Point>, Spin, String);

/// `game` is the one before any hold.
fn key(found: &Move, game: &Position) -> Key {
    let mut game = Game::from(game.clone());
    if found.hold {
        game.act(Action::Hold).unwrap();
    }
    let (cells, letters) =
        found.at.lettered(game.rules(), game.letters()).map(|cell| (cell.place(), cell.letter)).unzip();
    (found.hold, found.at.piece, cells, found.spin, letters)
}

/// Every move of the piece in play, found by pressing every button in a copy of the game.
fn by_playing(start: &Position, hold: bool) -> BTreeSet<Key> {
    let place = |game: &Position| (game.piece(), game.rises_left(), game.spin(), game.awaits_second_press());
    let (mut seen, mut frontier, mut moves) =
        (BTreeSet::from([place(start)]), vec![start.clone()], BTreeSet::new());
    let highest = start.board().height() + 40;
    while let Some(position) = frontier.pop() {
        let mut game = Game::from(position.clone());
        game.act(Action::Sink).unwrap();
        let here = game.piece().map(|at| key(&Move::to(at).with_spin(game.spin()), &game));
        moves.extend(here.map(|(_, piece, cells, spin, letters)| (hold, piece, cells, spin, letters)));
        game.set_position(position.clone());
        for action in [Action::Left, Action::Right, Action::Down, Action::Cw, Action::Ccw, Action::Flip] {
            game.act(action).unwrap();
            if place(&game) != place(&position) {
                if game.piece().unwrap().y < highest && seen.insert(place(&game)) {
                    frontier.push(Position::clone(&game));
                }
                game.set_position(position.clone());
            }
        }
    }
    moves
}

/// The game whose piece has just entered, unless it has no room or the field is too large to search by playing.
fn game_of(((rules, board), which): Case) -> Option<Game> {
    let rules = Some(rules.0.rules.clone()).filter(|rules| rules.grid.width * rules.grid.height < 1500)?;
    let (piece, mut setup) = (piece(&rules, which), Setup { board: Some(board.0), ..Setup::default() });
    let empty = Game::new(rules.clone(), &setup, Vec::new()).unwrap();
    setup.start =
        Some(Start::of(Generator::of(rules.clone()).table(piece).entry(&rules, empty.board())?, &rules));
    Game::new(rules, &setup, Vec::new()).ok()
}

#[test]
fn the_generator_equals_the_games_own_moves_on_every_instruction_set() {
    let compared = for_all(600, any_case(), |case| {
        let Some(game) = game_of(case) else { return [false; 3] };
        let (rules, mut expected) = (game.rules(), by_playing(&game, false));
        let places: BTreeSet<_> = expected.iter().map(|key| key.2.clone()).collect();
        let mut held = Game::from(Position::clone(&game));
        held.act(Action::Hold).unwrap();
        if game.can_hold() {
            expected.extend(by_playing(&held, true));
        }
        for (name, generator) in generators(rules) {
            let found: Vec<_> = generator.moves(&game).iter().map(|found| key(found, &game)).collect();
            let strays: Vec<_> =
                BTreeSet::from_iter(found.clone()).symmetric_difference(&expected).cloned().collect();
            assert_eq!((strays, found.len()), (Vec::new(), expected.len()), "{name}");
            let found = generator.placements(game.board(), game.piece().unwrap().piece);
            let mut found: Vec<Vec<_>> = found.iter().map(|at| at.cells(rules).collect()).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(places.clone()), "{name}");
        }
        [true, expected.iter().any(|key| key.0), expected.iter().any(|key| key.3 != Spin::None)]
    });
    let [games, holds, spins] = [0, 1, 2].map(|index| compared.iter().filter(|has| has[index]).count());
    assert!(games > 200 && holds > 50 && spins > 20, "{games} games, {holds} with hold, {spins} with spins");
}

#[test]
fn play_takes_the_generators_moves_and_no_others() {
    let refusals = for_all(150, any_case(), |case| {
        let Some(game) = game_of(case) else { return 0 };
        let (start, generator) = (game.snapshot().unwrap(), Generator::of(game.rules().clone()));
        let moves = generator.moves(&game);
        let legal: BTreeSet<_> = moves.iter().map(|found| key(found, &game)).collect();
        let mut refusals = 0;
        for &found in moves
            .iter()
            .filter(|found| found.spin != Spin::None)
            .take(8)
            .chain(moves.iter().step_by(moves.len() / 8 + 1))
        {
            let (mut checked, mut unchecked) = (start.game(), start.game());
            assert_eq!((checked.play(found), unchecked.play_unchecked(found)), (Ok(()), Ok(())), "{found:?}");
            assert_eq!(
                (checked.state(), checked.last_clear()),
                (unchecked.state(), unchecked.last_clear()),
                "{found:?}"
            );
            assert!(
                found.hold || legal.contains(&key(&generator.move_to(&game, found.at), &game)),
                "{found:?}"
            );

            let (mut raised, mut shifted) = (found, found);
            (raised.at.y, shifted.at.x) = (found.at.y + 1, found.at.x + 1);
            let near = Spin::ALL.map(|spin| found.with_spin(spin)).into_iter().chain([raised, shifted]);
            for wrong in near.filter(|near| !legal.contains(&key(near, &game))) {
                let mut copy = start.game();
                assert_eq!(
                    (copy.play(wrong), copy.state()),
                    (Err(PlayError::Unreachable), game.state()),
                    "{wrong:?}"
                );
                refusals += 1;
            }
        }
        refusals
    });
    assert!(refusals.iter().sum::<u32>() > 1000);
}
