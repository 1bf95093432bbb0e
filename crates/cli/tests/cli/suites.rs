//! `minoforge test`.

use crate::{Desk, native, repository};

const SUITE: &str = r##"# My tests.
ruleset = "rules.toml"

[[test]]
name = "a single"  # the first
board = "#........./###....###"
queue = "I O"
inputs = "place"
expect = { score = 100, board = "#.........", hold = false, piece = { name = "O" }, events = ["clear 1", "no spin"] }
"##;

#[test]
fn the_shipped_tests_pass() {
    Desk::new().args(&["test", repository().join("tests").to_str().unwrap()]).says(0, &[" passed, 0 failed"]);
}

#[test]
fn a_failure_explains_itself_and_can_be_blessed() {
    let desk = Desk::with(&[("rules.toml", ""), ("a.toml", SUITE)]);
    desk.run("test").says(0, &["1 passed, 0 failed"]);
    desk.write("rules.toml", "scoring.lines = [101]\ngrid.collapse = 'none'");
    let failed = desk.run("test");
    failed.says(
        1,
        &["a.toml:4: a single", "score: expected 100, got 101", "  0 #.........   ..........   ^........."],
    );
    let command =
        failed.out.lines().find_map(|line| line.strip_prefix("  to reproduce: minoforge ")).unwrap();
    desk.run(command).says(0, &["score 101"]);
    desk.run("test --json").says(1, &[r#""key":["score"],"expected":100,"actual":101"#]);
    desk.run("test --bless").says(0, &["blessed", "got 101"]);
    assert_eq!(
        desk.read("a.toml"),
        SUITE.replace("100, board = \"#.........", "101, board = \"#........./..........")
    );
}

#[test]
fn a_test_that_cannot_fail_is_an_error() {
    let cases = [
        ("name = 'x'", "expects nothing"),
        ("expect = {}", "expects nothing"),
        ("expect.piece = {}", "expects nothing"),
        ("expect.hud = {}", "expects nothing"),
        ("inputs = 'show'\nshows = []\nexpect.score = 0", "has 0 entries"),
        ("expect.events = [['no spawn']]", "expected text"),
        ("inputs = 'place show'\nexpect.events = ['no lock']", "nothing is played"),
        ("expect.error = ' '", "words of the message"),
        ("expect.scroe = 0", "did you mean `score`?"),
        ("input = 'left'\nexpect.score = 0", "did you mean `inputs`?"),
        ("expect.events = ['no spinn']", "did you mean `spin`?"),
        ("shows = [{ score = 0 }]", "show 0 times"),
        ("expect.error = 'anything'", "there was none"),
        ("set = { grid.width = 0 }\nexpect.error = 'unicorn'", "expected an error with"),
    ];
    for (test, message) in cases {
        Desk::with(&[("a.toml", &format!("ruleset = 'guideline'\n[[test]]\n{test}"))])
            .run("test a.toml")
            .says(1, &[message]);
    }
    let desk = Desk::with(&[("rules.toml", ""), ("a.toml", SUITE), ("empty/notes.txt", "")]);
    desk.run("test empty").says(1, &["no tests"]);
    desk.run("test --filter double").says(1, &["no test's name"]);
    desk.run("test --filter SINGLE").says(0, &["1 passed"]);
}

fn one_test(body: &str) -> String {
    format!("ruleset = 'guideline'\n[[test]]\n{body}\n")
}

#[test]
fn every_test_file_is_run_or_named() {
    let (passing, failing) = (one_test("expect.score = 0"), one_test("expect.score = 1"));
    let desk = Desk::with(&[
        ("tests/a.toml", &passing),
        ("mine.test.toml", &failing),
        ("more/UP.TEST.TOML", &failing),
        ("Cargo.toml", "[[test]]\nname = 'theirs'"),
        ("tests/a.test.toml.txt", &failing),
        ("tests/b.tml.txt", &failing),
        ("tests/.old/c.toml", &failing),
        ("tests/.d.test.toml", &failing),
        ("target/e.test.toml", &failing),
        ("best.replay", ""),
    ]);
    let ran = desk.run("test");
    ran.says(
        1,
        &[
            &native("FAIL ./mine.test.toml"),
            &native("FAIL ./more/UP.TEST.TOML"),
            "1 passed, 2 failed, 6 skipped",
        ],
    );
    for name in ["a.test.toml.txt", "b.tml.txt", "c.toml", ".d.test.toml", "e.test.toml", "best.replay"] {
        assert!(ran.out.lines().any(|line| line.starts_with("skipped") && line.contains(name)), "{name}");
    }
    desk.run("test --json").says(1, &[r#""skipped":[{"file":"#]);
    desk.run("test tests/a.toml tests/a.toml tests/.old").says(1, &["1 passed, 1 failed\n"]);
}

#[cfg(unix)]
#[test]
fn linked_folders_are_run_once() {
    use std::os::unix::fs::symlink;
    let (desk, other) = (Desk::with(&[("tests/a.toml", &one_test("expect.score = 0"))]), Desk::new());
    other.write("b.toml", one_test("expect.score = 1"));
    for (target, link) in
        [(other.path(""), "tests/one"), (other.path(""), "tests/two"), (desk.path("tests"), "tests/loop")]
    {
        symlink(target, desk.path(link)).unwrap();
    }
    desk.run("test").says(1, &["FAIL tests/one/b.toml", "1 passed, 1 failed\n"]);
    symlink("nowhere", desk.path("tests/gone.test.toml")).unwrap();
    desk.run("test").says(1, &["cannot read tests/gone.test.toml", "1 passed, 2 failed"]);
}

#[test]
fn all_events_count() {
    for turns in [1000, 200_000] {
        let game = format!("board = '###....###'\nqueue = 'I T'\nlines = 9\ninputs = 'place cw*{turns}'");
        let desk = Desk::with(&[
            ("no.toml", &one_test(&format!("{game}\nexpect.events = ['no clear']"))),
            ("yes.toml", &one_test(&format!("{game}\nexpect.events = ['level 2', 'turn cw']"))),
        ]);
        desk.run("test no.toml").says(1, &["clear 1"]);
        desk.run("test yes.toml").says(0, &[]);
        let state = desk.state(&format!("guideline --queue T --inputs cw*{turns}"));
        let counted =
            state["events"].as_array().unwrap().len() as u64 + state["events_omitted"].as_u64().unwrap_or(0);
        assert_eq!(counted, 1 + 2 * turns);
    }
}

#[test]
fn an_event_that_cannot_happen_is_an_error() {
    let cases = [
        ("no spin Full", "did you mean `full`?"),
        ("no spin none", "mini, full"),
        ("no lost blockout", "did you mean `block-out`?"),
        ("no turn left", "cw, ccw, flip"),
        ("no drop push-down", "soft, hard"),
        ("no drop hard -1", "from 0"),
        ("no effect bom", "did you mean `boom`?"),
        ("no spawn t", "did you mean `T`?"),
        ("no hold X", "use one of"),
        ("no clear 0", "from 1"),
        ("no clear 01", "did you mean `1`?"),
        ("no combo two", "whole number"),
        ("no shift 0", "other than 0"),
        ("no shift +1", "did you mean `1`?"),
        ("no perfect clear", "did you mean `perfect`?"),
        ("no print hello", "one of the test's mods"),
        ("No spin", "did you mean `no`?"),
        ("no", "use one of"),
    ];
    let desk = Desk::new();
    for (event, fix) in cases {
        desk.write("a.toml", one_test(&format!("inputs = 'place'\nexpect.events = ['{event}']")));
        desk.run("test a.toml").says(1, &["there is no event", fix]);
    }
    desk.write("a.toml", one_test("inputs = 'place'\nexpect.events = [' no  lock ']"));
    desk.run("test a.toml").says(1, &["events: expected"]);
}

#[test]
fn an_absence_is_an_error_unless_the_rules_are_near_breaking_it() {
    let desk = Desk::with(&[
        ("m.lua", "return { on_clear = function(game) game:hud('Bombs', 1) game:message('Well done') end }"),
        (
            "any.lua",
            "return { on_clear = function(game) game:hud('P' .. 1, 1) game:message(game.lines) end }",
        ),
        ("kicks.lua", "return { on_try_turn = function() end }"),
    ]);
    let run = |setup: &str, expect: &str| {
        desk.write("a.toml", one_test(&format!("{setup}\ninputs = 'cw place'\nexpect.{expect}")));
        desk.run("test a.toml")
    };
    for (setup, expect, fix) in [
        ("", "hud.Typo = false", "`hud = []`"),
        ("mods = ['m.lua']", "hud.Bmobs = false", "did you mean `Bombs`?"),
        ("", "events = ['no message Hi']", "did you mean `no message`?"),
        ("mods = ['m.lua']", "events = ['no message Wel']", "did you mean `Well`?"),
        ("", "events = ['no kick 9']", "`no kick 6`"),
        ("mods = ['m.lua']", "events = ['no kick 7']", "`no kick 6`"),
        ("", "events = ['no clear 6']", "`no clear 5`"),
        ("set.levels.max = 15", "events = ['no level 17']", "`no level 16`"),
        ("set.levels.first = 5", "events = ['no level 3']", "`no level 4`"),
        ("", "events = ['no shift -11']", "`no shift -10`"),
    ] {
        run(setup, expect).says(1, &["a.toml:5", fix]);
    }
    for (setup, expect) in [
        ("", "hud = []"),
        ("mods = ['m.lua']", "hud.Bombs = false"),
        ("mods = ['any.lua']", "hud.P1 = false"),
        ("mods = ['m.lua']", "events = ['no message Well', 'no message Well done']"),
        ("mods = ['any.lua']", "events = ['no message 4']"),
        ("set.queue.hold = false", "events = ['no hold', 'no hold T', 'no message', 'no garbage']"),
        ("set.levels.max = 15", "events = ['no kick 6', 'no clear 5', 'no level 16', 'no shift -10']"),
        ("mods = ['kicks.lua']\nset.levels.max = 15", "events = ['no kick 9', 'no clear 9', 'no level 99']"),
        ("set.grid.collapse = 'cascade'", "events = ['no clear 9']"),
        ("board = '##########/##########'", "events = ['no clear 7']"),
    ] {
        run(setup, expect).says(0, &["1 passed"]);
    }
}

#[test]
fn a_list_names_every_label_that_is_shown() {
    let desk = Desk::with(&[(
        "m.lua",
        "return { on_start = function(game) game:hud('B', 1) game:hud('A', 2) end }",
    )]);
    for (labels, status) in
        [("['A', 'B']", 0), ("['B', 'A']", 0), ("['A']", 1), ("['A', 'B', 'C']", 1), ("[]", 1)]
    {
        desk.write("a.toml", one_test(&format!("mods = ['m.lua']\nexpect.hud = {labels}")));
        desk.run("test a.toml").says(status, &[["1 passed", "hud: expected"][status as usize]]);
        desk.run("test a.toml --bless").says(0, &["1 passed"]);
    }
}

#[test]
fn an_expected_error_is_a_real_message() {
    let failing = "return { on_start = function() error('out of fuel') end } -- quoted";
    let desk = Desk::with(&[
        ("fuse.lua", failing),
        ("slip.lua", "return { on_start = function(game) return game.scroe end }"),
    ]);
    for (setup, wanted, status) in [
        ("mods = ['budget.lua']", "budget", 1),
        ("mods = ['budget.lua']", "mod", 1),
        ("mods = ['budget.lua']", "there is no mod", 0),
        ("ruleset = 'budget.toml'", "budget", 1),
        ("mods = ['fuse.lua']", "fuse", 1),
        ("mods = ['fuse.lua']", "quoted", 1),
        ("mods = ['fuse.lua']", "error", 1),
        ("mods = ['fuse.lua']", "out of fuel", 0),
        ("mods = ['slip.lua']", "score", 1),
        ("mods = ['slip.lua']", "no such field", 0),
        ("set.grid.widht = 3", "did you mean", 1),
        ("set.grid.widht = 3", "a.toml", 1),
        ("set.grid.widht = 3", "unknown setting", 0),
    ] {
        desk.write("a.toml", one_test(&format!("{setup}\nexpect.error = '{wanted}'")));
        assert_eq!(desk.run("test a.toml").status, status, "{setup}: {wanted}");
    }
}

#[test]
fn blessing_changes_only_what_is_false() {
    let game =
        "mods = ['m.lua']\nboard = '#........./###....###'\nqueue = 'I O'\ninputs = 'left right place'\n";
    let desk = Desk::with(&[(
        "m.lua",
        "return { on_start = function(game) game:hud('Bombs', 3); game:hud('board', 'a') end }",
    )]);
    for (before, after) in [
        (
            "expect.events = ['lock', 'clear 2', 'no spin full']",
            Some("expect.events = ['lock', \"clear 1\", 'no spin full']"),
        ),
        (
            "expect.events = ['no clear', 'shift -1', 'spawn O']",
            Some("expect.events = [\"shift -1\", \"clear 1\", 'spawn O']"),
        ),
        ("expect.events = ['spin full', 'no level 2']", Some("expect.events = [\"no spin\", 'no level 2']")),
        ("expect.events = ['lock', 'lock']", None),
        ("expect.events = ['shift -1', 'shift 1', 'shift 30']", None),
        ("expect.hud = { Bombs = 2, board = 'b' }", Some("expect.hud = { Bombs = 3, board = \"a\" }")),
        ("expect.hud = { Bmobs = 2 }", None),
    ] {
        desk.write("a.toml", one_test(&format!("{game}{before}")));
        desk.run("test a.toml --bless").says(after.is_none().into(), &[]);
        let unquoted = |text: String| text.replace('"', "'");
        assert_eq!(
            unquoted(desk.read("a.toml")),
            unquoted(one_test(&format!("{game}{}", after.unwrap_or(before))))
        );
    }
    let lone = "ruleset = 'guideline'\n[test]\ninputs = 'show place*99'\nshows = { score = 5 }\nexpect.piece.name = 'T'\n";
    desk.write("a.toml", lone);
    desk.run("test a.toml --bless").says(0, &["1 passed"]);
}

#[test]
fn blessing_a_long_file_takes_one_pass() {
    let text = format!("ruleset = 'guideline'\n{}", "[[test]]\nexpect.score = 1 # why\n".repeat(5000));
    let (desk, started) = (Desk::with(&[("a.toml", &text)]), std::time::Instant::now());
    desk.run("test a.toml --bless").says(0, &["blessed a.toml:10000", "5000 passed"]);
    assert_eq!(desk.read("a.toml"), text.replace('1', "0"));
    // A parse for each failure would take minutes.
    assert!(started.elapsed().as_secs() < 30);
}

#[test]
fn blessing_refuses_a_read_only_file_and_goes_on() {
    let text = one_test("expect.score = 1");
    let desk = Desk::with(&[("a.toml", &text), ("b.toml", &text)]);
    let mut permissions = std::fs::metadata(desk.path("a.toml")).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(desk.path("a.toml"), permissions).unwrap();
    let ran = desk.run("test --bless");
    assert!(
        !ran.says(1, &["read-only", &native("blessed ./b.toml")]).out.contains(&native("blessed ./a.toml"))
    );
    assert_eq!(desk.read("a.toml"), text);
    ran.says(1, &["1 passed, 1 failed"]);
    desk.run("test --bless --json").says(1, &["read-only", r#""failed":1"#]);
}

#[test]
fn blessing_refuses_a_file_that_was_saved_meanwhile() {
    let slow = one_test("mods = ['idle.lua']\ninputs = 'wait:1000000'\nexpect.score = 1");
    let desk =
        Desk::with(&[("a.toml", &slow), ("idle.lua", "return { on_skip = function() return true end }")]);
    let mut child = desk
        .command()
        .args(["test", "a.toml", "--bless"])
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    // Whenever the run read the file, it has been saved again before the run could write it.
    let mut saves = String::new();
    while child.try_wait().unwrap().is_none() {
        saves += "# saved\n";
        std::io::Write::write_all(
            &mut std::fs::OpenOptions::new().append(true).open(desk.path("a.toml")).unwrap(),
            b"# saved\n",
        )
        .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_eq!(desk.read("a.toml"), slow + &saves);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(unix)]
#[test]
fn the_line_to_reproduce_a_failure_plays_its_game() {
    let rules = "pieces.-I = { shape = '####', letter = 'I' }\ngrid.board = '#.........'";
    let desk = Desk::with(&[
        ("-r.toml", rules),
        ("-m.lua", "return { on_lock = function(game) game.score += 5 end }"),
        ("zen.lua", "error('not the built-in')"),
        ("two\nlines.toml", ""),
        ("long.txt", &"left right ".repeat(30_000)),
    ]);
    let long = format!("inputs = '{}place'", "left right ".repeat(30_000));
    for game in [
        "ruleset = '-r.toml'\nqueue = '-I -I'\nhold = '-I'\nstart = '-I:0:0,5'\nscore = -5\ninputs = '-left place'",
        "ruleset = '-r.toml'\nmods = ['-m.lua', 'zen']\nboard = ''\ninputs = 'place'",
        "set.grid.board = '''\n#.........\n##........\n'''\nset.name = \"a\\u001b\\\"\"\nqueue = '''\nI\nO'''\ninputs = 'place'",
        "ruleset = \"two\\nlines.toml\"\ninputs = 'place'",
        "inputs_file = 'long.txt'",
        &long,
    ] {
        desk.write("-a.toml", one_test(&format!("{game}\nexpect = {{ score = 77, board = '#########.' }}")));
        let report: serde_json::Value =
            serde_json::from_str(&desk.run("test --json -- -a.toml").out).unwrap();
        let test = &report["tests"][0];
        let line = test["command"].as_str().unwrap().replacen("minoforge", "\"$0\"", 1) + " --json";
        let mut shell = std::process::Command::new("bash");
        let output =
            shell.args(["-c", &line, &crate::program()]).current_dir(desk.path("")).output().unwrap();
        let again: serde_json::Value =
            serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{line}\n{output:?}"));
        if game == long {
            assert_eq!(again["tests"][0]["mismatches"], test["mismatches"]);
        } else {
            let actual = [0, 1].map(|index| &test["mismatches"][index]["actual"]);
            assert_eq!([&again["score"], &again["board"]], actual, "{line}");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_link_to_the_folder_above_hides_no_test() {
    let test = |score| format!("ruleset = 'guideline'\n[[test]]\nexpect.score = {score}");
    let desk = Desk::with(&[
        ("tests/ok.toml", &test(0)),
        ("mine.test.toml", &test(1)),
        ("typo.toml", &test(0).replace("[test", "[Test")),
    ]);
    std::os::unix::fs::symlink("..", desk.path("tests/up")).unwrap();
    desk.run("test").says(1, &["1 passed", "FAIL ./mine.test.toml", "typo.toml"]);
}
