//! On small random rulesets, the solver finds what the plain search finds.

use std::sync::Arc;

use minoforge_bot::solver::{Census, Doubt, Finding, Objective, Pattern};
use minoforge_engine::{Position, Random, Setup};
use minoforge_fixtures::{for_all, load, with_mod};
use minoforge_rules::Picture;
use minoforge_session::Rulebook;
use proptest::prelude::{Strategy, any};

use crate::plain::fewest_pieces;
use crate::{solve, unlimited};

const SHAPES: [&str; 9] = ["#", "##", "###", "#./##", "#./##", ".#./###", "##/##", "##./.##", "#.#"];

/// Each is drawn one time in eight.
const ODDITIES: [&str; 22] = [
    "rotation.half_turns = true",
    "rotation.upward_kicks = 1",
    "rotation.upward_kicks = 5",
    "rotation.second_press = '10f'",
    "rotation.push_inside = true",
    "rotation.initial = 'kicks'",
    "spawn.fall = true",
    "spawn.lift = 1",
    "spawn.y = 'height'",
    "grid.ceiling = true",
    "grid.hidden = 0",
    "top_out.margin = 2",
    "top_out.lock_out = 'any'",
    "top_out.block_out = 'lock'",
    "top_out.block_out = 'unmoved'",
    "top_out.cells = [1, 2]",
    "timing = { gravity = '20G', spawn_frame = 'falls' }",
    "pieces.A.turns_into = 'B'",
    "grid.collapse = 'cascade'",
    "grid.collapse = 'none'",
    "queue.held = 'A'",
    "garbage = { rows = 1, total = 2 }",
];

const GOALS: [&str; 14] = [
    "goal.perfect_clear = true",
    "goal.perfect_clear = true",
    "goal.perfect_clear = true",
    "goal.lines = 2",
    "goal.lines = 3",
    "goal.garbage = true",
    "goal.score = 400",
    "goal.pieces = 3",
    "goal.clear = 'n == 2'",
    "goal.clear = 'spin and n > 0'",
    "goal.clear = 'combo >= 1'",
    "goal.clear = 'chain >= 1 or perfect'",
    "goal.clear = 'n > 0 and row == 1'",
    "cells.X.is = ['goal']",
];

/// Their states are in locals, in `game.state` and in a closure, and each shows its own in the HUD.
const MODS: [&str; 5] = [
    "local last = 0
     return { on_lock = function(game, clear) last = last * 7 + clear.piece.x game:hud('last', last) end,
              on_win = function(game, won) return won and last % 2 == 1 end }",
    "return { on_clear = function(game) game:set_cell(0, 0, nil) end }",
    "return { on_try_move = function(game, to) return to.x ~= 0 or to.y > 1 end }",
    "return { on_turn = function(game) game.state.odd = not game.state.odd game:hud('odd', tostring(game.state.odd)) end,
              on_rows = function(game) if game.state.odd then return {} end end }",
    "return { on_try_turn = function() return { { x = 0, y = 0 }, { x = 0, y = -2 } } end }",
];

struct Case {
    text: String,
    lua: Option<&'static str>,
    rulebook: Arc<Rulebook>,
    lines: u32,
}

impl std::fmt::Debug for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "\n{}\n{}\n{} lines", self.text, self.lua.unwrap_or_default(), self.lines)
    }
}

fn pick<'a>(random: &mut Random, among: &[&'a str]) -> &'a str {
    random.pick(among).unwrap()
}

