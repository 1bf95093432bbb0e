//! Gamepads: which are plugged in, and what is pressed on them.

mod axes;
mod bindings;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod driver;
mod event;
mod focus;
mod input;
mod menus;
mod pad;
pub mod signs;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};

pub use bindings::{MenuCommand, PadCommand, PadSettings};
use eframe::egui::Context;
pub use event::{PadAxis, PadButton, PadEvent, PadKind};
pub use focus::{start_screen_on, suggest_focus};
pub use input::{PadInput, Way};
pub use menus::Menus;

use self::pad::Pad;

#[derive(Clone, Copy)]
pub enum Change {
    Down(PadInput),
    Up(PadInput),
    /// A pad that was in use is gone.
    Lost,
}

/// Pads are numbered by their place here, which one that is plugged in takes over from one that was unplugged. So a
/// player keeps their side of a match.
pub struct Gamepads {
    pads: Vec<Pad>,
    sender: Sender<(usize, PadEvent)>,
    receiver: Receiver<(usize, PadEvent)>,
    /// Why they cannot be read.
    failure: Arc<OnceLock<String>>,
}

impl Default for Gamepads {
    fn default() -> Self {
        let (sender, receiver) = channel();
        Self { pads: Vec::new(), sender, receiver, failure: Arc::default() }
    }
}

impl Gamepads {
    /// Whether this build can read any.
    pub const ARE_BUILT_IN: bool = cfg!(any(feature = "gamepad", not(target_os = "linux")));

    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    pub fn listen(&self, ctx: &Context) {
        let (ctx, sender, failure) = (ctx.clone(), self.sender(), self.failure.clone());
        std::thread::spawn(move || {
            let report = |device, event| sender.send((device, event)).map(|()| ctx.request_repaint()).is_ok();
            if let Err(error) = driver::read(report) {
                failure.get_or_init(|| error);
            }
        });
    }

    #[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
    pub fn listen(&self, _: &Context) {}

    /// Takes events, each with the driver's number for its pad.
    pub fn sender(&self) -> Sender<(usize, PadEvent)> {
        self.sender.clone()
    }

    pub fn failure(&self) -> Option<&String> {
        self.failure.get()
    }

    /// The kind of each that is plugged in.
    pub fn kinds(&self) -> impl Iterator<Item = &PadKind> {
        self.pads.iter().filter(|pad| pad.device.is_some()).map(|pad| &pad.kind)
    }

    pub fn kind(&self, pad: usize) -> &PadKind {
        &self.pads[pad].kind
    }

    /// All that is held, on every pad.
    pub fn held(&self) -> impl Iterator<Item = (usize, PadInput)> {
        self.pads
            .iter()
            .enumerate()
            .flat_map(|(index, pad)| pad.held.iter().map(move |&input| (index, input)))
    }

    /// What has changed since the last call, each with its pad.
    pub fn poll(&mut self, settings: &PadSettings) -> Vec<(usize, Change)> {
        let mut changes = Vec::new();
        while let Ok((device, event)) = self.receiver.try_recv() {
            let known = self.pads.iter().position(|pad| pad.device == Some(device));
            let Some(index) = known else {
                if let PadEvent::Connected(kind) = event {
                    self.plug_in(Pad::new(kind, device));
                }
                continue;
            };
            let pad = &mut self.pads[index];
            match event {
                PadEvent::Connected(_) => {}
                PadEvent::Button(button, down) => pad.press(button, down, settings),
                PadEvent::Axis(axis, by) => pad.lean(axis, by, settings),
                PadEvent::Disconnected => {
                    pad.let_go();
                    pad.device = None;
                }
            }
            changes.extend(take_changes(index, pad));
            changes.extend((pad.device.is_none() && pad.is_used).then_some((index, Change::Lost)));
        }
        for (index, pad) in self.pads.iter_mut().enumerate() {
            pad.read_sticks(settings);
            changes.extend(take_changes(index, pad));
        }
        changes
    }

    fn plug_in(&mut self, new: Pad) {
        let vacant = self.pads.iter_mut().filter(|pad| pad.device.is_none());
        match vacant.min_by_key(|pad| (pad.kind != new.kind, !pad.is_used)) {
            Some(place) => *place = new,
            None => self.pads.push(new),
        }
    }
}

fn take_changes(index: usize, pad: &mut Pad) -> impl Iterator<Item = (usize, Change)> {
    let change = |(input, down)| if down { Change::Down(input) } else { Change::Up(input) };
    pad.changes.drain(..).map(move |taken| (index, change(taken)))
}
