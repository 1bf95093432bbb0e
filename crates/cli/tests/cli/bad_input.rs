//! Faulty, odd and oversized files.

use crate::Desk;

#[test]
fn every_fault_is_reported_at_once() {
    let text = "[grid]\nwidht = 12\nheight = 'tall'\n\n[scoring]\nlines = '100 * (2^m - 1)'\n\n[pieces.U]\nshape = '#x#'\n\n[levels]\nthresholds = [50, 20]\n";
    let ran = Desk::with(&[("bad.toml", text)]).run("check bad.toml");
    ran.says(
        1,
        &[
            "bad.toml:2",
            "did you mean `width`?",
            "bad.toml:3",
            "\"tall\"",
            "bad.toml:6",
            "`m`",
            "bad.toml:9",
            "bad.toml:12",
            "out of order",
            "5 faults",
        ],
    );
}

#[test]
fn rules_that_cannot_work_are_faults() {
    let cases = [
        ("grid.width = 3", "`I` cannot spawn"),
        ("scoring.lines = '100 / (2 - n)'", "divides by zero, or has no value, for n = 2"),
        ("timing.gravity = '600ms - 50ms * level'", "negative at level 13"),
        ("timing.gravity = 30", "needs a unit"),
        ("timing.gravity = { 5 = '1G' }", "no step covers level 1"),
        ("levels = { every = 5, thresholds = [1] }", "keep one of the two"),
        ("levels.every = 0", "above zero"),
        ("randomizer.opening = 'Q'", "no piece `Q`"),
        ("randomizer.sequence = 'I'", "uses no sequence"),
        ("pieces.X = { shape = '#', weight = 0 }", "no piece can be dealt"),
        ("pieces.X = { shape = '##', pivot = [0.5, 0] }", "would not land on the grid"),
        ("pieces.Q = false", "no inherited `Q`"),
        ("pieces.T.kicks = 'sr'", "no kick table `sr`"),
        ("width = 12", "belongs under [grid]"),
        ("extends = 'guidline'", "did you mean `guideline`?"),
        ("extends = 'bad.toml'", "cycle"),
        ("name = “x”", "typographic"),
        ("[options.x]\nchoices = { a = {}, b = { grid.width = 2 } }", "cannot spawn"),
        ("params.zen.seconds = 1", "no mod called `zen`"),
    ];
    for (text, message) in cases {
        Desk::with(&[("bad.toml", text)]).run("check bad.toml").says(1, &[message, "bad.toml:"]);
    }
}

#[test]
fn wrong_usage_has_status_2() {
    let cases = [
        ("--inputs lfet", "did you mean `left`?"),
        ("--inputs wait:x", "whole number"),
        ("--inputs wait:99999999999999999999999", "limit"),
        ("--inputs left*99999999", "limit"),
        ("--board '###'", "3 wide"),
        ("--board '?.........'", "`?` at (0, 0)"),
        ("--board v115@!", "fumen"),
        ("--start T:4:1,1", "no state 4"),
        ("--start T:0:9,1", "outside"),
        ("--start T:0:0,0 --board '#.........'", "overlaps"),
        ("--queue IOT", "spaces"),
        ("--level 0", "limit"),
        ("--option speed=1", "no option `speed`"),
        ("--set grid.width", "`=`"),
    ];
    for (arguments, message) in cases {
        Desk::new().run(&format!("run guideline {arguments}")).says(2, &[message]);
    }
    Desk::new().run("run missing.toml").says(1, &["no ruleset `missing.toml`"]);
}

