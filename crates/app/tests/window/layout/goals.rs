//! Each goal's bar is as full as the game says.

use eframe::egui::{Color32, Key};
use egui_kittest::kittest::Queryable;

use crate::{BARS, Window};

/// The first piece sets off a chain of two steps, of four cells each.
const CHAIN: &str = "extends = 'puyo-tsu'
grid.board = '..g.../..r.../..rg../.bggb.'
pieces.P.shape = 'r/r'
spawn.x = 1
drop.hard = 'lock'
";

impl Window {
    /// How much of its track the bar with this label has painted, in percent.
    #[track_caller]
    fn bar_percent(&self, label: &str) -> i32 {
        let entry = self.harness.get_by_label_contains(label).rect().expand(0.5);
        let mut within = self.painted_rects().filter(|shape| entry.contains_rect(shape.rect));
        let track = within.find(|shape| shape.fill == Color32::from_white_alpha(36)).unwrap().rect;
        within.next().map_or(0, |fill| (100.0 * fill.rect.width() / track.width()).round() as i32)
    }

    /// At first, and after each of some hard drops.
    #[track_caller]
    fn bar_by_drops(&mut self, label: &str, drops: usize) -> Vec<i32> {
        let mut percents = vec![self.bar_percent(label)];
        for _ in 0..drops {
            self.tap(Key::Space);
            percents.push(self.bar_percent(label));
        }
        percents
    }
}

#[test]
fn counted_goals_fill_from_empty_to_full() {
    for (settings, label) in [
        ("goal.lines = 4", "Goal: lines: "),
        ("goal.score = 40", "Goal: score: "),
        ("goal.pieces = 4", "Goal: pieces: "),
        ("goal.level = 3\nlevels = { first = 1, every = 2 }", "Goal: level: "),
        ("goal.clear = 'combo >= 3'", "Goal: clears in a row: "),
    ] {
        let mut window = Window::editing(&format!("{settings}\n{BARS}"));
        assert_eq!(window.bar_by_drops(label, 4), [0, 25, 50, 75, 100], "{settings}");
        assert!(window.game().outcome().is_some(), "{settings}");
    }
}

#[test]
fn the_time_left_empties() {
    let mut window = Window::editing(&format!("goal.time = '100f'\n{BARS}"));
    for frame in [25, 60, 100] {
        window.until(|window| window.game().frame() == frame);
        assert_eq!(i64::from(window.bar_percent("Time left: ")), 100 - frame);
    }
}

#[test]
fn garbage_counts_from_the_rows_that_the_game_began_with() {
    let rules = "goal.garbage = true\ngrid.width = 4\npieces.I.shape = '####'\n";
    let dig = "on_turn = function(game) for x = 0, 3 do game:set_cell(x, 0, nil) end end";
    for (settings, by_mod) in [
        ("garbage.rows = 4", ""),
        ("garbage = { rows = 2, total = 4 }", ""),
        ("grid.board = '#.../#...'\ngarbage.rows = 2", ""),
        ("", "on_start = function(game) for y = 0, 3 do game:set_cell(0, y, '#') end end,"),
    ] {
        let mut window = Window::with_mod(&format!("{rules}{settings}"), &format!("{by_mod} {dig}"));
        let all = window.game().garbage_left();
        assert_eq!(window.bar_percent("Garbage left: "), 0, "{settings}");
        window.tap(Key::X);
        let dug = all - window.game().garbage_left();
        assert!(dug > 0, "{settings}");
        assert_eq!(window.bar_percent("Garbage left: "), (100.0 * dug as f32 / all as f32).round() as i32);
    }
}

#[test]
fn a_puzzles_pieces_run_down() {
    let mut window = Window::editing(&format!("extends = 'parts/puzzle'\nqueue.pieces = 'I I I I'\n{BARS}"));
    assert_eq!(window.bar_by_drops("Pieces left: ", 3), [100, 75, 50, 25]);
}

#[test]
fn bars_move_with_each_step_of_a_chain() {
    let goal_cells = CHAIN.replace(".bggb.", "VbGgbV")
        + "cells.G = { like = 'g', is = ['goal'] }\ncells.V = { like = 'y', is = ['goal'] }";
    for (rules, label, percents) in [
        (format!("{CHAIN}goal.lines = 4"), "Goal: matches: ", [25, 50]),
        (format!("{CHAIN}goal.score = 400"), "Goal: score: ", [10, 90]),
        (format!("{CHAIN}goal.clear = 'chain >= 3'"), "Goal: chain: ", [25, 50]),
        (format!("{CHAIN}goal.clear = 'combo >= 1'"), "Goal: clears in a row: ", [50, 50]),
        (format!("{CHAIN}levels = {{ by = 'cells', every = 16 }}"), "Cells to next level: ", [25, 50]),
        (
            format!("{CHAIN}goal.perfect_clear = true\nqueue.pieces = 'P P'"),
            "Goal: perfect clear: ",
            [40, 80],
        ),
        (goal_cells, "Goal cells left: ", [0, 33]),
    ] {
        let mut window = Window::editing(&rules);
        assert_eq!(window.bar_percent(label), 0, "{label}");
        window.tap(Key::Space);
        for (steps, percent) in (1..).zip(percents) {
            window.until(|window| window.game().output().steps.len() == steps);
            assert_eq!((window.game().pieces(), window.bar_percent(label)), (0, percent), "{label}");
        }
        window.until(|window| window.game().pieces() == 1);
        assert_eq!(window.bar_percent(label), percents[1], "{label}");
    }
}
