//! Sound, all of it synthesised here.

mod mixer;
mod music;

use std::sync::{Arc, Mutex, PoisonError};

use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
pub use mixer::{Mixer, Music, Sound};

/// The mixer. Until a device is open, or if there is none, nothing listens to it.
#[derive(Default)]
pub struct Audio(Arc<Mutex<Mixer>>);

impl Audio {
    /// Finding a device can be slow, so it is done, and the device kept, on another thread.
    pub fn open_device(&self) {
        let audio = Self(self.0.clone());
        std::thread::spawn(move || {
            let mut builder = DeviceBuilder::playback().f32();
            let device = builder
                .playback_channels(1)
                .sample_rate(SampleRate::Sr44100)
                .with_callback(move |_, samples| audio.with(|mixer| mixer.render(samples)));
            if let Ok(mut device) = device
                && device.device_start().is_ok()
            {
                loop {
                    std::thread::park();
                }
            }
        });
    }

    pub fn with(&self, change: impl FnOnce(&mut Mixer)) {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
    }

    pub fn play(&self, sound: Sound) {
        self.with(|mixer| mixer.play(sound));
    }
}
