//! Growing with the window, the user's zoom, and the top bar.

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use super::{FIELD, overlap};
use crate::{GUIDELINE, Window};

#[test]
fn the_zoom_settles_at_every_size_with_cells_on_whole_pixels() {
    let mut window = Window::editing(&format!("{GUIDELINE}{FIELD}"));
    window.tap(Key::P);
    let usual = [(640, 420, 1.0), (1920, 1080, 1.5), (2560, 1440, 2.0), (1080, 1920, 1.0), (1280, 720, 1.0)];
    // Each side of every step.
    let steps = (9..16).flat_map(|step| [(2560, 90 * step, step), (2560, 90 * step - 1, step - 1)]);
    for (width, height, zoom) in usual.into_iter().chain(steps.map(|it| (it.0, it.1, it.2 as f32 / 8.0))) {
        for _ in 0..3 {
            window.resize_to(width as f32, height as f32);
            assert_eq!(window.harness.ctx.zoom_factor(), zoom, "{width} x {height}");
        }
        assert!(!window.harness.ctx.has_requested_repaint(), "{width} x {height}");
        let field = window.field_rects()[0] * zoom;
        let is_whole = |pixels: f32| (pixels - pixels.round()).abs() < 0.01;
        assert!([field.left(), field.top(), field.width() / 10.0].into_iter().all(is_whole), "{field}");
    }
}

#[test]
fn the_users_zoom_goes_on_top_and_is_kept() {
    let zoom_at = |window: &mut Window, width, height| {
        window.resize_to(width, height);
        window.harness.ctx.zoom_factor()
    };
    let mut window = Window::open("guideline");
    for key in [Key::Plus, Key::Equals, Key::Plus, Key::Minus] {
        window.chord(Modifiers::COMMAND, key);
        window.resize_to(1280.0, 720.0);
    }
    assert_eq!(zoom_at(&mut window, 1280.0, 720.0), 1.25);
    let mut window = window.reopen("guideline");
    assert_eq!(zoom_at(&mut window, 2560.0, 1440.0), 2.5);
    assert_eq!(zoom_at(&mut window, 640.0, 420.0), 1.0, "no screen is made too large for the window");
    window.chord(Modifiers::COMMAND, Key::Num0);
    assert_eq!(zoom_at(&mut window, 1920.0, 1080.0), 1.5);
}

#[test]
fn the_top_bar_never_overlaps_and_what_has_no_room_is_in_a_menu() {
    for language in ["en", "zh-CN"] {
        let window = Window::open("");
        window.write("settings.json", &format!(r#"{{"version": 1, "data": {{"language": "{language}"}}}}"#));
        let mut window = window.reopen("marathon");
        window.tap(Key::B);
        for width in (640..=1280).rev().step_by(40) {
            window.harness.set_size(vec2(width as f32, 420.0));
            window.frames(2);
            let buttons = window.harness.query_all_by_role(Role::Button).map(|node| node.rect());
            let bar: Vec<_> = buttons.filter(|rect| rect.top() < 20.0).collect();
            assert!(bar.len() >= 6, "{width}: {bar:?}");
            for (index, rect) in bar.iter().enumerate() {
                assert!(rect.left() >= 0.0 && rect.right() <= width as f32, "{width}: {rect}");
                assert!(!bar[..index].iter().any(|other| overlap(*rect, *other)), "{width}: {rect}");
            }
        }
        if language == "en" {
            assert!(!window.shows("Faster"));
            window.clicks(&["More", "Faster"]);
            assert!(window.read("settings.json").contains("150"));
        }
    }
}
