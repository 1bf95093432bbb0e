//! What the window makes of a mod's text: the keys that it names, and the rules that it touches.

use eframe::egui::Key;
use minoforge_session::Replay;

use crate::{BARS, Window};

#[test]
fn a_replay_whose_mod_asks_for_an_unknown_key_is_watched_and_taken_over() {
    let scorer = "buttons = { zap = { key = 'Enter' } }, on_score = function() return 77 end";
    let mut window = Window::with_mod(BARS, scorer);
    window.tap(Key::Space);
    window.click("‹ Rulesets");
    let replay = window.replay();
    let json = serde_json::to_string(&Replay::from_bytes(&std::fs::read(&replay).unwrap()).unwrap()).unwrap();
    let changed: Replay = serde_json::from_str(&json.replace("'Enter'", "'Entre'")).unwrap();
    std::fs::write(&replay, changed.to_bytes().unwrap()).unwrap();
    let mut window = window.reopen(replay.to_str().unwrap());
    window.until(|window| window.game().score() == 77);
    window.click("Take over here");
    window.frames(30);
    assert_eq!(window.game().own_buttons()[0].name, "zap");
    window.tap(Key::F2);
    assert!(window.shows("there is no key `Entre`"));
    assert_eq!(window.game().score(), 77);
}

#[test]
fn the_help_warns_of_what_a_mod_does_however_it_is_spaced() {
    for (body, warns) in [
        ("game.score+=1", true),
        ("game.score *= 2", true),
        ("game : win ()", true),
        ("local _ = game.state.window -- game:lose()\n", false),
    ] {
        let mut window = Window::with_mod(BARS, &format!("on_lock = function(game) {body} end"));
        window.tap(Key::F1);
        assert_eq!(window.shows("may change this"), warns, "{body}");
    }
}
