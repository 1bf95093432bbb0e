//! Finding and opening files.

use eframe::egui::{Event, Key, Modifiers};

use crate::{BARS, Window};

#[test]
fn a_replay_or_a_rule_named_at_launch_is_opened_in_any_case() {
    let mut window = Window::editing(BARS);
    window.tap(Key::Space);
    window.click("‹ Rulesets");
    let (replay, rule) = (window.path("GAME.REPLAY"), window.path("WIDE.RUL"));
    std::fs::rename(window.replay(), &replay).unwrap();
    window.write("WIDE.RUL", "0.ruleopt.strRuleName=Wide\n0.ruleopt.fieldWidth=13\n");
    let mut window = window.reopen(replay.to_str().unwrap());
    window.until(|window| window.game().lines() == 1);
    assert!(window.shows("Take over here"));
    let window = window.reopen(rule.to_str().unwrap());
    assert_eq!(window.rules().grid.width, 13);
}

#[test]
fn a_file_is_opened_without_the_desktops_dialog() {
    let mut window = Window::open("");
    window.write("far away/UP.TOML", BARS);
    window.click("Open a file");
    window.type_in("path", "nothing.toml");
    assert!(window.shows("There is no file"));
    window.type_in("path", &format!("\"{}\"", window.path("").display()));
    window.clicks(&[&format!("far away{}", std::path::MAIN_SEPARATOR), "UP.TOML"]);
    assert_eq!(window.text(), BARS);
}

#[test]
fn so_is_a_folder_for_the_records() {
    let mut window = Window::open("");
    window.write("shared/readme", "");
    window.clicks(&["Settings", "Choose a folder"]);
    window.type_in("path", window.path("shared").to_str().unwrap());
    assert!(window.path("shared/records.json").exists());
}

#[test]
fn a_mod_written_in_the_window_is_offered_to_other_games() {
    for in_data_folder in [true, false] {
        let (window, elsewhere) = (Window::editing(BARS), tempfile::TempDir::new().unwrap());
        let folder = if in_data_folder { window.path("rulesets") } else { elsewhere.path().to_owned() };
        let ruleset = folder.join("mine.toml");
        std::fs::write(&ruleset, BARS).unwrap();
        let mut window = window.reopen(ruleset.to_str().unwrap());
        window.tap(Key::F2);
        window.clicks(&["Mods tab", "Write a new mod", "Create the mod"]);
        window.type_in("source", "return { on_start = function(game) game.score = 77 end }");
        window.chord(Modifiers::COMMAND, Key::S);
        assert!(folder.join("my-mod.lua").exists());

        let mut window = window.reopen("");
        window.frame([Event::Text("guideline".into())]);
        window.frames(3);
        window.click("mods");
        window.press("my-mod.lua");
        window.press("Play");
        assert_eq!(window.game().score(), 77);
    }
}

#[test]
fn a_folder_that_is_deleted_and_made_again_is_still_followed() {
    let mut window = Window::editing(BARS);
    for width in [6, 7] {
        std::fs::remove_dir_all(window.path("rulesets")).unwrap();
        window.until_noticed(|window| window.shows("mine.toml ●"));
        window.write("rulesets/mine.toml", &BARS.replace("width = 4", &format!("width = {width}")));
        window.until_noticed(|window| window.rules().grid.width == width);
    }
    window.write("rulesets/mine.toml", BARS);
    window.until_noticed(|window| window.rules().grid.width == 4);
}

#[test]
fn a_mod_with_an_upper_case_ending_is_tuned_shown_and_reloaded() {
    let paying = |points: i32| {
        format!(
            "return {{ params = {{ by = {{ default = 1 }} }}, on_score = function(game) print('pays {points}') return {points} * game.params.by end }}"
        )
    };
    let window = Window::editing(&format!("mods = ['TIP.LUA']\n{BARS}"));
    window.write("rulesets/TIP.LUA", &paying(3));
    let mut window = window.reopen("mine");
    window.tap(Key::F2);
    window.click("Mods tab");
    window.type_in("params.TIP.by", "2");
    assert_eq!(window.pay(), 6);
    window.write("rulesets/TIP.LUA", &paying(4).replace("params =", "description = 'Newer', params ="));
    window.until_noticed(|window| window.shows("Newer"));
    assert_eq!(window.pay(), 8);
    window.click("Its code");
    assert!(window.shows("pays 4"));
}

#[test]
fn a_whole_path_that_is_pasted_after_the_folder_is_opened() {
    let mut window = Window::open("");
    window.write("far/thin.toml", "grid.width = 5");
    window.click("Open a file");
    window.frames(2);
    window.frame([eframe::egui::Event::Paste(window.path("far/thin.toml").display().to_string())]);
    window.tap(eframe::egui::Key::Enter);
    assert_eq!(window.rules().grid.width, 5);
}
