//! New mods, their examples, and renaming.

use eframe::egui::{Key, Modifiers};

use crate::{BARS, GUIDELINE, Window};

fn with_example(ruleset: &str, example: &str) -> Window {
    let mut window = Window::editing(ruleset);
    window.clicks(&["Mods tab", "Write a new mod", example, "Create the mod"]);
    assert!(window.code().starts_with("---@type Mod"));
    window.tap(Key::R);
    window
}

#[test]
fn each_example_plays_as_it_says() {
    assert_eq!(with_example(BARS, "Points: a bonus for low pieces").pay(), 60);
    assert_eq!(with_example(BARS, "Nothing: an empty mod").pay(), 10);

    let mut window = with_example(BARS, "The field: garbage every few pieces");
    for piece in 1..=5 {
        window.tap(Key::Space);
        assert_eq!(window.board().matches('#').count(), if piece == 5 { 3 } else { 0 });
    }

    let mut window = with_example(BARS, "A goal: win with a streak of clears");
    for piece in 1..=3 {
        window.tap(Key::Space);
        assert_eq!(window.shows("You won!"), piece == 3);
    }

    let mut window = with_example(BARS, "A button: remove the bottom row");
    window.tap(Key::X);
    window.tap(Key::Space);
    for left in [3, 2, 1, 1] {
        window.tap(Key::V);
        assert_eq!(window.board().matches('I').count(), left);
    }

    let window = with_example(GUIDELINE, "The queue: each piece comes twice");
    let pieces: Vec<_> =
        [window.game().piece().unwrap().piece].into_iter().chain(window.game().queue()).collect();
    assert!(pieces[0] == pieces[1] && pieces[1] != pieces[2] && pieces[2] == pieces[3], "{pieces:?}");
}

#[test]
fn a_new_mod_takes_the_name_given_unless_that_is_taken() {
    let mut window = Window::editing(&format!("mods = ['zen']\n{BARS}"));
    window.write("rulesets/taken.lua", "-- Precious.");
    window.clicks(&["Mods tab", "Write a new mod"]);
    for (name, why) in [("Taken", "a file of that name"), ("zen", "has that name"), ("../", "needs a letter")]
    {
        window.type_in("mod name", name);
        assert!(window.shows(why), "{name}");
    }
    window.type_in("mod name", "../Low Road");
    window.chord(Modifiers::COMMAND, Key::S);
    assert!(window.read("rulesets/low-road.lua").contains("on_score"));
    assert!(window.read("rulesets/mine.toml").contains("\"low-road.lua\""));
    assert_eq!(window.read("rulesets/taken.lua"), "-- Precious.");
}

const PAYER: &str = "return { params = { a = { default = 1 }, b = { default = 0 } },
  on_score = function(game) return game.params.a + game.params.b end }";

/// A saved ruleset whose mod `old` has been renamed `new`.
fn renamed(settings: &str) -> Window {
    let window = Window::editing(&format!("{settings}\n{BARS}"));
    window.write("rulesets/old.lua", PAYER);
    window.write("rulesets/taken.lua", "-- Precious.");
    let mut window = window.reopen("mine");
    window.tap(Key::F2);
    window.clicks(&["Mods tab", "rename old"]);
    window.type_in("mod name", "taken");
    assert!(window.shows("a file of that name") && window.text().contains("old"));
    window.type_in("mod name", "new");
    window
}

#[test]
fn a_renamed_mod_keeps_its_parameters_and_undo_brings_it_back() {
    let settings = "mods = [\"old.lua\"] # mine\nparams.old.a = 70 # high\nparams.old.b = 7\n\
                    options.pay = { default = 'usual', choices = { usual = {}, low = { params.old.a = 2 } } }";
    let mut window = renamed(settings);
    assert_eq!(window.text(), format!("{}\n{BARS}", settings.replace("old", "new")));
    assert!(window.path("rulesets/old.lua").exists() && !window.path("rulesets/new.lua").exists());
    assert_eq!(window.pay(), 77);

    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(window.read("rulesets/new.lua"), PAYER);
    assert!(!window.path("rulesets/old.lua").exists());

    window.chord(Modifiers::COMMAND, Key::Z);
    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(window.read("rulesets/mine.toml"), format!("{settings}\n{BARS}"));
    assert_eq!(window.read("rulesets/old.lua"), PAYER);
    assert_eq!(window.read("rulesets/taken.lua"), "-- Precious.");
}

#[test]
fn the_old_file_stays_while_another_game_names_it() {
    let mut window = renamed("mods = ['old']");
    window.write("rulesets/other.toml", "mods = ['old']");
    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!([window.read("rulesets/old.lua"), window.read("rulesets/new.lua")], [PAYER; 2]);
    assert!(window.shows("other.toml names it"));
}
