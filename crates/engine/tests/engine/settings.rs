//! Settings do in play what they say, or say why they cannot.

use minoforge_engine::Setup;
use minoforge_fixtures::{extending, load, played, try_playing, with_mod};
use minoforge_rules::Point;

fn board(rows: &str) -> Setup {
    Setup { board: Some(rows.parse().unwrap()), ..Setup::default() }
}

/// One `place` from clearing a line.
fn single() -> Setup {
    Setup { start: Some("I:0:3,0".parse().unwrap()), ..board("#........./###....###") }
}

#[track_caller]
fn assert_stops(text: &str, setup: Setup, inputs: &str, parts: &[&str]) {
    let fault = try_playing(load(text).unwrap(), setup, inputs, &mut |_| {}).err().expect(text).to_string();
    assert!(parts.iter().all(|part| fault.contains(part)), "not all of {parts:?} in:\n{fault}");
}

#[test]
fn a_scoring_part_pays_on_level_0() {
    let rulebook = load("extends = ['nes', 'parts/scoring/guideline']").unwrap();
    let score = |level| played(rulebook.clone(), Setup { level, ..single() }, "place").observe().score;
    assert_eq!(score(None), 100);
    assert_eq!(score(Some(3)), 300);
}

#[test]
fn no_level_step_means_one_level_whatever_was_inherited() {
    let run = played(extending("nes", "levels.every = false"), Setup { lines: 50, ..Setup::default() }, "");
    assert_eq!(run.observe().level, 0);
}

#[test]
fn a_formula_that_fails_in_play_stops_the_game_at_its_line() {
    let cases = [
        (
            "scoring.lines = 'n * 1000 / abs(total_lines - 37)'",
            (37, None),
            "divides by zero",
            "total_lines = 37",
        ),
        ("scoring.lines = '36 - total_lines'", (37, None), "is negative (-1)", "total_lines = 37"),
        ("scoring.push_down = '36 - total_lines'", (37, None), "is negative", "scoring.push_down"),
        ("scoring.multiplier = 'sqrt(36 - total_lines)'", (37, None), "has no value", "scoring.multiplier"),
        (
            "levels = { by = 'counter', per_clear = '1 / (37 - total_lines)' }",
            (37, None),
            "by zero",
            "per_clear",
        ),
        ("timing.gravity = '1s / abs(level - 300)'", (0, Some(300)), "divides by zero", "level = 300"),
        ("lock.delay = '1s / abs(level - 300)'", (2989, Some(299)), "divides by zero", "lock.delay"),
        (
            "levels.thresholds = '10 * level + 1 / abs(start_level - 7)'",
            (0, Some(7)),
            "by zero",
            "start_level = 7",
        ),
    ];
    for (line, (lines, level), wrong, when) in cases {
        let text = format!("# Fails late.\n{line}");
        played(load(&text).unwrap(), single(), "place");
        assert_stops(&text, Setup { lines, level, ..single() }, "place", &["test:2", wrong, when]);
    }
    let tall = board(&["#########."; 5].join("/"));
    assert_stops("timing.entry_delay = '(3 - row) f'", tall, "+hard wait:1", &["test:1", "negative"]);
}

#[test]
fn memory_avoids_repeats_unless_rolls_are_counted() {
    let dealt = |randomizer: &str, seed| {
        let rulebook = load(&format!("queue.previews = 32\nrandomizer = {{ {randomizer} }}")).unwrap();
        let state = played(rulebook, Setup { seed, ..Setup::default() }, "").observe();
        [vec![state.piece.unwrap().name], state.queue].concat()
    };
    let repeats = |pieces: Vec<_>, memory: usize| {
        pieces
            .windows(memory + 1)
            .filter(|run| run[..memory].contains(&run[memory]) || run[1..].contains(&run[0]))
            .count()
    };
    for seed in 0..8 {
        assert_eq!(repeats(dealt("kind = 'random', memory = 4, opening = 'I J L O'", seed), 4), 0);
        assert_eq!(repeats(dealt("kind = 'pool', copies = 5, memory = 2", seed), 2), 0);
        // Seven pieces cannot avoid the last ten, so the oldest are forgotten.
        assert_eq!(repeats(dealt("kind = 'random', memory = 10", seed), 6), 0);
        assert!(!dealt("kind = 'random', avoid.S = 'Z'", seed).windows(2).any(|pair| pair == ["S", "Z"]));
    }
    assert!(repeats(dealt("kind = 'random', memory = 4, rolls = 1", 0), 4) > 0);
}

