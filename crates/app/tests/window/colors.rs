//! Making a matching game, and painting in its colours, with the mouse.

use eframe::egui::Key;
use minoforge_rules::settings::{CellTrait, ClearBy};
use minoforge_rules::{Point, Slot};

use crate::{GUIDELINE, Window};

const PUYO: &str = "extends = \"puyo-tsu\"\n";

impl Window {
    /// Shows this setting alone.
    pub fn find(&mut self, key: &str) {
        self.type_in("search settings", key);
    }

    fn paint(&mut self, canvas: &str, size: (i32, i32), cell: (i32, i32)) {
        self.drag(&[self.cell(canvas, size, cell)]);
    }

    fn written(&self, path: &[&str]) -> String {
        let table = toml::Value::Table(self.text().parse().unwrap());
        let value = path.iter().try_fold(&table, |value, key| value.get(key));
        value.unwrap_or_else(|| panic!("no {path:?} in {}", self.text())).to_string().replace('"', "")
    }
}

#[test]
fn guideline_becomes_a_three_colour_matching_game() {
    let mut window = Window::editing(GUIDELINE);
    window.clicks(&["clear.by groups", "remove palette.letters y", "Save"]);
    let saved = "extends = \"guideline\"\n\n[clear]\nby = \"groups\"\n\n[palette]\nletters = \"rgb\"\n\n\
                 [grid]\ncollapse = \"cells\"\ncollapse_at_lock = true\n";
    assert_eq!(window.read("rulesets/mine.toml"), saved);
    window.tap(Key::R);
    while window.game().lines() == 0 {
        assert_eq!(window.game().outcome(), None);
        window.tap(Key::Space);
        window.until(|window| window.game().waiting().is_none());
    }
    assert!(window.board().chars().all(|letter| "rgb./".contains(letter)), "{}", window.board());
}

#[test]
fn a_match_rule_brings_a_size_that_suits_it_and_is_one_undo() {
    let mut window = Window::editing(GUIDELINE);
    window.click("clear.by squares");
    assert_eq!((window.rules().clear.by, window.rules().clear.size), (ClearBy::Squares, 2));
    window.click("clear.by lines");
    assert_eq!(window.rules().clear.size, 4);
    window.clicks(&["Undo", "Undo"]);
    assert_eq!(window.text(), GUIDELINE);
}

#[test]
fn a_kind_of_cell_is_added_described_scattered_and_removed() {
    let mut window = Window::editing(PUYO);
    window.find("kinds of cell boards");
    window.click("cells");
    window.click("cells.A.is fixed");
    window.click("cells.A.is fixed");
    assert!(window.rules().cell_kinds().get('A').is_some(), "{}", window.text());
    window.clicks(&[
        "cells.A.is goal",
        "cells.A.like on",
        "cells.A.like g",
        "cells.A.glyph on",
        "cells.A.glyph ♥",
    ]);
    let kinds = window.rules().cell_kinds().clone();
    assert!(kinds.of('A').is(CellTrait::Goal) && !kinds.of('A').is(CellTrait::Fixed));
    assert_eq!((kinds.of('A').class, kinds.of('A').glyph), (kinds.of('g').class, Some('♥')));

    window.find("fill.letters");
    window.clicks(&[
        "add fill.letters A",
        "add fill.letters r",
        "add fill.letters b",
        "remove fill.letters #",
    ]);
    window.find("fill.count");
    window.clicks(&["choose fill.count", "12"]);
    window.tap(Key::R);
    assert_eq!(window.game().goals_left(), 4, "{}", window.text());
    window.find("kinds of cell boards");
    window.click("remove cells.A");
    assert_eq!(window.game().goals_left(), 0);
}

#[test]
fn optional_settings_start_from_values_that_play() {
    let mut window = Window::editing(GUIDELINE);
    for key in ["levels.speed", "rotation.second_press", "scoring.per_match", "palette.bag", "fill.apart"] {
        window.find(key);
        window.click(&format!("{key} on"));
        assert!(window.rules().written(key).is_some(), "{}", window.text());
    }
    window.find("rotation.second_press");
    window.click("choose rotation.second_press");
    let slider = window.rect("rotation.second_press slider");
    window.drag(&[slider.center(), slider.right_center()]);
    assert_eq!(window.written(&["rotation", "second_press"]), "60f");
}

