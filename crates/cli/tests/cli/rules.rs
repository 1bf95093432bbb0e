//! Rules do what they say, or say why they cannot.

use serde_json::json;

use crate::Desk;

const SINGLE: &str = "--board '#........./###....###' --start I:0:3,0 --inputs place";

fn ruleset(text: &str) -> Desk {
    Desk::with(&[("a.toml", text)])
}

#[test]
fn a_scoring_part_pays_on_level_0() {
    let desk = ruleset("extends = ['nes', 'parts/scoring/guideline']");
    assert_eq!(desk.state(&format!("a.toml {SINGLE}"))["score"], 100);
    assert_eq!(desk.state(&format!("a.toml --level 3 {SINGLE}"))["score"], 300);
}

#[test]
fn no_level_step_means_one_level_whatever_was_inherited() {
    assert_eq!(ruleset("extends = 'nes'\nlevels.every = false").state("a.toml --lines 50")["level"], 0);
}

#[test]
fn a_formula_that_fails_in_play_stops_the_game_at_its_line() {
    let cases = [
        (
            "scoring.lines = 'n * 1000 / abs(total_lines - 37)'",
            "--lines 37",
            "divides by zero",
            "total_lines = 37",
        ),
        ("scoring.lines = '36 - total_lines'", "--lines 37", "is negative (-1)", "total_lines = 37"),
        ("scoring.push_down = '36 - total_lines'", "--lines 37", "is negative", "scoring.push_down"),
        ("scoring.multiplier = 'sqrt(36 - total_lines)'", "--lines 37", "has no value", "scoring.multiplier"),
        (
            "levels = { by = 'counter', per_clear = '1 / (37 - total_lines)' }",
            "--lines 37",
            "by zero",
            "per_clear",
        ),
        ("timing.gravity = '1s / abs(level - 300)'", "--level 300", "divides by zero", "level = 300"),
        ("lock.delay = '1s / abs(level - 300)'", "--level 299 --lines 2989", "divides by zero", "lock.delay"),
        (
            "levels.thresholds = '10 * level + 1 / abs(start_level - 7)'",
            "--level 7",
            "by zero",
            "start_level = 7",
        ),
    ];
    for (line, start, wrong, when) in cases {
        let desk = ruleset(&format!("# Fails late.\n{line}"));
        desk.run(&format!("run a.toml {SINGLE}")).says(0, &[]);
        desk.run(&format!("run a.toml {start} {SINGLE}")).says(1, &["a.toml:2", wrong, when]);
    }
    let delay = ruleset("timing.entry_delay = '(3 - row) f'");
    delay.run("run a.toml --board '#########./#########./#########./#########./#########.' --inputs '+hard wait:1'").says(1, &["a.toml:1", "negative"]);
}

#[test]
fn memory_avoids_repeats_unless_rolls_are_counted() {
    let dealt = |randomizer: &str, seed| {
        let desk = ruleset(&format!("queue.previews = 32\nrandomizer = {{ {randomizer} }}"));
        let state = desk.state(&format!("a.toml --seed {seed}"));
        [vec![state["piece"]["name"].clone()], state["queue"].as_array().unwrap().clone()].concat()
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
        assert!(
            !dealt("kind = 'random', avoid.S = 'Z'", seed)
                .windows(2)
                .any(|pair| pair == [json!("S"), json!("Z")])
        );
    }
    assert!(repeats(dealt("kind = 'random', memory = 4, rolls = 1", 0), 4) > 0);
}

#[test]
fn check_names_each_setting_that_others_make_idle() {
    let cases = [
        ("randomizer.memory = 4", "`randomizer.memory` has no effect. Only a `random` or `pool`"),
        ("randomizer = { kind = 'random', memory = 4, rolls = 1 }", "first draw always stands"),
        ("rotation.kicks = 'none'", "Every piece has its own"),
        ("kicks.srs.0-2 = [[0, 1]]", "`kicks.srs.0-2` has no effect"),
        ("kicks.mine.cw = [[0, 1]]", "No piece uses this table"),
        ("lock = { when = 'blocked', delay = '1s' }", "`lock.delay` has no effect"),
        ("levels.stops = [5]", "not a counter"),
        ("top_out.lives = 3", "`unmoved`"),
    ];
    for (line, note) in cases {
        let desk = ruleset(&format!("extends = 'guideline'\n{line}"));
        desk.run("check a.toml").says(0, &["a.toml:2", note, "a.toml: ok"]);
        assert_eq!(desk.run("check a.toml --json").states()[0]["idle"][0]["line"], 2);
    }
    let by_option = "extends = 'guideline'\nrandomizer.memory = 4\n[options.deal]\nchoices.bag = {}\nchoices.luck.randomizer.kind = 'random'";
    assert_eq!(ruleset(by_option).run("check a.toml").out, "a.toml: ok\n");
}

