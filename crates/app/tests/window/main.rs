//! The window, driven through its widgets and keys.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod balance;
mod buttons;
mod closing;
mod colors;
mod controls;
mod curves;
mod editing;
mod exporting;
mod feel;
mod games;
mod interruptions;
mod keeping;
mod languages;
mod layout;
mod looks;
mod machine;
mod manual;
mod matching;
mod merging;
mod mod_displays;
mod mod_rules;
mod mod_text;
mod modding;
mod opening;
mod painted;
mod picking;
mod playing;
mod puzzles;
mod readouts;
mod replay_table;
mod results;
mod rules;
mod sharing;
mod slow_mods;
mod test_tab;
mod testing;
mod turning;
mod versus;
mod why;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use eframe::App as _;
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use minoforge_app::App;
use minoforge_engine::Game;
use minoforge_library::{Launch, Library};
use minoforge_rules::Ruleset;
use serde_json::Value;
use tempfile::TempDir;

use self::machine::Staged;

const GUIDELINE: &str = "extends = \"guideline\"\n";

/// Every piece is a flat bar as wide as the field, so every drop clears a line.
const BARS: &str = r#####"# Bars only.
[grid]
width = 4 # as wide as the bar

[pieces.I]
shape = "####"

[scoring]
lines = [10]
"#####;

struct Window {
    harness: Harness<'static, App>,
    home: TempDir,
    machine: Rc<Staged>,
}

impl Window {
    fn open(ruleset: &str) -> Self {
        Self::at(TempDir::new().unwrap(), ruleset)
    }

    /// Playing `rulesets/mine.toml` in a new data folder.
    fn playing(text: &str) -> Self {
        let home = TempDir::new().unwrap();
        std::fs::create_dir(home.path().join("rulesets")).unwrap();
        std::fs::write(home.path().join("rulesets/mine.toml"), text).unwrap();
        Self::at(home, "mine")
    }

    /// The same, with the editor open.
    fn editing(text: &str) -> Self {
        let mut window = Self::playing(text);
        window.tap(Key::F2);
        window
    }

    /// The same, with a mod that has these fields.
    fn with_mod(text: &str, fields: &str) -> Self {
        let window = Self::editing(text);
        window.write("rulesets/mine.toml", &format!("mods = ['mod.lua']\n{text}"));
        window.write("rulesets/mod.lua", &format!("return {{ {fields} }}"));
        let mut window = window.reopen("mine");
        window.tap(Key::F2);
        window
    }

    fn at(home: TempDir, ruleset: &str) -> Self {
        Self::launched(home, Launch::of(ruleset))
    }

    fn launched(home: TempDir, launch: Launch) -> Self {
        let settings = home.path().join("settings.json");
        if !settings.exists() {
            std::fs::write(&settings, r#"{"version": 1, "data": {"language": "english"}}"#).unwrap();
        }
        without_countdown(&settings);
        let (library, machine) = (Library::at(home.path()), Rc::new(Staged::new()));
        minoforge_app::use_machine(machine.clone());
        let builder = Harness::builder().with_size(vec2(1280.0, 900.0)).with_step_dt(1.0 / 60.0);
        let harness = builder.build_eframe(|context| App::new(&context.egui_ctx, library, launch, Some(1)));
        let mut window = Self { harness, home, machine };
        window.frames(3);
        window
    }

    /// A new window on the same data, as after a crash: the old one gets no warning.
    fn reopen(self, ruleset: &str) -> Self {
        self.relaunch(Launch::of(ruleset))
    }

    fn relaunch(self, launch: Launch) -> Self {
        drop(self.harness);
        Self::launched(self.home, launch)
    }

    /// One frame with these events, which pass the input hook as a real window's do.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        let (ctx, mut input) = (self.harness.ctx.clone(), self.harness.input().clone());
        input.events.extend(events);
        self.harness.state_mut().raw_input_hook(&ctx, &mut input);
        *self.harness.input_mut() = input;
        self.harness.step();
    }

    fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.frame([]);
        }
    }

    /// Lets background work end and the game go on.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..1000 {
            if done(self) {
                return;
            }
            self.machine.finish_jobs();
            self.frames(1);
        }
        panic!("it never happened");
    }

    /// For a change to a file, which the system reports when it likes. The waits double, up to a minute in
    /// all, so that a late report does not leave the game time to lock a piece.
    #[track_caller]
    fn until_noticed(&mut self, done: impl Fn(&Self) -> bool) {
        for doublings in 0..16 {
            std::thread::sleep(Duration::from_millis(1 << doublings));
            for _ in 0..8 {
                self.machine.finish_jobs();
                self.frames(1);
                if done(self) {
                    return;
                }
            }
        }
        panic!("it was never noticed");
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.frame([true, false].map(|pressed| key_event(key, pressed, modifiers)));
        self.frames(3);
    }

    fn tap(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    #[track_caller]
    fn rect(&self, label: &str) -> Rect {
        self.harness.query_all_by_label(label).last().unwrap_or_else(|| panic!("no `{label}`")).rect()
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Presses at the first point, moves through the others, and lets go.
    fn drag(&mut self, path: &[Pos2]) {
        self.frame([Event::PointerMoved(path[0])]);
        self.frame([button_event(path[0], true)]);
        for &at in &path[1..] {
            self.frame([Event::PointerMoved(at)]);
            self.frames(2);
        }
        self.frame([button_event(path[path.len() - 1], false)]);
        self.frames(8);
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        self.drag(&[self.rect(label).center()]);
    }

    fn clicks(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    /// Clicks as a screen reader does, so the widget need not be in view.
    fn press(&mut self, label: &str) {
        self.harness.get_by_label(label).click_accesskit();
        self.frames(2);
    }

    /// The middle of a cell of a widget that is a grid, counting from its bottom left.
    #[track_caller]
    fn cell(&self, label: &str, (width, height): (i32, i32), (x, y): (i32, i32)) -> Pos2 {
        let along = vec2((x as f32 + 0.5) / width as f32, 1.0 - (y as f32 + 0.5) / height as f32);
        self.rect(label).lerp_inside(along)
    }

    /// Replaces a box's text, and leaves the box.
    #[track_caller]
    fn type_in(&mut self, label: &str, text: &str) {
        self.click(label);
        self.chord(Modifiers::COMMAND, Key::A);
        self.frame([Event::Text(text.to_owned())]);
        self.tap(if label == "source" { Key::Escape } else { Key::Enter });
    }

    fn game(&self) -> &Game {
        self.harness.state().game().unwrap()
    }

    fn rules(&self) -> &Ruleset {
        self.game().rules()
    }

    fn text(&self) -> &str {
        self.harness.state().ruleset_text().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    /// The one game that has been recorded.
    fn replay(&self) -> PathBuf {
        self.path("replays").read_dir().unwrap().next().unwrap().unwrap().path()
    }

    /// What the next hard drop pays.
    fn pay(&mut self) -> i64 {
        let before = self.game().score();
        self.tap(Key::Space);
        self.game().score() - before
    }

    fn board(&self) -> String {
        self.game().board().picture().to_string()
    }
}

/// Games start at once, unless a test's settings ask for the countdown. Damaged ones are left as they are.
fn without_countdown(path: &Path) {
    let Ok(mut settings) = serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()) else { return };
    if let Some(data) = settings.get_mut("data").and_then(Value::as_object_mut)
        && !data.contains_key("countdown")
    {
        data.insert("countdown".to_owned(), false.into());
        std::fs::write(path, settings.to_string()).unwrap();
    }
}

fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}

fn button_event(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}
