//! The Curves tab shows what the game plays.

use eframe::egui::vec2;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::{BARS, GUIDELINE, Window};

impl Window {
    pub fn plotted(&self, place: i32) -> f64 {
        self.harness.get_by_label(&format!("value at {place}")).accesskit_node().numeric_value().unwrap()
    }

    /// The engine's milliseconds a row at levels 1 to 20, which the tab must show too.
    #[track_caller]
    fn gravities(&self, shown: i32) -> Vec<f64> {
        let rules = self.rules();
        let at = |level| rules.at_level(&rules.timing.gravity, level, 1).unwrap().to_f64() * 1000.0 / 60.0;
        for level in 1..=shown {
            assert!((self.plotted(level) - at(level)).abs() < 1e-6, "level {level}: {}", self.plotted(level));
        }
        (1..=40).map(at).collect()
    }

    /// Drags the point at this place, of those from 1 to `of`, to half the plot's height.
    fn drag_point(&mut self, place: i32, of: i32) {
        let margin = ((of - 1) as f32 / 30.0).max(0.3);
        let along = ((place - 1) as f32 + margin) / ((of - 1) as f32 + 2.0 * margin);
        let plot = self.rect("plot");
        self.drag(&[0.9, 0.7, 0.5].map(|down| plot.lerp_inside(vec2(along, down))));
    }
}

#[test]
fn gravity_is_the_engines_at_every_level_and_a_drag_changes_one() {
    let forms = [
        "",
        "timing.gravity = ['900ms', '700ms']",
        "timing.gravity = '900ms / level'",
        "timing.gravity = { 1 = '50f', 15 = '20f' }",
    ];
    for form in forms {
        let mut window = Window::editing(&format!("{GUIDELINE}levels.max = 40\n{form}\n"));
        window.clicks(&["Curves tab", "curve timing.gravity"]);
        let before = window.gravities(20);
        if form.is_empty() {
            assert_eq!(window.plotted(10).round(), 64.0);
        }
        window.drag_point(10, 20);
        let after = window.gravities(20);
        let changed: Vec<_> = (1..)
            .zip(before.iter().zip(&after))
            .filter(|(_, (a, b))| a != b)
            .map(|change| change.0)
            .collect();
        assert_eq!(changed, [10], "{}", window.text());
    }
}

#[test]
fn a_threshold_is_dragged_out_of_even_levels() {
    let mut window = Window::editing(&format!("{BARS}[levels]\nevery = 10\nmax = 6\n"));
    window.clicks(&["Curves tab", "curve levels.thresholds"]);
    window.type_in("value at 2", "25");
    let ends: Vec<_> = (1..=6).map(|level| window.rules().threshold(level, 1)).collect();
    assert_eq!(ends, [Some(10), Some(25), Some(30), Some(40), Some(50), None]);
}

#[test]
fn a_place_with_no_value_is_a_gap() {
    let mut window = Window::editing(&format!(
        "{BARS}[levels]\nevery = 1\nmax = 3\n[timing]\ngravity = '1s / (5 - level)'\n"
    ));
    window.clicks(&["Curves tab", "curve timing.gravity"]);
    window.type_in("plot up to", "6");
    assert_eq!(window.plotted(4).round(), 1000.0);
    assert!(window.shows("no value at 5") && window.shows("no value at 6") && window.shows("stop at 3"));
}

#[test]
fn a_point_that_depends_on_more_than_is_shown_stays_as_it_is() {
    let rules = BARS.replace("[10]", "'10 * n * level'");
    let mut window = Window::editing(&rules);
    window.click("Curves tab");
    window.drag_point(2, 4);
    assert_eq!(window.text(), rules);
    assert!(window.shows("Shown for level = 1."));
}

#[test]
fn a_drag_that_an_option_would_hide_is_refused() {
    let option = "[options.pay]\ndefault = 'high'\nchoices.high = { scoring.lines = [50, 60, 70, 80] }\nchoices.low = {}\n";
    let mut window = Window::editing(&format!("{BARS}{option}"));
    window.click("Curves tab");
    window.drag_point(2, 4);
    assert_eq!((window.text(), window.plotted(2)), (&*format!("{BARS}{option}"), 60.0));
    assert!(window.shows("An option or a launch setting decides this"));
}

#[test]
fn a_mod_that_overrules_the_curve_is_named() {
    let mut window = Window::with_mod(GUIDELINE, "on_gravity = function() return 5 end");
    window.click("Curves tab");
    assert!(!window.shows("has the last word"));
    window.click("curve timing.gravity");
    assert!(window.shows("has the last word on this, in on_gravity"));
}

#[test]
fn speeds_are_plotted_over_the_speed_level() {
    let mut window = Window::editing("extends = 'dr-mario'\n");
    window.clicks(&["Curves tab", "curve timing.gravity"]);
    let played = window.game().frames_per_row().to_f64() * 1000.0 / 60.0988;
    assert!((window.plotted(window.game().speed_level()) - played).abs() < 1e-6);
    assert!(window.shows("starts at speed level 10") && window.shows("stop at 59"));
    window.type_in("value at 12", "100");
    assert_eq!([11, 12, 13].map(|level| window.plotted(level).round()), [316.0, 100.0, 283.0]);
}

#[test]
fn the_facts_of_a_match_are_stated_and_can_be_varied() {
    let mut window = Window::editing("extends = 'puyo-tsu'\n");
    window.click("Curves tab");
    assert!(window.shows("chain = 0, cells = 4 × n, colors = 1, matched = 0 × n"));
    assert_eq!([window.plotted(1), window.plotted(2)], [40.0, 80.0]);
    window.type_in("assume chain", "1");
    window.type_in("assume size", "5");
    assert_eq!(window.plotted(1), 500.0);
}

#[test]
fn a_list_over_size_counts_from_one_cell() {
    let mut window = Window::editing("extends = 'columns'\nscoring.per_match = [1, 2, 30, 40]\n");
    window.type_in("search settings", "scoring.per_match");
    window.click("plot scoring.per_match");
    assert_eq!([window.plotted(3), window.plotted(4)], [30.0, 40.0]);
    window.type_in("value at 4", "7");
    assert!(window.text().contains("[1, 2, 30, 7, 40]"), "{}", window.text());
}
