//! Recording and verifying replays.

use serde_json::{Value, json};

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
    for file in ["rules.toml", "m.lua", "tip.lua"] {
        std::fs::remove_file(desk.path(file)).unwrap();
    }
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

#[test]
fn as_a_test_a_replay_plays_todays_version_of_a_mod_that_was_added() {
    let paying = |points: u32| {
        format!(
            "return {{ params = {{ x = {{ default = 0 }} }}, on_score = function() return {points} end }}"
        )
    };
    let desk = Desk::with(&[("mods/m.lua", &paying(5))]);
    desk.run("run guideline --mod mods/m.lua --set params.m.x=1 --inputs place --record tests/a.replay")
        .says(0, &["score 5"]);
    desk.run("test tests/a.replay").says(0, &["1 passed"]);
    desk.write("mods/m.lua", paying(6));
    for line in ["test tests/a.replay", "replay tests/a.replay --ruleset guideline"] {
        desk.run(line).says(1, &["score: expected 5, got 6"]);
    }
    std::fs::remove_file(desk.path("mods/m.lua")).unwrap();
    desk.run("test tests/a.replay").says(1, &["there is no mod `../mods/m.lua`"]);
    desk.run("replay tests/a.replay").says(0, &["plays as recorded"]);
}

#[test]
fn a_replay_that_no_game_could_have_made_is_refused() {
    use std::io::{Read, Write};
    let desk = recorded();
    let mut text = String::new();
    flate2::read::GzDecoder::new(&std::fs::read(desk.path("tests/game.replay")).unwrap()[..])
        .read_to_string(&mut text)
        .unwrap();
    let forgeries = [
        ("/end/piece/cells/0/1", json!(20_000_000), "outside any field"),
        ("/end/piece/cells/0/1", json!(-1), "outside any field"),
        ("/end/board", json!([".".repeat(100_000)]), "outside any field"),
        ("/changes", json!([{ "at": 1_000_000, "handling": {} }]), "after its end"),
        ("/fingerprints", json!([]), "does not play as recorded"),
    ];
    for (place, value, message) in forgeries {
        let mut replay: Value = serde_json::from_str(&text).unwrap();
        *replay.pointer_mut(place).unwrap() = value;
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        packed.write_all(replay.to_string().as_bytes()).unwrap();
        desk.write("forged.replay", packed.finish().unwrap());
        desk.run("replay forged.replay").says(1, &[message]);
    }
}

/// Never record these again: users hold files like them. Those named `then-` lean on what the first release did
/// and today's does not.
#[test]
fn stored_replays_still_play() {
    for (version, count) in [("version-1", 39), ("version-2", 1)] {
        let folder = crate::repository().join("crates/cli/tests").join(version);
        let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(paths.len(), count);
        for path in paths {
            Desk::new().args(&["replay", path.to_str().unwrap()]).says(0, &["plays as recorded"]);
        }
    }
}

#[test]
fn an_old_replay_still_passes_as_a_test_where_only_a_default_has_changed() {
    for name in ["then-instant-shift", "then-turn-on-hold"] {
        let path = crate::repository().join("crates/cli/tests/version-1").join(name).with_extension("replay");
        Desk::new().args(&["test", path.to_str().unwrap()]).says(0, &["1 passed"]);
    }
}
