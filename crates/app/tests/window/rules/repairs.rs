//! The buttons that apply a fault's fix.

use crate::Window;

#[test]
fn a_button_mends_each_fault_with_a_known_fix() {
    let cases = [
        ("[grid]\nwidht = 8 # slim\n", "Write width", "[grid]\nwidth = 8 # slim\n"),
        ("grid.collapse = \"stiky\"\n", "Write \"sticky\"", "grid.collapse = \"sticky\"\n"),
        ("extends = \"guidline\"\n", "Write guideline", "extends = \"guideline\"\n"),
        (
            "[grid]\nwidth = 8\npreviews = 3\n",
            "Move it under [queue]",
            "[grid]\nwidth = 8\n\n[queue]\npreviews = 3\n",
        ),
        ("lock.delay = 300\n", "Write \"300ms\"", "lock.delay = \"300ms\"\n"),
        ("timing.gravity = 20G\n", "Write \"20G\"", "timing.gravity = \"20G\"\n"),
        (
            "[randomizer]\nsequence = \"T\"\n",
            "Write kind = \"sequence\"",
            "[randomizer]\nsequence = \"T\"\nkind = \"sequence\"\n",
        ),
    ];
    let mut window = Window::editing("");
    window.click("Source tab");
    for (faulty, button, mended) in cases {
        window.type_in("source", faulty);
        window.click(button);
        assert_eq!(window.text(), mended);
        assert!(!window.shows("The last good rules"), "{mended}");
        window.click("Undo");
        assert_eq!(window.text(), faulty);
    }
}

#[test]
fn a_time_that_is_typed_without_a_unit_is_given_one() {
    let mut window = Window::editing("");
    window.type_in("search settings", "timing.gravity");
    window.type_in("timing.gravity", "20");
    window.click("Write \"20G\"");
    assert_eq!(window.game().frames_per_row().to_f64(), 0.05);
}

#[test]
fn a_parents_fault_has_no_button() {
    let window = Window::editing("");
    window.write("rulesets/base.toml", "grid.widht = 8\n");
    window.write("rulesets/mine.toml", "");
    let mut window = window.reopen("mine");
    window.tap(eframe::egui::Key::F2);
    window.click("Source tab");
    window.type_in("source", "extends = \"base.toml\"\n");
    assert!(window.shows("did you mean width?") && !window.shows("Write width"));
}
