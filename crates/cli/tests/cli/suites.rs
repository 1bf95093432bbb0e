//! `minoforge test`.

use crate::{Desk, repository};

const SUITE: &str = r##"# My tests.
ruleset = "rules.toml"

[[test]]
name = "a single"  # the first
board = "#........./###....###"
queue = "I O"
inputs = "place"
expect = { score = 100, board = "#.........", hold = false, piece = { name = "O" }, events = ["clear 1", "no spin"] }
"##;

#[test]
fn the_shipped_tests_pass() {
    Desk::new().args(&["test", repository().join("tests").to_str().unwrap()]).says(0, &[" passed, 0 failed"]);
}

#[test]
fn a_failure_explains_itself_and_can_be_blessed() {
    let desk = Desk::with(&[("rules.toml", ""), ("a.toml", SUITE)]);
    desk.run("test").says(0, &["1 passed, 0 failed"]);
    desk.write("rules.toml", "scoring.lines = [101]\ngrid.collapse = 'none'");
    let failed = desk.run("test");
    failed.says(
        1,
        &["a.toml:4: a single", "score: expected 100, got 101", "  0 #.........   ..........   ^........."],
    );
    let command =
        failed.out.lines().find_map(|line| line.strip_prefix("  to reproduce: minoforge ")).unwrap();
    desk.run(command).says(0, &["score 101"]);
    desk.run("test --json").says(1, &[r#""key":["score"],"expected":100,"actual":101"#]);
    desk.run("test --bless").says(0, &["blessed", "got 101"]);
    assert_eq!(
        desk.read("a.toml"),
        SUITE.replace("100, board = \"#.........", "101, board = \"#........./..........")
    );
}

#[test]
fn a_test_that_cannot_fail_is_an_error() {
    let cases = [
        ("name = 'x'", "expects nothing"),
        ("expect = {}", "expects nothing"),
        ("expect.piece = {}", "expects nothing"),
        ("expect.scroe = 0", "did you mean `score`?"),
        ("input = 'left'\nexpect.score = 0", "did you mean `inputs`?"),
        ("expect.events = ['no spinn']", "did you mean `spin`?"),
        ("shows = [{ score = 0 }]", "show 0 times"),
        ("expect.error = 'anything'", "there was none"),
        ("set = { grid.width = 0 }\nexpect.error = 'unicorn'", "expected an error with"),
    ];
    for (test, message) in cases {
        Desk::with(&[("a.toml", &format!("ruleset = 'guideline'\n[[test]]\n{test}"))])
            .run("test a.toml")
            .says(1, &[message]);
    }
    let desk = Desk::with(&[("rules.toml", ""), ("a.toml", SUITE), ("empty/notes.txt", "")]);
    desk.run("test empty").says(1, &["no tests"]);
    desk.run("test --filter double").says(1, &["no test's name"]);
    desk.run("test --filter SINGLE").says(0, &["1 passed"]);
}
