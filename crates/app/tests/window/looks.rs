//! Styles of cell, palettes and backdrops, and editing them.

use eframe::egui::{Color32, Key};
use minoforge_library::builtin;
use minoforge_rules::settings::CellStyle;

use crate::{BARS, GUIDELINE, Window};

const PINK: Color32 = Color32::from_rgb(0xf0, 0x40, 0xa0);
const TEAL: Color32 = Color32::from_rgb(0x10, 0xa0, 0x90);

#[test]
fn the_palette_and_the_backdrop_follow_the_level_and_start_over() {
    let look = "[levels]\nevery = 1\n[look]\nbackdrop = 'none'\npalettes = ['#f040a0', '#10a090']\nbackdrop_colors = ['#010203', '#040506']";
    let mut window = Window::playing(&format!("{BARS}{look}"));
    for level in 0..3 {
        let colors = [PINK, Color32::from_rgb(1, 2, 3), TEAL, Color32::from_rgb(4, 5, 6)];
        let is_first = level % 2 == 0;
        assert_eq!(colors.map(|color| window.paints(color)), [is_first, is_first, !is_first, !is_first]);
        window.pay();
        window.frames(90);
    }
}

#[test]
fn a_piece_that_is_given_a_colour_keeps_it_under_inherited_palettes() {
    let rules = "extends = 'nes'\nqueue.pieces = 'T T L'\nlook.palettes = '#10a090'\n";
    let paints = |more: &str| {
        let window = Window::playing(&format!("{rules}{more}"));
        [PINK, TEAL].map(|color| window.paints(color))
    };
    assert_eq!(paints(""), [false, true]);
    assert_eq!(paints("pieces.T.color = '#f040a0'"), [true, false]);
    assert_eq!(paints("pieces.L.color = '#f040a0'"), [false, true]);
}

#[test]
fn colours_that_are_dealt_never_share_one_of_a_palette() {
    let paints = |palette: &str| {
        let rules = "extends = 'puyo-tsu'\noptions.colors = false\npalette.letters = 'rg'\ngrid.board = 'rg'";
        let window = Window::playing(&format!("{rules}\nlook.palettes = [[{palette}]]"));
        [PINK, TEAL].map(|color| window.paints(color))
    };
    assert_eq!(paints("'#f040a0', '#f040a0', '#10a090'"), [true, true]);
    assert_eq!(paints("'#f040a0', '#f040a0'"), [false, false]);
}

#[test]
fn neighbours_flow_together_only_as_the_look_says() {
    // Flat cells that have joined share the corners between them.
    let shared = |join: &str, board: &str| {
        let cells = "cells = { q.color = '#f040a0', z = { color = '#f040a0' } }";
        let window = Window::playing(&format!(
            "{GUIDELINE}{cells}\ngrid.board = '{board}'\nlook = {{ cells = 'flat', join = '{join}' }}"
        ));
        let corners = window.corners(PINK);
        assert_eq!(corners.len(), 8);
        (0..8).filter(|&index| corners[..index].contains(&corners[index])).count()
    };
    assert_eq!(
        [shared("never", "qq"), shared("alike", "qq"), shared("alike", "q/q"), shared("alike", "qz")],
        [0, 2, 2, 0]
    );
}

#[test]
fn a_locked_piece_stays_one_shape_and_apart_from_the_next() {
    let mut window = Window::playing(
        "pieces.D = { shape = '##', color = '#f040a0' }\nqueue.previews = 0\nlook = { cells = 'flat', join = 'pieces' }",
    );
    for _ in 0..2 {
        window.tap(Key::Space);
        window.frames(60);
    }
    let corners = window.corners(PINK);
    let shared = (0..corners.len()).filter(|&index| corners[..index].contains(&corners[index])).count();
    assert_eq!((corners.len(), shared), (3 * 8, 3 * 2));
}

#[test]
fn colour_blind_patterns_are_drawn_in_every_look() {
    for part in builtin::parts().into_iter().filter(|part| part.starts_with("parts/look/")) {
        let window = Window::editing(&format!("extends = ['puyo-tsu', '{part}']\ngrid.board = 'rrgb..'"));
        window.write("settings.json", r#"{"version": 1, "data": {"language": "en", "color_blind": true}}"#);
        let window = window.reopen("mine");
        for color in [[213_u8, 94, 0], [0, 158, 115], [0, 114, 178]] {
            let [ink, pattern] = [0, 110].map(|by| color.map(|channel| channel.saturating_sub(by)));
            assert!(
                [ink, pattern].iter().all(|&[r, g, b]| window.paints(Color32::from_rgb(r, g, b))),
                "{part}"
            );
        }
    }
}

#[test]
fn a_look_is_picked_from_the_parts_and_shows_at_once() {
    let (mut window, mortar) = (Window::editing(GUIDELINE), Color32::from_rgb(0x16, 0x24, 0x0f));
    assert!(!window.paints(mortar));
    window.press("The field");
    window.frames(30);
    window.clicks(&["look part", "Handheld"]);
    assert!(window.paints(mortar) && window.game().rules().look.cells == CellStyle::Pixel);
}

#[test]
fn palettes_and_tiles_are_edited_in_the_rules_tab() {
    let mut window = Window::editing(&format!("{GUIDELINE}[look]\ncells = 'pixel'\ntiles = ['##/##']\n"));
    window.type_in("search settings", "look.palettes");
    for label in ["look.palettes", "look.palettes", "shorten look.palettes.1"] {
        window.press(label);
    }
    let colors: Vec<_> = window.rules().pieces().iter().map(|piece| piece.color).collect();
    assert_eq!(window.rules().look.palettes, [&colors[..], &colors[..6]]);
    window.press("remove look.palettes.0");
    assert_eq!(window.rules().look.palettes, [&colors[..6]]);

    window.type_in("search settings", "look.tiles");
    window.click("look.tiles brush k");
    window.drag(&[window.cell("look.tiles.0", (2, 2), (0, 1))]);
    assert!(window.text().contains("k#/##"), "{}", window.text());
    window.type_in("look.tiles.0 size", "4");
    assert!(window.text().contains("kk##/kk##/####/####"), "{}", window.text());
}

#[test]
fn an_outline_mark_does_not_give_away_an_invisible_cell() {
    let drawn = |look: &str, board: &str| {
        let mut window = Window::with_mod(
            &format!("{GUIDELINE}grid.board = '{board}'\n{look}"),
            "on_start = function(game) game:mark(1, 1, '#f040a0') end",
        );
        window.frames(10);
        [PINK, PINK.gamma_multiply(0.7), Color32::BLACK].map(|color| window.corners(color).len())
    };
    let (hidden, filled, empty) =
        ("look = { visible_for = 0, fade = 0 }", "##......../##........", ".........#");
    assert_ne!(drawn("", filled), drawn("", empty));
    assert_eq!(drawn(hidden, filled), drawn(hidden, empty));
}
