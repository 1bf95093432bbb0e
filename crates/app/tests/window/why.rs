//! The Why tab follows a chain step by step.

use eframe::egui::Key;

use crate::Window;

/// A red cell clears with another, and then a green falls on a green goal.
const CHAIN: &str = r#"
grid = { width = 3, height = 8, collapse = "cells", board = "g../r../G#B" }
pieces.P.shape = "r"
cells.G = { like = "g", is = ["goal"] }
cells.B = { like = "b", is = ["goal"] }
clear = { by = "groups", size = 2 }
timing = { gravity = "never", chain_delay = "60f" }
scoring = { lines = "10 * cells * (chain + 1) + 100 * goals", multiplier = 2 }
"#;

fn dropped() -> Window {
    let mut window = Window::editing(CHAIN);
    window.click("Why tab");
    window.tap(Key::Space);
    window
}

#[test]
fn each_step_is_explained_as_it_comes_and_then_the_sum() {
    let mut window = dropped();
    assert!(window.shows("Step 1: 1 match · 2 cells · 1 colour") && !window.shows("Step 2"));
    window.until(|window| window.game().pieces() == 1 && !window.shows("+ …"));
    for text in [
        "chain = 0, cells = 2, goals = 0",
        "Step 2: 1 match · 2 cells · 1 colour · 1 goal cell",
        "chain = 1, cells = 2, goals = 1",
        "base points 140",
        "A chain of 2 steps: 40 + 280",
        "= 320",
    ] {
        assert!(window.shows(text), "{text}");
    }
    assert_eq!(window.game().score(), 320);
    assert!(!window.shows("; drops"));
}

#[test]
fn undo_during_a_chain_forgets_its_steps_and_their_points() {
    let mut window = dropped();
    window.until(|window| window.shows("Step 2"));
    assert_eq!(window.game().pieces(), 0);
    window.tap(Key::Backspace);
    assert!(window.game().score() == 0 && !window.shows("Step 1"));
    window.tap(Key::Space);
    window.until(|window| window.game().pieces() == 1 && !window.shows("+ …"));
    assert!(window.shows("= 320") && !window.shows("drops") && !window.shows("#2"));
}
