//! Key names that are learnt from presses.

use eframe::egui::{Event, Key, Modifiers};

use crate::{Window, key_event};

fn type_at(window: &mut Window, place: Key, text: &str, modifiers: Modifiers) {
    window.frame([
        key_event(place, true, modifiers),
        Event::Text(text.to_owned()),
        key_event(place, false, modifiers),
    ]);
    window.frames(3);
}

/// What Settings shows for turning back and for the half turn.
fn names(window: &mut Window) -> [String; 2] {
    window.clicks(&["Game", "Settings", "keyboard tab"]);
    let names = ["bind ccw", "bind flip"].map(|row| {
        let row = window.rect(row);
        let is_in_row = |name: &&str| {
            use egui_kittest::kittest::Queryable;
            let mut found = window.harness.query_all_by_label(name).map(|node| node.rect());
            found.any(|rect| {
                rect.y_range().contains(row.center().y) && (rect.left() - row.right()).abs() < 20.0
            })
        };
        ["Z", "A", "W", "Q", "Y", ";", "À"].into_iter().find(is_in_row).unwrap().to_owned()
    });
    window.click("Done");
    names
}

#[test]
fn one_press_gives_a_common_layout_away_and_it_is_remembered() {
    let mut window = Window::open("guideline");
    assert_eq!(names(&mut window), ["Z", "A"]);
    type_at(&mut window, Key::Z, "w", Modifiers::NONE);
    assert_eq!(window.game().piece().unwrap().state, 3, "keys go by their place");
    let mut window = window.reopen("guideline");
    assert_eq!(names(&mut window), ["W", "Q"]);
    for (text, expected) in [(";", [";", "A"]), ("y", ["Y", "A"]), ("à", ["À", "A"]), ("z", ["Z", "A"])] {
        type_at(&mut window, Key::Z, text, Modifiers::NONE);
        assert_eq!(names(&mut window), expected);
    }
}

#[test]
fn shifted_keys_other_scripts_and_the_us_layout_teach_nothing() {
    let mut window = Window::open("guideline");
    type_at(&mut window, Key::Semicolon, ":", Modifiers::SHIFT);
    type_at(&mut window, Key::Z, "я", Modifiers::NONE);
    type_at(&mut window, Key::A, "a", Modifiers::NONE);
    assert_eq!(names(&mut window), ["Z", "A"]);
    assert!(!window.read("settings.json").contains("key_caps"));
}
