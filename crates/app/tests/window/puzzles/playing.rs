//! Playing through stages.

use eframe::egui::Key;
use minoforge_engine::Outcome;

use super::PACK;
use crate::Window;

#[test]
fn a_stage_is_stated_with_its_goal_and_the_pieces_that_are_left() {
    let mut window = Window::playing(PACK);
    assert!(
        ["1 / 3", "Just drop it.", "Clear 1 line.", "Pieces left: 3"].iter().all(|text| window.shows(text))
    );
    assert_eq!(window.game().previews().count(), 2);
    window.clicks(&["1 / 3   A", "play c"]);
    window.tap(Key::Space);
    assert!(window.shows("Goal: clears in a row: 1 / 2") && window.shows("Pieces left: 1"));
    window.clicks(&["stage before", "Help"]);
    assert!(window.shows("The pieces run out.") && window.writes("Empty the field.") == 2);
}

#[test]
fn running_out_says_so_and_is_undone_or_retried_at_once() {
    let mut window = Window::playing(PACK);
    window.click("stage after");
    window.tap(Key::Space);
    window.tap(Key::Space);
    assert!(window.shows("Out of pieces"));
    window.click("Undo the last piece");
    assert_eq!((window.game().outcome(), window.pieces().as_str()), (None, "I"));
    window.click("Retry");
    window.tap(Key::C);
    window.tap(Key::Space);
    assert_eq!(window.game().outcome(), Some(Outcome::Won));
    window.tap(Key::Enter);
    assert!(window.shows("3 / 3"));
}

#[test]
fn progress_is_kept_and_the_pack_opens_on_the_first_unsolved_stage() {
    let mut window = Window::playing(PACK);
    window.tap(Key::Space);
    let mut window = window.reopen("mine");
    assert!(window.shows("2 / 3"));
    window.click("stage after");
    window.tap(Key::Space);
    window.tap(Key::Space);
    window.click("Next stage");
    assert!(window.shows("2 / 3"), "from the last stage, to the one that was skipped");

    let mut window = window.reopen("");
    window.frame([eframe::egui::Event::Text("mine".to_owned())]);
    window.frames(3);
    assert!(window.shows("2 of 3 solved") && window.shows("play a ✓") && !window.shows("play b ✓"));
    window.clicks(&["play c ✓", "Play"]);
    assert!(window.shows("3 / 3"));
    window.clicks(&["‹ Rulesets", "Play"]);
    assert!(window.shows("2 / 3"));
}

#[test]
fn a_win_with_help_is_solved_but_sets_no_time_and_a_bots_is_neither() {
    let mut window = Window::playing(PACK);
    window.click("Bot");
    window.until(|window| window.game().outcome() == Some(Outcome::Won));
    assert!(!window.path("records.json").exists());
    window.clicks(&["Retry", "Hint"]);
    window.tap(Key::Space);
    let records = window.read("records.json");
    assert!(records.contains("\"solved\": true") && records.contains("\"frames\": null"), "{records}");
    window.click("Retry");
    window.tap(Key::Space);
    assert!(window.shows("A new best!") && !window.read("records.json").contains("\"frames\": null"));
}

#[test]
fn a_hint_comes_from_the_solver_or_says_to_undo() {
    let mut window = Window::playing(PACK);
    window.clicks(&["stage after", "Hint"]);
    assert!(window.shows("Looking for a solution"));
    window.await_text("The hint is to hold first.");
    window.tap(Key::Space);
    window.await_text("There is no solution from here. Undo a piece.");
    window.tap(Key::Backspace);
    window.tap(Key::C);
    window.await_text("This piece can solve it.");
    assert!(!window.shows("hold first"));
}

#[test]
fn the_picker_lists_a_pack_by_its_own_description() {
    let mut window = Window::editing(&format!("description = 'Three of mine.'\n{PACK}")).reopen("");
    window.frame([eframe::egui::Event::Text("three of mine".to_owned())]);
    window.frames(3);
    assert!(["Three of mine.", "Just drop it.", "0 of 3 solved"].iter().all(|text| window.shows(text)));
}
