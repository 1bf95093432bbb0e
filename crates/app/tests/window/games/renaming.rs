//! Rename.

use eframe::egui::Key;

use super::TESTS;
use crate::Window;

#[test]
fn its_tests_its_children_and_its_record_follow_a_renamed_game() {
    let mut window = Window::on_bars();
    window
        .write("rulesets/child.toml", "extends = ['mine'] # the parent\n[stages.a]\nextends = 'mine.toml'\n");
    window.write(
        "tests/deep/all.test.toml",
        "[[test]]\nruleset = '../../rulesets/mine.toml'\ninputs = 'place'\nexpect.lines = 1\n",
    );
    window.click("Play");
    window.tap(Key::Enter);
    window.pay();
    window.clicks(&["‹ Rulesets", "Rename"]);
    window.fill("ruleset name", "Long Bars");
    assert!(window.shows("will be changed to follow: child.toml"));
    window.click("Rename it");

    assert!(!window.has("rulesets/mine.toml") && !window.has("rulesets/mine.test.toml"));
    assert!(window.shows("Long Bars") && window.shows("Best: 14"));
    assert_eq!(window.read("rulesets/long-bars.test.toml"), TESTS.replace("'mine'", "\"long-bars.toml\""));
    assert_eq!(window.tested_by("tests/deep/all.test.toml"), "long-bars.toml");
    assert_eq!(
        window.read("rulesets/child.toml"),
        "extends = [\"long-bars.toml\"] # the parent\n[stages.a]\nextends = \"long-bars.toml\"\n"
    );
    // The picker opens on it next time too.
    assert!(window.reopen("").shows("Best: 14"));
}

#[test]
fn so_does_its_folder_of_mods_and_whatever_borrows_from_that() {
    let mut window = Window::on_bars();
    window.clicks(&["Duplicate", "Make the copy"]);
    window.write("rulesets/other.toml", &format!("mods = ['bars-copy.mods/pay.lua']\n{}", crate::BARS));
    window.click("Rename");
    window.type_in("ruleset name", "Twin");
    assert!(window.has("rulesets/twin.mods/lib/price.lua") && !window.has("rulesets/bars-copy.mods"));
    let (window, pay) = window.pay_of("twin");
    assert_eq!([pay, window.pay_of("other").1], [14, 7]);
}

#[test]
fn a_file_keeps_its_name_if_something_that_cannot_be_changed_uses_it() {
    for is_replay in [false, true] {
        let mut window = Window::on_bars();
        let user = if is_replay { "tests/game.replay" } else { "rulesets/child.toml" };
        window.write(user, "extends = 'mine'\n");
        if is_replay {
            window = window.pay_of("mine").0;
            window.click("‹ Rulesets");
            std::fs::copy(window.replay(), window.path(user)).unwrap();
            window.press_in_list("Bars");
        } else {
            window.make_read_only(user);
        }
        window.click("Rename");
        assert!(window.shows(&format!("since {} uses that", user.split('/').nth(1).unwrap())));
        window.type_in("ruleset name", "Rods");
        assert!(window.read("rulesets/mine.toml").contains("Rods") && !window.has("rulesets/rods.toml"));
    }
}

#[test]
fn a_rename_that_fails_half_way_changes_nothing() {
    let mut window = Window::on_bars();
    let original = window.read("rulesets/mine.toml");
    window.write("rulesets/child.toml", "extends = 'mine'\n");
    window.click("Rename");
    window.write("rulesets/child.toml", "extends = 'mine' # saved meanwhile\n");
    window.type_in("ruleset name", "Rods");
    assert!(window.shows("has changed since it was read") && !window.has("rulesets/rods.toml"));
    assert_eq!(
        [window.read("rulesets/mine.toml"), window.read("rulesets/mine.test.toml")],
        [&original, TESTS]
    );
}

#[test]
fn another_games_name_is_refused_unless_the_file_keeps_its_own() {
    let mut window = Window::on_bars();
    window.write("rulesets/rods.toml", "# Rods.\n");
    window.click("Rename");
    window.type_in("ruleset name", "Rods");
    assert!(window.shows("A ruleset of that name exists."));
    window.clicks(&["Rename its files too", "Rename it"]);
    assert!(window.read("rulesets/mine.toml").contains("Rods"));
    assert_eq!(window.read("rulesets/rods.toml"), "# Rods.\n");
}
