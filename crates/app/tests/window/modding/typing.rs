//! Indenting, completion, the reference, Find, and what errors say.

use eframe::egui::{Key, Modifiers};

use crate::Window;

const EMPTY: &str = "local mod = {}\n\nreturn mod\n";

/// With the caret on the blank line of [`EMPTY`].
fn at_blank_line() -> Window {
    let mut window = Window::coding(EMPTY);
    window.click("source");
    window.tap(Key::ArrowUp);
    window.tap(Key::ArrowUp);
    window
}

#[test]
fn a_first_mod_is_written_by_completion_and_is_indented_as_it_is_typed() {
    let mut window = at_blank_line();
    window.write_keys("on_sc");
    assert!(window.shows("on_score(game, clear: Clear): number?") && window.shows("The lock's points"));
    window.write_keys("\nif clear.li");
    assert!(window.shows("Clear.lines: integer"));
    window.write_keys("\t > 0 then\ngame.garb");
    window.click("complete push_garbage");
    assert!(window.shows("game:push_garbage(rows: integer?, hole: integer?)"));
    window.write_keys("2)\nreturn 78\u{8}7\nelse\nreturn game.level\nend");
    let hook = "function mod.on_score(game, clear)
  if clear.lines > 0 then
    game:push_garbage(2)
    return 77
  else
    return game.level
  end
end";
    assert_eq!(window.code(), EMPTY.replace("\n\n", &format!("\n{hook}\n")));
    window.tap(Key::Escape);
    assert_eq!((window.pay(), window.board().matches('#').count()), (77, 6));
}

#[test]
fn a_hook_typed_below_the_return_goes_above_it_and_undo_takes_back_a_line() {
    let mut window = Window::coding(EMPTY);
    window.click("source");
    for keys in ["on_fr", "\n", "a()", "\n", "b()"] {
        window.write_keys(keys);
    }
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.code(), "local mod = {}\n\nfunction mod.on_frame(game)\n  a()\nend\n\nreturn mod\n");
}

#[test]
fn the_menu_follows_the_arrows_and_escape_closes_only_it() {
    let mut window = at_blank_line();
    window.write_keys("x = game.sent");
    window.write_keys("\u{8}");
    assert!(window.shows("complete send_clear"));
    window.tap(Key::Escape);
    assert!(!window.shows("complete send_clear"));
    window.chord(Modifiers::CTRL, Key::Space);
    window.tap(Key::ArrowDown);
    window.tap(Key::Enter);
    assert!(window.code().contains("\nx = game:send_clear()\n"), "{}", window.code());
}

#[test]
fn tab_and_shift_tab_move_the_selected_lines() {
    let mut window = Window::coding("-- 方\n  local a\n\nreturn {}\n");
    window.click("source");
    window.chord(Modifiers::COMMAND, Key::A);
    window.tap(Key::Tab);
    assert_eq!(window.code(), "  -- 方\n    local a\n\n  return {}\n");
    window.chord(Modifiers::SHIFT, Key::Tab);
    window.chord(Modifiers::SHIFT, Key::Tab);
    assert_eq!(window.code(), "-- 方\nlocal a\n\nreturn {}\n");
}

#[test]
fn the_reference_is_searched_and_inserts_a_hook_once() {
    let mut window = Window::coding(EMPTY);
    window.click("Reference");
    window.type_in("search the reference", "lock's POINTS");
    assert!(window.shows("on_score(") && !window.shows("on_start("));
    window.click("insert on_score");
    window.write_keys("return 5");
    let written = "local mod = {}\n\nfunction mod.on_score(game, clear)\n  return 5\nend\n\nreturn mod\n";
    assert_eq!(window.code(), written);
    window.click("go to on_score");
    assert_eq!(window.code(), written);
    window.tap(Key::Escape);
    assert_eq!(window.pay(), 5);
    window.type_in("search the reference", "xyzzy");
    assert!(window.shows("Nothing in the mod API"));
}

#[test]
fn find_goes_round_the_matches_and_leaves_one_selected() {
    let mut window = Window::coding(&format!("-- 方 cat\n{}-- Cat\n-- cat\nreturn {{}}", "\n".repeat(200)));
    let top = window.rect("source").top();
    window.chord(Modifiers::COMMAND, Key::F);
    window.write_keys("cat");
    assert!(window.shows("1 of 3"));
    window.chord(Modifiers::SHIFT, Key::Enter);
    assert!(window.shows("3 of 3") && window.rect("source").top() < top - 1000.0);
    window.tap(Key::Enter);
    window.tap(Key::Enter);
    assert!(window.shows("2 of 3"));
    window.tap(Key::Escape);
    window.write_keys("dog");
    assert!(window.code().ends_with("\n-- dog\n-- cat\nreturn {}"));
    window.click("Find");
    window.write_keys("bird");
    assert!(window.shows("Not found"));
}

#[test]
fn an_error_says_its_file_once_and_the_nearest_name() {
    for (method, fix) in
        [("add_garbage", "did you mean `push_garbage`?"), ("xyzzy", "see the reference of the mod API")]
    {
        let mut window =
            Window::coding(&format!("return {{\non_lock = function(game) game:{method}() end }}"));
        window.tap(Key::Space);
        window.rect(&format!("mod.lua:2  in on_lock: game.{method}: there is no such field; {fix}"));
    }
}

#[test]
fn a_mod_that_gained_its_on_start_in_play_can_start_again() {
    let mut window = Window::coding("return {}");
    let hooks =
        "on_start = function(game) game.state.n = 0 end, on_frame = function(game) game.state.n += 1 end";
    window.type_in("source", &format!("return {{ {hooks} }}"));
    assert!(window.shows("A mod failed"));
    window.click("Start the game again");
    window.tap(Key::P);
    assert!(window.shows(&format!("n = {}", window.game().frame())) && !window.shows("A mod failed"));
}
