//! Reading a failure, changing tests, and having them written and judged.

mod changing;
mod failures;
mod searches;

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;

use crate::{BARS, Window};

const FILE: &str = "rulesets/mine.test.toml";

impl Window {
    fn until_tests_say(&mut self, words: &str) {
        self.until(|window| window.shows(words));
    }

    fn has_widget(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).next().is_some()
    }

    /// Changes the rules without saving them, and comes back.
    fn retype_rules(&mut self, text: &str) {
        self.click("Source tab");
        self.type_in("source", text);
        self.click("Tests tab");
    }

    /// `old.replay`, in which one bar clears a line, is the only test.
    fn with_replay_as_test() -> Self {
        let mut window = Self::editing(BARS);
        window.tap(Key::Space);
        window.click("‹ Rulesets");
        std::fs::rename(window.replay(), window.path("rulesets/old.replay")).unwrap();
        let mut window = window.reopen("mine");
        window.tap(Key::F2);
        window.click("Tests tab");
        window.until_tests_say("1 passed, 0 failed");
        window
    }
}
