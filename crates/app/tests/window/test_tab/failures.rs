//! A failure is drawn as what was expected, beside what happened.

use eframe::egui::epaint::{RectShape, Shape};
use eframe::egui::{Color32, Rect};

use crate::{BARS, Window};

impl Window {
    /// The cells that are outlined on a board of this size, from what was painted.
    fn outlined(&self, board: &str, size: (i32, i32)) -> Vec<(i32, i32)> {
        let outlines: Vec<Rect> = (self.harness.output().shapes.iter())
            .filter_map(|painted| match &painted.shape {
                Shape::Rect(RectShape { rect, stroke, .. }) if stroke.color == Color32::WHITE => Some(*rect),
                _ => None,
            })
            .collect();
        let cells = (0..size.0).flat_map(|x| (0..size.1).map(move |y| (x, y)));
        cells.filter(|&at| outlines.iter().any(|rect| rect.contains(self.cell(board, size, at)))).collect()
    }
}

#[test]
fn two_boards_are_drawn_with_the_differing_cells_marked_and_the_values_side_by_side() {
    let mut window = Window::with_tests(
        "[[test]]\nboard = '#.../##.#'\ninputs = 'place'\nexpect = { board = '..#./##.I', score = 7, lines = 1 }",
    );
    window.until_tests_say("0 passed, 1 failed");
    let boards = ["expected", "actual"].map(|side| format!("{side} board, marked at [0, 1] [2, 1] [3, 0]"));
    for board in &boards {
        assert_eq!(window.outlined(board, (4, 4)), [(0, 1), (2, 1), (3, 0)]);
    }
    assert!(window.shows("3 cells differ") && !window.shows("expected lines"));
    for [left, right] in [boards, ["expected score: 7", "actual score: 10"].map(str::to_owned)] {
        let (left, right) = (window.rect(&left), window.rect(&right));
        assert!(left.top() == right.top() && left.right() < right.left());
    }
}

#[test]
fn a_piece_in_the_wrong_place_is_drawn_at_the_show_that_saw_it() {
    let mut window = Window::with_tests(
        "[[test]]\nstart = 'I:0:0,2'\ninputs = 'show down show'
         shows = [{ score = 0 }, { piece.cells = [[0, 1], [1, 1], [2, 1], [3, 0]] }]",
    );
    window.until_tests_say("At show 2");
    assert!(!window.shows("At show 1"));
    assert_eq!(window.outlined("actual board, marked at [3, 0] [3, 1]", (4, 4)), [(3, 0), (3, 1)]);
}

#[test]
fn a_column_that_only_one_board_has_differs_and_a_place_off_any_board_is_spelled() {
    let mut window = Window::with_tests(
        "[[test]]\nboard = '#...'\nexpect = { board = '#....', marks = [[0, 2000000000]] }",
    );
    window.until_tests_say("expected board, marked at [4, 0]");
    assert!(window.has_widget("expected marks: [[0,2000000000]]") && window.has_widget("actual marks: None"));
}

#[test]
fn a_replay_is_drawn_on_the_frame_that_first_differs() {
    let mut window = Window::with_replay_as_test();
    window.retype_rules(&BARS.replace("[10]", "[11]"));
    window.until_tests_say("The games first differ on frame");
    assert!(window.has_widget("expected score: 10") && window.has_widget("actual score: 11"));
    assert!(window.shows("cannot be accepted") && !window.shows("accept old") && !window.shows("edit old"));
    window.retype_rules(&BARS.replace("width = 4", "width = 5"));
    window.until_tests_say("actual board, marked at [4, 0]");
}
