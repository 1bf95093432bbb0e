//! Curves' hints, units and new points, and how their values are written.

use eframe::egui::{Event, Modifiers, PointerButton, Pos2, vec2};

use crate::Window;

impl Window {
    /// The gravity of levels 1 to 20.
    fn on_gravity(gravity: &str) -> Self {
        let mut window = Self::editing(&format!("[timing]\ngravity = {gravity}\n"));
        window.clicks(&["Curves tab", "curve timing.gravity"]);
        window
    }

    /// Where a level is 500 ms, on a plot whose highest point is a second.
    fn at_level(&self, level: i32) -> Pos2 {
        let margin = 19.0 / 30.0;
        let along = ((level - 1) as f32 + margin) / (19.0 + 2.0 * margin);
        self.rect("plot").lerp_inside(vec2(along, 750.0 / 1300.0))
    }

    fn right_click(&mut self, pos: Pos2) {
        self.frame([Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Secondary, Modifiers::NONE);
            self.frame([Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.frames(3);
    }
}

#[test]
fn the_gravity_hints_own_examples_work() {
    let mut window = Window::on_gravity("\"1s\"");
    for (example, second_level) in [("1s, 500ms, 1G, 20G", 500.0), ("1s * 0.8^level", 640.0)] {
        assert!(window.shows(example));
        window.type_in("timing.gravity", example);
        assert_eq!(window.plotted(2).round(), second_level);
    }
}

#[test]
fn both_axes_say_what_they_measure() {
    let mut window = Window::on_gravity("\"1s\"");
    assert!(window.reads("Milliseconds a row") && window.reads("Level"));
    window.click("curve levels.thresholds");
    assert!(window.reads("Lines") && window.reads("Level ending") && !window.reads("Milliseconds a row"));
}

#[test]
fn a_click_adds_a_step_in_its_place_and_a_right_click_removes_it() {
    let mut window = Window::on_gravity("{ 1 = \"1s\", 15 = \"20G\" }");
    window.drag(&[window.at_level(8)]);
    assert_eq!(window.text(), "[timing]\ngravity = { 1 = \"1s\", 8 = \"500ms\", 15 = \"20G\" }\n");
    window.right_click(window.at_level(8));
    window.right_click(window.at_level(15));
    assert_eq!(window.text(), "[timing]\ngravity = \"1s\"\n");
}

#[test]
fn a_point_on_a_formula_leaves_the_other_levels_alone() {
    let mut window = Window::on_gravity("\"1s / level\"");
    window.drag(&[window.at_level(8)]);
    assert_eq!([7, 8, 10].map(|level| window.plotted(level).round()), [143.0, 500.0, 100.0]);
    window.right_click(window.at_level(8));
    assert_eq!(window.text(), "[timing]\ngravity = \"1s / level\"\n");
}

#[test]
fn values_are_written_in_a_designers_units_and_many_steps_get_a_section() {
    let mut window = Window::on_gravity("[\"1s\"]");
    for (level, typed) in [(2, "2000"), (3, "0.8333"), (4, "2G"), (5, "116.67")] {
        window.type_in(&format!("value at {level}"), typed);
    }
    assert_eq!(window.text(), "[timing]\ngravity = [\"1s\", \"2s\", \"20G\", \"2G\", \"7f\", \"1s\"]\n");

    let mut window = Window::on_gravity("\"max(1f, 1s * 0.8^(level - 1))\"");
    window.type_in("value at 9", "20G");
    window.type_in("value at 2", "900");
    let formula = "\"max(1f, 1s * 0.8^(level - 1))\"";
    let steps = format!(
        "[timing.gravity]\n1 = {formula}\n2 = \"900ms\"\n3 = {formula}\n9 = \"20G\"\n10 = {formula}\n"
    );
    assert_eq!(window.text(), steps);
}
