//! Duplicate, and Save as.

use eframe::egui::{Key, Modifiers};
use minoforge_library::{Launch, Library, builtin, record_key};

use super::{MOD, TESTS};
use crate::{BARS, Window};

#[test]
fn a_duplicate_has_its_own_mods_and_tests() {
    let mut window = Window::on_bars();
    let original = window.read("rulesets/mine.toml");
    window.clicks(&["Duplicate", "Make the copy"]);
    assert!(window.shows("Bars copy"));
    assert_eq!(window.tested_by("rulesets/bars-copy.test.toml"), "bars-copy.toml");
    assert!(window.read("rulesets/bars-copy.toml").contains("width = 4 # as wide as the bar"));
    assert_eq!(
        [window.read("rulesets/mine.toml"), window.read("rulesets/mine.test.toml")],
        [&original, TESTS]
    );

    window.write("rulesets/bars-copy.mods/lib/price.lua", "return 50");
    window.click("Play");
    window.tap(Key::Enter);
    assert_eq!(window.pay(), 100);
    assert_eq!(window.pay_of("mine").1, 14);
}

#[test]
fn a_duplicate_of_a_built_in_is_its_whole_text() {
    let mut window = Window::open("").picking("Sprint");
    window.click("Duplicate");
    window.type_in("ruleset name", "Dash");
    assert_eq!(
        window.read("rulesets/dash.toml"),
        builtin::ruleset("sprint").unwrap().text.replace("\"Sprint\"", "\"Dash\"")
    );
}

#[test]
fn every_built_in_plays_as_its_duplicate_does_whatever_files_share_the_names_that_it_uses() {
    let window = Window::open("");
    let library = Library::at(window.home.path());
    for name in builtin::games() {
        window.write(&format!("rulesets/{name}.toml"), BARS);
    }
    for name in builtin::mods() {
        window.write(&format!("rulesets/{name}.lua"), "return {}");
    }
    for name in builtin::games() {
        let original = Launch::of(format!("builtin:{name}"));
        let naming = minoforge_library::Naming { name: format!("{name} copy"), description: String::new() };
        let copy = Launch::of(library.duplicate(&original, &naming, &[]).unwrap().to_str().unwrap());
        let [copy, original] = [copy, original].map(|launch| record_key(&library.load(&launch).unwrap()));
        assert_eq!(copy, original, "{name}");
    }
}

#[test]
fn a_mod_that_a_parent_names_too_stays_shared_and_runs_once() {
    let window = Window::open("");
    window.write("mine.toml", "name = 'Child'\nextends = 'base.toml'\nmods = ['tip.lua']\n");
    window.write("base.toml", &format!("mods = ['tip.lua']\n{BARS}"));
    window.write("tip.lua", "return { on_lock = function(game) game.score += 1 end }");
    let (window, pay) = window.pay_of("mine");
    let mut window = window.picking("Child");
    window.clicks(&["Duplicate", "Make the copy"]);
    assert_eq!([pay, window.pay_of("child-copy").1], [11, 11]);
}

#[test]
fn save_as_takes_the_unsaved_changes_and_the_undo_and_leaves_a_read_only_original() {
    let mut window = Window::on_bars();
    let original = window.read("rulesets/mine.toml");
    window.make_read_only("rulesets/mine.toml");
    window.click("Edit");
    window.type_in("grid.height", "9");
    window.click("Save as…");
    window.fill("ruleset description", "Short.");
    window.type_in("ruleset name", "Low");
    assert_eq!(window.read("rulesets/low.toml"), window.text());
    assert_eq!((window.rules().grid.height, &*window.rules().description), (9, "Short."));
    assert_eq!(window.tested_by("rulesets/low.test.toml"), "low.toml");
    assert!(window.shows("low.toml") && !window.shows("low.toml ●"));

    window.clicks(&["Undo", "Save"]);
    assert_eq!(window.read("rulesets/mine.toml"), original);
    let (window, pay) = window.pay_of("low");
    assert_eq!((pay, window.rules().grid.height, &*window.rules().name), (14, 20, "Low"));
    assert!(window.text().contains("low.mods/pay.lua"));
}

#[test]
fn save_as_puts_a_mods_changes_in_its_copy() {
    let mut window = Window::on_bars();
    window.clicks(&["Edit", "Mods tab", "Its code"]);
    window.type_in(
        "source",
        "return { params = { by = { default = 1 } }, on_score = function() return 3 end }",
    );
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    window.click("Save it");
    assert_eq!(window.read("rulesets/pay.lua"), MOD);
    assert!(!window.shows("●"));
    assert_eq!(window.pay_of("bars-copy").1, 3);
}