#[test]
fn an_instant_shift_falls_into_a_gap_only_if_falling_is_instant_too() {
    let corner = |more: &str, level, inputs: &str| {
        let rulebook = extending("guideline", &format!("shift.arr = '0f'\n{more}"));
        let setup = Setup { queue: "O".into(), level, ..board("#..#######/#..#######") };
        played(rulebook, setup, inputs).observe().piece.unwrap().cells[0]
    };
    let (gap, wall) = (Point { x: 1, y: 0 }, Point { x: 0, y: 2 });
    assert_eq!(corner("", Some(20), "+left wait:13"), gap);
    assert_eq!(corner("drop.soft_speed = '0f'", None, "+soft +left wait:13"), gap);
    assert_eq!(corner("shift.instant_falls = false", Some(20), "+left wait:13"), wall);
    assert_eq!(corner("", None, "sink +left wait:13"), wall);
}

#[test]
fn a_held_turn_applies_to_a_piece_from_hold_once() {
    let piece = |more: &str, inputs: &str| {
        let rulebook = extending("guideline", &format!("rotation.initial = 'plain'\n{more}"));
        let setup = Setup { hold: Some("J".to_owned()), queue: "T".into(), ..Setup::default() };
        played(rulebook, setup, inputs).observe().piece.unwrap()
    };
    for inputs in ["+cw wait:3 +hold wait:1", "+cw +hold wait:1"] {
        let piece = piece("", inputs);
        assert_eq!((piece.name.as_str(), piece.state), ("J", 1), "{inputs}");
    }
    assert_eq!(piece("rotation.initial_on_hold = false", "+cw wait:3 +hold wait:1").state, 0);
}

#[test]
fn a_mods_delay_outlasts_its_setting_the_level() {
    for assignment in ["game.level = game.level", "game.level = 2 game.level = 1"] {
        let text = format!(
            "return {{ on_delay = function(_, delay) if delay == 'lock' then return 200 end end,
                       on_frame = function(game) {assignment} end }}"
        );
        let rulebook = with_mod(&extending("guideline", ""), &text);
        let pieces = |inputs| played(rulebook.clone(), Setup::default(), inputs).observe().pieces;
        assert_eq!((pieces("sink wait:199"), pieces("sink wait:200")), (0, 1));
    }
}

#[test]
fn a_hole_in_garbage_is_as_wide_as_a_large_cell() {
    let board = played(load("extends = ['big', 'parts/dig']").unwrap(), Setup::default(), "").observe().board;
    let holes: Vec<_> = board.iter().map(|row| row.find("..")).collect();
    assert!(holes.len() == 10 && holes.iter().all(|hole| hole.is_some_and(|x| x % 2 == 0)), "{board:?}");
}

#[test]
fn an_inherited_option_can_be_removed_or_given_choices() {
    let options = |more: &str| {
        let source = minoforge_rules::Source::new("test", format!("extends = 'guideline'\n{more}"));
        let draft =
            minoforge_rules::Draft::new(&source, &minoforge_library::Library::default(), &Default::default());
        (draft.check().unwrap().start_level(), draft.options.len())
    };
    assert_eq!(options("options.level = false"), (1, 0));
    assert_eq!(options("options.level.choices.high.levels.start = 9"), (9, 1));
}
