//! `minoforge pack`, and packs in place of rulesets and tests.

use std::io::{Cursor, Read, Write};

use minoforge_library::{Library, Pack, Recorded, files};
use zip::write::SimpleFileOptions;

use crate::{Desk, repository};

const MANIFEST: &str = r#"{"format":"minoforge-pack","version":1,"ruleset":"a.toml"}"#;

fn paying(points: &str) -> String {
    format!("return {{ on_score = function(game, clear) return clear.points + {points} end }}\n")
}

/// A game whose files are in every sort of place. A piece pays 1, 20 more under `rich`, and 300 more in stage `two`.
fn author() -> Desk {
    let desk = Desk::with(&[
        (
            "private/base.toml",
            "# The base.\nextends = 'guideline'\nscoring.hard_drop = 0\nmods = ['bonus']\n",
        ),
        ("home/mods/bonus.lua", &paying("require('lib.amount')")),
        ("home/mods/lib/amount.lua", "return 1\n"),
        ("private/rich.lua", &paying("require('lib.amount')")),
        ("private/lib/amount.lua", "return 20\n"),
        ("work/late.lua", &paying("300")),
        ("work/extra.lua", &paying("4000")),
        ("work/secret.toml", "name = 'Unreleased'\n"),
        ("work/secret.test.toml", "ruleset = 'secret.toml'\n[[test]]\nexpect.score = 0\n"),
        (
            "work/game.test.toml",
            "ruleset = 'game'\n\n[[test]]\ninputs = 'place' # one piece\nexpect.score = 1\n\n\
             [[test]]\nruleset = 'secret.toml'\nexpect.score = 0\n",
        ),
        (
            "work/tests/deep/more.toml",
            "ruleset = '../../game.toml'\n[[test]]\nmods = ['../../extra.lua']\n\
             inputs_file = '../../../private/keys.txt'\nexpect.score = 8002\n",
        ),
        ("private/keys.txt", "place place"),
    ]);
    let rich = desk.path("private/rich.lua").display().to_string();
    desk.write(
        "work/game.toml",
        format!(
            "# My game.\nname = 'Mine'\nextends = '../private/base.toml' # its parent\n\n\
             [options.pay.choices]\npoor = {{}}\nrich = {{ mods = ['{rich}'] }}\n\n\
             [stages.one]\n[stages.two]\nmods = ['late.lua']\n"
        ),
    );
    desk.run("run work/game.toml --mod private/rich.lua --inputs place*3 --record work/tests/a.replay")
        .says(0, &[]);
    desk
}

fn packed(author: &Desk) -> Vec<u8> {
    author.run("pack work/game.toml").says(0, &["Wrote game.minoforge", "tests of other games are left out"]);
    std::fs::read(author.path("game.minoforge")).unwrap()
}

fn friend() -> Desk {
    let desk = Desk::new();
    desk.write("game.minoforge", packed(&author()));
    desk
}

