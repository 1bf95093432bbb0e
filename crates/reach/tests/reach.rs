//! The move generator against the game's own moves.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::BTreeSet;
use std::sync::Arc;

use minoforge_engine::{Action, Game, Move, PlayError, Position, Random, Setup, Spin, Start};
use minoforge_fixtures::{extending, random_board, random_rules, seeds};
use minoforge_reach::{Generator, instruction_sets, perft};
use minoforge_rules::{PieceId, Point, Ruleset};
use rayon::prelude::*;

/// What tells one move from another: hold, piece, cells and spin.
type Key = (bool, PieceId, Vec<Point>, Spin);

fn key(found: &Move, rules: &Ruleset) -> Key {
    (found.hold, found.at.piece, found.at.cells(rules).collect(), found.spin)
}

/// Every move of the piece in play, found by pressing every button in a copy of the game.
fn by_playing(start: &Position, hold: bool) -> BTreeSet<Key> {
    let place = |game: &Position| (game.piece(), game.rises_left(), game.spin());
    let (mut seen, mut frontier, mut moves) =
        (BTreeSet::from([place(start)]), vec![start.clone()], BTreeSet::new());
    let highest = start.board().height() + 40;
    while let Some(position) = frontier.pop() {
        let mut game = Game::from(position.clone());
        game.act(Action::Sink).unwrap();
        moves.extend(
            game.piece().map(|at| key(&Move::to(at).with_spin(game.spin()).with_hold(hold), game.rules())),
        );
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

/// A game on a random board whose piece has just entered, and what to say if it fails.
fn random_game(seed: u64) -> Option<(Game, String)> {
    const SHIPPED: [&str; 10] = [
        "guideline",
        "srs-plus",
        "nes",
        "tgm1",
        "shapeshifter",
        "classroom",
        "console",
        "pentomino",
        "big",
        "research",
    ];
    let mut random = Random::new(seed, "test");
    let (text, rulebook) = match SHIPPED.get(seed as usize % 30) {
        Some(name) => ((*name).to_owned(), extending(name, "")),
        None if seed % 30 < 13 => {
            let text =
                format!("spins.rule = '{}'", ["corners", "immobile", "immobile-mini"][seed as usize % 3]);
            (text.clone(), extending(SHIPPED[seed as usize / 30 % 10], &text))
        }
        None => random_rules(&mut random),
    };
    let rules = Some(rulebook.rules.clone()).filter(|rules| rules.grid.width * rules.grid.height < 1500)?;
    let board = random_board(&mut random, rules.grid.width, rules.grid.height);
    let piece = *random.pick(&rules.piece_ids().collect::<Vec<_>>()).unwrap();
    let mut setup = Setup { board: Some(board.clone()), ..Setup::default() };
    let empty = Game::new(rules.clone(), &setup, Vec::new()).unwrap();
    setup.start =
        Some(Start::of(Generator::of(rules.clone()).table(piece).entry(&rules, empty.board())?, &rules));
    let game = Game::new(rules, &setup, Vec::new()).ok()?;
    Some((game, format!("seed {seed}, {}\n{text}\n{board}", setup.start?)))
}

fn generators(rules: &Arc<Ruleset>) -> impl Iterator<Item = (&'static str, Generator)> {
    instruction_sets().into_iter().map(|(name, level)| (name, Generator::new(rules.clone(), level)))
}

#[test]
fn the_generator_equals_the_games_own_moves_on_every_instruction_set() {
    let compared = seeds(500).into_par_iter().filter_map(random_game).map(|(game, case)| {
        let (rules, mut expected) = (game.rules(), by_playing(&game, false));
        let places: BTreeSet<_> = expected.iter().map(|key| key.2.clone()).collect();
        let mut held = Game::from(Position::clone(&game));
        held.act(Action::Hold).unwrap();
        if game.can_hold() {
            expected.extend(by_playing(&held, true));
        }
        for (name, generator) in generators(rules) {
            let found: Vec<_> = generator.moves(&game).iter().map(|found| key(found, rules)).collect();
            let strays: Vec<_> =
                BTreeSet::from_iter(found.clone()).symmetric_difference(&expected).cloned().collect();
            assert_eq!((strays, found.len()), (Vec::new(), expected.len()), "{name}, {case}");
            let found = generator.placements(game.board(), game.piece().unwrap().piece);
            let mut found: Vec<Vec<_>> = found.iter().map(|at| at.cells(rules).collect()).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(places.clone()), "{name}, {case}");
        }
        [true, expected.iter().any(|key| key.0), expected.iter().any(|key| key.3 != Spin::None)]
    });
    let compared: Vec<_> = compared.collect();
    let [games, holds, spins] = [0, 1, 2].map(|index| compared.iter().filter(|has| has[index]).count());
    assert!(games > 200 && holds > 50 && spins > 20, "{games} games, {holds} with hold, {spins} with spins");
}

#[test]
fn play_takes_the_generators_moves_and_no_others() {
    let refusals = seeds(150).into_par_iter().filter_map(random_game).map(|(game, case)| {
        let (rules, start, generator) =
            (game.rules(), game.snapshot().unwrap(), Generator::of(game.rules().clone()));
        let moves = generator.moves(&game);
        let legal: BTreeSet<_> = moves.iter().map(|found| key(found, rules)).collect();
        let mut refusals = 0;
        for &found in moves
            .iter()
            .filter(|found| found.spin != Spin::None)
            .take(8)
            .chain(moves.iter().step_by(moves.len() / 8 + 1))
        {
            let (mut checked, mut unchecked) = (start.game(), start.game());
            assert_eq!(
                (checked.play(found), unchecked.play_unchecked(found)),
                (Ok(()), Ok(())),
                "{found:?}, {case}"
            );
            assert_eq!(
                (checked.state(), checked.last_clear()),
                (unchecked.state(), unchecked.last_clear()),
                "{found:?}, {case}"
            );
            assert!(
                found.hold || legal.contains(&key(&generator.move_to(&game, found.at), rules)),
                "{found:?}, {case}"
            );

            let (mut raised, mut shifted) = (found, found);
            (raised.at.y, shifted.at.x) = (found.at.y + 1, found.at.x + 1);
            let near = Spin::ALL.map(|spin| found.with_spin(spin)).into_iter().chain([raised, shifted]);
            for wrong in near.filter(|near| !legal.contains(&key(near, rules))) {
                let mut copy = start.game();
                assert_eq!(
                    (copy.play(wrong), copy.state()),
                    (Err(PlayError::Unreachable), game.state()),
                    "{wrong:?}, {case}"
                );
                refusals += 1;
            }
        }
        refusals
    });
    assert!(refusals.sum::<u32>() > 1000);
}

#[test]
fn perft_in_lanes_equals_perft_by_the_games_own_lock() {
    let compared = seeds(200).into_par_iter().filter(|&seed| {
        let mut random = Random::new(seed, "perft");
        let (text, rulebook) = random_rules(&mut random);
        let (rules, generator) = (&rulebook.rules, Generator::of(rulebook.rules.clone()));
        let setup = Setup {
            board: Some(random_board(&mut random, rules.grid.width, rules.grid.height)),
            ..Setup::default()
        };
        let game = rulebook.start(&setup).unwrap();
        let queue = [(); 2].map(|()| *random.pick(&rules.piece_ids().collect::<Vec<_>>()).unwrap());
        if rules.grid.width > 20 {
            return false;
        }
        let after = |at| {
            let mut board = game.board().clone();
            board.lock(at, rules);
            generator.placements(&board, queue[1]).len() as u64
        };
        let expected: u64 = generator.placements(game.board(), queue[0]).into_iter().map(after).sum();
        for (name, generator) in generators(rules) {
            assert_eq!(perft(&generator, game.board(), &queue), expected, "seed {seed}, {name}\n{text}");
        }
        expected > 0
    });
    let compared = compared.count();
    assert!(compared > 50, "only {compared} seeds had placements to count");
}
