//! `diff`, `test --mutate` and `test --generate`.

use crate::Desk;

#[test]
fn diff_prints_tests_that_tell_the_two_apart() {
    let desk = Desk::new();
    let diff = desk.run("diff guideline srs-plus");
    desk.write("a.toml", &diff.says(1, &["kicks.srs-i.0-1", "I in state 0 turns cw by kick"]).out);
    desk.write("b.toml", diff.out.replace("ruleset = \"guideline\"", "ruleset = \"srs-plus\""));
    desk.run("test a.toml").says(0, &[]);
    desk.run("test b.toml").says(1, &["\n0 passed"]);
}

#[test]
fn diff_finds_one_changed_kick_of_a_pentomino() {
    let rules = |kick| {
        format!(
            "extends = 'pentomino'\npieces.W.kicks = 'w'\nkicks.w.any = [[0, 0], [1, 0], [-1, 0], [0, 2]]\nkicks.w.2-3 = [[0, 0], [1, 0], [-1, 0], {kick}]"
        )
    };
    Desk::with(&[("a.toml", &rules("[0, 2]")), ("b.toml", &rules("[1, 2]"))])
        .run("diff a.toml b.toml")
        .says(1, &["W in state 2 turns cw by kick 4"]);
}

#[test]
fn diff_says_when_it_finds_nothing() {
    let desk = Desk::with(&[
        ("same.toml", "name = 'x'\nextends = 'doubling'"),
        ("listed.toml", "extends = 'doubling'\nscoring.lines = [100, 300, 700, 1500]"),
    ]);
    desk.run("diff doubling same.toml").says(0, &["No setting differs", "No difference in play"]);
    desk.run("diff doubling listed.toml").says(1, &["scoring.lines", "No difference in play"]);
}

#[test]
fn a_generated_suite_notices_what_a_thin_one_misses() {
    let rules = "[grid]\nwidth = 5\nheight = 8\n[pieces]\nL.shape = '#./##'\nI.shape = '###'\n[scoring]\nlines = [1, 4, 9]\n";
    let thin =
        "ruleset = 'mine.toml'\n[[test]]\nboard = '#...#'\nqueue = 'I'\ninputs = 'place'\nexpect.score = 1";
    let desk = Desk::with(&[("mine.toml", rules), ("thin.toml", thin)]);
    let missed = desk.run("test --mutate thin.toml");
    assert!(
        !missed.says(1, &["MISSED mine.toml:8: scoring.lines: 4 -> 5"]).out.contains("scoring.lines: 1 -> 2")
    );
    desk.run("test --generate mine.toml").says(0, &["mine.test.toml"]);
    desk.run("test --generate mine.toml").says(1, &["already exists"]);
    desk.run("test --mutate mine.test.toml").says(0, &["(100.0%)"]);
    desk.write("mine.toml", rules.replace('9', "8"));
    desk.run("test mine.test.toml").says(1, &["3-line"]);
}

/// Asserts that the command fails at the mod's line, with a game that fails there too. Returns that game's command.
#[track_caller]
fn breaks(desk: &Desk, line: &str) -> String {
    let ran = desk.run(line);
    ran.says(1, &["m.lua:2"]);
    let command = ran.err.lines().find_map(|line| line.strip_prefix("to reproduce: minoforge ")).unwrap();
    desk.run(command).says(1, &["m.lua:2"]);
    command.to_owned()
}

#[test]
fn a_search_stops_at_a_mod_that_fails() {
    let desk = Desk::with(&[
        ("m.lua", "return {\n on_clear = function(game, clear) game.score += clear.pionts end }"),
        ("mine.toml", "extends = 'guideline'\nmods = ['m.lua']"),
        ("thin.toml", "ruleset = 'mine.toml'\n[[test]]\ninputs = 'place'\nexpect.pieces = 1"),
    ]);
    for line in [
        "diff guideline mine.toml",
        "diff mine.toml guideline",
        "diff mine.toml mine.toml",
        "diff guideline guideline --mod m.lua",
        "test --generate mine.toml",
        "test --mutate thin.toml",
    ] {
        assert!(breaks(&desk, line).ends_with("--inputs place"), "{line}");
    }
    assert!(!desk.path("mine.test.toml").exists());
}

