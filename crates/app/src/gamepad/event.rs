//! What a pad reports, in words that need no driver.

/// Something that one pad did.
#[derive(Clone, Debug, PartialEq)]
pub enum PadEvent {
    /// It was plugged in, or was there at the start.
    Connected(PadKind),
    /// A button went down or up.
    Button(PadButton, bool),
    /// An axis moved, between -1 and 1. Right and up are positive.
    Axis(PadAxis, f32),
    /// It was unplugged.
    Disconnected,
}

/// A make and model of pad.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PadKind {
    /// What it calls itself.
    pub name: String,
    /// Its maker's USB number, or 0.
    pub vendor: u16,
    /// The model's USB number, or 0.
    pub product: u16,
    /// Whether the driver knows which button is where.
    pub is_mapped: bool,
}

impl PadKind {
    /// Its name in the settings file. Cheap pads of different layouts often share a name.
    pub(crate) fn key(&self) -> String {
        format!("{} ({:04x}:{:04x})", self.name, self.vendor, self.product)
    }
}

/// A button, by its place on a usual pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the places")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    /// The left shoulder.
    LeftTrigger,
    RightTrigger,
    /// The trigger behind the left shoulder.
    LeftTrigger2,
    RightTrigger2,
    LeftThumb,
    RightThumb,
    Select,
    Start,
    DPadLeft,
    DPadRight,
    DPadUp,
    DPadDown,
    /// Any other, by the driver's code.
    Raw(u32),
}

/// An axis of a stick, a hat or a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the places")]
pub enum PadAxis {
    LeftStickX,
    LeftStickY,
    RightStickX,
    RightStickY,
    /// A D-pad that reports as a hat.
    DPadX,
    DPadY,
    /// Any other, by the driver's code.
    Raw(u32),
}
