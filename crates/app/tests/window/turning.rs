//! The Kicks tab and its practice board, under held buttons, second presses and colours.

use eframe::egui::Key;

use crate::Window;

const LEANING: &str = r#"
pieces.T = { shape = ".#./###", kicks = "lean" }
kicks.lean.cw = [{ by = [-1, 0], held = "left" }, [0, 0], [0, 1]]
"#;

#[test]
fn a_held_button_is_kept_chosen_and_mirrored() {
    let mut window = Window::editing(LEANING);
    window.clicks(&["Kicks tab", "remove test 3", "held 2", "Soft held", "mirror turn", "0→3"]);
    for turn in [
        r#"0-1 = [{ by = [-1, 0], held = "left" }, { by = [0, 0], held = "soft" }]"#,
        r#"0-3 = [{ by = [1, 0], held = "right" }, { by = [0, 0], held = "soft" }]"#,
    ] {
        assert!(window.text().contains(turn), "{}", window.text());
    }
}

#[test]
fn the_practice_board_tries_a_test_only_while_its_button_is_held() {
    let mut window = Window::editing(LEANING);
    window.clicks(&["Kicks tab", "press cw"]);
    assert!(window.shows("1: not tried here") && window.shows("2: wins"));
    window.click("hold left");
    assert!(window.shows("1: wins"));
}

#[test]
fn a_second_press_swaps_a_pair_in_a_well_as_the_game_does() {
    let mut window = Window::editing("extends = 'puyo-tsu'\n");
    window.clicks(&["Kicks tab", "practice brush y"]);
    for x in [1, 3] {
        window.drag(&[0, 5].map(|y| window.cell("practice board", (6, 14), (x, y))));
    }
    window.tap(Key::A);
    assert!(!window.shows(": wins"), "the half-turn button is off");
    window.tap(Key::X);
    assert!(window.shows("Press again") && !window.shows(": wins"));
    window.tap(Key::X);
    assert!(window.shows("A second press") && window.shows("1: wins"));
    window.clicks(&["Tests tab", "Save the practice board's turn"]);
    window.until(|window| window.shows("1 passed, 0 failed"));
    let test = window.read("rulesets/mine.test.toml");
    for part in ["\"P:0:2,3:rg\"", "\"cw*2\"", ".y.y..", "state = 2"] {
        assert!(test.contains(part), "{test}");
    }
}

#[test]
fn a_piece_that_cycles_has_no_kicks_to_edit() {
    let mut window = Window::editing("extends = 'columns'\n");
    window.clicks(&["Kicks tab", "press cw"]);
    assert!(window.shows("only moves the colours") && window.shows("1: wins") && !window.shows("kick grid"));
}
