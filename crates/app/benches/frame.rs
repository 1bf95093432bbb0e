//! The window's own work for one frame: input, the game, layout and tessellation, but not the graphics driver.

use std::time::Instant;

use eframe::App as _;
use eframe::egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use minoforge_app::App;
use minoforge_library::{Launch, Library};

const FRAMES: usize = 600;

/// Milliseconds a frame with the editor open and the piece moving: the median, and the 99th percentile.
fn measure(ruleset: &str) -> std::io::Result<[f64; 2]> {
    let (home, ctx) = (tempfile::TempDir::new()?, Context::default());
    let path = home.path().join("measured.toml");
    std::fs::write(&path, ruleset)?;
    std::fs::write(home.path().join("settings.json"), r#"{"version": 1, "data": {"countdown": false}}"#)?;
    let mut app = App::new(&ctx, Library::at(home.path()), Launch::of(path.to_string_lossy()), Some(0));
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        let key =
            if frame == 0 { Key::F2 } else { [Key::ArrowLeft, Key::X, Key::ArrowRight][frame / 10 % 3] };
        let tap = [true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0))),
            time: Some(frame as f64 / 60.0),
            events: if frame % 10 == 0 { tap.into() } else { Vec::new() },
            ..RawInput::default()
        };
        let started = Instant::now();
        app.raw_input_hook(&ctx, &mut input);
        let mut output = ctx.run_ui(input, |ui| app.show(ui));
        std::hint::black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        times.push(started.elapsed().as_secs_f64() * 1e3);
        output.textures_delta.clear();
    }
    assert!(app.game().is_some_and(|game| game.frame() > 500), "the game stood still");
    times.sort_by(f64::total_cmp);
    Ok([times[FRAMES / 2], times[FRAMES * 99 / 100]])
}

/// Settings for a field that is nearly full of cells in several colours, each with a glyph.
fn scattered(width: usize, height: i32) -> String {
    let row = |y: i32| (1..width).map(|x| ['r', 'g', 'b'][(x + y as usize) % 3]).collect::<String>();
    let board = (0..height - 16).map(row).collect::<Vec<_>>().join("/");
    let cells = "cells = { r.glyph = '★', g.glyph = '♥', b.glyph = '☣' }";
    format!("grid = {{ width = {width}, height = {height}, board = '{board}' }}\n{cells}")
}

fn main() -> std::io::Result<()> {
    for (name, settings) in [
        ("10 x 20", "garbage.rows = 10"),
        ("128 x 256, full", "garbage.rows = 240\ngrid = { width = 128, height = 256 }"),
        ("128 x 256, full of glyphs", &scattered(128, 256)),
        ("64 x 100, full of glyphs that are large enough to draw", &scattered(64, 100)),
    ] {
        let [median, worst] = measure(&format!("extends = 'guideline'\n{settings}"))?;
        println!("{name}: {median:.2} ms a frame, 99th percentile {worst:.2} ms");
    }
    Ok(())
}
