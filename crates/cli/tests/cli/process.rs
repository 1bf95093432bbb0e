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

/// Presses Ctrl-C in `simulate`, during a first lock that would search a long text for this pattern
/// a hundred thousand times.
#[cfg(target_os = "linux")]
fn interrupted_in_a_search(pattern: &str) -> Ran {
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    let slow = format!(
        "local text, pattern = ('a'):rep(65000), {pattern}\n\
         local function work() text:find(pattern) end\n\
         return {{ on_collapse = work, on_rows = function() work() return {{ 0 }} end }}"
    );
    let mods: Vec<_> = (0..16).map(|index| format!("m{index}.lua")).collect();
    let desk = Desk::with(&mods.iter().map(|name| (name.as_str(), slow.as_str())).collect::<Vec<_>>());
    desk.write(
        "a.toml",
        format!("grid = {{ collapse = 'cascade', width = 40, height = 100 }}\nmods = {mods:?}"),
    );
    let mut command = desk.command();
    command.args("simulate a.toml --instant --threads 1 --games 1 --json".split(' '));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let id = child.id().to_string();
    let mut ends_before = |done: &dyn Fn() -> bool| loop {
        let has_ended = child.try_wait().unwrap().is_some();
        if has_ended || done() {
            return has_ended;
        }
        std::thread::sleep(Duration::from_millis(10));
    };
    // After two seconds of its own processor time, it is well into the lock.
    let is_busy = || {
        let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
        stat.rsplit_once(')').unwrap().1.split_whitespace().nth(11).unwrap().parse::<u64>().unwrap() > 200
    };
    if !ends_before(&is_busy) {
        assert!(Command::new("kill").args(["-INT", &id]).status().unwrap().success());
        let hung = Instant::now() + Duration::from_secs(30);
        if !ends_before(&|| Instant::now() > hung) {
            child.kill().unwrap();
        }
    }
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().expect("Ctrl-C should end it");
    Ran { status, out: text(output.stdout), err: text(output.stderr) }
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_is_obeyed_amid_library_calls_that_are_within_the_budget() {
    interrupted_in_a_search("'[' .. ('b'):rep(600) .. ']'").says(0, &["Interrupted", "\"games\":0"]);
}

#[test]
#[cfg(target_os = "linux")]
fn one_huge_library_call_does_not_outlast_ctrl_c() {
    let ran = interrupted_in_a_search("'[' .. ('b'):rep(4e6) .. 'a]*c'");
    // Only on a slow machine does the signal come before the call is refused.
    match ran.status {
        0 => ran.says(0, &["Interrupted"]),
        _ => ran.says(1, &["m0.lua:2", "steps inside library functions"]),
    };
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
