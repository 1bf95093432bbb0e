//! Writing a mod in the window, and watching it run.

mod naming;
mod typing;
mod watching;

use eframe::egui::{Event, Key};
use egui_kittest::kittest::Queryable;

use crate::{BARS, Window};

impl Window {
    /// With the Source tab open on `mod.lua`, which has this text.
    fn coding(text: &str) -> Self {
        let window = Self::editing(&format!("mods = ['mod.lua']\n{BARS}"));
        window.write("rulesets/mod.lua", text);
        let mut window = window.reopen("mine");
        window.tap(Key::F2);
        window.clicks(&["Source tab", "mod.lua"]);
        window
    }

    fn code(&self) -> String {
        self.harness.get_by_label("source").value().unwrap()
    }

    /// Letter by letter, with `\n` for Enter and `\t` for Tab. All come in one frame, as they can from a fast typist.
    fn write_keys(&mut self, keys: &str) {
        let press = |key| crate::key_event(key, true, eframe::egui::Modifiers::NONE);
        self.frame(keys.chars().map(|letter| match letter {
            '\n' => press(Key::Enter),
            '\t' => press(Key::Tab),
            '\u{8}' => press(Key::Backspace),
            _ => Event::Text(letter.into()),
        }));
        self.frames(4);
    }
}