#[test]
fn diff_meets_a_failure_in_any_hook() {
    for hook in minoforge_engine::Hook::ALL {
        // `on_press` is called only for buttons that a mod declares.
        let code = format!(
            "return {{ buttons = {{ go = {{}} }},\n {} = function() error('boom') end }}",
            hook.name()
        );
        let desk = Desk::with(&[("m.lua", &code)]);
        // And `on_cancel` only where there is attack.
        let game = if *hook == minoforge_engine::Hook::Cancel { "duel" } else { "guideline" };
        breaks(&desk, &format!("diff {game} {game} --mod m.lua"));
    }
    let late = "return {\n on_frame = function(game) assert(game.frame < 5000) end }";
    let command = breaks(&Desk::with(&[("m.lua", late)]), "diff guideline guideline --mod m.lua");
    assert_eq!(command, "run guideline --mod m.lua --inputs wait:5000");
    let long = "return {\n on_lock = function(game) assert(game.pieces < 60) end }";
    breaks(&Desk::with(&[("m.lua", long)]), "diff guideline guideline --mod m.lua");
}

/// Asserts that `diff` prints tests, and that each passes under the first ruleset and fails under the second.
#[track_caller]
pub fn tells_apart(desk: &Desk, a: &str, b: &str) -> String {
    let diff = desk.run(&format!("diff {a} {b}"));
    desk.write("under-a.toml", &diff.says(1, &["[[test]]"]).out);
    desk.write(
        "under-b.toml",
        diff.out.replace(&format!("ruleset = \"{a}\""), &format!("ruleset = \"{b}\"")),
    );
    desk.run("test under-a.toml").says(0, &[]);
    desk.run("test under-b.toml").says(1, &["\n0 passed"]);
    diff.out
}

#[test]
fn diff_sees_all_that_a_mod_shows() {
    for effect in [
        "game:hud('Bombs', 1)",
        "game:mark(0, 0, '#ff0000')",
        "game:message('Hi')",
        "game:effect('boom')",
        "print('x')",
        "game:note(60)",
        "game:bar('Zone', 1, 2)",
        "game:result('Best', 1)",
        "game:rank_by('Best', 1)",
    ] {
        let desk = Desk::with(&[
            ("m.lua", &format!("return {{ on_clear = function(game) {effect} end }}")),
            ("b.toml", "extends = 'doubling'\nmods = ['m.lua']"),
        ]);
        tells_apart(&desk, "doubling", "b.toml");
        tells_apart(&desk, "b.toml", "doubling");
    }
}

#[test]
fn diff_rules_out_nothing_that_only_the_other_side_has() {
    let showing = |more| format!("return {{ on_clear = function(game) game:hud('A', 1) {more} end }}");
    let desk = Desk::with(&[
        ("one.lua", &showing("")),
        ("two.lua", &showing("game:hud('B', 1)")),
        ("a.toml", "extends = 'doubling'\nmods = ['one.lua']"),
        ("b.toml", "extends = 'doubling'\nmods = ['two.lua']"),
    ]);
    tells_apart(&desk, "a.toml", "b.toml");
    desk.write("one.lua", showing("game:message('Hi')"));
    desk.write("two.lua", showing("game:message('Hi') game:message('Ho')"));
    assert!(!desk.run("diff a.toml b.toml").says(1, &["The events differ"]).out.contains("no message Ho"));
}

#[test]
fn diff_sees_a_change_that_a_mod_makes_to_the_look() {
    let setting =
        |ghost| format!("return {{ on_lock = function(game) game:set('look.ghost', {ghost}) end }}");
    let desk = Desk::with(&[
        ("one.lua", &setting(true)),
        ("two.lua", &setting(false)),
        ("a.toml", "extends = 'doubling'\nmods = ['one.lua']"),
        ("b.toml", "extends = 'doubling'\nmods = ['two.lua']"),
    ]);
    tells_apart(&desk, "a.toml", "b.toml");
    desk.run("diff a.toml b.toml").says(1, &["look.ghost = true"]);
}

#[test]
fn diff_reports_a_difference_that_no_test_can_state() {
    for (a, b, words) in [
        ("game:mark(0, 0, '#ff0000')", "game:mark(0, 0, '#0000ff')", "colours of marks differ"),
        ("game:set_glyph(4, 0, 'a')", "game:set_glyph(4, 0, 'b')", "glyphs on cells differ"),
        ("game:bar('A', 1, 2)", "game:hud('A', '1/2')", "bars, timers or tables differ"),
        ("game:rank_by('A', 1)", "game:rank_by('A', 1, 'lowest')", "records are ranked differ"),
        ("game:note(60, 5)", "game:note(60, 6)", "lengths of notes differ"),
    ] {
        let [a, b] = [a, b].map(|call| format!("return {{ on_lock = function(game) {call} end }}"));
        let rules =
            |file| format!("grid = {{ width = 6, height = 6 }}\npieces.I.shape = '###'\nmods = ['{file}']");
        let desk = Desk::with(&[
            ("a.lua", &a),
            ("b.lua", &b),
            ("a.toml", &rules("a.lua")),
            ("b.toml", &rules("b.lua")),
        ]);
        assert!(!desk.run("diff a.toml b.toml").says(1, &[words]).out.contains("No difference"));
    }
}

