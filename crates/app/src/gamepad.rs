//! Gamepads, read on a thread of their own so that a still window need not poll.

use std::sync::mpsc::{Receiver, channel};

use eframe::egui::Context;

use crate::keys::Gesture;

/// Every pad's presses and releases. Nothing ever comes in a build without gamepads.
pub fn listen(ctx: &Context) -> Receiver<Gesture> {
    let (sender, receiver) = channel();
    let ctx = ctx.clone();
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    std::thread::spawn(move || {
        let Ok(mut pads) = gilrs::Gilrs::new() else { return };
        loop {
            // The wait may end with no event.
            let Some(event) = pads.next_event_blocking(None) else { continue };
            if gestures(event.event).into_iter().any(|gesture| sender.send(gesture).is_err()) {
                return;
            }
            ctx.request_repaint();
        }
    });
    #[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
    drop((sender, ctx));
    receiver
}

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
fn gestures(event: gilrs::EventType) -> Vec<Gesture> {
    use gilrs::{Button as Pad, EventType};
    use minoforge_engine::Button;

    use crate::keys::Command;

    let command = |button| {
        Some(match button {
            Pad::Start => Command::Pause,
            Pad::Select => Command::Restart,
            other => {
                let name = format!("{other:?}");
                Command::Game(
                    Button::ALL.into_iter().find(|button| button.facts().pad.contains(&name.as_str()))?,
                )
            }
        })
    };
    match event {
        EventType::ButtonPressed(button, _) => command(button).map(Gesture::Press).into_iter().collect(),
        EventType::ButtonReleased(button, _) => command(button).map(Gesture::Release).into_iter().collect(),
        EventType::Disconnected => Button::ALL.map(|button| Gesture::Release(Command::Game(button))).into(),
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
}
