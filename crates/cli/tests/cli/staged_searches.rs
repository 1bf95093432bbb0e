//! `diff`, `test --mutate` and `test --generate` on puzzles.

use crate::Desk;

const PACK: &str = "
grid = { width = 4, height = 8 }
pieces = { O.shape = '##/##', I.shape = '####' }
queue.hold = true

[stages.sweep]
grid.board = '##../##..'
queue = { pieces = 'I', held = 'O' }
goal.perfect_clear = true

[stages.shaft]
grid.board = '#.##/#.##/#.##/..##'
queue.pieces = 'O I I'
goal.clear = 'n == 3'
";

#[test]
fn a_generated_suite_solves_each_stage_and_guards_its_queue_and_goal() {
    let desk = Desk::with(&[("pack.toml", PACK)]);
    desk.run("test --generate pack.toml").says(0, &[]);
    let suite = desk.read("pack.test.toml");
    for stage in ["sweep", "shaft"] {
        assert!(suite.contains(&format!("the puzzle is solved, with stage {stage}")), "{suite}");
    }
    desk.run("test pack.test.toml --mutate").says(0, &["(100.0%)"]);
    for (was, now) in [
        ("perfect_clear = true", "perfect_clear = false"),
        ("n == 3", "n == 2"),
        (", held = 'O'", ""),
        ("'O I I'", "'I I'"),
    ] {
        desk.write("pack.toml", PACK.replace(was, now));
        desk.run("test pack.test.toml").says(1, &["FAIL"]);
    }
}

#[test]
fn diff_shows_a_goal_or_an_end_that_one_side_lacks() {
    let desk = Desk::with(&[("plain.toml", "grid = { width = 4, height = 8 }\npieces.O.shape = '##/##'")]);
    for (setting, witness) in [
        ("goal.perfect_clear=true", "the goal is reached: a 2-line perfect clear"),
        ("goal.clear=n==2", "the goal is reached: a 2-line"),
        ("queue.pieces=O", "the queue runs out"),
    ] {
        desk.run(&format!("diff plain.toml plain.toml --set {setting}")).says(1, &[witness]);
    }
}
