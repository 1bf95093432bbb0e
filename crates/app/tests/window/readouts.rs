//! What the window says about a game is true of that game.

use std::path::{Path, PathBuf};

use eframe::egui::{Color32, DroppedFile, Event, Key, Modifiers};

use crate::{BARS, GUIDELINE, Window, key_event};

#[derive(Debug)]
pub struct Dropped(pub PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn the_speed_is_the_one_that_a_mod_gives() {
    for (frames, speed) in
        [("1e9", "0 rows/s"), ("3600", "0.017 rows/s"), ("6", "10.0 rows/s"), ("0.5", "2.0 G")]
    {
        let window = Window::with_mod(GUIDELINE, &format!("on_gravity = function() return {frames} end"));
        assert!(window.shows(&format!("Speed: {speed}")), "{frames}");
    }
}

#[test]
fn the_speed_is_not_guessed_before_a_mod_has_given_it() {
    let mut window = Window::with_mod(GUIDELINE, "on_gravity = function() return 6 end");
    window.tap(Key::P);
    window.tap(Key::Backspace);
    assert!(window.game().frame() == 0 && window.shows("Speed: –"));
}

#[test]
fn pieces_a_second_are_right_within_the_first_second() {
    let mut window = Window::editing(&format!("{BARS}[goal]\nlines = 2\n"));
    window.tap(Key::Space);
    window.frames(46 - window.game().frame() as usize);
    window.tap(Key::Space);
    assert_eq!((window.game().frame(), window.game().pieces()), (47, 2));
    assert!(window.shows("Pieces a second: 2.55"));
}

#[test]
fn every_goal_has_a_bar() {
    let mut window = Window::editing(&format!("{BARS}[goal]\nlines = 5\nscore = 900\ntime = '2 min'\n"));
    window.tap(Key::Space);
    assert!(
        window.shows("Goal: lines: 1 / 5")
            && window.shows("Goal: score: 10 / 900")
            && window.shows("Time left: 1:59")
    );
}

#[test]
fn a_mod_colours_a_pieces_letter_in_play_in_the_picker_and_on_the_stack() {
    let (own, silver) = (Color32::from_rgb(1, 2, 3), Color32::from_rgb(0xc0, 0xc0, 0xc0));
    let rules = BARS.replace("width = 4", "width = 6").replace("[pieces.I]", "[pieces.I]\ncolor = '#010203'");
    assert!(Window::editing(&rules).paints(own));
    let mut window = Window::with_mod(&rules, "letters = { I = '#c0c0c0' }");
    window.tap(Key::Space);
    window.click("Pieces tab");
    assert!(window.paints(silver) && !window.paints(own) && window.shows("A mod colours the letter I"));
    window.click("‹ Rulesets");
    assert!(window.paints(silver) && !window.paints(own));
}

#[test]
fn undo_goes_back_one_piece_after_a_hold_and_a_drop_on_one_frame() {
    let mut window = Window::open("guideline");
    window.tap(Key::Space);
    window.frame([Key::C, Key::Space].map(|key| key_event(key, true, Modifiers::NONE)));
    window.frame([Key::C, Key::Space].map(|key| key_event(key, false, Modifiers::NONE)));
    assert_eq!((window.game().pieces(), window.game().hold().is_some()), (2, true));
    window.frames(10);
    window.tap(Key::Backspace);
    assert_eq!((window.game().pieces(), window.game().hold()), (1, None));
    window.tap(Key::Backspace);
    assert_eq!(window.game().pieces(), 0);
}

#[test]
fn why_forgets_undone_locks_and_marks_those_under_earlier_rules() {
    let mut window = Window::editing(&format!("{BARS}max = 25\n"));
    window.click("Why tab");
    assert_eq!([window.pay(), window.pay()], [10, 10]);
    window.tap(Key::Backspace);
    assert!(window.shows("#1") && !window.shows("#2"));
    window.pay();
    assert!(!window.shows("= 0") && !window.shows("drops"));
    assert_eq!(window.pay(), 5);
    assert!(window.shows("limit -5") && !window.shows("Under earlier rules"));
    window.click("Curves tab");
    window.type_in("scoring.lines", "11");
    window.click("Why tab");
    assert!(window.shows("Under earlier rules"));
}

#[test]
fn the_points_in_the_help_are_those_that_the_next_clear_pays() {
    let rules = BARS.replace("[10]", "'1000 * new_level + 100 * total_lines + 7'");
    let mut window = Window::editing(&format!("{rules}[levels]\nfirst = 0\nevery = 2\n"));
    window.tap(Key::Space);
    window.tap(Key::F1);
    assert!(window.shows("1,107") && !window.shows("also depend on"));
    window.click("Done");
    assert_eq!(window.pay(), 1107);

    let mut window = Window::editing(&BARS.replace("[10]", "'10 + drop_rows'"));
    window.tap(Key::F1);
    assert!(window.shows("also depend on the length of the hard drop"));
}

#[test]
fn an_idle_setting_says_why() {
    let mut window = Window::editing(GUIDELINE);
    window.type_in("search settings", "randomizer.memory");
    assert!(window.shows("does nothing here: Only a random or pool randomizer"));
    window.type_in("search settings", "grid.width");
    assert!(!window.shows("does nothing here"));
}

#[test]
fn a_formula_with_no_value_stops_the_game_until_it_is_mended() {
    let mut window = Window::editing(&BARS.replace("[10]", "'1000 / abs(total_lines - 37)'"));
    window.until(|window| window.game().frame() > 0);
    for _ in 0..38 {
        window.tap(Key::Space);
    }
    window.until(|window| window.shows("A formula failed") && !window.shows("Going back"));
    assert_eq!(window.game().lines(), 37);
    window.click("Curves tab");
    window.type_in("scoring.lines", "5");
    assert_eq!(window.pay(), 5);
}

#[test]
fn taking_back_an_edit_that_broke_a_mod_resumes_the_game() {
    let mut window = Window::editing(BARS);
    window.write("rulesets/broken.lua", "return { on_start = function() error('no start') end }");
    window.clicks(&["Mods tab", "Switch a mod on", "broken.lua"]);
    assert!(window.shows("no start"));
    window.click("Undo");
    assert_eq!(window.pay(), 10);
}

#[test]
fn the_hint_and_the_practice_board_say_that_they_leave_mods_out() {
    let mut window = Window::with_mod(GUIDELINE, "on_try_turn = function() return {} end");
    window.tap(Key::H);
    assert!(window.shows("do not know what the mods do"));
    window.click("Kicks tab");
    assert!(window.shows("Mods do not act here"));
}

#[test]
fn the_picker_previews_a_game_with_its_mods() {
    let window = Window::with_mod(BARS, "on_clear = function(_, clear) return clear.pionts + 1 end");
    let mut window = window.reopen("");
    window.frame([Event::Text("mine".into())]);
    window.until(|window| window.shows("mod.lua:1"));
    assert!(window.shows("1 kind of piece"));
}

#[test]
fn balance_says_when_the_saved_rules_cannot_be_played() {
    let mut window = Window::editing(&BARS.replace("lines", "linez"));
    // A ruleset with a fault opens at its source, so the key has closed the editor.
    window.tap(Key::F2);
    assert!(window.shows("the default ones are in play"));
    window.type_in("source", &format!("{BARS}[goal]\nlines = 2\n"));
    window.open_balance();
    window.until_played();
    assert!(
        window.shows("The saved rules could not be played") && window.shows("linez") && !window.shows("+0.0")
    );
}

#[test]
fn an_edit_that_cannot_be_made_is_reported() {
    let mut window = Window::editing(BARS);
    window.write("mods/plain.lua", "return {}");
    window.click("Source tab");
    window.type_in("source", "[grid");
    let dropped = Dropped(window.path("mods/plain.lua"));
    window.harness.input_mut().dropped_files.push(std::sync::Arc::new(dropped));
    window.frames(3);
    assert!(window.shows("Dismiss") && window.text() == "[grid");
}

#[test]
fn the_speed_is_only_a_bound_where_a_mod_skips_frames() {
    let window = Window::with_mod(GUIDELINE, "on_skip = function(game) return game.frame % 4 > 0 end");
    assert!(window.shows("Speed: ≤ 1.0 rows/s"));
}
