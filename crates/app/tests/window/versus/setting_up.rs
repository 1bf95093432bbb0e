//! The ways into a match, and its set-up card.

use eframe::egui::Key;
use minoforge_session::Seat::{Left, Right};
use tempfile::TempDir;

use super::DROP;
use crate::Window;

fn picking(search: &str) -> Window {
    let mut window = Window::open("");
    window.frame([eframe::egui::Event::Text(search.to_owned())]);
    window.frames(3);
    window
}

#[test]
fn one_key_starts_a_match_against_a_bot_after_a_countdown() {
    let mut window = Window::open("duel");
    window.tap(Key::Enter);
    window.tap(Key::Space);
    assert!(window.round().tick() == 0 && window.told("3") == ["", ""]);
    window.until(|window| window.side(Right).pieces() == 2);
    assert_eq!(window.side(Left).pieces(), 0);
    window.tap(Key::Space);
    assert_eq!(window.side(Left).pieces(), 1);
}

#[test]
fn the_picker_leads_to_a_match_or_to_a_game_alone() {
    let is_match = |search: &str, act: &dyn Fn(&mut Window)| {
        let mut window = picking(search);
        act(&mut window);
        assert!(window.game().attacks());
        window.harness.state().round().is_some()
    };
    assert!(is_match("duel", &|window| window.tap(Key::Enter)));
    assert!(!is_match("duel", &|window| window.clicks(&["mode As it is", "Play"])));
    assert!(!is_match("puyo-tsu", &|window| window.tap(Key::Enter)));
    assert!(is_match("puyo-tsu", &|window| window.clicks(&["mode Versus", "Play"])));
    assert!(is_match("guideline", &|window| window.clicks(&["mode Versus", "Jstris", "Play"])));
}

#[test]
fn a_game_without_attack_gets_a_part_at_the_card() {
    let mut window = Window::open("guideline");
    window.clicks(&["Game", "Set up a match"]);
    window.tap(Key::Enter);
    assert!(window.shows("has no attack rules"));
    window.click("Game Boy");
    assert!(window.text().contains("parts/attack/game-boy"));
    window.start();
    assert!(window.side(Right).attacks());
}

#[test]
fn the_choices_are_remembered_but_a_handicap_stays_with_its_ruleset() {
    let mut window = Window::open("game-boy-link");
    window.clicks(&["right strength 6", "other options", "3"]);
    window.type_in("rounds to win", "9");
    let window = window.reopen("game-boy-link");
    assert!(window.shows("Fastest bot") && window.shows("First to 9"));
    assert_eq!([Left, Right].map(|seat| window.side(seat).board().stack().len()), [0, 6]);
    let window = window.reopen("duel");
    assert!(window.shows("Fastest bot") && window.shows("First to 2"));
}

#[test]
fn settings_from_before_matches_open_whole() {
    let home = TempDir::new().unwrap();
    let settings = r#"{"version": 1, "data": {"language": "english", "keys": {"hard": ["J"]}}}"#;
    std::fs::write(home.path().join("settings.json"), settings).unwrap();
    let mut window = Window::at(home, "duel");
    window.start();
    window.tap(Key::J);
    assert!(window.side(Left).pieces() == 1 && !window.shows("Dismiss"));
}

#[test]
fn a_shared_key_is_rebound_without_touching_a_lone_players() {
    let mut window = Window::two_people("");
    window.clicks(&["Game", "Settings", "keyboard tab", "right keys", "bind right:hard"]);
    window.tap(Key::P);
    window.click("Done");
    window.tap(Key::P);
    window.tap(DROP[1]);
    assert_eq!([Left, Right].map(|seat| window.side(seat).pieces()), [0, 2]);
    window.clicks(&["Game", "Play alone"]);
    window.tap(Key::Enter);
    window.tap(Key::P);
    assert!(window.shows("Paused"));
}

#[test]
fn a_users_player_model_is_an_opponent_once_its_file_is_right() {
    let mut window = Window::open("duel");
    let path = window.path("hasty.toml");
    std::fs::write(&path, "extends = 'beginner'\nreaction = -1").unwrap();
    window.type_in("right model", path.to_str().unwrap());
    window.tap(Key::Enter);
    assert!(window.shows("`reaction` must be") && window.shows("Start (Enter)"));
    std::fs::write(&path, "extends = 'beginner'\nreaction = 0\ntaps = 60").unwrap();
    window.start();
    window.until(|window| window.side(Right).pieces() >= 5);
    assert!(window.shows("hasty") && window.side(Right).frame() < 150);
}

#[test]
fn a_program_that_cannot_play_keeps_the_card_up_and_says_why() {
    let mut window = Window::open("duel");
    window.click("right program");
    window.tap(Key::Enter);
    assert!(window.shows("Type the command"));
    window.type_in("right command", "no-such-bot-anywhere");
    window.tap(Key::Enter);
    assert!(window.shows("no-such-bot-anywhere") && window.shows("Start (Enter)"));
}

#[test]
fn the_bot_that_is_watched_is_the_one_that_was_typed() {
    let mut window = Window::open("guideline");
    window.clicks(&["Game", "Settings"]);
    window.type_in("watched bot", "nobody");
    window.click("Done");
    window.tap(Key::B);
    assert!(window.shows("nobody") && !window.shows("Faster"));
    window.clicks(&["Dismiss", "Game", "Settings"]);
    window.type_in("watched bot", "bcts");
    window.click("Done");
    window.tap(Key::B);
    window.until(|window| window.game().pieces() > 1);
}

#[test]
#[cfg(unix)]
fn an_outside_bot_plays_in_the_balance_tab_once_it_is_asked_to() {
    let mut window = Window::editing("extends = 'duel'\ngroup = ''\ngoal.pieces = 3");
    window.clicks(&["Game", "Settings"]);
    window.type_in("watched bot", "tbp:sh -c 'echo oops >&2; exit 3'");
    window.click("Done");
    window.open_balance();
    window.clicks(&["balance players", "Another…"]);
    window.until_played();
    assert!(window.shows("Attack") && !window.shows("forfeited"));
    window.click("Let it play");
    window.until(|window| window.shows("forfeited"));
    assert!(window.shows("oops"));
}
