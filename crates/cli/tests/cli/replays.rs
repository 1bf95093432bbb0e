//! The commands that record and verify replays.

use minoforge_fixtures::forged;
use minoforge_session::{Player, Recording};
use serde_json::json;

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
fn a_refused_replay_gives_status_1() {
    let desk = recorded();
    let bytes = std::fs::read(desk.path("tests/game.replay")).unwrap();
    desk.write("bad.replay", &bytes[..bytes.len() - 9]);
    desk.run("replay bad.replay").says(1, &["bad.replay", "damaged"]);

    let forgeries = [
        ("/changes", json!([{ "at": 1_000_000, "handling": {} }]), "after its end"),
        ("/fingerprints", json!([]), "does not play as recorded"),
    ];
    for (place, value, message) in forgeries {
        desk.write("forged.replay", forged(&bytes, place, value));
        desk.run("replay forged.replay").says(1, &[message]);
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
fn an_old_replay_still_passes_as_a_test_where_only_a_default_has_changed() {
    for name in ["then-instant-shift", "then-turn-on-hold"] {
        let path =
            crate::repository().join("crates/session/tests/version-1").join(name).with_extension("replay");
        Desk::new().args(&["test", path.to_str().unwrap()]).says(0, &["1 passed"]);
    }
}

#[test]
fn an_old_replay_says_when_it_plays_its_own_copy_of_a_mod() {
    let desk = Desk::new();
    desk.write("old.replay", include_bytes!("../version-1/added-mod.replay"));
    let note = "tip.lua was not found, so the replay's own copy is played";
    let lines = ["test old.replay", "test old.replay --json", "replay old.replay --ruleset guideline"];
    for line in lines {
        desk.run(line).says(0, &[note]);
    }
    desk.write("tip.lua", "return { on_score = function() return 6 end }");
    for line in lines {
        let ran = desk.run(line);
        assert!(!format!("{:?}", ran.says(1, &["expected 5, got 6"])).contains("own copy"), "{ran:?}");
    }
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_without_the_window_says_why_it_cannot_render() {
    recorded().run("render tests/game.replay --out a.gif").says(1, &["without the `window` feature"]);
}

#[test]
fn a_recording_says_what_kind_of_player_made_it() {
    let desk = Desk::new();
    for (command, players) in [
        ("run guideline --inputs place", &[Player::Script][..]),
        ("solve guideline --board '###....###' --queue I --perfect-clear 1", &[Player::Bot]),
        ("match duel bcts bcts --games 1 --max-pieces 5", &[Player::Bot; 2]),
    ] {
        desk.run(&format!("{command} --record a.replay")).says(0, &[]);
        let mut recording = Recording::from_bytes(&std::fs::read(desk.path("a.replay")).unwrap()).unwrap();
        assert_eq!(recording.games_mut().iter().map(|game| game.player()).collect::<Vec<_>>(), players);
    }
}
