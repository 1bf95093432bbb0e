//! Groups, favourites and recent games.

use eframe::egui::Key;

use crate::Window;

#[test]
fn groups_are_jumped_between_and_stay_folded_but_a_search_looks_into_them() {
    let mut window = Window::open("");
    window.click("go to Matching");
    assert!(window.rect("fold Matching").top() < 250.0 && window.shows("6 × 13 field"));
    window.tap(Key::ArrowUp);
    window.tap(Key::Enter);
    assert!(window.has_button("unfold Matching") && !window.has_button("Lumines"));
    window.tap(Key::ArrowRight);
    window.tap(Key::Enter);
    assert_eq!(window.rules().group, "Variants");

    let window = window.reopen("");
    assert!(!window.has_button("Lumines"));
    let mut window = window.searching("lumines");
    assert!(window.has_button("Lumines") && !window.has_button("Guideline"));
    window.tap(Key::Escape);
    assert!(!window.has_button("Lumines") && window.has_button("Guideline"));
    window.click("go to Matching");
    assert!(window.has_button("Lumines"));
}

#[test]
fn a_favourite_and_a_recent_game_follow_a_rename_and_hide_while_deleted() {
    let mut window = Window::picking_own("", "return {}");
    window.clicks(&["star Mine", "Play", "‹ Rulesets"]);
    let mut window = window.reopen("");
    assert!(window.has_button("favourites Mine") && window.has_button("recent Mine"));
    window.click("Rename");
    window.type_in("ruleset name", "Ours");
    assert!(window.path("rulesets/ours.toml").exists());
    assert!(window.has_button("favourites Ours") && window.has_button("recent Ours"));
    window.click("Delete");
    assert!(!window.has_button("fold Favourites") && !window.has_button("fold Recent"));
    window.click("Undo");
    assert!(window.has_button("favourites Ours") && window.has_button("recent Ours"));
    window.click("Remove from favourites");
    assert!(!window.reopen("").has_button("favourites Ours"));
}

#[test]
fn a_recent_game_is_what_was_started_with_its_mode_and_options() {
    let mut window = Window::open("").searching("nes");
    window.clicks(&["mode Sprint", "−10", "Play", "‹ Rulesets"]);
    let mut window = window.searching("pentomino");
    window.clicks(&["Edit", "‹ Rulesets", "go to Recent"]);
    assert!(window.has_button("recent NES: Sprint") && !window.has_button("recent Pentomino"));
    assert!(window.shows("Lines 30"));
    window.tap(Key::Enter);
    assert_eq!((window.rules().name.as_str(), window.rules().goal.lines), ("NES: Sprint", Some(30)));
}

#[test]
fn a_pads_keys_reach_a_game_a_mode_an_option_and_every_other_button() {
    let mut window = Window::open("");
    window.tap(Key::ArrowDown);
    for label in ["Add to favourites", "mode Dig", "18"] {
        window.tab_to(label);
        window.tap(Key::Enter);
    }
    for label in ["mods", "Edit", "Replays", "Settings", "New game", "Play"] {
        window.tab_to(label);
    }
    window.tap(Key::Escape);
    assert!(window.has_focus_on("search") && window.has_button("favourites SRS+"));
    window.tap(Key::Enter);
    assert_eq!((window.rules().name.as_str(), window.game().garbage_left()), ("SRS+: Dig", 18));
}

#[test]
fn an_old_choice_opens_whole_and_so_does_one_with_an_unknown_mode() {
    for mode in ["", r#""mode": "zen","#] {
        let window = Window::open("");
        let choice = format!(r#"{{"ruleset": "nes", {mode} "options": [["level", "7"]], "mods": ["zen"]}}"#);
        window.write(
            "settings.json",
            &format!(r#"{{"version": 1, "data": {{"language": "english", "last_choice": {choice}}}}}"#),
        );
        let mut window = window.reopen("");
        window.tap(Key::Enter);
        assert_eq!((window.rules().name.as_str(), window.game().level()), ("NES", 7));
        window.clicks(&["‹ Rulesets", "go to Recent"]);
        assert!(window.shows("Level 7 · Zen"));
    }
}

#[test]
fn of_many_games_the_picked_one_is_listed_at_once_and_the_rest_follow() {
    let window = Window::open("");
    for number in 10..50 {
        window.write(&format!("rulesets/g{number}.toml"), &format!("name = 'Own {number}'"));
    }
    let settings = r#"{"version": 1, "data": {"language": "english", "last_choice": {"ruleset": "g49"}}}"#;
    window.write("settings.json", settings);
    let mut window = window.reopen("");
    assert!(window.has_button("Own 49") && !window.has_button("Own 48"));
    window.until(|window| window.has_button("Own 48"));
    window.tap(Key::ArrowUp);
    window.tap(Key::Enter);
    assert_eq!(window.rules().name, "Own 48");
}
