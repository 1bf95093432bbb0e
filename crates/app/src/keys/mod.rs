//! Taking the game's keys before egui moves its focus with them.

mod bindings;
mod commands;
mod controls;
mod layout;
mod repeats;
#[cfg(target_os = "linux")]
mod x11;

pub use bindings::{Bindings, Control, Hands, key_label};
pub use commands::Command;
pub use controls::Controls;
use eframe::egui::{Context, Event, Key, RawInput, ViewportCommand};
pub use layout::{KeyCaps, Layout, key_cap};
pub use repeats::Repeats;

/// What the player did, for the game to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Command),
    Release(Command),
    /// A key that is bound to nothing.
    Other(Key),
}

/// The keys that are down, by their physical place.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<(Key, Command)>,
    pub gestures: Vec<Gesture>,
}

impl Keyboard {
    /// Moves bound keys out of `input` and into [`Self::gestures`]. With `leaves_enter`, that key is a focused control's.
    pub fn capture(&mut self, input: &mut RawInput, controls: &Controls<'_>, leaves_enter: bool) {
        input.events.retain(|event| {
            let Event::Key { key, physical_key, pressed, repeat, modifiers } = *event else {
                return !matches!(event, Event::Text(_));
            };
            let key = physical_key.unwrap_or(key);
            let held = self.held.iter().position(|held| held.0 == key);
            // Ctrl+S is a shortcut, unless Ctrl is itself a game key.
            let shortcut = modifiers.command
                && !self.held.iter().any(|held| matches!(held.0, Key::ControlLeft | Key::ControlRight));
            let is_control = matches!(key, Key::ControlLeft | Key::ControlRight);
            match (pressed, held, controls.command(key).filter(|_| !shortcut || is_control)) {
                (true, None, _) if leaves_enter && key == Key::Enter => return true,
                // It went down for another screen or a dialog.
                (true, None, Some(command)) if repeat && !command.is_carried() => {}
                (true, None, Some(command)) => {
                    self.held.push((key, command));
                    self.gestures.push(Gesture::Press(command));
                }
                (false, Some(index), _) => {
                    let (_, command) = self.held.remove(index);
                    self.gestures.extend(
                        self.held.iter().all(|held| held.1 != command).then_some(Gesture::Release(command)),
                    );
                }
                (true, Some(_), _) => {}
                (_, None, _) => {
                    let is_modifier = is_control
                        || matches!(
                            key,
                            Key::AltLeft | Key::AltRight | Key::SuperLeft | Key::SuperRight | Key::Tab
                        );
                    let is_press = pressed && !repeat && !shortcut && !is_modifier;
                    self.gestures.extend(is_press.then_some(Gesture::Other(key)));
                    return true;
                }
            }
            false
        });
    }

    /// Lets go of everything, since the releases will go elsewhere.
    pub fn release_all(&mut self) {
        self.gestures.extend(self.held.drain(..).map(|held| Gesture::Release(held.1)));
    }
}

/// Turns Ctrl+C, Ctrl+X and Ctrl+V into the clipboard's events.
pub fn use_clipboard(ctx: &Context, input: &mut RawInput) {
    for event in &mut input.events {
        match *event {
            Event::Key { key: Key::C, pressed: true, modifiers, .. } if modifiers.command => {
                *event = Event::Copy
            }
            Event::Key { key: Key::X, pressed: true, modifiers, .. } if modifiers.command => {
                *event = Event::Cut
            }
            Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command => {
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste)
            }
            _ => {}
        }
    }
}
