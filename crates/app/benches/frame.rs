//! The window's own work for one frame: input, the game, layout and tessellation, but not the graphics driver.

mod rig;

use eframe::egui::Key;

use self::rig::Rig;

/// Prints the median and the 99th percentile.
fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [median, worst] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("{name}: {median:.2} ms a frame, 99th percentile {worst:.2} ms");
}

/// Milliseconds for each frame, with the editor open and the piece moving.
fn alone(ruleset: &str) -> std::io::Result<Vec<f64>> {
    let mut rig = Rig::new(ruleset)?;
    let key = |frame: usize| {
        frame.is_multiple_of(10).then(|| [Key::ArrowLeft, Key::X, Key::ArrowRight][frame / 10 % 3])
    };
    let times = (0..600).map(|frame| rig.frame(key(frame))).collect();
    assert!(rig.app.game().is_some_and(|game| game.frame() > 500), "the game stood still");
    Ok(times)
}

/// The same for 20 seconds of a match, with its clears and attacks.
fn versus(game: &str) -> std::io::Result<Vec<f64>> {
    let (mut rig, mut times, mut most) = (Rig::versus(game)?, Vec::new(), 0);
    for _ in 0..1200 {
        times.push(rig.paced_frame());
        most = most.max(rig.lines().iter().sum());
    }
    assert!(most >= 5, "the bots cleared only {most} lines");
    Ok(times)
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
        report(name, alone(&format!("extends = 'guideline'\n{settings}"))?);
    }
    for game in ["duel", "puyo-tsu"] {
        report(&format!("a match of {game} between two bots"), versus(game)?);
    }
    Ok(())
}
