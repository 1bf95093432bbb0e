//! The mod API to search and browse, beside the code.

use eframe::egui::{Align, Button, Layout, ScrollArea, TextEdit, Ui};
use minoforge_lua::Function;

use super::entry::Entry;
use super::outline::{definition, words};
use crate::language::t;
use crate::theme::{self, named};

#[derive(Default)]
pub struct Reference {
    search: String,
}

impl Reference {
    /// Returns the hook that the user asks for. `code` is the mod that hooks can be added to, if one is shown.
    pub fn show(&mut self, ui: &mut Ui, code: Option<&str>) -> Option<&'static Function> {
        let edit = TextEdit::singleline(&mut self.search).hint_text(t("Search hooks, fields and methods"));
        let is_new = named(ui.add(edit.desired_width(f32::INFINITY)), "search the reference").changed();
        let words = words(code.unwrap_or_default());
        let mut list = ScrollArea::vertical().id_salt("reference").auto_shrink(false);
        if is_new {
            list = list.vertical_scroll_offset(0.0);
        }
        let mut asked = None;
        list.show(ui, |ui| {
            let (found, mut last_heading) = (self.found(), "");
            if found.is_empty() {
                theme::note(ui, t("Nothing in the mod API has those words."));
            }
            for entry in found {
                if self.search.trim().is_empty()
                    && std::mem::replace(&mut last_heading, heading(entry)) != heading(entry)
                {
                    theme::section(ui, last_heading);
                }
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    if let (Entry::Hook(hook), Some(_)) = (entry, code) {
                        let (label, verb) = match definition(&words, hook.name) {
                            Some(_) => (t("Go to it"), "go to"),
                            None => (t("Insert"), "insert"),
                        };
                        let button = named(ui.add(Button::new(label)), &format!("{verb} {}", hook.name));
                        asked = asked.or(button.clicked().then_some(hook));
                    }
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 1.0;
                        entry.show(ui, None);
                    });
                });
                ui.add_space(3.0);
            }
        });
        asked
    }

    /// Those that have every word of the search: first the ones that have them in their names.
    fn found(&self) -> Vec<Entry> {
        let search = self.search.to_lowercase();
        let has_all = |text: &str| search.split_whitespace().all(|word| text.to_lowercase().contains(word));
        let described = |entry: &Entry| {
            let explanation = entry.explanation();
            has_all(&format!("{} {explanation} {}", entry.full_name(), t(explanation)))
        };
        let (deciding, watching): (Vec<_>, Vec<_>) = Entry::hooks().partition(|hook| hook.result().is_some());
        let all = watching.into_iter().chain(deciding).chain(Entry::of_game()).chain(Entry::of_records());
        let mut found: Vec<_> = all.filter(described).collect();
        found.sort_by_key(|entry| !has_all(&entry.full_name()));
        found
    }
}

fn heading(entry: Entry) -> &'static str {
    match entry {
        Entry::Hook(hook) if hook.returns.is_none() => t("Hooks that watch"),
        Entry::Hook(_) => t("Hooks that decide: return a new answer, or nothing to keep it"),
        Entry::Field("game", _) => t("What a mod can read"),
        Entry::Method(_) => t("What a mod can do"),
        Entry::Field(record, _) => record,
    }
}
