//! New, Edit, Show in folder, and the first save.

use eframe::egui::{Event, Key};
use minoforge_library::files;

use crate::{BARS, Window};

#[test]
fn a_new_game_from_nothing_is_named_and_described_and_then_listed() {
    let mut window = Window::open("");
    window.clicks(&["New game", "From nothing"]);
    assert_eq!(window.text(), "");
    window.type_in("grid.width", "7");
    window.click("Save");
    // The suggested name is there to be typed over.
    window.frame([Event::Text("Thin Air".into())]);
    window.type_in("ruleset description", "Seven wide.");
    assert_eq!(
        window.read("rulesets/thin-air.toml"),
        "name = \"Thin Air\"\ndescription = \"Seven wide.\"\n\n[grid]\nwidth = 7\n"
    );
    window.click("‹ Rulesets");
    assert!(window.shows("Seven wide.") && window.shows("7 × 20 field"));
}

#[test]
fn a_new_game_that_is_left_untouched_asks_nothing_and_leaves_nothing() {
    let mut window = Window::open("");
    window.clicks(&["New game", "from Guideline"]);
    assert_eq!(window.text(), crate::GUIDELINE);
    window.click("‹ Rulesets");
    assert!(window.shows("New game") && !window.shows("Unsaved") && !window.has("rulesets"));
}

#[test]
fn a_new_game_from_ones_own_follows_it_but_not_its_name_or_description() {
    let window = Window::on_bars();
    window.write(
        "rulesets/mine.toml",
        &format!("description = 'Old words.'\n{}", window.read("rulesets/mine.toml")),
    );
    let mut window = window.picking("Bars");
    window.clicks(&["New from this", "Save", "Save it"]);
    let (window, pay) = window.pay_of("my-bars");
    assert_eq!((pay, &*window.rules().name, &*window.rules().description), (14, "My Bars", ""));
    assert!(window.text().starts_with("extends = \"mine.toml\"\n"));
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let mut window = Window::on_bars();
    window.clicks(&["New game", "From nothing", "Save"]);
    for (name, refusal) in
        [("Mine", "A ruleset of that name exists."), ("Blitz", "A built-in game has that name.")]
    {
        window.type_in("ruleset name", name);
        assert!(window.shows(refusal));
    }
    assert!(!window.has("rulesets/blitz.toml") && window.read("rulesets/mine.toml").contains("Bars"));
}

#[test]
fn edit_opens_the_editor_on_the_picked_game() {
    let mut window = Window::on_bars();
    window.click("Edit");
    window.type_in("grid.width", "5");
    window.click("Save");
    assert!(window.read("rulesets/mine.toml").contains("width = 5 # as wide"));
}

#[test]
fn editing_a_built_in_extends_it_even_where_a_file_has_its_name() {
    let window = Window::open("");
    window.write("rulesets/blitz.toml", BARS);
    let mut window = window.picking("Blitz");
    assert!(!window.shows("Rename") && !window.shows("Delete") && !window.shows("Show in folder"));
    window.click("Edit");
    window.tap(Key::Enter);
    assert_eq!((window.text(), window.rules().grid.width), ("extends = \"builtin:blitz\"\n", 10));
}

#[test]
fn show_in_folder_asks_the_desktop() {
    let mut window = Window::on_bars();
    window.click("Show in folder");
    assert_eq!(*window.machine.folders.borrow(), [files::canonical(&window.path("rulesets"))]);
}
