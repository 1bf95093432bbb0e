//! How a game is set up and what it shows: letters, counts, the states of mods, results and built-in names.

use serde_json::json;

use crate::Desk;

const TALLY: &str = "return {
  on_start = function(game) game.state = { zone = { lines = 1, left = 2 }, word = 'a' } end,
  on_lock = function(game)
    local zone = game.state.zone
    game:result('Sum', `{zone.lines + zone.left}{game.state.word}`)
    game:rank_by('Sum', game.frame + game.pieces + 0.5)
  end }";

/// Asserts that the one test fails, and returns the command that it gives.
#[track_caller]
fn command_of_failure(desk: &Desk, file: &str) -> String {
    let failed = desk.run(&format!("test {file}"));
    let mut lines = failed.says(1, &[]).out.lines();
    lines.find_map(|line| line.strip_prefix("  to reproduce: minoforge ")).unwrap().to_owned()
}

#[test]
fn pieces_are_given_their_letters() {
    let desk = Desk::new();
    let end = desk.state("puyo-tsu --start P:1:0,3:rg --queue 'P:bb P:yr' --hold P:gy");
    assert_eq!(
        (&end["piece"]["letters"], &end["queue"], &end["hold"]),
        (&json!("gr"), &json!(["P:bb", "P:yr"]), &json!("P:gy"))
    );
    for flag in ["--queue P:", "--hold P:", "--start P:0:0,0:"] {
        desk.run(&format!("run puyo-tsu {flag}rgb")).says(2, &["has 2 cells"]);
        desk.run(&format!("run puyo-tsu {flag}rx")).says(2, &["`x` in `P:rx`", "rgby"]);
    }
}

#[test]
fn counts_and_states_are_set_from_the_command_line() {
    let desk = Desk::with(&[("tally.lua", TALLY)]);
    let line = "guideline --mod tally.lua --inputs place --frame 600 --pieces 40 --state tally.zone.lines=10 --state tally.zone.left=20";
    let end = desk.state(line);
    assert_eq!((&end["results"], &end["rank"]), (&json!({ "Sum": "30a" }), &json!("641.5")));
    desk.run(&format!("run {line} --record a.replay")).says(0, &["rank 641.5", "Sum: 30a"]);
    desk.run("replay a.replay").says(0, &["plays as recorded"]);
    desk.run("test a.replay").says(0, &["1 passed"]);
    for (flag, message) in [
        ("--frame -1", "frame: -1 is outside"),
        ("--pieces 99999999999", "pieces: 99999999999 is outside"),
        ("--state taly.word=1", "did you mean `tally`?"),
        ("--state tally.word=b", "text needs quotes"),
        ("--state tally=1", "MOD.KEY=VALUE"),
        ("--state ''", "MOD.KEY=VALUE"),
    ] {
        desk.run(&format!("run guideline --mod tally.lua {flag}")).says(2, &[message]);
    }
}

#[test]
fn a_test_of_results_is_reproduced_and_blessed() {
    let test = "ruleset = 'puyo-tsu'\nmods = ['tally.lua']\nframe = 600\nstate.tally = { zone = { lines = 10, left = 5 } }\n[[test]]\n\
                pieces = 40\nstate.tally = { word = \"it's\", zone.left = 20 }\nqueue = 'P:rg P:by'\ninputs = '(drop:0,0)*1'\n\
                expect = { results.Sum = 1, rank = 2, piece.letters = 'rr' }\n";
    let desk = Desk::with(&[("tally.lua", TALLY), ("a.test.toml", test)]);
    desk.run(&command_of_failure(&desk, "a.test.toml")).says(0, &["frame 600", "Sum: 30it's", "rank 641.5"]);
    desk.run("test --bless").says(0, &["blessed"]);
    assert!(
        desk.read("a.test.toml").contains(r#"results.Sum = "30it's", rank = 641.5, piece.letters = "yb""#),
        "{}",
        desk.read("a.test.toml")
    );
    desk.run("test").says(0, &["1 passed"]);

    // A label that is not there may be misspelt, so it is not blessed away.
    desk.write("a.test.toml", test.replace("results.Sum", "results.Smu"));
    desk.run("test --bless").says(1, &["results.Smu"]);
    desk.write("a.test.toml", test.replace("results.Sum = 1", "results.Smu = false"));
    desk.run("test").says(1, &["did you mean `Sum`?"]);
}

#[test]
fn a_test_may_rule_out_what_a_mod_can_bring_about() {
    let verdict = |code: &str, expect: &str| {
        let test = format!("ruleset = 'guideline'\nmods = ['m.lua']\n[[test]]\nexpect.{expect}");
        Desk::with(&[("m.lua", &format!("return {{ {code} }}")), ("a.test.toml", &test)]).run("test").status
    };
    let setting = |key| format!("on_lock = function(game) game:set({key}, nil) end");
    for (code, expect) in [
        (setting("'grid.width'"), "events = ['no shift 15']"),
        (setting("'grid.' .. 'width'"), "events = ['no shift 15']"),
        (setting("'rotation.kicks'"), "events = ['no kick 9']"),
        (setting("'clear.by'"), "events = ['no clear 60']"),
        ("on_match = function() end".to_owned(), "events = ['no clear 60']"),
        ("on_lock = function(game) game:table('A', {}) end".to_owned(), "hud.A = false"),
    ] {
        assert_eq!(verdict(&code, expect), 0, "{code}: {expect}");
        let harmless = "on_lock = function(game) table.insert({}, 1) game:set('look.ghost', false) end";
        assert_eq!(verdict(harmless, expect), 1, "{expect}");
    }
}

#[test]
fn a_built_in_is_still_meant_when_a_file_has_its_name() {
    let test = "ruleset = 'builtin:columns'\nmods = ['builtin:zone']\n[[test]]\nexpect.score = 1";
    let desk = Desk::with(&[
        ("columns.toml", "grid.width = 9"),
        ("zone.lua", "return {}"),
        ("sub/a.test.toml", test),
    ]);
    assert_eq!(command_of_failure(&desk, "sub"), "run builtin:columns --mod builtin:zone");
    // Where the test is, the bare names are the built-ins'.
    desk.write("sub/a.test.toml", test.replace("builtin:", ""));
    let command = command_of_failure(&desk, "sub");
    desk.run(&command).says(0, &["Zone: 0/32", "  0 ......\n"]);
    desk.run("run builtin:colums").says(1, &["did you mean `columns`?"]);
    desk.run("test --generate builtin:columns").says(0, &[]);
    assert!(desk.read("columns.test.toml").contains("ruleset = \"builtin:columns\""));
}

#[test]
fn fumen_says_which_colours_it_cannot_hold() {
    let desk = Desk::new();
    let fumen =
        |board: &str| desk.run(&format!("run guideline --set palette.letters=rg --board '{board}' --fumen"));
    let (colored, grey) = (fumen("rgT#......"), fumen("##T#......"));
    assert_eq!((&colored.says(0, &["no colour for `gr`"]).out, grey.err.as_str()), (&grey.out, ""));
    desk.run("run puyo-tsu --fumen").says(2, &["10 wide"]);
}
