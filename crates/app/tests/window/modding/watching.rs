//! `game.state` as a tree, and stepping.

use eframe::egui::{Key, Modifiers};

use crate::{BARS, Window, key_event};

const COUNTER: &str = "on_start = function(game) game.state = { frames = 0, locks = 0 } end,
    on_frame = function(game) game.state.frames += 1 end, on_lock = function(game) game.state.locks += 1 end";

#[test]
fn the_state_follows_steps_of_a_frame_and_of_a_piece() {
    let mut window = Window::with_mod(&format!("timing.entry_delay = '5f'\n{BARS}"), COUNTER);
    window.clicks(&["Mods tab", "Pause"]);
    let frame = window.game().frame();
    window.click("One frame");
    window.tap(Key::F6);
    assert_eq!(window.game().frame(), frame + 2);
    window.rect(&format!("frames = {}", frame + 2));

    let entered = window.game().piece();
    window.click("One piece");
    assert_eq!((window.game().pieces(), window.game().piece()), (1, entered));
    window.rect("locks = 1");
    let frame = window.game().frame();
    window.frames(10);
    assert_eq!(window.game().frame(), frame);

    // A tap during the pause is lost, and a key that is held counts.
    window.tap(Key::Space);
    window.tap(Key::F6);
    assert_eq!(window.game().pieces(), 1);
    window.frame([key_event(Key::Space, true, Modifiers::NONE)]);
    window.tap(Key::F6);
    window.rect("locks = 2");
    window.tap(Key::Backspace);
    window.rect("locks = 1");
}

#[test]
fn a_step_ends_at_a_failure_and_gives_up_on_a_piece_that_never_falls() {
    let failing = "on_frame = function(game) assert(game.frame < 9, 'late') end";
    let mut window = Window::with_mod(BARS, failing);
    window.tap(Key::F7);
    assert!(window.shows("A mod failed") && window.game().frame() < 10);

    let mut window = Window::with_mod(BARS, "on_gravity = function() return 'never' end");
    window.tap(Key::F7);
    assert!(window.shows("No new piece came") && window.shows("Paused"));
}

#[test]
fn a_match_is_stepped_on_both_sides() {
    let mut window = Window::with_mod(&format!("group = 'Versus'\nattack.lines = [0]\n{BARS}"), COUNTER);
    window.click("right keyboard");
    window.tap(Key::Enter);
    window.tap(Key::F6);
    window.click("One frame");
    assert_eq!(window.harness.state().round().unwrap().tick(), 2);
    window.click("One piece");
    let round = window.harness.state().round().unwrap();
    assert_eq!(minoforge_session::Seat::BOTH.map(|seat| round.game(seat).pieces()), [1, 1]);
}

#[test]
fn cycles_and_huge_tables_are_shown_and_looking_changes_nothing() {
    let hooks = "on_start = function(game)
            local state = game.state
            state.big, state.deep = table.create(50000, 'x'), { inner = {} }
            state.deep.inner.up = state.deep
            setmetatable(state.deep, { __index = function() game.score += 1 end, __len = error, __iter = error })
        end,
        on_score = function() return math.random(1000000) end";
    let scores = [true, false].map(|looks| {
        let mut window = Window::with_mod(BARS, hooks);
        if looks {
            window.clicks(&["Mods tab", "state of mod.lua deep", "state of mod.lua deep inner"]);
            window.rect("up = → game.state.deep");
            window.click("state of mod.lua big");
            assert!(
                window.shows("over 1,000 entries") && window.shows("[50] = \"x\"") && !window.shows("[51]")
            );
            window.press("more of mod.lua big");
            assert!(window.shows("[100] = \"x\""));
        }
        [window.pay(), window.pay(), window.game().score()]
    });
    assert_eq!(scores[0], scores[1]);
}

#[test]
fn a_step_is_taken_while_the_caret_is_in_the_code() {
    let mut window = Window::coding("return {}");
    window.tap(Key::F6);
    window.click("source");
    let frame = window.game().frame();
    window.tap(Key::F6);
    assert_eq!(window.game().frame(), frame + 1);
}

#[test]
fn undo_in_another_box_leaves_the_rules_alone() {
    let mut window = Window::coding("return {}");
    window.type_in("source", "return {} -- edited");
    window.click("source");
    window.chord(eframe::egui::Modifiers::COMMAND, Key::F);
    window.frames(3);
    window.write_keys("edit");
    window.chord(eframe::egui::Modifiers::COMMAND, Key::Z);
    assert_eq!(window.code(), "return {} -- edited");
}
