//! The cookbook's pictures, each made from its recipe's own text.

use eframe::egui::{Key, vec2};

use super::{page, ruleset_in};
use crate::Window;

/// How many pieces the bot places on a field that starts empty, before its picture is taken.
const PIECES: usize = 8;

#[test]
fn each_picture_shows_its_recipe() {
    let page = page("cookbook.md");
    let pictured = page.split("\n## ").filter_map(|recipe| {
        let link = recipe.split_once("\n![")?.1.split_once("](")?.1;
        Some((link.split_once(')')?.0, ruleset_in(recipe)))
    });
    let pictured: Vec<_> = pictured.collect();
    assert!(!pictured.is_empty() && pictured.len() == page.matches("![").count());
    for (picture, ruleset) in pictured {
        let mut window = Window::of_newcomer();
        window.clicks(&["New game", "From nothing", "Source tab"]);
        window.type_in("source", ruleset);
        assert!(!window.shows("The last good rules"), "the recipe of {picture} has a fault");
        window.tap(Key::F2);
        window.harness.set_size(vec2(640.0, 500.0));
        // The first key folds the list of keys away, and the next game takes its room.
        window.tap(Key::Space);
        window.tap(Key::R);
        if window.game().board().count() == 0 {
            window.tap(Key::B);
            for _ in 0..PIECES {
                window.watch_a_piece();
            }
            window.tap(Key::B);
        }
        assert!(!window.shows("Dismiss"), "the recipe of {picture} does not play");
        window.frames(60);
        window.settle();
        window.looks_like(picture, window.whole().with_min_y(window.rect("Edit rules").bottom() + 5.0));
    }
}
