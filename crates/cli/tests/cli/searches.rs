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
    assert!(!desk.run("test --mutate mine.test.toml").out.contains("MISSED mine.toml"));
    desk.write("mine.toml", rules.replace('9', "8"));
    desk.run("test mine.test.toml").says(1, &["3-line"]);
}
