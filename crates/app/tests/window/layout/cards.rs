//! The cards around the field.

use eframe::egui::{Key, Rect};
use egui_kittest::kittest::Queryable;

use super::{FIELD, overlap};
use crate::{GUIDELINE, Window};

const DUEL: &str = "extends = 'duel'\ngroup = 'Versus'\n";

/// Bars, timers, values, two tables and two labels of the greatest length.
const SIXTEEN: &str = "on_turn = function(game)
    for i = 1, 4 do game:bar(`Value bar {i}`, i, 4) end
    for i = 1, 2 do game:timer(`Value timer {i}`, 600 * i) end
    for i = 1, 6 do game:hud(`Value {i}`, 1000 * i) end
    for i = 1, 2 do game:hud(`Value {i} has a label that is as long as any label may ever be`, i) end
    for i = 1, 2 do game:table(`Value table {i}`, { { 'one', 1, 11 }, { 'two', 2, 22 }, { 'six', 6, 66 } }) end
  end";

impl Window {
    /// Each side's 16 values are in the scene, and clear of each other and of the fields.
    #[track_caller]
    fn assert_all_values_fit(&self, has_editor: bool) {
        let fields = self.field_rects();
        let values: Vec<_> =
            self.harness.query_all_by_label_contains("Value ").map(|node| node.rect()).collect();
        assert_eq!(values.len(), 16 * fields.len());
        let window = self.harness.ctx.content_rect();
        let scene = if has_editor { window.with_max_x(self.rect("Rules tab").left()) } else { window };
        for (index, rect) in values.iter().enumerate() {
            assert!(scene.contains_rect(*rect), "{rect}");
            assert!(!values[..index].iter().chain(&fields).any(|other| overlap(*rect, *other)), "{rect}");
        }
    }

    #[track_caller]
    fn assert_no_value_is_cut(&self) {
        let labels: Vec<_> =
            self.painted_texts().filter(|text| text.galley.text().starts_with("Value ")).collect();
        let sides = self.field_rects().len();
        assert_eq!((labels.len(), self.writes("66")), (16 * sides, 2 * sides));
        for label in labels {
            let size = label.galley.job.sections[0].format.font_id.size;
            assert!(!label.galley.elided && size >= 9.0, "{} at {size}", label.galley.text());
        }
    }
}

#[test]
fn sixteen_values_fit_whole_alone_and_do_not_move_the_field() {
    let mut window = Window::with_mod(&format!("{GUIDELINE}{FIELD}goal.lines = 40"), SIXTEEN);
    window.resize_to(1280.0, 720.0);
    let field = window.field_rects();
    window.click("press cw");
    assert_eq!(window.field_rects(), field);
    for has_editor in [true, false] {
        window.assert_all_values_fit(has_editor);
        window.assert_no_value_is_cut();
        window.tap(Key::F2);
    }
    window.tap(Key::F2);
    window.resize_to(640.0, 420.0);
    window.assert_all_values_fit(false);
}

#[test]
fn sixteen_values_fit_whole_in_a_match() {
    let mut window = Window::with_mod(&format!("{DUEL}{FIELD}"), SIXTEEN);
    window.start_two_people();
    window.tap(Key::G);
    window.tap(Key::Period);
    window.resize_to(1280.0, 720.0);
    for has_editor in [true, false] {
        window.assert_all_values_fit(has_editor);
        window.assert_no_value_is_cut();
        window.tap(Key::F2);
    }
}

#[test]
fn tables_that_cannot_fit_lose_rows_and_show_them_under_the_pointer() {
    let tables = "on_start = function(game)
        local rows = {} for row = 1, 12 do rows[row] = { `row {row}`, 1, 2, 3 } end
        for i = 1, 16 do game:table(`Value {i}`, rows) end end";
    let mut window = Window::with_mod(&format!("{GUIDELINE}{FIELD}"), tables);
    window.resize_to(1280.0, 720.0);
    window.assert_all_values_fit(true);
    assert_eq!(window.writes("row 12"), 0);
    let table = window.harness.get_by_label_contains("Value 16").rect();
    window.frame([eframe::egui::Event::PointerMoved(table.center())]);
    window.until(|window| window.writes("row 12") == 1);
}

#[test]
fn call_outs_have_a_room_that_no_card_or_sign_covers() {
    let mut window = Window::with_mod(
        &format!("{GUIDELINE}{FIELD}"),
        "on_turn = function(game) game.grade = 'S9' game:message('Hello') end",
    );
    window.tap(Key::H);
    for (width, height) in [(1280.0, 720.0), (1920.0, 1080.0), (900.0, 1400.0), (1100.0, 520.0)] {
        window.resize_to(width, height);
        window.click("press cw");
        let field = window.field_rects()[0];
        let call =
            window.painted_texts().find(|text| text.galley.text() == "Hello").unwrap().visual_bounding_rect();
        assert!(call.right() < field.left() && call.left() > 0.0);
        let sign = window.harness.get_by_label_contains("do not know what the mods do").rect();
        let covers: Vec<Rect> = window.plate_rects().into_iter().chain([sign]).collect();
        assert!(!covers.iter().any(|cover| overlap(*cover, call)));
        let in_line = || covers.iter().filter(|cover| cover.x_range().intersects(call.x_range()));
        let above = in_line().map(Rect::bottom).filter(|&y| y <= call.center().y).fold(0.0, f32::max);
        let below = in_line().map(Rect::top).filter(|&y| y >= call.center().y).fold(f32::MAX, f32::min);
        assert!(below - above >= 150.0 && below < field.bottom(), "{width}: {above} to {below}");
    }
}
