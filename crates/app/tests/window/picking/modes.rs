//! Any game in any mode.

use eframe::egui::{Key, Modifiers};
use minoforge_engine::Outcome;
use minoforge_library::{Library, ReplayFile};
use minoforge_testing::suite::Suite;

use crate::{BARS, Window};

#[test]
fn ones_own_game_as_a_sprint_has_its_own_record_and_a_replay_that_finds_its_rules() {
    let mut window = Window::picking_own(BARS, "return {}");
    window.click("mode Sprint");
    window.until(|window| window.has_button("−10"));
    window.clicks(&["−10", "−10", "−10", "−10", "+", "Play"]);
    assert!(window.shows("Mine: Sprint"));
    for _ in 0..100 {
        if window.game().outcome().is_none() {
            window.tap(Key::Space);
        }
    }
    assert_eq!((window.game().outcome(), window.game().lines()), (Some(Outcome::Won), 2));
    window.click("‹ Rulesets");
    window.until(|window| window.shows("Best: 0:00"));
    window.click("mode As it is");
    window.until(|window| window.shows("No result yet"));

    let (library, file) = (Library::at(window.home.path()), ReplayFile::read(&window.replay()).unwrap());
    assert!(Suite::find(&[window.replay()], &library).faults.0.is_empty());
    let today = library.load(&file.todays_launch(&library)).unwrap();
    assert!(today.rules.goal.lines == Some(2) && today.mods.len() == 1);
    assert_eq!(today.play_settings(), file.replay.rulebook().unwrap().play_settings());
}

#[test]
fn a_mode_is_edited_and_saved_as_a_short_file() {
    let mut window = Window::open("").searching("columns");
    window.click("mode Sprint");
    assert!(window.shows("Matches") && !window.shows("Lines"));
    window.click("Edit");
    window.chord(Modifiers::COMMAND, Key::S);
    window.tap(Key::Enter);
    assert_eq!(
        window.read("rulesets/columns-sprint.toml"),
        "name = \"Columns: Sprint\"\ndescription = \"Race to the goal as fast as you can.\"\n\
         extends = [\"columns\", \"parts/matching/sprint\"]\nlevels.by = \"lines\"\nlevels.every = false\n"
    );
    window.click("‹ Rulesets");
    assert!(window.shows("No Sprint. This game is in that mode already."));
}

#[test]
fn a_mode_that_cannot_work_says_why_and_one_that_drops_a_mod_says_so() {
    let window = Window::open("").searching("puzzles");
    assert!(!window.has_button("mode Sprint") && window.shows("A puzzle sets its own pieces"));
    let window = Window::picking_own("cells.'#'.is = ['unclearable']", "return {}");
    assert!(
        window.has_button("mode Sprint") && window.shows("No Dig / Versus. Garbage can never be cleared")
    );
    let mut window = Window::open("").searching("tgm3");
    window.click("mode Sprint");
    assert!(window.shows("leaves out the mod tgm3-master"));
}

#[test]
fn a_match_under_chosen_attack_rules_leaves_nothing_to_save() {
    let mut window = Window::open("").searching("nes");
    window.clicks(&["mode Versus", "Jstris", "Play"]);
    assert!(window.harness.state().round().is_some() && window.text().contains("parts/attack/jstris"));
    window.click("‹ Rulesets");
    assert!(window.has_button("recent NES: Versus"));
}

#[test]
fn a_file_that_is_named_like_a_mode_does_not_take_its_place() {
    let mut window = Window::open("").searching("nes");
    let folder = window.home.path().join("rulesets");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("nes+sprint.toml"), "name = 'Rival'\n").unwrap();
    window.clicks(&["mode Sprint", "Play"]);
    assert_eq!(window.game().rules().name, "NES: Sprint");
}
