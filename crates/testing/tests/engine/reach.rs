//! The move generator against the game's own moves.

use std::collections::BTreeSet;

use minoforge_engine::reach::{Generator, instruction_sets, perft};
use minoforge_engine::{Action, Game, Position, Random, Setup};
use minoforge_rules::Picture;
use rayon::prelude::*;

use crate::random_rules::random_rules;
use crate::{extending, seeds};

type Cells = Vec<(i32, i32)>;

/// Every resting place, found by pressing every button in a copy of the game.
fn by_playing(start: &Position) -> BTreeSet<Cells> {
    let key = |game: &Position| (game.piece(), game.rises_left());
    let (mut seen, mut frontier, mut rests) =
        (BTreeSet::from([key(start)]), vec![start.clone()], BTreeSet::new());
    let highest = start.board().height() + 40;
    while let Some(position) = frontier.pop() {
        rests.extend(position.ghost().map(|at| at.cells(position.rules()).collect()));
        let mut game = Game::from(position.clone());
        for action in [Action::Left, Action::Right, Action::Down, Action::Cw, Action::Ccw, Action::Flip] {
            game.act(action).unwrap();
            if key(&game) != key(&position) {
                frontier.extend(
                    (game.piece().unwrap().y < highest && seen.insert(key(&game)))
                        .then(|| Position::clone(&game)),
                );
                game.restore(position.clone());
            }
        }
    }
    rests
}

fn random_board(random: &mut Random, width: i32, height: i32) -> String {
    let (rows, density) = (random.below(height as u64 + 1) as i32, 10 + random.below(45));
    let filled: Vec<bool> = (0..rows * width).map(|_| random.below(100) < density).collect();
    Picture::draw(
        width,
        rows,
        |x, y| if filled[(y * width + x) as usize] && x != y % width { '#' } else { '.' },
    )
    .to_string()
}

#[test]
fn the_generator_equals_the_games_own_moves_on_every_instruction_set() {
    let shipped = [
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
    let compared = seeds(500).into_par_iter().filter(|&seed| {
        let mut random = Random::new(seed, "test");
        let (text, rulebook) = match shipped.get(seed as usize % 30) {
            Some(name) => ((*name).to_owned(), extending(name, "")),
            None => random_rules(&mut random),
        };
        let rules = rulebook.rules.clone();
        let board = random_board(&mut random, rules.grid.width, rules.grid.height);
        let piece = *random.pick(&rules.piece_ids().collect::<Vec<_>>()).unwrap();
        let first = Generator::new(rules.clone(), instruction_sets()[0].1);
        let mut setup = Setup { board: Some(board.clone()), ..Setup::default() };
        let empty = Game::new(rules.clone(), &setup, Vec::new()).unwrap();
        let Some(entry) = first
            .moves(piece)
            .entry(&rules, empty.board())
            .filter(|_| rules.grid.width * rules.grid.height < 1500)
        else {
            return false;
        };
        setup.start = Some(format!("{}:{}:{},{}", rules.piece(piece).name, entry.state, entry.x, entry.y));
        let Ok(game) = Game::new(rules.clone(), &setup, Vec::new()) else { return false };
        let expected = by_playing(&game);
        for (name, level) in instruction_sets() {
            let found = Generator::new(rules.clone(), level).placements(game.board(), piece);
            let cells: Vec<Cells> = found.iter().map(|at| at.cells(&rules).collect()).collect();
            assert_eq!(
                (cells.len(), cells.into_iter().collect()),
                (expected.len(), expected.clone()),
                "seed {seed}, {name}, {entry:?}\n{text}\n{board}"
            );
        }
        true
    });
    assert!(compared.count() > 200);
}

#[test]
fn perft_in_lanes_equals_perft_by_the_game() {
    let compared = seeds(150).into_par_iter().filter(|&seed| {
        let mut random = Random::new(seed, "perft");
        let (text, rulebook) = random_rules(&mut random);
        let rules = rulebook.rules.clone();
        let setup = Setup {
            board: Some(random_board(&mut random, rules.grid.width, rules.grid.height)),
            ..Setup::default()
        };
        let game = Game::new(rules.clone(), &setup, Vec::new()).unwrap();
        let queue = [(); 2].map(|()| *random.pick(&rules.piece_ids().collect::<Vec<_>>()).unwrap());
        let generator = Generator::new(rules.clone(), instruction_sets()[0].1);
        if rules.grid.width > 20 {
            return false;
        }
        let after = |at: minoforge_engine::Placement| {
            let mut position = Position::clone(&game);
            for (x, y) in at.cells(&rules) {
                position.set_cell(x, y, Some('#'));
            }
            // Only a naive clear can be made by hand.
            let full = position.board().full_rows();
            position.remove_rows(full);
            (full.is_empty() || rules.grid.collapse == Default::default())
                .then(|| generator.placements(position.board(), queue[1]).len() as u64)
        };
        let Some(expected) =
            generator.placements(game.board(), queue[0]).into_iter().map(after).sum::<Option<u64>>()
        else {
            return false;
        };
        for (name, level) in instruction_sets() {
            assert_eq!(
                perft(&Generator::new(rules.clone(), level), game.board(), &queue),
                expected,
                "seed {seed}, {name}\n{text}"
            );
        }
        expected > 0
    });
    let compared = compared.count();
    assert!(compared > 50, "only {compared} seeds had placements to count");
}
