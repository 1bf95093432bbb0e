//! A window with no display, whose frames are timed. The window's tests run it too.

use std::io;
use std::time::{Duration, Instant};

use eframe::App as _;
use eframe::egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Vec2, vec2};
use minoforge_app::App;
use minoforge_library::{Launch, Library};
use tempfile::TempDir;

/// In pixels.
const WINDOW: Vec2 = vec2(1920.0, 1080.0);
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

const SETTINGS: &str = r#"{"version": 1, "data": {"language": "en", "countdown": false, "lineup": {"entrants": [
    {"kind": "bot", "strength": "fastest"}, {"kind": "bot", "strength": "fastest"}]}}}"#;

pub struct Rig {
    pub app: App,
    ctx: Context,
    frames: u32,
    _home: TempDir,
}

impl Rig {
    /// Playing this ruleset, with the editor open.
    pub fn new(ruleset: &str) -> io::Result<Self> {
        let (home, ctx) = (TempDir::new()?, Context::default());
        let path = home.path().join("measured.toml");
        std::fs::write(&path, ruleset)?;
        std::fs::write(home.path().join("settings.json"), SETTINGS)?;
        let app = App::new(&ctx, Library::at(home.path()), Launch::of(path.to_string_lossy()), Some(0));
        let mut rig = Self { app, ctx, frames: 0, _home: home };
        rig.frame(Some(Key::F2));
        Ok(rig)
    }

    /// The same, once a match between two of the quickest bots is under way.
    pub fn versus(game: &str) -> io::Result<Self> {
        let mut rig = Self::new(&format!("extends = '{game}'\ngroup = 'Versus'\nversus.rounds = 9"))?;
        rig.frame(Some(Key::Enter));
        for _ in 0..600 {
            if rig.app.round().is_some_and(|round| round.tick() > 0) {
                return Ok(rig);
            }
            rig.frame(None);
        }
        Err(io::Error::other("the match did not start"))
    }

    /// Runs a frame in which this key is tapped. Returns the milliseconds that it took.
    pub fn frame(&mut self, key: Option<Key>) -> f64 {
        let tap = |key| {
            [true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            })
        };
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, WINDOW / self.ctx.zoom_factor())),
            time: Some(f64::from(self.frames) / 60.0),
            events: key.into_iter().flat_map(tap).collect(),
            ..RawInput::default()
        };
        self.frames += 1;
        let (ctx, started) = (&self.ctx, Instant::now());
        self.app.raw_input_hook(ctx, &mut input);
        let mut output = ctx.run_ui(input, |ui| self.app.show(ui));
        std::hint::black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        let taken = started.elapsed();
        output.textures_delta.clear();
        taken.as_secs_f64() * 1e3
    }

    /// The same at a display's pace. A frame on which a bot chooses its move includes that.
    pub fn paced_frame(&mut self) -> f64 {
        let taken = self.frame(None);
        std::thread::sleep(FRAME.saturating_sub(Duration::from_secs_f64(taken / 1e3)));
        taken
    }

    /// The lines that each side has cleared in this round.
    pub fn lines(&self) -> [i64; 2] {
        minoforge_session::Seat::BOTH.map(|seat| self.app.round().map_or(0, |round| round.game(seat).lines()))
    }
}
