//! A file that is changed both in the window and by another program.

use eframe::egui::{Key, Modifiers};

use crate::{BARS, Window};

const MINE: &str = "rulesets/mine.toml";

#[test]
fn changes_to_different_keys_merge_as_they_happen_with_their_comments() {
    let mut window = Window::editing(BARS);
    window.type_in("grid.width", "6");
    let theirs = BARS.replace("the bar\n", "the bar\nheight = 19 # a row less\n");
    window.write(MINE, &theirs);
    window.until_noticed(|window| window.rules().grid.height == 19);
    assert!(window.rules().grid.width == 6 && window.shows("Merged with"));
    assert_eq!(window.read(MINE), theirs);
    window.click("Save");
    assert_eq!(window.read(MINE), theirs.replace("width = 4", "width = 6"));
    assert!(!window.shows("Merged with"));
}

/// Both have changed the width and the height, and they the score too.
fn clashing() -> Window {
    let tall = BARS.replace("[grid]\n", "[grid]\nheight = 18\n");
    let mut window = Window::editing(&tall);
    window.type_in("grid.width", "6");
    window.type_in("grid.height", "16");
    window.write(MINE, &tall.replace("= 4", "= 8").replace("18", "17").replace("[10]", "[30]"));
    window
}

#[test]
fn the_same_key_changed_in_both_is_shown_and_nothing_is_saved_until_each_has_a_choice() {
    let mut window = clashing();
    let theirs = window.read(MINE);
    window.chord(Modifiers::COMMAND, Key::S);
    assert!(window.shows("grid.width, Mine: 6") && window.shows("grid.height, Theirs: 17"));
    assert!(!window.shows("scoring.lines, "));
    window.click("Cancel");
    assert_eq!(window.read(MINE), theirs);
    window.clicks(&["Save", "grid.height, Theirs: 17", "Merge and save"]);
    assert_eq!(window.read(MINE), theirs.replace("= 8", "= 6"));
}

#[test]
fn a_clash_is_announced_and_can_be_settled_without_saving_and_undone() {
    let mut window = clashing();
    let (mine, theirs) = (window.text().to_owned(), window.read(MINE));
    window.until_noticed(|window| window.shows("Changed elsewhere too"));
    window.clicks(&["Changed elsewhere too: compare", "Take all theirs"]);
    assert!(window.text() == theirs && !window.shows("Changed elsewhere too"));
    window.click("Undo");
    assert_eq!((window.text(), window.read(MINE)), (&*mine, theirs));
}

#[test]
fn a_change_made_while_the_difference_is_up_is_kept_too() {
    let mut window = clashing();
    window.chord(Modifiers::COMMAND, Key::S);
    window.write(MINE, &window.read(MINE).replace("[30]", "[50]"));
    window.click("Keep all mine");
    assert!(["width = 6", "height = 16", "[50]"].iter().all(|kept| window.read(MINE).contains(kept)));
}

#[test]
fn a_mod_merges_by_line() {
    let code = |a: i32, b: i32| {
        format!("local a = {a}\nlocal b = {b}\nreturn {{ on_score = function() return a + b end }}")
    };
    let mut window = Window::with_mod(BARS, "");
    window.write("rulesets/mod.lua", &code(1, 10));
    window = window.reopen("mine");
    window.tap(Key::F2);
    window.clicks(&["Mods tab", "Its code"]);
    window.type_in("source", &code(2, 10));
    window.write("rulesets/mod.lua", &code(1, 20));
    window.click("Save");
    assert_eq!(window.read("rulesets/mod.lua"), code(2, 20));

    window.type_in("source", &code(3, 20));
    window.write("rulesets/mod.lua", &code(4, 20));
    window.click("Save");
    window.clicks(&["Line 1, Theirs: local a = 4", "Merge and save"]);
    assert_eq!(window.read("rulesets/mod.lua"), code(4, 20));
}
