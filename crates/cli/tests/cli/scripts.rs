//! Drops, groups and the buttons of mods, in `run`, test files and replays.

use serde_json::json;

use crate::Desk;

const ZAP: &str = "return { buttons = { zap = {} }, on_press = function(game) game.score += 7 end }";

#[test]
fn a_drop_takes_a_state_and_a_column() {
    let desk = Desk::new();
    let end = desk.state("puyo-tsu --queue 'P:rg P:by' --inputs 'drop:0,5 DROP:1,0'");
    assert_eq!(end["board"], json!([".....r", "yb...g"]));
    // Between pieces, it first brings in the next.
    let end = desk.state("puyo-tsu --queue 'P:rg P:by' --inputs 'sink +soft wait:2 drop:0,0'");
    assert_eq!(end["board"], json!(["b.r...", "y.g..."]));
    for (word, message) in [
        ("drop:4,0", "`P` has no state 4"),
        ("drop:1,5", "use a column from 0 to 4"),
        ("drop:0,-1", "cannot read `drop:0,-1`"),
        ("drop:0,999", "`drop:0,999`"),
        ("drop:0, 1", "with no space"),
        ("drop", "drop:STATE,X"),
    ] {
        desk.run(&format!("run puyo-tsu --inputs '{word}'")).says(2, &[message]);
    }
}

#[test]
fn groups_repeat_and_nest() {
    let desk = Desk::new();
    let state = |inputs: &str| desk.state(&format!("guideline --inputs '{inputs}'"));
    assert_eq!(state("((left)*2 place(cw)*0)*2 (wait:2)*3"), state("left*2 place left*2 place wait:6"));
    let deep = format!("{}left{}", "(".repeat(33), ")".repeat(33));
    for (inputs, message) in [
        ("(left place", "never closed"),
        ("left place)*2", "closes no group"),
        ("(left)*x", "needs a whole number"),
        ("(left) *2", "`*2`"),
        (&deep, "limit of 32 groups"),
        ("((left right)*9999)*9999", "limit of 10000000 words"),
        ("((wait:99999)*99999)*99999999999999999999", "limit of 100000000 frames"),
        ("(left wait:1)*2000000", "words that groups repeat"),
        ("(show left)*100001", "limit of 100000 shows"),
    ] {
        desk.run(&format!("run guideline --inputs '{inputs}'")).says(2, &[message]);
    }
    assert_eq!(state("(()*99999999999999)*99999999999999"), state(""));
}

#[test]
fn a_mods_button_is_pressed_by_name_and_replayed() {
    let desk = Desk::with(&[("zap.lua", ZAP)]);
    desk.run("run guideline --mod zap.lua --inputs '(+zap wait:2 -zap)*3' --record a.replay")
        .says(0, &["score 21"]);
    desk.run("replay a.replay").says(0, &["plays as recorded"]);
    desk.run("test a.replay").says(0, &["1 passed"]);
    desk.write("zap.lua", ZAP.replace('7', "8"));
    desk.run("test a.replay").says(1, &["expected 7, got 8"]);
    // A button that sorts before it must not take its presses.
    desk.write("zap.lua", "return { buttons = { aim = {}, zap = {} }, on_press = function(game, name) if name == 'zap' then game.score += 7 end end }");
    desk.run("test a.replay").says(0, &["1 passed"]);
}

#[test]
fn a_word_that_the_rules_refuse_is_a_fault_at_its_line() {
    let desk = Desk::with(&[("zap.lua", ZAP)]);
    for (inputs, words) in [
        ("+zpa", "did you mean `+zap`?"),
        ("+lfet", "did you mean `+left`?"),
        ("zap", "`zap`"),
        ("drop:9,0", "no state 9"),
    ] {
        desk.run(&format!("run guideline --mod zap.lua --inputs {inputs}")).says(2, &[words]);
        let test = format!(
            "ruleset = 'guideline'\nmods = ['zap.lua']\n[[test]]\nexpect.score = 0\ninputs = '{inputs}'"
        );
        desk.write("a.test.toml", test);
        desk.run("test").says(1, &[words, "a.test.toml:5"]);
    }
    desk.run("run guideline --inputs +zap").says(2, &["there is no word `+zap`"]);
}
