use eframe::egui::{Key, vec2};

use crate::Window;

#[test]
fn call_outs_stay_beside_the_field_with_the_clear_above_its_points_and_larger() {
    let mut window = Window::feeling("grid.board = '##....##'", "");
    window.tap(Key::Space);
    for _ in 0..40 {
        let [size, perfect, points] =
            ["Single", "Perfect clear", "+10"].map(|text| window.called(text).unwrap());
        assert!([size, perfect, points].iter().all(|text| text.right() < window.field_rect().left()));
        assert!(size.bottom() < points.top() && size.height() > points.height());
        window.frames(1);
    }
    window.frames(60);
    assert_eq!(window.called("Single"), None);
}

#[test]
fn a_call_out_that_a_card_would_cut_is_not_drawn() {
    let mut window = Window::feeling("grid.height = 60\ngrid.board = '##....##'", "");
    let mut gave_way = false;
    for height in [420.0, 560.0, 900.0] {
        window.harness.set_size(vec2(900.0, height));
        window.tap(Key::R);
        window.tap(Key::Space);
        let before = window.called("+10");
        window.tap(Key::P);
        let card = window.rect("Paused").union(window.rect("Resume")).expand(14.0);
        for text in ["Single", "Perfect clear", "+10"] {
            assert!(window.called(text).is_none_or(|text| !text.intersects(card)), "{text} at {height}");
        }
        gave_way |= before.is_some_and(|text| text.intersects(card));
    }
    assert!(gave_way, "no card came near");
}
