//! What the solver says when it cannot know, and games that are long, timed or half played.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use minoforge_bot::solver::{Doubt, Finding, Objective, Puzzle, Watch};
use minoforge_engine::Setup;
use minoforge_fixtures::{extending, played, with_mod};

use crate::{solution, solve, unlimited};

const TWO_LINES: &str = "grid.board = '####..####/####..####'\ngoal.lines = 2\n";

#[test]
fn a_search_that_is_cut_short_says_unknown() {
    let rulebook = extending("guideline", "queue.pieces = 'S Z S Z S Z S Z S Z'\ngoal.perfect_clear = true");
    let puzzle = Puzzle::new(rulebook, Setup::default(), Objective::Win);
    let (stopped, going) = (AtomicBool::new(true), AtomicBool::new(false));
    assert!(matches!(puzzle.solve(&Watch::new(&stopped, None)), Ok(Finding::Unknown(Doubt::Stopped))));
    let no_time = Watch::new(&going, Some(Duration::ZERO));
    assert!(matches!(puzzle.solve(&no_time), Ok(Finding::Unknown(Doubt::OutOfTime))));
}

#[test]
fn where_frames_might_win_there_is_no_proof() {
    let lost = extending("guideline", &format!("{TWO_LINES}queue.pieces = 'I'"));
    assert!(matches!(solve(&lost), Finding::Unsolvable));
    let patient =
        with_mod(&lost, "return { on_frame = function(game) if game.frame == 900 then game:win() end end }");
    // Forty points are paid for a hard drop, and none for `place`.
    let dropping = extending("guideline", "queue.pieces = 'I'\ngoal.score = 41");
    let by_drop = extending("guideline", "queue.pieces = 'I'\nscoring.push_down = 'drop_rows'");
    let paid = with_mod(
        &by_drop,
        "return { on_lock = function(game, clear) if clear.points > 99 then game:win() end end }",
    );
    let entering = "rotation.initial = 'kicks'\ntiming = { gravity = '20G', spawn_frame = 'falls' }";
    let turned_at_entry = extending("guideline", &format!("{TWO_LINES}queue.pieces = 'I'\n{entering}"));
    for rulebook in [patient, dropping, paid, turned_at_entry] {
        assert!(matches!(solve(&rulebook), Finding::Unknown(Doubt::TimeMatters)));
    }
}

#[test]
fn a_solution_is_not_called_the_shortest_where_frames_might_beat_it() {
    // One hard drop pays 38.
    let rulebook =
        extending("guideline", "grid.board = '######..../######....'\nqueue.pieces = 'O O'\ngoal.score = 30");
    let found = solution(&rulebook);
    assert_eq!((found.steps.len(), found.is_shortest), (2, false));
}

#[test]
fn long_games_and_timed_ones_are_won_too() {
    assert!(solution(&extending("sprint", "")).steps.len() >= 100);
    assert!(solution(&extending("guideline", "goal.time = '5s'")).script().to_string().contains("wait:"));
    assert!(!solution(&extending("dr-mario", "")).steps.is_empty());
}

#[test]
fn a_mods_failure_is_passed_on() {
    let rulebook = extending("guideline", &format!("{TWO_LINES}queue.pieces = 'O'"));
    let failing = with_mod(&rulebook, "return { on_clear = function() error('boom') end }");
    let fault = Puzzle::new(failing, Setup::default(), Objective::Win).solve(&unlimited()).unwrap_err();
    assert!(fault.message.contains("boom"), "{fault}");
}

#[test]
fn a_mod_that_counts_turns_is_searched_with_its_count() {
    let rulebook = extending("guideline", &format!("{TWO_LINES}queue.pieces = 'O'\ngrid.height = 4"));
    let counting = "local turns = 0
        return { on_turn = function() turns = math.min(turns + 1, 9) end, on_win = function(_, won) return won and turns == 6 end }";
    assert_eq!(solution(&with_mod(&rulebook, counting)).steps.len(), 1);
    // A coroutine's state cannot be read, so nothing is proved.
    let hidden = "local tick = coroutine.wrap(function() for n = 1, math.huge do coroutine.yield(n) end end) local turns = 0
        return { on_turn = function() turns = tick() end, on_win = function(_, won) return won and turns == 30 end }";
    assert!(matches!(solve(&with_mod(&rulebook, hidden)), Finding::Unknown(Doubt::TooManyWays)));
}

#[test]
fn a_solution_that_gravity_allows_goes_first() {
    // At 20G nothing gets over the tower to the gap.
    let board = format!("{}..########", "..#......./".repeat(5));
    let won_by = |test: &str| {
        let rules = format!(
            "timing.gravity = '20G'\nqueue.pieces = 'O O'\ngoal.clear = '{test}'\ngrid.board = '{board}'"
        );
        let found = solution(&extending("guideline", &rules));
        (found.steps.len(), found.is_shortest, found.outruns_gravity)
    };
    assert_eq!(won_by("n == 1"), (1, true, true));
    assert_eq!(won_by("n == 1 or pieces == 1"), (2, false, false));
}

#[test]
fn a_hint_starts_from_where_the_game_stands() {
    let rulebook = extending(
        "guideline",
        "grid.board = '######..../######....'\nqueue.pieces = 'O T O'\ngoal.perfect_clear = true",
    );
    let from = |inputs: &str| {
        let run = played(rulebook.clone(), Setup::default(), inputs);
        match Puzzle::at(&run.session, Objective::Win).solve(&unlimited()).unwrap() {
            Finding::Solved(solution) => {
                let all = format!("{inputs} {}", solution.script());
                assert_eq!(played(rulebook.clone(), Setup::default(), &all).game().status(), "won");
                Some(solution.steps.iter().map(|step| step.way.hold).collect::<Vec<_>>())
            }
            finding => {
                assert!(matches!(finding, Finding::Unsolvable));
                None
            }
        }
    };
    assert_eq!(from("left wait:90"), Some(vec![false, true]));
    assert_eq!(from("right*4 place"), Some(vec![true]));
    // The T cannot be put back.
    assert_eq!((from("hold"), from("place")), (None, None));
}
