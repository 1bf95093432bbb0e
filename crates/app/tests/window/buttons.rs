//! The buttons that mods declare.

use eframe::egui::Key;

use crate::{BARS, Window};

/// `zap` asks for a free key, and `boost` for the one that turns back.
const MOD: &str = "buttons = { boost = { label = 'Boost', key = 'Z' }, zap = { label = 'Zap', key = 'V' } },
    on_press = function(game, button) game.score += if button == 'zap' then 1 else 100 end";

impl Window {
    /// Saves the last pieces as a test, which must pass. Returns the file.
    pub fn save_the_last_pieces(&mut self) -> String {
        self.click("Tests tab");
        self.click("Save the last pieces as a test");
        self.until(|window| window.shows("1 passed, 0 failed"));
        self.read("rulesets/mine.test.toml")
    }
}

#[test]
fn each_gets_its_key_or_a_free_one_and_a_place_on_the_screen() {
    let mut window = Window::with_mod(BARS, MOD);
    for (key, score) in [(Key::Z, 0), (Key::V, 1), (Key::D, 101)] {
        window.tap(key);
        assert_eq!(window.game().score(), score, "{key:?}");
    }
    window.clicks(&["Show keys", "press zap"]);
    assert_eq!(window.game().score(), 102);
    assert_eq!((window.writes("Boost"), window.writes("D")), (2, 1), "the key list, and the button");
    window.tap(Key::F1);
    assert!(window.shows("Boost") && window.writes("D") == 2);
}

#[test]
fn a_new_key_is_kept_by_the_buttons_name() {
    let mut window = Window::with_mod(BARS, MOD);
    window.clicks(&["Game", "Settings", "keyboard tab"]);
    window.press("bind mod:zap");
    window.tap(Key::Q);
    window.click("Done");
    window.write(
        "rulesets/mod.lua",
        &format!("return {{ {} }}", MOD.replace("{ boost", "{ another = {}, boost")),
    );
    let mut window = window.reopen("mine");
    window.tap(Key::Q);
    assert_eq!(window.game().score(), 1);
}

#[test]
fn saved_tests_and_replays_press_them() {
    let mut window = Window::with_mod(BARS, MOD);
    window.tap(Key::V);
    window.tap(Key::Space);
    assert!(window.save_the_last_pieces().contains("+zap"));
    window.clicks(&["‹ Rulesets", "Replays"]);
    window.until(|window| window.shows("Watch"));
    window.click("Watch");
    window.until(|window| window.game().score() == 11);
}
