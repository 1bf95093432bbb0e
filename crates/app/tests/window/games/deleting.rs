//! Delete, and undoing it.

use minoforge_library::Library;

use super::TESTS;
use crate::{BARS, Window};

#[test]
fn undo_brings_a_deleted_game_back_byte_for_byte() {
    let mut window = Window::on_bars();
    let original = window.read("rulesets/mine.toml").replace('\n', "\r\n");
    window.write("rulesets/mine.toml", &original);
    window.click("Delete");
    assert!(window.shows("Bars is deleted.") && !window.shows("4 × 20 field"));
    assert!(!window.has("rulesets/mine.toml") && !window.has("rulesets/mine.test.toml"));
    // Every game is offered a mod that lies among the rulesets.
    assert!(window.has("rulesets/pay.lua"));
    window.click("Undo");
    assert_eq!(
        [window.read("rulesets/mine.toml"), window.read("rulesets/mine.test.toml")],
        [&original, TESTS]
    );
    assert!(window.shows("4 × 20 field") && !window.shows("Deleted games"));
}

#[test]
fn a_game_whose_name_has_been_taken_comes_back_beside_the_new_one_even_in_a_later_window() {
    let mut window = Window::on_bars();
    window.clicks(&["Duplicate", "Make the copy", "Delete"]);
    assert!(!window.has("rulesets/bars-copy.mods"));
    let newer = ["toml", "test.toml", "mods/pay.lua"].map(|ending| format!("rulesets/bars-copy.{ending}"));
    for file in &newer {
        window.write(file, "");
    }
    let mut window = window.reopen("");
    window.clicks(&["Deleted games", "restore Bars copy"]);
    assert!(window.shows("the game is back as bars-copy-2.toml"));
    assert!(newer.iter().all(|file| window.read(file).is_empty()));
    assert_eq!(window.tested_by("rulesets/bars-copy-2.test.toml"), "bars-copy-2.toml");
    assert_eq!(window.pay_of("bars-copy-2").1, 14);
}

#[test]
fn a_game_that_others_extend_is_deleted_only_after_a_warning() {
    let mut window = Window::on_bars();
    window.write("rulesets/child.toml", "extends = 'mine'\n");
    window.click("Delete");
    assert!(window.shows("until it is restored: child.toml"));
    window.click("Cancel");
    assert!(window.has("rulesets/mine.toml"));
    window.clicks(&["Delete", "Delete it anyway"]);
    assert!(!window.has("rulesets/mine.toml") && window.shows("there is no ruleset"));
}

#[test]
fn mods_that_another_game_borrows_stay() {
    let mut window = Window::on_bars();
    window.clicks(&["Duplicate", "Make the copy"]);
    window.write("rulesets/other.toml", &format!("mods = ['bars-copy.mods/pay.lua']\n{BARS}"));
    window.click("Delete");
    assert!(!window.has("rulesets/bars-copy.toml"));
    assert_eq!(window.pay_of("other").1, 7);
}

#[test]
fn a_read_only_game_is_not_deleted() {
    let mut window = Window::on_bars();
    window.make_read_only("rulesets/mine.toml");
    window.click("Delete");
    assert!(window.shows("read-only") && window.has("rulesets/mine.toml") && !window.has("deleted"));
}

#[test]
fn erasing_for_good_takes_two_clicks() {
    let mut window = Window::on_bars();
    let kept = |window: &Window| window.path("deleted").read_dir().unwrap().count();
    window.clicks(&["Delete", "Deleted games", "erase Bars"]);
    assert_eq!(kept(&window), 1);
    window.click("Erase for good");
    assert!(kept(&window) == 0 && !window.shows("Deleted games") && !window.shows("Undo"));
}

#[test]
fn a_pack_that_a_new_game_extends_is_needed_too() {
    let window = Window::on_bars();
    let library = Library::at(window.home.path());
    library.pack("mine").unwrap().pack.write(&window.path("rulesets/gift.minoforge")).unwrap();
    std::fs::remove_file(window.path("rulesets/mine.toml")).unwrap();
    let mut window = window.picking("Bars");
    window.clicks(&["New from this", "Save", "Save it"]);
    let mut window = window.picking("Bars");
    window.click("Delete");
    assert!(window.shows("until it is restored: my-bars.toml"));
    window.clicks(&["Delete it anyway", "Undo"]);
    assert_eq!(window.pay_of("my-bars").1, 14);
}