#[test]
fn files_load_alike_however_they_were_saved() {
    let text = "name = '方块'  # 注释\n[grid]\nwidth = 4.0\n[pieces.\"田\"]\ncolor = '#ABC'\nshape = '''\n\n\t####\n  '''\n\
                [timing]\ngravity = '0.5 S'\n[lock]\nwhen = 'Blocked'\n[scoring]\nlines = '１００×（2**N − 1）'\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let units = || windows.encode_utf16();
    let forms = [
        text.into(),
        windows.clone().into_bytes(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
    ];
    for bytes in forms {
        let desk = Desk::new();
        desk.write("规则/游戏.toml", bytes);
        let state = desk.state("规则/游戏.toml --inputs 'sink wait:30'");
        assert_eq!((state["score"].as_i64(), state["piece"]["name"].as_str()), (Some(100), Some("田")));
    }
    let desk = Desk::new();
    desk.write("gbk.toml", b"\nname = '\xb7\xbd\xbf\xe9'");
    desk.run("check gbk.toml").says(1, &["gbk.toml:2", "not UTF-8"]);
}

#[test]
fn each_limit_is_named() {
    let pieces: String = (0..257).map(|index| format!("pieces.p{index}.shape = '#'\n")).collect();
    let cases = [
        ("grid.width = 129".to_owned(), "limit of 128"),
        ("grid.height = 257".to_owned(), "limit of 256"),
        (pieces, "limit of 256"),
        (format!("pieces.X.shape = '{}'", "#".repeat(17)), "limit of 16 x 16"),
        (format!("# {}", "x".repeat(4 << 20)), "limit of 4 MiB"),
        (format!("scoring.lines = '{}1'", "-".repeat(500)), "limit of 64"),
        (format!("x = {}", "[".repeat(100_000)), "error"),
        ("mods = ['big.lua']".to_owned(), "limit of 256 KiB"),
        ("extends = '0.toml'".to_owned(), "limit of 32 deep"),
        ("extends = 'd0.toml'".to_owned(), "limit of 256 files"),
    ];
    let desk = Desk::with(&[("big.lua", &" ".repeat(300_000)), ("40.toml", ""), ("d30.toml", "")]);
    for link in 0..40 {
        desk.write(&format!("{link}.toml"), format!("extends = '{}.toml'", link + 1));
    }
    for link in 0..30 {
        desk.write(
            &format!("d{link}.toml"),
            format!("replace = []\nextends = ['d{0}.toml', 'd{0}.toml']", link + 1),
        );
    }
    for (text, message) in cases {
        desk.write("big.toml", text);
        desk.run("check big.toml").says(1, &[message]);
    }
    assert_eq!(
        desk.state("guideline --set scoring.lines=9^99 --board '###....###' --queue I --inputs place")["score"],
        (1_i64 << 53) - 1
    );
}

#[test]
#[cfg(unix)]
fn pipes_and_folders_are_refused_unread() {
    let desk = Desk::with(&[("a.toml", "extends = 'pipe'\nmods = ['pipe']")]);
    assert!(std::process::Command::new("mkfifo").arg(desk.path("pipe")).status().unwrap().success());
    desk.run("check a.toml").says(1, &["pipe is not a regular file", "2 faults"]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let desk = Desk::with(&[
        ("home/rulesets/a.toml", "description = \"\\u001b[2J\""),
        ("b.toml", "\"\\u001b[2J\" = 1 # \u{1b}[2J \u{9b}2J"),
        (
            "m.lua",
            "return { on_start = function(game) print('\\27[2J') game:hud('\\27', '\\27') error('\\27[2J') end }",
        ),
    ]);
    for line in ["list", "check b.toml", "run guideline --mod m.lua"] {
        let ran = desk.run(line);
        assert!(!format!("{}{}", ran.out, ran.err).contains(['\u{1b}', '\u{9b}']), "{ran:?}");
    }
}

#[test]
fn slips_that_would_pass_in_silence_are_named() {
    let desk = Desk::with(&[
        ("combo.toml", "scoring.lines = \"100 / abs(3 - combo)\""),
        ("name.toml", "[pieces.方]"),
    ]);
    desk.run("check combo.toml").says(1, &["divides by zero", "streak reaches 3"]);
    desk.run("check name.toml").says(1, &["in double quotes"]);
    desk.run("run guideline --board '#.........//.........#'").says(2, &["has no cells"]);
}

#[test]
fn output_never_replaces_a_ruleset() {
    let desk = Desk::with(&[("mine.toml", "")]);
    desk.run("run mine.toml --record mine.toml").says(2, &["would overwrite"]);
    desk.run("simulate mine.toml --rows mine.toml").says(2, &["would overwrite"]);
    assert_eq!(desk.read("mine.toml"), "");
}

#[test]
fn parents_that_are_too_large_together_are_refused() {
    let padded = |head: &str| format!("{head}\n#{}", "-".repeat(3 << 20));
    let desk = Desk::with(&[
        ("a.toml", &padded("extends = 'b.toml'")),
        ("b.toml", &padded("extends = 'c.toml'")),
        ("c.toml", &padded("")),
    ]);
    desk.run("check b.toml").says(0, &[]);
    desk.run("check a.toml").says(1, &["8 MiB in all"]);
}

#[test]
fn a_file_of_another_sort_is_pointed_to_its_command() {
    let desk = Desk::with(&[
        ("X.RUL", "0.ruleopt.fieldWidth=8"),
        ("m.lua", "return {}"),
        ("a.test.toml", "ruleset = 'nes'"),
        ("child.toml", "extends = 'X.RUL'"),
        ("odd.test.toml", "grid.width = 8"),
    ]);
    desk.run("run guideline --record a.replay").says(0, &[]);
    for command in ["run", "check", "simulate", "diff nes", "new ruleset a --from"] {
        for (file, advice) in [
            ("X.RUL", "minoforge import X.RUL > X.toml"),
            ("m.lua", "--mod m.lua"),
            ("zen", "--mod zen"),
            ("a.replay", "minoforge replay a.replay"),
            ("a.test.toml", "minoforge test a.test.toml"),
        ] {
            desk.run(&format!("{command} {file}")).says(1, &[advice]);
        }
    }
    desk.run("check child.toml").says(1, &["child.toml:1", "minoforge import"]);
    desk.run("run nes --mod child.toml").says(1, &["is a ruleset, not a mod"]);
    desk.run("check odd.test.toml").says(0, &["ok"]);
}
