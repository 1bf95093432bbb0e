//! Recording and verifying replays.

use crate::Desk;

const INPUTS: &str = "--queue 'I I O' --inputs '+left wait:20 -left +hard wait:1 -hard wait:9 right*3 place +hard wait:1 wait:100'";

fn recorded() -> Desk {
    let desk = Desk::with(&[
        ("rules.toml", "extends = 'guideline'\nmods = ['m.lua']"),
        (
            "m.lua",
            "local tip = require('tip') return { on_score = function(_, clear) return clear.points + math.random(tip) end }",
        ),
        ("tip.lua", "return 1000"),
    ]);
    desk.run(&format!(
        "run rules.toml --seed 5 --mod zen --option level=2 {INPUTS} --record tests/game.replay"
    ))
    .says(0, &["lines 1"]);
    desk
}

#[test]
fn a_replay_needs_no_other_file() {
    let desk = recorded();
    let score =
        desk.state(&format!("rules.toml --seed 5 --mod zen --option level=2 {INPUTS}"))["score"].clone();
    ["rules.toml", "m.lua", "tip.lua"].iter().for_each(|file| std::fs::remove_file(desk.path(file)).unwrap());
    assert_eq!(desk.run("replay tests/game.replay --json").states()[0]["score"], score);
}

#[test]
fn under_changed_rules_the_first_differing_frame_is_shown() {
    let desk = recorded();
    desk.run("test").says(0, &["1 passed"]);
    desk.write("rules.toml", "extends = 'guideline'\nmods = ['m.lua']\nshift.das = '11f'");
    for line in ["replay tests/game.replay --ruleset rules.toml", "test"] {
        desk.run(line).says(1, &["first differ on frame 11", "recorded", ".@@@@.....   ..@@@@...."]);
    }
    desk.run("replay tests/game.replay").says(0, &["plays as recorded"]);
}

#[test]
fn damage_is_found() {
    let desk = recorded();
    let bytes = std::fs::read(desk.path("tests/game.replay")).unwrap();
    let mut flipped = bytes.clone();
    flipped[bytes.len() / 2] ^= 1;
    for damaged in [&bytes[..bytes.len() - 9], &flipped, b"hello", b""] {
        desk.write("bad.replay", damaged);
        desk.run("replay bad.replay").says(1, &["bad.replay", "damaged"]);
    }
}

/// Never record these again: users hold files like them.
#[test]
fn replays_of_version_1_still_play() {
    let folder = crate::repository().join("crates/cli/tests/version-1");
    for name in ["guideline", "nes-exact", "mods", "window-edited"] {
        Desk::new()
            .args(&["replay", folder.join(name).with_extension("replay").to_str().unwrap()])
            .says(0, &["score"]);
    }
}
