//! The real window on an X display, driven by real key and mouse events from xdotool.

use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::Desk;

const RULESET: &str = r#####"name = "Zzz bars"
mods = ["plus.lua"]
grid.width = 8
pieces.I.shape = "####"
scoring.lines = [10]
timing.gravity = "60s"
goal.lines = 2
"#####;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Sends the events, and gives a software-rendered window time to draw them.
fn xdotool(words: &str) {
    assert!(Command::new("xdotool").args(words.split(' ')).status().unwrap().success(), "xdotool {words}");
    std::thread::sleep(Duration::from_millis(700));
}

fn press(keys: &str) {
    xdotool(&format!("key --delay 120 {keys}"));
}

/// Finds a setting by search, and types over its value.
fn edit(key: &str, tabs: usize, value: &str) {
    xdotool("mousemove 1000 161 sleep 0.3 click 1");
    press("ctrl+a");
    xdotool(&format!("type {key}"));
    for _ in 0..tabs {
        press("Tab");
    }
    press("ctrl+a");
    xdotool(&format!("type {value}"));
    press("Return");
}

/// There is one keyboard, so the windows take turns.
static DISPLAY: Mutex<()> = Mutex::new(());

fn desk() -> Desk {
    Desk::with(&[
        ("home/rulesets/bars.toml", RULESET),
        (
            "home/rulesets/plus.lua",
            "return { on_score = function(_, clear) return clear.points + clear.lines end }",
        ),
        ("home/settings.json", r#"{"version": 1, "data": {"language": "english"}}"#),
    ])
}

fn open(desk: &Desk, arguments: &[&str]) -> Running {
    let mut command = desk.command();
    command.args(arguments).env("DISPLAY", std::env::var("DISPLAY").unwrap()).stderr(Stdio::null());
    let window = Running(command.spawn().unwrap());
    xdotool("search --sync --onlyvisible --name Minoforge windowmove 0 0 windowfocus --sync sleep 2");
    window
}

#[test]
fn a_replay_named_alone_is_for_the_viewer() {
    let desk = desk();
    desk.args(&["run", "bars", "--inputs", "place", "--record", "GAME.REPLAY"]).says(0, &[]);
    // Elsewhere the window would open, since there is no display to take away.
    if cfg!(target_os = "linux") {
        desk.args(&["GAME.REPLAY"]).says(1, &["cannot open the window"]);
    }
    desk.args(&["GAME.REPLAY", "--mod", "zen"]).says(2, &["under its own rules"]);
    desk.write("bad.replay", "rubbish");
    desk.args(&["bad.replay"]).says(1, &["not a replay"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs an X display and xdotool; .ci/run provides them"]
fn a_signal_keeps_the_edits_the_replay_and_the_record() {
    let _turn = DISPLAY.lock().unwrap_or_else(PoisonError::into_inner);
    for (signal, status) in [("-HUP", 129), ("-INT", 130), ("-TERM", 143)] {
        let desk = desk();
        let mut window = open(&desk, &["bars"]);
        press("Return Left Left space Right Right space F2");
        edit("name", 2, "Kept");
        assert!(Command::new("kill").args([signal, &window.0.id().to_string()]).status().unwrap().success());
        assert_eq!(window.0.wait().unwrap().code(), Some(status));
        let files = |folder| desk.path(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
        let replay = files("home/replays").next().unwrap();
        desk.args(&["replay", "--json", replay.to_str().unwrap()]).says(0, &["\"score\":11"]);
        assert!(desk.read("home/records.json").contains("\"score\": 11"));
        assert!(files("home/recovery").any(|path| std::fs::read_to_string(path).unwrap().contains("Kept")));
    }
}

#[test]
#[ignore = "needs an X display and xdotool; .ci/run provides them"]
fn a_game_is_picked_played_edited_and_its_replay_verifies() {
    let (_turn, desk) = (DISPLAY.lock().unwrap_or_else(PoisonError::into_inner), desk());
    let _window = open(&desk, &[]);
    xdotool("type zzz");
    press("Return");
    // The first starts the countdown, and the second skips it.
    press("Return Return");
    press("Left Left space Right Right space F2");
    edit("grid.width", 3, "4");
    edit("scoring.lines", 4, "500");
    press("space");

    let deadline = Instant::now() + Duration::from_secs(20);
    let replay = loop {
        let mut files =
            desk.path("home/replays").read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
        match files.find(|path| path.extension().is_some_and(|ending| ending == "replay")) {
            Some(path) => break path,
            None => assert!(Instant::now() < deadline, "the game was never won"),
        }
        std::thread::sleep(Duration::from_millis(100));
    };
    std::fs::remove_dir_all(desk.path("home/rulesets")).unwrap();
    // 10 before the edit and 500 after it, and the mod adds 1 to each.
    desk.args(&["replay", "--json", replay.to_str().unwrap()]).says(0, &["\"score\":512", "\"won\""]);
}
