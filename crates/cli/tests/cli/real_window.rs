//! The real window on an X display, driven by real key and mouse events from xdotool.

use std::process::{Child, Command, Stdio};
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
    xdotool("mousemove 1000 134 sleep 0.3 click 1");
    press("ctrl+a");
    xdotool(&format!("type {key}"));
    (0..tabs).for_each(|_| press("Tab"));
    press("ctrl+a");
    xdotool(&format!("type {value}"));
    press("Return");
}

#[test]
#[ignore = "needs an X display and xdotool; .ci/run provides them"]
fn a_game_is_picked_played_edited_and_its_replay_verifies() {
    let desk = Desk::with(&[
        ("home/rulesets/bars.toml", RULESET),
        (
            "home/rulesets/plus.lua",
            "return { on_score = function(_, clear) return clear.points + clear.lines end }",
        ),
        ("home/settings.json", r#"{"version": 1, "data": {"language": "english"}}"#),
    ]);
    let mut command = desk.command();
    let _window = Running(
        command.env("DISPLAY", std::env::var("DISPLAY").unwrap()).stderr(Stdio::null()).spawn().unwrap(),
    );
    xdotool("search --sync --onlyvisible --name Minoforge windowmove 0 0 windowfocus --sync sleep 2");
    xdotool("type zzz");
    press("Return");
    press("Return");
    press("Left Left space Right Right space F2");
    edit("grid.width", 3, "4");
    edit("scoring.lines", 3, "500");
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
