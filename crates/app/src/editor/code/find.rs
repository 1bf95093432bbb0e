//! The bar that finds text in the code.

use std::ops::Range;

use eframe::egui::{Button, EventFilter, Id, Key, Modifiers, TextEdit, Ui};

use super::buffer::Buffer;
use super::focus_and_select_all;
use crate::language::{say, t};
use crate::theme::{self, named};

#[derive(Default)]
pub struct Find {
    pub is_open: bool,
    wanted: String,
    takes_focus: bool,
}

fn id() -> Id {
    Id::unique("find in source")
}

/// In lower case, with every letter at the byte where it was.
fn folded(text: &str) -> String {
    let lower =
        |letter: char| letter.to_lowercase().next().filter(|lower| lower.len_utf8() == letter.len_utf8());
    text.chars().map(|letter| lower(letter).unwrap_or(letter)).collect()
}

impl Find {
    /// A selection within one line is what it looks for.
    pub fn open(&mut self, buffer: &Buffer) {
        let selected = &buffer.text[buffer.selection()];
        if !selected.is_empty() && !selected.contains('\n') {
            selected.clone_into(&mut self.wanted);
        }
        (self.is_open, self.takes_focus) = (true, true);
    }

    /// In either case.
    pub fn matches(&self, text: &str) -> Vec<Range<usize>> {
        if !self.is_open || self.wanted.is_empty() {
            return Vec::new();
        }
        let (text, wanted) = (folded(text), folded(&self.wanted));
        text.match_indices(&wanted).map(|(at, _)| at..at + wanted.len()).collect()
    }

    /// Selects the match that the user goes to. Returns whether there was one.
    pub fn show(&mut self, ui: &mut Ui, buffer: &mut Buffer) -> bool {
        let has_focus = ui.memory(|memory| memory.has_focus(id()));
        let pressed = |modifiers, key| has_focus && ui.input_mut(|input| input.consume_key(modifiers, key));
        let (mut back, mut on) =
            (pressed(Modifiers::SHIFT, Key::Enter), pressed(Modifiers::NONE, Key::Enter));
        let mut closes = pressed(Modifiers::NONE, Key::Escape);
        let found = ui.horizontal(|ui| {
            let filter = EventFilter { escape: true, horizontal_arrows: true, ..EventFilter::default() };
            let edit = TextEdit::singleline(&mut self.wanted).id(id()).event_filter(filter);
            let is_new = named(ui.add(edit.hint_text(t("Find")).desired_width(180.0)), "find text").changed();
            if std::mem::take(&mut self.takes_focus) {
                focus_and_select_all(ui, id(), &self.wanted);
            }
            let all = self.matches(&buffer.text);
            let mut button =
                |sign, name, is_enabled| named(ui.add_enabled(is_enabled, Button::new(sign)), name);
            back |= button("↑", "previous match", !all.is_empty()).on_hover_text("Shift+Enter").clicked();
            on |= button("↓", "next match", !all.is_empty()).on_hover_text("Enter").clicked();
            closes |= button("×", "close find", true).on_hover_text("Esc").clicked();
            let here = buffer.selection();
            let found = if back {
                all.iter().rfind(|span| span.start < here.start).or(all.last())
            } else {
                let from = if is_new { here.start } else { here.end };
                all.iter().find(|span| span.start >= from).or(all.first()).filter(|_| on || is_new)
            };
            match all.iter().position(|span| span == found.unwrap_or(&here)) {
                Some(index) => _ = theme::note(ui, say!("place-among", place = index + 1, count = all.len())),
                None if self.wanted.is_empty() => {}
                None => _ = theme::note(ui, say!("found-in-text", count = all.len())),
            }
            found.cloned()
        });
        self.is_open = !closes;
        found.inner.map(|span| buffer.select(span)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_alphabet_is_found_in_either_case() {
        let find = Find { is_open: true, wanted: "é".to_owned(), takes_focus: false };
        assert_eq!(find.matches("İ É é"), [3..5, 6..8]);
    }
}
