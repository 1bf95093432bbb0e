//! `diff`, `test --mutate` and `test --generate` on games of colours.

use crate::Desk;
use crate::searches::tells_apart;

/// Asserts that each change to the game is shown by a test with these words.
#[track_caller]
fn shows_each(game: &str, changes: &[(&str, &str)]) {
    for (change, words) in changes {
        let desk = Desk::with(&[("a.toml", game), ("b.toml", &format!("extends = 'a.toml'\n{change}"))]);
        let tests = tells_apart(&desk, "a.toml", "b.toml");
        assert!(tests.contains(words), "{change}: no `{words}` in:\n{tests}");
    }
}

#[test]
fn diff_shows_a_change_to_what_matches() {
    shows_each(
        "extends = 'puyo-tsu'",
        &[
            ("clear.by = 'lines'", "in a block"),
            ("clear.size = 5", "the smallest match"),
            ("clear.hidden = true", "up to row 12"),
            ("scoring.per_match = { 5 = 'size - 3', 11 = 11 }", "one colour, 11"),
            ("cells.'#'.is = ['unmatchable']", "`#` on a match"),
            ("cells.p.is = ['unclearable']", "`p` in a match"),
            ("cells.p.like = 'g'", "`p` in a match"),
            ("top_out.cells = [3, 11]", "a tower up to"),
        ],
    );
}

#[test]
fn diff_shows_a_change_to_what_falls_and_when() {
    shows_each(
        "extends = 'puyo-tsu'",
        &[
            ("grid.collapse_at_lock = false", "over an edge"),
            ("timing.chain_delay = '51f'", "a chain of 2, at frame"),
            ("timing.collapse_delay = '3f'", "a chain of 2, at frame"),
            ("rotation.second_press = '21f'", "21 frames apart"),
            ("palette.bag = 8", "how seed"),
            ("palette.letters = 'rgbyy'", "how seed"),
        ],
    );
    shows_each(
        "extends = 'columns'",
        &[("rotation.cycles = false", "in the open"), ("levels.every = 36", "a heap of 35")],
    );
}

#[test]
fn diff_shows_a_change_to_goals_and_the_first_field() {
    shows_each(
        "extends = 'dr-mario'",
        &[
            ("cells.R.is = ['goal']", "a chain of"),
            ("cells.R.is = ['fixed']", "`R` in a match"),
            ("fill.apart = 3", "how seed"),
            ("fill.count = '4 * (min(level, 19) + 1)'", "the field of level 20"),
            ("levels.speed = '10 + min(49, floor((pieces + 3) / 10))'", "falling after 7 pieces"),
        ],
    );
    Desk::new().run("diff dr-mario dr-mario --set cells.R.glyph=x").says(1, &["glyphs on cells differ"]);
}

#[test]
fn diff_holds_the_button_that_a_kick_needs() {
    let kicks = |held| format!("kicks.k.any = [[0, 0], {{ by = [0, 2], held = '{held}' }}]");
    for (a, b) in [("left", "right"), ("soft", "left")] {
        shows_each(&format!("rotation.kicks = 'k'\n{}", kicks(a)), &[(&kicks(b), &format!("with {a} held"))]);
    }
}

#[test]
fn each_kind_of_setting_is_changed_and_a_generated_suite_notices() {
    let rules = "\
grid = { width = 5, height = 8, collapse = 'cells' }
pieces.P = { shape = '112', kicks = 'k' }
kicks.k.cw = [[0, 0], { by = [0, 2], held = 'left' }]
palette.letters = 'rgb'
cells.V = { like = 'r', is = ['fixed', 'goal'], glyph = 'v' }
clear = { by = 'groups', size = 3 }
scoring = { lines = 'matched', per_match = { 3 = 1, 6 = 5 } }
top_out.cells = [[0, 6]]";
    let desk = Desk::with(&[
        ("mine.toml", rules),
        ("thin.toml", "ruleset = 'mine.toml'\n[[test]]\nexpect.score = 0"),
    ]);
    let missed = desk.run("test --mutate thin.toml");
    let changes = [
        r#"2: pieces.P.shape: "112" -> "211""#,
        r#"3: kicks.k.cw: "left" -> "right""#,
        r#"4: palette.letters: "rgb" -> "rb""#,
        r#"5: cells.V.like: "r" -> "g""#,
        r#"5: cells.V.is: ["fixed", "goal"] -> ["goal"]"#,
        r#"5: cells.V.is: ["fixed", "goal"] -> ["fixed"]"#,
        "7: scoring.per_match: { 3 = 1, 6 = 5 } -> { 3 = 1, 7 = 5 }",
        "7: scoring.per_match: 5 -> 6",
        "8: top_out.cells: [0, 6] -> [0, 7]",
    ];
    for change in changes {
        missed.says(1, &[&format!("MISSED mine.toml:{change}")]);
    }
    assert!(!missed.out.contains("glyph"), "{}", missed.out);
    desk.run("test --generate mine.toml").says(0, &[]);
    desk.run("test --mutate mine.test.toml").says(0, &["(100.0%)"]);
}