#[test]
fn diff_presses_the_buttons_of_mods() {
    let paying = |points| {
        let earned = "if game.lines >= 8 then";
        format!(
            "return {{ buttons = {{ go = {{}} }}, on_press = function(game) {earned} game.score += {points} end end }}"
        )
    };
    let desk = Desk::with(&[
        ("a.lua", &paying(1)),
        ("b.lua", &paying(2)),
        ("a.toml", "mods = ['a.lua']"),
        ("b.toml", "mods = ['b.lua']"),
        ("none.toml", ""),
    ]);
    assert!(tells_apart(&desk, "a.toml", "b.toml").contains("+go wait:1"));
    assert!(tells_apart(&desk, "none.toml", "a.toml").contains("there is no word `+go`"));
    tells_apart(&desk, "a.toml", "none.toml");
}

#[test]
fn a_shrunk_game_keeps_its_buttons_and_drops_its_pieces() {
    let code =
        "return { buttons = { go = {} },\n on_press = function(game) assert(game:column_height(9) < 4) end }";
    let command = breaks(&Desk::with(&[("m.lua", code)]), "diff guideline guideline --mod m.lua");
    assert!(command.contains("+go"), "{command}");
    let code = "return {\n on_lock = function(game) assert(game.pieces < 25) end }";
    let command = breaks(&Desk::with(&[("m.lua", code)]), "diff guideline guideline --mod m.lua");
    assert!(command.contains("drop:"), "{command}");
}

#[test]
fn a_game_that_only_one_ruleset_can_begin_is_a_difference_and_not_a_game_tried() {
    let desk = Desk::with(&[("a.toml", "levels.max = 3"), ("b.toml", "levels.max = 30")]);
    tells_apart(&desk, "a.toml", "b.toml");
    tells_apart(&desk, "b.toml", "a.toml");
    let tried = |more: &str| {
        let ran = desk.run(&format!("diff a.toml a.toml --json {more}"));
        serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()["games_tried"].as_u64().unwrap()
    };
    assert!(2 * tried("--set grid.width=11") < tried(""));
}

#[test]
fn a_mods_default_parameters_are_changed_too() {
    let script = "return {\n params = { bonus = { default = 7 }, word = { default = 'hi' } },\n\
                  on_clear = function(game) game.score += game.params.bonus; game:message(game.params.word) end }";
    let thin = "ruleset = 'mine.toml'\n[[test]]\nexpect.score = 0\n[[test]]\nset.grid.width = 0\nexpect.error = 'below the limit'";
    let rules = "mods = ['m.lua']\ngrid = { width = 4, height = 6 }\npieces.O.shape = '##/##'";
    let desk = Desk::with(&[("m.lua", script), ("mine.toml", rules), ("thin.toml", thin)]);
    desk.run("test --mutate thin.toml").says(
        1,
        &["MISSED m.lua:2: params.m.bonus: 7 -> 8", "MISSED m.lua:2: params.m.word", "not tried thin.toml:4"],
    );
    desk.run("test --generate mine.toml").says(0, &[]);
    desk.run("test mine.test.toml").says(0, &[]);
    for (from, to) in [("7", "8"), ("'hi'", "'ho'")] {
        desk.write("m.lua", script.replace(from, to));
        desk.run("test mine.test.toml").says(1, &["FAIL"]);
    }
}

#[test]
fn a_search_reaches_long_runs_of_clears() {
    let desk = Desk::with(&[(
        "m.lua",
        "return { on_clear = function(_, clear) assert(clear.combo < 9, 'tenth') end }",
    )]);
    desk.run("diff guideline guideline --mod m.lua").says(1, &["tenth", "m.lua:1"]);
    desk.run("diff guideline guideline --set 'scoring.combo=50*min(combo,8)'")
        .says(1, &["in a row", "expect.score"]);
}

#[test]
fn diff_compares_what_options_offer() {
    let text = |points| {
        format!("[options.pay]\nchoices.low = {{}}\nchoices.high.scoring.lines = {points}\ndefault = 'low'")
    };
    let desk = Desk::with(&[("a.toml", &text(5)), ("b.toml", &text(7)), ("plain.toml", "")]);
    let ran = desk.run("diff a.toml b.toml");
    desk.write("found.test.toml", &ran.says(1, &["scoring.lines (when `pay` is high): 5 -> 7"]).out);
    desk.run("test found.test.toml").says(0, &[" 0 failed"]);
    desk.write("a.toml", text(7));
    desk.run("test found.test.toml").says(1, &["0 passed"]);
    desk.run("diff a.toml b.toml").says(0, &["No setting differs"]);
    desk.run("diff plain.toml b.toml").says(1, &["options.pay: (not given) -> "]);
}