fn case(random: &mut Random, goals: &[&str], colors_one_in: u64) -> Option<Case> {
    let (width, lines) = (3 + random.below(3) as i32, 1 + random.below(3) as i32);
    let has_colors = random.below(colors_one_in) == 1;
    let mut text = format!("grid.width = {width}\ngrid.height = {}\n", 4 + random.below(2));
    for name in ["A", "B", "C"] {
        text +=
            &format!("pieces.{name}.shape = '{}'\n", pick(random, &SHAPES[..if has_colors { 4 } else { 9 }]));
    }
    // Under a mod each position is dear, so there are few pieces, and they cannot climb.
    let lua = (random.below(8) == 0).then(|| pick(random, &MODS));
    let leeway = u64::from(lua.is_none());
    let mut kick = || format!("[{}, {}]", random.below(3) as i32 - 1, random.below(3 + leeway) as i32 - 2);
    text += &format!("rotation.kicks = 'own'\nkicks.own.any = [[0, 0], {}, {}]\n", kick(), kick());
    text += &format!("spins.rule = '{}'\n", pick(random, &["immobile", "corners"]));
    let goal = pick(random, goals);
    let mut letters = if has_colors { vec!["r", "r", "g", "g", "#"] } else { vec!["#", "#", "#", "A"] };
    if has_colors {
        text += &format!(
            "palette.letters = 'rg'\nclear.size = 3\nclear.by = '{}'\n",
            pick(random, &["groups", "lines"])
        );
        text += &format!("grid.collapse = '{}'\n", pick(random, &["cells", "cascade", "sticky"]));
        text += if goal.contains('X') { "cells.X.like = 'r'\n" } else { "" };
    }
    letters.extend(goal.contains('X').then_some("X"));
    // Mostly a stack with a ragged top, so that many can be won.
    let heights: Vec<_> = (0..width).map(|_| random.below(lines as u64 + 1) as i32).collect();
    let cells: Vec<_> = (0..width * lines)
        .map(|place| (place / width < heights[(place % width) as usize]) != (random.below(10) == 0))
        .collect();
    let cells: Vec<_> =
        cells.into_iter().map(|is_filled| if is_filled { pick(random, &letters) } else { "." }).collect();
    let board = Picture::draw(width, lines, |x, y| cells[(y * width + x) as usize].parse().unwrap());
    let queue: Vec<_> = (0..2 + random.below(1 + leeway)).map(|_| pick(random, &["A", "B", "C"])).collect();
    text += &format!("grid.board = '{board}'\nqueue.pieces = '{}'\n{goal}\n", queue.join(" "));
    text += &format!("queue.hold = {}\n", random.below(2) == 0);
    text.extend(ODDITIES.iter().filter(|_| random.below(8) == 0).map(|line| format!("{line}\n")));
    let rulebook = load(&text).ok()?;
    let rulebook = lua.map_or(rulebook.clone(), |lua| with_mod(&rulebook, lua));
    Some(Case { text, lua, rulebook, lines: lines as u32 })
}

fn cases(goals: &'static [&str], colors_one_in: u64) -> impl Strategy<Value = Case> {
    any::<u64>().no_shrink().prop_map(move |seed| {
        let mut random = Random::new(seed, "puzzle");
        std::iter::repeat_with(|| case(&mut random, goals, colors_one_in)).flatten().next().unwrap()
    })
}

#[test]
fn the_solver_equals_the_plain_search() {
    let answers = for_all(450, cases(&GOALS, 4), |case| {
        let game = case.rulebook.start(&Setup::default()).unwrap();
        let fewest = fewest_pieces(&game, &|_| true, &|game| game.status() == "won");
        match (solve(&case.rulebook), fewest) {
            (Finding::Solved(solution), Some(fewest)) if solution.is_shortest => {
                assert_eq!(solution.steps.len(), fewest)
            }
            (Finding::Solved(_), Some(_)) | (Finding::Unsolvable, None) => {}
            // A piece that is turned as it enters may get where no action takes it.
            (Finding::Unknown(Doubt::TimeMatters) | Finding::Solved(_), None)
                if case.text.contains("initial") =>
            {
                return None;
            }
            (finding, _) => panic!("{finding:?}, but the plain search needs {fewest:?}"),
        }
        Some((fewest, case.lua.is_some()))
    });
    let count = |wanted: &dyn Fn(Option<usize>, bool) -> bool| {
        answers.iter().flatten().filter(|it| wanted(it.0, it.1)).count()
    };
    assert!(count(&|fewest, _| fewest > Some(1)) > 40 && count(&|fewest, _| fewest.is_none()) > 100);
    assert!(count(&|fewest, modded| modded && fewest.is_some()) > 6);
}

#[test]
fn a_census_equals_the_plain_search_of_each_queue() {
    let counts = for_all(120, cases(&["", "", "", "goal.lines = 1"], 1), |case| {
        let (rules, lines) = (&case.rulebook.rules, i64::from(case.lines));
        let pattern = Pattern::parse(if case.lua.is_some() { "[AB]p2" } else { "[AB],*p2" }, rules).unwrap();
        let objective = Objective::PerfectClear { lines: Some(case.lines) };
        let census =
            Census::take(&case.rulebook, &Setup::default(), &pattern, objective, &unlimited()).unwrap();
        let is_low = |game: &Position| {
            !rules.is_naive()
                || game
                    .piece()
                    .is_some_and(|at| i64::from(at.y + at.shape(rules).height()) <= lines - game.lines())
        };
        let fails = |&number: &u64| {
            let game = case
                .rulebook
                .start(&Setup { queue: pattern.queue(number, rules), ..Setup::default() })
                .unwrap();
            fewest_pieces(&game, &is_low, &|game| game.last_clear().perfect && game.lines() == lines)
                .is_none()
        };
        let failures: Vec<_> = (0..pattern.queues()).filter(fails).collect();
        if census.unknown().is_some() {
            assert!(
                case.text.contains("initial") && census.unsolvable().all(|number| failures.contains(&number))
            );
        } else {
            assert_eq!(census.unsolvable().collect::<Vec<_>>(), failures);
            assert_eq!(census.solvable(), pattern.queues() - failures.len() as u64);
        }
        census.solvable()
    });
    assert!(counts.iter().filter(|count| (1..12).contains(*count)).count() > 15);
}
