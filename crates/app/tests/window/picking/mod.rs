//! The picker: its list, its modes and its preview.

mod list;
mod modes;
mod preview;

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::Window;

impl Window {
    fn searching(mut self, words: &str) -> Self {
        self.frame([Event::Text(words.to_owned())]);
        self.frames(3);
        self
    }

    /// The picker, on a game of the user's with this text and this mod.
    fn picking_own(text: &str, lua: &str) -> Self {
        let window = Self::open("");
        window.write("rulesets/mine.toml", &format!("name = 'Mine'\nmods = ['mod.lua']\n{text}"));
        window.write("rulesets/mod.lua", lua);
        window.reopen("").searching("mine")
    }

    fn has_button(&self, label: &str) -> bool {
        self.harness.query_all_by_role_and_label(Role::Button, label).next().is_some()
    }

    fn has_focus_on(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).any(|node| node.accesskit_node().is_focused())
    }

    #[track_caller]
    pub fn tab_to(&mut self, label: &str) {
        for _ in 0..40 {
            if self.has_focus_on(label) {
                return;
            }
            self.tap(Key::Tab);
        }
        panic!("Tab never comes to `{label}`");
    }
}
