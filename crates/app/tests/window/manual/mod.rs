//! The manual's pages that have pictures, followed in the window.
//!
//! A picture that no longer shows what the window does fails its test. `MINOFORGE_REGENERATE=1` draws them again.

mod cookbook;
mod first_game;

use std::io::Cursor;
use std::path::{Path, PathBuf};

use eframe::egui::{Event, Rect, vec2};

use crate::Window;

/// Systems round sines and powers differently, so a picture is current if it is off by less than a short word.
const STRAY_PIXELS: usize = 100;
/// How far a pixel's red, green or blue may be off before it counts.
const STRAY_SHADES: u8 = 48;

fn in_manual(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name)
}

fn page(name: &str) -> String {
    std::fs::read_to_string(in_manual(name)).unwrap().replace("\r\n", "\n")
}

/// The first ruleset that is shown in this text.
fn ruleset_in(text: &str) -> &str {
    let block = text.split("```").find(|block| block.starts_with("toml")).unwrap();
    block.split_once('\n').unwrap().1
}

fn is_same_picture(one: &[u8], other: &[u8]) -> bool {
    let [(size, pixels), (other_size, other_pixels)] = [one, other].map(|file| {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        (reader.info().size(), pixels)
    });
    let strays = (pixels.chunks(3).zip(other_pixels.chunks(3)))
        .filter(|(one, other)| one.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > STRAY_SHADES));
    size == other_size && strays.count() < STRAY_PIXELS
}

impl Window {
    /// The picker, as the program first opens.
    fn of_newcomer() -> Self {
        let mut window = Self::open("");
        window.harness.set_size(vec2(1280.0, 720.0));
        window.settle();
        window
    }

    /// Takes the pointer away, and lets what fades or unfolds finish.
    fn settle(&mut self) {
        self.frame([Event::PointerGone]);
        self.frames(20);
    }

    fn whole(&self) -> Rect {
        self.harness.ctx.content_rect()
    }

    /// Waits for the bot to lock one more piece.
    fn watch_a_piece(&mut self) {
        let before = self.game().pieces();
        self.until(|window| window.game().pieces() > before);
    }

    /// Holds a picture of the manual against this part of the last frame.
    #[track_caller]
    fn looks_like(&self, picture: &str, area: Rect) {
        let (path, shapes) = (in_manual(picture), self.harness.output().shapes.clone());
        let drawn = minoforge_app::render::screenshot(&self.harness.ctx, shapes, area).unwrap();
        if std::env::var_os("MINOFORGE_REGENERATE").is_some() {
            std::fs::write(&path, &drawn).unwrap();
        }
        let is_current = std::fs::read(&path).is_ok_and(|stored| is_same_picture(&stored, &drawn));
        assert!(is_current, "docs/{picture} is out of date: run this test with MINOFORGE_REGENERATE=1");
    }
}