#[test]
fn settings_that_clash_are_named_together_once_at_the_users_line() {
    let cases = [
        ("extends = ['guideline', 'nes']", ["spawn.y", "grid.hidden = 0` (from nes)"]),
        ("extends = ['classroom', 'research']", ["timing.gravity", "lock.when"]),
        ("drop.straight = true\nextends = 'guideline'", ["drop.straight", "spawn.fall"]),
        ("grid.width = 3\nextends = 'guideline'", ["grid.width", "pieces.I.shape"]),
        ("goal.level = 1\nextends = 'guideline'", ["goal.level", "levels.first"]),
        ("garbage.rows = 19", ["garbage.rows", "spawn.y"]),
        ("extends = ['doubling', 'parts/big']", ["spawn_offset", "shift.step"]),
    ];
    for (text, settings) in cases {
        let desk = ruleset(text);
        desk.run("check a.toml").says(1, &["--> a.toml:1", "a.toml: 1 fault\n"]).says(1, &settings);
        desk.run("run a.toml").says(1, &settings);
    }
}

#[test]
fn a_test_may_hold_a_piece_still_where_a_game_may_not() {
    Desk::new().run("run classroom --set timing.gravity=0G").says(0, &[]);
    Desk::new().run("check classroom --set timing.gravity=0G").says(1, &["no piece can ever lock"]);
}

#[test]
fn an_instant_shift_falls_into_a_gap_only_if_falling_is_instant_too() {
    let column = |more: &str, inputs: &str| {
        let game = "guideline --set shift.arr=0f --board '#..#######/#..#######' --queue O";
        Desk::new().state(&format!("{game} {more} --inputs '{inputs}'"))["piece"]["cells"][0].clone()
    };
    assert_eq!(column("--level 20", "+left wait:13"), json!([1, 0]));
    assert_eq!(column("--set drop.soft_speed=0f", "+soft +left wait:13"), json!([1, 0]));
    assert_eq!(column("--level 20 --set shift.instant_falls=false", "+left wait:13"), json!([0, 2]));
    assert_eq!(column("", "sink +left wait:13"), json!([0, 2]));
}

#[test]
fn a_held_turn_applies_to_a_piece_from_hold_once() {
    let state = |more: &str, inputs: &str| {
        let line =
            format!("guideline --set rotation.initial=plain --hold J --queue T {more} --inputs '{inputs}'");
        Desk::new().state(&line)["piece"].clone()
    };
    for inputs in ["+cw wait:3 +hold wait:1", "+cw +hold wait:1"] {
        assert_eq!(
            (&state("", inputs)["name"], &state("", inputs)["state"]),
            (&json!("J"), &json!(1)),
            "{inputs}"
        );
    }
    assert_eq!(state("--set rotation.initial_on_hold=false", "+cw wait:3 +hold wait:1")["state"], 0);
}

#[test]
fn a_mods_delay_outlasts_its_setting_the_level() {
    for assignment in ["game.level = game.level", "game.level = 2 game.level = 1"] {
        let text = format!(
            "return {{ on_delay = function(_, delay) if delay == 'lock' then return 200 end end,
                       on_frame = function(game) {assignment} end }}"
        );
        let states = Desk::with(&[("m.lua", &text)])
            .run("run guideline --mod m.lua --json --inputs 'sink wait:199 show wait:1'")
            .states();
        assert_eq!((&states[0]["pieces"], &states[1]["pieces"]), (&json!(0), &json!(1)));
    }
}

#[test]
fn a_hole_in_garbage_is_as_wide_as_a_large_cell() {
    let board = ruleset("extends = ['big', 'parts/dig']").state("a.toml")["board"].clone();
    let holes: Vec<_> =
        board.as_array().unwrap().iter().map(|row| row.as_str().unwrap().find("..")).collect();
    assert!(holes.len() == 10 && holes.iter().all(|hole| hole.is_some_and(|x| x % 2 == 0)), "{board}");
}
