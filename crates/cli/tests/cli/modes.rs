//! `GAME+MODE` wherever a ruleset is named.

use crate::Desk;

const MINE: &str = "extends = 'guideline'\nscoring.hard_drop = 1\n";

/// A game with tests and replays as it is and in two modes.
fn author() -> Desk {
    let desk = Desk::with(&[
        ("mine.toml", MINE),
        ("race.test.toml", "ruleset = 'mine+sprint'\n[[test]]\nexpect.score = 0\n"),
        (
            "mine.test.toml",
            "ruleset = 'mine'\n[[test]]\nexpect.score = 0\n\
             [[test]]\nruleset = 'mine.toml+dig'\nexpect.score = 0\n\
             [[test]]\nruleset = 'nes+sprint'\nexpect.score = 0\n",
        ),
    ]);
    for mode in ["sprint", "dig"] {
        desk.run(&format!("run mine+{mode} --inputs place*2 --record tests/{mode}.replay")).says(0, &[]);
    }
    desk
}

/// Runs a pack's tests where there is nothing else.
#[track_caller]
fn assert_passes(author: &Desk, pack: &str, tests: usize) {
    let friend = Desk::new();
    friend.write(pack, std::fs::read(author.path(pack)).unwrap());
    friend.run(&format!("test {pack}")).says(0, &[&format!("{tests} passed")]);
}

#[test]
fn a_pack_keeps_the_tests_and_replays_of_its_game_in_a_mode() {
    let desk = author();
    let packed = desk.run("pack mine");
    packed.says(0, &["tests/race.test.toml", "tests/sprint.replay", "tests/dig.replay"]);
    assert_eq!(packed.err, "");
    assert_passes(&desk, "mine.minoforge", 6);
}

#[test]
fn a_pack_of_a_mode_is_named_after_both_and_has_that_modes_tests() {
    let desk = author();
    desk.run("pack mine+sprint").says(0, &["Wrote mine-sprint.minoforge", "  mine-sprint.toml"]);
    assert_passes(&desk, "mine-sprint.minoforge", 2);
    desk.run("pack nes+dig").says(0, &["Wrote nes-dig.minoforge", "  nes-dig.toml"]);
    desk.run("pack mine").says(0, &[]);
    desk.run("pack mine.minoforge+dig").says(0, &["Wrote mine-dig.minoforge", "tests/dig.replay"]);
}

#[test]
fn generated_tests_of_a_mode_have_a_file_of_their_own() {
    let desk = Desk::with(&[("nes-dig.test.toml", "")]);
    desk.run("test --generate nes+dig").says(1, &["nes-dig.test.toml already exists"]);
    desk.write("tiny.toml", "grid = { width = 4, height = 8 }\n[pieces.A]\nshape = '#'\n");
    desk.write("tiny.test.toml", "");
    desk.run("test --generate tiny.toml+dig").says(0, &["tiny-dig.test.toml"]);
    assert!(desk.read("tiny-dig.test.toml").contains("ruleset = \"tiny.toml+dig\""));
}

#[test]
fn a_wrong_mode_is_answered_with_the_right_ones() {
    let desk = Desk::with(&[("mine.toml", MINE), ("child.toml", "extends = 'mine+sprint'\n")]);
    for (name, advice) in [
        ("nes+sprnt", "did you mean `sprint`?"),
        ("nes+versus", "versus-jstris"),
        ("mine.toml+zzzzzz", "sprint, dig, ultra, marathon"),
        ("mine+sprint+dig", "more than one mode"),
        ("child.toml", "`parts/sprint`"),
        ("zzzzzz+sprnt", "check the path"),
    ] {
        let ran = desk.run(&format!("run {name}"));
        assert!(ran.status != 0 && ran.err.contains(advice), "{ran:?}");
    }
}
