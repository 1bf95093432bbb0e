//! Labels, their order, and the view of what has been changed.

use eframe::egui::vec2;
use egui_kittest::kittest::Queryable;
use minoforge_rules::settings::RandomizerKind;

use crate::{GUIDELINE, Window};

#[test]
fn a_setting_has_a_label_and_is_found_by_that_or_its_key() {
    let mut window = Window::editing("");
    for search in ["garbage.every", "row rises"] {
        window.type_in("search settings", search);
        assert!(window.reads("A row rises every") && !window.reads("Every"), "{search}");
    }
    assert!(!window.shows("(The default.)"));
    window.type_in("search settings", "same_hole");
    window.point_at("Same hole chance");
    assert!(window.reads("garbage.same_hole\n(The default.)"));
}

#[test]
fn a_part_is_found_by_its_sort_or_its_name() {
    let mut window = Window::editing(GUIDELINE);
    window.type_in("search settings", "Rotation system");
    assert!(window.shows("rotation part") && !window.shows("look part"));
    window.type_in("search settings", "handheld");
    assert!(!window.shows("rotation part") && !window.shows("Nothing matches."));
    window.clicks(&["look part", "Handheld"]);
    assert!(window.text().contains("parts/look/handheld"));
}

#[test]
fn labels_are_translated() {
    let window = Window::editing("");
    window.write("settings.json", r#"{"version": 1, "data": {"language": "zh-CN"}}"#);
    let mut window = window.reopen("mine");
    window.tap(eframe::egui::Key::F2);
    window.type_in("search settings", "垃圾行总数");
    assert!(window.shows("garbage.total on"));
}

#[test]
fn the_sections_come_in_a_designers_order_and_repeat_no_origin() {
    let mut window = Window::editing(GUIDELINE);
    let headings =
        ["The field", "Speed and locking", "Scoring", "Levels", "Goal and losing", "Ready-made parts"];
    assert!(headings.map(|heading| window.rect(heading).top()).is_sorted());
    window.click("Scoring");
    assert!(window.shows("Combo bonus") && !window.shows("(The default.)") && !window.shows("(From "));
}

#[test]
fn one_view_lists_just_the_changes_and_edits_them() {
    let mut window = Window::editing(GUIDELINE);
    window.click("changed settings");
    assert!(window.shows("You have changed nothing yet."));
    let own = "lock.delay = '1s'\npieces.T.weight = 3\npieces.S = false\ngrid.hidden = 6\n";
    let mut window = Window::editing(&format!("{GUIDELINE}{own}"));
    window.click("changed settings");
    assert!(window.reads("Changed (4)") && window.shows("(It was 500ms.)") && window.shows("Removed"));
    let rows = ["grid.hidden", "lock.delay", "pieces.T.weight"].map(|key| window.rect(key).top());
    assert!(rows.is_sorted() && !window.shows("grid.width"));
    window.type_in("pieces.T.weight", "2");
    window.clicks(&["reset lock.delay", "reset pieces.S"]);
    assert_eq!(window.text(), format!("{GUIDELINE}pieces.T.weight = 2\ngrid.hidden = 6\n"));
    assert!(window.reads("Changed (2)") && !window.shows("lock.delay"));
}

#[test]
fn a_sequence_that_is_typed_under_a_bag_is_dealt() {
    for start in [GUIDELINE, "[randomizer]\nkind = \"bag\"\n"] {
        let mut window = Window::editing(start);
        window.type_in("search settings", "randomizer.sequence");
        assert!(!window.shows("Only a sequence randomizer"));
        window.type_in("randomizer.sequence", "TI O");
        let dealing = &window.rules().randomizer;
        assert_eq!(
            (dealing.kind, dealing.sequence.join(" ")),
            (RandomizerKind::Sequence, "T I O".to_owned())
        );
        assert!(window.text().ends_with("kind = \"sequence\"\nsequence = \"T I O\"\n"), "{}", window.text());
        window.click("Undo");
        assert_eq!(window.text(), start);
    }
}

#[test]
fn every_card_of_what_clears_fits_a_narrow_window() {
    let mut window = Window::editing(&format!("{GUIDELINE}scoring.combo = 5\n"));
    window.harness.set_size(vec2(1000.0, 700.0));
    window.frames(5);
    let edge = window.harness.get_by_label("clear search").rect().right();
    assert!(window.rect("clear.by squares").right() <= edge && edge < 1000.0);
}