#[test]
fn fatal_places_are_clicked_on_a_field() {
    let mut window = Window::editing(PUYO);
    window.find("top_out.cells");
    window.click("unfold top_out.cells");
    window.paint("paint top_out.cells", (6, 12), (3, 11));
    assert_eq!(window.rules().top_out.cells, [Point::new(2, 11), Point::new(3, 11)]);
    window.paint("paint top_out.cells", (6, 12), (2, 11));
    assert_eq!(window.written(&["top_out", "cells"]), "[[3, 11]]");
}

#[test]
fn a_board_is_painted_in_any_of_the_games_letters() {
    let mut window = Window::editing("extends = 'dr-mario'\nfill.count = 0\ngrid.board = 'y.......'\n");
    window.find("grid.board");
    window.click("unfold grid.board");
    for (letter, x) in [("R", 1), ("b", 2), ("b", 1), ("Y", 3), ("b", 2)] {
        window.click(&format!("board brush {letter}"));
        window.paint("paint grid.board", (8, 16), (x, 0));
    }
    assert_eq!(window.rules().grid.board.to_string(), "yb.Y....");
}

#[test]
fn a_piece_keeps_its_letters_and_digits_through_every_edit() {
    let mut window = Window::editing("palette.letters = 'rgb'\n[pieces.P]\nshape = '1#1'\n");
    window.clicks(&["Pieces tab", "piece brush y"]);
    window.paint("piece canvas", (7, 7), (2, 4));
    assert_eq!(window.written(&["pieces", "P", "shape"]), "y../1#1");
    window.click("Mirror");
    assert_eq!(window.rules().pieces()[0].slots, [Slot::Drawn('y'), Slot::Dealt, Slot::Dealt, Slot::As(1)]);
    let before = window.rules().pieces().to_vec();
    window.click("Each state is drawn");
    assert!(window.text().contains("states"));
    assert_eq!(window.rules().pieces(), before);
    window.click("Other states are derived by turning");
    assert_eq!(window.rules().pieces()[0].slots, before[0].slots);
}

#[test]
fn a_cell_that_is_recoloured_changes_in_every_drawn_state() {
    let mut window = Window::editing("extends = 'dr-mario'\n");
    window.clicks(&["Pieces tab", "piece brush r"]);
    window.paint("piece canvas", (7, 7), (2, 2));
    assert_eq!(window.written(&["pieces", "P", "states"]), "[../r2, r./2., ../2r, 2./r.]");
}

#[test]
fn drawing_the_states_of_a_piece_that_cycles_draws_its_turns() {
    let mut window = Window::editing("extends = 'columns'\npieces.P.shape = 'r/g/b'\n");
    window.clicks(&["Pieces tab", "Each state is drawn"]);
    assert!(window.written(&["pieces", "P", "states"]).starts_with("[.r./.g./.b., .../bgr/..., "));
}

#[test]
fn a_setting_that_a_mod_has_changed_says_so() {
    let mut window =
        Window::with_mod(GUIDELINE, "on_lock = function(game) game:set('queue.previews', 2) end");
    assert!(!window.shows("Changed by mods"));
    window.tap(Key::Space);
    window.click("queue.previews = 2");
    assert!(window.shows("A mod has changed this in the game in play, to 2."));
    window.tap(Key::Backspace);
    assert!(!window.shows("A mod has changed") && !window.shows("Changed by mods"));
}

#[test]
fn balance_counts_the_matches_and_chains_of_a_matching_game() {
    let mut window = Window::editing("extends = 'columns'\ngoal.pieces = 3\n");
    window.open_balance();
    window.until_played();
    assert!(
        window.shows("Longest chain") && !window.shows("Singles") && !window.shows("could not be played")
    );
}
