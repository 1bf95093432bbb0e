//! The shipped puzzles and the trainer's positions, proved by the solver.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use minoforge_bot::solver::{Finding, Objective, Puzzle, Solution, Watch};
use minoforge_engine::{Action, Button, Game, Input, Outcome, Setup};
use minoforge_fixtures::{extending, load};
use minoforge_library::{Launch, Library};
use minoforge_rules::Stage;
use minoforge_session::{Rulebook, Word};
use rayon::prelude::*;

/// Settings and their values, as for `--set`.
type Overrides<'a> = &'a [(&'a str, &'a str)];

const ANY_PERFECT_CLEAR: Objective = Objective::PerfectClear { lines: None };

fn solution(rulebook: &Arc<Rulebook>, setup: Setup, objective: Objective) -> Option<Solution> {
    let stop = AtomicBool::new(false);
    match Puzzle::new(rulebook.clone(), setup, objective).solve(&Watch::new(&stop, None)).unwrap() {
        Finding::Solved(solution) => Some(solution),
        Finding::Unsolvable => None,
        Finding::Unknown(doubt) => panic!("{}: {doubt:?}", rulebook.rules.description),
    }
}

fn stage(name: &str, set: Overrides<'_>) -> Arc<Rulebook> {
    let mut launch = Launch::of("puzzles").with_option(Stage::OPTION, name);
    for (key, value) in set {
        launch.set(key, value).unwrap();
    }
    Library::default().load(&launch).unwrap()
}

fn actions(solution: &Solution) -> impl Iterator<Item = Action> + use<> {
    solution.script().words.into_iter().flat_map(|(word, count)| match word {
        Word::Act(action) => std::iter::repeat_n(action, count as usize),
        other => panic!("a puzzle needs {other:?}"),
    })
}

/// Makes the solution's moves with buttons, a frame at a time, and a pause between presses.
fn press(game: &mut Game, solution: &Solution) {
    let hold_until = |game: &mut Game, button: Option<Button>, is_done: &dyn Fn(&Game) -> bool| {
        let first = button.map(Input::tap).unwrap_or_default();
        let mut frames = [first].into_iter().chain([Input { pressed: Default::default(), ..first }; 1000]);
        while !is_done(game) {
            game.step(frames.next().unwrap()).unwrap();
        }
    };
    for action in actions(solution) {
        let (row, later) = (game.piece().unwrap().y, game.frame() + 30);
        match action {
            Action::Sink => hold_until(game, Some(Button::Soft), &|game| game.ghost() == game.piece()),
            Action::Down => hold_until(game, Some(Button::Soft), &|game| game.piece().unwrap().y < row),
            Action::Place => game.step(Input::tap(Button::Hard)).unwrap(),
            other => game.step(Input::tap(other.name().parse::<Button>().unwrap())).unwrap(),
        }
        hold_until(game, None, &|game| {
            game.outcome().is_some() || (game.piece().is_some() && game.frame() > later)
        });
    }
}

#[test]
fn every_stage_is_won_with_buttons() {
    let stages = Library::default().draft(&Launch::of("puzzles")).unwrap().stages;
    assert_eq!(stages.len(), 20);
    stages.par_iter().for_each(|Stage { name, .. }| {
        let rulebook = stage(name, &[]);
        assert_eq!(rulebook.rules.name, "Puzzles");
        let mut game = rulebook.start(&Setup::default()).unwrap();
        press(&mut game, &solution(&rulebook, Setup::default(), Objective::Win).expect(name));
        assert_eq!(game.outcome(), Some(Outcome::Won), "{name}");
    });
}

#[test]
fn no_stage_is_won_without_what_it_teaches() {
    let lessons: [(Overrides<'_>, &[&str]); 4] = [
        (
            &[("extends", "parts/rotation/no-kicks")],
            &["Off the wall", "Twist", "Hooks", "Triple", "Keyhole", "Cannon", "Finale"],
        ),
        (&[("queue.hold", "false")], &["Too early", "Triple", "One to spare", "Cannon", "Finale"]),
        (
            &[("drop.straight", "true"), ("spawn.y", "height + 3")],
            &["Under the ledge", "First spin", "Build the slot"],
        ),
        (&[("grid.collapse", "naive")], &["Landslide"]),
    ];
    for (without, names) in lessons {
        for name in names {
            let found = solution(&stage(name, without), Setup::default(), Objective::Win);
            assert!(found.is_none(), "{name} is won with {without:?}");
        }
    }
}

/// Solves so many positions in a row for each seed, and returns their fields.
fn train(rulebook: &Arc<Rulebook>, seeds: u64, each: usize, pieces: usize) -> Vec<String> {
    let of_seed = |seed| {
        let (mut game, mut fields) =
            (rulebook.start(&Setup { seed, ..Setup::default() }).unwrap(), Vec::new());
        for _ in 0..each {
            let (rules, field) = (game.rules(), game.board().picture().trimmed());
            assert_eq!(game.pieces_left(), Some(pieces), "{field}");

            let queue = game.piece().map(|at| at.piece).into_iter().chain(game.queue());
            let queue = queue.map(|piece| rules.piece(piece).name.clone()).collect();
            fields.push(field.to_string());
            let setup = Setup { board: Some(field.into()), queue, ..Setup::default() };
            let found =
                solution(rulebook, setup.clone(), ANY_PERFECT_CLEAR).unwrap_or_else(|| panic!("{setup:?}"));
            for action in actions(&found) {
                game.act(action).unwrap();
            }
            assert!(game.last_clear().perfect);
        }
        fields
    };
    (0..seeds).into_par_iter().flat_map_iter(of_seed).collect()
}

#[test]
fn the_trainer_deals_solvable_and_varied_positions_under_every_option() {
    let mut fields = Vec::new();
    for pieces in 2..=7 {
        for (spare, more) in [("on", 1), ("off", 0)] {
            let launch = Launch::of("perfect-clear").with_option("pieces", &pieces.to_string());
            let rulebook = Library::default().load(&launch.with_option("spare", spare)).unwrap();
            let dealt = train(&rulebook, if pieces < 6 { 15 } else { 4 }, 3, pieces + more);
            fields.extend(dealt.into_iter().filter(|_| more == 0));
        }
    }
    assert!(10 * HashSet::<&String>::from_iter(&fields).len() > 9 * fields.len());
}

#[test]
fn the_trainer_goes_by_the_games_own_rules() {
    let three = "params.perfect-clear = { pieces = 3, spare = false }";
    for parent in ["pieces/pentominoes", "pieces/trominoes", "rotation/nes", "cascade", "big"] {
        let rulebook = load(&format!("extends = ['perfect-clear', 'parts/{parent}']\n{three}")).unwrap();
        train(&rulebook, 5, 2, 3);
    }
    for setting in ["grid.width = 4", "grid.width = 15", "queue.hold = false"] {
        train(&extending("perfect-clear", &format!("{setting}\n{three}")), 5, 2, 3);
    }
}
