//! The keys that the code editor takes before egui's text box sees them.

use eframe::egui::{Event, Key, Modifiers, Ui};

use super::buffer::{Buffer, is_word};
use super::indent;
use super::menu::Menu;

/// What typing keeps from frame to frame.
#[derive(Default)]
pub struct Typing {
    pub menu: Option<Menu>,
    /// Keys that came after one which is the text box's own, and so must wait for the next frame.
    waiting: Vec<Event>,
    /// Whether the text box is deleting a letter, after which the menu stays open.
    is_deleting: bool,
}

impl Typing {
    /// Acts on this frame's keys, in order. Returns whether the user leaves the editor.
    pub fn take_keys(&mut self, ui: &Ui, buffer: &mut Buffer, is_lua: bool) -> bool {
        let is_typed = |event: &mut Event| {
            matches!(
                event,
                Event::Text(_)
                    | Event::Key { pressed: true, .. }
                    | Event::Paste(_)
                    | Event::Cut
                    | Event::Copy
                    | Event::Ime(_)
            )
        };
        let mut events = std::mem::take(&mut self.waiting);
        ui.input_mut(|input| events.extend(input.events.extract_if(.., is_typed)));
        let (mut events, mut leaves) = (events.into_iter(), false);
        for event in events.by_ref() {
            match event {
                Event::Text(letters) => self.type_letters(buffer, &letters, is_lua),
                Event::Key { key: Key::Escape, .. } => leaves = self.menu.take().is_none(),
                Event::Key { key, modifiers, .. } if self.press(buffer, key, modifiers, is_lua) => {}
                // A letter's key does nothing by itself.
                Event::Key { key, modifiers, .. }
                    if !modifiers.command && !modifiers.ctrl && !is_for_editing(key) => {}
                other => {
                    self.is_deleting = matches!(other, Event::Key { key: Key::Backspace, .. });
                    ui.input_mut(|input| input.events.push(other));
                    break;
                }
            }
        }
        self.waiting.extend(events);
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
        leaves
    }

    pub fn forget_keys(&mut self) {
        self.waiting.clear();
    }

    /// Closes the menu if the text or the caret has changed under it.
    pub fn follow(&mut self, buffer: &Buffer) {
        if self.menu.take_if(|menu| !menu.is_for(buffer)).is_some() && self.is_deleting {
            self.menu = Menu::open(buffer);
        }
        self.is_deleting = false;
    }

    fn type_letters(&mut self, buffer: &mut Buffer, letters: &str, is_lua: bool) {
        // The bracket that a completion wrote is typed over, if the line has no use for another.
        let line = [buffer.line_before(), buffer.line_after()].concat();
        let is_spare =
            is_lua && letters == ")" && buffer.selection().is_empty() && buffer.line_after().starts_with(')');
        if is_spare && line.matches('(').count() == line.matches(')').count() {
            buffer.caret += 1;
        }
        buffer.write(buffer.selection(), letters, "");
        if is_lua {
            indent::realign(buffer);
            let goes_on = letters.ends_with(|last| is_word(last) || ".:\"'-".contains(last));
            self.menu = goes_on.then(|| Menu::open(buffer)).flatten();
        }
    }

    /// Returns whether the key is one of ours.
    fn press(&mut self, buffer: &mut Buffer, key: Key, modifiers: Modifiers, is_lua: bool) -> bool {
        match (key, self.menu.as_mut().filter(|_| modifiers.is_none())) {
            (Key::ArrowDown, Some(menu)) => menu.move_by(1),
            (Key::ArrowUp, Some(menu)) => menu.move_by(-1),
            (Key::Enter | Key::Tab, Some(menu)) if key == Key::Tab || !menu.chosen().is_typed(buffer) => {
                menu.chosen().accept(buffer);
                self.menu = None;
            }
            (Key::Space, _) if modifiers.ctrl && is_lua => self.menu = Menu::open(buffer),
            (Key::Enter, _) => indent::new_line(buffer, is_lua),
            (Key::Tab, _) if modifiers.shift => indent::flatten(buffer),
            (Key::Tab, _) => indent::deepen(buffer),
            _ => return false,
        }
        self.follow(buffer);
        true
    }
}

fn is_for_editing(key: Key) -> bool {
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    arrows.contains(&key)
        || [Key::Backspace, Key::Delete, Key::Home, Key::End, Key::PageUp, Key::PageDown].contains(&key)
}