#[track_caller]
fn assert_plays(desk: &Desk, game: &str) {
    for (choices, score) in [("", 1), ("--option pay=rich", 21), ("--stage two", 301)] {
        assert_eq!(desk.state(&format!("{game} {choices} --inputs place"))["score"], score, "{choices}");
    }
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A pack whose ruleset has this text, with these files besides.
fn made(ruleset: &str, others: &[(&str, &[u8])]) -> Vec<u8> {
    zipped(&[&[("pack.json", MANIFEST.as_bytes()), ("a.toml", ruleset.as_bytes())], others].concat())
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let desk = Desk::new();
    desk.write("bad.minoforge", bytes);
    for command in ["check", "test"] {
        desk.run(&format!("{command} bad.minoforge")).says(1, &["bad.minoforge", cause]);
    }
    assert_eq!(desk.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn a_pack_plays_and_tests_alike_whatever_the_friend_has() {
    let desk = friend();
    assert_plays(&desk, "game.minoforge");
    desk.run("test game.minoforge").says(0, &["3 passed, 0 failed\n"]);
    assert_eq!(desk.path("").read_dir().unwrap().count(), 1, "reading it wrote something");

    for folder in ["", "mods/", "home/", "home/mods/", "home/rulesets/"] {
        for name in ["bonus.lua", "rich.lua", "late.lua", "lib/amount.lua", "base.toml", "game.toml"] {
            desk.write(&format!("{folder}{name}"), "not this one");
        }
    }
    assert_plays(&desk, "game.minoforge");
    desk.run("test game.minoforge").says(0, &["3 passed, 0 failed\n"]);
}

#[test]
fn it_keeps_comments_and_tells_nothing_of_the_author() {
    let desk = author();
    let bytes = packed(&desk);
    let pack = Pack::from_bytes(&bytes).unwrap();
    let text = |name| str::from_utf8(pack.file(name).unwrap()).unwrap();
    assert!(
        text("game.toml").starts_with("# My game.\nname = 'Mine'\nextends = \"base.toml\" # its parent\n")
    );
    assert!(text("game.test.toml").contains("# one piece"));
    for name in pack.names() {
        let mut all = name.to_owned();
        if flate2::read::GzDecoder::new(pack.file(name).unwrap()).read_to_string(&mut all).is_err() {
            all += text(name);
        }
        for word in ["private", "work/", "home/", "secret", desk.0.path().to_str().unwrap()] {
            assert!(!all.contains(word), "`{word}` is in {name}");
        }
    }
    assert_eq!(packed(&author()), bytes, "the same files, in another place at another time");
}

#[test]
fn every_command_takes_one() {
    let desk = Desk::with(&[("wide.toml", "extends = 'duel'\ngrid.width = 12\n")]);
    desk.run("pack wide.toml").says(0, &[]);
    desk.run("run wide.toml --inputs place*2 --record old.replay").says(0, &[]);
    desk.run("diff wide.toml wide.minoforge").says(0, &[]);
    let perft =
        |game| desk.run(&format!("perft {game} --queue T --json")).states()[0]["nodes"].as_u64().unwrap();
    assert_eq!((perft("wide.minoforge"), perft("duel")), (42, 34));
    std::fs::remove_file(desk.path("wide.toml")).unwrap();
    desk.write("child.toml", "extends = 'wide.minoforge'\n");
    desk.write("a.test.toml", "ruleset = 'wide.minoforge'\n[[test]]\ninputs = 'place'\nexpect.pieces = 1\n");
    for line in [
        "check wide.minoforge child.toml",
        "replay old.replay --ruleset wide.minoforge",
        "replay old.replay --ruleset child.toml",
        "simulate wide.minoforge --games 1 --max-pieces 5 --bot dellacherie",
        "match wide.minoforge beginner bcts --games 1",
        "solve wide.minoforge --board '########....' --queue I --perfect-clear 1",
        "run wide.minoforge --inputs place --record new.replay",
        "test a.test.toml new.replay",
        "new ruleset mine --from wide.minoforge",
    ] {
        desk.run(line).says(0, &[]);
    }
    assert!(desk.read("mine.toml").contains("extends = \"wide.minoforge\""));
    desk.run("run guideline --mod wide.minoforge").says(1, &["is a pack, not a mod"]);

    desk.write("home/rulesets/kept.minoforge", std::fs::read(desk.path("wide.minoforge")).unwrap());
    desk.run("list").says(0, &["kept.minoforge"]);
    desk.run("check kept.minoforge").says(0, &[]);
}

#[test]
fn built_ins_packs_and_their_children_pack_too() {
    let desk = friend();
    desk.write("home/rulesets/blitz.toml", "extends = 'blitz'\ngrid.width = 6\n");
    for ruleset in ["classroom", "zone", "blitz"] {
        desk.run(&format!("pack {ruleset}")).says(0, &[]);
        let state = |game: &str| desk.state(&format!("{game} --inputs 'left*9 place place'"));
        assert_eq!(state(&format!("{ruleset}.minoforge")), state(ruleset));
    }
    desk.write("child.toml", "extends = 'game.minoforge'\n");
    for ruleset in ["child.toml", "game.minoforge"] {
        desk.run(&format!("pack {ruleset}")).says(0, &[]);
    }
    desk.run("test game.minoforge").says(0, &["3 passed"]);
    std::fs::remove_file(desk.path("game.minoforge")).unwrap();
    assert_plays(&desk, "child.minoforge");
}

#[test]
fn packing_replaces_only_a_pack_and_blessing_nothing() {
    let desk = Desk::with(&[
        ("a.toml", "grid.width = 5"),
        ("a.test.toml", "ruleset = 'a.toml'\n[[test]]\nexpect.score = 7\n"),
        ("a.minoforge", "my notes"),
    ]);
    desk.run("pack a.toml").says(1, &["a.minoforge already exists"]);
    assert_eq!(desk.read("a.minoforge"), "my notes");
    desk.write("a.minoforge", made("", &[]));
    desk.run("pack a.toml").says(0, &["a.test.toml"]);

    let bytes = std::fs::read(desk.path("a.minoforge")).unwrap();
    desk.run("test a.minoforge").says(1, &["FAIL a.minoforge", "minoforge run a.minoforge"]);
    for path in ["a.minoforge", "a.minoforge/a.test.toml"] {
        desk.run(&format!("test --bless {path}")).says(1, &["cannot bless: a.minoforge is a pack"]);
    }
    desk.run("test").says(1, &["0 passed, 1 failed\n"]);
    desk.write("a.toml", "grid.width = 0");
    desk.run("pack a.toml").says(1, &["grid.width"]);
    assert_eq!(std::fs::read(desk.path("a.minoforge")).unwrap(), bytes);
}

#[test]
fn what_is_in_a_pack_cannot_reach_the_disk() {
    let desk = Desk::with(&[
        ("near.toml", ""),
        ("home/rulesets/own.toml", ""),
        ("home/mods/own.lua", "return {}"),
        ("keys", "place"),
    ]);
    let far = |name| desk.path(name).display().to_string();
    for (ruleset, cause) in [
        ("extends = '../near.toml'".to_owned(), "leads outside the pack"),
        ("extends = 'x\\..\\..\\near.toml'".to_owned(), "leads outside the pack"),
        (format!("mods = ['{}']", far("home/mods/own.lua")), "leads outside the pack"),
        ("extends = 'near.toml'".to_owned(), "there is no ruleset `near.toml`"),
        ("extends = 'own'".to_owned(), "there is no ruleset `own`"),
        ("mods = ['own.lua']".to_owned(), "there is no mod `own.lua`"),
    ] {
        desk.write("a.minoforge", made(&ruleset, &[]));
        desk.run("check a.minoforge").says(1, &[cause]);
    }
    for keys in ["../keys".to_owned(), far("keys")] {
        let test = format!("ruleset = 'a.toml'\n[[test]]\ninputs_file = '{keys}'\nexpect.pieces = 1\n");
        desk.write("a.minoforge", made("", &[("a.test.toml", test.as_bytes())]));
        desk.run("test a.minoforge").says(1, &["leads outside the pack"]);
    }
}

#[test]
fn names_that_escape_or_clash_are_refused() {
    for (name, cause) in [
        ("../b.lua", "`..` leads outside"),
        ("mods/../../b.lua", "`..` leads outside"),
        ("/b.lua", "absolute path"),
        ("C:/b.lua", "drive letter"),
        ("..\\b.lua", "backslash"),
        ("A.toml", "clashes with `a.toml`"),
        ("a.toml/b.lua", "clashes with `a.toml`"),
        ("nul.lua", "no such name"),
        ("b.minoforge", "another pack"),
    ] {
        assert_refused(made("", &[(name, b"return {}")]), cause);
    }
    let mut zip = zip::ZipWriter::new_append(Cursor::new(made("", &[]))).unwrap();
    zip.add_symlink("b.lua", "../b.lua", SimpleFileOptions::default()).unwrap();
    assert_refused(zip.finish().unwrap().into_inner(), "it is a link");
}

#[test]
fn damaged_and_later_packs_are_refused() {
    let whole = made("grid.width = 12", &[]);
    assert_refused("", "not a pack");
    assert_refused(&whole[..whole.len() / 2], "damaged");
    assert_refused(zipped(&[("a.toml", b"")]), "it has no pack.json");
    assert_refused(zipped(&[("pack.json", MANIFEST.as_bytes())]), "lacks its ruleset");
    assert_refused(zipped(&[("pack.json", br#"{"format":"minoforge-pack","version":2}"#)]), "has version 2");
    let sound = Pack::from_bytes(&whole).unwrap();
    for at in 0..whole.len() {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x55;
        assert!(Pack::from_bytes(&bytes).ok().is_none_or(|pack| pack == sound), "at {at}");
    }
}

#[test]
fn oversized_packs_are_refused() {
    assert_refused(vec![0; Pack::BYTES as usize + 1], "limit of 16 MiB");
    let names: Vec<_> = (0..Pack::FILES).map(|number| number.to_string()).collect();
    assert_refused(
        made("", &names.iter().map(|name| (&name[..], &b""[..])).collect::<Vec<_>>()),
        "limit of 1000 files",
    );

    // The last entry of the directory gives its file's size 24 bytes in.
    let claiming = |size: u32| {
        let mut bytes = made("", &[("zeros", &[0; 100_000])]);
        let at = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap() + 24;
        bytes[at..at + 4].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    assert_refused(claiming(1 << 30), "limit of 64 MiB unpacked");
    assert_refused(claiming(10), "damaged");

    let mut replay = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    replay.write_all(&vec![b' '; 4 << 20]).unwrap();
    let (replay, names) =
        (replay.finish().unwrap(), ('a'..='q').map(|name| format!("{name}.replay")).collect::<Vec<_>>());
    let replays: Vec<_> = names.iter().map(|name| (&name[..], &replay[..])).collect();
    assert_refused(made("", &replays), "limit of 64 MiB unpacked");
}

#[test]
fn a_copy_is_a_game_of_ones_own_and_overwrites_nothing() {
    let desk = friend();
    for name in ["game.toml", "base.toml", "late.lua", "game-2.test.toml"] {
        desk.write(&format!("home/rulesets/{name}"), "# Mine.");
    }
    let library = Library::at(desk.path("home"));
    let copy = library.copy_to_own(&desk.path("game.minoforge")).unwrap();
    assert_eq!(copy, files::canonical(&desk.path("home/rulesets/game-3.toml")));
    std::fs::remove_file(desk.path("game.minoforge")).unwrap();
    for name in ["game.toml", "base.toml", "late.lua", "game-2.test.toml"] {
        assert_eq!(desk.read(&format!("home/rulesets/{name}")), "# Mine.");
    }
    assert_plays(&desk, "game-3");
    desk.run("test home/rulesets/game-3.test.toml home/rulesets/tests").says(0, &["3 passed, 0 failed\n"]);
    desk.run("pack game-3").says(0, &[]);
    desk.run("test game-3.minoforge").says(0, &["3 passed"]);
}

#[test]
fn a_copy_neither_hides_a_built_in_nor_takes_a_file_for_one() {
    let desk = Desk::with(&[("short.toml", "extends = 'blitz'")]);
    for ruleset in ["short.toml", "blitz"] {
        desk.run(&format!("pack {ruleset}")).says(0, &[]);
    }
    let (library, state) = (Library::at(desk.path("home")), desk.state("blitz --inputs place"));
    assert!(library.copy_to_own(&desk.path("blitz.minoforge")).unwrap().ends_with("blitz-2.toml"));
    desk.write("home/rulesets/blitz.toml", "grid.width = 5");
    library.copy_to_own(&desk.path("short.minoforge")).unwrap();
    assert_eq!(desk.state("home/rulesets/short.toml --inputs place"), state);
}

#[test]
fn a_built_in_mod_that_a_copy_must_name_outright_can_still_be_replaced() {
    let desk = Desk::with(&[
        ("plain.toml", "extends = 'base.toml'\nreplace = ['mods.zone']"),
        ("base.toml", "mods = ['zone']"),
    ]);
    desk.run("pack plain.toml").says(0, &[]);
    desk.write("home/mods/zone.lua", "return {}");
    let library = Library::at(desk.path("home"));
    library.copy_to_own(&desk.path("plain.minoforge")).unwrap();
    assert!(desk.read("home/rulesets/plain.mods/base.toml").contains("builtin:zone"));
    assert!(library.load(&minoforge_library::Launch::of("plain")).unwrap().mods.is_empty());
}

#[test]
fn a_line_survives_a_chat_and_tells_when_it_is_cut() {
    let desk = author();
    let packed = Library::at(desk.path("home")).pack(desk.path("work/game.toml").to_str().unwrap()).unwrap();
    let whole = Pack::from_line(&packed.pack.to_line().unwrap()).unwrap().unwrap();
    assert!(whole.names().eq(packed.pack.names().filter(|name| *name != "tests/a.replay")));
    let line = packed.without_tests.to_line().unwrap();
    let rows: Vec<_> = line.as_bytes().chunks(7).map(|row| str::from_utf8(row).unwrap()).collect();
    let chatted =
        format!("Made in minoforge: 1/2 done, try it!\n> “`{}`” (edited)", rows.join("\r\n> \u{200b}"));
    assert_eq!(Pack::from_line(&chatted), Some(Ok(packed.without_tests)));
    for end in "minoforge:1/".len()..line.len() {
        assert!(Pack::from_line(&line[..end]).unwrap().unwrap_err().message.contains("cut short"), "{end}");
        assert!(Pack::from_line(&format!("{} and so on", &line[..end])).unwrap().is_err(), "{end}");
    }
    assert!(Pack::from_line("minoforge:2/1/A").unwrap().unwrap_err().message.contains("version 2"));
    assert_eq!(Pack::from_line("minoforge: a fine program"), None);
}

#[test]
fn the_first_versions_are_still_read() {
    let (desk, stored) = (Desk::new(), repository().join("crates/cli/tests/version-1"));
    std::fs::copy(stored.join("game.minoforge"), desk.path("game.minoforge")).unwrap();
    assert_plays(&desk, "game.minoforge");
    desk.run("test game.minoforge").says(0, &["3 passed, 0 failed\n"]);
    let line = std::fs::read_to_string(stored.join("game-line.txt")).unwrap();
    Pack::from_line(&line).unwrap().unwrap().write(&desk.path("line.minoforge")).unwrap();
    assert_plays(&desk, "line.minoforge");
}

#[test]
fn a_replays_settings_name_files_from_the_replay() {
    let desk = Desk::with(&[
        ("work/g.toml", ""),
        ("private/p.toml", "mods = ['pay.lua']"),
        ("private/pay.lua", &paying("5")),
    ]);
    desk.run("run work/g.toml --set extends=private/p.toml --inputs place --record work/tests/a.replay")
        .says(0, &[]);
    desk.run("pack work/g.toml").says(0, &["pay.lua"]);
    for tests in ["work/tests", "g.minoforge"] {
        desk.run(&format!("test {tests}")).says(0, &["1 passed"]);
    }
    let replay = std::fs::read(desk.path("work/tests/a.replay")).unwrap();
    desk.write("a.minoforge", made("", &[("a.replay", &replay), ("g.toml", b"")]));
    desk.run("test a.minoforge").says(1, &["leads outside the pack"]);
}

#[test]
fn a_pack_that_the_game_is_made_from_is_not_replaced() {
    let desk = friend();
    let bytes = std::fs::read(desk.path("game.minoforge")).unwrap();
    desk.write("game.toml", "extends = 'game.minoforge'");
    desk.run("pack game.toml").says(1, &["a pack that this game is made from"]);
    assert_eq!(std::fs::read(desk.path("game.minoforge")).unwrap(), bytes);
}

#[test]
fn what_is_missing_stays_missing_and_a_moved_game_is_not_told_of() {
    let test = "ruleset = '../../g.toml'\n[[test]]\ninputs_file = 's.txt'\nexpect.pieces = 1\n";
    let moved = "# About my secret.\n[[test]]\nruleset = 'secret.toml' # moved\nexpect.score = 0\n";
    for with_script in ["a", "b"] {
        let desk = Desk::with(&[
            ("g.toml", ""),
            ("tests/a/t.toml", test),
            ("tests/b/t.toml", &format!("{test}{moved}")),
        ]);
        desk.write(&format!("tests/{with_script}/s.txt"), "place");
        desk.run("pack g.toml").says(0, &[]);
        desk.run("test g.minoforge").says(1, &["1 passed, 1 failed"]);
        let pack = Pack::read(&desk.path("g.minoforge")).unwrap();
        assert!(
            pack.names().all(|name| !String::from_utf8_lossy(pack.file(name).unwrap()).contains("secret"))
        );
    }
}

#[test]
fn a_failed_bots_words_are_left_out() {
    let desk = Desk::with(&[("g.toml", "extends = 'duel'")]);
    let bot = format!("tbp:'{}' secret-folder", crate::program());
    desk.args(&["match", "g.toml", "lookahead", &bot, "--games", "1", "--record", "a.replay"]);
    let reason = |path: &str| {
        let Recorded::Match(file) = Recorded::read(&desk.path(path)).unwrap() else { panic!() };
        format!("{:?}", file.replay.rounds()[0].interruption)
    };
    assert!(reason("a.replay").contains("saying"), "{}", reason("a.replay"));
    desk.run("pack g.toml").says(0, &["a.replay"]);
    assert!(reason("g.minoforge/tests/a.replay").contains("could not go on"));
}

#[test]
fn a_copy_is_deleted_and_restored_whole() {
    let desk = friend();
    let library = Library::at(desk.path("home"));
    let copy = library.copy_to_own(&desk.path("game.minoforge")).unwrap();
    let family = library.family(&copy, &[]);
    assert_eq!(family.dependents(), [] as [&std::path::Path; 0]);
    let deleted = library.delete(&family, "Mine").unwrap();
    for file in ["game.mods/base.toml", "game.mods/late.lua", "tests/game/a.replay"] {
        assert!(!desk.path("home/rulesets").join(file).exists(), "{file}");
    }
    library.restore(&deleted).unwrap();
    desk.run("test home/rulesets/game.test.toml home/rulesets/tests").says(0, &["3 passed, 0 failed\n"]);
}
