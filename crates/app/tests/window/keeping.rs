//! Saving, reloading and recovering: nothing is lost.

use eframe::egui::{Key, Modifiers};

use crate::{BARS, Window};

const MINE: &str = "rulesets/mine.toml";

#[test]
fn saving_changes_only_the_edited_line() {
    let text = BARS.replace('\n', "\r\n");
    let mut window = Window::editing(&text);
    window.type_in("grid.width", "6");
    window.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(window.read(MINE), text.replace("width = 4", "width = 6"));
}

#[test]
fn an_edited_built_in_is_saved_as_a_short_file_that_extends_it() {
    let mut window = Window::open("guideline");
    window.tap(Key::F2);
    window.type_in("grid.width", "7");
    window.click("Save");
    window.type_in("ruleset name", "Narrow");
    let text = window.read("rulesets/narrow.toml");
    assert!(text.contains("extends = \"guideline\"") && text.lines().count() < 8, "{text}");
    assert_eq!(window.reopen("narrow").rules().grid.width, 7);
}

#[test]
fn leaving_asks_about_unsaved_work() {
    let mut window = Window::editing(BARS);
    window.type_in("grid.width", "6");
    window.clicks(&["‹ Rulesets", "Cancel"]);
    assert_eq!(window.rules().grid.width, 6);
    window.clicks(&["‹ Rulesets", "Discard"]);
    assert!(window.harness.state().game().is_none());
    assert_eq!(window.read(MINE), BARS);
}

#[test]
fn unsaved_work_survives_a_crash() {
    let mut window = Window::editing(BARS);
    window.type_in("grid.width", "6");
    window.frames(120);
    let mut window = window.reopen("");
    window.click("Restore");
    assert_eq!(window.rules().grid.width, 6);
}

#[test]
fn a_parent_changed_by_another_program_reloads() {
    let window = Window::editing("extends = \"parent.toml\"\n");
    window.write("rulesets/parent.toml", BARS);
    let mut window = window.reopen("mine");
    assert_eq!(window.pay(), 10);
    window.write(
        "rulesets/parent.toml",
        &BARS.replace("[10]", "[30]").replace("[grid]", "[grid]\nheight = 19"),
    );
    window.until_noticed(|window| window.rules().grid.height == 19);
    assert_eq!((window.pay(), window.game().score()), (30, 40));
}

#[test]
fn a_failed_mod_pauses_the_game_and_saving_a_fix_resumes_it_with_its_state() {
    let counting = |points: &str| {
        format!(
            "return {{ on_score = function(game)
                game.state.locks = (game.state.locks or 0) + 1
                return {points}
            end }}"
        )
    };
    let window = Window::editing(&format!("mods = [\"count.lua\"]\n{BARS}"));
    window.write("rulesets/count.lua", &counting("game.state.locks < 2 and 1 or error('second lock')"));
    let mut window = window.reopen("mine");
    assert_eq!([window.pay(), window.pay()], [1, 0]);
    assert!(window.shows("second lock") && window.shows("count.lua:3"));
    window.write("rulesets/count.lua", &counting("100 * game.state.locks"));
    window.until_noticed(|window| !window.shows("second lock"));
    assert_eq!(window.pay(), 200);
}

/// Never write these files again: users hold files like them.
#[test]
fn settings_records_and_unsaved_work_of_version_1_still_open() {
    let home = tempfile::TempDir::new().unwrap();
    std::fs::create_dir(home.path().join("recovery")).unwrap();
    for name in ["settings.json", "records.json", "recovery/unsaved.json"] {
        let stored = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/version-1").join(name);
        std::fs::copy(stored, home.path().join(name)).unwrap();
    }
    let mut window = Window::at(home, "");
    assert!(window.shows("212"));
    window.click("Restore");
    assert_eq!(window.rules().grid.width, 9);
    window.tap(Key::Enter);
    window.tap(Key::Q);
    assert_eq!(window.game().pieces(), 1);

    // The record outlives a new colour, which the first release's key took in.
    window.write("rulesets/mine.toml", "extends = 'guideline'\npieces.T.color = '#ffffff'\n");
    assert!(window.reopen("mine").shows("Best: 212"));
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let window = Window::open("");
    std::fs::create_dir_all(window.path("recovery")).unwrap();
    window.write("recovery/work.json", "{\"version\": 1, \"da");
    let window = window.reopen("");
    assert!(window.shows("work.json"));
    let mut kept = window.path("recovery").read_dir().unwrap().map(|entry| entry.unwrap().path());
    assert!(kept.any(|path| std::fs::read_to_string(path).unwrap() == "{\"version\": 1, \"da"));
}

#[test]
fn a_language_stored_by_the_first_release_is_spoken_and_a_new_choice_is_kept() {
    let mut window = Window::open("");
    for stored in ["system", "tlh", "chinese"] {
        window.write("settings.json", &format!(r#"{{"version": 1, "data": {{"language": "{stored}"}}}}"#));
        window = window.reopen("");
        assert!(!window.shows("settings.json"), "{stored} is reported as damage");
    }
    assert!(window.shows("10 × 20 的场地，7 种方块"));
    window.clicks(&["设置", "English", "Done"]);
    assert!(window.reopen("").shows("10 × 20 field, 7 kinds of piece"));
}

/// Never write these files again either.
#[test]
fn settings_and_a_language_of_the_second_release_still_open() {
    let stored = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/second-release");
    let window = Window::open("");
    for name in ["settings.json", "languages/de.ftl"] {
        window.write(name, &std::fs::read_to_string(stored.join(name)).unwrap());
    }
    let mut window = window.reopen("");
    assert!(!window.shows("settings.json") && !window.shows("de.ftl"));
    assert!(window.shows("Wettlauf") && window.shows("Aufzeichnungen"));
    window.tap(Key::Enter);
    assert_eq!((window.rules().goal.lines, window.game().level()), (Some(40), 5));
}
