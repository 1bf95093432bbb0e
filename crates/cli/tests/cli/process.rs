//! What only a process shows of mods and formulas: exit statuses, streams, signals and separate runs.

use crate::{Desk, Ran};

/// Runs one lock with this as the body of `on_score`, on line 2.
fn scoring(body: &str) -> Ran {
    let text = format!("return {{ on_score = function()\n{body}\nend }}");
    Desk::with(&[("m.lua", &text)]).run("run guideline --mod m.lua --inputs place")
}

#[test]
fn a_mod_that_fails_gives_status_1() {
    scoring("error('no')").says(1, &["m.lua:2"]);
    scoring("while true do end").says(1, &["m.lua:2", "steps"]);
    let desk = Desk::with(&[("m.lua", "while true do end")]);
    for command in ["check", "run"] {
        desk.run(&format!("{command} guideline --mod m.lua")).says(1, &["m.lua:1", "steps"]);
    }
}

#[test]
fn a_formula_that_fails_only_in_play_gives_status_1() {
    let desk = Desk::with(&[("a.toml", "scoring.lines = '36 - total_lines'")]);
    let line = "run a.toml --lines 37 --board '###....###' --queue I --inputs place";
    desk.run(line).says(1, &["a.toml:1", "is negative"]);
}

#[test]
fn a_mod_prints_to_standard_error() {
    assert_eq!(scoring("print(1, 'a') return 42").says(0, &["score 42 "]).err, "m.lua: 1\ta\n");
}

#[test]
fn processor_time_stops_what_the_counts_miss() {
    let ran = scoring("local a, b = ('a'):rep(4e6) .. 'a', ('a'):rep(4e6) .. 'b' while a < b do end");
    assert_eq!(ran.says(1, &["processor time", "not a game result"]).out, "");
}

#[test]
#[cfg(unix)]
fn sleep_never_fails_a_mod() {
    let busy = "return { on_frame = function() for _ = 1, 900000 do end end }";
    let desk = Desk::with(&[("m.lua", busy)]);
    let mut command = desk.command();
    let running = command.args(["run", "guideline", "--mod", "m.lua", "--inputs", "wait:200"]);
    let running = running.stdout(std::process::Stdio::piped()).spawn().unwrap();
    for (signal, pause) in [("-CONT", 100), ("-STOP", 700), ("-CONT", 20), ("-STOP", 700), ("-CONT", 0)] {
        assert!(
            std::process::Command::new("kill")
                .args([signal, &running.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
        std::thread::sleep(std::time::Duration::from_millis(pause));
    }
    assert!(running.wait_with_output().unwrap().status.success());
}

#[test]
fn random_numbers_follow_the_seed() {
    let desk =
        Desk::with(&[("m.lua", "return { on_start = function(game) game.score = math.random(1e9) end }")]);
    let state = |seed: u32| desk.state(&format!("guideline --mod m.lua --seed {seed}"));
    assert_eq!(state(1), state(1));
    assert_ne!(state(1)["score"], state(2)["score"]);
    assert_eq!(state(1)["queue"], desk.state("guideline --seed 1")["queue"]);
}
