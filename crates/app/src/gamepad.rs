//! Gamepads, read on a thread of their own so that a still window need not poll.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, OnceLock};

use eframe::egui::Context;

use crate::keys::Gesture;

/// Nothing comes from them before [`Self::listen`], or in a build without gamepads.
#[derive(Default)]
pub struct Gamepads {
    receiver: Option<Receiver<(usize, Gesture)>>,
    /// Why they cannot be read.
    failure: Arc<OnceLock<String>>,
}

impl Gamepads {
    /// Whether this build can read any.
    pub const ARE_BUILT_IN: bool = cfg!(any(feature = "gamepad", not(target_os = "linux")));

    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    pub fn listen(ctx: &Context) -> Self {
        let (sender, receiver) = std::sync::mpsc::channel();
        let gamepads = Self { receiver: Some(receiver), ..Self::default() };
        let (ctx, failure) = (ctx.clone(), gamepads.failure.clone());
        std::thread::spawn(move || {
            let mut pads = match gilrs::Gilrs::new() {
                Ok(pads) => pads,
                Err(error) => {
                    failure.get_or_init(|| error.to_string());
                    return;
                }
            };
            loop {
                // The wait may end with no event.
                let Some(event) = pads.next_event_blocking(None) else { continue };
                if gestures(event.event)
                    .into_iter()
                    .any(|gesture| sender.send((event.id.into(), gesture)).is_err())
                {
                    return;
                }
                ctx.request_repaint();
            }
        });
        gamepads
    }

    #[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
    pub fn listen(_: &Context) -> Self {
        Self::default()
    }

    /// Every pad's presses and releases since the last call, each with its number.
    pub fn take_gestures(&self) -> impl Iterator<Item = (usize, Gesture)> {
        self.receiver.iter().flat_map(Receiver::try_iter)
    }

    pub fn failure(&self) -> Option<&String> {
        self.failure.get()
    }
}

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
fn gestures(event: gilrs::EventType) -> Vec<Gesture> {
    use gilrs::{Axis, Button as Pad, EventType};
    use minoforge_engine::Button;

    use crate::keys::Command;

    let command = |button| {
        Some(match button {
            Pad::Start => Command::Pause,
            Pad::Select => Command::Restart,
            Pad::LeftTrigger2 => Command::Game(Button::Own1),
            Pad::RightTrigger2 => Command::Game(Button::Own2),
            Pad::LeftThumb => Command::Game(Button::Own3),
            Pad::RightThumb => Command::Game(Button::Own4),
            other => {
                let name = format!("{other:?}");
                Command::Game(
                    Button::ALL.into_iter().find(|button| button.facts().pad.contains(&name.as_str()))?,
                )
            }
        })
    };
    // Between the two thresholds nothing changes, so a stick that trembles does not press again and again.
    let lean = |button, by: f32| match by {
        0.6.. => Some(Gesture::Press(Command::Game(button))),
        ..0.4 => Some(Gesture::Release(Command::Game(button))),
        _ => None,
    };
    let stick =
        |[plus, minus]: [Button; 2], by: f32| lean(plus, by).into_iter().chain(lean(minus, -by)).collect();
    match event {
        EventType::AxisChanged(Axis::RightStickY, by, _) => stick([Button::Own5, Button::Own6], by),
        EventType::AxisChanged(Axis::RightStickX, by, _) => stick([Button::Own8, Button::Own7], by),
        EventType::ButtonPressed(button, _) => command(button).map(Gesture::Press).into_iter().collect(),
        EventType::ButtonReleased(button, _) => command(button).map(Gesture::Release).into_iter().collect(),
        EventType::Disconnected => {
            Button::ALL.into_iter().chain(Button::OWN).map(Command::Game).map(Gesture::Release).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(all(test, any(feature = "gamepad", not(target_os = "linux"))))]
mod tests {
    use gilrs::{Button as Pad, EventType};
    use minoforge_engine::Button;

    use super::{Gesture, gestures};
    use crate::keys::Command;

    #[test]
    fn a_button_presses_and_releases_and_unplugging_lets_go() {
        let (code, left) = (Pad::DPadLeft.to_nec().unwrap(), Command::Game(Button::Left));
        assert_eq!(gestures(EventType::ButtonPressed(Pad::DPadLeft, code)), [Gesture::Press(left)]);
        assert_eq!(gestures(EventType::ButtonReleased(Pad::DPadLeft, code)), [Gesture::Release(left)]);
        assert!(gestures(EventType::Disconnected).contains(&Gesture::Release(left)));
    }

    #[test]
    fn the_triggers_and_the_right_stick_press_the_buttons_of_mods() {
        let code = Pad::DPadLeft.to_nec().unwrap();
        let [first, fifth] = [Button::Own1, Button::Own5].map(Command::Game);
        assert_eq!(gestures(EventType::ButtonPressed(Pad::LeftTrigger2, code)), [Gesture::Press(first)]);
        let up = |by| gestures(EventType::AxisChanged(gilrs::Axis::RightStickY, by, code));
        assert!(up(0.9).contains(&Gesture::Press(fifth)) && up(0.1).contains(&Gesture::Release(fifth)));
        assert!(gestures(EventType::Disconnected).contains(&Gesture::Release(first)));
    }
}
