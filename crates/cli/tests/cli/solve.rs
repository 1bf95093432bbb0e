//! `minoforge solve`, and what `check` proves with it.

use serde_json::{Value, json};

use crate::Desk;

const WELL: &str = "--board '######..../######....'";

fn solved(desk: &Desk, arguments: &str, status: i32) -> Value {
    serde_json::from_str(&desk.run(&format!("solve {arguments} --json")).says(status, &[]).out).unwrap()
}

#[test]
fn a_solution_wins_in_run_even_where_the_held_piece_is_played_last() {
    let desk = Desk::new();
    // In the second, the I fits only once the O is under it.
    for (board, queue) in [(WELL, "O I O"), ("--board '######..../######..##/######..##'", "I O")] {
        let found =
            solved(&desk, &format!("guideline {board} --queue '{queue}' --set goal.perfect_clear=true"), 0);
        let inputs = found["inputs"].as_str().unwrap();
        assert!(inputs.contains("hold"), "{inputs}");
        assert_eq!(
            desk.state(&format!("guideline {board} --queue '{queue}' --inputs '{inputs}'"))["board"],
            json!([])
        );
    }
}

#[test]
fn a_pattern_lists_the_queues_that_fail_on_any_number_of_threads() {
    let desk = Desk::new();
    for threads in [1, 3] {
        let found = solved(
            &desk,
            &format!("guideline {WELL} --queue '[OIL],[OIL]' --perfect-clear 2 --threads {threads}"),
            0,
        );
        assert_eq!((&found["queues"], &found["solvable"]), (&json!(9), &json!(3)));
        assert_eq!(found["unsolvable"], json!(["O I", "O L", "I O", "I L", "L O", "L I"]));
    }
    desk.run(&format!("solve guideline {WELL} --queue '[OI],O' --perfect-clear 2"))
        .says(0, &["I O", "1 of 2 queues"]);
}

#[test]
fn running_out_of_time_is_no_count() {
    let desk = Desk::new();
    let found = solved(&desk, "guideline --queue '*p7,*p4' --perfect-clear 4 --seconds 0.05", 1);
    assert_eq!((&found["solvable"], &found["why"]), (&Value::Null, &json!("out-of-time")));
    desk.run("solve guideline --queue 'S Z S Z S Z S Z S Z S Z S Z S' --perfect-clear 6 --seconds 0.000001")
        .says(1, &["Unknown"]);
}

#[test]
fn a_solution_is_saved_as_a_replay_a_test_and_a_fumen() {
    let desk = Desk::with(&[("tip.lua", "return { on_score = function() return 7 end }")]);
    let solve = format!(
        "solve guideline {WELL} --queue 'L L' --perfect-clear 2 --mod tip.lua --set queue.previews=2 --set goal.lines=1"
    );
    let found = solved(&desk, &format!("{} --record l.replay --test l.test.toml --fumen", &solve[6..]), 0);
    desk.run("replay l.replay").says(0, &[]);
    desk.run("test l.test.toml l.replay").says(0, &["2 passed"]);
    assert!(desk.read("l.test.toml").contains("expect.status = \"won\""));
    let stages = desk.args(&["import", found["fumen"].as_str().unwrap()]).says(0, &[]).out.clone();
    assert!(stages.matches("[stages.").count() >= 2, "{stages}");
    desk.run(&format!("{solve} --test l.test.toml")).says(2, &["exists already"]);
}

#[test]
fn a_saved_test_keeps_to_a_built_in_mod_when_a_copy_appears() {
    let desk = Desk::new();
    desk.run(&format!("solve guideline {WELL} --queue 'L L' --perfect-clear 2 --mod zen --test l.test.toml"));
    desk.write("zen.lua", "error('the copy')");
    desk.run("test l.test.toml").says(0, &["1 passed"]);
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    let desk = Desk::new();
    for (arguments, words) in [
        ("guideline --queue T", "no goal"),
        ("guideline --perfect-clear 2", "--queue"),
        ("puyo-tsu --queue P --perfect-clear 2", "clears matches"),
        ("guideline --board '#........./#.........' --queue T --perfect-clear 1", "2 rows high"),
        ("guideline --queue '*' --perfect-clear 2 --fumen", "7 queues"),
        ("guideline --queue 'T,Q' --perfect-clear 2", "no piece `Q`"),
        ("puzzles --stage 21", "from 1 to 20"),
        ("sprint --stage 1", "no stages"),
    ] {
        desk.run(&format!("solve {arguments}")).says(2, &[words]);
    }
}

#[test]
fn check_names_the_stages_that_a_kick_table_breaks() {
    let desk = Desk::with(&[("bare.toml", "extends = ['puzzles', 'parts/rotation/no-kicks']")]);
    let broken = desk.run("check bare.toml --stage Triple");
    broken.says(1, &["the stage `Triple` has no solution", "1 fault"]);
    desk.run("check puzzles --stage Triple --seconds 60").says(0, &["puzzles: ok"]);
    desk.run("check puzzles --stage Triple --seconds 0.0000001").says(0, &["note:", "is unknown"]);
}

#[test]
fn a_stage_can_be_changed_from_the_command_line() {
    let desk = Desk::with(&[("p.toml", "goal.pieces = 2\nstages.a.queue.pieces = 'I I'")]);
    desk.run("check p.toml").says(0, &[]);
    desk.run("check p.toml --set stages.a.queue.pieces=I").says(1, &["has no solution"]);
    desk.run("check p.toml --set 'stages.\"a \".queue.pieces=I'").says(1, &["only spaces"]);
}

#[test]
fn a_cascade_may_lock_above_the_rows_that_it_clears() {
    let found =
        solved(&Desk::new(), "cascade --board '######...#/########.#' --queue L --perfect-clear 2", 0);
    assert_eq!(found["solvable"], 1);
}
