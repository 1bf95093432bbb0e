//! Reading real pads through gilrs, on a thread of their own so that a still window need not poll.

use std::collections::HashMap;

use gilrs::{Axis, Button, Event, EventType, Gamepad, Gilrs};

use super::{PadAxis, PadButton, PadEvent, PadKind};

/// An axis must move this far to be worth a frame.
const TREMBLE: f32 = 0.03;

/// Reports each pad's events until `report` returns false.
pub fn read(mut report: impl FnMut(usize, PadEvent) -> bool) -> Result<(), String> {
    let mut pads = Gilrs::new().map_err(|error| error.to_string())?;
    let mut is_wanted = pads.gamepads().all(|(id, pad)| report(id.into(), PadEvent::Connected(kind(&pad))));
    let mut reported = HashMap::new();
    while is_wanted {
        // The wait may end with no event.
        let Some(Event { id, event, .. }) = pads.next_event_blocking(None) else { continue };
        let event = match event {
            EventType::Connected => PadEvent::Connected(kind(&pads.gamepad(id))),
            EventType::Disconnected => {
                reported.clear();
                PadEvent::Disconnected
            }
            EventType::ButtonPressed(named, code) => PadEvent::Button(button(named, code.into_u32()), true),
            EventType::ButtonReleased(named, code) => PadEvent::Button(button(named, code.into_u32()), false),
            EventType::AxisChanged(named, by, code) => {
                if reported.get(&(id, code)).is_some_and(|last: &f32| (by - last).abs() < TREMBLE) {
                    continue;
                }
                reported.insert((id, code), by);
                PadEvent::Axis(axis(named, code.into_u32()), by)
            }
            _ => continue,
        };
        is_wanted = report(id.into(), event);
    }
    Ok(())
}

fn kind(pad: &Gamepad<'_>) -> PadKind {
    PadKind {
        name: pad.name().trim().to_owned(),
        vendor: pad.vendor_id().unwrap_or(0),
        product: pad.product_id().unwrap_or(0),
        // gilrs claims a mapping for every pad, but on one that it does not know it names no face button.
        is_mapped: pad.button_code(Button::South).is_some(),
    }
}

fn button(named: Button, code: u32) -> PadButton {
    match named {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftTrigger,
        Button::RightTrigger => PadButton::RightTrigger,
        Button::LeftTrigger2 => PadButton::LeftTrigger2,
        Button::RightTrigger2 => PadButton::RightTrigger2,
        Button::LeftThumb => PadButton::LeftThumb,
        Button::RightThumb => PadButton::RightThumb,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadLeft => PadButton::DPadLeft,
        Button::DPadRight => PadButton::DPadRight,
        Button::DPadUp => PadButton::DPadUp,
        Button::DPadDown => PadButton::DPadDown,
        Button::C | Button::Z | Button::Mode | Button::Unknown => PadButton::Raw(code),
    }
}

fn axis(named: Axis, code: u32) -> PadAxis {
    match named {
        Axis::LeftStickX => PadAxis::LeftStickX,
        Axis::LeftStickY => PadAxis::LeftStickY,
        Axis::RightStickX => PadAxis::RightStickX,
        Axis::RightStickY => PadAxis::RightStickY,
        Axis::DPadX => PadAxis::DPadX,
        Axis::DPadY => PadAxis::DPadY,
        Axis::LeftZ | Axis::RightZ | Axis::Unknown => PadAxis::Raw(code),
    }
}
