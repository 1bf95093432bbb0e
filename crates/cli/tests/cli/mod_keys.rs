//! The keys that the buttons of mods ask for.

use minoforge_session::Replay;

use crate::Desk;

fn asking_for(key: &str) -> String {
    format!(
        "return {{\nbuttons = {{ zap = {{ key = '{key}' }} }},\non_press = function(game) game.score += 7 end }}"
    )
}

#[test]
fn an_unknown_key_is_a_fault() {
    for (key, fix) in [("Spcae", "did you mean `Space`?"), ("Mouse 1", "use one of: "), ("?", "use one of: ")]
    {
        let desk = Desk::with(&[("zap.lua", &asking_for(key)), ("a.toml", "mods = ['zap.lua']")]);
        for command in ["check a.toml", "check guideline --mod zap.lua", "run a.toml"] {
            desk.run(command).says(1, &["zap.lua:2", &format!("zap: there is no key `{key}`"), fix]);
        }
    }
}

#[test]
fn a_key_may_be_taken_or_written_as_it_is_on_the_keyboard() {
    for key in ["Space", "v", "pageup", "Esc", "Shift", "/", "7"] {
        Desk::with(&[("zap.lua", &asking_for(key))]).run("check guideline --mod zap.lua").says(0, &["ok"]);
    }
}

#[test]
fn a_replay_whose_mod_asks_for_an_unknown_key_still_plays() {
    let desk = Desk::with(&[("zap.lua", &asking_for("Enter"))]);
    desk.run("run guideline --mod zap.lua --inputs '+zap wait:1 place' --record a.replay").says(0, &[]);
    let replay = Replay::from_bytes(&std::fs::read(desk.path("a.replay")).unwrap()).unwrap();
    let json = serde_json::to_string(&replay).unwrap();
    assert!(json.contains("'Enter'"));
    let replay: Replay = serde_json::from_str(&json.replace("'Enter'", "'Entre'")).unwrap();
    desk.write("a.replay", replay.to_bytes().unwrap());
    desk.run("replay a.replay").says(0, &["plays as recorded"]);
}

#[test]
fn an_unknown_key_is_a_fault_in_a_mod_that_has_no_file() {
    let rulebook = minoforge_session::Rulebook::from_toml("").unwrap();
    let fault = rulebook.with_lua("zap.lua", &asking_for("Spcae")).unwrap_err();
    assert!(fault.message.contains("there is no key `Spcae`"), "{fault}");
}
