//! Telling a held key's repeats from presses, whichever screen had the press.

use eframe::egui::{Context, Event, Id, Key, RawInput};

/// The keys that are down, by their place, each with the text box that it went down in.
#[derive(Default)]
pub struct Repeats(Vec<(Key, Option<Id>)>);

impl Repeats {
    /// Marks repeats, which egui would do only later. Those of the keys that answer or leave a screen are dropped,
    /// since they would do the same to the next.
    pub fn sift(&mut self, ctx: &Context, input: &mut RawInput) {
        let text_box = ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused());
        input.events.retain_mut(|event| {
            // The releases will go to another window.
            if *event == Event::WindowFocused(false) {
                self.0.clear();
            }
            let Event::Key { key, physical_key, pressed, repeat, .. } = event else { return true };
            let place = physical_key.unwrap_or(*key);
            match (*pressed, self.0.iter().find(|down| down.0 == place)) {
                (false, _) => self.0.retain(|down| down.0 != place),
                (true, None) => self.0.push((place, text_box)),
                (true, Some(&(_, first_box))) => {
                    *repeat = true;
                    return match key {
                        Key::Enter | Key::Space => text_box.is_some() && text_box == first_box,
                        other => *other != Key::Escape,
                    };
                }
            }
            true
        });
    }
}
