use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::{Window, key_event};

const ON: &str = r#""countdown": true,"#;

impl Window {
    fn figure(&self) -> Option<&'static str> {
        ["3", "2", "1"].into_iter().find(|figure| self.harness.query_by_label(figure).is_some())
    }

    /// The figures that show until the game's first frame, and how many drawn frames that takes.
    fn count_down(&mut self) -> (String, usize) {
        let mut seen = Vec::new();
        while self.game().frame() == 0 {
            seen.push(self.figure().unwrap_or_default());
            self.frames(1);
            assert!(seen.len() < 300, "it never began");
        }
        let frames = seen.len();
        seen.dedup();
        (seen.concat(), frames)
    }
}

#[test]
fn a_game_counts_down_and_a_restart_does_so_quickly() {
    let mut window = Window::feeling("", ON);
    let (figures, first) = window.count_down();
    assert!(figures == "321" && window.writes("Go!") == 1);
    window.tap(Key::Space);
    assert_eq!(window.game().pieces(), 1, "Go holds nothing up");
    window.tap(Key::R);
    let (figures, again) = window.count_down();
    assert!(figures == "321" && again <= 65 && first > 120, "{first} {again}");
}

#[test]
fn only_a_held_direction_counts_and_on_the_first_frame() {
    let mut window = Window::feeling("", ON);
    let column = window.game().piece().unwrap().x;
    for key in [Key::ArrowRight, Key::Space, Key::X, Key::Backspace] {
        window.tap(key);
    }
    window.frame([key_event(Key::ArrowLeft, true, Modifiers::NONE)]);
    for _ in 0..2 {
        window.count_down();
        let (game, at) = (window.game(), window.game().piece().unwrap());
        assert_eq!((game.frame(), game.pieces(), at.x, at.state), (1, 0, column - 1, 0));
        window.tap(Key::R);
    }
}

#[test]
fn a_pause_holds_it_and_enter_skips_it() {
    let mut window = Window::feeling("", ON);
    window.tap(Key::P);
    window.frames(200);
    assert_eq!(window.figure(), None);
    window.tap(Key::P);
    assert_eq!((window.figure(), window.game().frame()), (Some("3"), 0));
    window.tap(Key::Enter);
    assert!(window.figure().is_none() && window.game().frame() > 0);
}

#[test]
fn a_puzzle_has_none() {
    let mut window = Window::feeling("", ON).reopen("puzzles");
    window.tap(Key::R);
    assert!(window.figure().is_none() && window.game().frame() > 0);
}

#[test]
fn a_game_that_a_mended_mod_lets_start_has_none() {
    let window = Window::feeling("mods = ['mod.lua']", ON);
    window.write("rulesets/mod.lua", "return { on_start = function() error('not yet') end }");
    let mut window = window.reopen("mine");
    assert!(window.shows("A mod failed"));
    window.write("rulesets/mod.lua", "return {}");
    window.until_noticed(|window| window.shows("Ready"));
    window.click("Start");
    assert!(window.game().frame() > 0);
}
